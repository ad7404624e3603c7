// The workers of every identity, each until it has been silent for too long. Only Redis's own clock is trusted.
import type { Redis } from 'ioredis'
import { z } from 'zod'
import { type Identity, identitySchema } from './identity.ts'
import { PREFIX, readJson } from './protocol.ts'

const ROSTER: string = `${PREFIX}:workers`
const FORGET_THE_SILENT: string = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)`
const SIGN: string = `${FORGET_THE_SILENT}
  redis.call('ZADD', KEYS[1], now + ARGV[2], ARGV[1])
  if redis.call('PTTL', KEYS[1]) < tonumber(ARGV[2]) then redis.call('PEXPIRE', KEYS[1], ARGV[2]) end`
const LIST: string = `${FORGET_THE_SILENT}
  return redis.call('ZRANGE', KEYS[1], 0, -1)`

/** Other versions read this too, to say why they don't match: add to it, but change nothing. */
export interface Member {
  readonly id: string
  readonly threads: number
  readonly identity: Identity
}

const memberSchema: z.ZodType<Member> = z.object({ id: z.string(), threads: z.int().min(1), identity: identitySchema })

export async function signRoster(redis: Redis, member: Member, milliseconds: number): Promise<void> {
  await redis.eval(SIGN, 1, ROSTER, JSON.stringify(member), milliseconds)
}

export async function leaveRoster(redis: Redis, member: Member): Promise<void> {
  await redis.zrem(ROSTER, JSON.stringify(member))
}

export async function readRoster(redis: Redis): Promise<Member[]> {
  const texts = z.array(z.string()).parse(await redis.eval(LIST, 1, ROSTER))
  return texts.flatMap((text) => readJson(memberSchema, text) ?? [])
}
