import type { UnitSpec } from './scenario.ts'
import { TEAMS } from './vocabulary.ts'

const NONE = new Int32Array(0)

/** Who is in the battle. No entity ever loses a component, so the lists are made once and are in scenario order. */
export class Roster {
  readonly count: number
  readonly byId: ReadonlyMap<string, number>
  sides: readonly [Int32Array, Int32Array] = [NONE, NONE]
  /** As `sides`, but with allies after the player's own units. */
  turnOrder: readonly [Int32Array, Int32Array] = [NONE, NONE]
  /** The bitECS queries for each optional component. */
  withStickies: Int32Array = NONE
  withCooldowns: Int32Array = NONE
  withEffects: Int32Array = NONE
  /** Units that enter after the start. */
  reinforcements: Int32Array = NONE
  /** By team: units in the scenario, units alive on the board, and units dead. */
  readonly total: Int32Array = new Int32Array(TEAMS.length)
  readonly living: Int32Array = new Int32Array(TEAMS.length)
  readonly dead: Int32Array = new Int32Array(TEAMS.length)

  constructor(units: readonly UnitSpec[]) {
    const byId = new Map<string, number>()
    for (let index = 0; index < units.length; index++) byId.set(units[index].id, index + 1)
    this.count = units.length
    this.byId = byId
  }
}
