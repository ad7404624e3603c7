import type { DefeatCondition, Element, VictoryCondition, WeaponType } from './enums.ts'
import type { GridMap, Position, TerrainData } from './map.ts'
import type { SkillDefinition, Stats, Unit, WeaponData } from './unit.ts'

/** Damage is that of one ordinary hit; hit and crit are percentages. A defender who can't counter has zeros. */
export interface BattleForecast {
  attackerDamage: number
  attackerHit: number
  attackerCrit: number
  attackerDoubles: boolean
  defenderDamage: number
  defenderHit: number
  defenderCrit: number
  defenderDoubles: boolean
  defenderCanCounter: boolean
}

/** One strike, or one effect of a skill on one target. */
export interface CombatRound {
  /** The id of this round's striker: on a counter, the unit that was attacked. */
  attacker: string
  /** As rolled, even past the target's last HP. In a healing round, the HP restored. */
  damage: number
  hit: boolean
  crit: boolean
  /** The HP of this round's striker and of its target. */
  attackerHPAfter: number
  defenderHPAfter: number
  /** Only in a skill's rounds: whom it touched. */
  targetId?: string
  /** Only in a skill's rounds: what `damage` counts. It is `none` for a skill that neither harms nor heals. */
  effect?: 'damage' | 'healing' | 'none'
  /** Only in a skill's rounds: the buff, debuff and status that took hold, and a status that was resisted. */
  changes?: SkillChange[]
}

export type SkillChange =
  | { kind: 'buff' | 'debuff'; stats: Partial<Stats>; turns: number }
  | { kind: 'status' | 'resisted'; status: string; turns: number }

export interface LevelUpResult {
  unitId: string
  newLevel: number
  statGains: Partial<Stats>
  newSkills: string[]
}

export interface CombatResult {
  attackerId: string
  /** For a skill, its first target, or the user when it had none. */
  defenderId: string
  rounds: CombatRound[]
  attackerExpGained: number
  defenderExpGained: number
  /** Null without `tuning.levelUps`: EXP is then only reported, and levelling up is left to the game. */
  attackerLevelUp: LevelUpResult | null
  defenderLevelUp: LevelUpResult | null
}

export interface VictoryConditionDef {
  type: VictoryCondition
  targetUnitId?: string
  targetPosition?: Position
  surviveTurns?: number
}

export interface DefeatConditionDef {
  type: DefeatCondition
  protectedUnitId?: string
  turnLimit?: number
}

export interface TriangleBonus {
  hitBonus: number
  damageBonus: number
}

/** The rules of a strike, over plain objects. Only `resolveCombat` and `executeSkill` change what they are given. */
export interface ICombatEngine {
  /** The damage of an ordinary hit. `terrain` is the defender's, and no height applies. */
  calculateDamage(
    attacker: Unit,
    defender: Unit,
    attackerWeapon: WeaponData,
    defenderWeapon: WeaponData | null,
    terrain: TerrainData,
    distance: number,
  ): number

  /** From 0 to 100, with no triangle or height. `terrain` is the defender's; `adjacentAllies` are the attacker's. */
  calculateHitRate(
    attacker: Unit,
    defender: Unit,
    attackerWeapon: WeaponData,
    terrain: TerrainData,
    adjacentAllies: number,
  ): number

  /** From 0 to 100, with the attacker's class bonus. */
  calculateCritRate(attacker: Unit, defender: Unit, attackerWeapon: WeaponData): number

  /** Both sides' numbers, with triangle, terrain, height and supports. */
  getBattleForecast(
    attacker: Unit,
    defender: Unit,
    attackerWeapon: WeaponData,
    defenderWeapon: WeaponData | null,
    attackerTerrain: TerrainData,
    defenderTerrain: TerrainData,
    distance: number,
    attackerAllies: number,
    defenderAllies: number,
  ): BattleForecast

  /** Rolls the attack, the counter and any second strike, with no supports. Writes HP, `isAlive` and kills. */
  resolveCombat(
    attacker: Unit,
    defender: Unit,
    attackerWeapon: WeaponData,
    defenderWeapon: WeaponData | null,
    attackerTerrain: TerrainData,
    defenderTerrain: TerrainData,
    distance: number,
  ): CombatResult

  /** Spends the user's SP, down to 0, and applies the skill to every living target given. */
  executeSkill(user: Unit, skill: SkillDefinition, targets: Unit[], map: GridMap): CombatResult

  /** Sword beats axe beats lance beats sword. */
  getWeaponTriangleBonus(attackerWeapon: WeaponType, defenderWeapon: WeaponType): TriangleBonus

  /** Fire beats wind beats thunder beats fire; dark and light beat each other. */
  getMagicTriangleBonus(attackerElement: Element, defenderElement: Element): TriangleBonus

  /** Whether any one is met. `ProtectTarget` beside others is a guard on them; alone, it says that its target lives. */
  checkVictoryConditions(conditions: VictoryConditionDef[], units: Unit[], turnNumber: number): boolean

  /** Whether any one is met. `LordDies` reads a unit's `isLord`, or `protectedUnitId`. */
  checkDefeatConditions(conditions: DefeatConditionDef[], units: Unit[], turnNumber: number): boolean

  /** From 1 to 100. */
  calculateExpGain(attacker: Unit, defender: Unit, damageDealt: number, killed: boolean): number
}
