import { describe, expect, test } from 'vitest'
import { type Ai, type Battle, createBattle, loadBattle, replayRecord } from '../../src/index.ts'
import { scene, table, tagged, unit } from '../support/battles.ts'
import { KIT, shipped, withUnits } from './kit.ts'

const withAi = (mine: Ai) => ({
  plugins: [{ name: 'mine', ai: { mine } }],
  control: { player: 'manual', enemy: 'ai' } as const,
})
const pair = (rest = {}, theirs = {}) =>
  scene({ units: [unit('P1', [0, 0]), unit('E1', [1, 0], { ai: 'mine', ...theirs })], ...rest })
const ATTACK = { type: 'attack', unit: 'P1', target: 'E1' } as const

function logOf(battle: Battle) {
  const log: string[] = []
  battle.on('log', (line) => log.push(line))
  battle.run()
  return [...log, battle.hash()]
}

test.each(['skirmish', 'chapter', 'boss', 'duel', 'outnumbered'])(
  'fallback() alone plays %s as aggressive does',
  (name) => {
    const [plain, plugged] = ['aggressive', 'copycat'].map((ai) =>
      logOf(
        createBattle(
          withUnits(shipped(name), () => ({ ai })),
          { plugins: ai === 'copycat' ? [KIT] : [] },
        ),
      ),
    )
    expect(plugged).toEqual(plain)
  },
)

test('it is asked until it waits, and its commands are carried out', () => {
  const ai: Ai = (view, unit) =>
    view.unit(unit).at?.[1] === 2 ? { type: 'wait', unit } : { type: 'move', unit, to: [1, 2] }
  const { battle, endPhase } = table(pair(), withAi(ai))
  endPhase()
  expect([battle.round, battle.unit('E1').at]).toEqual([2, [1, 2]])
})

test('it is asked for reactions and timelines, and told what they answer', () => {
  const asked: unknown[] = []
  const ai: Ai = (view, unit, { kind }) => {
    asked.push([kind, view.waitingFor.units, view.waitingFor.trigger?.unit])
    return kind === 'reaction' ? { type: 'skill', unit, skill: 'jab' } : [{ type: 'play', unit, card: 'thrust' }]
  }
  const skills = { jab: { kind: 'reaction', seconds: 1, damage: { base: 0 } } }
  const { battle, play } = table(pair({ melee: 'timeline', skills }, { skills: ['jab'] }), withAi(ai))
  play(ATTACK, { type: 'commit', unit: 'P1' })
  expect(asked).toEqual([
    ['reaction', ['E1'], 'P1'],
    ['timeline', ['E1'], 'P1'],
  ])
  expect(battle.unit('P1').hp).toBe(40 - 5 - 6)
})

test('it is told why a command was refused, and a plan is taken whole or not at all', () => {
  const reasons: unknown[] = []
  const ai: Ai = (_, unit, { refusal }) => {
    reasons.push(refusal?.reason)
    return ['thrust', ...(refusal ? [] : ['nonesuch'])].map((card) => ({ type: 'play', unit, card }))
  }
  const { battle, play } = table(pair({ melee: 'timeline' }), withAi(ai))
  play(ATTACK, { type: 'commit', unit: 'P1' })
  expect(reasons).toEqual([undefined, 'card_not_in_hand'])
  expect(battle.unit('P1').hp).toBe(34)
})

test('it is not asked for a unit that is stunned or berserk', () => {
  for (const type of ['stun', 'berserk']) {
    const { battle, endPhase } = table(
      pair({}, { statuses: [{ type, turns: 9 }] }),
      withAi(() => expect.unreachable()),
    )
    endPhase()
    expect(battle.round).toBe(2)
  }
})

describe('its view', () => {
  function peek<Seen>(look: (...given: Parameters<Ai>) => Seen, cards: string[] = []) {
    const seen: Seen[] = []
    const ai: Ai = (view, unit, context) => {
      seen.push(look(view, unit, context))
      return []
    }
    const { play } = table(pair({ melee: 'timeline' }), withAi(ai))
    play(ATTACK, ...cards.map((card) => ({ type: 'play', unit: 'P1', card }) as const))
    const lines = play({ type: 'commit', unit: 'P1' })
    return { seen: seen[0], lines }
  }

  test('shows nothing of another’s plan, which is played all the same', () => {
    const look: Parameters<typeof peek>[0] = (view) => [
      view.exchange('P1'),
      view.handOptions('P1'),
      view.availableSlots('P1', 'thrust'),
      view.getRangeInfo('P1'),
      view.units(),
      view.cardUsage,
      view.odds('P1', 'E1', { samples: 5 }),
    ]
    const planned = peek(look, ['advance', 'thrust'])
    expect(planned.seen).toEqual(peek(look).seen)
    expect(tagged(planned.lines, 'Combat')).toHaveLength(1)
  })

  test('has nothing that changes the battle or leads to its state', () => {
    const names = ['submit', 'run', 'step', 'undo', 'save', 'clone', 'reseed', 'hash', 'world', 'constructor']
    const { seen } = peek((view) => [
      names.filter((name) => name in view),
      Reflect.ownKeys(view),
      Object.getPrototypeOf(view),
    ])
    expect(seen).toEqual([[], [], null])
  })

  test('checks and prices commands for its unit alone', () => {
    const { seen } = peek((view, unit) => [
      view.check({ type: 'play', unit, card: 'thrust' }),
      view.check({ type: 'commit', unit: 'P1' }),
      view.quote({ type: 'set', path: 'weather', value: 'rain' }),
    ])
    expect(seen).toMatchObject([{ ok: true }, { reason: 'not_your_turn' }, null])
  })

  test('is of no use after the call, nor are the dice and fallback', () => {
    const [view, , { dice, fallback }] = peek((...given) => given).seen
    for (const use of [() => view.exchange('P1'), () => dice.chance(1), fallback])
      expect(use).toThrow('while it is being asked')
  })
})

describe('with a plugin’s AI, formula and effects at work', () => {
  const plugins = [KIT, { name: 'edge', version: '1.2', formulas: { damage: (_: unknown, base: number) => base + 1 } }]
  const effects = [
    { type: 'drain', percent: 30 },
    { type: 'burn', amount: 2, chance: 40 },
    { type: 'thorns', amount: 2 },
    ...['stun', 'sleep', 'charm'].map((status) => ({ type: 'afflict', status, chance: 10 })),
  ]
  const scenarioFor = (melee: string) => ({
    ...withUnits(shipped('skirmish'), (_, index) => ({
      ai: index % 2 ? 'moody' : 'aggressive',
      effects: effects.slice(index % 4),
    })),
    melee,
  })

  test.each(['classic', 'timeline'])(
    'a %s battle is the same heard or unheard, saved at any frame, cloned and replayed',
    (melee) => {
      const whole = createBattle(scenarioFor(melee), { plugins })
      logOf(whole)
      let battle = createBattle(scenarioFor(melee), { plugins })
      for (let frame = 0; battle.result === null; frame++) {
        battle.step()
        if (frame % 7 === 0)
          battle = frame % 2 ? battle.clone() : loadBattle(battle.save(), { plugins: plugins.toReversed() })
      }
      expect(battle.hash()).toBe(whole.hash())
      expect(replayRecord(whole.record(), { plugins }).difference).toBeNull()
      whole.rewind(whole.history.length >> 1)
      whole.run()
      expect(whole.hash()).toBe(battle.hash())
    },
  )

  test('undo takes back its answer, and its dice', () => {
    const { battle, play } = table(scenarioFor('classic'), { plugins, control: { player: 'manual' } })
    const wait = () => play({ type: 'wait', unit: battle.waitingFor!.units[0] })
    while (battle.round < 3 || battle.waitingFor!.units.length > 1) wait()
    const [before, answer] = [battle.hash(), wait()]
    battle.undo()
    expect(battle.hash()).toBe(before)
    expect(wait()).toEqual(answer)
  })

  test('a save and a record name their plugins, and load only with those versions', () => {
    const battle = createBattle(scenarioFor('classic'), { plugins })
    battle.run({ rounds: 1 })
    expect(() => loadBattle(battle.save())).toThrow(
      'the save needs the plugins "kit" (version 2), "edge" (version 1.2)',
    )
    expect(() => replayRecord(battle.record(), { plugins: [KIT] })).toThrow(
      /the record needs the plugin "edge".*--plugin/,
    )
    expect(() => loadBattle(battle.save(), { plugins: [{ ...KIT, version: 3 }, plugins[1]] })).toThrow(
      expect.objectContaining({
        fault: 'plugins',
        message: expect.stringContaining('but was given "kit" (version 3)'),
      }),
    )
  })
})

test.each(['skirmish', 'chapter', 'boss', 'wars'])('a plugin that %s makes no use of changes nothing', (scene) => {
  for (let seed = 1; seed <= 5; seed++) {
    const [plain, plugged] = [[], [KIT]].map((plugins) => logOf(createBattle(shipped(scene), { plugins, seed })))
    expect(plugged).toEqual(plain)
  }
})
