import { describeSystemError, systemErrorCode } from '../node/system-error.ts'
import { EXIT_BAD_INPUT } from './failure.ts'

const LINES_PER_WRITE: number = 4096

/** A reader that leaves early, as `head` does, is no error. Output that is lost for another reason is. */
export function guardOutput(): void {
  process.stdout.on('error', (error: Error) => {
    if (systemErrorCode(error) === 'EPIPE') return
    console.error(`error: cannot write the output: ${describeSystemError(error)}`)
    process.exit(EXIT_BAD_INPUT)
  })
  process.stderr.on('error', () => {})
}

/** Prints no faster than the reader takes it, so output never piles up in memory. False once the reader has left. */
export async function printLines(lines: readonly string[]): Promise<boolean> {
  for (let start = 0; start < lines.length; start += LINES_PER_WRITE) {
    const text = `${lines.slice(start, start + LINES_PER_WRITE).join('\n')}\n`
    const error = await new Promise((resolve) => process.stdout.write(text, resolve))
    if (error) return false
  }
  return true
}

export async function printJson(value: unknown): Promise<void> {
  await printLines([JSON.stringify(value, null, 2)])
}
