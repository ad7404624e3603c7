import type { Scenario } from '../../../components/definitions/scenario.ts'
import { chaptersOf, type Playable } from '../../campaign/campaign.ts'
import { changePlayable } from '../../campaign/change-campaign.ts'
import type { BatchSummary, ChapterSummary } from '../batch/summary.ts'
import type { Point } from '../study/findings.ts'
import type { StudyOrigin } from '../study/shards.ts'
import { chapterTable, chapterTitle, fallenTable, partyTable, SPREAD_NOTE } from './campaign-tables.ts'
import { lengthChart } from './charts.ts'
import { deathMap } from './death-map.ts'
import { capitalized, percent, percentRange, rateTitle } from './format.ts'
import { type Content, html, type Markup } from './markup.ts'
import { lengthSentence, replayCommand } from './sentences.ts'
import { exampleTable, outcomeTable, unitsByTeam, unitTable, usageLists, usesText } from './tables.ts'
import { bar, card, errorBar, note, table, WIN_COLOUR } from './widgets.ts'

/** All that is known of one point. With `base`, the unit table shows what changed. */
export function pointHtml(point: Point, playable: Playable, origin: StudyOrigin | undefined, base?: Point): Markup {
  const scenarios = chaptersOf(changePlayable(playable, point.set))
  const { chapters } = point
  const details = chapters
    ? [
        chaptersCard(point, chapters),
        chapters.map((each, index) => chapterHtml(each, index, scenarios[index], base?.chapters?.[index])),
      ]
    : battleCards(point, scenarios[0], base)
  return html`<div class="detail">
    ${resultCards(point)}
    ${details}${seedsCard(point, origin)}</div>`
}

function chaptersCard({ battles }: Point, chapters: readonly ChapterSummary[]): Markup {
  const bars = chapters.map(({ victories }) => bar(victories / battles, 'win'))
  return card(
    'Chapters',
    table(chapterTable(chapters), bars, 3),
    note(`Bars show the share of all runs that get through. ${SPREAD_NOTE}`),
  )
}

function chapterHtml(chapter: ChapterSummary, index: number, scenario: Scenario, base?: BatchSummary): Content {
  const { battles, fallen, party } = chapter
  const risks = fallen.map(({ deaths, fielded }) => bar(deaths / fielded, 'loss'))
  return (
    battles > 0 && [
      html`<h2 style="margin-top:12px">Chapter ${chapterTitle(chapter, index)}</h2>`,
      resultCards(chapter),
      party.members.length > 0 && card('The party after it', table(partyTable(chapter)), note(SPREAD_NOTE)),
      fallen.length > 0 && card('Who dies', table(fallenTable(chapter), risks, 2)),
      battleCards(chapter, scenario, base),
    ]
  )
}

function resultCards(point: BatchSummary): Markup {
  const { winRate, interval, battles, victories, defeats, draws, flawless, rounds } = point
  const outcomeBars = [
    bar(victories / battles, 'win'),
    bar(defeats / battles, 'loss'),
    bar(draws / battles, 'draw'),
    bar(flawless / battles, 'win'),
  ]
  const rate = card(
    rateTitle(point),
    html`<p><span class="big">${percent(winRate)}</span> <span class="soft">95% interval ${percentRange(interval)}</span></p>`,
    html`<div style="height:14px;margin:6px 4px">${errorBar(winRate, interval, [0, 1], WIN_COLOUR)}</div>`,
    table(outcomeTable(point), outcomeBars, 3),
  )
  const length = card(
    point.chapters ? 'Length of a run' : 'Battle length',
    lengthChart(rounds, battles),
    note(`${capitalized(lengthSentence(rounds))}.`),
  )
  return html`<div class="pair">${rate}${length}</div>`
}

/** What a battle's point shows without its scenario. */
export function summaryHtml(point: BatchSummary): Content {
  return [resultCards(point), battleCards(point, null)]
}

function battleCards(point: BatchSummary, scenario: Scenario | null, base?: BatchSummary): Content {
  const survivalBars = unitsByTeam(point).map(({ team, survival }) => bar(survival, team === 'enemy' ? 'loss' : 'win'))
  return [
    card(
      base ? 'Units, on average: base → change' : 'Units, on average',
      table(unitTable(point, base), survivalBars, 4),
    ),
    scenario && card('Where units die', deathMap(scenario, point)),
    usageCard(point),
  ]
}

function usageCard(point: BatchSummary): Markup | false {
  const lists = usageLists(point).map(({ title, uses }) => {
    const entries = uses.map(
      ([id, perBattle]) =>
        html`<li><span>${id}</span><span class="soft">${usesText(perBattle)}</span>${bar(perBattle / (uses[0][1] || 1), 'draw')}</li>`,
    )
    return html`<div><h3>${title}</h3><ul class="uses">${entries}</ul></div>`
  })
  return lists.length > 0 && card('Uses per battle', lists)
}

function seedsCard(point: Point, origin: StudyOrigin | undefined): Markup {
  const seeds = exampleTable(point).rows.map(
    ([title, seed, story]) =>
      html`<p><b>${title}</b> <span class="soft">${story}</span></p><pre>${replayCommand(point, seed, origin)}</pre>`,
  )
  return card(
    'Seeds to replay',
    seeds,
    note('To watch one, put “sandbox” in place of “run”, and leave both sides to the AI.'),
  )
}
