// What a skill or an item would do to one unit. Resolution, previews and the AI all ask here.

import { Stat } from '../../components/definitions/vocabulary.ts'
import type { SkillRules } from '../../components/rules/definitions.ts'
import { type Action, FormulaId } from '../../components/rules/rule-set.ts'
import { NO_EFFECTS } from '../../components/rules/rulebook.ts'
import type { World } from '../../components/world.ts'
import { addBearing } from '../rules/formulas.ts'
import { distance } from '../rules/grid.ts'
import { skillAmount } from '../rules/skill-amounts.ts'
import { loadFighter } from './fighters.ts'
import { traceLine } from './line-of-sight.ts'
import { statOf } from './units.ts'

/** Fills `scratch.attacker` with the user of a skill, or of an item. */
export function loadUser(world: World, user: number, skill: SkillRules | null): void {
  const { attacker } = world.scratch
  loadFighter(world, attacker, user)
  attacker.initiating = 1
  if (skill !== null && skill.bearing !== NO_EFFECTS) addBearing(world.rules, attacker, skill.bearing, user)
}

/** Fills `scratch.defender` with whom the user aims at. */
export function loadTarget(world: World, target: number): void {
  const { attacker, defender, situation } = world.scratch
  loadFighter(world, defender, target)
  defender.initiating = 0
  situation.setDistance(distance(world.board, attacker.cell, defender.cell))
  if (world.rules.readsCover) traceLine(world, attacker, defender, situation)
}

/** HP that the first of these actions takes from the loaded target, or offers it; 0 if it does neither. */
export function hpOf({ rules, scratch: { attacker, defender, situation } }: World, actions: readonly Action[]): number {
  if (actions.length === 0 || actions[0].formula === null) return 0
  const { formula, amount, magical } = actions[0]
  return skillAmount(rules, formula, attacker, defender, situation, amount(attacker, defender, situation), magical)
}

/** The damage of the loaded user's skill to `target`, which may be left only partly loaded: an area has many. */
export function skillDamageTo(world: World, skill: SkillRules, target: number): number {
  const {
    rules,
    scratch: { defender },
  } = world
  if (
    rules.detailed ||
    world.unit.statuses[target] !== 0 ||
    !rules.ruleSet.formulas[FormulaId.SkillDamage].onlyDefences
  )
    loadTarget(world, target)
  else {
    defender.defense = statOf(world, target, Stat.Defense)
    defender.resistance = statOf(world, target, Stat.Resistance)
    defender.modifiers = 0
  }
  return hpOf(world, skill.harm)
}
