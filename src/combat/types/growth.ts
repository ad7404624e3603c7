import type { MovementType, UnitClassName, WeaponType } from './enums.ts'
import type { GrowthRates, Stats } from './unit.ts'

export type StatCaps = Stats

export interface ClassDefinition {
  name: UnitClassName
  displayName: string
  movementType: MovementType
  weaponTypes: WeaponType[]
  baseStats: Stats
  growthRates: GrowthRates
  statCaps: StatCaps
  /** Each is learnt on reaching its level. */
  skills: { level: number; skillId: string }[]
  isPromoted: boolean
  promotionOptions: UnitClassName[]
  /** What a unit gains on being promoted to this class. */
  promotionBonuses: Partial<Stats>
}

export interface PromotionResult {
  unitId: string
  oldClass: UnitClassName
  newClass: UnitClassName
  statBonuses: Partial<Stats>
  newWeaponTypes: WeaponType[]
  newSkills: string[]
}

export interface ExpGain {
  unitId: string
  source: 'damage' | 'kill' | 'heal' | 'objective' | 'other'
  amount: number
}
