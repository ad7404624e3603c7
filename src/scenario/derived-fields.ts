// The defaults of a catalogue entry that depend on its other fields.
import type { WeaponSpec } from '../../components/definitions/scenario.ts'
import { MOVEMENT_TYPES, REACHES, SHARED_WEAPON_TYPES } from '../../components/definitions/vocabulary.ts'
import { childOf, type Fields, isFields, overlay, own, sameValue, valueAt, without } from './values.ts'

export type OwnTypes = Readonly<Record<'weaponTypes' | 'movementTypes', readonly string[]>>

export const DEFAULT_REACH: Readonly<Record<string, WeaponSpec['reach']>> = {
  sword: { min: 'mace', max: 'longsword', optimal: 'sabre' },
  axe: { min: 'dagger', max: 'sabre', optimal: 'mace' },
  lance: { min: 'sabre', max: 'spear', optimal: 'spear' },
  dagger: { min: 'clinch', max: 'dagger', optimal: 'dagger' },
  mace: { min: 'clinch', max: 'mace', optimal: 'mace' },
}

function defaultReach(weapon: Fields): WeaponSpec['reach'] {
  const [min = 1, max = 1] = [valueAt(weapon, ['range', 'min']), valueAt(weapon, ['range', 'max'])]
  const strikesNeighbours = typeof min === 'number' && typeof max === 'number' && min <= 1 && max >= 1
  return strikesNeighbours && typeof weapon.weaponType === 'string' ? own(DEFAULT_REACH, weapon.weaponType) : undefined
}

/** With one end given, the other's default gives way to it: `{ min: 2 }` is 2 to 2, and `{ max: 0 }` is 0 to 0. */
export function deriveRange(entry: Fields): Fields {
  const { range } = entry
  if (!isFields(range)) return entry
  const { min, max } = range
  if (max === undefined && typeof min === 'number' && Number.isInteger(min) && min > 1)
    return { ...entry, range: { ...range, max: min } }
  return min === undefined && max === 0 ? { ...entry, range: { ...range, min: 0 } } : entry
}

/** The genre's tables give a promotion item no effect, only a category and the classes that may use it. */
export function deriveItem(item: Fields): Fields {
  const promotes = item.effect === undefined && (item.category === 'promotionItem' || item.validClasses !== undefined)
  return deriveRange(promotes ? { ...item, effect: { type: 'promote' } } : item)
}

export function deriveWeapon(written: Fields, { weaponTypes }: OwnTypes): Fields {
  const lasting = written.maxDurability === Number.POSITIVE_INFINITY ? without(written, 'maxDurability') : written
  const weapon = overlay(written.healing === undefined ? {} : { weaponType: 'staff' }, deriveRange(lasting))
  const usual = weaponTypes.includes(String(weapon.weaponType)) ? undefined : defaultReach(weapon)
  if (usual === undefined || !(weapon.reach === undefined || isFields(weapon.reach))) return weapon
  const reach = { ...usual, ...weapon.reach }
  if (weapon.reach?.optimal !== undefined) return { ...weapon, reach }
  const [min, max, optimal] = [reach.min, reach.max, reach.optimal].map((name) => REACHES.indexOf(name))
  const nearestToUsual = min < 0 || max < 0 ? optimal : Math.min(Math.max(optimal, min), max)
  return { ...weapon, reach: { ...reach, optimal: REACHES[nearestToUsual] } }
}

export function underiveWeapon(weapon: Fields): Fields {
  const isSure = !SHARED_WEAPON_TYPES.includes(String(weapon.weaponType))
  return isSure && sameValue(weapon.reach, defaultReach(weapon)) ? without(weapon, 'reach') : weapon
}

const HARMFUL_EFFECTS = ['damage', 'debuff', 'statusEffect', 'dot']
const HELPFUL_EFFECTS = ['healing', 'buff', 'hot']

export function deriveSkill(skill: Fields): Fields {
  const [harms, helps] = [HARMFUL_EFFECTS, HELPFUL_EFFECTS].map((effects) =>
    effects.some((effect) => skill[effect] !== undefined),
  )
  const implied = {
    ...((skill.passiveEffect ?? skill.effects) !== undefined && !harms && !helps && { type: 'passive' }),
    ...(skill.kind === 'free' && { seconds: 0 }),
    // Whoever writes a buff or a heal with no range expects that its user can have it too.
    ...(skill.range === undefined && helps && !harms && { range: { min: 0, max: 1 } }),
  }
  return overlay(implied, deriveRange(skill))
}

/** Data tables mark impassable ground with a cost of Infinity, or give it a cost that means nothing, such as -1. */
export function deriveTerrain(terrain: Fields, { movementTypes: ownMovementTypes }: OwnTypes): Fields {
  const { movementCost, passable = {} } = terrain
  if (!isFields(movementCost) || !isFields(passable)) return terrain
  const barred = [...MOVEMENT_TYPES, ...ownMovementTypes].filter((type) => {
    const cost = childOf(movementCost, type)
    const meaningless = cost === null || (typeof cost === 'number' && cost < 0)
    return cost === Number.POSITIVE_INFINITY || (meaningless && passable[type] === false)
  })
  return {
    ...terrain,
    movementCost: without(movementCost, ...barred),
    passable: { ...passable, ...Object.fromEntries(barred.map((type) => [type, false])) },
  }
}
