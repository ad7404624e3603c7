// A ladder, in the words and tables that the terminal and the HTML report share.
import type { Point } from '../study/findings.ts'
import type { Ladder, Rung } from '../study/ladder.ts'
import { LADDER } from '../study/plan.ts'
import { changesText, count, percent, percentRange, rateName, rateTitle, signed, signedRange } from './format.ts'
import type { Table } from './tables.ts'

function listed(rungs: readonly Rung[]): string {
  return rungs
    .map(({ commander }) => commander)
    .join(', ')
    .replace(/, (\w+)$/, ' and $1')
}

function changeSentences({ rungs }: Ladder, points: readonly Point[]): string[] {
  if (!rungs[0]?.comparison) return []
  const { [LADDER.path]: _, ...set } = points[1].set
  const moved = (sign: number): Rung[] =>
    rungs.filter(({ comparison }) => comparison?.significant && Math.sign(comparison.difference) === sign)
  const noisy = rungs.filter(({ comparison }) => !comparison?.significant)
  const effects = [
    ...(moved(1).length > 0 ? [`raises the ${rateName(points[0])} for the ${listed(moved(1))}`] : []),
    ...(moved(-1).length > 0 ? [`lowers the ${rateName(points[0])} for the ${listed(moved(-1))}`] : []),
  ]
  if (effects.length === 0) return [`The effect of ${changesText(set)} is within the noise for every commander.`]
  return [
    `${changesText(set)} ${effects.join(', and ')}.`,
    ...(noisy.length > 0 ? [`For the ${listed(noisy)}, its effect is within the noise.`] : []),
  ]
}

export function ladderSentences(ladder: Ladder, points: readonly Point[]): string[] {
  const change = changeSentences(ladder, points)
  if (!ladder.skill) return change
  const { from, to, difference, interval, significant } = ladder.skill
  const verdict = significant ? (difference > 0 ? 'matters' : 'does harm') : 'makes no clear difference'
  const size = `${signed(difference)} points (95% interval ${signedRange(interval)})`
  return [
    ...change,
    `${change.length > 0 ? 'Without the change, skill' : 'Skill'} ${verdict}: from ${from} to ${to} is ${size}.`,
  ]
}

/** A row for each rung. */
export function ladderTable({ rungs }: Ladder, points: readonly Point[]): Table {
  const flawless = (point: Point): string => percent(point.flawless / point.battles)
  const rows = rungs.map(({ commander, battles, winRate, interval, comparison }, place) => {
    if (!comparison) {
      const point = points[place]
      return [
        commander,
        count(battles),
        percent(winRate),
        percentRange(interval),
        flawless(point),
        point.rounds.mean.toFixed(1),
      ]
    }
    const [before, after] = points.slice(2 * place)
    const rates = `${percent(winRate)} → ${percent(after.winRate).padStart(6)}`
    const effect = [signed(comparison.difference), signedRange(comparison.interval)]
    return [commander, count(battles), rates, ...effect, `${flawless(before)} → ${flawless(after).padStart(6)}`]
  })
  const figures = rungs[0]?.comparison ? ['Effect', 'Interval', 'Flawless'] : ['95% interval', 'Flawless', 'Rounds']
  return { titles: ['Commander', 'Battles', rateTitle(points[0]), ...figures], align: 'lrrrrr', rows }
}
