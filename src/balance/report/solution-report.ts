// The answer of a search for several targets, in the words and tables that the terminal and the HTML report share.
import type { Point } from '../study/findings.ts'
import type { Solution } from '../study/fit.ts'
import type { Target } from '../study/options.ts'
import { changesText, count, exactPercent, percent, percentRange, plural, rateTitle, signedNumber } from './format.ts'
import type { Table } from './tables.ts'

function targetText({ rate }: Target): string {
  return [rate].flat().map(exactPercent).join(' to ')
}

export function solutionSentences({ status, set, targets, tolerance, tried, battles }: Solution): string[] {
  const aims = targets.length > 1 ? 'every target' : 'the target'
  const headlines = {
    found: `The smallest change found that meets ${aims}: ${changesText(set)}.`,
    none: `No change was found that meets ${aims}. The closest: ${changesText(set)}.`,
    unfinished: `The search is unfinished. The best so far: ${changesText(set)}.`,
  }
  const seeds =
    status === 'unfinished' ? "the search's own seeds, and so may flatter it" : 'seeds that the search never played'
  const slack = targets.some(({ rate }) => typeof rate === 'number')
    ? `, give or take ${Number((tolerance * 100).toFixed(6))} points`
    : ''
  return [
    headlines[status],
    `It tried ${plural(tried, 'change')} in ${count(battles)} battles. The rates are from ${seeds}.`,
    `A target is met when the interval reaches it${slack}.`,
  ]
}

export function changeTable({ changes }: Solution): Table {
  return {
    titles: ['Path', 'Now', 'Change to', 'By'],
    align: 'lrrr',
    rows: changes.map(({ path, from, to }) => [
      path,
      String(Number(from.toFixed(3))),
      String(to),
      signedNumber(to - from),
    ]),
  }
}

export function targetTable({ targets }: Solution, points: readonly Point[]): Table {
  return {
    titles: ['Commander', 'Target', rateTitle(points[0]), '95% interval', 'Battles', ''],
    align: 'lrrrrl',
    rows: targets.map((target, place) => [
      points[place].commanders.player,
      targetText(target),
      percent(target.winRate),
      percentRange(target.interval),
      count(target.battles),
      target.met ? 'met' : 'missed',
    ]),
  }
}
