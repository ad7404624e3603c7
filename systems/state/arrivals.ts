import { NO_CELL } from '../../components/state/board.ts'
import { Stage } from '../../components/state/clock.ts'
import { Life } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { syncEngagements } from '../engagements/engagements.ts'
import { mayLack } from '../queries/fog.ts'
import { nearestFreeCell, type Radii } from '../queries/free-cell.ts'
import { idOf, placeOf } from '../queries/names.ts'
import { cellAt } from '../rules/grid.ts'
import { roundOfPhase, sideOfPhase } from '../rules/time.ts'
import { countEvent, emit } from './emit.ts'
import { occupy } from './occupancy.ts'

/** For a unit that is off the board, and a free cell. */
export function putOnBoard(world: World, unit: number, cell: number): void {
  world.unit.life[unit] = Life.Alive
  world.roster.living[world.unit.team[unit]]++
  occupy(world, unit, cell)
}

/** For a unit that has come or gone in the middle of a phase: the turn order and the AI's picture take it in. */
export function joinPhase(world: World, unit: number): void {
  const { clock } = world
  if (clock.stage === Stage.Turns) clock.cursor = 0
  world.ai.phaseCell[unit] = world.unit.life[unit] === Life.Alive ? world.unit.cell[unit] : NO_CELL
  world.objectivesStale = true
  world.revision++
}

/** False if there is no free cell for it. */
function bringIn(world: World, unit: number, radii?: Radii): boolean {
  const { at } = world.scenario.units[unit - 1]
  const cell = nearestFreeCell(world, unit, cellAt(world.board, at[0], at[1]), radii)
  if (cell === NO_CELL) return false
  putOnBoard(world, unit, cell)
  if (countEvent(world)) emit(world, { type: 'arrive', unit: idOf(world, unit), at: placeOf(world, unit) })
  if (world.rules.timeline) syncEngagements(world, unit)
  return true
}

/** Brings in a unit that an event has called. False if it has to go on waiting. */
export function answerCall(world: World, unit: number): boolean {
  if (world.unit.life[unit] === Life.Waiting && !bringIn(world, unit)) return false
  world.chapter.called[unit] = 0
  joinPhase(world, unit)
  return true
}

/** Brings in the acting side's reinforcements that are due. One that finds no free cell tries again next round. */
export function arrive(world: World): void {
  const { life, side } = world.unit
  const { phase } = world.clock
  const { reinforcements } = world.roster
  if (reinforcements.length === 0 || mayLack(world, sideOfPhase(phase))) return
  let radii: Radii | undefined
  for (let i = 0; i < reinforcements.length; i++) {
    const unit = reinforcements[i]
    if (life[unit] !== Life.Waiting || side[unit] !== sideOfPhase(phase)) continue
    if ((world.scenario.units[unit - 1].arrives?.round ?? Infinity) > roundOfPhase(phase)) continue
    radii ??= new Map()
    bringIn(world, unit, radii)
  }
}
