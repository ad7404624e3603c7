import type { StrikeBonus } from '../definitions/cards.ts'

/** Stands for "never runs out" while staying a small integer. */
export const UNLIMITED_USES = 0x3fffffff

export interface WeaponRules {
  readonly id: string
  /** Index in `RuleSet.weaponTypes`. */
  readonly type: number
  /** Silence forbids it. */
  readonly magical: boolean
  /** False for a staff that only heals. */
  readonly strikes: boolean
  /** The power of its healing, or -1. */
  readonly healing: number
  readonly might: number
  readonly minRange: number
  readonly maxRange: number
  /** It needs no line of sight. */
  readonly indirect: boolean
  readonly melee: boolean
  /** Indexes in `REACHES`; they mean something only for a melee weapon. */
  readonly minReach: number
  readonly maxReach: number
  readonly bestReach: number
  readonly twoHanded: boolean
  /** What both hands add, if it can be held in one or both. */
  readonly versatile: StrikeBonus | null
  readonly manoeuvrePenalty: number
  /** What expressions read of it. */
  readonly fields: FieldValues
  /** Index in `Rulebook.bearings`. */
  readonly bearing: number
}

/** Numbers under the keys that `fieldKey` gives. An object holds whole numbers unboxed, and is quicker to read than an array. */
export type FieldValues = Readonly<Record<string, number>>

export function fieldKey(index: number): string {
  return `f${index}`
}

/** JSON's parser makes an object with its whole numbers as integers, and its fields in line, if it has under 128. */
export function unboxed<Values extends object>(values: Values): Values {
  return JSON.parse(JSON.stringify(values))
}

const MOST_KEPT: number = 1024
/** Most battles have the same weapons and ground, and looking these up takes a fifth of the time of making them. */
const kept: Map<string, FieldValues> = new Map()

export function fieldValuesOf(values: readonly number[]): FieldValues {
  const key = values.join()
  let made = kept.get(key)
  if (made === undefined) {
    made = unboxed(Object.fromEntries(values.map((value, index) => [fieldKey(index), value])))
    if (kept.size === MOST_KEPT) kept.clear()
    kept.set(key, made)
  }
  return made
}
