import { describe, expect, test } from 'vitest'
import { createBattle, loadBattle, parseScenario } from '../../src/index.ts'
import { STICK, scene, table, unit } from '../support/battles.ts'

const WATCH = { on: 'foeMoves', watch: 3, do: [{ type: 'strike' }, { type: 'cure', status: 'ready' }] }
/** The walker's row is seen only through the door, from (3,0). */
const HALL = ['.......', 'WWW.WWW', 'WWW.WWW', 'WWW.WWW']

function hall(part: object = WATCH, walker: object = {}, more: object[] = []) {
  return scene({
    sight: { lineOfSight: true },
    map: { grid: 'square', rows: HALL },
    tuning: { passThroughFriends: true, attackEnergy: 0 },
    weapons: { gun: { ...STICK, weaponType: 'bow', range: { min: 1, max: 5 } } },
    rules: { statuses: { ready: part } },
    units: [
      unit('P', [0, 0], walker),
      unit('E', [3, 3], { weapon: 'gun', statuses: [{ type: 'ready', turns: 9 }] }),
      ...more,
    ],
  })
}
const CROSS = { type: 'move', unit: 'P', to: [6, 0] } as const

describe('a watch', () => {
  test('stops a walk at the step that it sees, and the walker pays for that much and may go on', () => {
    const { battle, play } = table(hall())
    const stops: unknown[] = []
    battle.on('cutShort', ({ at, goal, by }) => stops.push([at, goal, by]))
    play(CROSS)
    expect(stops).toEqual([[[3, 0], [6, 0], 'E']])
    expect(battle.unit('P')).toMatchObject({ at: [3, 0], hp: 30, remain: 3 })
    expect(battle.unit('E').statuses).toEqual([])
    expect(loadBattle(battle.save()).hash()).toBe(battle.hash())
    play(CROSS)
    expect(battle.unit('P')).toMatchObject({ at: [6, 0], hp: 30 })
    battle.undo()
    battle.undo()
    expect([battle.unit('P').hp, battle.unit('E').statuses.length]).toEqual([40, 1])
  })

  test('fires once at a walk that ends in its sight, and can kill', () => {
    const { battle, play } = table(hall())
    play({ ...CROSS, to: [3, 0] })
    expect(battle.unit('P').hp).toBe(30)
    const frail = table(hall(WATCH, { currentHp: 10 }))
    frail.play(CROSS)
    expect(frail.battle.result?.outcome).toBe('defeat')
  })

  test.each([
    ['is too short', { ...WATCH, watch: 2 }, []],
    ['has an if that fails', { ...WATCH, if: 'foe.moved < 3' }, []],
    ['would stop it on a friend', WATCH, [unit('P2', [3, 0])]],
  ])('that %s lets it by, and is kept', (_, part, more) => {
    const { battle, play } = table(hall(part, {}, more))
    play(CROSS)
    expect(battle.unit('P')).toMatchObject({ at: [6, 0], hp: 40 })
    expect(battle.unit('E').statuses).toHaveLength(1)
  })

  test("stops an attack's approach, and the AI then goes on", () => {
    const battle = createBattle(
      hall(WATCH, { stats: { movement: 30 } }, [unit('E2', [6, 0], { ai: 'idle', weapon: null })]),
      { control: { enemy: 'manual' } },
    )
    battle.run()
    expect(battle.unit('P').hp).toBeLessThanOrEqual(30)
    expect(battle.unit('E').hp + battle.unit('E2').hp).toBeLessThan(80)
  })

  test('belongs to foeMoves alone', () => {
    expect(() => parseScenario(hall({ ...WATCH, on: 'struck' }))).toThrow(
      'rules.statuses.ready.watch: works only "on": "foeMoves"',
    )
  })
})

test('without watch, foeMoves sees only where a walk ends, and strikes through no wall', () => {
  const { battle, play } = table(hall({ on: 'foeMoves', do: [{ type: 'strike' }] }))
  play({ ...CROSS, to: [4, 0] })
  expect(battle.unit('P')).toMatchObject({ at: [4, 0], hp: 40 })
  play({ ...CROSS, to: [3, 0] })
  expect(battle.unit('P').hp).toBe(30)
})

describe('under squad', () => {
  const squad = (rows: string[], units: object[], more = {}) => ({
    extends: 'squad',
    map: { grid: 'square', rows, legend: { s: 'sandbags', c: 'crate', W: 'wall' } },
    units,
    ...more,
  })
  const soldier = (id: string, at: number[], more = {}) => ({
    id,
    team: id.startsWith('E') ? 'enemy' : 'player',
    at,
    class: 'medic',
    ...more,
  })
  const YARD = ['........', '........', '........', '....s...', '........']

  test('cover takes from the hit, and a flank adds to the crit', () => {
    const { battle } = table(squad(YARD, [soldier('P', [2, 3]), soldier('E', [5, 3])]))
    // An aim of 70, and 3 x 4 at the carbine's best range of 3.
    expect(battle.forecast('P', 'E')).toMatchObject({ attackerHit: 42, attackerCrit: 0, defenderCanCounter: false })
    expect(battle.forecast('P', 'E', { from: [5, 0] })).toMatchObject({ attackerHit: 82, attackerCrit: 40 })
  })

  test('overwatch fires once, in haste, and lapses with the round', () => {
    const { battle, play, endPhase } = table(
      squad(YARD, [soldier('P', [0, 0]), soldier('P2', [0, 4]), soldier('E', [4, 0])]),
    )
    const shots: unknown[] = []
    battle.on('strike', ({ unit, terms }) => shots.push([unit, terms.hit.reduce((sum, { value }) => sum + value, 0)]))
    play({ type: 'skill', unit: 'P', skill: 'overwatch' })
    endPhase()
    play({ type: 'move', unit: 'E', to: [3, 0] }, { type: 'move', unit: 'E', to: [2, 0] })
    expect(shots).toEqual([['P', 67]])
    endPhase()
    play({ type: 'skill', unit: 'P', skill: 'overwatch' })
    endPhase()
    endPhase()
    expect(battle.unit('P').statuses).toEqual([])
  })

  test('the AI shoots from cover, goes round it, and otherwise keeps watch', () => {
    const played = (rows: string[], own: object, foe: number[], hp = 50) => {
      const battle = createBattle(squad(rows, [own, soldier('E', foe, { stats: { hp } })]), {
        control: { enemy: 'manual' },
      })
      battle.run()
      return battle
    }
    expect(played(['.........', '..s......'], soldier('P', [0, 0]), [7, 1]).unit('P').at).toEqual([1, 1])
    const flanked = played(YARD, soldier('P', [3, 1]), [5, 3], 4)
    const [x, y] = flanked.unit('P').at ?? []
    // The sandbags face all that lies more west of it than north or south.
    expect(5 - x).toBeLessThan(Math.abs(3 - y))
    const walled = played(['..W..'], soldier('P', [0, 0]), [4, 0])
    expect(walled.unit('P').statuses).toMatchObject([{ type: 'overwatch' }])
  })
})
