// The ladder, a success of one's own, the audit and saves, on duels whose odds are known.
import { describe, expect, test } from 'vitest'
import { balanceCsv, balanceHtml, balanceText } from '../../src/balance/report/index.ts'
import { battlesFor, planStudy } from '../../src/balance/study/plan.ts'
import { joinShards } from '../../src/balance/study/shards.ts'
import { createBattle, loadBattle } from '../../src/index.ts'
import { holds, oneAttack, study, toTheDeath } from './duels.ts'

const hit = 'weapons.mine.hit'
const [A, B] = toTheDeath.units
const cheapExpert = { 'tuning.expertBudget': 4 }
/** A and then 2 may each try once, at 30, and B answers a miss at 50. */
const twoTries = {
  ...oneAttack,
  map: { grid: 'square', width: 3, height: 1 },
  units: [A, B, { ...A, id: '2P', at: [2, 0] }],
  events: [{ on: 'death', unit: 'A', do: [{ type: 'flag', name: 'mourning' }] }],
}

describe('what is counted', () => {
  const byHand = Array.from({ length: 80 }, (_, index) => {
    const battle = createBattle(twoTries, { seed: `1-${index}` })
    battle.run()
    const [a, b, second] = ['A', 'B', '2P'].map((id) => battle.unit(id).alive)
    return { won: battle.result.outcome === 'victory', a, b, second }
  })
  const countOf = (holdsIn) => byHand.filter(holdsIn).length

  test('flawless victories are those with nobody lost', async () => {
    const [{ flawless, victories }] = (await study(twoTries, { battles: 80 })).points
    expect(flawless).toBe(countOf(({ won, a, second }) => won && a && second))
    expect(flawless).toBeLessThan(victories)
  })

  test.each([
    ['flawless', ({ won, a, second }) => won && a && second],
    ["outcome != 'defeat' && deaths == 1", ({ a, second }) => a !== second],
    ['flags.mourning', ({ a }) => !a],
    ["units.2P.alive && units['B'].hp == units.B.maxHp", ({ b, second }) => b && second],
    ["victory && reason == 'rout' && rounds <= tuning.roundLimit && weather == 'clear'", ({ won }) => won],
    ['units.A.kills + units.2P.kills > enemyDeaths', () => false],
  ])('%s', async (success, holdsIn) => {
    const [point] = (await study(twoTries, { battles: 80, success })).points
    expect(point).toMatchObject({ successes: countOf(holdsIn), winRate: countOf(holdsIn) / 80 })
    expect(point.victories).toBe(countOf(({ won }) => won))
  })

  test.each([
    ['victry', 'unknown name "victry"; did you mean "victory"? (column 1 of victry)'],
    ['units.C.alive', 'unknown unit "C"'],
    ['flags.morning', 'did you mean "mourning"?'],
    ["outcome == 'win'", 'unknown outcome "win"'],
    ['self.hp', 'name a unit'],
    ['outcome', 'is a text'],
    ['units.A.constructor', 'unknown figure of a unit'],
    ['', 'ends too soon'],
  ])('"%s" is refused', (success, message) => {
    expect(() => planStudy(twoTries, { success })).toThrow(message)
  })

  test('it is what is compared, solved for and gated', async () => {
    // A dies when it misses and B hits: half of what its hit chance leaves.
    const asked = { success: 'defeat', battles: 400 }
    expect((await study(oneAttack, { ...asked, compare: { [hit]: 100 } })).comparison.difference).toBeLessThan(-0.28)
    expect((await study(oneAttack, { ...asked, success: '!defeat', expect: [0.5, 0.8] })).expect.verdict).toBe('inside')
    const report = await study(oneAttack, { ...asked, solve: { path: hit, from: 0, to: 100, step: 20 }, target: 0.1 })
    expect(report.solved).toMatchObject({ value: 80, check: { battles: 400 } })
    expect(balanceText(report)).toMatch(/A success is: defeat.*Success rate.*On 400 fresh seeds/s)
  })
})

describe('the ladder', () => {
  test('has a point for each commander, which is the run of that commander alone', async () => {
    const report = await study(twoTries, { ladder: true, battles: 12, set: cheapExpert })
    const names = ['novice', 'standard', 'veteran', 'expert']
    expect(report.points.map(({ set }) => set)).toEqual(names.map((name) => ({ 'commanders.player': name })))
    const alone = await study(twoTries, { battles: 12, set: { ...cheapExpert, 'commanders.player': 'veteran' } })
    expect(report.points[2]).toEqual({ ...alone.points[0], set: report.points[2].set })
    expect(balanceText(alone)).toContain('Commanders: veteran for the player; standard for the enemy.')
    expect(report.ladder.skill.difference).toBe(report.points[3].winRate - report.points[0].winRate)
  })

  test('says for whom a change matters', async () => {
    const set = { ...cheapExpert, [hit]: 0 }
    const report = await study(oneAttack, { ladder: true, compare: { [`${hit}+`]: 100 }, battles: 20, set })
    expect(report.ladder.rungs.map(({ comparison }) => comparison.lost)).toEqual([0, 0, 0, 0])
    expect(balanceText(report)).toMatch(/hit \+= 100 raises the win rate for the .*standard/)
    expect(balanceCsv(report).trim().split('\n')).toHaveLength(9)
  })

  test('plays fewer battles where an expert does, unless told', () => {
    const sizes = (options) => {
      const plan = planStudy(oneAttack, { ladder: true, ...options })
      return plan.trials.map((trial) => battlesFor(plan, trial))
    }
    expect(sizes({})).toEqual([1000, 1000, 1000, 100])
    expect(sizes({ set: { 'commanders.enemy': 'expert' } })).toEqual([100, 100, 100, 100])
    expect(sizes({ battles: 300 })).toEqual([300, 300, 300, 300])
  })
})

describe('an audit', () => {
  /** A's first blow wins. The reserve is walled off, and the curse that B has would make every blow kill. */
  const stocked = {
    ...oneAttack,
    map: { grid: 'square', rows: ['..~.'], legend: { '.': 'plains', '~': 'void' } },
    weapons: {
      ...oneAttack.weapons,
      mine: { ...oneAttack.weapons.mine, hit: 100 },
      twig: { ...oneAttack.weapons.mine, might: 1 },
    },
    units: [
      { ...A, inventory: ['twig', 'healingDraught'] },
      { ...B, drops: ['ironAxe'] },
      { ...A, id: 'Reserve', at: [3, 0], weapon: null },
    ],
    events: [{ on: 'death', unit: 'Reserve', do: [{ type: 'say', text: 'Oh.' }] }],
  }
  const verdicts = ({ audit }) => Object.fromEntries(audit.parts.map(({ id, verdict }) => [id, verdict]))

  test('tells what carries the battle from what is never used', async () => {
    const report = await study(stocked, { audit: true, battles: 30 })
    expect(verdicts(report)).toEqual({
      ...{ A: 'carries', mine: 'carries', Reserve: 'idle' },
      ...{ twig: 'unused', healingDraught: 'unused', theirs: 'unused' },
    })
    expect(report.audit.parts.find(({ id }) => id === 'mine')).toMatchObject({
      side: 'player',
      difference: -1,
      uses: 1,
      set: { 'units.A.weapon': 'twig', 'units.A.inventory': ['healingDraught'] },
    })
    expect(report.audit.skipped).toEqual([
      { kind: 'units', id: 'B', reason: "it is its team's only unit" },
      { kind: 'weapons', id: 'ironAxe', reason: 'nobody starts with it' },
    ])
    expect(balanceText(report)).toMatch(/Carry the battle:.*unit A.*Never worth using:.*weapon twig/s)
    expect(balanceCsv(report)).toContain('units,A,player,carries,30,0,30,-1,')
    expect(balanceHtml(report, stocked)).toContain('item healingDraught')
  })

  test('finds what harms its own side', async () => {
    const cursed = {
      ...oneAttack,
      rules: { effects: { clumsy: { formulas: { hit: '0' } } } },
      weapons: stocked.weapons,
      skills: { curse: { type: 'passive', effects: [{ type: 'clumsy' }] } },
      units: [{ ...A, skills: ['curse'] }, B],
    }
    expect(verdicts(await study(cursed, { audit: true, under: ['skills'], battles: 30 }))).toEqual({ curse: 'harms' })
  })

  test('leaves in whom an objective or the success names', () => {
    const guarded = { ...stocked, defeat: [{ type: 'protectedUnitDies', protectedUnitId: 'A' }] }
    const { question } = planStudy(guarded, { audit: true, under: ['units.@player'], success: 'units.Reserve.alive' })
    expect(question.skipped.map(({ reason }) => reason)).toEqual(['an objective names it', 'the success names it'])
  })

  test('takes a card out of the pool and of the decks', () => {
    const fencers = { ...toTheDeath, melee: 'timeline', units: [{ ...A, deck: ['parry', 'cleave'] }, B] }
    const { question } = planStudy(fencers, { audit: true, under: ['cards.parry', 'cards.cleave'] })
    expect(question.parts.map(({ side, set }) => [side, set])).toEqual([
      ['player', { 'units.A.deck': ['parry'] }],
      ['both', { 'cards.parry.pool': false, 'units.A.deck': ['cleave'] }],
    ])
  })
})

describe('a save', () => {
  const battle = createBattle({ ...toTheDeath, seed: 'kept' })
  battle.submit({ type: 'set', path: hit, value: 0 })
  battle.submit({ type: 'set', path: 'weapons.theirs.hit', value: 0 })
  battle.run({ rounds: 2 })
  const save = battle.save()
  const set = { [hit]: 30, 'weapons.theirs.hit+': 50 }

  test('goes on with new dice, as a run of it does', async () => {
    const report = await study(save, { set, battles: 200 })
    const [{ interval, rounds, examples }] = report.points
    expect([report.seed, report.fromRound, rounds.min]).toEqual(['kept', battle.round, 3])
    expect(holds(interval, 0.3 / 0.65)).toBe(true)
    const again = loadBattle(save)
    for (const [path, value] of Object.entries(set)) again.submit({ type: 'set', path, value })
    again.reseed(examples.oddest.seed)
    again.run()
    expect([again.result.outcome, again.round]).toEqual([examples.oddest.outcome, examples.oddest.rounds])
  })

  test('joins from shards', async () => {
    const options = { set, seed: 'other', battles: 9, compare: { [hit]: 90 }, success: 'rounds < 4' }
    const shards = await Promise.all([2, 1].map((index) => study(save, { ...options, shard: { index, count: 2 } })))
    const joined = joinShards(shards.map((each) => ({ name: '', report: JSON.parse(JSON.stringify(each)) })))
    expect(JSON.stringify(joined.findings)).toBe(JSON.stringify(await study(save, options)))
  })

  test('refuses what it cannot take', () => {
    expect(() => planStudy(save, { compare: { melee: 'timeline' } })).toThrow(/melee.*restart/s)
    expect(() => planStudy(save, { audit: true })).toThrow('audit its scenario')
    const over = createBattle(toTheDeath)
    over.run()
    expect(() => planStudy(over.save(), {})).toThrow('already over')
  })
})

test.each([
  { ladder: true, compare: { [hit]: 60 }, set: cheapExpert },
  { audit: true, success: 'flawless' },
])('merged shards are the unsharded run: %j', async (question) => {
  const options = { ...question, battles: 6 }
  const shards = await Promise.all([1, 2].map((index) => study(twoTries, { ...options, shard: { index, count: 2 } })))
  const joined = joinShards(shards.map((each) => ({ name: '', report: JSON.parse(JSON.stringify(each)) })))
  expect(JSON.stringify(joined.findings)).toBe(JSON.stringify(await study(twoTries, options)))
})

test.each([
  [{ ladder: true, solve: { path: hit, from: 0, to: 9 } }, 'give each commander a target'],
  [{ ladder: true, audit: true }, 'separate questions'],
  [{ ladder: true, compare: { 'commanders.*': 'veteran' } }, 'the ladder sets commanders.player'],
  [{ untilClear: true }, 'needs compare or expect'],
  [{ untilClear: true, expect: [0, 1], shard: { index: 1, count: 2 } }, 'cannot be sharded'],
  [{ audit: true, under: ['weapons.ironAxe'] }, 'nobody has'],
  [{ solve: [1, 2].map((to) => ({ path: hit, from: 0, to })) }, 'each path once'],
  [{ solve: { path: hit, from: 0, to: 9 }, target: [{ commander: 'noob', rate: 0.4 }] }, 'target:'],
  [{ solve: { path: hit, from: 0, to: 9 }, target: [{ rate: 40 }] }, 'from 0 to 1'],
])('%j is refused', (options, message) => {
  expect(() => planStudy(oneAttack, options)).toThrow(message)
})
