import { isIP } from 'node:net'
import { setTimeout } from 'node:timers/promises'
import { Redis } from 'ioredis'
import { BalanceError } from '../../balance/batch/errors.ts'
import { describeSystemError } from '../system-error.ts'
import type { QueueAddress } from './address.ts'

const RETRY_MILLISECONDS = 250
/** A connection that owes an answer for this long is made anew. No command here blocks for half as long. */
const SILENCE_MILLISECONDS = 12_000

/** Waits, but no longer than until the signal. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return setTimeout(milliseconds, undefined, { signal }).catch(() => {})
}

/** Null if it takes longer. */
export async function within<Value>(milliseconds: number, work: Promise<Value>): Promise<Value | null> {
  const done = new AbortController()
  try {
    return await Promise.race([work, pause(milliseconds, done.signal).then(() => null)])
  } finally {
    done.abort()
  }
}

/** Whether an error comes of a broken connection or a restart, so that trying again will mend it. */
export function isPassing(error: unknown): boolean {
  if (!(error instanceof Error)) return false
  return error.name === 'AbortError' || /^(NOSCRIPT|LOADING|BUSY|Connection is closed)/.test(error.message)
}

/** Redis's errors hold the command that failed, which may hold the password, so only this text of them is passed on. */
export function describeRedisError(error: unknown, { password }: QueueAddress): string {
  const text = describeSystemError(error instanceof AggregateError ? error.errors[0] : error)
  if (text.startsWith('NOAUTH')) return 'it needs a password in the URL'
  if (text.startsWith('WRONGPASS')) return 'it refuses this user or password'
  return password === '' ? text : text.replaceAll(password, '***')
}

/** Once made, it reconnects for as long as it takes, and its commands wait. `warn` hears when it goes and comes. */
export async function connect(address: QueueAddress, wait: number, warn: (text: string) => void): Promise<Redis> {
  const { name, host, port, db, username, password, isEncrypted } = address
  const redis = new Redis({
    ...{ host, port, db, username, password },
    ...(isEncrypted && { tls: isIP(host) ? {} : { servername: host } }),
    protocol: 2,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MILLISECONDS,
    socketTimeout: SILENCE_MILLISECONDS,
    disconnectTimeout: RETRY_MILLISECONDS,
  })
  const failed = new Promise<never>((_, reject) => redis.on('error', reject))
  const memory = await within(wait, Promise.race([failed, redis.info('memory')]))
    .then((info) => info ?? Promise.reject(new Error(`no answer. Is it ${isEncrypted ? 'redis' : 'rediss'}://?`)))
    .catch((error: unknown) => {
      redis.disconnect()
      throw new BalanceError(`cannot reach Redis at ${name}: ${describeRedisError(error, address)}`)
    })
  const policy = /^maxmemory_policy:(\S+)/m.exec(memory)?.[1] ?? 'noeviction'
  if (policy !== 'noeviction')
    warn(`Redis at ${name} may drop jobs when it is full: its maxmemory-policy is ${policy}, and should be noeviction`)
  let isLost = false
  redis.on('reconnecting', () => {
    if (!isLost) warn(`lost Redis at ${name}; waiting for it to come back`)
    isLost = true
  })
  redis.on('ready', () => {
    if (isLost) warn(`Redis at ${name} is back`)
    isLost = false
  })
  return redis
}
