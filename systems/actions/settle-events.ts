// Finishes what events could not do in the middle of an action.

import { NO_CELL } from '../../components/state/board.ts'
import { Stage } from '../../components/state/clock.ts'
import { Life, NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { syncEngagements } from '../engagements/engagements.ts'
import { isWindow } from '../queries/decision.ts'
import { nearestFreeCell } from '../queries/free-cell.ts'
import { canStandOn } from '../queries/movement.ts'
import { idOf, placeOf } from '../queries/names.ts'
import { answerCall, joinPhase } from '../state/arrivals.ts'
import { setDown } from '../state/carrying.ts'
import { countEvent, emit } from '../state/emit.ts'
import { rearm } from '../state/inventory.ts'
import { occupy, vacate } from '../state/occupancy.ts'
import { changeTeam } from '../state/teams.ts'
import { findNextActor } from '../state/windows.ts'

/** Setting a unit down can set off more events. What is left after so many rounds waits for the next action. */
const MOST_PASSES: number = 4

function joinTeam(world: World, unit: number): void {
  const { nextTeam } = world.chapter
  const to = nextTeam[unit] - 1
  const { top } = world.stack
  nextTeam[unit] = 0
  if (world.unit.life[unit] === Life.Dead || world.unit.team[unit] === to) return
  changeTeam(world, unit, to)
  if (top?.unit === unit) top.stopped = 1
  joinPhase(world, unit)
}

/** One whose ground has gone from under it steps to the nearest cell that it can stand on. */
function findFooting(world: World, unit: number): boolean {
  const cell = nearestFreeCell(world, unit, world.unit.cell[unit])
  if (cell === NO_CELL) return false
  const from = placeOf(world, unit)
  vacate(world, unit)
  occupy(world, unit, cell)
  if (countEvent(world))
    emit(world, { type: 'push', unit: idOf(world, unit), source: 'terrain', from, to: placeOf(world, unit) })
  if (world.rules.timeline) syncEngagements(world, unit)
  return true
}

/** Nobody is carried by the dead, or by a foe. */
function release(world: World, unit: number): boolean {
  const { life, side } = world.unit
  const passenger = world.chapter.passenger[unit]
  if (passenger === NOBODY || (life[unit] === Life.Alive && side[unit] === side[passenger])) return true
  const cell = nearestFreeCell(world, passenger, world.unit.cell[unit])
  if (cell !== NO_CELL) setDown(world, unit, cell)
  return cell !== NO_CELL
}

/** False if someone has to go on waiting for a free cell. */
function placeUnits(world: World): boolean {
  const { chapter, board } = world
  let placed = true
  for (const cell of world.rules.chapter?.ground.keys() ?? []) {
    const unit = board.occupant[cell]
    if (unit !== NOBODY && !canStandOn(world, unit, cell) && !findFooting(world, unit)) placed = false
  }
  for (let unit = 1; unit <= world.roster.count; unit++) {
    if (chapter.called[unit] !== 0 && !answerCall(world, unit)) placed = false
    if (!release(world, unit)) placed = false
  }
  return placed
}

/** False while an action is under way, and then it does nothing. */
export function settleEvents(world: World): boolean {
  const { chapter, stack, clock } = world
  if (stack.depth > 1 || (stack.top !== null && !isWindow(stack.top))) return false
  let placed = true
  for (let pass = 0; pass < MOST_PASSES && chapter.unsettled[0] !== 0; pass++) {
    chapter.unsettled[0] = 0
    for (let unit = 1; unit <= world.roster.count; unit++) {
      if (chapter.nextTeam[unit] !== 0) joinTeam(world, unit)
      if (chapter.rearms[unit] !== 0) rearm(world, unit)
    }
    world.chapterCalls.applySets(world)
    placed = placeUnits(world)
  }
  if (!placed) chapter.unsettled[0] = 1
  if (stack.top === null && clock.stage === Stage.Turns) findNextActor(world)
  return true
}
