// Under fog, a side's AI finds its way by a picture of its own: the foes that it sees, and the trails of those it has lost.

import type { Side } from '../../../components/definitions/vocabulary.ts'
import { type Fog, Scouting, type SideKnowledge } from '../../../components/fog.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import { Life, NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { stopThinking, thinkAs } from '../../../systems/fog/lens.ts'
import { fogOver, spotterOf } from '../../../systems/queries/fog.ts'
import { countBeside } from '../../../systems/queries/nearby.ts'
import { sideOfPhase, TURNS_PER_ROUND } from '../../../systems/rules/time.ts'
import { planSearch } from './search.ts'

/** For how many phases it follows a trail that ends on a cell which it sees is empty; and any trail. */
const FRESH: number = 2 * TURNS_PER_ROUND
const COLD: number = 16 * TURNS_PER_ROUND
/** Drawing the picture costs as much as the battle is large, so only a side of this many or fewer does it for each new foe. */
const ALERT_UNITS: number = 32

/** Where it last saw a foe that is out of sight, until it has been there or too long has passed; else `NO_CELL`. */
function trailOf(world: World, fog: Fog, side: Side, foe: number): number {
  const { cell: cells, lostPhase, coldTrail, occupant } = fog.sides[side]
  const cell = cells[foe]
  if (cell === NO_CELL || coldTrail[foe] === lostPhase[foe]) return NO_CELL
  const age = world.clock.phase - lostPhase[foe]
  const visited = countBeside(world, cell, side) > 0 || occupant[cell] !== NOBODY
  const spent = age > COLD || (age > 1 && visited) || (age > FRESH && spotterOf(world, fog, side, cell) !== NOBODY)
  if (spent) coldTrail[foe] = lostPhase[foe]
  return spent ? NO_CELL : cell
}

/** False if it knows of none. */
function placeFoes(world: World, fog: Fog, side: Side): boolean {
  const { life, cell, ai } = fog.sides[side]
  const foes = world.roster.sides[1 - side]
  let any = false
  for (let i = 0; i < foes.length; i++) {
    const foe = foes[i]
    const seen = life[foe] === Life.Alive
    const now = seen ? cell[foe] : life[foe] === Life.Waiting ? trailOf(world, fog, side, foe) : NO_CELL
    ai.stood[foe] = seen && now === ai.phaseCell[foe] ? 1 : 0
    ai.phaseCell[foe] = now
    any ||= now !== NO_CELL
  }
  return any
}

/** False if none has moved since the last picture. */
function placeOwn({ life, cell, ai }: SideKnowledge, members: Int32Array): boolean {
  let moved = false
  for (let i = 0; i < members.length; i++) {
    const unit = members[i]
    const now = life[unit] === Life.Alive ? cell[unit] : NO_CELL
    ai.stood[unit] = now === ai.phaseCell[unit] ? 1 : 0
    moved ||= now !== ai.phaseCell[unit]
    ai.phaseCell[unit] = now
  }
  return moved
}

/** Draws the picture once in each of the side's phases, and again when it has spotted someone. */
function takeStock(world: World, fog: Fog, side: Side): void {
  const known = fog.sides[side]
  const { scouting } = known
  const { phase } = world.clock
  const members = world.roster.sides[side]
  const due = scouting[Scouting.Phase] !== phase
  if (sideOfPhase(phase) !== side || !(due || (scouting[Scouting.News] !== 0 && members.length <= ALERT_UNITS))) return
  const moved = due && placeOwn(known, members)
  const wasActive = scouting[Scouting.Active] !== 0
  const active = !placeFoes(world, fog, side)
  if (active) planSearch(world, known, members, due && wasActive && !moved)
  scouting[Scouting.Active] = active ? 1 : 0
  scouting[Scouting.Phase] = phase
  scouting[Scouting.News] = 0
  world.revision++
}

/** While `decide` runs, the world holds only what `unit`'s side knows and remembers. */
export function thinkFor<Result>(world: World, unit: number, decide: () => Result): Result {
  const fog = fogOver(world)
  if (fog === null) return decide()
  const side = world.unit.side[unit]
  thinkAs(world, fog, side)
  try {
    takeStock(world, fog, side)
    return decide()
  } finally {
    stopThinking(world, fog)
  }
}
