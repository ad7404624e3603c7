import type { SideName, TeamName } from '../../../components/definitions/vocabulary.ts'
import type { BattleEvent } from '../../../components/events/events.ts'
import type { Battle } from '../../battle/battle.ts'
import { eventSentences } from '../../log/event-sentences.ts'
import { type CombatLogEntry, TurnPhase } from '../types/index.ts'
import { createLogEntry } from './entries.ts'

const PHASES: Readonly<Record<TeamName | SideName, TurnPhase>> = {
  player: TurnPhase.Player,
  ally: TurnPhase.AllyNPC,
  enemy: TurnPhase.Enemy,
}

export interface CombatLog {
  /** Oldest first. The same array until there is something new. */
  readonly entries: readonly CombatLogEntry[]
  /** Stops listening to the battle. */
  dispose(): void
}

/** Records what happens in a battle from now on, keeping the latest `limit` entries. What is undone is forgotten. */
export function recordCombatLog(battle: Battle, limit?: number): CombatLog {
  const log = new BattleLog(battle, limit)
  return {
    get entries(): readonly CombatLogEntry[] {
      return log.entries
    },
    dispose: battle.on('event', (event) => log.onEvent(event)),
  }
}

/** Keeps its own account of the round and phase, since the battle may be past them when it hears of an event. */
export class BattleLog {
  phase: TurnPhase
  private turnNumber: number
  private kept: CombatLogEntry[] = []
  private copy: CombatLogEntry[] | null = null
  private readonly battle: Battle
  private readonly limit: number
  /** A live change never reorders the units, but may rename one. */
  private readonly places: ReadonlyMap<string, number>

  constructor(battle: Battle, limit: number = Number.POSITIVE_INFINITY) {
    if (!(limit >= 0)) throw new RangeError(`A log's limit is a number of entries, 0 or more, not ${limit}`)
    this.battle = battle
    this.limit = limit
    this.places = new Map(battle.scenario.units.map(({ id }, place) => [id, place]))
    this.phase = PHASES[battle.side]
    this.turnNumber = battle.round
  }

  get entries(): CombatLogEntry[] {
    this.copy ??= this.latest()
    return this.copy
  }

  onEvent(event: BattleEvent): void {
    if (event.type === 'rewind') this.forget(event.seq)
    else if (event.type === 'phase') this.enter(event.round, PHASES[event.side])
    else if (event.type === 'turn') this.phase = PHASES[event.team]
    if (this.limit === 0) return
    const { scenario } = this.battle
    const nameOf = (id: string): string => scenario.units[this.places.get(id) ?? -1]?.name ?? id
    for (const message of eventSentences(event, nameOf, scenario)) {
      this.kept.push(createLogEntry({ turnNumber: this.turnNumber, phase: this.phase, timestamp: event.seq }, message))
      this.copy = null
    }
    // Trimming seldom keeps the cost of an entry constant.
    if (this.kept.length > this.limit * 2) this.kept = this.latest()
  }

  private latest(): CombatLogEntry[] {
    return this.kept.slice(Math.max(0, this.kept.length - this.limit))
  }

  private enter(turnNumber: number, phase: TurnPhase): void {
    this.turnNumber = turnNumber
    this.phase = phase
  }

  private forget(from: number): void {
    this.kept = this.kept.filter(({ timestamp }) => timestamp < from)
    this.copy = null
    this.enter(this.battle.round, PHASES[this.battle.side])
  }
}
