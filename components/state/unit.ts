import { Stat } from '../definitions/vocabulary.ts'
import type { ChapterCensus } from './chapter.ts'
import { type IndexData, indexType, type Registry } from './registry.ts'

/** Entity ids start at 1, in scenario order. */
export const NOBODY = 0

export enum Life {
  Waiting,
  Alive,
  Dead,
  /** Rescued: off the board until it is dropped. */
  Carried,
}

/** Every unit has it. */
export class UnitComponent {
  /** Under fog, a side's own copies stand in for this and `cell` while it is asked: see `systems/fog/lens.ts`. */
  life: Uint8Array
  /** The dead keep the cell that they fell on, but don't hold it. */
  cell: Int32Array
  readonly hp: Int32Array
  readonly energy: Int32Array
  readonly sp: Int32Array
  /** For HP, energy and SP: 1 more than it had when a live change cut its max down to that or lower; else 0. */
  readonly beforeCut: Int32Array
  /** TT, in seconds, as refreshed at its side's Phase Begin. */
  readonly turnTime: Int32Array
  readonly remain: Int32Array
  readonly prepaid: Int32Array
  /** The phase in which its last window opened. */
  readonly windowPhase: Int16Array
  /** The move rate at its last Refresh. */
  readonly shownRate: Float64Array
  /** The low byte of `statuses`, which hashes have always held. */
  readonly builtInStatuses: Uint8Array
  /** Cells walked in its open window. */
  readonly moved: Int32Array
  /** The inventory slot of its weapon, or -1. */
  readonly equipped: Int8Array
  /** Uses spent, by slot. Counting up lets a live change of durability take effect. */
  readonly spent: Int32Array
  readonly exp: Int32Array
  readonly kills: Int32Array
  readonly damageDealt: Int32Array
  readonly damageTaken: Int32Array

  readonly team: Uint8Array
  readonly side: Uint8Array
  readonly level: Int16Array
  readonly movementType: Uint8Array
  readonly critBonus: Int32Array
  /** With passives, buffs and debuffs, at `unit * Stat.Count + stat`. */
  readonly stats: Int32Array
  /** 1 while anything but its passives' fixed parts changes them. */
  readonly altered: Uint8Array
  /** The rule set's own, at `unit * ownStatCount + index`. */
  readonly ownStats: Float64Array
  readonly ownStatCount: number
  /** `Status` bits. */
  readonly statuses: Int32Array
  /** What its stats make its turn time: see `Definitions.steadyTurnTime`. */
  readonly steadyTurnTime: Int32Array
  /** Cost per second, before stickies. */
  readonly baseRate: Float64Array
  /** With stickies. Kept in a column, since a fraction returned by a function would be garbage. */
  readonly rate: Float64Array
  /** Index in `Definitions.gear` by slot, or -1. */
  readonly gear: IndexData
  /** Index in `Definitions.gear` of the equipped weapon, or -1 if there is none or it broke. */
  readonly weapon: IndexData
  /** Inventory slots for each unit: the stride of `gear` and `spent`. */
  readonly slots: number

  constructor(
    registry: Registry,
    rows: number,
    slots: number,
    gearKinds: number,
    ownStats: number,
    chapter: ChapterCensus | null,
    grows: boolean,
  ) {
    this.life = registry.column('unit.life', Uint8Array, rows)
    this.cell = registry.column('unit.cell', Int32Array, rows)
    this.hp = registry.column('unit.hp', Int32Array, rows)
    this.energy = registry.column('unit.energy', Int32Array, rows)
    this.sp = registry.column('unit.sp', Int32Array, rows)
    this.beforeCut = registry.column('unit.beforeCut', Int32Array, rows, { stride: 3 })
    this.turnTime = registry.column('unit.turnTime', Int32Array, rows)
    this.remain = registry.column('unit.remain', Int32Array, rows)
    this.prepaid = registry.column('unit.prepaid', Int32Array, rows)
    this.windowPhase = registry.column('unit.windowPhase', Int16Array, rows)
    this.shownRate = registry.column('unit.shownRate', Float64Array, rows, { kind: 'tally' })
    this.builtInStatuses = registry.column('unit.statuses', Uint8Array, rows)
    this.moved = registry.column('unit.moved', Int32Array, rows, { kind: 'memory' })
    this.equipped = registry.column('unit.equipped', Int8Array, rows, { initial: -1 })
    this.spent = registry.column('unit.spent', Int32Array, rows, { stride: slots })
    this.exp = registry.column('unit.exp', Int32Array, rows, { kind: grows ? 'position' : 'tally' })
    this.kills = registry.column('unit.kills', Int32Array, rows, { kind: 'tally' })
    this.damageDealt = registry.column('unit.damageDealt', Int32Array, rows, { kind: 'tally' })
    this.damageTaken = registry.column('unit.damageTaken', Int32Array, rows, { kind: 'tally' })

    const derived = { kind: 'derived' } as const
    this.team = registry.column('unit.team', Uint8Array, rows, chapter?.teams ? {} : derived)
    this.side = registry.column('unit.side', Uint8Array, rows, derived)
    this.level = registry.column('unit.level', Int16Array, rows, derived)
    this.movementType = registry.column('unit.movementType', Uint8Array, rows, derived)
    this.critBonus = registry.column('unit.critBonus', Int32Array, rows, derived)
    this.stats = registry.column('unit.stats', Int32Array, rows, { ...derived, stride: Stat.Count })
    this.altered = registry.column('unit.altered', Uint8Array, rows, derived)
    this.ownStats = registry.column('unit.ownStats', Float64Array, rows, { ...derived, stride: ownStats })
    this.ownStatCount = ownStats
    this.statuses = registry.column('unit.statusBits', Int32Array, rows, derived)
    this.steadyTurnTime = registry.column('unit.steadyTurnTime', Int32Array, rows, derived)
    this.baseRate = registry.column('unit.baseRate', Float64Array, rows, derived)
    this.rate = registry.column('unit.rate', Float64Array, rows, derived)
    this.gear = registry.column('unit.gear', indexType(gearKinds), rows, {
      ...(!chapter?.inventories && derived),
      stride: slots,
      initial: -1,
    })
    this.weapon = registry.column('unit.weapon', indexType(gearKinds), rows, { ...derived, initial: -1 })
    this.slots = slots
  }
}
