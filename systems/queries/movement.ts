// What walking costs one unit.

import { Status } from '../../components/definitions/vocabulary.ts'
import type { StickyView } from '../../components/events/events.ts'
import { MOST_MOVEMENT_TYPES } from '../../components/rules/definitions.ts'
import { Family } from '../../components/state/stickies.ts'
import type { World } from '../../components/world.ts'
import { looseEngagementsAt } from '../engagements/engagements.ts'
import { clamp, EPSILON } from '../rules/rounding.ts'
import { countBeside } from './nearby.ts'

export function hasPatches(world: World): boolean {
  return world.board.patch.length > 0
}

export function heldPatch(world: World, unit: number, family: Family): number {
  return hasPatches(world) ? world.stickies.patch[unit * Family.Count + family] : 0
}

/** Cost per second, with the stickies that it holds now. */
export function liveRate(world: World, unit: number): number {
  return world.unit.rate[unit]
}

/** The rate that stickies from these two patches (0 for none) would give it. */
export function rateWith({ unit: { baseRate }, rules }: World, unit: number, haste: number, slow: number): number {
  const multiplied = baseRate[unit] * rules.patchMult[haste] * rules.patchMult[slow]
  return baseRate[unit] <= 0 ? 0 : clamp(multiplied, rules.tuning.minMoveRate, rules.tuning.maxMoveRate)
}

export function canMove(world: World, unit: number): boolean {
  return world.unit.rate[unit] > 0 && (world.unit.statuses[unit] & Status.Frozen) === 0
}

/** The patch on `cell` if it leaves a sticky, else 0. */
export function stickyPatchAt(world: World, cell: number): number {
  const patch = hasPatches(world) ? world.board.patch[cell] : 0
  return world.rules.patchTurns[patch] > 0 && world.rules.patchMult[patch] !== 1 ? patch : 0
}

export function familyOf(world: World, patch: number): Family {
  return world.rules.patchMult[patch] > 1 ? Family.Haste : Family.Slow
}

/** What a terrain asks of a movement type: Infinity if it is impassable. */
export function terrainCost({ rules }: World, movementType: number, terrain: number): number {
  return rules.moveCost[terrain * MOST_MOVEMENT_TYPES + movementType]
}

export function canStandOn(world: World, unit: number, cell: number): boolean {
  return terrainCost(world, world.unit.movementType[unit], world.board.terrain[cell]) < Infinity
}

/** Whether an enemy's zone of control makes leaving `cell` dearer. */
export function isControlled(world: World, unit: number, cell: number): boolean {
  const foes = countBeside(world, cell, 1 - world.unit.side[unit])
  return foes > 0 && (!world.rules.timeline || foes > looseEngagementsAt(world, unit, cell))
}

/** What a zone of control adds to any step away from `cell`. */
export function leavingCost(world: World, unit: number, cell: number): number {
  if (!isControlled(world, unit, cell)) return 0
  const { zoneOfControlExtraCost, zoneOfControlStops } = world.rules.tuning
  const setsOut = cell === world.unit.cell[unit] && world.unit.moved[unit] === 0
  return zoneOfControlStops && !setsOut ? Infinity : zoneOfControlExtraCost
}

/** The cost of a step onto `to`: its terrain's and `leaving`, shrunk or stretched by a zero-turn patch there. */
export function stepCost(world: World, movementType: number, to: number, leaving: number): number {
  const cost = terrainCost(world, movementType, world.board.terrain[to]) + leaving
  return hasPatches(world) ? cost / world.rules.patchStep[world.board.patch[to]] : cost
}

/** The patch on `cell` if it leaves a slow, else 0. */
export function slowPatchAt(world: World, cell: number): number {
  const patch = hasPatches(world) ? world.board.patch[cell] : 0
  return patch !== 0 && world.rules.patchTurns[patch] > 0 && world.rules.patchMult[patch] < 1 ? patch : 0
}

/** The best rate that `unit` can count on for a step, however long it waits: a slow on either cell won't wear off. */
export function rateAcross(world: World, unit: number, from: number, to: number): number {
  if (!hasPatches(world)) return liveRate(world, unit)
  return rateWith(world, unit, heldPatch(world, unit, Family.Haste), slowPatchAt(world, to) || slowPatchAt(world, from))
}

/** The seconds that `unit` can walk in a window that it enters rested. */
export function longestWalk(world: World, unit: number): number {
  return walkingSeconds(world, world.unit.turnTime[unit], world.rules.tuning.maxEnergy)
}

/** The whole seconds of walking that this much time and energy pay for. */
export function walkingSeconds(world: World, seconds: number, energy: number): number {
  const perSecond = world.rules.tuning.moveEnergyPerSecond
  return energy >= seconds * perSecond ? seconds : Math.floor(energy / perSecond)
}

/** The price in whole seconds of the route in scratch, at the rate that the unit sets out with. */
export function routeSeconds(world: World, unit: number): number {
  return Math.max(0, Math.ceil(world.scratch.route.cost / world.unit.rate[unit] - EPSILON))
}

/** As `routeSeconds`, for the way to a cell that the search has given. */
export function secondsTo(world: World, cell: number): number {
  const { cost, unit } = world.scratch.search
  return cost[cell] === 0 ? 0 : Math.max(0, Math.ceil(cost[cell] / world.unit.rate[unit] - EPSILON))
}

export function stickyView(world: World, patch: number, turns: number): StickyView {
  const { at, mult } = world.scenario.map.patches[patch - 1]
  return { at: [at[0], at[1]], mult, turns }
}

/** Haste before slow. */
export function stickiesOf(world: World, unit: number): StickyView[] {
  const views: StickyView[] = []
  for (let family = Family.Haste; family < Family.Count; family++) {
    const patch = heldPatch(world, unit, family)
    if (patch !== 0) views.push(stickyView(world, patch, world.stickies.turns[unit * Family.Count + family]))
  }
  return views
}
