import { NO_CELL } from '../../components/state/board.ts'
import { INTENT_FIELDS, type Intent, Verb } from '../../components/state/intent.ts'
import type { World } from '../../components/world.ts'
import { findModifier, MODIFIER_BITS } from '../../systems/exchange/modifiers.ts'
import { gearAt, skillAt } from '../../systems/queries/units.ts'
import { cellAt, columnOf, rowOf } from '../../systems/rules/grid.ts'

export function isWithin(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max
}

export function isOnMap({ board }: World, cell: number): boolean {
  return isWithin(cell, 1, board.size) && cellAt(board, columnOf(board, cell), rowOf(board, cell)) === cell
}

export function areModifiers(world: World, packed: number): boolean {
  for (let rest = packed; rest !== 0; rest >>>= MODIFIER_BITS) if (findModifier(world, rest) === null) return false
  return true
}

/** Whether every number in a stored command names something, which the prechecks take for granted. */
export function isWellFormed(world: World, intent: Intent): boolean {
  const { verb, unit, target, cell, slot, start } = intent
  const { count } = world.roster
  if (!INTENT_FIELDS.every((field) => (intent[field] | 0) === intent[field])) return false
  if (!isWithin(verb, Verb.Wait, Verb.Talk) || !isWithin(unit, 1, count) || !isWithin(target, 0, count)) return false
  if ((cell !== NO_CELL && !isOnMap(world, cell)) || slot < -1 || start < -1) return false
  if (verb === Verb.Skill) return skillAt(world, unit, slot) !== null
  if (verb === Verb.Item || verb === Verb.Equip) return gearAt(world, unit, slot) !== null
  return areModifiers(world, intent.modifiers)
}
