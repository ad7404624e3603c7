import type { Scenario, WeaponSpec } from '../../components/definitions/scenario.ts'
import { type ElementName, REACHES, type WeaponTypeName } from '../../components/definitions/vocabulary.ts'
import type { WeaponRules } from '../../components/rules/weapon.ts'
import type { RulebookBuilder } from '../rule-set/rulebook-builder.ts'

const TOME_ELEMENTS: Partial<Record<WeaponTypeName, ElementName>> = {
  fireTome: 'fire',
  windTome: 'wind',
  thunderTome: 'thunder',
  darkTome: 'dark',
  lightTome: 'light',
}

/** False for a staff that only heals. */
export function canStrikeWith({ healing, might }: Pick<WeaponSpec, 'healing' | 'might'>): boolean {
  return healing === undefined || might > 0
}

export function compileWeapon(builder: RulebookBuilder, id: string, spec: WeaponSpec): WeaponRules {
  const tomeElement = TOME_ELEMENTS[spec.weaponType]
  const strikes = canStrikeWith(spec)
  const { reach, range } = spec
  const derived = { magical: tomeElement !== undefined || spec.weaponType === 'staff', tome: tomeElement !== undefined }
  // A rule set may have fields of its own by those names.
  const entry = Object.assign(derived, spec, { id, element: spec.element ?? tomeElement })
  return {
    id,
    type: builder.ruleSet.weaponTypes.indexOf(spec.weaponType),
    magical: entry.magical === true,
    strikes,
    healing: spec.healing?.base ?? -1,
    might: spec.might,
    minRange: range.min,
    maxRange: range.max,
    indirect: spec.indirect === true,
    melee: strikes && reach !== undefined && range.min <= 1 && range.max >= 1,
    minReach: reach ? REACHES.indexOf(reach.min) : 0,
    maxReach: reach ? REACHES.indexOf(reach.max) : 0,
    bestReach: reach ? REACHES.indexOf(reach.optimal) : 0,
    twoHanded: spec.twoHanded ?? false,
    // An own field of that name is no object.
    versatile: typeof spec.versatile === 'object' ? { ...spec.versatile, crit: 0, pierce: 0 } : null,
    manoeuvrePenalty: spec.manoeuvrePenalty ?? 1,
    fields: builder.fields('weapons', entry),
    bearing: builder.bearing(builder.effects(spec.effects)),
  }
}

export function compileOffHandWeapons(builder: RulebookBuilder, scenario: Scenario): Map<string, WeaponRules> {
  const held = new Map<string, WeaponRules>()
  for (const holders of scenario.melee === 'timeline' ? [scenario.units, Object.values(scenario.classes)] : []) {
    for (const { offHand: id } of holders)
      if (id && id !== 'shield' && !held.has(id)) held.set(id, compileWeapon(builder, id, scenario.weapons[id]))
  }
  return held
}
