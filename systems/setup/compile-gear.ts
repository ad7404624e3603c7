import type { Scenario } from '../../components/definitions/scenario.ts'
import { ARMOR_SLOTS } from '../../components/definitions/vocabulary.ts'
import type { ArmorRules } from '../../components/rules/armor.ts'
import type { GearRules } from '../../components/rules/definitions.ts'
import { UNLIMITED_USES } from '../../components/rules/weapon.ts'
import type { RulebookBuilder } from '../rule-set/rulebook-builder.ts'
import { itemActions, staffActions } from './compile-actions.ts'
import { compileWeapon } from './compile-weapon.ts'
import { sectionOfGear } from './loadout.ts'

/** Built in one place, so that all have one shape. */
function gearOf(id: string, given: Partial<GearRules>): GearRules {
  return {
    id,
    uses: given.uses ?? UNLIMITED_USES,
    weapon: given.weapon ?? null,
    item: given.item ?? null,
    armor: given.armor ?? null,
    asCargo: given.asCargo ?? null,
    barred: given.barred ?? false,
    indirect: given.indirect === true,
    actions: given.actions ?? [],
  }
}

function compileArmor(builder: RulebookBuilder, scenario: Scenario, id: string): ArmorRules {
  const { slot, defense, resistance, weight, speedPenalty, effects } = scenario.armor[id]
  const bearing = builder.bearing(builder.effects(effects))
  return { id, slot: ARMOR_SLOTS.indexOf(slot), defense, resistance, weight, speedPenalty, bearing }
}

export function compileGear(builder: RulebookBuilder, scenario: Scenario, id: string): GearRules {
  const section = sectionOfGear(scenario, id)
  if (section === 'armor') return gearOf(id, { armor: compileArmor(builder, scenario, id) })
  if (section === 'items') {
    const item = scenario.items[id]
    return gearOf(id, { uses: item.uses, item, indirect: item.indirect, actions: itemActions(builder.ruleSet, item) })
  }
  const spec = scenario.weapons[id]
  const uses = spec.maxDurability
  return gearOf(id, {
    uses,
    weapon: compileWeapon(builder, id, spec),
    asCargo: scenario.tuning.weaponTypesBind ? gearOf(id, { uses, barred: true }) : null,
    indirect: spec.indirect,
    actions: staffActions(spec),
  })
}
