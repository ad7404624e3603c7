import { BalanceError } from '../../balance/batch/errors.ts'

const DEFAULT_PORT = 6379

export interface QueueAddress {
  /** What to call it in a message: its URL without the user and password. */
  readonly name: string
  readonly host: string
  readonly port: number
  readonly db: number
  readonly username: string
  readonly password: string
  readonly isEncrypted: boolean
}

function readUrl(text: string): QueueAddress | null {
  const { protocol, hostname, port, pathname, username, password, search, hash } = new URL(text)
  const db = /^\/?(\d*)$/.exec(pathname)?.[1]
  if (!/^rediss?:$/.test(protocol) || hostname === '' || db === undefined || search !== '' || hash !== '') return null
  return {
    name: `${protocol}//${hostname}:${port || DEFAULT_PORT}${db && `/${db}`}`,
    host: hostname.replace(/^\[|\]$/g, ''),
    port: Number(port || DEFAULT_PORT),
    db: Number(db),
    username: decodeURIComponent(username),
    password: decodeURIComponent(password),
    isEncrypted: protocol === 'rediss:',
  }
}

/** Its error quotes nothing, since any part of a mistyped URL may be the password. */
export function parseQueueUrl(text: string): QueueAddress {
  try {
    const address = readUrl(text)
    if (address) return address
  } catch {
    // The parser's own error holds the whole URL.
  }
  throw new BalanceError(
    'queue: must be a URL such as redis://host:6379, or rediss:// for TLS.\n' +
      'Put user:password@ before the host, with any / ? # or % in them percent-encoded, and a database as /2 after it.',
  )
}
