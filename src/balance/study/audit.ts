import { own } from '../../scenario/values.ts'
import type { Tally } from '../batch/job.ts'
import type { WinRateDifference } from './confidence.ts'
import type { Part, Parts, SkippedPart } from './parts.ts'

/** What losing a part does: `difference` is the player's rate without it, less that with it. All the intervals hold at once. */
export interface AuditedPart extends Part, WinRateDifference {
  /** Per battle, by both sides, with nothing taken away. Null for what is not used up or played, such as a unit. */
  readonly uses: number | null
  /**
   * `carries`: its side clearly does worse without it. `harms`: clearly better. `unused`: nobody ever used it.
   * `idle`: taking it away turned no battle. `unclear`: it turned some, but within the noise.
   */
  readonly verdict: 'carries' | 'harms' | 'unused' | 'idle' | 'unclear'
}

export interface Audit {
  /** The largest effect first. */
  readonly parts: readonly AuditedPart[]
  /** What could not be taken away. */
  readonly skipped: readonly SkippedPart[]
}

function usesOf({ kind, id }: Part, base: Tally | null): number | null {
  if (kind === 'units' || kind === 'armor' || !base?.battles) return null
  const counts = (base.chapters ?? [base]).flatMap(({ usage }) => own(usage[kind], id) ?? [])
  return counts.length === 0 ? null : counts.reduce((sum, count) => sum + count) / base.battles
}

function verdictOf({ side }: Part, effect: WinRateDifference, uses: number | null): AuditedPart['verdict'] {
  if (effect.significant) return side === 'both' || effect.difference < 0 === (side === 'player') ? 'carries' : 'harms'
  if (uses === 0) return 'unused'
  return effect.gained + effect.lost === 0 ? 'idle' : 'unclear'
}

export function auditOf(
  { parts, skipped }: Parts,
  base: Tally | null,
  differences: readonly (WinRateDifference | null)[],
): Audit {
  const audited = parts.flatMap((part, index) => {
    const effect = differences[index]
    const uses = usesOf(part, base)
    return effect ? [{ ...part, uses, verdict: verdictOf(part, effect, uses), ...effect }] : []
  })
  return { parts: audited.sort((a, b) => Math.abs(b.difference) - Math.abs(a.difference)), skipped }
}
