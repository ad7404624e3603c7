// What an expert's searches have found, so that a battle which is played again needn't repeat them.

import type { Scenario } from '../../../components/definitions/scenario.ts'
import type { World } from '../../../components/world.ts'
import { Hasher } from '../../state/hash.ts'
import { chooseBest, type Search } from './halving.ts'
import type { Thinking, Trial } from './trial.ts'

/** A battle makes some hundreds. */
const MOST_KEPT: number = 20_000

const digests: WeakMap<Scenario, string> = new WeakMap()

function digestOf(scenario: Scenario): string {
  const known = digests.get(scenario)
  if (known !== undefined) return known
  const hasher = new Hasher()
  hasher.words(new TextEncoder().encode(JSON.stringify(scenario)))
  digests.set(scenario, hasher.digest())
  return hasher.digest()
}

/** Unlike the battle's hash, it takes in the rules and the AI's memory, on which a search depends too. */
function keyOf({ registry, scenario }: World, unit: number, { moves, budget, phases }: Search): string {
  const hasher = new Hasher()
  hasher.words(new TextEncoder().encode([digestOf(scenario), unit, moves.length, budget, phases].join()))
  for (const { name, data, initial } of registry.columns) hasher.column(name, data, initial)
  for (const state of registry.packed) hasher.column(state.name, state.pack(), 0)
  return hasher.digest()
}

export class Verdicts {
  /** Null remembers nothing. */
  kept: Map<string, number> | null = null;

  /** The best of a search's moves for `unit`, in the battle as it stands. */
  *choose(world: World, unit: number, trial: Trial, search: Search): Thinking<number> {
    const { kept } = this
    if (kept === null || search.moves.length < 2) return (yield* chooseBest(trial, search)).index
    const key = keyOf(world, unit, search)
    const known = kept.get(key)
    if (known !== undefined && known in search.moves) return known
    const { index } = yield* chooseBest(trial, search)
    if (kept.size >= MOST_KEPT) kept.clear()
    kept.set(key, index)
    return index
  }
}
