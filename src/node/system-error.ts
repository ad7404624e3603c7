import { getSystemErrorMap } from 'node:util'

/** The code of an error from the operating system, such as `ENOENT`. */
export function systemErrorCode(error: unknown): string | null {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : null
}

/** The cause alone ("permission denied"), without the system call and path that Node's own message adds. */
export function describeSystemError(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  if (systemErrorCode(error) === 'EISDIR') return 'it is a folder'
  const known = 'errno' in error && typeof error.errno === 'number' ? getSystemErrorMap().get(error.errno) : undefined
  return known?.[1] ?? error.message
}
