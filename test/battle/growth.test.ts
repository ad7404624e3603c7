import { describe, expect, it } from 'vitest'
import { createBattleFlow } from '../../src/combat/index.ts'
import { createBattle, loadBattle, parseScenario, replayRecord } from '../../src/index.ts'
import { PLAIN_STATS, scene, scriptDice, table, tagged, unit } from '../support/battles.ts'

const classes = {
  cadet: {
    baseStats: PLAIN_STATS,
    growthRates: { hp: 100, strength: 50, skill: 230 },
    statCaps: { skill: 3 },
    skills: [{ level: 2, skillId: 'grit' }],
    promotionOptions: ['captain', 'rider'],
  },
  captain: { promotionBonuses: { hp: 5, strength: 2 }, skills: [{ level: 1, skillId: 'heavyBlow' }] },
  rider: { movementType: 'mounted', promotionBonuses: { movement: 2 }, growthRates: { luck: 100 } },
}
const skills = { grit: { type: 'passive', passiveEffect: { type: 'defense', value: 4 } } }
const cadet = (id, at, extra = {}) => unit(id, at, { class: 'cadet', ...extra })
const dummy = (id, at, extra = {}) => unit(id, at, { weapon: null, ai: 'idle', ...extra })
const drill = (units, tuning = {}, rest = {}) =>
  scene({ classes, skills, units, tuning: { levelUps: true, growthModel: 'average', ...tuning }, ...rest })
const FAR = dummy('E9', [11, 7])
/** A kill at equal levels is worth (0 + 10) * 3 + 30. */
const duel = (hero = {}, tuning = {}) =>
  drill([cadet('P', [0, 0], hero), dummy('E', [1, 0], { currentHp: 5 }), FAR], tuning)
const KILL = { type: 'attack', unit: 'P', target: 'E' } as const

describe('levels', () => {
  it('turn 100 EXP into stats and skills, keep the rest, and heal nothing', () => {
    const { battle, play } = table(duel({ exp: 45 }))
    expect(tagged(play(KILL), 'Exp', 'LevelUp')).toEqual([
      '[Exp] U=P +60',
      '[LevelUp] U=P level=2 hp+1 strength+1 skill+2 skills=grit',
    ])
    expect(battle.unit('P')).toMatchObject({ level: 2, exp: 5, hp: 40, maxHp: 41, stats: { strength: 6, defense: 4 } })
  })

  it('do not come without tuning.levelUps', () => {
    const { battle, play } = table(duel({ exp: 45 }, { levelUps: false }))
    play(KILL)
    expect(battle.unit('P')).toMatchObject({ level: 1, exp: 105, maxHp: 40 })
  })

  it('give averages that add up, as far as the caps', () => {
    const { battle, play } = table(duel({}, { expPerLevel: 15 }))
    play(KILL)
    expect(battle.unit('P')).toMatchObject({ level: 5, exp: 0, stats: { hp: 44, strength: 7, skill: 3 } })
  })

  it("roll what is over each full hundred on the battle's dice, by a unit's own rates first", () => {
    const { battle, play } = table(duel({ exp: 45, growthRates: { luck: 10 } }, { growthModel: 'rolled' }))
    const dice = scriptDice(battle, [true, false, false, true, true])
    play(KILL)
    dice.done()
    expect(dice.asked.slice(2)).toEqual([50, 30, 10])
    expect(battle.unit('P').stats).toMatchObject({ hp: 41, strength: 5, skill: 3, luck: 1 })
  })

  it('stop at the highest', () => {
    const { battle, play } = table(duel({}, { expPerLevel: 7, maxLevel: 3 }))
    play(KILL)
    expect(battle.unit('P')).toMatchObject({ level: 3, exp: 0 })
  })

  it("leave an attack's odds alone", () => {
    const odds = [true, false].map((levelUps) =>
      table(duel({ exp: 99 }, { levelUps, growthModel: 'rolled' })).battle.odds('P', 'E'),
    )
    expect(odds[0]).toEqual(odds[1])
  })

  it('are earned by healing another, and by an objective', () => {
    const units = [cadet('P', [0, 0], { weapon: 'heal', exp: 60 }), cadet('Q', [1, 0], { currentHp: 9 }), FAR]
    const { battle, play } = table(drill(units, {}, { victory: [{ type: 'reachLocation', targetPosition: [2, 0] }] }))
    play({ type: 'item', unit: 'P', item: 'heal', target: 'Q' })
    expect(battle.unit('P').exp).toBe(72)
    if (battle.waitingFor?.units.length === 1 && battle.waitingFor.units[0] === 'P') play({ type: 'wait', unit: 'P' })
    play({ type: 'move', unit: 'Q', to: [2, 0] })
    expect(battle.party().map(({ level, exp }) => [level, exp])).toEqual([
      [2, 2],
      [1, 30],
    ])
  })
})

describe('a promotion', () => {
  const SEAL = { type: 'item', unit: 'P', item: 'laurelSeal' } as const
  const ready = (hero = {}, rest = {}) =>
    drill([cadet('P', [0, 0], { level: 15, inventory: ['laurelSeal'], ...hero }), FAR], {}, rest)

  it('adds bonuses and skills, to the first option or the one named', () => {
    expect(tagged(table(ready()).play(SEAL), 'Promote')).toEqual([
      '[Promote] U=P cadet -> captain hp+5 strength+2 skills=heavyBlow',
    ])
    const { battle, play } = table(ready())
    play({ ...SEAL, class: 'rider' })
    expect(battle.unit('P')).toMatchObject({
      class: 'rider',
      level: 15,
      movementType: 'mounted',
      stats: { movement: 12 },
    })
  })

  it('is refused too early, to another class, by the wrong item, and where it could not stand', () => {
    expect(table(ready({ level: 14 })).refusal(SEAL)).toBe('level_too_low')
    expect(table(ready()).refusal({ ...SEAL, class: 'mage' })).toBe('cannot_promote')
    expect(table(ready({}, { items: { laurelSeal: { validClasses: ['mage'] } } })).refusal(SEAL)).toBe('cannot_promote')
    const terrain = { plains: { passable: { mounted: false } } }
    expect(table(ready({}, { terrain })).refusal({ ...SEAL, class: 'rider' })).toBe('no_footing')
  })

  it('is listed for each option, by legal and by the menu', () => {
    const { battle } = table(ready())
    expect([...battle.legal()].filter(({ type }) => type === 'item').map((each) => each.class)).toEqual([
      'captain',
      'rider',
    ])
    const flow = createBattleFlow(battle)
    flow.selectUnit('P')
    expect(flow.actions().flatMap(({ choice }) => choice.class ?? [])).toEqual(['captain', 'rider'])
  })

  it('and a boost are taken by the AI', () => {
    const battle = createBattle(ready({ inventory: ['laurelSeal', 'mightEssence'] }))
    battle.run()
    expect(battle.party()).toMatchObject([{ class: 'captain', inventory: [], stats: { strength: 9 } }])
  })

  it('to a class that cannot wield its weapons leaves them in the pack for the next battle', () => {
    const rules = {
      tuning: { levelUps: true, weaponTypesBind: true },
      classes: { ...classes, captain: { weaponTypes: ['axe'] } },
    }
    const { battle, play } = table(ready({ weapon: 'ironSword', offHand: 'ironMace' }, rules))
    play({ ...SEAL, class: 'captain' })
    const party = battle.party()
    expect(party).toMatchObject([{ weapon: null, offHand: null, inventory: ['ironSword', 'ironMace'] }])
    expect(createBattle(ready({}, rules), { party }).unit('P').class).toBe('captain')
  })

  it('names a missing class by its path', () => {
    const broken = ready({}, { classes: { ...classes, rider: { promotionOptions: ['dragon'] } } })
    expect(() => parseScenario(broken)).toThrow(/classes\.rider\.promotionOptions\.0: unknown class "dragon"/)
  })
})

it('growth is undone, saved, reset and replayed', () => {
  const { battle, play } = table(
    duel({ exp: 45, inventory: ['laurelSeal'] }, { growthModel: 'rolled', promotionLevel: 1 }),
  )
  const [start, before] = [battle.hash(), battle.units()]
  play({ type: 'item', unit: 'P', item: 'laurelSeal', class: 'rider' }, KILL)
  expect(battle.unit('P')).toMatchObject({ class: 'rider', level: 2 })
  expect(loadBattle(battle.save()).units()).toEqual(battle.units())
  expect(replayRecord(battle.record()).battle.hash()).toBe(battle.hash())
  const copy = battle.clone()
  battle.undoOrder()
  battle.undoOrder()
  expect([battle.hash(), battle.units()]).toEqual([start, before])
  copy.reset()
  copy.run()
  expect([copy.hash(), copy.units()]).toEqual([start, before])
})

describe('a party', () => {
  const next = (units, deployment = [[3, 3]], rest = {}) =>
    drill([...units, FAR], {}, { map: { grid: 'square', width: 12, height: 8, deployment }, ...rest })

  it('keeps what lasts, and compounds nothing', () => {
    const inventory = ['mightTonic', 'stoneEssence', { id: 'healingDraught', uses: 2 }]
    const { battle, play, endPhase } = table(
      duel({ exp: 45, inventory, weapon: 'ironSword', currentHp: 7, stats: { skill: 90 } }),
    )
    for (const command of [
      { type: 'item', unit: 'P', item: 'mightTonic' },
      { type: 'item', unit: 'P', item: 'stoneEssence' },
      KILL,
    ]) {
      play(command)
      endPhase()
      endPhase()
    }
    const party = JSON.parse(JSON.stringify(battle.party()))
    const weaponUses = battle.scenario.weapons.ironSword.maxDurability - 1
    const inventoryLeft = [{ id: 'healingDraught', uses: 2 }]
    expect(party).toMatchObject([
      { level: 2, exp: 5, weaponUses, inventory: inventoryLeft, stats: { strength: 6, defense: 2 } },
    ])
    const second = createBattle(next([]), { party })
    expect(second.unit('P')).toMatchObject({ at: [3, 3], hp: 41, stats: { defense: 6 } })
    expect(second.party()).toEqual([{ ...party[0], at: [3, 3] }])
  })

  it('goes in by id, leaves newcomers, and keeps the fallen out of every later battle', () => {
    const first = table(
      drill([cadet('P', [0, 0], { level: 4 }), cadet('Q', [5, 5], { currentHp: 1 }), unit('E', [5, 6])]),
    )
    first.endPhase()
    first.play({ type: 'attack', unit: 'E', target: 'Q' })
    const roster = [unit('P', [2, 2]), unit('Q', [4, 4]), unit('N', [6, 6])]
    const second = createBattle(next([]), { party: first.battle.party() })
    const defeat = [{ type: 'protectedUnitDies', protectedUnitId: 'Q' }]
    const third = createBattle(next(roster, [], { defeat }), { party: second.party() })
    expect(third.units()).toMatchObject([{ id: 'P', at: [2, 2], class: 'cadet', level: 4 }, { id: 'N' }, { id: 'E9' }])
    expect(third.run()?.outcome ?? third.result?.outcome).toBe('victory')
  })

  it('is refused where it has no room, or holds what the scenario lacks', () => {
    expect(() => createBattle(next([], []), { party: [{ id: 'P' }] })).toThrow(
      /map\.deployment: has no free cell for "P"/,
    )
    expect(() => createBattle(next([]), { party: [{ id: 'P', weapon: 'pike' }] })).toThrow(/units\.P\.weapon: unknown/)
  })
})
