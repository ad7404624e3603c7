import { expect, test, vi } from 'vitest'
import { Hints } from '../../../scenes/sandbox/advice/hints.ts'
import { turnOf, WinChances } from '../../../scenes/sandbox/advice/win-chances.ts'
import { pastPositions } from '../../../scenes/sandbox/analysis/past-positions.ts'
import { stepAction } from '../../../scenes/sandbox/state/director.ts'
import { WATCHING } from '../../../scenes/sandbox/state/sandbox.ts'
import { undo } from '../../../scenes/sandbox/state/time-travel.ts'
import { createBattle, loadBattle, parseScenario, wilsonInterval } from '../../../src/index.ts'
import { begin, click, settle } from './hand-play.ts'
import { coinToss, crewHere, fighter, NEVER, yard } from './skirmishers.ts'

const THINKING = { tuning: { expertBudget: 40, thinkingPerStep: 1 } }
const ADA = fighter('Ada', 'player', [0, 1], 30, { weapon: 'sling' })
const REX = fighter('Rex', 'enemy', [5, 1], 4)

async function hinted(scenario: object) {
  const sandbox = begin(scenario, 'ai')
  const hints = new Hints(sandbox, crewHere())
  hints.ask()
  await vi.waitFor(() => expect(hints.suggestion).not.toBeNull(), 60_000)
  return { sandbox, hints }
}

test("a hint is the battle's own suggestion, is taken over a provisional move, and lapses with its position", async () => {
  const { sandbox, hints } = await hinted(yard([ADA, REX], THINKING))
  const before = sandbox.battle.hash()
  const suggestion = sandbox.battle.suggest()
  expect(hints.suggestion).toEqual(suggestion)
  expect(hints.marks?.arrows?.[0].path[0]).toEqual([0, 1])
  const twin = sandbox.battle.clone()
  twin.submit(suggestion!.command)
  twin.run()

  click(sandbox, [0, 1], [0, 3])
  hints.take()
  settle(sandbox)
  expect(sandbox.battle.hash()).toBe(twin.hash())
  expect([hints.suggestion, hints.marks]).toEqual([null, null])
  undo(sandbox)
  expect(sandbox.battle.hash()).toBe(before)
  sandbox.change('weapons.sling.might', 1)
  expect(hints.suggestion).toBeNull()
})

test('in fog, a hint is the same wherever an unseen foe stands', async () => {
  const fog = { ...THINKING, sight: { fog: true }, map: { grid: 'square', width: 30, height: 30 } }
  const hintWith = async (at: number[]) => {
    const { hints } = await hinted(yard([ADA, { ...REX, at: [3, 1] }, fighter('Spy', 'enemy', at, 20)], fog))
    return [hints.suggestion, hints.marks]
  }
  expect(await hintWith([11, 1])).toEqual(await hintWith([0, 25]))
})

test("Step leaves an expert's thinking to the frames, and still plays one action", () => {
  const sandbox = begin(yard([ADA, REX], { ...THINKING, commanders: { player: 'expert' } }), 'ai')
  sandbox.setControl(WATCHING)
  const [before, twin] = [sandbox.battle.hash(), sandbox.battle.clone()]
  twin.run({ until: 'action' })
  stepAction(sandbox)
  expect(sandbox.battle.hash()).toBe(before)
  settle(sandbox)
  expect([sandbox.battle.hash(), sandbox.isPlaying]).toEqual([twin.hash(), false])
})

test('a battle turns at the largest clear step toward its outcome', () => {
  const curve = (battles: number, ...rates: number[]) =>
    rates.map((rate) => ({ entry: null, battles, rate, interval: wilsonInterval(rate * battles, battles) }))
  const swings = curve(200, 0.5, 0.9, 0.2, 0.7, 1)
  expect(turnOf(swings, true)).toEqual({ before: swings[2], after: swings[3] })
  expect(turnOf(swings, false)).toEqual({ before: swings[1], after: swings[2] })
  expect(turnOf(curve(10, 0.6, 0.8, 1), true)).toBeNull()
})

test('the review finds the one roll that decided a fight', async () => {
  // Rex, who can't move, is reached in round 2. A hit wins; after a miss his counter is certain, and kills.
  const rex = fighter('Rex', 'enemy', [11, 1], 10, { weapon: 'sling', ai: 'idle' })
  const scenario = parseScenario(
    yard([fighter('Ada', 'player', [0, 1], 4), rex], { map: { grid: 'square', width: 12, height: 3 } }),
  )
  const battle = createBattle(scenario)
  battle.run()
  const isWon = battle.result?.outcome === 'victory'
  const fight = {
    start: { scenario },
    script: battle.script(),
    entries: battle.history,
    isWon,
    commanders: scenario.commanders,
  }
  const chances = new WinChances(crewHere(), fight, () => {})
  await chances.measure(NEVER)
  expect(chances.curve).toHaveLength(battle.phase + 1)
  // Four standard errors of 200 battles.
  for (const { rate } of chances.curve.slice(0, -1)) expect(Math.abs(rate - 0.5)).toBeLessThan(0.15)
  expect([chances.turn?.before.entry?.label, chances.turn?.after.rate]).toEqual(['Ada attacks Rex', Number(isWon)])
})

test('the review plays on under the rules that the fight ended with, even from before they were tuned', () => {
  const scenario = parseScenario(coinToss())
  const battle = createBattle(scenario)
  battle.submit({ type: 'set', path: 'weapons.blade.might', value: 3 })
  battle.run()
  const saves = pastPositions({ start: { scenario }, script: battle.script() }, [0, 1])
  expect(saves.map((save) => loadBattle(save).nextScenario.weapons.blade.might)).toEqual([3, 3])
})
