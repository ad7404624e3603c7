import { describe, expect, test } from 'vitest'
import { type Battle, createBattle, loadBattle, type Plugin, PluginError } from '../../src/index.ts'
import { scene, unit } from '../support/battles.ts'

const pair = (mine = {}, rest = {}) => scene({ units: [unit('P1', [0, 0], mine), unit('E1', [1, 0])], ...rest })
const bad = (parts: object) => ({ name: 'bad', ...parts }) as Plugin
const fault = (text: string) =>
  expect.objectContaining({ name: 'PluginError', plugin: 'bad', message: expect.stringContaining(text) })
const boom = () => {
  throw new RangeError('boom')
}

/** Runs on through every fault, saving and loading after each, and returns them. */
function faultsOf(battle: Battle, plugins: Plugin[]) {
  const faults: PluginError[] = []
  while (battle.result === null) {
    try {
      battle.run()
    } catch (error) {
      if (!(error instanceof PluginError)) throw error
      faults.push(error)
      expect(loadBattle(battle.save(), { plugins }).hash()).toBe(battle.hash())
    }
  }
  return faults
}

describe('a malformed plugin', () => {
  test.each([
    [{ formula: {} }, 'unknown key "formula"; did you mean "formulas"?'],
    [{ version: Number.NaN }, 'its version must be a number or text'],
    [{ formulas: { dmg: boom } }, 'formulas: unknown key "dmg"'],
    [{ formulas: { hit: 3 } }, 'formulas.hit must be a function, not 3'],
    [{ effects: { x: boom } }, 'effects.x must be an object with the function afterStrike'],
    [{ effects: { x: { afterstrike: boom } } }, 'did you mean "afterStrike"?'],
    [{ ai: [boom] }, 'ai must be an object of functions'],
    [{ ai: { aggressive: boom } }, 'ai.aggressive is taken: Warclock has one'],
  ])('is refused by name: %j', (parts, text) => {
    expect(() => createBattle(pair(), { plugins: [bad(parts)] })).toThrow(fault(text))
  })

  test('is refused by its place if it has no name', () => {
    for (const plugin of [null, 'mine.js', {}])
      expect(() => createBattle(pair(), { plugins: [bad({}), plugin as Plugin] })).toThrow('plugin "plugins[1]": ')
    expect(() => createBattle(pair(), { plugins: bad({}) as never })).toThrow('plugins is a list')
  })

  test('is refused if it repeats a name', () => {
    expect(() => createBattle(pair(), { plugins: [bad({}), bad({})] })).toThrow(fault('two plugins have this name'))
    const effects = { x: { afterStrike: boom } }
    expect(() => createBattle(pair(), { plugins: [{ name: 'first', effects }, bad({ effects })] })).toThrow(
      fault('effects.x is taken: the plugin "first"'),
    )
  })
})

describe.each(['classic', 'timeline'])('in a %s battle', (melee) => {
  const plain = createBattle(pair({}, { melee }))
  plain.run()

  test.each([
    [boom, 'formulas.damage, for P1 against E1, threw RangeError: boom'],
    [() => Number.NaN, 'returned NaN'],
    [() => Number.POSITIVE_INFINITY, 'returned Infinity'],
    [() => '3', 'returned "3"'],
    [() => {}, 'returned undefined'],
    [async () => boom(), 'returned a promise'],
  ])('a formula at fault is named, and passed over: %s', (damage, text) => {
    const plugins = [bad({ formulas: { damage } })]
    const battle = createBattle(pair({}, { melee }), { plugins })
    expect(() => battle.forecast('P1', 'E1')).toThrow(fault(text))
    expect(() => battle.odds('P1', 'E1')).toThrow(fault(text))
    expect(faultsOf(battle, plugins)[0]).toEqual(fault(text))
    expect(battle.hash()).toBe(plain.hash())
  })

  test.each([
    [boom, 'effects.x.afterStrike, for P1 against E1, threw RangeError: boom'],
    [() => 5, 'returned 5, where an effect'],
    [() => ({ type: 'explode' }), '"type" is "explode"'],
    [() => ({ type: 'heal', amount: Number.NaN }), '"amount" is NaN'],
    [() => ({ type: 'damage', amount: -1 }), '"amount" is -1'],
    [() => ({ type: 'damage', amount: 1, target: 'E1' }), 'with "target"; its fields are'],
    [
      () => [
        { type: 'damage', amount: 1 },
        { type: 'status', status: 'sad', turns: 1 },
      ],
      '"status" is "sad"',
    ],
    [() => new Array(1e6), 'the most is 16'],
  ])('an effect at fault is named, and does nothing: %s', (afterStrike, text) => {
    const plugins = [bad({ effects: { x: { afterStrike } } })]
    const battle = createBattle(pair({ effects: [{ type: 'x' }] }, { melee }), { plugins })
    const before = battle.hash()
    expect(() => battle.odds('P1', 'E1', { samples: 20 })).toThrow(fault(text))
    expect(battle.hash()).toBe(before)
    expect(faultsOf(battle, plugins)[0]).toEqual(fault(text))
    expect(battle.hash()).toBe(plain.hash())
  })

  test.each([
    [boom, "ai.x, for P1's action, threw RangeError: boom"],
    [() => {}, 'returned undefined, where a command is needed'],
    [async () => ({ type: 'wait', unit: 'P1' }), 'returned a promise'],
    [() => ({ type: 'move', unit: 'P1', to: [99, 0] }), 'gave 8 illegal commands'],
    [() => ({ type: 'wait', unit: 'E1' }), "The decision is P1's, not E1's"],
    [() => ({ type: 'set', path: 'weather', value: 'rain' }), 'An AI cannot set'],
    [() => ({ type: 'equip', unit: 'P1', item: 'stick' }), 'gave 64 commands without end'],
  ])('an AI at fault is named, and its unit waits: %s', (x, text) => {
    const plugins = [bad({ ai: { x } })]
    const battle = createBattle(pair({ ai: 'x' }, { melee }), { plugins })
    expect(faultsOf(battle, plugins)[0]).toEqual(fault(text))
    expect(battle.unit('P1').at).toEqual([0, 0])
    const end = battle.hash()
    battle.rewind(1)
    battle.rewind(battle.history.length)
    expect(battle.hash()).toBe(end)
  })
})

test('an AI cannot go on for ever with actions that cost nothing, or with planning', () => {
  const free = {
    tuning: { attackSeconds: 0, attackEnergy: 0, repeatAttackEnergy: 0 },
    weapons: { stick: { weaponType: 'sword', might: -5 } },
  }
  const attack = bad({ ai: { x: () => ({ type: 'attack', unit: 'P1', target: 'E1' }) } })
  const battle = createBattle(pair({ ai: 'x' }, free), { plugins: [attack] })
  expect(() => battle.run()).toThrow(fault('gave 64 commands without end'))
  expect(battle.stats.attacks).toBe(64)

  const dither: Plugin['ai'] = {
    x: (_, unit, { kind, fallback }) => (kind === 'action' ? fallback() : { type: 'holdReaction', unit, card: null }),
  }
  const planning = createBattle(pair({ ai: 'x' }, { melee: 'timeline' }), { plugins: [bad({ ai: dither })] })
  expect(() => planning.run()).toThrow(fault("for P1's timeline, gave 64 commands without end"))
})

test('a battle whose plugin keeps state cannot be recorded, and says why', () => {
  let calls = 0
  const battle = createBattle(pair(), { plugins: [bad({ formulas: { damage: () => ++calls } })] })
  battle.run({ rounds: 1 })
  expect(() => battle.record()).toThrow(/keep state.*"bad"/)
})

test('what a plugin threw is the cause', () => {
  const battle = createBattle(pair(), { plugins: [bad({ formulas: { crit: boom } })] })
  expect(() => battle.run()).toThrow(expect.objectContaining({ cause: new RangeError('boom') }))
})

describe('a plugin that holds its battle', () => {
  const changes: ((battle: Battle) => unknown)[] = [
    (battle) => battle.step(),
    (battle) => battle.run(),
    (battle) => battle.submit({ type: 'set', path: 'weather', value: 'rain' }),
    (battle) => battle.setControl({ player: 'manual' }),
    (battle) => battle.undo(),
    (battle) => battle.rewind(0),
    (battle) => battle.reset(),
    (battle) => battle.reseed(1),
    (battle) => battle.clone(),
    (battle) => battle.save(),
    (battle) => battle.record(),
    (battle) => battle.history,
  ]

  test.each(changes)('cannot move it from an AI: %s', (use) => {
    const battle: Battle = createBattle(pair({ ai: 'x' }), { plugins: [bad({ ai: { x: () => use(battle) } })] })
    expect(() => battle.run()).toThrow(fault('cannot run, change or copy the battle'))
  })

  test.each([
    ...changes,
    (battle: Battle) => battle.forecast('E1', 'P1'),
    (battle: Battle) => battle.dangerZone('enemy'),
  ])('cannot use it at all from a formula: %s', (use) => {
    const battle: Battle = createBattle(pair(), { plugins: [bad({ formulas: { damage: () => use(battle) } })] })
    expect(() => battle.run({ until: 'action' })).toThrow(fault(' cannot '))
    expect(battle.units().map(({ hp }) => hp)).toEqual([30, 30])
  })
})

test('control refuses a side that there is not', () => {
  expect(() => createBattle(pair(), { control: { enemey: 'manual' } as never })).toThrow('did you mean "enemy"?')
})
