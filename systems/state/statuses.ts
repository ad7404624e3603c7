// A status is named by its index in `RuleSet.statuses`.

import { Status } from '../../components/definitions/vocabulary.ts'
import type { EventOf } from '../../components/events/events.ts'
import type { World } from '../../components/world.ts'
import { idOf } from '../queries/names.ts'
import { statusTurnsOf } from '../queries/units.ts'
import { replacesStatus } from '../rules/effects.ts'
import { loseCharge } from './charges.ts'
import { countEvent, emit } from './emit.ts'
import { noteSight } from './fog.ts'
import { refreshStats } from './stats.ts'

type Change = EventOf<'status'>['change']

export function emitStatus(world: World, unit: number, status: number, change: Change, turns: number): void {
  if (countEvent(world))
    emit(world, { type: 'status', change, unit: idOf(world, unit), status: world.rules.statuses[status].name, turns })
}

/** The `Status` bits of those that have more than `ticks` turns left. */
export function statusBitsAfter(world: World, unit: number, ticks: number): number {
  const { statuses } = world.rules
  let bits = 0
  for (let status = 0; status < statuses.length; status++)
    if (statusTurnsOf(world, unit, status) > ticks) bits |= statuses[status].bits
  return bits
}

/** After its statuses' turns have been written. */
export function refreshStatuses(world: World, unit: number): void {
  world.unit.builtInStatuses[unit] = world.unit.statuses[unit] = statusBitsAfter(world, unit, 0)
}

function afterChange(world: World, unit: number): void {
  refreshStatuses(world, unit)
  noteSight(world, unit)
  const { statsVary, detailed, statusesChangeStats } = world.rules
  // Only a rule set's own effects can ask for a status.
  if (statusesChangeStats || (statsVary && detailed)) refreshStats(world, unit)
}

/** Writes its turns alone. Of two causes of one status, the longer lasts. */
export function holdStatus({ effects }: World, unit: number, status: number, turns: number): void {
  const at = unit * effects.statuses + status
  if (replacesStatus(turns, effects.statusTurns[at])) effects.statusTurns[at] = turns
}

export function inflict(world: World, unit: number, status: number, turns: number): void {
  if (turns <= 0) return
  holdStatus(world, unit, status, turns)
  afterChange(world, unit)
  emitStatus(world, unit, status, 'apply', turns)
  if (world.unit.statuses[unit] & Status.Disabled) loseCharge(world, unit)
}

export function endStatus(world: World, unit: number, status: number, change: Change): void {
  if (statusTurnsOf(world, unit, status) === 0) return
  world.effects.statusTurns[unit * world.effects.statuses + status] = 0
  afterChange(world, unit)
  emitStatus(world, unit, status, change, 0)
}

/** Ends those that set any of these `Status` bits. */
export function endStatuses(world: World, unit: number, bits: number, change: Change): void {
  const { statuses } = world.rules
  for (let status = 0; status < statuses.length; status++)
    if (statuses[status].bits & bits) endStatus(world, unit, status, change)
}

export function tickStatuses(world: World, unit: number): void {
  const { statusTurns, statuses } = world.effects
  for (let status = 0, at = unit * statuses; status < statuses; status++, at++) {
    if (statusTurns[at] > 1) statusTurns[at]--
    else endStatus(world, unit, status, 'expire')
  }
}
