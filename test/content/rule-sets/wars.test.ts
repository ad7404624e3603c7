import { describe, expect, it } from 'vitest'
import { createBattle } from '../../../src/battle/create-battle.ts'
import { scriptDice, table } from '../../support/battles.ts'
import { changed, chooser, Spread, strip } from './support.ts'

const fighter = (id: string, x: number, kind: string, rest: object = {}) => ({
  id,
  team: id.startsWith('E') ? 'enemy' : 'player',
  at: [x, 0],
  class: kind,
  ...rest,
})
const scene = (terrain: string[], ...units: object[]) => ({ extends: 'wars', map: strip(...terrain), units })
const roads = (cells: number) => Array(cells).fill('road')

const CHART = {
  infantry: [55, 45, 12, 5, 1, 15, 25, 5, 7],
  mech: [65, 55, 85, 55, 15, 70, 85, 65, 9],
  recon: [70, 65, 35, 6, 1, 45, 55, 4, 10],
  tank: [75, 70, 85, 55, 15, 70, 85, 65, 10],
  heavyTank: [105, 95, 105, 85, 55, 105, 105, 105, 12],
  artillery: [90, 85, 80, 70, 45, 75, 80, 75, 0],
  rockets: [95, 90, 90, 80, 55, 80, 85, 85, 0],
  antiAir: [105, 105, 60, 25, 10, 50, 55, 45, 120],
  copter: [75, 75, 55, 55, 25, 65, 65, 25, 65],
}
const KINDS = Object.keys(CHART)
const NEAREST = { artillery: 2, rockets: 3 }
const STARS = { road: 0, plains: 1, forest: 2, city: 3, fortress: 4 }

const baseOf = (self, foe) => CHART[self.kind][KINDS.indexOf(foe.kind)]

/** In whole numbers until the one division. */
function damage(self, foe, hp: number, foeHp: number, luck: number): number {
  const stars = foe.kind === 'copter' ? 0 : STARS[foe.ground]
  const attack = baseOf(self, foe) * self.stats.firepower + luck * 100
  return Math.floor(
    (attack * Math.ceil(hp / 10) * (200 - foe.stats.toughness - stars * Math.ceil(foeHp / 10))) / 100_000,
  )
}

/** Every amount from the game's least to its most is as likely. */
function fight(pair, answered: boolean): Spread {
  const spread = new Spread(pair.map(({ currentHp }) => currentHp))
  for (const who of answered ? [0, 1] : [0])
    spread.step((hp) => {
      const [least, most] = [0, 9].map((luck) => damage(pair[who], pair[1 - who], hp[who], hp[1 - who], luck))
      const count = most - least + 1
      return Array.from({ length: count }, (_, extra) => [
        changed(hp, { [1 - who]: Math.max(0, hp[1 - who] - least - extra) }),
        1 / count,
      ])
    })
  return spread
}

describe('the wars rule set', () => {
  it("gives the game's damage and odds for every two kinds, on each terrain", { timeout: 60_000 }, () => {
    const { between, oneOf } = chooser('wars')
    const draw = (kind: string, ground: string) => ({
      kind,
      ground,
      currentHp: oneOf([100, between(1, 100)]),
      stats: { firepower: oneOf([100, 100, 120, 90]), toughness: oneOf([100, 100, 130, 80]) },
    })
    for (const [own, other, ground] of KINDS.flatMap((a) =>
      KINDS.flatMap((b) => Object.keys(STARS).map((c) => [a, b, c])),
    )) {
      const pair = [draw(own, oneOf(Object.keys(STARS))), draw(other, ground)]
      const distance = NEAREST[own] ?? 1
      const units = pair.map(({ kind, currentHp, stats }, who) =>
        fighter(who ? 'E' : 'P', who * distance, kind, { currentHp, stats }),
      )
      const battle = createBattle(scene([pair[0].ground, ground, ground, ground], ...units))
      const answered = distance === 1 && !(other in NEAREST)
      const allowed = baseOf(pair[0], pair[1]) > 0
      const label = JSON.stringify(pair)
      expect(battle.forecast('P', 'E'), label).toMatchObject({
        attackerDamage: damage(pair[0], pair[1], pair[0].currentHp, pair[1].currentHp, 0),
        attackerHit: 100,
        attackerStrikes: 1,
        defenderStrikes: answered ? 1 : 0,
        allowed,
      })
      if (allowed) fight(pair, answered).expectToBe(battle.odds('P', 'E'), label)
    }
  })

  it('weakens the counter by the wound just taken', () => {
    const { battle, play } = table(scene(['road', 'plains'], fighter('P', 0, 'tank'), fighter('E', 1, 'tank')))
    scriptDice(battle, [true, false, 3, true, false, 0])
    play({ type: 'attack', unit: 'P', target: 'E' })
    // 55 less a tenth, and 3 of luck; then 48 HP show as 5, for half of 55.
    expect([battle.unit('E').hp, battle.unit('P').hp]).toEqual([100 - 49 - 3, 100 - 27])
  })

  it('lets artillery move or fire, and a tank do both', () => {
    const units = [fighter('P1', 0, 'artillery'), fighter('E', 3, 'heavyTank'), fighter('P2', 6, 'tank')]
    const { battle, play, refusal, endPhase } = table(scene(roads(7), ...units))
    const fire = { type: 'attack', unit: 'P1', target: 'E' } as const
    expect(battle.check(fire).ok).toBe(true)
    play({ type: 'attack', unit: 'P2', target: 'E' }, { type: 'move', unit: 'P1', to: [1, 0] })
    expect(refusal(fire)).toBe('attack_forbidden')
    while (battle.phase < 3) endPhase()
    play(fire)
  })

  it('repairs ground units in a city', () => {
    const units = ['tank', 'copter'].map((kind, x) => fighter(`P${x}`, x, kind, { currentHp: 45 }))
    const { battle } = table(scene(['city', 'city', 'road'], ...units, fighter('E', 2, 'tank')))
    expect(units.map(({ id }) => battle.unit(id).hp)).toEqual([65, 45])
  })

  it("goes by a weapon's might where the chart has no figure", () => {
    const units = [fighter('P', 0, 'tank', { weapon: 'laser' }), fighter('E', 1, 'walker')]
    const battle = createBattle({
      ...scene(roads(2), ...units),
      weapons: { laser: { weaponType: 'gun', might: 42 } },
      classes: { walker: { baseStats: { hp: 100 }, weapon: 'bazooka' } },
    })
    expect(battle.forecast('P', 'E').attackerDamage).toBe(42)
  })
})
