import { describe, expect, test } from 'vitest'
import { GENRE_TURNS } from '../../src/content/rule-sets/shared.ts'
import { ATTACK, enemy, player, weapon } from '../battle/combat/arena.ts'
import { advanced, deploying, ok, playing, written } from './play.ts'

const AIM_ATTACK = { type: 'attack' } as const
const WAIT = { type: 'wait' } as const

describe('deployment', () => {
  const map = { grid: 'square', width: 9, height: 9, deployment: [[0, 3]] }

  test('holds the battle still, and offers the deployment cells', () => {
    const { battle, flow } = deploying({ map, others: [player('P', [0, 1])] })
    flow.run()
    flow.step(1)
    expect([flow.state.stateType, battle.stage, flow.selectable]).toEqual(['deploy', 'begin', ['A', 'P']])
    expect(written(flow.state.movementRange)).toEqual(['00', '01', '03'])
  })

  test('places the selected unit, or refuses as the battle does', () => {
    const { battle, flow } = deploying({ map })
    ok(flow.selectUnit('A'))
    expect(flow.selectDestination([5, 5])).toEqual(battle.check({ type: 'deploy', unit: 'A', to: [5, 5] }))
    ok(flow.selectDestination([0, 3]))
    expect([battle.unit('A').at, flow.state.stateType, flow.state.selectedUnitId]).toEqual([[0, 3], 'deploy', null])
    expect(flow.selectUnit('B')).toMatchObject({ reason: 'not_deploying' })
  })

  test('once confirmed, leads through the Begin node to selecting a unit', () => {
    const { flow } = deploying()
    ok(flow.confirmDeployment())
    expect(flow.state.stateType).toBe('animation')
    flow.run()
    expect(flow.state).toMatchObject({ stateType: 'unitSelect', phase: 'player', turnNumber: 1, selectedUnitId: null })
    expect(flow.confirmDeployment()).toMatchObject({ reason: 'not_deploying' })
  })

  test('is passed over when the AI has the player side', () => {
    const { flow } = deploying({ A: { ai: 'idle' } }, { enemy: 'manual' })
    expect(flow.state).toMatchObject({ stateType: 'enemyTurn', phase: 'player' })
    flow.run()
    expect([flow.state.stateType, flow.state.phase, flow.selectable]).toEqual(['unitSelect', 'enemy', ['B']])
  })
})

describe('a turn by hand', () => {
  test('goes from a unit to a move, an action, a target, the animation and victory', () => {
    const { flow } = playing({ B: { currentHp: 5 } })
    const inputs = [
      () => flow.selectUnit('A'),
      () => flow.selectDestination([3, 0]),
      () => flow.selectAction(AIM_ATTACK),
      () => flow.confirmTarget('B'),
      () => flow.run(),
    ]
    const states = inputs.map((input) => {
      input()
      return flow.state.stateType
    })
    expect(states).toEqual(['moveSelect', 'actionSelect', 'targetSelect', 'animation', 'victory'])
  })

  test("waiting makes the move, and after the last unit comes the enemy's turn and a new one", () => {
    const { battle, flow } = advanced()
    ok(flow.selectAction(WAIT))
    const seen = new Set<string>()
    while (flow.state.stateType !== 'unitSelect') {
      flow.step(0.25)
      seen.add(`${flow.state.stateType} ${flow.state.phase} ${flow.state.turnNumber}`)
    }
    expect([...seen]).toEqual(['animation player 1', 'enemyTurn enemy 1', 'animation player 2', 'unitSelect player 2'])
    expect(battle.unit('A').at).toEqual([3, 0])
  })

  test('waiting leads to the next unit, if one is left', () => {
    const { flow } = advanced({ others: [player('P', [0, 5])] })
    ok(flow.selectAction(WAIT))
    flow.run()
    expect([flow.state.stateType, flow.state.turnNumber, flow.selectable]).toEqual(['unitSelect', 1, ['P']])
  })

  test('may move, attack and move again while time lasts', () => {
    const { battle, flow } = advanced({ tuning: { zoneOfControlExtraCost: 0 } })
    ok(flow.selectAction(AIM_ATTACK), flow.confirmTarget([4, 0]))
    flow.run()
    expect(flow.state).toMatchObject({ stateType: 'moveSelect', selectedUnitId: 'A' })
    ok(flow.selectDestination([3, 4]), flow.confirmMove())
    flow.run()
    expect([battle.unit('A'), battle.unit('B').hp]).toMatchObject([{ at: [3, 4], remain: 0, window: 'open' }, 35])
    expect(written(flow.state.movementRange)).toEqual(['34'])
  })

  test('with genre turns, an action ends the turn', () => {
    const { flow } = advanced({ tuning: GENRE_TURNS, others: [player('P', [0, 5])] })
    ok(flow.selectAction(AIM_ATTACK), flow.confirmTarget('B'))
    flow.run()
    expect([flow.state.stateType, flow.selectable]).toEqual(['unitSelect', ['P']])
  })

  test('may act without moving, or straight by a command', () => {
    const { battle, flow } = playing({ B: { at: [1, 0] } })
    ok(flow.selectUnit('A'), flow.selectAction(AIM_ATTACK), flow.confirmTarget('B'))
    flow.run()
    ok(flow.submit(ATTACK))
    flow.run()
    expect([battle.unit('B').hp, battle.unit('A').remain]).toEqual([30, 2])
  })

  test('may win by waiting on the goal', () => {
    const { flow, menu } = advanced({ victory: [{ type: 'reachLocation', targetPosition: [3, 0] }] })
    expect([flow.state.stateType, menu()]).toEqual(['actionSelect', ['Attack with blade: battle_over', 'Wait']])
    ok(flow.selectAction(WAIT))
    flow.run()
    expect([flow.state.stateType, flow.interruption]).toEqual(['victory', null])
  })

  test.each([
    ['defeat', { A: { currentHp: 1 }, B: { ai: 'aggressive' } }],
    ['draw', { tuning: { roundLimit: 1 } }],
  ])("may end in a %s during the enemy's turn", (outcome, setup) => {
    const { flow } = advanced(setup)
    ok(flow.selectAction(WAIT))
    flow.run()
    expect([flow.state.stateType, flow.selectUnit('A')]).toMatchObject([outcome, { reason: 'battle_over' }])
  })

  test("shows the allies' turns as their own phase", () => {
    const { flow } = advanced({ others: [player('Ally', [8, 8], { team: 'ally' })] })
    ok(flow.selectAction(WAIT))
    while (flow.state.stateType === 'animation') flow.step(1)
    expect(flow.state).toMatchObject({ stateType: 'enemyTurn', phase: 'allyNPC', turnNumber: 1 })
  })
})

describe('a provisional move', () => {
  test('is seen in the view, with its price, and not in the battle', () => {
    const { battle, flow } = advanced({ rows: ['...T.'] })
    expect(flow.provisionalMove).toMatchObject({ from: [0, 0], to: [3, 0], seconds: 2, energy: 4 })
    expect([flow.view.unit('A').at, battle.unit('A').at]).toEqual([
      [3, 0],
      [0, 0],
    ])
    expect([flow.view.forecast('A', 'B').defenderDamage, flow.view.unit('A').remain]).toEqual([2, 4])
  })

  test('is undone without a trace, aim and all', () => {
    const { battle, flow } = playing({ others: [player('P', [0, 5])] })
    const [hash, state, received] = [battle.hash(), structuredClone(flow.state), [] as unknown[]]
    battle.on('event', (event) => received.push(event))
    ok(flow.selectUnit('A'), flow.selectDestination([3, 0]), flow.selectAction(AIM_ATTACK))
    expect(flow.undo()).toBe(true)
    expect([battle.hash(), flow.state, received, flow.selectable]).toEqual([hash, state, [], ['A', 'P']])
    expect(flow.view).toBe(battle)
  })

  test('outlives a cancelled aim, and then cancels a step at a time', () => {
    const { flow } = advanced()
    const before = structuredClone(flow.state)
    ok(flow.selectAction(AIM_ATTACK))
    expect([flow.cancel(), flow.state, flow.aim]).toEqual([true, before, null])
    expect([flow.cancel(), flow.state.stateType, flow.provisionalMove]).toEqual([true, 'unitSelect', null])
    expect(flow.cancel()).toBe(false)
  })

  test('is replaced by another, priced from where the unit really stands', () => {
    const { flow } = advanced()
    ok(flow.selectDestination([0, 2]))
    expect(flow.provisionalMove).toMatchObject({ to: [0, 2], seconds: 1 })
    ok(flow.selectDestination([0, 0]))
    expect([flow.state.stateType, flow.provisionalMove]).toEqual(['actionSelect', null])
  })

  test('is dropped when another unit is selected', () => {
    const { flow } = advanced({ others: [player('P', [0, 5])] })
    ok(flow.selectUnit('P'))
    expect([flow.state.selectedUnitId, flow.provisionalMove]).toEqual(['P', null])
  })

  test('stops where a slowed unit will really stop', () => {
    const map = { grid: 'square', width: 13, height: 1, patches: [{ at: [1, 0], mult: 0.25, turns: 2 }] }
    const { battle, flow } = playing({ map, B: { at: [12, 0] } })
    ok(flow.selectUnit('A'), flow.selectDestination([10, 0]))
    const stop = flow.provisionalMove?.to
    ok(flow.confirmMove())
    flow.run()
    expect([stop, battle.unit('A').at]).toEqual([
      [3, 0],
      [3, 0],
    ])
  })
})

describe('what is shown', () => {
  test("a selected unit's movement and attack ranges, and the enemy's danger zone", () => {
    const { flow } = playing({
      rows: ['.........'],
      A: { moveRate: 0.5 },
      B: { at: [8, 0], moveRate: 0.25, ai: 'aggressive' },
    })
    ok(flow.selectUnit('A'))
    expect(written(flow.state.movementRange)).toEqual(['00', '10', '20', '30'])
    expect(written(flow.state.attackRange)).toEqual(['00', '10', '20', '30'])
    expect(written(flow.state.dangerZone)).toEqual(['60', '70', '80'])
  })

  test('the state is the same object until something changes', () => {
    const { flow } = advanced()
    const { state } = flow
    flow.actions()
    flow.step(1)
    flow.moveCursor([3, 0])
    expect(flow.state).toBe(state)
    flow.moveCursor([5, 5])
    expect(flow.state).toEqual({ ...state, cursorPosition: { x: 5, y: 5 } })
    expect(state.cursorPosition).toEqual({ x: 3, y: 0 })
  })

  const KIT = {
    weapons: {
      yew: weapon({ name: 'Yew Bow', weaponType: 'bow', range: { min: 2, max: 2 } }),
      rod: { weaponType: 'staff', healing: { base: 7 } },
    },
    skills: {
      jab: { damage: { base: 3 } },
      nova: { name: 'Nova', range: { min: 1, max: 2 }, aoePattern: 'circle', damage: { base: 4 } },
      doom: { spCost: 101, damage: { base: 99 } },
      grit: { passiveEffect: { type: 'luck', value: 1 } },
    },
    A: { inventory: ['yew', 'rod', 'balm'], skills: ['jab', 'nova', 'doom', 'grit'], currentHp: 10 },
    others: [enemy('C', [5, 0], { ai: 'idle' }), player('P', [3, 1], { currentHp: 10 })],
  }

  test('the menu lists weapons, skills, staves and items, each with its refusal', () => {
    const { flow, menu } = advanced(KIT)
    expect(menu()).toEqual([
      'Attack with blade',
      'Attack with Yew Bow',
      'jab',
      'Nova',
      'doom: insufficient_sp',
      'Use rod',
      'Use balm',
      'Equip Yew Bow',
      'Wait',
    ])
    ok(flow.selectDestination([0, 1]))
    expect(flow.actions().flatMap(({ answer }) => (answer.ok ? [] : [answer.message]))).toEqual(
      [
        flow.view.check({ type: 'skill', unit: 'A', skill: 'jab', target: 'B' }),
        flow.view.check({ type: 'skill', unit: 'A', skill: 'doom', target: 'B' }),
        flow.view.check({ type: 'item', unit: 'A', item: 'rod', target: 'P' }),
      ].map((answer) => !answer.ok && answer.message),
    )
  })

  test('the targets are those valid from the new cell, nearest first, with any approach', () => {
    const { flow } = advanced({ ...KIT, tuning: { zoneOfControlExtraCost: 0 } })
    const targets = (choice: Parameters<typeof flow.targets>[0]) =>
      flow.targets(choice).map(({ unit, quote }) => `${unit}+${quote.path.length}`)
    expect(targets({ type: 'attack', weapon: 'yew' })).toEqual(['B+1', 'C+0'])
    expect(targets({ type: 'skill', skill: 'jab' })).toEqual(['B+0'])
    expect(targets({ type: 'item', item: 'rod' })).toEqual(['P+0'])
    expect(targets({ type: 'item', item: 'balm' })).toEqual(['A+0', 'P+0'])
    ok(flow.selectAction({ type: 'skill', skill: 'nova' }))
    expect(written(flow.state.attackRange)).toEqual(['10', '20', '21', '31', '32', '40', '41', '50'])
  })

  test.each([
    [{ type: 'attack', weapon: 'yew' }, 'C', { C: 35 }],
    [{ type: 'skill', skill: 'jab' }, [4, 0], { B: 37 }],
    [{ type: 'skill', skill: 'nova' }, [5, 0], { B: 36, C: 36 }],
    [{ type: 'item', item: 'rod' }, 'P', { P: 17 }],
    [{ type: 'item', item: 'balm' }, [3, 0], { A: 20 }],
  ] as const)('%j aimed at %j is carried out after the move', (choice, target, changed) => {
    const { battle, flow } = advanced(KIT)
    ok(flow.selectAction(choice), flow.checkTarget(target), flow.confirmTarget(target))
    flow.run()
    const hp = Object.fromEntries(battle.units().map((unit) => [unit.id, unit.hp]))
    expect([hp, battle.unit('A').at]).toEqual([{ A: 10, B: 40, C: 40, P: 10, ...changed }, [3, 0]])
  })

  test('equipping makes the move, and the turn goes on', () => {
    const { battle, flow } = advanced(KIT)
    ok(flow.selectAction({ type: 'equip', item: 'yew' }))
    flow.run()
    expect([flow.state.stateType, battle.unit('A')]).toMatchObject(['moveSelect', { weapon: 'yew', at: [3, 0] }])
  })
})

describe("a refusal is the battle's own, and changes nothing", () => {
  test.each(['B', 'Nobody', 'Late'])('selecting %s', (unit) => {
    const { battle, flow } = advanced({ others: [player('Late', [0, 5], { arrives: { round: 5 } })] })
    const { state } = flow
    expect(flow.selectUnit(unit)).toEqual({ ...battle.check({ type: 'wait', unit }), ok: false })
    expect(flow.state).toBe(state)
  })

  test.each([[[4, 0]], [[8, 8]], [[-1, 0]], [[0.5, 0]]] as const)('moving to %j', (to) => {
    const { battle, flow } = advanced()
    const { state } = flow
    expect(flow.selectDestination(to)).toEqual({ ...battle.check({ type: 'move', unit: 'A', to }), ok: false })
    expect(flow.state).toBe(state)
  })

  test('a bad target keeps the aim and the move provisional', () => {
    const { battle, flow } = advanced({ others: [player('P', [3, 1])] })
    ok(flow.selectAction(AIM_ATTACK))
    expect(flow.confirmTarget('P')).toEqual({ ...flow.view.check({ ...ATTACK, target: 'P' }), ok: false })
    expect(flow.confirmTarget([7, 7])).toEqual({
      ok: false,
      reason: 'invalid_target',
      message: 'There is nobody at (7,7).',
    })
    expect([flow.state.stateType, battle.unit('A').at]).toEqual(['targetSelect', [0, 0]])
  })

  test('an action that the move has left no time for cannot be aimed', () => {
    const { flow } = advanced({ A: { moveRate: 0.6 } })
    expect(flow.selectAction(AIM_ATTACK)).toEqual({ ...flow.view.check(ATTACK), reason: 'insufficient_time' })
    expect(flow.state.stateType).toBe('actionSelect')
  })

  test('all input is busy while an action resolves', () => {
    const { battle, flow } = advanced()
    ok(flow.selectAction(AIM_ATTACK), flow.confirmTarget('B'))
    const busy = { ...battle.check({ type: 'wait', unit: 'A' }), reason: 'busy' }
    const inputs = () => [
      flow.selectUnit('A'),
      flow.selectDestination([0, 1]),
      flow.selectAction(WAIT),
      flow.confirmTarget('B'),
      flow.confirmMove(),
    ]
    expect(inputs()).toEqual(Array(5).fill(busy))
    flow.step(0)
    expect([battle.unit('A').at, inputs()]).toEqual([[3, 0], Array(5).fill(busy)])
  })

  test('an input out of order says what comes first', () => {
    const { flow } = playing()
    expect(flow.selectDestination([0, 1])).toMatchObject({ message: 'Select a unit first.' })
    ok(flow.selectUnit('A'))
    expect(flow.confirmTarget('B')).toMatchObject({ message: 'Choose an action first.' })
  })
})

test.each([
  ['a spare', { weapon: null, inventory: ['blade'] }, ['Attack with blade', 'Equip blade', 'Wait']],
  ['nothing', { weapon: null }, ['Attack: no_weapon', 'Wait']],
  ['a staff with might', { weapon: 'crook' }, ['Attack with crook', 'Use crook: out_of_range', 'Wait']],
])('the menu of a unit with %s to fight with says so', (_, A, labels) => {
  const weapons = { crook: { weaponType: 'staff', might: 2, healing: { base: 5 } } }
  expect(advanced({ weapons, A }).menu()).toEqual(labels)
})
