import type { Playable } from '../../campaign/campaign.ts'
import { locatePath } from '../../campaign/change-campaign.ts'
import { describePath } from '../../scenario/index.ts'
import { BalanceError } from '../batch/errors.ts'
import type { PathRange } from './options.ts'

/** The values of a range, numbered from 0 to `last`. The last is the range's end, even if the step doesn't reach it. */
export interface SteppedRange {
  readonly path: string
  readonly from: number
  readonly to: number
  readonly step: number
  readonly last: number
}

/** Without a step of its own, a range of decimals is cut into at least `steps` round ones. */
export function steppedRangeOf(scenario: Playable, range: PathRange, steps: number): SteppedRange {
  const { path, from, to } = range
  const refuse = (cause: string): never => {
    throw new BalanceError(`${path}=${from}:${to}${range.step === undefined ? '' : `:${range.step}`}: ${cause}`)
  }
  const setting = describePath(...locatePath(scenario, path))
  if (setting.kind !== 'number') refuse('a range needs a path that holds a number')
  if (from > to) refuse(`the range must rise; write ${to}:${from}`)
  if (range.step !== undefined && range.step <= 0) refuse('the step must be above 0')
  const step = range.step ?? (setting.whole || from === to ? 1 : roundStep((to - from) / steps))
  if (setting.whole && ![from, to, step].every(Number.isInteger)) refuse('this path takes only whole numbers')
  return { path, from, to, step, last: Math.ceil(roundOffNoise((to - from) / step)) }
}

export function valueAt({ from, to, step, last }: SteppedRange, index: number): number {
  return index === last ? to : roundOffNoise(from + index * step)
}

/** Drops the noise of binary fractions, as in 0.30000000000000004. */
export function roundOffNoise(value: number): number {
  return Number(value.toFixed(10)) + 0
}

/** The largest of 1, 2 or 5 times a power of ten that is at most `size`. */
function roundStep(size: number): number {
  const power = Number(`1e${Math.floor(Math.log10(size * (1 + 1e-9)))}`)
  return power * ([5, 2].find((factor) => factor * power <= size * (1 + 1e-9)) ?? 1)
}
