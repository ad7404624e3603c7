// What a unit carries and knows, with its class filling in what it leaves out.

import type { Carried, Scenario, UnitSpec } from '../../components/definitions/scenario.ts'
import { type Census, MOST_SKILLS } from '../../components/rules/definitions.ts'
import { takeChapterCensus } from './chapter-census.ts'
import { takeGrowthCensus } from './growth-census.ts'

const NOTHING: readonly string[] = []

export function idOfCarried(carried: Carried): string {
  return typeof carried === 'string' ? carried : carried.id
}

export function weaponIdOf(scenario: Scenario, spec: UnitSpec): string | null {
  return spec.weapon === undefined ? scenario.classes[spec.class].weapon : spec.weapon
}

export function inventoryOf({ inventory = NOTHING }: Pick<UnitSpec, 'inventory'>): readonly string[] {
  return inventory.every((each) => typeof each === 'string') ? inventory : inventory.map(idOfCarried)
}

/** What it starts out wearing. A rule set may have given classes an own field of that name. */
export function armorOf({ classes }: Pick<Scenario, 'classes'>, spec: UnitSpec): readonly string[] {
  const armor = spec.armor ?? classes[spec.class].armor
  return Array.isArray(armor) ? armor : NOTHING
}

/** What its slots hold after the weapon in hand. */
export function packOf(scenario: Scenario, spec: UnitSpec): readonly string[] {
  const armor = armorOf(scenario, spec)
  return armor.length === 0 ? inventoryOf(spec) : [...inventoryOf(spec), ...armor]
}

/** Which catalogue has something that can be carried. */
export function sectionOfGear({ weapons, items }: Scenario, id: string): 'weapons' | 'items' | 'armor' {
  return Object.hasOwn(weapons, id) ? 'weapons' : Object.hasOwn(items, id) ? 'items' : 'armor'
}

export function skillIdsOf(scenario: Scenario, spec: UnitSpec): readonly string[] {
  if (spec.skills !== undefined) return spec.skills
  const { skills } = scenario.classes[spec.class]
  return skills.length === 0 ? NOTHING : skills.filter(({ level }) => level <= spec.level).map(({ skillId }) => skillId)
}

function terrainInUse({ map }: Scenario): string[] {
  if (map.rows === undefined) return ['plains']
  const symbols = new Set<string>()
  for (const row of map.rows) for (const symbol of row) symbols.add(symbol)
  return [...symbols].map((symbol) => map.legend[symbol])
}

/** `pluginEffects`: whether any plugin has effects or systems, which may give statuses. */
export function takeCensus(scenario: Scenario, pluginEffects: boolean): Census {
  const chapter = takeChapterCensus(scenario)
  const gear = new Set<string>(chapter?.gear)
  const skills = new Set<string>()
  let gearSlots = chapter?.inventories ? scenario.tuning.maxInventorySlots : 1
  let skillSlots = 0
  let statuses = pluginEffects || chapter !== null || Object.keys(scenario.rules.effects).length > 0
  for (const spec of scenario.units) {
    const weapon = weaponIdOf(scenario, spec)
    const inventory = packOf(scenario, spec)
    const known = skillIdsOf(scenario, spec)
    if (weapon !== null) gear.add(weapon)
    for (const id of inventory) gear.add(id)
    for (const id of known) skills.add(id)
    gearSlots = Math.max(gearSlots, inventory.length + (weapon === null ? 0 : 1))
    skillSlots = Math.max(skillSlots, known.length)
    statuses ||= spec.statuses !== undefined && spec.statuses.length > 0
  }
  const { careers, keepsBoosts, learnable, mostLearnt } = takeGrowthCensus(scenario, gear)
  for (const id of learnable) skills.add(id)
  const effects =
    statuses || careers !== null || skills.size > 0 || [...gear].some((id) => !Object.hasOwn(scenario.weapons, id))
  return {
    gear: [...gear].sort(),
    skills: [...skills].sort(),
    terrain: [...new Set([...terrainInUse(scenario), ...(chapter?.terrain ?? [])])].sort(),
    chapter,
    gearSlots,
    skillSlots: Math.min(skillSlots + mostLearnt, MOST_SKILLS),
    effects,
    careers,
    keepsBoosts,
  }
}
