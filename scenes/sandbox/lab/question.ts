// What the Balance panel's form holds, and the study that it comes to.
import {
  type CommanderName,
  describePath,
  type PathRange,
  type Scenario,
  type StudyOptions,
} from '../../../src/index.ts'
import type { Origin } from '../meter/watch.ts'
import type { BattleDocument } from '../state/document.ts'
import { ifValid } from '../state/draft.ts'
import { typedNumber } from '../state/typed-number.ts'

export type Kind = 'rate' | 'sweep' | 'solve' | 'compare' | 'rank' | 'audit'

/** Fields are as they were typed. An empty one is left to the study. */
export interface RangeFields {
  readonly path: string
  readonly from: string
  readonly to: string
  readonly step: string
}

export interface TargetFields {
  /** Null for the scenario's own. */
  readonly commander: CommanderName | null
  readonly percent: string
}

export interface Question {
  readonly kind: Kind
  readonly ranges: readonly RangeFields[]
  readonly targets: readonly TargetFields[]
  readonly under: string
  readonly isLadder: boolean
  readonly isFromNow: boolean
  readonly success: string
  readonly battles: string
}

export interface Asked {
  readonly origin: Origin
  readonly options: StudyOptions
}

export const NO_RANGE: RangeFields = { path: '', from: '', to: '', step: '' }
export const FIRST_QUESTION: Question = {
  kind: 'rate',
  ranges: [NO_RANGE],
  targets: [{ commander: null, percent: '50' }],
  under: '',
  isLadder: false,
  isFromNow: false,
  success: '',
  battles: '',
}
export const MOST_RANGES: Readonly<Partial<Record<Kind, number>>> = { sweep: 2, solve: 6 }
const SWEEP_STEPS = 10

export function rangesOf({ kind, ranges }: Question): readonly RangeFields[] {
  return ranges.slice(0, MOST_RANGES[kind] ?? 0)
}

export function takesLadder(question: Question): boolean {
  return (
    question.kind === 'rate' ||
    question.kind === 'compare' ||
    (question.kind === 'sweep' && rangesOf(question).length === 1)
  )
}

/** A comparison is with the scenario as it was, and an audit changes how the battle is set up. */
export function takesPosition({ kind }: Question): boolean {
  return kind !== 'compare' && kind !== 'audit'
}

/** From half of a number to half as much again, in about ten steps; from 0, as far as its slider goes. */
export function rangeAround(scenario: Scenario, path: string): RangeFields {
  if (path.endsWith('+')) return { path, from: '-3', to: '3', step: '' }
  const setting = ifValid(() => describePath(scenario, path))
  if (typeof setting?.value !== 'number') return { ...NO_RANGE, path }
  const { value, step, min, max, limit } = setting
  const reach = value === 0 ? max - min : Math.abs(value)
  const stride = step * Math.max(1, Math.round(reach / step / SWEEP_STEPS))
  const lowest = Math.max(limit.min, value < 0 ? limit.min : Math.min(0, min))
  const below = Math.min(SWEEP_STEPS / 2, Math.floor((value - lowest) / stride))
  const above = Math.min(SWEEP_STEPS - below, Math.floor((limit.max - value) / stride))
  const text = (number: number): string => String(Number(number.toFixed(6)))
  return { path, from: text(value - below * stride), to: text(value + above * stride), step: text(stride) }
}

function numberIn(label: string, text: string): number {
  const number = typedNumber(text.trim())
  if (typeof number !== 'number') throw new RangeError(`${label} needs a number${text.trim() && `, not "${text}"`}.`)
  return number
}

function pathRange({ path, from, to, step }: RangeFields, takesStep: boolean): PathRange {
  if (path.trim() === '') throw new RangeError('Choose a number: here, or by the button on its row under Tune.')
  const range = { path: path.trim(), from: numberIn('From', from), to: numberIn('To', to) }
  return takesStep && step.trim() !== '' ? { ...range, step: numberIn('Step', step) } : range
}

function targetOf(targets: readonly TargetFields[]): StudyOptions['target'] {
  const rates = targets.map(({ commander, percent }) => {
    const hundredths = numberIn('The target', percent)
    if (hundredths < 0 || hundredths > 100) throw new RangeError(`The target is from 0 to 100%, not ${percent}.`)
    return { ...(commander && { commander }), rate: Number((hundredths / 100).toFixed(8)) }
  })
  return rates.length === 1 && !rates[0].commander ? rates[0].rate : rates
}

function optionsFor(question: Question, { draft }: BattleDocument): StudyOptions {
  const { kind, under, targets } = question
  const ranges = rangesOf(question).map((range) => pathRange(range, kind === 'sweep'))
  if (kind === 'sweep') return { vary: ranges }
  if (kind === 'solve') return { solve: ranges.length === 1 ? ranges[0] : ranges, target: targetOf(targets) }
  if (kind === 'rank') return { rank: true, ...(under && { under: [under] }) }
  if (kind === 'audit') return { audit: true }
  if (kind === 'rate') return {}
  if (Object.keys(draft.changes).length === 0) throw new RangeError('Change something under Tune or Rules first.')
  return { compare: draft.changes }
}

/** Throws a `RangeError` that says which field is at fault. The study checks the rest. */
export function ask(question: Question, document: BattleDocument): Asked {
  const { kind, isLadder, isFromNow, success, battles } = question
  const { draft, fight } = document
  const options = {
    ...optionsFor(question, document),
    ...(isLadder && takesLadder(question) && { ladder: true }),
    ...(success.trim() && { success: success.trim() }),
    ...(battles.trim() && { battles: numberIn('Battles', battles) }),
  }
  if (kind === 'compare') return { origin: { draft: { ...draft, changes: {} } }, options }
  return { origin: { draft, ...(isFromNow && takesPosition(question) && { save: fight.battle.save() }) }, options }
}
