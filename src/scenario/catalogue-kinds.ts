// What differs between the catalogues: their schema, their built-ins and the defaults that depend on other fields.
import type { z } from 'zod'
import { BUILT_IN_ARMOR } from '../content/armor.ts'
import { BUILT_IN_CARDS, OFF_HAND_CARDS } from '../content/cards.ts'
import { BUILT_IN_CLASSES } from '../content/classes.ts'
import { BUILT_IN_ITEMS } from '../content/items.ts'
import { BUILT_IN_SKILLS } from '../content/skills.ts'
import { BUILT_IN_TERRAIN } from '../content/terrain.ts'
import { BUILT_IN_WEAPONS, CLOSE_WEAPONS } from '../content/weapons.ts'
import { cardSchema } from './card-schema.ts'
import { deriveCard } from './derive-card.ts'
import type { OwnTypes } from './derived-fields.ts'
import { deriveItem, deriveSkill, deriveTerrain, deriveWeapon, underiveWeapon } from './derived-fields.ts'
import { armorSchema, classSchema, itemSchema, skillSchema, terrainSchema, weaponSchema } from './entry-schemas.ts'
import type { CatalogueName } from './scenario-schema.ts'
import type { Fields } from './values.ts'

export interface CatalogueKind {
  readonly noun: string
  readonly schema: z.ZodObject
  readonly builtIn: Readonly<Record<string, object>>
  /** Fills in the defaults that depend on other fields. */
  readonly derive?: (entry: Fields, own: OwnTypes) => Fields
  /** Built-in ids that older scenarios were free to use. An entry that gives `field` owes nothing to the built-in one. */
  readonly shared?: { readonly ids: readonly string[]; readonly field: string }
  /** Takes those defaults out again, so that they can follow a change. */
  readonly underive?: (entry: Fields) => Fields
}

export const CATALOGUE_KINDS: Readonly<Record<CatalogueName, CatalogueKind>> = {
  terrain: { noun: 'terrain', schema: terrainSchema, builtIn: BUILT_IN_TERRAIN, derive: deriveTerrain },
  weapons: {
    noun: 'weapon',
    schema: weaponSchema,
    builtIn: BUILT_IN_WEAPONS,
    derive: deriveWeapon,
    underive: underiveWeapon,
    shared: { ids: Object.keys(CLOSE_WEAPONS), field: 'weaponType' },
  },
  armor: { noun: 'armor', schema: armorSchema, builtIn: BUILT_IN_ARMOR },
  items: { noun: 'item', schema: itemSchema, builtIn: BUILT_IN_ITEMS, derive: deriveItem },
  skills: { noun: 'skill', schema: skillSchema, builtIn: BUILT_IN_SKILLS, derive: deriveSkill },
  classes: { noun: 'class', schema: classSchema, builtIn: BUILT_IN_CLASSES },
  cards: {
    noun: 'card',
    schema: cardSchema,
    builtIn: BUILT_IN_CARDS,
    derive: deriveCard,
    shared: { ids: Object.keys(OFF_HAND_CARDS), field: 'effects' },
  },
}
