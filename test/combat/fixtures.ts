import {
  AoEPattern,
  ArmorSlot,
  createCombatEngine,
  type GridMap,
  GridType,
  ItemCategory,
  MovementType,
  type SkillDefinition,
  SkillType,
  type Stats,
  type StatusEffectType,
  type TerrainData,
  TerrainType,
  type Unit,
  UnitClassName,
  type WeaponData,
  WeaponType,
} from '../../src/combat/index.ts'

/** Every stat is 0 unless given, so that a test's sum holds only the numbers that it names. */
export function unit(id: string, stats: Partial<Stats> = {}, fields: Partial<Unit> = {}): Unit {
  const growing = { hp: 40, strength: 0, magic: 0, skill: 0, speed: 0, luck: 0, defense: 0, resistance: 0 }
  const currentStats = { ...growing, movement: 5, ...stats }
  return {
    id,
    name: id,
    characterId: id,
    className: UnitClassName.Warrior,
    level: 1,
    exp: 0,
    currentStats,
    maxHP: currentStats.hp,
    currentHP: currentStats.hp,
    currentSP: 50,
    maxSP: 100,
    growthRates: growing,
    inventory: {
      items: [null, null, null, null, null],
      equippedWeaponIndex: null,
      equippedArmor: {
        [ArmorSlot.Head]: null,
        [ArmorSlot.Chest]: null,
        [ArmorSlot.Boots]: null,
        [ArmorSlot.Accessory]: null,
      },
    },
    skills: [],
    activeStatusEffects: [],
    position: { x: 0, y: 0 },
    hasMoved: false,
    hasActed: false,
    isAlive: true,
    team: 'player',
    supportRanks: {},
    supportPoints: {},
    killCount: 0,
    movementType: MovementType.Foot,
    ...fields,
  }
}

export function foe(id: string, stats: Partial<Stats> = {}, fields: Partial<Unit> = {}): Unit {
  return unit(id, stats, { team: 'enemy', ...fields })
}

export const DEAD = { isAlive: false, currentHP: 0 }

export function suffering(type: StatusEffectType, remainingTurns = 2): Partial<Unit> {
  return { activeStatusEffects: [{ type, remainingTurns, sourceUnitId: 'witch' }] }
}

/** Might 5, hit 80, no crit, range 1. */
export function weapon(weaponType = WeaponType.Sword, fields: Partial<WeaponData> = {}): WeaponData {
  return {
    id: weaponType,
    name: weaponType,
    description: '',
    category: ItemCategory.Weapon,
    weaponType,
    might: 5,
    hit: 80,
    crit: 0,
    range: { min: 1, max: 1 },
    weight: 5,
    maxDurability: 40,
    cost: 100,
    rank: 'E',
    ...fields,
  }
}

export const SWORD = weapon()

export function ground(fields: Partial<TerrainData> = {}): TerrainData {
  return {
    type: TerrainType.Plains,
    movementCost: { foot: 1, mounted: 1, armored: 1, flying: 1 },
    passable: { foot: true, mounted: true, armored: true, flying: true },
    defenseBonus: 0,
    evasionBonus: 0,
    heightLevel: 0,
    ...fields,
  }
}

export const PLAINS = ground()
export const HILL = ground({ heightLevel: 1 })

export function skill(fields: Partial<SkillDefinition>): SkillDefinition {
  return {
    id: 'art',
    name: 'Art',
    description: '',
    type: SkillType.Active,
    spCost: 10,
    range: { min: 1, max: 3 },
    aoePattern: AoEPattern.Single,
    aoeSize: 0,
    ...fields,
  }
}

export function field(gridType = GridType.Square): GridMap {
  return { id: 'field', name: 'Field', width: 9, height: 9, gridType, tiles: [], deploymentZones: [] }
}

/** An engine that rolls these percentages in order. `left` is what it has not rolled. */
export function rolling(...percents: number[]) {
  const left = [...percents]
  const random = () => {
    const next = left.shift()
    if (next === undefined) throw new Error(`Rolled more than the ${percents.length} scripted times.`)
    return next / 100
  }
  return { ...createCombatEngine({ random }), left }
}

/** Rolls for one strike whose hit is above 0 and crit between 1 and 99, as fits. */
export const HIT = [0, 99]
export const CRIT = [0, 0]
export const MISS = [99.9]
