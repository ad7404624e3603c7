// The text of `warclock balance`'s options. What the values mean is checked by the library.
import { type Command, InvalidArgumentError } from 'commander'
import { COMMANDERS } from '../../../components/definitions/vocabulary.ts'
import type { Interval } from '../../balance/statistics/intervals.ts'
import type { PathRange, ShardNumber, SweepAxis, Target } from '../../balance/study/options.ts'
import type { StudyOrigin } from '../../balance/study/shards.ts'
import { parseAssignment } from '../../scenario/index.ts'

/** Options that say how to run or where to write, and so make no difference to a report. */
const DELIVERY_OPTIONS: readonly string[] = ['workers', 'queue', 'shard', 'merge', 'json', 'csv', 'html']
const SCENARIO_OPTIONS: readonly string[] = ['set', 'plugin']

function numberIn(text: string): number {
  return /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(text) ? Number(text) : Number.NaN
}

function numbersIn(text: string, separator: string, least: number, most: number): number[] | null {
  const numbers = text.split(separator).map(numberIn)
  return numbers.length >= least && numbers.length <= most && numbers.every(Number.isFinite) ? numbers : null
}

function refuse(expected: string): never {
  throw new InvalidArgumentError(`It must be ${expected}.`)
}

function splitAtEquals(text: string): [path: string, rest: string] {
  const equals = text.indexOf('=')
  return equals < 1 ? [text, ''] : [text.slice(0, equals).trim(), text.slice(equals + 1)]
}

function rangeIn(text: string): PathRange | null {
  const [path, rest] = splitAtEquals(text)
  const numbers = numbersIn(rest, ':', 2, 3)
  if (!numbers) return null
  const [from, to, step] = numbers
  return numbers.length === 3 ? { path, from, to, step } : { path, from, to }
}

export function parseFraction(text: string): number {
  return numbersIn(text, ':', 1, 1)?.[0] ?? refuse('a fraction, such as 0.05')
}

export function parseRange(text: string, earlier: readonly PathRange[] = []): PathRange[] {
  return [...earlier, rangeIn(text) ?? refuse('path=from:to, such as units.1P.stats.strength=1:20')]
}

function targetIn(text: string): Target {
  const [name, rates] = text.includes('=') ? splitAtEquals(text) : [undefined, text]
  const commander = COMMANDERS.find((each) => each === name)
  if (name !== commander) refuse(`a rate for one of ${COMMANDERS.join(', ')}, such as novice=0.4`)
  const [low, high] = numbersIn(rates, ':', 1, 2) ?? refuse('a fraction, such as 0.6, novice=0.4 or expert=0.9:1')
  return { ...(commander && { commander }), rate: high === undefined ? low : [low, high] }
}

/** Of two targets for one commander, the later wins. */
export function parseTargets(text: string, earlier: readonly Target[] = []): Target[] {
  const targets = [...earlier, ...text.split(',').map(targetIn)]
  return [...new Map(targets.map((target) => [target.commander, target])).values()]
}

export function parseAxis(text: string, earlier: readonly (PathRange | SweepAxis)[] = []): (PathRange | SweepAxis)[] {
  const axis =
    rangeIn(text) ?? listIn(text) ?? refuse('path=from:to:step or path=a,b,c, such as tuning.critMultiplier=1:4:0.5')
  return [...earlier, axis]
}

/** The comma in `min(a, b)` is the expression's own. */
function splitOutsideParentheses(text: string): string[] {
  const values: string[] = []
  for (const piece of text.split(',')) {
    const last = values.at(-1) ?? ''
    if (last.split('(').length > last.split(')').length) values[values.length - 1] += `,${piece}`
    else values.push(piece)
  }
  return values
}

function listIn(text: string): SweepAxis | null {
  const [path, rest] = splitAtEquals(text)
  const written = splitOutsideParentheses(rest)
  if (written.length < 2 || written.some((value) => value.trim() === '')) return null
  try {
    // As one JSON list, values may hold commas of their own, as cells do.
    return { path, values: JSON.parse(`[${rest}]`) }
  } catch {
    return { path, values: written.map((value) => parseAssignment(`${path}=${value}`).value) }
  }
}

export function parseBounds(text: string): Interval {
  const [low, high] = numbersIn(text, ':', 2, 2) ?? refuse('low:high, such as 0.55:0.70')
  return [low, high]
}

export function parseShardNumber(text: string): ShardNumber {
  const [index, count] = numbersIn(text, '/', 2, 2) ?? refuse('k/n, such as 1/4')
  return { index, count }
}

/** An option as it was typed. */
export interface TypedOption {
  readonly name: string
  readonly words: readonly string[]
}

/** A list that fills as the command's options are parsed. */
export function recordOptions(command: Command): readonly TypedOption[] {
  const typed: TypedOption[] = []
  for (const option of command.options) {
    const name = option.name()
    command.on(`option:${name}`, (value?: string) =>
      typed.push({ name, words: value === undefined ? [`--${name}`] : [`--${name}`, value] }),
    )
  }
  return typed
}

/** Leaves out what makes no difference, so that the report is the same however the work was shared out. */
export function originOf(argument: string, typed: readonly TypedOption[]): StudyOrigin {
  const wordsOf = (ofScenario: boolean): string[] =>
    typed
      .filter(({ name }) => !DELIVERY_OPTIONS.includes(name) && SCENARIO_OPTIONS.includes(name) === ofScenario)
      .flatMap(({ words }) => words)
  return { scenario: [argument, ...wordsOf(true)], study: wordsOf(false) }
}
