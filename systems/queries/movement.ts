// What walking costs one unit.
import type { StickyView } from '../../components/events.ts'
import { Family } from '../../components/stickies.ts'
import { MOVEMENT_TYPES, Status } from '../../components/vocabulary.ts'
import type { World } from '../../components/world.ts'
import { looseEngagementsAt } from '../engagements/engagements.ts'
import { clamp, roundUp } from '../rules/rounding.ts'
import { countBeside } from './nearby.ts'

export function hasPatches(world: World): boolean {
  return world.board.patch.length > 0
}

/** The unit's rate if it held stickies from these two patches (0 for none). */
export function rateWith(world: World, unit: number, haste: number, slow: number): number {
  const base = world.unit.baseRate[unit]
  if (base <= 0) return 0
  const { patchMult, tuning } = world.rules
  return clamp(base * patchMult[haste] * patchMult[slow], tuning.minMoveRate, tuning.maxMoveRate)
}

export function heldPatch(world: World, unit: number, family: Family): number {
  return hasPatches(world) ? world.stickies.patch[unit * Family.Count + family] : 0
}

/** Cost per second, with the stickies that it holds now. */
export function liveRate(world: World, unit: number): number {
  return rateWith(world, unit, heldPatch(world, unit, Family.Haste), heldPatch(world, unit, Family.Slow))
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

/** The cost of one step, shrunk or stretched by a zero-turn patch on `to`. */
export function stepCost(world: World, unit: number, from: number, to: number): number {
  const control = isControlled(world, unit, from) ? world.rules.tuning.zoneOfControlExtraCost : 0
  const cost = terrainCost(world, unit, to) + control
  return hasPatches(world) ? cost / world.rules.patchStep[world.board.patch[to]] : cost
}

/** The whole seconds of walking that this much time and energy pay for. */
export function walkingSeconds(world: World, seconds: number, energy: number): number {
  const perSecond = world.rules.tuning.moveEnergyPerSecond
  return energy >= seconds * perSecond ? seconds : Math.floor(energy / perSecond)
}

/** A route's price in whole seconds, at the rate that the unit sets out with. */
export function quoteSeconds(world: World, unit: number, cost: number): number {
  return roundUp(cost / liveRate(world, unit))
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
