/** A request that can't be carried out: a bad range, options that contradict each other, shards that don't fit. */
export class BalanceError extends Error {
  override readonly name: string = 'BalanceError'
}

/** A battle that could not be finished. No result is given for its batch, since the sample would be biased. */
export class BattleFailure extends Error {
  override readonly name: string = 'BattleFailure'
  readonly seed: string
  readonly changes: Readonly<Record<string, unknown>>

  constructor(seed: string, changes: Readonly<Record<string, unknown>>, cause: unknown) {
    const changed = Object.entries(changes).map(([path, value]) => `${path}=${JSON.stringify(value)}`)
    const setting = changed.length > 0 ? ` and ${changed.join(', ')}` : ''
    const reason = cause instanceof Error ? cause.message : String(cause)
    super(`The battle with seed ${seed}${setting} failed: ${reason}`, { cause })
    this.seed = seed
    this.changes = changes
  }
}
