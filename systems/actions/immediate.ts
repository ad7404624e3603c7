// Commands that take no time and open no window, and so need no frame: deploying, and planning an exchange.

import { type Intent, Verb } from '../../components/state/intent.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { syncEngagements } from '../engagements/engagements.ts'
import { applyPlanning } from '../exchange/planning.ts'
import { updateFog } from '../fog/update.ts'
import { precheck } from '../precheck/precheck.ts'
import type { Reason } from '../protocol/refusals.ts'
import { idOf, placeOf } from '../queries/names.ts'
import { countEvent, emit } from '../state/emit.ts'
import { occupy, vacate } from '../state/occupancy.ts'

export function applyNow(world: World, intent: Intent): Reason | null {
  const refusal = precheck(world, intent)
  if (refusal !== null) return refusal
  if (world.journal !== null) world.journal(intent)
  if (intent.verb === Verb.Deploy) {
    deploy(world, intent.unit, intent.cell)
  } else {
    world.actionId = world.stack.top?.id ?? 0
    applyPlanning(world, intent)
    world.actionId = 0
  }
  return null
}

function deploy(world: World, unit: number, cell: number): void {
  const other = world.board.occupant[cell]
  const home = world.unit.cell[unit]
  const moved = other === NOBODY ? [unit] : [unit, other]
  for (const each of moved) vacate(world, each)
  for (const each of moved) occupy(world, each, each === unit ? cell : home)
  for (const each of moved) {
    if (countEvent(world)) emit(world, { type: 'deploy', unit: idOf(world, each), at: placeOf(world, each) })
    if (world.rules.timeline) syncEngagements(world, each)
  }
  if (world.fog !== null) updateFog(world, world.fog)
}
