// Where a unit can go and what it threatens: in its present window, or else in its next.
import { NO_CELL } from '../../components/board.ts'
import { NOBODY } from '../../components/unit.ts'
import { type Coordinates, SkillKind } from '../../components/vocabulary.ts'
import type { World } from '../../components/world.ts'
import { isSilencedFor } from '../../systems/precheck/skill.ts'
import { openWindowOf } from '../../systems/queries/decision.ts'
import { canStandOn, routeSeconds, secondsTo, walkingSeconds } from '../../systems/queries/movement.ts'
import { coordinatesOfAll } from '../../systems/queries/names.ts'
import { forEachWithin } from '../../systems/queries/nearby.ts'
import { findRoute, NO_LIMIT, nextCell, startSearch } from '../../systems/queries/routes.ts'
import { canAct, gearAt, isAlive, skillAt, usesLeft } from '../../systems/queries/units.ts'
import { silenceForbids } from '../../systems/rules/attack-sequence.ts'
import { coordinatesOf } from '../../systems/rules/grid.ts'
import { attackEnergyAfter } from '../../systems/rules/time.ts'
import { inComingWindow, type Means } from './coming-window.ts'
import type { PathView, ReachableCell } from './views.ts'

/** A way to do harm: its price, and its range. */
interface Threat {
  readonly seconds: number
  readonly energy: number
  readonly min: number
  readonly max: number
}

export function reachableCells(world: World, unit: number): ReachableCell[] {
  return inComingWindow(world, unit, (means) => (canAct(world, unit) ? cellsWithin(world, unit, means) : []))
}

function cellsWithin(world: World, unit: number, means: Means): ReachableCell[] {
  const cells: ReachableCell[] = []
  startSearch(world, unit, walkingSeconds(world, means.seconds, means.energy))
  nextCell(world)
  for (let cell = nextCell(world); cell !== NO_CELL; cell = nextCell(world)) {
    const seconds = secondsTo(world, cell)
    cells.push({
      at: coordinatesOf(world.board, cell),
      seconds,
      energy: seconds * world.rules.tuning.moveEnergyPerSecond,
    })
  }
  return cells
}

export function pathTo(world: World, unit: number, goal: number): PathView | null {
  if (!isAlive(world, unit) || goal === NO_CELL) return null
  if (goal === world.unit.cell[unit]) return { cells: [], cost: 0, seconds: 0, energy: 0, affordable: true }
  if (world.board.occupant[goal] !== NOBODY || !canStandOn(world, unit, goal)) return null
  return inComingWindow(world, unit, (means) =>
    findRoute(world, unit, goal, 0, 0, NO_LIMIT) ? routeView(world, unit, means) : null,
  )
}

function routeView(world: World, unit: number, means: Means): PathView {
  const { cells, length, cost } = world.scratch.route
  const seconds = routeSeconds(world, unit)
  const energy = seconds * world.rules.tuning.moveEnergyPerSecond
  const affordable = canAct(world, unit) && seconds <= means.seconds && energy <= means.energy
  return { cells: coordinatesOfAll(world, cells, length), cost, seconds, energy, affordable }
}

function threatsOf(world: World, unit: number, ticks: number): Threat[] {
  const { tuning, timeline } = world.rules
  const window = openWindowOf(world)
  const energy = attackEnergyAfter(window?.unit === unit ? window.attacks : 0, tuning)
  const threats: Threat[] = []
  for (let slot = 0; slot < world.unit.slots; slot++) {
    const weapon = gearAt(world, unit, slot)?.weapon
    if (!weapon?.strikes || usesLeft(world, unit, slot) === 0 || silenceForbids(world.unit.statuses[unit], weapon))
      continue
    threats.push({ seconds: tuning.attackSeconds, energy, min: weapon.minRange, max: weapon.maxRange })
    if (timeline && weapon.melee) threats.push({ seconds: tuning.exchangeSeconds, energy, min: 1, max: 1 })
  }
  const coolsBy = ticks * tuning.secondsPerTurn
  for (let slot = 0; slot < world.cooldowns.slots; slot++) {
    const skill = skillAt(world, unit, slot)
    if (skill === null || !skill.harms || isSilencedFor(world, unit, skill) || skill.sp > world.unit.sp[unit]) continue
    if (skill.kind !== SkillKind.Standard && skill.kind !== SkillKind.Free && skill.kind !== SkillKind.Sustained)
      continue
    if (world.cooldowns.seconds[unit * world.cooldowns.slots + slot] > coolsBy) continue
    threats.push({ seconds: skill.seconds, energy: skill.energy, min: skill.minRange, max: skill.maxRange })
  }
  return threats
}

function markThreatened(world: World, unit: number, means: Means, mark: (cell: number) => void): void {
  if (!canAct(world, unit)) return
  for (const { seconds, energy, min, max } of threatsOf(world, unit, means.ticks)) {
    if (seconds > means.seconds || energy > means.energy) continue
    startSearch(world, unit, walkingSeconds(world, means.seconds - seconds, means.energy - energy))
    for (let cell = nextCell(world); cell !== NO_CELL; cell = nextCell(world)) {
      forEachWithin(world, cell, Math.max(1, min), max, mark)
    }
  }
}

/** The cells that one of `units` could aim a weapon or a harmful skill at, after walking, in reading order. */
export function threatenedCells(world: World, units: Iterable<number>): Coordinates[] {
  const threatened = new Set<number>()
  const mark = (cell: number): void => void threatened.add(cell)
  for (const unit of units) inComingWindow(world, unit, (means) => markThreatened(world, unit, means, mark))
  return Array.from(Int32Array.from(threatened).sort(), (cell) => coordinatesOf(world.board, cell))
}
