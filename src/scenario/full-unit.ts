import type { ClassSpec, Scenario, UnitSpec } from '../../components/definitions/scenario.ts'
import type { StatBlock } from '../../components/definitions/vocabulary.ts'
import { armorOf } from '../../systems/setup/loadout.ts'
import { own } from './values.ts'

type Inherited = 'movementType' | 'weapon' | 'offHand' | 'inventory' | 'armor' | 'skills' | 'isLord'

export type FullUnit = UnitSpec & Required<Pick<UnitSpec, Inherited>> & { readonly stats: Readonly<StatBlock> }

export function skillsAtLevel(unitClass: ClassSpec, level: number): string[] {
  return unitClass.skills.filter((skill) => skill.level <= level).map((skill) => skill.skillId)
}

/** A unit with all that it takes from its class written out. */
export function fullUnit(scenario: Scenario, unit: UnitSpec): FullUnit {
  const unitClass = scenario.classes[unit.class]
  const given = Object.entries(unit.stats ?? {}).filter(([, value]) => value !== undefined)
  const unsetOwn = Object.entries(scenario.rules.fields.stats).filter(
    ([name]) => own(unitClass.baseStats, name) === undefined,
  )
  return {
    ...unit,
    stats: { ...unitClass.baseStats, ...Object.fromEntries(unsetOwn), ...Object.fromEntries(given) },
    movementType: unit.movementType ?? unitClass.movementType,
    weapon: unit.weapon === undefined ? unitClass.weapon : unit.weapon,
    offHand: unit.offHand === undefined ? (unitClass.offHand ?? null) : unit.offHand,
    inventory: unit.inventory ?? [],
    armor: armorOf(scenario, unit),
    skills: unit.skills ?? skillsAtLevel(unitClass, unit.level),
    isLord: unit.isLord ?? false,
  }
}
