// Where a unit can go and what it threatens: in its present window, or else in its next.

import {
  BUILT_IN_AIS,
  type Coordinates,
  type Side,
  SkillKind,
  Status,
} from '../../components/definitions/vocabulary.ts'
import { NO_CELL } from '../../components/state/board.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { isSilencedFor } from '../../systems/precheck/skill.ts'
import { openWindowOf } from '../../systems/queries/decision.ts'
import { mayAttackFrom } from '../../systems/queries/fighters.ts'
import { hasLine } from '../../systems/queries/line-of-sight.ts'
import {
  canStandOn,
  hasPatches,
  routeSeconds,
  secondsTo,
  stickyPatchAt,
  walkingSeconds,
} from '../../systems/queries/movement.ts'
import { coordinatesOfAll } from '../../systems/queries/names.ts'
import { forEachWithin } from '../../systems/queries/nearby.ts'
import { isSlowedShortOf, stepsTaken } from '../../systems/queries/pace.ts'
import { findRoute, goNoFurther, NO_LIMIT, nextCell, startSearch } from '../../systems/queries/routes.ts'
import { allegianceOf, canAct, gearAt, isAlive, isFoeOf, skillAt, usesLeft } from '../../systems/queries/units.ts'
import { silenceForbids } from '../../systems/rules/effects.ts'
import { coordinatesOf } from '../../systems/rules/grid.ts'
import { attackEnergyAfter } from '../../systems/rules/time.ts'
import { mayEnter } from '../ai/orders.ts'
import { type Budget, inComingWindow } from './coming-window.ts'
import type { PathView, ReachableCell } from './views.ts'

/** A way to do harm: its price, and its range. */
interface Threat {
  readonly seconds: number
  readonly energy: number
  readonly min: number
  readonly max: number
  readonly indirect?: boolean
  /** A weapon's place in the inventory; a skill has none. */
  readonly slot?: number
}

export function reachableCells(world: World, unit: number): ReachableCell[] {
  return inComingWindow(world, unit, (means) => (canAct(world, unit) ? cellsWithin(world, unit, means) : []))
}

/** Whether a move to `cell` gets under way, which a slow patch at the start of its route can prevent. */
function canStartMove(world: World, unit: number, cell: number, seconds: number): boolean {
  return findRoute(world, unit, cell, 0, 0, seconds) && stepsTaken(world, unit, seconds) > 0
}

function cellsWithin(world: World, unit: number, means: Budget): ReachableCell[] {
  const budget = walkingSeconds(world, means.seconds, means.energy)
  const quoted: { cell: number; seconds: number }[] = []
  startSearch(world, unit, budget)
  nextCell(world)
  for (let cell = nextCell(world); cell !== NO_CELL; cell = nextCell(world))
    quoted.push({ cell, seconds: secondsTo(world, cell) })
  // A patch that stops a first step lies on a cell in reach, or under a friend on the way to one.
  const mayStick =
    hasPatches(world) &&
    (world.rules.tuning.passThroughFriends || quoted.some(({ cell }) => stickyPatchAt(world, cell) !== 0))
  return quoted
    .filter(({ cell }) => !mayStick || canStartMove(world, unit, cell, budget))
    .map(({ cell, seconds }) => ({
      at: coordinatesOf(world.board, cell),
      seconds,
      energy: seconds * world.rules.tuning.moveEnergyPerSecond,
    }))
}

export function pathTo(world: World, unit: number, goal: number): PathView | null {
  if (!isAlive(world, unit) || goal === NO_CELL) return null
  if (goal === world.unit.cell[unit]) return { cells: [], cost: 0, seconds: 0, energy: 0, affordable: true }
  if (world.board.occupant[goal] !== NOBODY || !canStandOn(world, unit, goal)) return null
  return inComingWindow(world, unit, (means) =>
    findRoute(world, unit, goal, 0, 0, NO_LIMIT) ? routeView(world, unit, means) : null,
  )
}

function routeView(world: World, unit: number, means: Budget): PathView {
  const { cells, length, cost } = world.scratch.route
  const seconds = routeSeconds(world, unit)
  const energy = seconds * world.rules.tuning.moveEnergyPerSecond
  const budget = walkingSeconds(world, means.seconds, means.energy)
  const affordable = canAct(world, unit) && seconds <= budget && stepsTaken(world, unit, budget) > 0
  return { cells: coordinatesOfAll(world, cells, length), cost, seconds, energy, affordable }
}

function threatsOf(world: World, unit: number, { sp, ticks }: Budget): Threat[] {
  const { tuning, timeline } = world.rules
  const window = openWindowOf(world)
  const energy = attackEnergyAfter(window?.unit === unit ? window.attacks : 0, tuning)
  const threats: Threat[] = []
  for (let slot = 0; slot < world.unit.slots; slot++) {
    const weapon = gearAt(world, unit, slot)?.weapon
    if (!weapon?.strikes || usesLeft(world, unit, slot) === 0 || silenceForbids(world.unit.statuses[unit], weapon))
      continue
    threats.push({
      seconds: tuning.attackSeconds,
      energy,
      min: weapon.minRange,
      max: weapon.maxRange,
      indirect: weapon.indirect,
      slot,
    })
    if (timeline && weapon.melee) threats.push({ seconds: tuning.exchangeSeconds, energy, min: 1, max: 1, slot })
  }
  const coolsBy = ticks * tuning.secondsPerTurn
  for (let slot = 0; slot < world.cooldowns.slots; slot++) {
    const skill = skillAt(world, unit, slot)
    if (skill === null || !skill.harms || isSilencedFor(world, unit, skill) || skill.sp > sp) continue
    if (skill.kind !== SkillKind.Standard && skill.kind !== SkillKind.Free && skill.kind !== SkillKind.Sustained)
      continue
    if (world.cooldowns.seconds[unit * world.cooldowns.slots + slot] > coolsBy) continue
    const { seconds, minRange: min, maxRange: max, indirect } = skill
    threats.push({ seconds, energy: skill.energy, min, max, indirect })
  }
  return threats
}

/** Whether the built-in AI will play the unit, if an AI does. A plugin's AI is bound by no orders. */
function hasOrders(world: World, unit: number): boolean {
  const styles: readonly string[] = BUILT_IN_AIS
  return styles.includes(world.scenario.units[unit - 1].ai) || (world.unit.statuses[unit] & Status.Possessed) !== 0
}

/** A charmed unit is a danger to its own side, and a berserk one to both. */
function fightsFor(world: World, unit: number, side: Side): boolean {
  return allegianceOf(world, unit) === side || (world.unit.statuses[unit] & Status.Berserk) !== 0
}

/** With more units than this, asking about each foe on each cell takes too long, and every attack counts as allowed. */
const MOST_UNITS_ASKED: number = 64

/** Whether the rules' `mayAttack` would let `unit`, on `from`, attack any of its foes that stood on `at`. */
function mayAttackAnyoneAt(world: World, unit: number, slot: number, from: number, at: number): boolean {
  const { cell } = world.unit
  for (let foe = 1; foe <= world.roster.count; foe++) {
    if (!isAlive(world, foe) || !isFoeOf(world, unit, foe)) continue
    const home = cell[foe]
    cell[foe] = at
    try {
      if (mayAttackFrom(world, unit, from, slot, foe)) return true
    } finally {
      cell[foe] = home
    }
  }
  return false
}

function markThreatened(world: World, unit: number, means: Budget, manual: boolean, threatened: Set<number>): void {
  const bound = !manual && hasOrders(world, unit)
  if (!canAct(world, unit) || (bound && world.scenario.units[unit - 1].ai === 'idle')) return
  const asks = world.rules.restrictsAttacks && world.roster.count <= MOST_UNITS_ASKED
  for (const threat of threatsOf(world, unit, means)) {
    const { seconds, energy, min, max, slot } = threat
    if (seconds > means.seconds || energy > means.energy) continue
    const budget = walkingSeconds(world, means.seconds - seconds, means.energy - energy)
    let cell = NO_CELL
    const mark = (at: number): void => {
      if (threatened.has(at) || !hasLine(world, threat, cell, at)) return
      if (!asks || slot === undefined || mayAttackAnyoneAt(world, unit, slot, cell, at)) threatened.add(at)
    }
    startSearch(world, unit, budget)
    for (cell = nextCell(world); cell !== NO_CELL; cell = nextCell(world)) {
      if ((bound && !mayEnter(world, unit, cell)) || isSlowedShortOf(world, cell, budget)) goNoFurther(world)
      else forEachWithin(world, cell, Math.max(1, min), max, mark)
    }
  }
}

/** Whether a person gives a unit its commands, and so may take it anywhere. */
export type IsManual = (unit: number) => boolean

function inReadingOrder(world: World, cells: Set<number>): Coordinates[] {
  return Array.from(Int32Array.from(cells).sort(), (cell) => coordinatesOf(world.board, cell))
}

/** The cells that `unit` could aim a weapon or a harmful skill at, after walking, in reading order. */
export function attackRangeOf(world: World, unit: number, isManual: IsManual): Coordinates[] {
  const threatened = new Set<number>()
  inComingWindow(world, unit, (means) => markThreatened(world, unit, means, isManual(unit), threatened))
  return inReadingOrder(world, threatened)
}

/** The same for all who will be fighting for `side`. */
export function dangerZoneOf(world: World, side: Side, isManual: IsManual): Coordinates[] {
  const threatened = new Set<number>()
  for (let unit = 1; unit <= world.roster.count; unit++) {
    if (world.unit.side[unit] !== side && (world.unit.statuses[unit] & Status.Possessed) === 0) continue
    inComingWindow(world, unit, (means) => {
      if (fightsFor(world, unit, side)) markThreatened(world, unit, means, isManual(unit), threatened)
    })
  }
  return inReadingOrder(world, threatened)
}
