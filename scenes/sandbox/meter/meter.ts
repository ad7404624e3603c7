import { z } from 'zod'
import { type BatchSummary, type Scenario, summarizeBatch } from '../../../src/index.ts'
import { quietly } from '../files/shelf.ts'
import { canAdvance } from '../state/director.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { BatchPool } from './batch-pool.ts'

const sourceSchema = z.enum(['start', 'position', 'off'])
export type Source = z.infer<typeof sourceSchema>

const CHOICE = 'warclock.meter'
export const BATTLES = 1000
/** So that a dragged slider starts a few measurements a second, not one a frame. */
const SETTLE_MILLISECONDS = 120

/** The win rate of what is on the page, measured again whenever that changes. */
export class Meter {
  source: Source = quietly(() => sourceSchema.parse(localStorage.getItem(CHOICE))) ?? 'start'
  /** The latest figures. While `isStale`, they are from before the last change. */
  summary: BatchSummary | null = null
  isStale: boolean = false
  readonly pool: BatchPool
  private readonly sandbox: Sandbox
  /** The rate without the pane's changes, once it has been measured. */
  private unchanged: { readonly base: Scenario; readonly winRate: number; readonly battles: number } | null = null
  private keys: readonly unknown[] = []
  private original: Scenario | null = null
  private sourceBeforeCrowd: Source | null = null
  private isDue: boolean = false
  private position: { readonly revision: number; readonly hash: string } | null = null

  constructor(sandbox: Sandbox, onProgress: () => void) {
    this.sandbox = sandbox
    this.pool = new BatchPool(() => {
      this.record()
      onProgress()
    })
  }

  /** What the rate was before the changes, if there are any. */
  get rateBefore(): number | null {
    const { base, changes } = this.sandbox.draft
    const applies = this.source === 'start' && this.unchanged?.base === base && Object.keys(changes).length > 0
    return applies && this.unchanged ? this.unchanged.winRate : null
  }

  /** The choice is kept, so that whoever turns it off doesn't have it take every core again at the next visit. */
  choose(source: Source): void {
    this.source = source
    quietly(() => localStorage.setItem(CHOICE, source))
    this.sandbox.redraw()
  }

  /** Starts again if what is measured has changed. The seed is left out: typing one must not move the rate. */
  follow(): void {
    const { draft, match } = this.sandbox
    if (draft.original !== this.original) {
      this.original = draft.original
      this.summary = null
      // A crowd's battles take seconds each, so it is measured only when asked.
      if (match.tableau.isCrowd) this.sourceBeforeCrowd ??= this.source
      this.source = match.tableau.isCrowd ? 'off' : (this.sourceBeforeCrowd ?? this.source)
      if (!match.tableau.isCrowd) this.sourceBeforeCrowd = null
    }
    const keys = [this.source, draft.base, draft.changes, this.source === 'position' && this.positionKey()]
    if (keys.every((key, index) => key === this.keys[index])) return
    this.keys = keys
    this.isStale = true
    this.pool.stop()
    if (this.isDue) return
    this.isDue = true
    setTimeout(() => this.measure(), SETTLE_MILLISECONDS)
  }

  /** A running battle is measured once a phase, and one at rest whenever it differs. */
  private positionKey(): string {
    const { battle, revision, isPlaying, match } = this.sandbox
    if (isPlaying && (canAdvance(this.sandbox) || match.isBehind)) return `phase ${battle.phase}`
    if (this.position?.revision !== revision) this.position = { revision, hash: String(battle.hash()) }
    return this.position.hash
  }

  private measure(): void {
    const { scenario, battle, draft } = this.sandbox
    this.isDue = false
    if (this.source === 'off') return
    const start = this.source === 'start' ? { scenario } : { save: battle.save() }
    this.pool.start({ ...start, seed: draft.base.seed }, BATTLES)
  }

  private record(): void {
    const { base, changes } = this.sandbox.draft
    if (!this.pool.result) return
    const summary = summarizeBatch(this.pool.result)
    Object.assign(this, { summary, isStale: false })
    const isBetter = this.unchanged?.base !== base || summary.battles > this.unchanged.battles
    if (this.source === 'start' && Object.keys(changes).length === 0 && isBetter) this.unchanged = { base, ...summary }
  }
}
