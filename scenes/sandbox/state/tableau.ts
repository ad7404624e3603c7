import type {
  Battle,
  BattleEvent,
  Coordinates,
  EventOf,
  LastSeen,
  Scenario,
  SideName,
  SideView,
  TeamName,
  UnitView,
} from '../../../src/index.ts'

/** Above this many units, only those on screen are animated or kept up to date in full. */
const CROWD = 200
/** Of more units than this, so many are read in each frame. */
const READ_AT_A_TIME = 1000
const MOST_SPOKEN = 4

export function isCrowd({ units }: Scenario): boolean {
  return units.length > CROWD
}

/** A unit as it is shown. */
export interface Piece {
  readonly id: string
  team: TeamName
  at: Coordinates | null
  hp: number
  alive: boolean
  view: UnitView
  /** The seconds that it had prepaid when its last window opened, which the battle then forgets. */
  prepaid: number
  /** The enemies that it is locked in melee with. */
  engaged: readonly string[]
  /** The tableau's `edition` when `view` was taken. */
  edition: number
}

export type Viewer = SideName | 'all'

export type ClockNode = 'begin' | 'idle' | 'turns' | 'end'

const NODES: Readonly<Record<Battle['stage'], ClockNode>> = {
  begin: 'begin',
  refresh: 'begin',
  idle: 'idle',
  due: 'idle',
  turns: 'turns',
  ending: 'end',
  ended: 'end',
}

export function sideOf(team: TeamName): SideName {
  return team === 'enemy' ? 'enemy' : 'player'
}

/** The battle as it is shown. It trails the real one while an action's events are being animated. */
export class Tableau {
  readonly pieces: Map<string, Piece> = new Map()
  /** The foes that the viewer has lost sight of. They have no piece. */
  readonly lastSeen: Map<string, LastSeen> = new Map()
  readonly isCrowd: boolean
  round: number = 1
  phase: number = 1
  side: SideName = 'player'
  node: ClockNode = 'begin'
  /** The unit whose window was opened last. */
  acting: string | null = null
  /** Rises whenever a piece moves, falls or is looked at afresh. */
  changes: number = 0
  /** Rises whenever it catches up with the battle. */
  edition: number = 0
  /** Change it only before `reread`. */
  viewer: Viewer = 'all'
  /** Rises whenever terrain, a lock or a place to visit may have changed. It stays 0 in a battle where none can. */
  groundEdition: number = 0
  /** What has been said since the last action began. */
  speech: readonly EventOf<'say'>[] = []
  private readonly battle: Battle
  /** The units whose pieces are missing or out of date since a jump in time. */
  private unread: string[] = []

  constructor(battle: Battle) {
    this.battle = battle
    this.reread()
    this.isCrowd = isCrowd(battle.scenario)
  }

  /** Forgets what events have said, as after a rewind. */
  reread(): void {
    this.acting = null
    this.forgetScenery()
    this.readClock()
    const { units, sight } = this.scenario
    if (units.length > READ_AT_A_TIME && !sight?.fog) {
      for (const piece of this.pieces.values()) piece.prepaid = 0
      this.unread = units.map(({ id }) => id)
      return
    }
    this.pieces.clear()
    for (const view of this.known.units()) this.read(view)
    this.readLastSeen()
  }

  get hasUnread(): boolean {
    return this.unread.length > 0
  }

  readMore(): void {
    for (const id of this.unread.splice(0, READ_AT_A_TIME)) this.read(this.battle.unit(id))
    this.changes++
  }

  /** After a jump in time. */
  forgetScenery(): void {
    const { events, map, rules } = this.battle.scenario
    this.speech = []
    if (events ?? map.doors ?? map.chests ?? Object.keys(rules.effects).length > 0) this.groundEdition++
  }

  /** Takes from earlier events what the battle no longer knows. */
  recall(events: readonly BattleEvent[]): void {
    for (const event of events) {
      if (event.type === 'turn' && event.node === 'begin') this.change(event.unit, { prepaid: event.prepaid })
    }
  }

  /** Call it when every event has been shown. */
  catchUp(): void {
    this.readClock()
    if (this.viewer !== 'all' && !this.isCrowd) this.followSight()
    if (!this.isCrowd) for (const piece of this.pieces.values()) this.viewOf(piece)
  }

  viewOf(piece: Piece): UnitView {
    if (piece.edition === this.edition) return piece.view
    // A crowd's views are taken late, by when a foe may have gone out of sight.
    if (this.isCrowd && !this.isInSight(piece)) return piece.view
    const view = this.known.unit(piece.id)
    // A crowd's views are taken late, so they may be ahead of the events shown.
    if (!this.isCrowd) Object.assign(piece, { at: view.at, hp: view.hp, alive: view.alive, team: view.team })
    Object.assign(piece, { view, engaged: this.engagedWith(view), edition: this.edition })
    return view
  }

  /** Also for a foe that has gone out of sight, and for the stand-in that events give for one never seen. */
  readonly nameOf = (id: string): string => {
    const unit = this.pieces.get(id)?.view ?? this.scenario.units.find((each) => each.id === id)
    return unit?.name ?? (id === '(unseen)' ? 'Someone unseen' : id)
  }

  get scenario(): Scenario {
    return this.battle.scenario
  }

  apply(event: BattleEvent): void {
    const isNextAction = event.actionId !== 0 && event.actionId !== this.speech.at(-1)?.actionId
    if (isNextAction && this.speech.length > 0) this.speech = []
    switch (event.type) {
      case 'phase':
        Object.assign(this, { round: event.round, phase: event.phase, side: event.side, node: event.node })
        break
      case 'turn':
        if (event.node === 'begin') this.change(event.unit, { prepaid: event.prepaid })
        this.acting = event.unit
        break
      case 'window':
        this.acting = event.unit
        break
      case 'move':
      case 'approach':
      case 'push':
        this.change(event.unit, { at: event.to, engaged: [] })
        break
      case 'sight':
        if (this.viewer !== 'all') this.changeSight(event.unit, event.at, event.change === 'spot')
        break
      case 'arrive':
      case 'deploy':
        if (!this.pieces.has(event.unit)) this.changeSight(event.unit, event.at, true)
        this.change(event.unit, { at: event.at, alive: true })
        break
      case 'strike':
        this.change(event.target, { hp: event.hp })
        break
      case 'damage':
      case 'heal':
        this.change(event.unit, { hp: event.hp })
        break
      case 'death':
        this.change(event.unit, { alive: false })
        break
      case 'team':
        this.change(event.unit, { team: event.to })
        break
      case 'rescue':
        this.change(event.target, { alive: false })
        break
      case 'drop':
        if (!this.pieces.has(event.target)) this.changeSight(event.target, event.at, true)
        this.change(event.target, { at: event.at, alive: true })
        break
      case 'say':
        this.speech = [...this.speech.slice(1 - MOST_SPOKEN), event]
        break
      case 'terrain':
      case 'visit':
        this.groundEdition++
        break
    }
  }

  get known(): Battle | SideView {
    return this.viewer === 'all' ? this.battle : this.battle.viewFor(this.viewer)
  }

  private read(view: UnitView): void {
    this.place(view, this.pieces.get(view.id)?.prepaid)
    if (view.window === 'open') this.acting = view.id
  }

  private place(view: UnitView, prepaid: number = 0): void {
    const { id, team, at, hp, alive } = view
    this.pieces.set(id, {
      id,
      team,
      at,
      hp,
      alive,
      view,
      prepaid,
      engaged: this.engagedWith(view),
      edition: this.edition,
    })
  }

  private isInSight({ id, team }: Piece): boolean {
    if (this.viewer === 'all' || sideOf(team) === this.viewer) return true
    const { at } = this.battle.unit(id)
    return at !== null && this.known.cell(at)?.occupant === id
  }

  /** A foe that crosses the viewer's sight is gone by the time that this is shown, so the battle itself is asked for it. */
  private changeSight(id: string, at: Coordinates, isSeen: boolean): void {
    const view = this.battle.unit(id)
    if (isSeen) {
      this.place({ ...view, at, alive: true, charging: null })
      this.lastSeen.delete(id)
    } else {
      this.pieces.delete(id)
      this.lastSeen.set(id, { unit: id, team: view.team, class: view.class, at, phase: this.phase })
    }
    this.changes++
  }

  private followSight(): void {
    const known = new Map(this.known.units().map((view) => [view.id, view]))
    for (const id of this.pieces.keys()) if (!known.has(id)) this.pieces.delete(id)
    for (const view of known.values()) if (!this.pieces.has(view.id)) this.place(view)
    this.readLastSeen()
  }

  private readLastSeen(): void {
    this.lastSeen.clear()
    if (this.viewer !== 'all')
      for (const foe of this.battle.viewFor(this.viewer).lastSeen()) this.lastSeen.set(foe.unit, foe)
  }

  private engagedWith({ id, alive }: UnitView): string[] {
    if (!alive || this.battle.scenario.melee === 'classic') return []
    return this.battle.exchange(id).engagements.map((engagement) => engagement.target)
  }

  private change(id: string, fields: Partial<Piece>): void {
    const piece = this.pieces.get(id)
    if (piece) Object.assign(piece, fields)
    this.changes++
  }

  private readClock(): void {
    const { battle } = this
    Object.assign(this, { round: battle.round, phase: battle.phase, side: battle.side, node: NODES[battle.stage] })
    this.edition++
    this.changes++
  }
}
