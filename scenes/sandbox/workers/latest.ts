/** Runs one task at a time: a new one calls the last off. */
export class Latest {
  /** Why the last one failed, if it did. */
  failure: string | null = null
  private running: AbortController | null = null
  private readonly onEnd: () => void

  constructor(onEnd: () => void) {
    this.onEnd = onEnd
  }

  get isRunning(): boolean {
    return this.running !== null
  }

  async start(task: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.stop()
    const running = new AbortController()
    this.running = running
    try {
      await task(running.signal)
    } catch (error) {
      if (!running.signal.aborted) this.failure = error instanceof Error ? error.message : String(error)
    }
    if (this.running === running) this.running = null
    this.onEnd()
  }

  stop(): void {
    this.running?.abort()
    this.running = null
    this.failure = null
  }
}
