import { emitRewind } from '../../systems/state/emit.ts'
import { hashWorld } from '../state/hash.ts'
import { type Origin, worldAt } from '../state/snapshot.ts'
import { Checkpoints } from './checkpoints.ts'
import { Entries, type HistoryEntry } from './entries.ts'
import { type Input, isBefore, type Moment, type Observer, Playback, type TimedInput } from './playback.ts'
import { readInput, type Script, type ScriptInput, unplayable, writeInput } from './script.ts'

const DEFAULT_HISTORY_BYTES: number = 64 * 1024 * 1024

export interface HistoryOptions {
  /** False keeps no history, as batches want: nothing can then be undone, rewound or recorded. */
  readonly history?: boolean
  /** The most memory that checkpoints may take; by default 64 MiB. With less, going back is slower but just as exact. */
  readonly historyBytes?: number
  /** Where experts note what they have chosen, by position. A battle that is given it again needn't think those out. */
  readonly verdicts?: Map<string, number>
}

export function historyBudget({ historyBytes = DEFAULT_HISTORY_BYTES }: HistoryOptions): number {
  if (typeof historyBytes === 'number' && historyBytes >= 0) return historyBytes
  throw new RangeError(`historyBytes is a number of bytes, 0 or more, not ${String(historyBytes)}`)
}

/** A past, held by its two ends. */
export interface Line extends Moment {
  readonly origin: Origin
  readonly last: TimedInput | undefined
}

/**
 * A battle's past: its origin and its inputs. Checkpoints and the list of entries are only shortcuts, and are kept from
 * the first order or the first look at the list. Until then it doesn't observe the battle, and so costs nothing.
 */
export class History implements Observer {
  readonly checkpoints: Checkpoints
  private readonly playback: Playback
  private readonly budget: number
  private inputs: TimedInput[] = []
  /** The first of the inputs, as scripts have them. Every script shares these. */
  private readonly written: ScriptInput[] = []
  private entries: Entries | null = null
  /** After a rewind, until play goes on: the furthest moment reached, and the index rewound to. */
  private rewound: { readonly furthest: Moment; readonly index: number } | null = null
  private retracing: boolean = false

  constructor(playback: Playback, origin: Origin, budget: number) {
    this.playback = playback
    this.budget = budget
    this.checkpoints = new Checkpoints(origin, budget)
    playback.beat = playback.inputs = 0
    playback.observer = null
  }

  get list(): readonly HistoryEntry[] {
    return this.listed().list
  }

  get index(): number {
    return this.rewound?.index ?? this.list.length
  }

  get line(): Line {
    const { beat, inputs } = this.playback
    return { beat, inputs, origin: this.checkpoints.origin, last: inputs === 0 ? undefined : this.inputs[inputs - 1] }
  }

  /** The history that has this line for its past. It keeps the shortcuts from before the two lines part. */
  follow(line: Line): History {
    if (line.origin !== this.checkpoints.origin) return this.restart(line.origin).follow(line)
    this.forgetFuture()
    const { inputs, playback } = this
    const added: TimedInput[] = []
    let shared = line.inputs
    for (let input = line.last; input !== undefined && input !== inputs[shared - 1]; input = input.previous) {
      added.push(input)
      shared--
    }
    const beat = Math.min(inputs[shared]?.beat ?? playback.beat, added.at(-1)?.beat ?? line.beat)
    if (beat < line.beat || added.length > 0) this.entries = null
    this.forgetFrom({ beat, inputs: shared })
    while (added.length > 0) inputs.push(...added.splice(-1))
    playback.beat = line.beat
    playback.inputs = line.inputs
    return this
  }

  restart(origin: Origin): History {
    return new History(this.playback, origin, this.budget)
  }

  /** The same past, for a world that is in the same state. */
  copyFor(playback: Playback): History {
    const copy = new History(playback, this.checkpoints.origin, this.budget)
    Object.assign(playback, this.playback.now)
    copy.inputs = this.inputs.slice(0, playback.inputs)
    copy.checkpoints.copy(this.checkpoints)
    copy.checkpoints.forgetAfter(playback)
    return copy
  }

  /** Call it just before the battle takes the input. */
  note(input: Input): void {
    this.forgetFuture()
    this.inputs.push({ ...input, beat: this.playback.beat, previous: this.inputs.at(-1) })
    if (input.kind === 'order') this.playback.observer = this
  }

  beforeFrame(): void {
    if (this.retracing) return
    this.forgetFuture()
    if (this.entries !== null) this.listAction(this.entries, this.playback)
  }

  afterPhase(): void {
    const { world, now } = this.playback
    this.checkpoints.offer(world, now)
    if (!this.retracing) this.entries?.addPhase(world, now)
  }

  /** The moment just before the last input of one of these kinds, or null if there has been none. */
  beforeLast(kinds: readonly Input['kind'][]): Moment | null {
    let index = this.playback.inputs - 1
    while (index >= 0 && !kinds.includes(this.inputs[index].kind)) index--
    return index < 0 ? null : { beat: this.inputs[index].beat, inputs: index }
  }

  undoTo(moment: Moment): void {
    this.rewound = null
    this.forgetFrom(moment)
    this.goBackTo(moment)
  }

  rewind(index: number): void {
    const { playback } = this
    const entries = this.listed()
    const furthest = this.rewound?.furthest ?? playback.now
    const last = entries.list.length
    const moment = index === last ? furthest : Number.isInteger(index) ? entries.momentOf(index) : undefined
    if (moment === undefined)
      throw new RangeError(`A place in this battle's history is a whole number from 0 to ${last}, not ${String(index)}`)
    this.rewound = index === last ? null : { furthest, index }
    if (isBefore(moment, playback)) this.goBackTo(moment)
    // Going forward, listeners hear again what they were told to forget.
    else this.retrace(moment)
  }

  script(): Script {
    const { written, inputs, playback } = this
    while (written.length < playback.inputs) written.push(writeInput(inputs[written.length]))
    return { inputs: written.slice(0, playback.inputs), beats: playback.beat, hash: hashWorld(playback.world) }
  }

  /** Goes back to where the script parts from the battle's own, and plays it from there. */
  playScript({ inputs, beats, hash }: Script): void {
    const { playback } = this
    const own = this.script().inputs
    let shared = 0
    while (shared < own.length && own[shared].beat === inputs[shared]?.beat && own[shared].data === inputs[shared].data)
      shared++
    const beat = Math.min(playback.beat, beats, own[shared]?.beat ?? beats, inputs[shared]?.beat ?? beats)
    if (!(beat >= (own[shared - 1]?.beat ?? 0))) throw unplayable('its inputs are out of order')
    this.undoTo({ beat, inputs: shared })
    playback.observer = this
    for (const written of inputs.slice(shared)) {
      playback.playTo({ beat: written.beat, inputs: playback.inputs }, this.inputs)
      if (playback.beat !== written.beat) throw unplayable('it goes another way')
      const input = readInput(playback.world, written)
      this.note(input)
      playback.take(input)
    }
    playback.playTo({ beat: beats, inputs: playback.inputs }, this.inputs)
    if (hashWorld(playback.world) !== hash) throw unplayable('it goes another way')
  }

  /** Plays the battle so far in a world of its own, which `prepare` may first attach itself to. */
  rerun(prepare: (playback: Playback) => void): Playback {
    const playback = new Playback(worldAt(this.checkpoints.origin, this.playback.world), this.playback.openCopy)
    playback.driver.verdicts.kept = this.playback.driver.verdicts.kept
    prepare(playback)
    playback.playTo(this.playback, this.inputs)
    return playback
  }

  private listed(): Entries {
    if (this.entries !== null) return this.entries
    const entries = new Entries()
    const startListing = (playback: Playback): void => {
      entries.addPhase(playback.world, playback.now)
      playback.observer = {
        beforeFrame: () => this.listAction(entries, playback),
        afterPhase: () => {
          entries.addPhase(playback.world, playback.now)
          this.checkpoints.offer(playback.world, playback.now)
        },
      }
    }
    const { world, beat, inputs, now } = this.playback
    if (beat === 0 && inputs === 0) entries.addPhase(world, now)
    else this.rerun(startListing)
    this.entries = entries
    this.playback.observer = this
    return entries
  }

  /** An action that was ordered is listed at the moment before that order, so that rewinding takes the order back. */
  private listAction(entries: Entries, { world, beat, inputs }: Playback): void {
    let before = inputs
    for (let index = inputs - 1; index >= 0 && this.inputs[index].beat === beat; index--) {
      const input = this.inputs[index]
      if (input.kind === 'order' && input.intent.verb === world.inbox.verb) before = index
    }
    entries.addAction(world, beat, before)
  }

  private goBackTo(moment: Moment): void {
    const { playback } = this
    const { world } = playback
    const { events } = world
    const { snapshot, beat, inputs } = this.checkpoints.latestAt(moment)
    world.events = null
    try {
      snapshot.restore(world)
      Object.assign(playback, { beat, inputs })
      this.retrace(moment)
    } finally {
      world.events = events
    }
    emitRewind(world)
  }

  private retrace(moment: Moment): void {
    this.retracing = true
    try {
      this.playback.playTo(moment, this.inputs)
    } finally {
      this.retracing = false
    }
  }

  private forgetFuture(): void {
    if (this.rewound === null) return
    this.rewound = null
    this.forgetFrom(this.playback.now)
  }

  private forgetFrom(moment: Moment): void {
    this.inputs.length = moment.inputs
    this.written.splice(moment.inputs)
    this.checkpoints.forgetAfter(moment)
    this.entries?.forgetFrom(moment)
  }
}
