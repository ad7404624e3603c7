import { describe, expect, it } from 'vitest'
import { createBattle } from '../../../src/battle/create-battle.ts'
import { parseScenario } from '../../../src/scenario/index.ts'
import { table } from '../../support/battles.ts'
import { changed, chooser, Spread, strip } from './support.ts'

const fighter = (id: string, x: number, rest: object = {}) => ({
  id,
  team: id.startsWith('E') ? 'enemy' : 'player',
  at: [x, 0],
  class: 'mercenary',
  ...rest,
})
const scene = (terrain: string[], ...units: object[]) => ({ extends: 'emblem', map: strip(...terrain), units })
const { weapons } = parseScenario(scene(['plains', 'plains'], fighter('P', 0), fighter('E', 1)))

/** Defense and avoid. */
const TERRAIN = { plains: [0, 0], forest: [1, 20], fort: [2, 20], gate: [3, 20], village: [0, 10], sand: [0, 5] }
const BEATS = { sword: 'axe', axe: 'lance', lance: 'sword', anima: 'light', light: 'dark', dark: 'anima' }
const KINDS = { fireTome: 'anima', windTome: 'anima', thunderTome: 'anima', lightTome: 'light', darkTome: 'dark' }

const attackSpeed = ({ stats, arm }) => Math.max(0, stats.speed - Math.max(0, (arm.weight ?? 0) - stats.con))

function triangle(own, other): number {
  const [ours, theirs] = [own, other].map(({ weaponType }) => KINDS[weaponType] ?? weaponType)
  const edge = BEATS[ours] === theirs ? 1 : BEATS[theirs] === ours ? -1 : 0
  return Boolean(own.reaver) === Boolean(other.reaver) ? edge : -2 * edge
}

function rate(self, foe, hp: number) {
  const { stats, arm } = self
  const edge = triangle(arm, foe.arm)
  const [cover, avoid] = foe.movementType === 'flying' ? [0, 0] : TERRAIN[foe.ground]
  const magic = arm.weaponType in KINDS
  const might = (arm.might + edge) * (arm.effectiveAgainst?.includes(foe.movementType) ? 2 : 1)
  const guard = (magic ? foe.stats.resistance : foe.stats.defense) + cover
  const accuracy = arm.hit + 2 * stats.skill + (stats.luck >> 1) + 15 * edge
  const wrath = self.skills.includes('wrath') && hp <= stats.hp / 2 ? 50 : 0
  const percent = (value: number) => Math.min(100, Math.max(0, value))
  return {
    damage: Math.max(0, (magic ? stats.magic : stats.strength) + might - guard),
    hit: percent(accuracy - 2 * attackSpeed(foe) - foe.stats.luck - avoid),
    crit: percent(arm.crit + (stats.skill >> 1) + wrath - foe.stats.luck),
  }
}

/** Two numbers from 0 to 99 are drawn, and their mean is held against the hit shown. */
const TRUE_HIT = Array.from({ length: 101 }, (_, shown) => {
  let hits = 0
  for (let a = 0; a < 100; a++) for (let b = 0; b < 100; b++) if ((a + b) >> 1 < shown) hits++
  return hits / 10_000
})

/** Who throws each strike: 0 is the attacker. */
function order(pair, distance: number): number[] {
  const [attacker, defender] = pair
  const { range, healing } = defender.arm
  const answers = healing === undefined && distance >= range.min && distance <= range.max
  const vantage = defender.skills.includes('vantage') && defender.currentHp <= defender.stats.hp / 2
  const lead = attackSpeed(attacker) - attackSpeed(defender)
  const turns = [...(vantage ? [1, 0] : [0, 1]), ...(lead >= 4 ? [0] : lead <= -4 ? [1] : [])]
  return turns.filter((who) => who === 0 || answers).flatMap((who) => (pair[who].arm.brave ? [who, who] : [who]))
}

function fight(pair, distance: number): Spread {
  const spread = new Spread(pair.map(({ currentHp }) => currentHp))
  for (const who of order(pair, distance))
    spread.step((hp) => {
      const self = pair[who]
      const { damage, hit, crit } = rate(self, pair[1 - who], hp[who])
      const sol = self.skills.includes('sol') ? self.stats.skill / 100 : 0
      const lands = (dealt: number, p: number): [number[], number][] => {
        const taken = Math.min(dealt, hp[1 - who])
        const after = changed(hp, { [1 - who]: hp[1 - who] - taken })
        const healed = changed(after, { [who]: Math.min(self.stats.hp, hp[who] + (taken >> 1)) })
        return [
          [after, p * (1 - sol)],
          [healed, p * sol],
        ]
      }
      const p = TRUE_HIT[hit]
      return [[hp, 1 - p], ...lands(damage, p * (1 - crit / 100)), ...lands(damage * 3, (p * crit) / 100)]
    })
  return spread
}

describe('the emblem rule set', () => {
  it("gives the game's forecast and odds for 400 pairs", { timeout: 60_000 }, () => {
    const { between, oneOf } = chooser('emblem')
    const draw = (ids: string[]) => {
      const [strength, magic, skill, speed, luck, defense, resistance, con] = Array.from({ length: 8 }, () =>
        between(0, 17),
      )
      const stats = { hp: between(16, 45), strength, magic, skill, speed, luck, defense, resistance, con }
      const weapon = oneOf(ids)
      return {
        stats,
        weapon,
        currentHp: between(1, stats.hp),
        movementType: oneOf(['foot', 'armored', 'mounted', 'flying']),
        skills: ['vantage', 'wrath', 'sol'].filter(() => between(0, 2) === 0),
        arm: weapons[weapon],
        ground: oneOf(Object.keys(TERRAIN)),
      }
    }
    const striking = Object.keys(weapons).filter((id) => weapons[id].healing === undefined)
    const orders = new Set<string>()
    for (let count = 0; count < 400; count++) {
      const pair = [draw(striking), draw(Object.keys(weapons))]
      const distance = between(pair[0].arm.range.min, pair[0].arm.range.max)
      const units = pair.map(({ arm, ground, ...unit }, at) => fighter(at ? 'E' : 'P', at * distance, unit))
      const battle = createBattle(scene([pair[0].ground, pair[1].ground, pair[1].ground], ...units))
      const strikes = order(pair, distance)
      const [own, other] = pair.map((self, who) => rate(self, pair[1 - who], self.currentHp))
      const label = JSON.stringify(pair)
      expect(battle.forecast('P', 'E'), label).toMatchObject({
        attackerDamage: own.damage,
        attackerHit: own.hit,
        attackerCrit: own.crit,
        attackerStrikes: strikes.filter((who) => who === 0).length,
        defenderStrikes: strikes.filter((who) => who === 1).length,
        defenderFirst: strikes[0] === 1,
        ...(strikes.includes(1) && { defenderDamage: other.damage, defenderHit: other.hit, defenderCrit: other.crit }),
      })
      fight(pair, distance).expectToBe(battle.odds('P', 'E'), label)
      orders.add(strikes.join(''))
    }
    expect([...orders]).toEqual(expect.arrayContaining(['0', '00', '01', '10', '010', '011', '101', '001', '00100']))
  })

  it('lends one support to a friend within three cells, and none further off', () => {
    const forecastWith = (...places: number[]) => {
      const friends = places.map((x) => fighter(`P${x}`, x, { skills: ['support'] }))
      const { attackerDamage, attackerHit, attackerCrit, defenderHit } = createBattle(
        scene(Array(6).fill('plains'), fighter('E', 0), fighter('P', 1), ...friends),
      ).forecast('P', 'E')
      return [attackerDamage, attackerHit, attackerCrit, defenderHit]
    }
    // 8 + 5 - 6; 90 + 22 + 2 - 20 - 4; 5 - 4.
    expect(forecastWith(5)).toEqual([7, 90, 1, 90])
    expect(forecastWith(4)).toEqual([8, 95, 6, 85])
    expect(forecastWith(2, 4)).toEqual([8, 95, 6, 85])
  })

  it('heals a fifth on a fort and a tenth on a gate, fliers too', () => {
    const hurt = { stats: { hp: 34 }, currentHp: 10, movementType: 'flying' }
    const units = [fighter('P1', 0, hurt), fighter('P2', 1, hurt), fighter('P3', 2, hurt), fighter('E', 3, hurt)]
    const { battle } = table(scene(['fort', 'gate', 'forest', 'fort'], ...units))
    expect(units.map(({ id }) => battle.unit(id).hp)).toEqual([16, 13, 10, 10])
  })

  it.each([
    ['a wound', { currentHp: 25 }, 12],
    ['a kill', { currentHp: 1 }, 12 + 20 + 18],
    ['no harm', { stats: { defense: 40, speed: 0 } }, 1],
  ])('gives EXP for %s, to a unit six levels below', (_, foe, exp) => {
    const hero = fighter('P', 0, { level: 2, stats: { skill: 40, luck: 40, strength: 0 } })
    const weak = { defense: 4, luck: 30, speed: 0 }
    const { battle, play } = table(
      scene(['plains', 'plains'], hero, fighter('E', 1, { level: 8, stats: weak, ...foe })),
    )
    play({ type: 'attack', unit: 'P', target: 'E' })
    expect(battle.unit('P').exp).toBe(exp)
  })
})
