// The AI plans by quotes, which know nothing of stickies. So a walk near a slow patch is checked before it is ordered.
import { Verb } from '../../../components/state/intent.ts'
import { Family } from '../../../components/state/stickies.ts'
import type { World } from '../../../components/world.ts'
import { isCarriedOut, precheckInbox } from '../../../systems/precheck/precheck.ts'
import { walkBudget } from '../../../systems/precheck/price.ts'
import { hasPatches, heldPatch, liveRate, longestWalk, slowPatchAt } from '../../../systems/queries/movement.ts'
import { forEachInRing } from '../../../systems/queries/nearby.ts'
import { crossesSticky, stepsTaken } from '../../../systems/queries/pace.ts'
import { startLongSearch, steerTo } from '../../../systems/queries/routes.ts'
import { cellAt } from '../../../systems/rules/grid.ts'
import { EPSILON } from '../../../systems/rules/rounding.ts'
import { routeCells, walkAlong } from './legs.ts'

/** Distances to a slow patch are known up to here. */
const FAR = 9
/** A way round is looked for as far as this many windows of walking. */
const WINDOWS_AHEAD = 8

export class SlowPatches {
  /** By cell: how far the nearest is, or `FAR`. */
  private distances: Uint8Array = new Uint8Array(0)
  private hastesDiffer: boolean = false

  /** It depends on the scenario alone. */
  survey(world: World): void {
    const { patches } = world.scenario.map
    this.hastesDiffer = new Set(patches.flatMap(({ mult, turns }) => (mult > 1 && turns > 0 ? [mult] : []))).size > 1
    const cells = patches
      .map(({ at }) => cellAt(world.board, at[0], at[1]))
      .filter((cell) => slowPatchAt(world, cell) !== 0)
    const distances = new Uint8Array(hasPatches(world) ? world.board.size : 0).fill(FAR)
    for (let radius = FAR - 1; radius >= 0; radius--) {
      const note = (near: number): void => {
        distances[near] = radius
      }
      for (const cell of cells) forEachInRing(world, cell, radius, note)
    }
    this.distances = distances
  }

  /** Turns a move or an approach in the inbox that would be cut short into a move that arrives, by a way round if need be. */
  mendWalk(world: World, unit: number): void {
    const { inbox, scratch } = world
    if (inbox.checked && !crossesSticky(world)) return
    if ((inbox.verb !== Verb.Move && inbox.verb !== Verb.Attack) || !this.isInReach(world, unit)) return
    if (!isCarriedOut(precheckInbox(world))) return
    if (stepsTaken(world, unit, walkBudget(world, unit)) === scratch.route.length) return
    const direct = routeCells(world)
    startLongSearch(world, unit, WINDOWS_AHEAD * longestWalk(world, unit))
    walkAlong(world, unit, steerTo(world, direct[direct.length - 1], 0, 0) ? routeCells(world) : direct)
  }

  /** Whether the walk has steps enough to pass a slow patch. Where an approach ends is not yet known. */
  private isInReach(world: World, unit: number): boolean {
    // A weaker haste takes the place of a stronger, and so slows too.
    if (this.hastesDiffer && heldPatch(world, unit, Family.Haste) !== 0) return true
    const { remain, cell, movementType } = world.unit
    const steps = (remain[unit] * liveRate(world, unit)) / world.rules.cheapestStep[movementType[unit]]
    const onward = world.inbox.verb === Verb.Move ? this.distances[world.inbox.cell] : 0
    return this.distances[cell[unit]] + onward <= steps + EPSILON
  }
}
