/** A mistake in what the user gave. The command line prints its message, without a stack trace, and exits with 2. */
export class UsageError extends Error {
  override readonly name: string = 'UsageError'
}
