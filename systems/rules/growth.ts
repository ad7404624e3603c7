import type { Catalogue, ClassSpec } from '../../components/definitions/scenario.ts'
import type { Tuning } from '../../components/definitions/tuning.ts'
import type { Dice } from '../../components/state/dice.ts'

const PERCENT: number = 100
const NO_OPTIONS: readonly string[] = []

/**
 * What a stat gains on reaching `level`, before its cap. Each full hundred of the rate is a sure point. The average
 * goes by the level alone, so that no fraction has to be carried from battle to battle.
 */
export function statGain(rate: number, level: number, { growthModel }: Tuning, dice: Dice): number {
  if (!(rate > 0)) return 0
  if (growthModel === 'average')
    return Math.round(((level - 1) * rate) / PERCENT) - Math.round(((level - 2) * rate) / PERCENT)
  const rest = rate % PERCENT
  return Math.floor(rate / PERCENT) + (rest > 0 && dice.chance(rest) ? 1 : 0)
}

/** As much of a gain as fits under the cap. A stat that is above it already stays there. */
export function underCap(gain: number, stat: number, cap: number): number {
  return Math.min(gain, Math.max(0, Math.floor(cap - stat)))
}

/** A rule set may have made the field one of its own, which then holds no list. */
export function promotionOptionsOf(spec: Partial<ClassSpec> | undefined): readonly string[] {
  return Array.isArray(spec?.promotionOptions) ? spec.promotionOptions : NO_OPTIONS
}

/** The class, and then all that it leads to by one promotion or several. */
export function careerOf(classes: Catalogue<Partial<ClassSpec>>, id: string): string[] {
  const career = new Set([id])
  for (const reached of career) {
    for (const next of promotionOptionsOf(classes[reached])) if (Object.hasOwn(classes, next)) career.add(next)
  }
  return [...career]
}
