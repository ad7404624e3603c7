import { DEFAULT_TUNING, type Tuning } from '../../../components/definitions/tuning.ts'
import { Situation } from '../../../components/rules/fighter.ts'
import type { Rulebook } from '../../../components/rules/rulebook.ts'
import { RulebookBuilder } from '../../../systems/rule-set/rulebook-builder.ts'
import { BUILT_IN_RULES } from '../../content/rules.ts'
import { valueAt } from '../../scenario/values.ts'
import type { ArmorData } from '../types/index.ts'
import { type ArmorById, armorById } from './armor.ts'

/** The built-in rules under some tuning, and what turns weapons and terrain into what they read. */
export interface ObjectRules {
  readonly rulebook: Rulebook
  readonly builder: RulebookBuilder
  readonly situation: Situation
  /** Null where `currentStats` are taken to hold all armor already. */
  readonly armor: ArmorById | null
}

export function objectRules(tuning: Tuning, armor?: readonly ArmorData[]): ObjectRules {
  const builder = new RulebookBuilder(BUILT_IN_RULES, null)
  const rulebook = builder.finish(tuning, 'clear')
  return { rulebook, builder, situation: new Situation(rulebook), armor: armor ? armorById(armor) : null }
}

/** For what no constant changes. */
export const DEFAULT_RULES: ObjectRules = objectRules(DEFAULT_TUNING)

/** 1, 0 or -1, by one of the two triangles. */
export function edgeIn(table: 'weaponEdge' | 'magicEdge', own: string, other: string): number {
  return Number(valueAt(BUILT_IN_RULES.tables, [table, own, other]) ?? 0)
}
