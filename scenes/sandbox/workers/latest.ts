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

  /** With `delay`, a task that is soon replaced, as while a slider is dragged, never begins. */
  async start(task: (signal: AbortSignal) => Promise<void>, delay: number = 0): Promise<void> {
    this.stop()
    const running = new AbortController()
    this.running = running
    try {
      if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay))
      if (!running.signal.aborted) await task(running.signal)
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
