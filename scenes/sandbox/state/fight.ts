import type { Battle, Control, HistoryEntry, Scenario } from '../../../src/index.ts'
import { liveChanges } from './differences.ts'
import { Match } from './match.ts'
import { openBattle, type Start } from './open-battle.ts'
import { countOrders, leadsTo, type Position, type Rewound, standsAt } from './position.ts'
import { isCrowd } from './tableau.ts'

interface Ahead {
  readonly rewound: Rewound
  readonly entries: readonly HistoryEntry[]
  readonly result: Battle['result']
}

/** A battle that can be put in any position of its own, and that keeps what a rewind leaves ahead for as long as it can. */
export class Fight {
  readonly start: Start
  readonly battle: Battle
  readonly match: Match
  private ahead: Ahead | null = null
  /** Kept until the next event, since a script holds a hash of the whole battle and every frame asks several times. */
  private hasBegun: boolean | null = null

  /** Throws if the position can't be reached. */
  constructor(start: Start, control: Control, position: Position | null = null) {
    this.start = start
    this.battle = openBattle(start, control)
    // A crowd's log would take far longer to write again than its battle takes to play.
    const isSilent = isCrowd(this.battle.scenario)
    if (position && isSilent) this.play(position)
    this.match = new Match(this.battle)
    this.battle.on('event', () => {
      this.hasBegun = null
    })
    if ('log' in start) for (const event of start.log) this.match.journal.add(event, null)
    if (position && !isSilent) this.play(position)
    if (position || 'log' in start) this.match.skipToPresent()
  }

  get position(): Position {
    this.dropIfLeft()
    return { start: this.start, script: this.battle.script(), rewound: this.rewound }
  }

  get rewound(): Rewound | null {
    return this.ahead?.rewound ?? null
  }

  /** Whether the board is still as its scenario sets it up. */
  get isUnplayed(): boolean {
    const { battle } = this
    if (battle.phase > 1 || !['begin', 'refresh'].includes(battle.stage)) return false
    this.dropIfLeft()
    if ('save' in this.start || this.rewound !== null || battle.canUndoOrder) return false
    this.hasBegun ??= battle.script().beats > 0
    return !this.hasBegun
  }

  /** The places that it can be taken to, those ahead included. */
  get entries(): readonly HistoryEntry[] {
    return this.ahead?.entries ?? this.battle.history
  }

  /** How it ended, if it has, even where that now lies ahead. */
  get ending(): Battle['result'] {
    return (this.ahead ?? this.battle).result
  }

  /** The entry that comes next. */
  get index(): number {
    const { rewound, battle } = this
    return rewound && standsAt(battle.script(), rewound) ? rewound.index : battle.historyIndex
  }

  /** For a position with the same start. Throws if it can't be reached. */
  goTo(position: Position): void {
    this.play(position)
    this.match.skipToPresent()
  }

  travelTo(index: number): void {
    const { battle, entries, ending: result } = this
    const whole = this.rewound?.whole ?? battle.script()
    if (index >= battle.history.length) battle.playScript(whole)
    if (index < entries.length) battle.rewind(index)
    this.ahead = index < entries.length ? { entries, result, rewound: { whole, index, at: battle.script() } } : null
    this.match.skipToPresent()
  }

  /** Gives the running battle this scenario's values. False, with nothing changed, if it can't take them. */
  follow(scenario: Scenario): boolean {
    const { match } = this
    const changes = liveChanges(this.battle.nextScenario, scenario)
    const wasBehind = match.isBehind
    for (const change of changes ?? []) match.flow.submit({ type: 'set', ...change })
    // Their log lines take no time, and must not make the battle look busy to the click that follows.
    if (!wasBehind) match.showAll()
    return changes !== null
  }

  /** Lets go of what lay ahead once the battle has passed it or gone another way. True if orders went with it. */
  dropIfLeft(): boolean {
    const { rewound } = this
    if (!rewound) return false
    const script = this.battle.script()
    if (standsAt(script, rewound)) return false
    const isPast = leadsTo(rewound.whole, script)
    if (!isPast && leadsTo(script, rewound.whole)) return false
    this.ahead = null
    return !isPast && countOrders(rewound.whole) > countOrders(rewound.at)
  }

  private play({ script, rewound }: Position): void {
    const { battle } = this
    if (rewound) battle.playScript(rewound.whole)
    this.ahead = rewound && { rewound, entries: battle.history, result: battle.result }
    battle.playScript(script)
  }
}
