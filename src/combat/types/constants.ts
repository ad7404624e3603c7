// The defaults of the tuning constants of the same names. To play by other numbers, pass `tuning` to the engine.
import { DEFAULT_TUNING } from '../../../components/definitions/tuning.ts'

export const MAX_LEVEL: number = DEFAULT_TUNING.maxLevel
export const MAX_INVENTORY_SLOTS: number = DEFAULT_TUNING.maxInventorySlots
export const MAX_SP: number = DEFAULT_TUNING.maxSp
export const SP_REGEN_PERCENT: number = DEFAULT_TUNING.spRegenPercent

export const WEAPON_TRIANGLE_HIT_BONUS: number = DEFAULT_TUNING.weaponTriangleHitBonus
export const WEAPON_TRIANGLE_DAMAGE_BONUS: number = DEFAULT_TUNING.weaponTriangleDamageBonus
export const MAGIC_TRIANGLE_HIT_BONUS: number = DEFAULT_TUNING.magicTriangleHitBonus
export const MAGIC_TRIANGLE_DAMAGE_BONUS: number = DEFAULT_TUNING.magicTriangleDamageBonus

export const CRIT_MULTIPLIER: number = DEFAULT_TUNING.critMultiplier
/** Doubling takes a speed lead greater than this. */
export const DOUBLE_ATTACK_SPEED_THRESHOLD: number = DEFAULT_TUNING.doubleAttackSpeedThreshold
export const HEIGHT_ADVANTAGE_HIT_BONUS: number = DEFAULT_TUNING.heightAdvantageHitBonus
export const HEIGHT_DISADVANTAGE_HIT_PENALTY: number = DEFAULT_TUNING.heightDisadvantageHitPenalty
export const SUPPORT_HIT_EVADE_BONUS_PER_ALLY: number = DEFAULT_TUNING.supportHitEvadeBonusPerAlly
export const RAIN_BOW_HIT_PENALTY: number = DEFAULT_TUNING.rainBowHitPenalty
export const ZONE_OF_CONTROL_EXTRA_COST: number = DEFAULT_TUNING.zoneOfControlExtraCost

export const POISON_HP_PERCENT: number = DEFAULT_TUNING.poisonHpPercent
export const BERSERK_ATTACK_BONUS_PERCENT: number = DEFAULT_TUNING.berserkAttackBonusPercent
export const KILL_EXP_BONUS: number = DEFAULT_TUNING.killExpBonus
export const EXP_PER_LEVEL: number = DEFAULT_TUNING.expPerLevel
export const PROMOTION_LEVEL: number = DEFAULT_TUNING.promotionLevel

// No rule of a battle reads these. They are here for programs that pick a party and keep saves of their own.
export const SAVE_VERSION: string = '1.0.0'
export const NUM_SAVE_SLOTS: number = 3
export const MAX_PARTY_SIZE: number = 12
export const MAX_DEPLOY_SIZE: number = 8
