// What events have set is state, as any column is. The scenario and the rules in play follow from it and the written scenario.

import type { Variant } from '../../components/scratch/scratch.ts'
import type { World } from '../../components/world.ts'
import { namedActionsOf } from '../rule-set/named-actions.ts'
import { compile } from './compile.ts'

const MOST_KEPT: number = 64

function compileVariant(world: World, sets: Int32Array): Variant | null {
  const changes = Array.from(sets).flatMap((action) => (action === 0 ? [] : [action - 1]))
  const named = changes.length === 0 ? [] : namedActionsOf(world.written.rules, world.written.events)
  const scenario =
    changes.length === 0
      ? world.written
      : world.chapterCalls.revise(
          world.written,
          Object.fromEntries(changes.map((action) => [named[action].spec.path, named[action].spec.value])),
        )
  return scenario && { scenario, rules: compile(scenario, world.census, world.board, world.roster.byId, world.plugins) }
}

/** Null if those sets would leave a bad scenario. They are kept, since a search makes the same few over and over. */
export function variantOf(world: World, sets: Int32Array): Variant | null {
  const { scratch, written } = world
  if (scratch.variants?.written !== written || scratch.variants.bySets.size >= MOST_KEPT)
    scratch.variants = { written, bySets: new Map() }
  const { bySets } = scratch.variants
  const key = sets.join()
  if (!bySets.has(key)) bySets.set(key, compileVariant(world, sets))
  return bySets.get(key) ?? null
}

/** Under the sets in force. If a live change has made those impossible, they are forgotten. */
export function variantInForce(world: World): Variant {
  const { sets, nextSets } = world.chapter
  const variant = variantOf(world, sets)
  if (variant !== null) return variant
  sets.fill(0)
  nextSets.fill(0)
  return variantInForce(world)
}
