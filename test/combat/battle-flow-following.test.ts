import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { BattleFlow } from '../../src/combat/index.ts'
import { ATTACK, enemy, player, weapon } from '../battle/combat/arena.ts'
import { advanced, deploying, ok, playing } from './play.ts'

const BOTH = { player: 'manual', enemy: 'manual' } as const
const AIM_ATTACK = { type: 'attack' } as const
const SKILLS = {
  trip: { kind: 'reaction', seconds: 1, cancels: true, damage: { base: 2 } },
  quake: { kind: 'sustained', seconds: 3, range: { min: 1, max: 4 }, damage: { base: 9 } },
}

function attackB(flow: BattleFlow) {
  ok(flow.selectAction(AIM_ATTACK), flow.confirmTarget('B'))
  flow.run()
}

describe('other decisions', () => {
  test.each([
    [{ type: 'skill', skill: 'trip' }, [38, 40]],
    [{ type: 'pass' }, [35, 35]],
  ] as const)('a reaction prompt is answered with %j, and the attacker goes on', (choice, hp) => {
    const { battle, flow, menu } = advanced({ skills: SKILLS, B: { skills: ['trip'] } }, BOTH)
    attackB(flow)
    expect([flow.state, menu()]).toMatchObject([{ stateType: 'reaction', selectedUnitId: 'B' }, ['trip', 'Pass']])
    expect([flow.cancel(), flow.selectDestination([4, 0])]).toMatchObject([false, { reason: 'busy' }])
    ok(flow.selectAction(choice))
    flow.run()
    expect(battle.units().map((unit) => unit.hp)).toEqual(hp)
    expect(flow.state).toMatchObject({ stateType: 'moveSelect', selectedUnitId: 'A' })
  })

  test("an extra window is played as a turn is, in the other side's phase", () => {
    const { battle, flow } = playing({ skills: SKILLS, A: { skills: ['quake'] } }, BOTH)
    ok(flow.submit({ type: 'skill', unit: 'A', skill: 'quake', target: 'B' }))
    flow.run()
    expect(flow.state).toMatchObject({ stateType: 'moveSelect', selectedUnitId: 'B', phase: 'player' })
    ok(flow.selectDestination([7, 0]), flow.selectAction({ type: 'wait' }))
    flow.run()
    expect([battle.unit('B'), flow.state.selectedUnitId]).toMatchObject([{ at: [7, 0], hp: 40, prepaid: 2 }, 'A'])
  })

  test('an exchange is planned by each manual unit in it', () => {
    const { battle, flow } = advanced({ melee: 'timeline' }, BOTH)
    attackB(flow)
    expect([flow.state.stateType, flow.selectable, flow.actions()]).toEqual(['planning', ['A', 'B'], []])
    ok(flow.selectUnit('B'), flow.submit({ type: 'play', unit: 'B', card: 'swing' }))
    expect(flow.state.selectedUnitId).toBe('B')
    ok(flow.submit({ type: 'commit', unit: 'B' }))
    expect(flow.state).toMatchObject({ stateType: 'planning', selectedUnitId: 'A' })
    ok(flow.submit({ type: 'commit', unit: 'A' }))
    flow.run()
    expect([flow.state.stateType, battle.stats.strikes]).toEqual(['moveSelect', 1])
  })
})

describe('a battle changed under the flow', () => {
  test('stepped by its host, still takes the action after the move', () => {
    const { battle, flow } = advanced()
    ok(flow.selectAction(AIM_ATTACK), flow.confirmTarget('B'))
    battle.run()
    expect([battle.unit('B').hp, flow.state.stateType]).toEqual([35, 'moveSelect'])
  })

  test('commanded directly, drops the provisional move', () => {
    const { battle, flow } = advanced()
    ok(battle.submit({ type: 'move', unit: 'A', to: [0, 1] }))
    battle.run()
    expect([flow.state.stateType, flow.provisionalMove, flow.view.unit('A').at]).toEqual(['moveSelect', null, [0, 1]])
  })

  test('handed to the AI and back, drops the selection and takes up again', () => {
    const { battle, flow } = advanced({ A: { ai: 'idle' } })
    battle.setControl({ player: 'ai', enemy: 'manual' })
    expect([flow.state.stateType, flow.state.selectedUnitId, flow.provisionalMove]).toEqual(['enemyTurn', null, null])
    flow.run()
    expect([flow.state.phase, flow.selectable, battle.unit('A').at]).toEqual(['enemy', ['B'], [0, 0]])
  })

  test('retuned, keeps the move and the aim, and answers by the new numbers', () => {
    const { battle, flow } = advanced()
    ok(flow.selectAction(AIM_ATTACK), battle.submit({ type: 'set', path: 'weapons.blade.might', value: 9 }))
    expect([flow.state.stateType, flow.provisionalMove?.to, flow.aim]).toEqual(['targetSelect', [3, 0], AIM_ATTACK])
    expect(flow.view.forecast('A', 'B').attackerDamage).toBe(9)
  })

  test.each([
    ['tuning.attackSeconds', 5, 'actionSelect'],
    ['units.A.moveRate', 0.1, 'moveSelect'],
  ])('with %s set to %f, goes back to %s, the last step still allowed', (path, value, stateType) => {
    const { flow } = advanced()
    ok(flow.selectAction(AIM_ATTACK), flow.submit({ type: 'set', path, value }))
    expect([flow.state.stateType, flow.state.selectedUnitId, flow.aim]).toEqual([stateType, 'A', null])
  })

  test('retuned during the walk, says why the action was not taken', () => {
    const { battle, flow } = advanced()
    ok(flow.selectAction(AIM_ATTACK), flow.confirmTarget('B'))
    ok(battle.submit({ type: 'set', path: 'tuning.attackSeconds', value: 5 }))
    flow.run()
    expect([flow.interruption?.reason, flow.state.stateType, battle.unit('B').hp]).toEqual([
      'insufficient_time',
      'moveSelect',
      40,
    ])
  })

  test('reset in the middle of an order, deploys again and forgets the order', () => {
    const { battle, flow } = advanced()
    ok(flow.selectAction(AIM_ATTACK), flow.confirmTarget('B'))
    flow.step(0)
    battle.reset()
    expect(flow.state).toMatchObject({ stateType: 'deploy', selectedUnitId: null, combatLog: [] })
    ok(flow.confirmDeployment())
    flow.run()
    expect([flow.state.stateType, battle.stats.attacks]).toEqual(['unitSelect', 0])
  })

  test('once disposed, is no longer listened to', () => {
    const { battle, flow } = playing()
    flow.dispose()
    ok(battle.submit(ATTACK))
    battle.run()
    expect(flow.state.combatLog).toEqual([])
  })
})

describe('undoing what was confirmed', () => {
  test('takes back a move and its action together, and then the order before', () => {
    const { battle, flow } = playing()
    const start = battle.hash()
    ok(flow.selectUnit('A'), flow.selectDestination([1, 0]), flow.confirmMove())
    flow.run()
    const [moved, log] = [battle.hash(), flow.state.combatLog]
    ok(flow.selectDestination([3, 0]))
    attackB(flow)
    expect([flow.undo(), battle.hash(), flow.state.combatLog, flow.state.stateType]).toEqual([
      true,
      moved,
      log,
      'moveSelect',
    ])
    expect([flow.undo(), battle.hash(), flow.state.stateType]).toEqual([true, start, 'unitSelect'])
    expect(flow.undo()).toBe(false)
  })

  test('works in the middle of the walk, and the action is forgotten', () => {
    const { battle, flow } = advanced()
    ok(flow.selectAction(AIM_ATTACK), flow.confirmTarget('B'))
    flow.step(0)
    expect(flow.undo()).toBe(true)
    flow.run()
    expect([battle.unit('A').at, battle.stats.attacks, flow.state.stateType]).toEqual([[0, 0], 0, 'unitSelect'])
  })

  test("by the battle's own undo takes back one command", () => {
    const { battle, flow } = advanced()
    attackB(flow)
    battle.undo()
    expect([battle.unit('A').at, battle.unit('B').hp, flow.state.stateType]).toEqual([[3, 0], 40, 'moveSelect'])
  })

  test('by a rewind goes back to that turn', () => {
    const { battle, flow } = advanced()
    ok(flow.selectAction({ type: 'wait' }))
    flow.run()
    ok(flow.selectUnit('A'), flow.selectDestination([3, 1]))
    battle.rewind(battle.history.findIndex(({ kind, phase }) => kind === 'phase' && phase === 2))
    expect([flow.state, flow.provisionalMove]).toMatchObject([{ stateType: 'enemyTurn', turnNumber: 1 }, null])
  })
})

test('whatever is clicked, all that is offered is accepted, and only confirming changes the battle', () => {
  const setup = {
    skills: { ...SKILLS, nova: { range: { min: 0, max: 2 }, aoePattern: 'circle', damage: { base: 6 } } },
    weapons: {
      blade: weapon({ hit: 80, might: 9, maxDurability: 3 }),
      rod: { weaponType: 'staff', healing: { base: 4 } },
    },
    rows: ['..F..', '.~...', '...T.'],
    A: { skills: ['nova', 'trip'], inventory: ['balm', 'rod', 'blade'] },
    B: { skills: ['quake'], ai: 'aggressive' },
    others: [player('P', [0, 2]), enemy('E', [4, 2], { skills: ['trip'] })],
  }
  const game = fc.record({
    melee: fc.constantFrom('classic', 'timeline'),
    foe: fc.constantFrom('ai' as const, 'manual' as const),
    clicks: fc.array(fc.nat(999), { minLength: 80, maxLength: 80 }),
  })
  fc.assert(
    fc.property(game, ({ melee, foe, clicks }) => {
      const { battle, flow } = deploying({ ...setup, melee }, { player: 'manual', enemy: foe })
      for (const click of clicks) {
        if (battle.result) break
        const [hash, { stateType }] = [battle.hash(), flow.state]
        const confirmed = clickOn(flow, click)
        if (!confirmed) expect(battle.hash(), stateType).toBe(hash)
        flow.run()
        expect(flow.interruption).toBeNull()
      }
    }),
    { numRuns: 25, seed: 3 },
  )
})

/** Makes one of the inputs on offer, and says whether it confirmed something. */
function clickOn(flow: BattleFlow, click: number): boolean {
  const oneOf = <Option>(options: readonly Option[]) => options[click % options.length]
  const { stateType, movementRange, selectedUnitId } = flow.state
  if (click > 900 && flow.cancel()) return false
  if (stateType === 'deploy') ok(flow.confirmDeployment())
  else if (stateType === 'unitSelect') ok(flow.selectUnit(oneOf(flow.selectable)))
  else if (stateType === 'moveSelect') ok(flow.selectDestination([oneOf(movementRange).x, oneOf(movementRange).y]))
  else if (stateType === 'targetSelect') ok(flow.confirmTarget(oneOf(flow.targets()).at))
  else if (stateType === 'planning') ok(flow.submit({ type: 'commit', unit: `${selectedUnitId}` }))
  else ok(flow.selectAction(oneOf(flow.actions().filter(({ answer }) => answer.ok)).choice))
  return stateType === 'planning' || ['animation', 'enemyTurn'].includes(flow.state.stateType)
}
