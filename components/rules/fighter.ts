// All that an expression can read. A text is held as its symbol: a number that stands for it, with 0 for the empty text.

import { FRACTION } from '../definitions/fraction.ts'
import type { Tuning } from '../definitions/tuning.ts'
import type { Term } from '../events/events.ts'
import type { ArmorRules } from './armor.ts'
import type { FieldValues, WeaponRules } from './weapon.ts'

const NO_FIELDS: FieldValues = {}
const NO_NUMBERS: Float64Array = new Float64Array(0)

/** Where some of a fighter's effects come from. */
export class EffectSource {
  /** Index in `Rulebook.bearings`. */
  bearing: number = 0
  /** The fighter's own unit, unless it is an aura. */
  unit: number = 0
  /** An aura's owner, loaded only if an expression reads it. */
  owner: Fighter | null = null
}

/** One side of a strike, filled from columns or from the object API's units. */
export class Fighter {
  unit: number = 0
  cell: number = 0
  hp: number = 0
  maxHp: number = 0
  strength: number = 0
  magic: number = 0
  skill: number = 0
  speed: number = 0
  luck: number = 0
  defense: number = 0
  resistance: number = 0
  critBonus: number = 0
  level: number = 0
  /** Index in `RuleSet.movementTypes`, which is one less than its symbol. */
  movementType: number = 0
  /** `Status` bits. */
  statuses: number = 0
  weapon: WeaponRules | null = null
  /** Strikes left in the weapon. */
  uses: number = 0
  /** In the order of `RuleSet.fields`. */
  weaponFields: FieldValues = NO_FIELDS
  terrainFields: FieldValues = NO_FIELDS
  /** Adjacent friends. */
  allies: number = 0
  /** Against the other fighter. It is 0 until the line between the two is traced. */
  cover: number = 0
  /** Whether fog hides the other fighter from its own eyes, so that it can't strike back. */
  unaware: boolean = false
  /** 1 if it began the attack. */
  initiating: number = 0

  /** These are filled only under rules that read them: see `Definitions.detailed`. */
  movement: number = 0
  acuity: number = 0
  sp: number = 0
  energy: number = 0
  id: number = 0
  team: number = 0
  class: number = 0
  moved: number = 0
  /** What it wears, up to `armorCount`; what that comes to; and the speed that the weight costs it. */
  readonly armor: ArmorRules[] = []
  armorCount: number = 0
  armorDefense: number = 0
  armorResistance: number = 0
  armorWeight: number = 0
  burden: number = 0
  classFields: FieldValues = NO_FIELDS
  ownStats: Float64Array = NO_NUMBERS
  /** The symbols of its effects and own statuses, up to `nameCount`. */
  readonly names: number[] = []
  nameCount: number = 0

  /** Bits for what its effects change (`modifierBit`) and what sets them off (`Trigger`). If both are 0, `sources` is stale. */
  modifiers: number = 0
  triggers: number = 0
  readonly sources: EffectSource[] = []
  sourceCount: number = 0

  /** Written by `rateStrike`: what each of these formulas gives against the other fighter. */
  damage: number = 0
  hit: number = FRACTION
  crit: number = FRACTION
  critDamage: number = 0
  strikes: number = 0
  burst: number = 1
  priority: number = FRACTION
  repeats: number = 1
  counters: number = 1

  /** Written by `planAttack`: the strikes that it will throw if nobody dies first, and how they fall into turns. */
  strikesPlanned: number = 0
  strikesInTurn: number = 1
  strikesInRepeat: number = 0
  goesFirst: boolean = false
  /** Counted by `landStrike`. `dealt` leaves out damage past the target's last HP. */
  strikesThrown: number = 0
  dealt: number = 0
}

/** A power of two. */
export const SMALL_KEYS: number = 32

/** A table, flat. Each row has a cell for each column, which holds the start of the next row or, at last, a value. */
export interface Table {
  readonly cells: Float64Array | Int32Array
  /** Column 0 is for a key that the table lacks. */
  readonly columnOfSymbol: Int32Array
  readonly columnOfNumber: ReadonlyMap<number, number>
  /** The same for whole numbers below `SMALL_KEYS`, which is quicker to read. */
  readonly columnOfSmall: Int32Array
}

/** What expressions read that no fight changes. */
export interface Constants {
  readonly tuning: Tuning
  /** The same, in the order of `TUNING_CONSTANTS`. */
  readonly tuningValues: FieldValues
  readonly tables: readonly Table[]
  readonly weather: number
}

/** What expressions read that belongs to neither fighter. */
export class Situation implements Constants {
  tuning: Tuning
  tuningValues: FieldValues
  tables: readonly Table[]
  weather: number
  distance: number = 1
  /** Whether the two have no line of sight. */
  blocked: boolean = false
  round: number = 1
  /** What an exchange adds to one strike. A classic attack leaves them as they are. */
  extraHit: number = FRACTION
  extraCrit: number = FRACTION
  damageScale: number = 1

  /** Whoever evaluates an expression first sets those of these that it may name. */
  base: number = FRACTION
  total: number = FRACTION
  damage: number = 0
  killed: number = 0
  critical: number = 0
  power: number = 0
  magical: number = 0
  params: Float64Array = NO_NUMBERS
  owner: Fighter = new Fighter()
  /** The battle's own column. */
  flags: Float64Array = NO_NUMBERS

  /** Plugins' formulas, and a bit for each `FormulaId` that they have. */
  amend: Amendment | null = null
  amended: number = 0

  constructor(constants: Constants) {
    this.tuning = constants.tuning
    this.tuningValues = constants.tuningValues
    this.tables = constants.tables
    this.weather = constants.weather
  }

  adopt(constants: Constants): void {
    this.tuning = constants.tuning
    this.tuningValues = constants.tuningValues
    this.tables = constants.tables
    this.weather = constants.weather
  }

  /** For a strike or a skill outside any exchange. */
  setDistance(distance: number): void {
    this.distance = distance
    this.blocked = false
    this.extraHit = this.extraCrit = 0
    this.damageScale = 1
  }
}

/** Changes `situation.base`, which is what a formula came to within its limits; `raw` is what it was before them. */
export type Amendment = (
  formula: number,
  self: Fighter,
  foe: Fighter,
  situation: Situation,
  raw: number,
  terms: Term[] | null,
) => void

/** A compiled expression. */
export type Evaluator = (self: Fighter, foe: Fighter, situation: Situation) => number
