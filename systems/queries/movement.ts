// What walking costs one unit.
import type { StickyView } from '../../components/events.ts'
import { Family } from '../../components/stickies.ts'
import { MOVEMENT_TYPES, Status } from '../../components/vocabulary.ts'
import type { World } from '../../components/world.ts'
import { looseEngagementsAt } from '../engagements/engagements.ts'
import { EPSILON } from '../rules/rounding.ts'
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

export function canMove(world: World, unit: number): boolean {
  return world.unit.baseRate[unit] > 0 && (world.unit.statuses[unit] & Status.Frozen) === 0
}

/** The patch on `cell` if it leaves a sticky, else 0. */
export function stickyPatchAt(world: World, cell: number): number {
  const patch = hasPatches(world) ? world.board.patch[cell] : 0
  return world.rules.patchTurns[patch] > 0 && world.rules.patchMult[patch] !== 1 ? patch : 0
}

export function familyOf(world: World, patch: number): Family {
  return world.rules.patchMult[patch] > 1 ? Family.Haste : Family.Slow
}

export function terrainCost(world: World, unit: number, cell: number): number {
  return world.rules.moveCost[world.board.terrain[cell] * MOVEMENT_TYPES.length + world.unit.movementType[unit]]
}

export function canStandOn(world: World, unit: number, cell: number): boolean {
  return terrainCost(world, unit, cell) < Infinity
}

/** Whether an enemy's zone of control makes leaving `cell` dearer. */
export function isControlled(world: World, unit: number, cell: number): boolean {
  const foes = countBeside(world, cell, 1 - world.unit.side[unit])
  return foes > 0 && (!world.rules.timeline || foes > looseEngagementsAt(world, unit, cell))
}

/** Adds to `route.cost` that of one step, shrunk or stretched by a zero-turn patch on `to`. */
export function addStepCost(world: World, unit: number, from: number, to: number): void {
  const control = isControlled(world, unit, from) ? world.rules.tuning.zoneOfControlExtraCost : 0
  const cost = terrainCost(world, unit, to) + control
  world.scratch.route.cost += hasPatches(world) ? cost / world.rules.patchStep[world.board.patch[to]] : cost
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
