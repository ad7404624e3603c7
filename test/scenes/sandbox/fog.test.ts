import { expect, test } from 'vitest'
import { prospectOf, rangesOf } from '../../../scenes/sandbox/play/marks.ts'
import { menuOf } from '../../../scenes/sandbox/play/menu.ts'
import { choose, endPhase, handState, occupantOf, pointAt } from '../../../scenes/sandbox/play/orders.ts'
import { shotsOf } from '../../../scenes/sandbox/play/shot.ts'
import { type Sandbox, WATCHING } from '../../../scenes/sandbox/state/sandbox.ts'
import { momentsOf, travelTo } from '../../../scenes/sandbox/state/time-travel.ts'
import squad from '../../../scenes/squad.json' with { type: 'json' }
import type { Coordinates } from '../../../src/index.ts'
import { begin, click, settle } from './hand-play.ts'

/** Pia sees only the top row and the doorway below its end. */
const alley = (foeAt: Coordinates, more: object = {}) => ({
  extends: 'squad',
  map: { grid: 'square', rows: ['....', 'WW..', '.s..', '....'], legend: { W: 'wall', s: 'sandbags' } },
  units: [
    { id: 'Pia', team: 'player', at: [0, 0], class: 'medic', stats: { hp: 50, movement: 6 } },
    { id: 'Rex', team: 'enemy', at: foeAt, class: 'medic', ai: 'idle', ...more },
  ],
})
const shown = ({ match }: Sandbox) => [...match.tableau.pieces.keys()].sort()
const logOf = ({ match }: Sandbox) => match.journal.lines.map(({ text }) => text)

test('nothing on the page tells where an unseen foe is, even from a provisional move', () => {
  const [one, other] = [alley([2, 3]), alley([0, 3], { class: 'marksman' })].map((scenario) => {
    const sandbox = begin(scenario, 'ai')
    const seen: unknown[] = []
    const look = () => {
      for (const at of [
        [2, 3],
        [0, 3],
        [2, 2],
      ] as const) {
        pointAt(sandbox, at)
        seen.push(prospectOf(sandbox), occupantOf(sandbox, at), shotsOf(sandbox), sandbox.ui.forecast)
      }
      seen.push(rangesOf(sandbox), menuOf(sandbox), shown(sandbox), logOf(sandbox), sandbox.ui.notice)
    }
    sandbox.ui.showsDanger = true
    endPhase(sandbox)
    settle(sandbox)
    click(sandbox, [0, 0])
    look()
    click(sandbox, [2, 2])
    expect(sandbox.match.flow.provisionalMove?.to).toEqual([2, 2])
    look()
    travelTo(sandbox, momentsOf(sandbox).now - 1)
    return JSON.stringify([seen, momentsOf(sandbox).label])
  })
  expect(one).toBe(other)
  expect(one).not.toContain('Rex')
})

test('each view has its own pieces and log, and a lost foe leaves a mark', () => {
  const sandbox = begin(alley([2, 3]), 'ai')
  expect([sandbox.match.viewer, shown(sandbox)]).toEqual(['player', ['Pia']])
  click(sandbox, [0, 0], [2, 0], [2, 0])
  expect(shown(sandbox)).toEqual(['Pia', 'Rex'])
  click(sandbox, [0, 0], [0, 0])
  expect([...sandbox.match.tableau.lastSeen.values()]).toMatchObject([{ unit: 'Rex', at: [2, 3] }])
  endPhase(sandbox)
  settle(sandbox)
  const turnsOfRex = () =>
    sandbox.match.journal.lines.filter(({ event }) => event.type === 'turn' && event.unit === 'Rex').length
  expect(turnsOfRex()).toBe(0)
  sandbox.setViewer('enemy')
  expect([shown(sandbox), turnsOfRex(), handState(sandbox)]).toEqual([['Rex'], 2, null])
  sandbox.setViewer('all')
  expect([shown(sandbox), turnsOfRex()]).toEqual([['Pia', 'Rex'], 2])
  travelTo(sandbox, 0)
  sandbox.setViewer('enemy')
  expect([turnsOfRex(), sandbox.match.tableau.lastSeen.size]).toEqual([0, 0])
})

test('with both sides in hand, the view goes to whoever is to decide', () => {
  const sandbox = begin(alley([2, 3]))
  endPhase(sandbox)
  settle(sandbox)
  expect([sandbox.match.viewer, shown(sandbox)]).toEqual(['enemy', ['Rex']])
})

test('a provisional move draws no overwatch, and a real one that does drops the action chosen for its end', () => {
  const sandbox = begin(alley([2, 3], { statuses: [{ type: 'overwatch', turns: 2 }] }), 'ai')
  click(sandbox, [0, 0], [3, 1])
  expect(sandbox.match.flow.provisionalMove?.to).toEqual([3, 1])
  choose(sandbox, { type: 'wait' })
  settle(sandbox)
  expect([sandbox.battle.unit('Pia').at, sandbox.battle.round]).toEqual([[2, 0], 1])
  expect(sandbox.ui.notice?.text).toBe('Pia has been stopped by a foe.')
})

test('the line of a shot shows its cover', () => {
  const scenario = alley([0, 2])
  const sandbox = begin({ ...scenario, units: [{ ...scenario.units[0], at: [3, 2] }, scenario.units[1]] }, 'ai')
  click(sandbox, [3, 2])
  pointAt(sandbox, [0, 2])
  expect(shotsOf(sandbox)).toMatchObject([{ from: [3, 2], to: [0, 2], cover: 40, isBlocked: false }])
})

test('through a whole battle, the pieces at rest are those that the side knows', () => {
  const sandbox = begin(squad)
  sandbox.setControl(WATCHING)
  const view = sandbox.battle.viewFor('player')
  const { match } = sandbox
  let compared = 0
  while (sandbox.battle.result === null || match.isBehind) {
    match.flow.run({ until: 'action' })
    match.showAll()
    // Events alone have brought them here.
    const living = [...match.tableau.pieces.values()].filter(({ alive }) => alive).map(({ id, at }) => `${id}${at}`)
    expect(living.sort()).toEqual(
      view
        .units()
        .filter(({ alive }) => alive)
        .map(({ id, at }) => `${id}${at}`)
        .sort(),
    )
    sandbox.refresh()
    compared++
  }
  expect(compared).toBeGreaterThan(20)
})
