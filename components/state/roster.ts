import { TEAMS } from '../definitions/vocabulary.ts'
import type { Registry } from './registry.ts'

const NONE = new Int32Array(0)

/** Finds a unit by its id. The index is made when first needed, which in a large battle under AI it never is. */
export class UnitIds {
  readonly size: number
  private readonly units: readonly { readonly id: string }[]
  private index: Map<string, number> | null = null

  constructor(units: readonly { readonly id: string }[]) {
    this.units = units
    this.size = units.length
  }

  get(id: string): number | undefined {
    if (this.index === null) {
      this.index = new Map()
      for (let at = 0; at < this.size; at++) this.index.set(this.units[at].id, at + 1)
    }
    return this.index.get(id)
  }
}

/** Who is in the battle: the Unit query, by side and by team. The lists are in scenario order, and made anew only when a unit changes team. */
export class Roster {
  readonly count: number
  readonly byId: UnitIds
  sides: readonly [Int32Array, Int32Array] = [NONE, NONE]
  /** As `sides`, but with allies after the player's own units. */
  turnOrder: readonly [Int32Array, Int32Array] = [NONE, NONE]
  /** Where teams can change: those that the lists were made from. */
  listedTeams: Uint8Array = new Uint8Array(0)
  /** Units that enter after the start. */
  reinforcements: Int32Array = NONE
  /** By team: units in the scenario, units alive on the board, and units dead. */
  readonly total: Int32Array = new Int32Array(TEAMS.length)
  living: Int32Array
  readonly dead: Int32Array

  constructor(registry: Registry, byId: UnitIds) {
    this.count = byId.size
    this.byId = byId
    this.living = registry.column('roster.living', Int32Array, TEAMS.length, { kind: 'derived', per: 'battle' })
    this.dead = registry.column('roster.dead', Int32Array, TEAMS.length, { kind: 'derived', per: 'battle' })
  }
}
