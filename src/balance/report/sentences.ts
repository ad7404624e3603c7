// What a study found, in words that the terminal and the HTML report share.

import { join as shellJoin } from 'shlex'
import { SIDES } from '../../../components/definitions/vocabulary.ts'
import type { Example } from '../batch/examples.ts'
import type { Lengths } from '../batch/summary.ts'
import { halfWidth } from '../statistics/intervals.ts'
import type { Comparison, Effect, Expectation, Findings, Point } from '../study/findings.ts'
import type { StudyOrigin } from '../study/shards.ts'
import type { Solved } from '../study/solve.ts'
import {
  assignmentText,
  changesText,
  count,
  exactPercent,
  percent,
  percentRange,
  plural,
  rateName,
  reasonText,
  signed,
  signedRange,
} from './format.ts'

export function sampleSentence({
  points,
  question,
  ladder,
  solution,
  audit,
  ranking = [],
  seed,
  fromRound,
}: Findings): string {
  const sizes = points.map(({ battles }) => battles)
  if (sizes.length === 0) return `no battles, seed ${seed}`
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)]
  const noun = points[0].chapters ? 'run' : 'battle'
  const each = least === most ? plural(most, noun) : `${count(least)} to ${count(most)} ${noun}s`
  const paired = [...ranking, ...(audit?.parts ?? [])].reduce((sum, { pairs }) => sum + 2 * pairs, 0)
  const sample = {
    rate: each,
    sweep: `${each} at each of ${plural(points.length, 'point')}`,
    compare: `${each} with the change and as many without`,
    ladder: `${each} under each commander${ladder?.rungs[0]?.comparison ? ', with the change and without' : ''}`,
    solve: solution ? `${each} for each target` : `${each} at each of ${plural(points.length, 'value')}`,
    rank: `${each} as it is and ${count(paired)} nudged`,
    audit: `${each} as it is and ${count(paired)} in pairs`,
  }
  return `${sample[question]}${fromRound === undefined ? '' : `, on from round ${fromRound}`}, seed ${seed}`
}

/** Who played, and what was counted. */
export function termsSentences({ points, commanders, success }: Findings): string[] {
  const used = points.length > 0 ? points.map((point) => point.commanders) : [commanders]
  const [player, enemy] = SIDES.map((side) => [...new Set(used.map((each) => each[side]))].join(', '))
  return [
    `Commanders: ${player} for the player; ${enemy} for the enemy.`,
    ...(success === undefined ? [] : [`A success is: ${success}`]),
  ]
}

export function rateSentence({ winRate, interval }: Pick<Point, 'winRate' | 'interval'>): string {
  return `${percent(winRate)} (95% interval ${percentRange(interval)})`
}

export function lengthSentence({ median, p10, p90, min, max }: Lengths): string {
  if (min === max) return `always ${plural(min, 'round')}`
  const usual = p10 === p90 ? `${p10}` : `${p10} to ${p90}`
  return `median ${plural(median, 'round')}; at least 80% last ${usual}; shortest ${min}, longest ${max}`
}

export function exampleSentence({ outcome, reason, rounds, playerDeaths, enemyDeaths }: Example): string {
  return `${outcome} in round ${rounds} (${reasonText(reason)}), ${playerDeaths} lost and ${enemyDeaths} slain`
}

export function replayCommand({ set }: Pick<Point, 'set'>, seed: string, origin: StudyOrigin | undefined): string {
  const changes = Object.entries(set).flatMap(([path, value]) => ['--set', assignmentText(path, value)])
  const scenario = origin ? shellJoin(origin.scenario) : '<scenario>'
  return `warclock run ${scenario} ${shellJoin([...changes, '--seed', seed])}`
}

export function comparisonSentences(
  { set, difference, interval, significant, gained, lost, pairs }: Comparison,
  [base]: readonly Point[],
): string[] {
  const size = `${signed(difference)} points (95% interval ${signedRange(interval)})`
  const turned = `Of ${plural(pairs, 'seed')}, it turned ${count(gained)} into ${base.successes === undefined ? 'victories' : 'successes'} and ${count(lost)} out of them.`
  if (significant) {
    return [`${changesText(set)} ${difference > 0 ? 'raises' : 'lowers'} the ${rateName(base)}: ${size}.`, turned]
  }
  return [
    `The effect of ${changesText(set)} is within the noise: ${size}.`,
    `${turned} More battles would narrow the interval.`,
  ]
}

export function solvedSentences(solved: Solved, points: readonly Point[]): string[] {
  const { path, status, closest, between, alsoBetween, check } = solved
  const target = exactPercent(solved.target)
  const change = changesText({ [path]: closest })
  const nearest = `${change}, with ${rateSentence(solved)}`
  if (status === 'unfinished') return [`The search for ${target} is unfinished.`, `The closest so far is ${nearest}.`]
  const pointAt = (value: number): Point => points.find(({ set }) => set[path] === value) ?? points[0]
  if (!between) {
    const [first, last] = [points[0], points[points.length - 1]].map(({ set }) => set[path])
    const side = solved.winRate > solved.target ? 'above' : 'below'
    return [
      `No value of ${path} from ${first} to ${last} gives ${target}: all ${points.length} tried are clearly ${side} it.`,
      `The closest is ${nearest}.`,
    ]
  }
  const others = [
    ...(check ? [`On ${count(check.battles)} fresh seeds, it gives ${rateSentence(check)}.`] : []),
    ...alsoBetween.map(([low, high]) => `The ${rateName(points[0])} also passes ${target} between ${low} and ${high}.`),
  ]
  if (status === 'stepped') {
    const [before, after] = between.map((value) => `${percent(pointAt(value).winRate)} at ${value}`)
    return [
      `The ${rateName(points[0])} steps over ${target}, from ${before} to ${after}.`,
      `The closest is ${nearest}.`,
      ...others,
    ]
  }
  const fitting = points.flatMap(({ set, interval: [low, high] }) => {
    const value = Number(set[path])
    return low <= solved.target && solved.target <= high && between[0] <= value && value <= between[1] ? [value] : []
  })
  const misses = between.filter((value) => !fitting.includes(value))
  const alike =
    fitting.length > 1
      ? `Values from ${fitting[0]} to ${fitting.at(-1)} all fit, within the noise`
      : 'No other value tried near it fits'
  const missing = misses.length > 0 ? `; ${misses.join(' and ')} clearly ${misses.length > 1 ? 'miss' : 'misses'}` : ''
  return [`${change} meets the target of ${target}, with ${rateSentence(solved)}.`, `${alike}${missing}.`, ...others]
}

export function rankingSentences(ranking: readonly Effect[], [base]: readonly Point[]): string[] {
  const clear = ranking.filter(({ significant }) => significant).length
  const idle = ranking.filter(({ gained, lost }) => gained + lost === 0).length
  const widest = Math.max(0, ...ranking.map(({ interval }) => halfWidth(interval)))
  const headline = `${count(clear)} of ${plural(ranking.length, 'number')} clearly ${clear === 1 ? 'moves' : 'move'} the ${rateName(base)}.`
  const rest =
    clear < ranking.length
      ? ` The rest are within the noise, which is up to ${(widest * 100).toFixed(1)} points; ${count(idle)} of them turned no battle at all.`
      : ''
  return [
    headline + rest,
    `Each effect is that of going from one value to the other, in percentage points. The intervals are widened so that all ${count(ranking.length)} hold at once 95 times in 100.`,
  ]
}

export function expectationSentence({ bounds, verdict, verdicts }: Expectation, points: readonly Point[]): string {
  const expected = `Expected ${exactPercent(bounds[0])} to ${exactPercent(bounds[1])}: ${verdict}.`
  const advice = verdict === 'inconclusive' ? ' More battles may settle it.' : ''
  const place = verdicts.indexOf(verdict)
  if (place < 0) return `${expected} The study was not finished.`
  const interval = percentRange(points[place].interval, 2)
  if (points.length === 1) return `${expected} The interval is ${interval}.${advice}`
  if (verdict === 'inside') return `${expected} So are all ${points.length} intervals.`
  const share = `${verdicts.filter((one) => one === verdict).length} of ${points.length} points`
  return `${expected} That is so at ${share}; the first is ${pointTitle(points[place])} (${interval}).${advice}`
}

export function pointTitle({ set }: Point): string {
  return changesText(set) || 'the base'
}

/** What the reader must know before trusting the rest. */
export function caveats({ interrupted, precision, untilClear, points }: Findings): string[] {
  if (interrupted) {
    return [
      points.length > 0
        ? 'Interrupted: this covers only the battles that were finished.'
        : 'Interrupted before any battle was finished.',
    ]
  }
  if (untilClear) {
    if (untilClear.clear)
      return ['It stopped as soon as the answer was clear; the intervals are widened to allow for that.']
    return [`${precision?.reached ? 'The precision' : 'The limit on battles'} came before every answer was clear.`]
  }
  if (!precision || precision.reached) return []
  return [`The limit on battles came before a precision of ${precision.asked}.`]
}

/** The point that a report shows in full: the base, the change or the solution. A sweep or a ladder has none. */
export function mainPoint({ question, points, solved }: Findings): Point | undefined {
  if (solved) return points.find(({ set }) => set[solved.path] === solved.closest)
  return question === 'ladder' || (question === 'sweep' && points.length > 1) ? undefined : points.at(-1)
}
