import type { BatchResult, Scenario } from '../../../src/index.ts'
import { quietly } from '../files/storage.ts'
import type { BattleDocument } from '../state/document.ts'
import { sameKeys } from '../state/remember.ts'
import type { Sandbox } from '../state/sandbox.ts'
import type { Crew } from '../workers/crew.ts'
import { Latest } from '../workers/latest.ts'
import { Ladder } from './ladder.ts'
import { positionKey, type Source, setupOf, sourceSchema } from './source.ts'

const CHOICE = 'warclock.meter'
/** So that a dragged slider starts a few measurements a second, not one a frame. */
const SETTLE_MILLISECONDS = 120

/** The win rates of the document, measured again whenever that changes. */
export class Meter {
  source: Source = quietly(() => sourceSchema.parse(localStorage.getItem(CHOICE))) ?? 'start'
  /** The latest figures. While `isStale`, they are from before the last change. */
  ladder: Ladder | null = null
  isStale: boolean = false
  readonly task: Latest
  private readonly sandbox: Sandbox
  private readonly crew: Crew
  private readonly onProgress: () => void
  /** The battles without the pane's changes, on the same seeds. */
  private unchanged: { readonly base: Scenario; readonly seed: string; readonly result: BatchResult } | null = null
  /** Their ladder, while it is being played. */
  private baseline: Ladder | null = null
  private keys: readonly unknown[] = []
  private document: BattleDocument | null = null
  private sourceBeforeCrowd: Source | null = null
  private isDue: boolean = false

  constructor(sandbox: Sandbox, crew: Crew, onProgress: () => void) {
    this.sandbox = sandbox
    this.crew = crew
    this.onProgress = onProgress
    this.task = new Latest(onProgress)
  }

  get isBusy(): boolean {
    return this.isDue || this.task.isRunning
  }

  /** What the rate is without the changes, if there are any. */
  get rateBefore(): number | null {
    const { base, changes, seed } = this.sandbox.draft
    const { source, unchanged } = this
    const applies = source === 'start' && unchanged?.base === base && unchanged.seed === seed
    return applies && Object.keys(changes).length > 0 ? unchanged.result.victories / unchanged.result.battles : null
  }

  /** The choice is kept, so that whoever turns it off doesn't have it take every core again at the next visit. */
  choose(source: Source): void {
    this.source = source
    quietly(() => localStorage.setItem(CHOICE, source))
    this.sandbox.redraw()
  }

  /** Plays what is too costly to play unasked. */
  playMore(): void {
    const { ladder } = this
    if (ladder && !this.isStale) void this.task.start((signal) => ladder.playMore(signal))
    this.onProgress()
  }

  halt(): void {
    for (const ladder of [this.ladder, this.baseline]) if (ladder) ladder.isHalted = true
  }

  /** Starts again if what is measured has changed. */
  follow(): void {
    const { document, draft, battle, match } = this.sandbox
    if (document !== this.document) {
      this.document = document
      this.ladder = null
      // A crowd's battles take seconds each, so it is measured only when asked.
      if (match.tableau.isCrowd) this.sourceBeforeCrowd ??= this.source
      this.source = match.tableau.isCrowd ? 'off' : (this.sourceBeforeCrowd ?? this.source)
      if (!match.tableau.isCrowd) this.sourceBeforeCrowd = null
    }
    const isNow = this.source === 'position'
    const keys = [this.source, draft, isNow && battle, isNow && positionKey(this.sandbox)]
    if (sameKeys(keys, this.keys)) return
    this.keys = keys
    this.isStale = true
    this.task.stop()
    if (this.isDue) return
    this.isDue = true
    setTimeout(() => {
      this.isDue = false
      void this.task.start((signal) => this.measure(signal))
    }, SETTLE_MILLISECONDS)
  }

  private async measure(signal: AbortSignal): Promise<void> {
    const { source, crew } = this
    if (source === 'off' || this.sandbox.lacks.length > 0) return
    const { document, draft, scenario } = this.sandbox
    const { base, seed } = draft
    const ladder: Ladder = new Ladder(crew, setupOf(document, source), scenario.commanders, () => {
      Object.assign(this, { ladder, isStale: false })
      this.onProgress()
    })
    await ladder.playOwn(signal)
    if (source === 'start' && this.rateBefore === null && !ladder.isHalted) {
      const isChanged = Object.keys(draft.changes).length > 0
      const before = isChanged ? new Ladder(crew, { scenario: base, seed }, base.commanders, () => {}) : ladder
      this.baseline = before
      if (isChanged) await before.playOwn(signal)
      const result = before.results.get(before.own)
      if (result && !before.isHalted) this.unchanged = { base, seed, result }
    }
    await ladder.playOthers(signal)
  }
}
