import { CommanderError } from 'commander'

export const EXIT_BAD_INPUT: number = 2
/** A fault in Warclock itself. Kept apart from 1, which tells scripts that a replay or an expectation didn't match. */
const EXIT_FAULT: number = 70

// By name, so that reporting a mistyped option doesn't load the engine.
const INPUT_ERRORS: readonly string[] = [
  'UsageError',
  'ScenarioError',
  'WriteError',
  'BalanceError',
  'SaveError',
  'PluginError',
]

/** Tells the user what went wrong, and returns the exit code. */
export function reportFailure(error: unknown): number {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_BAD_INPUT
  if (isInputError(error)) {
    console.error(`error: ${error.message}`)
    return EXIT_BAD_INPUT
  }
  console.error('This is a fault in Warclock, not in your input:', error)
  return EXIT_FAULT
}

export function isInputError(error: unknown): error is Error {
  return error instanceof Error && INPUT_ERRORS.includes(error.name)
}
