import { describe, expect, test } from 'vitest'
import { createBattle, parseScenario, whyUnread } from '../../src/index.ts'
import { arena, duel } from './duel.ts'

const withCard = (card: object, rest = {}, units = {}) => duel(units, { cards: { trick: card }, ...rest })
const STRIKE = { type: 'strike' }

describe('a condition on one effect', () => {
  test('adds to the effect of its type only while it holds, and is named in the terms', () => {
    const bonus = { ...STRIKE, if: 'foe.hp < 200', name: 'on the wounded', damage: 1.5, hit: 7 }
    const game = withCard({ effects: [STRIKE, bonus] })
    game.plan('1P', 'trick', 'trick')
    const { shown, of } = game.resolve()
    // The target stands still, for 10 more hit.
    expect(shown('1P')).toMatchObject([
      { damage: 20, hit: 70 },
      { damage: 30, hit: 77 },
    ])
    expect(of('land')[1].hitTerms).toContainEqual({ name: 'trick on the wounded', value: 7 })
  })

  test("can ask what the enemy plays meanwhile, which a preview doesn't give away", () => {
    const effects = [
      STRIKE,
      { ...STRIKE, if: 'foeDefends', hit: 20 },
      { type: 'unbalance', amount: 0.1, if: 'range == sabre' },
    ]
    const game = withCard({ effects })
    game.plan('E1', 'parry')
    expect(game.battle.previewPlay('1P', { card: 'trick' })).toMatchObject({
      strikes: [{ hit: 60 }],
      conditions: [
        { effect: 1, holds: null },
        { effect: 2, holds: true },
      ],
    })
    game.plan('1P', 'trick', 'trick')
    const { shown, of } = game.resolve()
    expect(shown('1P').map(({ hit }) => hit)).toEqual([70 - 35 + 20, 70])
    expect(of('advantage').filter(({ axis }) => axis === 'balance')).toHaveLength(2)
  })

  test('makes a strike whiff if it is the only one', () => {
    const game = withCard({ effects: [{ ...STRIKE, if: 'foeBalance < 0.5' }] })
    expect(game.battle.previewPlay('1P', { card: 'trick' }).strikes).toEqual([])
    game.plan('1P', 'trick')
    const { of } = game.resolve()
    expect([of('strike').length, of('whiff')[0].cause]).toEqual([0, 'condition_unmet'])
  })

  test("on a defence or an evasion goes by its own unit's side of things", () => {
    const effects = [
      { type: 'defend', hit: 30, if: "self.team == 'enemy' && initiating == 0" },
      { type: 'evade', hit: 9, if: 'self.hp < foe.hp' },
    ]
    const game = withCard({ targeting: 'self', channels: ['off_hand'], effects }, {}, { '1P': { stats: { hp: 100 } } })
    game.plan('1P', 'thrust', 'trick')
    game.plan('E1', 'thrust', 'trick')
    const { shown } = game.resolve()
    expect([shown('1P')[0].hit, shown('E1')[0].hit]).toEqual([70 - 30, 70 - 9])
  })

  test('works on footwork, overlays and modifiers, and can be changed live', () => {
    const cards = {
      trick: {
        channels: ['footwork'],
        effects: [
          { type: 'range', steps: -1, if: 'range > mace' },
          { type: 'overlay', crit: 11, if: 'range == mace' },
        ],
      },
      keen: { effects: [{ type: 'modify', crit: 2, if: 'range < bestReach' }] },
    }
    const game = duel({}, { cards })
    game.plan('1P', 'trick', 'trick', { card: 'thrust', modifiers: ['keen'] })
    expect(game.resolve().shown('1P')[0].crit).toBe(13)
    expect(game.engagement()?.range).toBe('mace')
    game.play({ type: 'set', path: 'cards.trick.effects.0.if', value: 'true' })
    game.open()
    game.plan('1P', 'trick')
    game.resolve()
    expect(game.engagement()?.range).toBe('dagger')
  })

  test("reads the rules' tables, own fields and effects, which then count as read", () => {
    const rules = {
      fields: { stats: { style: 'plain' } },
      tables: { edge: { wild: 1, default: 0 } },
      effects: { marked: { formulas: { exp: 'base' } } },
    }
    const units = { E1: { stats: { style: 'wild' }, effects: [{ type: 'marked' }] } }
    const game = withCard(
      { effects: [STRIKE, { ...STRIKE, hit: 5, if: "edge[foe.style] && has(foe, 'marked')" }] },
      { rules },
      units,
    )
    expect(game.battle.previewPlay('1P', { card: 'trick' }).strikes[0].hit).toBe(65)
    expect(whyUnread(game.battle.scenario, 'rules.tables.edge')).toBeUndefined()
  })

  test.each([
    [[{ ...STRIKE, if: 'foeDefend' }], /cards\.trick\.effects\.0\.if: column 1: unknown name "foeDefend".*foeDefends/],
    [[{ ...STRIKE, if: 'true' }, STRIKE], /effects\.1\.type: a card has at most one strike effect/],
    [new Array(5).fill({ ...STRIKE, if: 'true' }), /effects\.4\.type: a card has at most 4/],
    [[{ type: 'stand', if: 'true' }], /effects\.0\.if/],
  ])('%j is refused with its path', (effects, message) => {
    expect(() => parseScenario(arena({}, { cards: { trick: { effects } } }))).toThrow(message)
  })
})

describe('under fencing', () => {
  test.each([
    ['parry', 70 - 35 + 25, 70 - 35 - 25],
    ['retreat', 60 - 15 - 10, 60 - 15 + 15],
  ])('against a %s, a thrust has %d to hit and a swing %d', (answer, thrust, swing) => {
    const hitOf = (card: string) => {
      const game = duel({}, { extends: 'fencing', cards: { retreat: { effects: [{ type: 'evade', hit: 15 }] } } })
      game.plan('1P', card)
      game.plan('E1', answer)
      return game.resolve().shown('1P')[0].hit
    }
    expect([hitOf('thrust'), hitOf('swing')]).toEqual([thrust, swing])
  })

  test.each([
    ['parry', 'thrust'],
    ['sidestep', 'swing'],
  ])('the AI answers a habit of %s with %s', (habit, answer) => {
    const cards = { [habit]: { tenths: 10, stamina: 0 } }
    const scenario = arena({ '1P': { stats: { hp: 2000 } } }, { extends: 'fencing', cards })
    const battle = createBattle(scenario, { control: { player: 'manual' } })
    const struck: string[][] = []
    battle.on('event', (event) => {
      if (event.type === 'reveal') struck.push([])
      if (event.type === 'land') struck.at(-1)?.push(event.card)
    })
    for (battle.run(); struck.length < 6; battle.run()) {
      const isPlanning = battle.waitingFor?.kind === 'timeline'
      if (isPlanning) battle.submit({ type: 'play', unit: '1P', card: habit })
      battle.submit({ type: isPlanning ? 'commit' : 'wait', unit: '1P' })
    }
    expect(new Set(struck.slice(1).flat())).toEqual(new Set([answer]))
  })
})
