// The tables of a campaign that the terminal and the HTML report share.
import type { Spread } from '../batch/party-summary.ts'
import type { ChapterSummary } from '../batch/summary.ts'
import { count, percent, percentRange } from './format.ts'
import type { Table } from './tables.ts'

const MOST_CELLS: number = 3
const SHORT_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    hp: 'HP',
    strength: 'Str',
    magic: 'Mag',
    skill: 'Skl',
    speed: 'Spd',
    luck: 'Lck',
    defense: 'Def',
    resistance: 'Res',
    movement: 'Mov',
  }),
)

export const SPREAD_NOTE: string = 'Ranges hold at least 80% of the runs.'

export function chapterTitle({ name }: ChapterSummary, index: number): string {
  return `${index + 1}. ${name}`
}

function spreadText({ p10, p90 }: Spread): string {
  return p10 === p90 ? String(p10) : `${p10}–${p90}`
}

export function chapterTable(chapters: readonly ChapterSummary[]): Table {
  return {
    titles: ['Chapter', 'Reach', 'Win', 'Win rate', '95% interval', 'Rounds', 'Party after', 'Mean level'],
    align: 'lrrrrrrr',
    rows: chapters.map((chapter, index) => {
      const { battles, victories, winRate, interval, rounds, party } = chapter
      const levels = party.members.reduce((sum, { share, level }) => sum + share * level.mean, 0)
      return [
        chapterTitle(chapter, index),
        count(battles),
        count(victories),
        ...(battles > 0 ? [percent(winRate), percentRange(interval), spreadText(rounds)] : ['-', '-', '-']),
        ...(party.size.mean > 0 ? [spreadText(party.size), (levels / party.size.mean).toFixed(1)] : ['-', '-']),
      ]
    }),
  }
}

export function partyTable({ party: { members } }: ChapterSummary): Table {
  const stats = [...new Set(members.flatMap((member) => Object.keys(member.stats)))].filter((name) => name !== 'acuity')
  return {
    titles: ['Unit', 'In party', 'Level', ...stats.map((name) => SHORT_NAMES.get(name) ?? name), 'Class'],
    align: `lrr${'r'.repeat(stats.length)}l`,
    rows: members.map(({ id, share, classes, level, stats: spreads }) => [
      id,
      percent(share),
      spreadText(level),
      ...stats.map((name) => (Object.hasOwn(spreads, name) ? spreadText(spreads[name]) : '-')),
      classes.map((each) => (classes.length > 1 ? `${each.class} ${percent(each.share, 0)}` : each.class)).join(', '),
    ]),
  }
}

/** Those of the player's side who ever die in the chapter, the likeliest first. */
export function fallenTable({ fallen }: ChapterSummary): Table {
  return {
    titles: ['Unit', 'Dies', 'Of runs', 'Mostly at'],
    align: 'lrrl',
    rows: fallen.map(({ id, deaths, fielded, cells }) => [
      id,
      percent(deaths / fielded),
      count(fielded),
      cells
        .slice(0, MOST_CELLS)
        .map(({ at, deaths: there }) => `(${at}) ${percent(there / deaths, 0)}`)
        .join(', '),
    ]),
  }
}
