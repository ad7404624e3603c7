import type { Tuning } from '../../components/tuning.ts'
import { clamp, EPSILON } from './rounding.ts'

/** EXP for one action against one target. `levelLead` is the target's level less the earner's. */
export function expGain(
  tuning: Tuning,
  levelLead: number,
  damage: number,
  targetMaxHp: number,
  killed: boolean,
): number {
  const base = (levelLead + tuning.expLevelOffset) * tuning.expPerLevelStep
  const earned = killed ? base + tuning.killExpBonus : (base * damage) / targetMaxHp
  // Truncating keeps the result an integer, and is the same as flooring once negatives are out of the way.
  return (clamp(earned, tuning.minExpGain, tuning.maxExpGain) + (0.5 + EPSILON)) | 0
}
