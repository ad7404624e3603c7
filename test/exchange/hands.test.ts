import { describe, expect, test } from 'vitest'
import { createBattle, parseScenario } from '../../src/index.ts'
import { arena, duel, WEAPONS } from './duel.ts'

const weapons = {
  ...WEAPONS,
  dirk: { ...WEAPONS.knife, might: 5, hit: 80, maxDurability: 1 },
  longRod: { ...WEAPONS.rod, versatile: { damage: 1.5, hit: 5 } },
}
const armed = (unit: object, rest = {}) => duel({ '1P': { ...unit } }, { weapons, ...rest })

describe('a weapon in the off hand', () => {
  test('strikes at its own reach with its own numbers, beside the main one, and never wears', () => {
    const game = armed({ offHand: 'dirk' })
    expect(game.refused('1P', 'twin-strike')).toBe('out_of_range')
    game.plan(
      '1P',
      { card: 'thrust' },
      { card: 'lunge', start: 3 },
      { card: 'twin-strike', start: 4 },
      { card: 'twin-strike', start: 6 },
    )
    const strikes = game.resolve().of('strike')
    // 0.6 of strength 5 and the might; the target stands still, for 10 more hit.
    expect(strikes.map(({ weapon, shown }) => [weapon, shown.damage, shown.hit])).toEqual([
      ['rod', 12, 70],
      ['dirk', 6, 90],
      ['dirk', 6, 90],
    ])
    expect(game.battle.forecast('1P', 'E1').attackerDamage).toBe(20)
  })

  test('parries while the main one strikes', () => {
    const game = armed({ offHand: 'dirk' })
    game.plan('1P', 'thrust', 'twin-parry')
    game.plan('E1', 'thrust')
    expect(game.spans('1P')).toEqual(['thrust 0-3', 'twin-parry 0-2'])
    expect(game.resolve().shown('E1')[0].hit).toBe(70 - 30)
  })

  test('is no shield, and only its holder has its cards', () => {
    const game = armed({ offHand: 'dirk' })
    expect([game.refused('1P', 'block'), game.refused('E1', 'twin-parry'), game.refused('E1', 'twin-strike')]).toEqual([
      'needs_shield',
      'wrong_weapon',
      'wrong_weapon',
    ])
    expect(['1P', 'E1'].map((id) => game.battle.exchange(id).hand.includes('twin-parry'))).toEqual([true, false])
  })

  test.each([
    ['sheild', /units\.1P\.offHand: unknown shield or weapon "sheild".*"shield"/],
    ['maul', /"maul" is two-handed/],
    ['ironBow', /"ironBow" is no melee weapon/],
  ])('%s is refused', (offHand, message) => {
    expect(() => parseScenario(arena({ '1P': { offHand } }))).toThrow(message)
  })
})

describe('a versatile weapon', () => {
  test('is in both hands unless the off hand has a play anywhere in the exchange', () => {
    const game = armed({ weapon: 'longRod', offHand: 'shield' })
    const preview = (card: string) => game.battle.previewPlay('1P', { card })
    expect(preview('thrust').strikes).toMatchObject([{ damage: 18, hit: 65, grip: 'both_hands' }])
    expect(preview('block').warnings).toContain('one_handed')
    game.plan('1P', { card: 'block', start: 7 })
    expect(preview('thrust').strikes).toMatchObject([{ damage: 12, hit: 60, grip: 'one_hand' }])
    game.plan('1P', 'thrust')
    expect(game.resolve().shown('1P')).toMatchObject([{ damage: 12, hit: 70 }])
  })

  test('plays a card that needs two hands, which then takes the off hand', () => {
    const cards = { hew: { requires: [{ type: 'twoHanded' }], effects: [{ type: 'strike' }] } }
    const game = armed({ weapon: 'longRod', offHand: 'shield' }, { cards })
    game.plan('1P', 'hew')
    expect(game.refused('1P', { card: 'block', start: 0 })).toBe('channel_conflict')
    expect(game.resolve().shown('1P')[0].damage).toBe(30)
  })
})

describe('daggers and maces', () => {
  test.each(['ironDagger', 'ironMace'])('%s strikes at the clinch, where a sword cannot', (weapon) => {
    const game = duel({ '1P': { weapon }, E1: { weapon: 'ironSword' } }, { tuning: { maxStamina: 30 } })
    game.plan('1P', 'lunge', 'lunge', { card: 'thrust', start: 7 })
    game.plan('E1', { card: 'thrust', start: 7 })
    const { of } = game.resolve()
    expect(of('land')).toMatchObject([{ unit: '1P', range: 'clinch' }])
    expect(of('whiff')).toMatchObject([{ unit: 'E1', cause: 'out_of_range' }])
  })

  test('a new one gets its reach from its type, unless the rules have a type of that name themselves', () => {
    const own = { shiv: { weaponType: 'dagger' }, ironMace: { weaponType: 'axe', might: 1 } }
    const read = (rules: object) => parseScenario(arena({}, { weapons: { ...WEAPONS, ...own }, rules })).weapons
    expect(read({}).shiv.reach?.min).toBe('clinch')
    const older = read({ weaponTypes: ['dagger'] })
    expect(older.shiv.reach).toBeUndefined()
    expect(older.ironMace).toMatchObject({ hit: 100, reach: { min: 'dagger' } })
    expect(older.ironMace.maxDurability).toBeUndefined()
  })

  test('the AI closes with a dagger, and uses its off hand', () => {
    const battle = createBattle(arena({ '1P': { weapon: 'ironDagger', offHand: 'ironDagger' } }))
    const landed = new Set<string>()
    battle.on('event', (event) => event.type === 'land' && event.unit === '1P' && landed.add(event.card))
    battle.run({ rounds: 10 })
    expect([...landed]).toEqual(expect.arrayContaining(['thrust', 'twin-strike']))
    expect(battle.cardUsage['twin-parry']).toBeGreaterThan(0)
  })
})
