// Every version of the scenario that a study has played, so that any of its battles can be found again.

import { changesText } from '../../../src/balance/report/index.ts'
import {
  type BatchResult,
  type BatchSummary,
  battleSeed,
  type Changes,
  type Findings,
  getPath,
  type Scenario,
  summarizeBatch,
  type WorkOrder,
} from '../../../src/index.ts'
import { ifValid } from '../state/draft.ts'

export interface Variant {
  readonly set: Changes
  readonly seed: string
  /** The numbers of its battles. */
  readonly ranges: BatchResult['ranges']
  /** Null where only the outcomes were counted. */
  readonly summary: BatchSummary | null
}

export interface Trialled {
  readonly trial: WorkOrder['trial']
  readonly result: BatchResult
}

export function sameChanges(a: Changes, b: Changes): boolean {
  return JSON.stringify(a) === JSON.stringify(b)
}

export function battlesIn({ ranges }: Variant): number {
  return ranges.reduce((sum, [from, to]) => sum + to - from, 0)
}

/** Of its `nth` battle, from 1. Null if it has none. */
export function seedOf({ ranges, seed }: Variant, nth: number): string | null {
  let left = nth - 1
  for (const [from, to] of Number.isInteger(nth) && nth >= 1 ? ranges : []) {
    if (left < to - from) return battleSeed(seed, from + left)
    left -= to - from
  }
  return null
}

/** The report's own points come first. Of two samples of the same changes, the later and fuller one stands. */
export function variantsOf(trialled: readonly Trialled[], { points }: Findings): Variant[] {
  const variants = new Map<string, Variant | null>(points.map(({ set }) => [JSON.stringify(set), null]))
  for (const { trial, result } of trialled) {
    const { seed, ranges, paired } = result
    const sides = [
      ...(paired ? [{ set: trial.against ?? {}, tally: paired.against }] : []),
      { set: trial.changes, tally: result },
    ]
    for (const { set, tally } of sides) {
      const key = JSON.stringify(set)
      if (trial.brief && variants.get(key)?.summary) continue
      variants.set(key, { set, seed, ranges, summary: trial.brief ? null : summarizeBatch({ ...tally, seed }) })
    }
  }
  return [...variants.values()].filter((variant) => variant !== null)
}

/** Whether it is the scenario as it stands, as one point of a sweep or a ladder may be. */
export function changesNothing({ set }: Variant, scenario: Scenario): boolean {
  return Object.entries(set).every(
    ([path, value]) => value === (/[+-]$/.test(path) ? 0 : ifValid(() => getPath(scenario, path))),
  )
}

export function nameOf({ set }: Variant, { audit }: Findings): string {
  const part = audit?.parts.find((each) => sameChanges(each.set, set))
  if (!part) return changesText(set) || 'Unchanged'
  return part.kind === 'units' || part.side === 'both' ? `Without ${part.id}` : `Without the ${part.side}'s ${part.id}`
}
