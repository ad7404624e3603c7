// From a command as a user wrote it to the numbers that the systems take. Nothing about it is trusted.

import type { Coordinates } from '../../components/definitions/vocabulary.ts'
import { NO_CELL } from '../../components/state/board.ts'
import { type Intent, Verb } from '../../components/state/intent.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import type { Command } from '../../systems/protocol/commands.ts'
import type { Reason } from '../../systems/protocol/refusals.ts'
import { classOf } from '../../systems/queries/career.ts'
import { unitNamed } from '../../systems/queries/fog.ts'
import { gearAt, skillAt, usesLeft } from '../../systems/queries/units.ts'
import { cellAt } from '../../systems/rules/grid.ts'
import { promotionOptionsOf } from '../../systems/rules/growth.ts'
import { encodePlanning } from './planning-commands.ts'

export type UnitCommand = Exclude<Command, { type: 'set' }>

export const VERBS: ReadonlyMap<UnitCommand['type'], Verb> = new Map<UnitCommand['type'], Verb>([
  ['wait', Verb.Wait],
  ['move', Verb.Move],
  ['attack', Verb.Attack],
  ['skill', Verb.Skill],
  ['item', Verb.Item],
  ['equip', Verb.Equip],
  ['pass', Verb.Pass],
  ['deploy', Verb.Deploy],
  ['play', Verb.Play],
  ['withdraw', Verb.Withdraw],
  ['holdReaction', Verb.HoldReaction],
  ['setPrimary', Verb.SetPrimary],
  ['commit', Verb.Commit],
  ['trade', Verb.Trade],
  ['rescue', Verb.Rescue],
  ['drop', Verb.Drop],
  ['visit', Verb.Visit],
  ['talk', Verb.Talk],
])

export function isCoordinates(value: unknown): value is Coordinates {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger)
}

/** Of several alike, the one equipped, else the first with a use left, else the first. -1 if it carries none. */
export function gearSlotOf(world: World, unit: number, id: string): number {
  const equipped = world.unit.equipped[unit]
  const holdsIt = gearAt(world, unit, equipped)?.id === id
  if (holdsIt && usesLeft(world, unit, equipped) > 0) return equipped
  let usedUp = holdsIt ? equipped : -1
  for (let slot = 0; slot < world.unit.slots; slot++) {
    if (gearAt(world, unit, slot)?.id !== id) continue
    if (usesLeft(world, unit, slot) > 0) return slot
    if (usedUp < 0) usedUp = slot
  }
  return usedUp
}

export function skillSlotOf(world: World, unit: number, id: string): number {
  for (let slot = 0; slot < world.cooldowns.slots; slot++) if (skillAt(world, unit, slot)?.id === id) return slot
  return -1
}

function encodeCell(world: World, at: unknown, intent: Intent): Reason | null {
  if (!isCoordinates(at)) return 'invalid_command'
  intent.cell = cellAt(world.board, at[0], at[1])
  return intent.cell === NO_CELL ? 'off_map' : null
}

function encodeTarget(world: World, target: unknown, intent: Intent): Reason | null {
  if (typeof target !== 'string') return 'invalid_command'
  intent.target = unitNamed(world, intent.unit, target)
  return intent.target === NOBODY ? 'unknown_target' : null
}

function encodeGear(world: World, id: unknown, intent: Intent): Reason | null {
  if (typeof id !== 'string') return 'invalid_command'
  intent.slot = gearSlotOf(world, intent.unit, id)
  return intent.slot < 0 ? 'not_carried' : null
}

function encodePromotion(world: World, id: unknown, intent: Intent): Reason | null {
  if (typeof id !== 'string') return 'invalid_command'
  intent.start = promotionOptionsOf(classOf(world, intent.target || intent.unit)).indexOf(id)
  return intent.start < 0 || gearAt(world, intent.unit, intent.slot)?.item?.effect.type !== 'promote'
    ? 'cannot_promote'
    : null
}

function encodeTrade(world: World, { give, take }: Extract<Command, { type: 'trade' }>, intent: Intent): Reason | null {
  const ungiven = give === undefined ? null : encodeGear(world, give, intent)
  if (ungiven !== null || take === undefined) return ungiven
  if (typeof take !== 'string') return 'invalid_command'
  intent.start = gearSlotOf(world, intent.target, take)
  return intent.start < 0 ? 'target_lacks_item' : null
}

function encodeSkill(
  world: World,
  { skill, target, at }: Extract<Command, { type: 'skill' }>,
  intent: Intent,
): Reason | null {
  if (typeof skill !== 'string' || (target !== undefined && at !== undefined)) return 'invalid_command'
  intent.slot = skillSlotOf(world, intent.unit, skill)
  if (intent.slot < 0) return 'unknown_skill'
  if (target !== undefined) return encodeTarget(world, target, intent)
  return at === undefined ? null : encodeCell(world, at, intent)
}

/** Fills in the rest of an intent whose verb and unit are set. */
export function encodeArguments(world: World, command: UnitCommand, intent: Intent): Reason | null {
  switch (command.type) {
    case 'wait':
    case 'pass':
      return null
    case 'move':
    case 'deploy':
      return encodeCell(world, command.to, intent)
    case 'attack':
      return (
        encodeTarget(world, command.target, intent) ??
        (command.weapon === undefined ? null : encodeGear(world, command.weapon, intent))
      )
    case 'skill':
      return encodeSkill(world, command, intent)
    case 'equip':
      return encodeGear(world, command.item, intent)
    case 'item':
      return (
        encodeGear(world, command.item, intent) ??
        (command.target === undefined ? null : encodeTarget(world, command.target, intent)) ??
        (command.class === undefined ? null : encodePromotion(world, command.class, intent))
      )
    case 'trade':
      return encodeTarget(world, command.target, intent) ?? encodeTrade(world, command, intent)
    case 'rescue':
    case 'talk':
      return encodeTarget(world, command.target, intent)
    case 'drop':
      return encodeCell(world, command.at, intent)
    case 'visit':
      return command.at === undefined ? null : encodeCell(world, command.at, intent)
    default:
      return encodePlanning(world, command, intent)
  }
}
