// Plain objects in, the formulas' flat records out.
import { ELEMENTS, MOVEMENT_TYPES, STATUSES, WEAPON_TYPES } from '../../../components/definitions/vocabulary.ts'
import { Fighter } from '../../../components/rules/fighter.ts'
import type { WeaponRules } from '../../../components/rules/weapon.ts'
import { addBuiltInStatuses } from '../../../systems/rules/formulas.ts'
import { compileWeapon } from '../../../systems/setup/compile-weapon.ts'
import { BUILT_IN_CLASSES } from '../../content/classes.ts'
import type { ItemInstance, TerrainData, Unit, WeaponData } from '../types/index.ts'
import { putOnArmor } from './armor.ts'
import { DEFAULT_RULES, type ObjectRules } from './rules.ts'

const STATS_READ = ['strength', 'magic', 'skill', 'speed', 'luck', 'defense', 'resistance'] as const

/** The place of a name in its closed set. An unknown one would quietly give wrong numbers, so it throws. */
export function indexIn(names: readonly string[], name: string, what: string): number {
  const index = names.indexOf(name)
  if (index < 0) throw new TypeError(`Unknown ${what} "${name}". Use one of ${names.join(', ')}.`)
  return index
}

function numberIn<Key extends string>(record: Record<Key, number>, key: Key, owner: string): number {
  if (Number.isFinite(record[key])) return record[key]
  throw new TypeError(`${owner}: ${key} must be a number, not ${record[key]}.`)
}

/** `unit` holding `weapon`. Without terrain it stands on level, open ground. */
export function fighterOf(
  rules: ObjectRules,
  unit: Unit,
  weapon: WeaponData | null,
  terrain?: TerrainData,
  allies: number = 0,
): Fighter {
  const fighter = new Fighter()
  const owner = `Unit "${unit.id}"`
  for (const stat of STATS_READ) fighter[stat] = numberIn(unit.currentStats, stat, owner)
  if (rules.armor) putOnArmor(fighter, unit, rules.armor, rules.rulebook.tuning)
  fighter.hp = unit.isAlive ? numberIn(unit, 'currentHP', owner) : 0
  fighter.maxHp = numberIn(unit, 'maxHP', owner)
  fighter.critBonus = BUILT_IN_CLASSES[unit.className]?.critBonus ?? 0
  fighter.movementType = indexIn(MOVEMENT_TYPES, unit.movementType, 'movement type')
  fighter.statuses = statusBitsOf(unit)
  fighter.level = unit.level
  fighter.allies = allies
  addBuiltInStatuses(rules.rulebook, fighter)
  if (terrain)
    for (const field of ['defenseBonus', 'evasionBonus'] as const) numberIn(terrain, field, `Terrain "${terrain.type}"`)
  fighter.terrainFields = rules.builder.fields('terrain', terrain ?? {})
  if (weapon) {
    const copy = inventoryItemOf(unit, weapon)
    fighter.uses = copy?.currentDurability ?? Number.POSITIVE_INFINITY
    fighter.weapon = fighter.uses > 0 ? rulesOf(rules, weapon, copy) : null
  }
  fighter.weaponFields = fighter.weapon?.fields ?? rules.rulebook.unarmed
  return fighter
}

export function statusBitsOf({ activeStatusEffects }: Unit): number {
  return activeStatusEffects.reduce(
    (bits, { type }) => bits | DEFAULT_RULES.rulebook.statuses[indexIn(STATUSES, type, 'status')].bits,
    0,
  )
}

function inventoryItemOf({ inventory }: Unit, weapon: WeaponData): ItemInstance | null {
  const { items, equippedWeaponIndex } = inventory
  return [items[equippedWeaponIndex ?? -1], ...items].find((item) => item?.dataId === weapon.id) ?? null
}

function rulesOf({ builder }: ObjectRules, weapon: WeaponData, copy: ItemInstance | null): WeaponRules {
  indexIn(WEAPON_TYPES, weapon.weaponType, 'weapon type')
  if (weapon.element) indexIn(ELEMENTS, weapon.element, 'element')
  for (const type of weapon.effectiveAgainst ?? []) indexIn(MOVEMENT_TYPES, type, 'movement type')
  for (const field of ['might', 'hit', 'crit'] as const) numberIn(weapon, field, `Weapon "${weapon.id}"`)
  return compileWeapon(builder, weapon.id, {
    ...weapon,
    effects: undefined,
    forgeBonuses: weapon.forgeBonuses ?? copy?.forgeBonuses,
  })
}
