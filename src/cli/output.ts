// Commands print through here, so no text of the user's controls the terminal, and no output is lost unnoticed.
import { writeFileSync } from 'node:fs'
import { Socket } from 'node:net'
import type { Writable } from 'node:stream'
import { printable, printableJson, printableTable } from '../log/printable.ts'
import { describeSystemError, systemErrorCode } from '../node/system-error.ts'
import { EXIT_BAD_INPUT } from './exit-codes.ts'

const LINES_PER_WRITE: number = 4096

/** A reader that leaves early, as `head` does, is no error. Output that is lost for another reason is. */
export function guardOutput(): void {
  const stdout: Writable = process.stdout
  // To a file, Node's own stream drops whatever a full disk does not take in one write.
  if (!(stdout instanceof Socket)) stdout._write = writeWhole
  // A limit on file size should fail the write, with a message, and not kill the process.
  process.on('SIGXFSZ', () => {})
  stdout.once('error', reportLostOutput).on('error', () => {})
  process.stderr.on('error', () => {})
}

function writeWhole(chunk: Buffer, _encoding: string, done: (error?: Error) => void): void {
  try {
    writeFileSync(process.stdout.fd, chunk)
  } catch (error) {
    done(error instanceof Error ? error : new Error(String(error)))
    return
  }
  done()
}

/** The command goes on, since it may still owe files. */
function reportLostOutput(error: Error): void {
  if (systemErrorCode(error) === 'EPIPE') return
  printMessage(`error: cannot write the output: ${describeSystemError(error)}`)
  process.once('exit', () => {
    process.exitCode = EXIT_BAD_INPUT
  })
}

/** Whether it was written. It settles once the reader has taken it, so output never piles up in memory. */
function write(stream: Writable, text: string): Promise<boolean> {
  return new Promise((resolve) => stream.write(text, (error) => resolve(!error)))
}

/** False once the reader has left. */
export async function printLines(lines: readonly string[]): Promise<boolean> {
  for (let start = 0; start < lines.length; start += LINES_PER_WRITE) {
    const batch = lines.slice(start, start + LINES_PER_WRITE).map(printable)
    if (!(await write(process.stdout, `${batch.join('\n')}\n`))) return false
  }
  return true
}

export async function printJson(value: unknown): Promise<void> {
  await write(process.stdout, `${printableJson(value)}\n`)
}

/** A table goes to a file or a program exactly as it is. */
export async function printTable(text: string): Promise<void> {
  await write(process.stdout, process.stdout.isTTY ? printableTable(text) : text)
}

/** A mistyped command line is quoted back, and may hold a queue's URL. */
function hidePasswords(line: string): string {
  return line.replace(/(rediss?:\/+)\S.*@/i, '$1***@')
}

/** A warning, an error or a remark, on stderr. It may have several lines. */
export function printMessage(text: string): void {
  process.stderr.write(`${text.split('\n').map(hidePasswords).map(printable).join('\n')}\n`)
}

/** Waits for slow readers to take all that was printed. */
export async function flushOutput(): Promise<void> {
  await Promise.all([write(process.stdout, ''), write(process.stderr, '')])
}
