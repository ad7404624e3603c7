import { type BattleFlow, createBattleFlow } from '../../../src/combat/index.ts'
import type { Battle, BattleEvent, Coordinates, SideView } from '../../../src/index.ts'
import { Journal } from './journal.ts'
import { impactOf, SPARK_SECONDS, secondsOf, TENTH_SECONDS } from './pacing.ts'
import { type Replay, tenthOf } from './replay.ts'
import { sideOf, Tableau, type Viewer } from './tableau.ts'

/** The event that is being animated. */
export interface Beat {
  readonly event: BattleEvent
  readonly seconds: number
  /** From 0 to 1. */
  progress: number
  hasLanded: boolean
}

/** What an event leaves in the air: a number, a word, a flash. */
export interface Spark {
  readonly event: BattleEvent
  /** From 0 to 1. */
  age: number
}

/** A battle, and the showing of its events one after another. */
export class Match {
  readonly battle: Battle
  readonly flow: BattleFlow
  readonly tableau: Tableau
  readonly hasFog: boolean
  /** Whose view is shown. */
  viewer: Viewer = 'all'
  beat: Beat | null = null
  sparks: Spark[] = []
  /** The exchange being shown as it happens, and an earlier one that the user has called up. */
  replay: Replay | null = null
  review: Replay | null = null
  /** A unit already shown where it was going, whose walk needs no animation. */
  hasWalked: string | null = null
  /** Under fog all three are kept, so that the view can be changed at any time. */
  private readonly journals: Readonly<Record<Viewer, Journal>> = {
    all: new Journal(),
    player: new Journal(),
    enemy: new Journal(),
  }
  private queue: BattleEvent[] = []
  private shown: number = 0

  constructor(battle: Battle) {
    this.battle = battle
    this.flow = createBattleFlow(battle, { logLimit: 0 })
    this.tableau = new Tableau(battle)
    this.hasFog = battle.scenario.sight?.fog === true
    battle.on('event', (event: BattleEvent) => this.hear('all', event))
    for (const side of this.hasFog ? (['player', 'enemy'] as const) : [])
      battle.viewFor(side).on('event', (event: BattleEvent) => this.hear(side, event))
  }

  get journal(): Journal {
    return this.journals[this.viewer]
  }

  /** The battle as the viewer may know it. */
  get known(): Battle | SideView {
    return this.tableau.known
  }

  /** The same with the provisional move made. */
  get view(): Battle | SideView {
    return this.viewer === 'all' ? this.flow.view : this.flow.view.viewFor(this.viewer)
  }

  /** Whether `view` may be asked about a unit. */
  knows(id: string): boolean {
    return this.viewer === 'all' || this.view.units().some((unit) => unit.id === id)
  }

  lookAs(viewer: Viewer): void {
    if (viewer === this.viewer) return
    this.showAll()
    this.viewer = this.tableau.viewer = viewer
    this.skipToPresent()
  }

  /** Whether events are still waiting to be shown. */
  get isBehind(): boolean {
    return this.beat !== null || this.shown < this.queue.length
  }

  /** Whether the battle has ended, and all of it has been shown. */
  get isOver(): boolean {
    return this.battle.result !== null && !this.isBehind
  }

  /** Shows up to `most` waiting events for this long, and says whether time is left. Those that `isSeen` refuses take none. */
  show(seconds: number, isSeen: (at: Coordinates) => boolean, most: number = Number.POSITIVE_INFINITY): boolean {
    let left = seconds
    for (const last = this.shown + most; this.isBehind && left > 0 && this.shown < last; ) {
      left = this.beat ? this.playBeat(this.beat, left) : this.takeNext(left, isSeen)
    }
    if (!this.isBehind) Object.assign(this, { queue: [], shown: 0 })
    return left > 0
  }

  showAll(): void {
    this.show(Number.POSITIVE_INFINITY, () => false)
  }

  /** After a jump in time: the log gets every line, and the board shows the battle as it is. */
  skipToPresent(): void {
    this.showAll()
    Object.assign(this, { replay: this.replay?.isOver ? null : this.replay, review: null, sparks: [], hasWalked: null })
    this.tableau.reread()
    this.tableau.recall(this.journal.lines.map((line) => line.event))
  }

  /** Returns whether a finished exchange was on show. */
  closeReplay(): boolean {
    const wasShown = this.review !== null || this.replay?.isOver === true
    this.review = null
    if (this.replay?.isOver) this.replay = null
    return wasShown
  }

  fade(seconds: number): void {
    for (const spark of this.sparks) spark.age += seconds / SPARK_SECONDS
    this.sparks = this.sparks.filter((spark) => spark.age < 1)
  }

  private hear(viewer: Viewer, event: BattleEvent): void {
    if (viewer !== this.viewer) {
      if (event.type === 'rewind') this.journals[viewer].cutAt(event.seq)
      else this.journals[viewer].add(event, null)
      return
    }
    if (event.type !== 'rewind') {
      this.queue.push(event)
      return
    }
    // What came before the place gone back to belongs in the log, even if it had yet to be shown.
    this.queue = this.queue.filter(({ seq }, at) => at < this.shown || seq < event.seq)
    this.showAll()
    Object.assign(this, { sparks: [], replay: null, review: null })
    this.tableau.forgetScenery()
    this.journal.cutAt(event.seq)
  }

  /** Each of these returns the seconds that it did not use. */
  private playBeat(beat: Beat, seconds: number): number {
    const needed = (1 - beat.progress) * beat.seconds
    beat.progress = seconds >= needed ? 1 : beat.progress + seconds / beat.seconds
    if (!beat.hasLanded && beat.progress >= impactOf(beat.event)) {
      beat.hasLanded = true
      this.land(beat.event)
      this.sparks.push({ event: beat.event, age: 0 })
    }
    if (beat.progress === 1) this.beat = null
    return seconds - needed
  }

  private takeNext(seconds: number, isSeen: (at: Coordinates) => boolean): number {
    const event = this.queue[this.shown]
    const { replay } = this
    if (replay && !replay.isOver && replay.tenth < tenthOf(event)) {
      const at = this.tableau.pieces.get(replay.timelines[0].unit)?.at
      const pace = at && isSeen(at) ? TENTH_SECONDS[replay.isKept ? 'own' : 'watched'] : 0
      const needed = (tenthOf(event) - replay.tenth) * pace
      replay.tenth = seconds >= needed ? tenthOf(event) : replay.tenth + seconds / pace
      return seconds - needed
    }
    this.shown++
    const length = this.lengthOf(event, isSeen)
    if (length > 0) this.beat = { event, seconds: length, progress: 0, hasLanded: false }
    else this.land(event)
    return seconds
  }

  private lengthOf(event: BattleEvent, isSeen: (at: Coordinates) => boolean): number {
    if (event.type === 'move' && event.unit === this.hasWalked) {
      this.hasWalked = null
      if (this.queue[this.shown]?.type !== 'cutShort') return 0
    }
    const seconds = secondsOf(event)
    if (seconds === 0) return 0
    const { pieces, acting } = this.tableau
    // A striker may be out of sight.
    const subject =
      event.type === 'strike' && !pieces.has(event.unit) ? event.target : 'unit' in event ? event.unit : acting
    const at = pieces.get(subject ?? '')?.at
    const place = event.type === 'arrive' || event.type === 'terrain' ? event.at : at
    return place && isSeen(place) ? seconds : 0
  }

  private land(event: BattleEvent): void {
    if (event.type === 'reveal') {
      const isKept = event.timelines.some(({ unit }) => this.isPlayedByHand(unit))
      this.replay = { timelines: event.timelines, events: [], tenth: 0, isOver: false, isKept }
    }
    const running = this.replay?.isOver === false ? this.replay : null
    running?.events.push(event)
    if (running && event.type === 'exchangeEnd') running.isOver = true
    if (!running && !this.replay?.isKept && (event.type === 'turn' || event.type === 'move')) this.replay = null
    this.tableau.apply(event)
    this.journal.add(event, running)
  }

  private isPlayedByHand(id: string): boolean {
    const team = this.tableau.pieces.get(id)?.team ?? 'ally'
    return team !== 'ally' && this.battle.control[sideOf(team)] === 'manual'
  }
}
