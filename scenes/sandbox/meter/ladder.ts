// The win rate under each of the player's commanders, with the cheap ones first.
import { type BatchResult, type BatchSetup, COMMANDERS, type CommanderName, type Scenario } from '../../../src/index.ts'
import type { Crew } from '../workers/crew.ts'
import { playBatches, withRange } from '../workers/play-batches.ts'

export const BATTLES = 1000

/** So many battles, or as many as so much of the workers' time allows. */
interface Ration {
  readonly battles: number
  readonly milliseconds: number
}

/** What is played unasked, for the scenario's own commander and for each other. An expert's battle costs hundreds of others. */
const UNASKED: Readonly<Record<'own' | 'other', Readonly<Record<'quick' | 'expert', Ration>>>> = {
  own: { quick: { battles: BATTLES, milliseconds: 30_000 }, expert: { battles: 20, milliseconds: 5000 } },
  other: { quick: { battles: 200, milliseconds: 2000 }, expert: { battles: 0, milliseconds: 0 } },
}
/** How many more each rung with an expert plays when asked. */
const EXPERT_HELPING = 50

export class Ladder {
  readonly results: Map<CommanderName, BatchResult> = new Map()
  /** The player's commander in the scenario itself. */
  readonly own: CommanderName
  /** While true, no more battles are begun. */
  isHalted: boolean = false
  private readonly crew: Crew
  private readonly setup: BatchSetup
  private readonly enemy: CommanderName
  private readonly onProgress: () => void

  constructor(crew: Crew, setup: BatchSetup, { player, enemy }: Scenario['commanders'], onProgress: () => void) {
    this.crew = crew
    this.setup = setup
    this.own = player
    this.enemy = enemy
    this.onProgress = onProgress
  }

  get isComplete(): boolean {
    return COMMANDERS.every((rung) => this.played(rung) >= BATTLES)
  }

  async playOwn(signal: AbortSignal): Promise<void> {
    await this.play(this.own, UNASKED.own[this.costOf(this.own)], signal)
  }

  async playOthers(signal: AbortSignal): Promise<void> {
    for (const rung of COMMANDERS)
      if (rung !== this.own) await this.play(rung, UNASKED.other[this.costOf(rung)], signal)
  }

  async playMore(signal: AbortSignal): Promise<void> {
    this.isHalted = false
    for (const rung of COMMANDERS) {
      const battles = this.costOf(rung) === 'quick' ? BATTLES : Math.min(BATTLES, this.played(rung) + EXPERT_HELPING)
      await this.play(rung, { battles, milliseconds: Number.POSITIVE_INFINITY }, signal)
    }
  }

  private played(rung: CommanderName): number {
    return this.results.get(rung)?.battles ?? 0
  }

  private costOf(rung: CommanderName): 'quick' | 'expert' {
    return rung === 'expert' || this.enemy === 'expert' ? 'expert' : 'quick'
  }

  private async play(rung: CommanderName, { battles, milliseconds }: Ration, signal: AbortSignal): Promise<void> {
    const from = this.played(rung)
    const changes = rung === this.own ? {} : { 'commanders.player': rung }
    if (from >= battles) return
    await playBatches(this.crew, [{ start: this.setup, trial: { changes }, from, to: battles }], {
      signal,
      goesOn: (spent) => !this.isHalted && spent < milliseconds,
      onResult: ({ result }) => {
        this.results.set(rung, withRange(this.results.get(rung) ?? null, result))
        this.onProgress()
      },
    })
    signal.throwIfAborted()
  }
}
