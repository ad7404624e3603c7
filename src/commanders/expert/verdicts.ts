// What an expert's searches have found, so that a battle which is played again from its history needn't repeat them.

import type { Scenario } from '../../../components/definitions/scenario.ts'
import type { World } from '../../../components/world.ts'
import { Hasher } from '../../state/hash.ts'
import { chooseBest, type Search } from './halving.ts'
import type { Thinking, Trial } from './trial.ts'

/** For one scenario. A battle makes some hundreds. */
const MOST_KEPT: number = 20_000

/** Unlike the battle's hash, it takes in the AI's memory, on which a search depends too. */
function keyOf({ registry }: World, unit: number, { moves, budget, phases }: Search): string {
  const hasher = new Hasher()
  for (const { name, data, initial } of registry.columns) hasher.column(name, data, initial)
  for (const state of registry.packed) hasher.column(state.name, state.pack(), 0)
  return [hasher.digest(), unit, moves.length, budget, phases].join()
}

export class Verdicts {
  private kept: WeakMap<Scenario, Map<string, number>> | null = null

  /** Forgets all, and remembers from now on. */
  begin(): void {
    this.kept = new WeakMap()
  }

  /** The best of a search's moves for `unit`, in the battle as it stands. */
  *choose(world: World, unit: number, trial: Trial, search: Search): Thinking<number> {
    if (this.kept === null || search.moves.length < 2) return (yield* chooseBest(trial, search)).index
    const found = this.kept.get(world.scenario) ?? new Map<string, number>()
    this.kept.set(world.scenario, found)
    const key = keyOf(world, unit, search)
    const index = found.get(key) ?? (yield* chooseBest(trial, search)).index
    if (found.size === MOST_KEPT) found.clear()
    found.set(key, index)
    return index
  }
}
