// What differs between the catalogues: their schema, their built-ins and the defaults that depend on other fields.
import type { z } from 'zod'
import type { WeaponSpec } from '../../components/scenario.ts'
import { BUILT_IN_CARDS } from '../content/cards.ts'
import { BUILT_IN_CLASSES } from '../content/classes.ts'
import { BUILT_IN_ITEMS } from '../content/items.ts'
import { BUILT_IN_SKILLS } from '../content/skills.ts'
import { BUILT_IN_TERRAIN } from '../content/terrain.ts'
import { BUILT_IN_WEAPONS } from '../content/weapons.ts'
import { cardSchema } from './card-schema.ts'
import { classSchema, itemSchema, skillSchema, terrainSchema, weaponSchema } from './entry-schemas.ts'
import type { CatalogueName } from './scenario-schema.ts'
import { type Fields, isFields, overlay, own, sameValue, valueAt, without } from './values.ts'

export interface CatalogueKind {
  readonly noun: string
  readonly schema: z.ZodObject
  readonly builtIn: Readonly<Record<string, object>>
  /** Fills in the defaults that depend on other fields. */
  readonly derive?: (entry: Fields) => Fields
  /** Takes those defaults out again, so that they can follow a change. */
  readonly underive?: (entry: Fields) => Fields
}

const DEFAULT_REACH: Readonly<Record<string, WeaponSpec['reach']>> = {
  sword: { min: 'mace', max: 'longsword', optimal: 'sabre' },
  axe: { min: 'dagger', max: 'sabre', optimal: 'mace' },
  lance: { min: 'sabre', max: 'spear', optimal: 'spear' },
}

function defaultReach(weapon: Fields): WeaponSpec['reach'] {
  const [min = 1, max = 1] = [valueAt(weapon, ['range', 'min']), valueAt(weapon, ['range', 'max'])]
  const strikesNeighbours = typeof min === 'number' && typeof max === 'number' && min <= 1 && max >= 1
  return strikesNeighbours && typeof weapon.weaponType === 'string' ? own(DEFAULT_REACH, weapon.weaponType) : undefined
}

function deriveWeapon(weapon: Fields): Fields {
  const reach = defaultReach(weapon)
  if (reach === undefined || !(weapon.reach === undefined || isFields(weapon.reach))) return weapon
  return { ...weapon, reach: { ...reach, ...weapon.reach } }
}

function underiveWeapon(weapon: Fields): Fields {
  return sameValue(weapon.reach, defaultReach(weapon)) ? without(weapon, 'reach') : weapon
}

const ACTIVE_EFFECTS = ['damage', 'healing', 'buff', 'debuff', 'statusEffect', 'dot', 'hot']

function deriveSkill(skill: Fields): Fields {
  const passive = skill.passiveEffect !== undefined && ACTIVE_EFFECTS.every((effect) => skill[effect] === undefined)
  return overlay({ ...(passive && { type: 'passive' }), ...(skill.kind === 'free' && { seconds: 0 }) }, skill)
}

export const CATALOGUE_KINDS: Readonly<Record<CatalogueName, CatalogueKind>> = {
  terrain: { noun: 'terrain', schema: terrainSchema, builtIn: BUILT_IN_TERRAIN },
  weapons: {
    noun: 'weapon',
    schema: weaponSchema,
    builtIn: BUILT_IN_WEAPONS,
    derive: deriveWeapon,
    underive: underiveWeapon,
  },
  items: { noun: 'item', schema: itemSchema, builtIn: BUILT_IN_ITEMS },
  skills: { noun: 'skill', schema: skillSchema, builtIn: BUILT_IN_SKILLS, derive: deriveSkill },
  classes: { noun: 'class', schema: classSchema, builtIn: BUILT_IN_CLASSES },
  cards: { noun: 'card', schema: cardSchema, builtIn: BUILT_IN_CARDS },
}
