import { describe, expect, it } from 'vitest'
import { balanceCsv } from '../../src/balance/report/csv.ts'
import { balanceHtml } from '../../src/balance/report/html.ts'
import { balanceText } from '../../src/balance/report/text.ts'
import { planStudy } from '../../src/balance/study/plan.ts'
import { runStudy } from '../../src/balance/study/run-study.ts'
import { joinShards } from '../../src/balance/study/shards.ts'
import {
  changeCampaign,
  createBattle,
  mergeBatches,
  parseCampaign,
  playCampaign,
  readCampaign,
  readDroppedFiles,
  readScenario,
  runBatch,
  summarizeBatch,
} from '../../src/index.ts'
import { STICK, scene, unit } from '../support/battles.ts'

const coin = { ...STICK, might: 15, hit: 50 }
const chapter = (name, units, rest = {}) =>
  scene({
    name,
    units,
    weapons: { coin },
    tuning: { levelUps: true, expPerLevel: 40 },
    map: {
      grid: 'square',
      width: 4,
      height: 3,
      deployment: [
        [0, 0],
        [0, 1],
      ],
    },
    ...rest,
  })
const foe = (id, at) => unit(id, at, { weapon: 'coin' })
const ONE = chapter('<One>', [
  unit('P', [0, 0], { weapon: 'coin' }),
  unit('Q', [0, 1], { stats: { hp: 15 } }),
  foe('E', [3, 1]),
])
const TWO = chapter('Two', [foe('E', [3, 1]), foe('E2', [3, 0])], {
  defeat: [{ type: 'protectedUnitDies', protectedUnitId: 'P' }, { type: 'allUnitsDie' }],
})
const THREE = chapter('Three', [unit('N', [1, 2]), foe('E', [3, 1])])
const CAMPAIGN = { name: 'Road', seed: 's', chapters: [ONE, TWO, THREE] }

const study = (options) => {
  const plan = planStudy(CAMPAIGN, options)
  const run = async (orders) =>
    orders.map(({ trial, from, to }) => runBatch({ scenario: plan.scenario, ...trial, from, to }))
  return runStudy(plan, { run, interrupted: false })
}

describe('a batch of runs', () => {
  const whole = runBatch({ scenario: CAMPAIGN, from: 0, to: 40 })

  it('counts what the same runs do when played by hand', () => {
    const played = [[], [], []]
    for (let run = 0; run < 40; run++) {
      let party: unknown
      for (const [index, scenario] of parseCampaign(CAMPAIGN).chapters.entries()) {
        const battle = createBattle(scenario, { party, seed: `s-${run}${['', '/2', '/3'][index]}` })
        battle.run()
        played[index].push({ won: battle.result.outcome === 'victory', units: battle.units() })
        if (battle.result.outcome !== 'victory') break
        party = battle.party()
      }
    }
    const summary = summarizeBatch(whole)
    expect(played[2].length).toBeGreaterThan(0)
    expect(played[2].length).toBeLessThan(40)
    expect(summary.victories).toBe(played[2].filter(({ won }) => won).length)
    for (const [index, { battles, victories, party, fallen }] of summary.chapters.entries()) {
      const wins = played[index].filter(({ won }) => won)
      const all = (runs, id) => runs.flatMap(({ units }) => units.filter((each) => each.id === id))
      expect([battles, victories]).toEqual([played[index].length, wins.length])
      const levels = all(wins, 'P')
        .filter(({ alive }) => alive)
        .map(({ level }) => level)
      expect(party.members[0]).toMatchObject({
        id: 'P',
        share: levels.length / wins.length,
        level: { min: Math.min(...levels), max: Math.max(...levels) },
      })
      const dead = all(played[index], 'Q').filter(({ alive }) => !alive)
      const q = fallen.find(({ id }) => id === 'Q')
      expect(q ? [q.deaths, q.fielded] : [0]).toEqual(
        dead.length > 0 ? [dead.length, all(played[index], 'Q').length] : [0],
      )
    }
  })

  it('merges to the same bytes in any order', () => {
    const parts = [
      [30, 40],
      [0, 1],
      [1, 30],
    ].map(([from, to]) => runBatch({ scenario: CAMPAIGN, from, to }))
    expect(JSON.stringify(mergeBatches(parts))).toBe(JSON.stringify(whole))
  })
})

describe('a study', () => {
  it('joins from shards, and reports every chapter with its name as text', async () => {
    const options = { battles: 8, compare: { 'chapters.1.units.E2.stats.hp': 1 } }
    const report = await study(options)
    const shards = await Promise.all([2, 1].map((index) => study({ ...options, shard: { index, count: 2 } })))
    const joined = joinShards(shards.map((each) => ({ name: '', report: JSON.parse(JSON.stringify(each)) })))
    expect(JSON.stringify(joined.findings)).toBe(JSON.stringify(report))
    expect(report.points[1].chapters[0]).toEqual(report.points[0].chapters[0])
    expect(balanceText(report)).toMatch(/1\. <One> +8 /)
    expect(balanceCsv(report)).toContain('chapter 2 reached')
    expect(balanceHtml(report, CAMPAIGN)).toContain('Chapter 1. &#60;One&#62;')
  })

  it('counts a success over the whole run', async () => {
    const [point] = (await study({ battles: 20, success: 'victory && deaths == 0 && units.Q.alive && rounds >= 3' }))
      .points
    expect(point.successes).toBe(point.flawless)
    const [lost] = (await study({ battles: 20, success: 'units.Q.dead' })).points
    const deaths = lost.chapters.flatMap(({ fallen }) =>
      fallen.filter(({ id }) => id === 'Q').map((each) => each.deaths),
    )
    expect(lost.successes).toBe(deaths.reduce((sum, each) => sum + each))
  })

  it('plays to a precision', async () => {
    const { points, precision } = await study({ precision: 0.1 })
    expect([points[0].battles, points[0].chapters[0].battles, precision.reached]).toEqual([100, 100, true])
  })

  it.each([{}, { tolerance: 0.05 }])('solves for a path in every chapter, with %j', async (more) => {
    const solve = { path: 'units.@enemy.stats.hp+', from: 0, to: 1000, step: 1000 }
    const report = await study({ solve, target: 0, battles: 20, ...more })
    expect(report.solved?.value ?? report.solution.changes[0].to).toBe(1000)
    expect(balanceHtml(report, CAMPAIGN)).toContain('Chapter 1. &#60;One&#62;')
  })

  it('audits a member once, and an enemy in each chapter that has it', async () => {
    const { audit } = await study({ audit: true, under: ['units'], battles: 2 })
    expect(audit.parts.find(({ id }) => id === 'Q')).toMatchObject({ chapter: 0, set: { 'chapters.0.units.Q': null } })
    expect(audit.skipped).toContainEqual({ kind: 'units', id: 'P', chapter: 0, reason: 'an objective names it' })
    expect([...audit.parts, ...audit.skipped].filter(({ id }) => id === 'E')).toHaveLength(3)
  })

  it('ranks a shared number once, and a unit where it is written', () => {
    const { question } = planStudy(CAMPAIGN, {
      rank: true,
      under: ['weapons.coin.hit', 'units.P.stats.hp', 'units.E.stats.hp'],
    })
    expect(question.nudges.map(({ path }) => path).sort()).toEqual([
      'chapters.0.units.E.stats.hp',
      'chapters.0.units.P.stats.hp',
      'chapters.1.units.E.stats.hp',
      'chapters.2.units.E.stats.hp',
      'weapons.coin.hit',
    ])
  })
})

it('ranks growth rates, also in a chapter with a door', () => {
  const chapters = [{ ...ONE, map: { ...ONE.map, doors: [{ at: [2, 2] }] } }]
  const { question } = planStudy({ chapters }, { rank: true, under: ['classes.warrior.growthRates.hp'] })
  expect(question.nudges).toEqual([{ path: 'classes.warrior.growthRates.hp', value: 90, from: 81, to: 99 }])
})

describe('a campaign', () => {
  it('takes a path in every chapter that has it, or in one', () => {
    const { chapters } = changeCampaign(CAMPAIGN, {
      'commanders.enemy': 'novice',
      'units.E2.level': 7,
      'chapters.2.weather': 'rain',
    })
    expect(chapters.map(({ commanders, weather }) => `${commanders.enemy} ${weather}`)).toEqual([
      'novice clear',
      'novice clear',
      'novice rain',
    ])
    expect(chapters[1].units[1].level).toBe(7)
    expect(() => changeCampaign(CAMPAIGN, { 'chapters.3.weather': 'rain' })).toThrow('from 0 to 2')
    expect(() => changeCampaign(CAMPAIGN, { 'units.Z.level': 2 })).toThrow(/units\.Z/)
  })

  it('takes along a recruit and what was found, but nobody who was never met', () => {
    const hermit = unit('H', [2, 2], { arrives: { event: true } })
    const events = [
      {
        on: 'round',
        round: 1,
        do: [
          { type: 'team', unit: 'E3', to: 'player' },
          { type: 'give', unit: 'P', item: 'relic' },
        ],
      },
      { on: 'round', round: 9, do: [{ type: 'arrive', unit: 'H' }] },
      { on: 'round', round: 2, do: [{ type: 'win' }] },
    ]
    const items = { relic: { effect: { type: 'cureStatus' } } }
    const first = { ...ONE, events, items, units: [ONE.units[0], hermit, foe('E', [3, 1]), foe('E3', [3, 0])] }
    const map = {
      ...TWO.map,
      deployment: [
        [0, 0],
        [0, 1],
        [0, 2],
      ],
    }
    const second = { ...TWO, map, defeat: [{ type: 'protectedUnitDies', protectedUnitId: 'E3' }] }
    expect(() => parseCampaign({ chapters: [first, second] })).toThrow('chapters.1.items: lacks "relic"')
    const battles = playCampaign(parseCampaign({ chapters: [first, { ...second, items }] }))
    battles.next().value.run()
    const party = battles
      .next()
      .value.units()
      .filter(({ team }) => team === 'player')
    expect(party.map(({ id, inventory }) => [id, inventory.length])).toEqual([
      ['P', 2],
      ['E3', 1],
    ])
  })

  it('ends with a battle that is not won', () => {
    expect([...playCampaign(parseCampaign(CAMPAIGN))]).toHaveLength(1)
  })

  it.each([
    [
      { map: { grid: 'square', width: 4, height: 3, deployment: [[0, 0]] } },
      /chapters\.1\.map\.deployment: .*no free cell for "Q"/,
    ],
    [
      { defeat: [{ type: 'protectedUnitDies', protectedUnitId: 'Z' }] },
      /chapters\.1\.defeat\.0\.protectedUnitId: unknown unit "Z"/,
    ],
    [{ defeat: [{ type: 'lordDies' }] }, /chapters\.1\.defeat\.0: .*needs a lord/],
    [{ units: [foe('E', [3, 1]), { ...foe('Q', [3, 0]), team: 'enemy' }] }, /"Q" is in the party/],
    [{ weapons: { stick: STICK }, units: [unit('E', [3, 1])] }, /chapters\.1\.units\.P\.weapon: .*"coin"/],
  ])('is refused before any battle if a chapter could not take the party: %#', (change, message) => {
    expect(() => parseCampaign({ chapters: [ONE, { ...TWO, ...change }] })).toThrow(message)
  })
})

describe('its file', () => {
  const texts = {
    'c.yaml': 'chapters:\n  - one.json\n  - two.json',
    'one.json': JSON.stringify(ONE),
    'two.json': JSON.stringify(TWO),
  }
  const source = (files) => ({
    read: async (name) => new TextEncoder().encode(files[name] ?? (await Promise.reject(new Error('missing')))),
  })

  it('is read from a folder or a drop', async () => {
    const { campaign } = await readCampaign('c.yaml', source(texts))
    expect(campaign.chapters.map(({ name }) => name)).toEqual(['<One>', 'Two'])
    const dropped = await readDroppedFiles(Object.entries(texts).map(([name, text]) => new File([text], name)))
    expect([dropped.campaign, dropped.warnings]).toEqual([campaign, []])
  })

  it('has its faults placed', async () => {
    const reading = (text) => readCampaign('c.yaml', source({ ...texts, 'c.yaml': text }))
    await expect(reading('chapters:\n  - one.json\n  - lost.json')).rejects.toThrow('c.yaml:3:5: cannot read lost.json')
    await expect(reading('chapters: []')).rejects.toThrow(/c\.yaml:1:\d+: chapters: has 0 entries/)
    await expect(reading('chapters: [c.yaml]')).rejects.toThrow('this is a campaign')
    await expect(readScenario('c.yaml', source(texts))).rejects.toThrow('this is a campaign')
  })
})
