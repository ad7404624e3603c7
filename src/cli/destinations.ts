import { accessSync, constants, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { describeSystemError } from '../node/system-error.ts'
import { UsageError } from './usage-error.ts'

/** Finds out before a long run, not after it, that a file has nowhere to go or would replace one of the inputs. */
export function checkDestinations(destinations: readonly string[], inputs: readonly string[]): void {
  const taken = inputs.map(identityOf)
  for (const path of destinations) {
    if (path === '') throw new UsageError('a file to write needs a name')
    try {
      const found = statSync(path, { throwIfNoEntry: false })
      if (found?.isDirectory()) throw new UsageError(`${path}: cannot write: it is a folder`)
      accessSync(found && !found.isFile() ? path : dirname(path), constants.W_OK)
    } catch (error) {
      throw error instanceof UsageError ? error : new UsageError(`${path}: cannot write: ${describeSystemError(error)}`)
    }
    if (taken.includes(identityOf(path)))
      throw new UsageError(`${path}: this command already reads or writes that file`)
    taken.push(identityOf(path))
  }
}

function identityOf(path: string): string {
  const found = statSync(path, { throwIfNoEntry: false, bigint: true })
  return found?.isFile() ? `${found.dev}:${found.ino}` : resolve(path)
}
