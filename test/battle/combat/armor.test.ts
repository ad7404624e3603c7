import { describe, expect, test } from 'vitest'
import { createBattle, loadBattle, parseScenario } from '../../../src/index.ts'
import { scene, table, tagged, unit } from '../../support/battles.ts'

const ARMOR = {
  helm: { slot: 'head', defense: 1, weight: 3 },
  plate: { slot: 'chest', defense: 4, weight: 8, speedPenalty: 2 },
  robe: { slot: 'chest', resistance: 3 },
}
const pair = (wearer: object, more: object = {}) =>
  scene({ armor: ARMOR, units: [unit('P', [0, 0]), unit('E', [1, 0], { ...wearer })], ...more })
const KNIGHT = { armor: ['helm', 'plate'], stats: { defense: 2, speed: 8 } }

describe('armor', () => {
  test('adds to defense, and costs speed by its penalty and by its weight above strength', () => {
    const { battle } = table(pair(KNIGHT))
    // Weight 11 is 6 above strength 5, at half a point each.
    expect(battle.unit('E').stats).toMatchObject({ defense: 2 + 1 + 4, speed: 8 - 2 - 3 })
    expect(battle.unit('E').turnTime).toBe(6 + 3)
    expect(battle.unit('E').inventory.map(({ id, kind, equipped }) => [id, kind, equipped])).toEqual([
      ['stick', 'weapon', true],
      ['helm', 'armor', true],
      ['plate', 'armor', true],
    ])
  })

  test('has its own terms in a forecast, which add up to what the strike does', () => {
    const { battle, play } = table(pair(KNIGHT))
    const { terms, attackerDamage } = battle.forecast('P', 'E')
    expect(terms.attackerDamage).toEqual([
      { name: 'strength', value: 5 },
      { name: 'might', value: 5 },
      { name: 'defense', value: -2 },
      { name: "target's helm", value: -1 },
      { name: "target's plate", value: -4 },
    ])
    expect(terms.attackerHit.slice(1, 4)).toEqual([
      { name: "target's speed", value: -16 },
      { name: "target's plate", value: 4 },
      { name: "target's armor weight", value: 6 },
    ])
    expect(attackerDamage).toBe(3)
    play({ type: 'attack', unit: 'P', target: 'E' })
    expect(battle.unit('E').hp).toBe(37)
  })

  test('follows live changes to a piece, to strength and to the constant', () => {
    const { battle } = table(pair(KNIGHT))
    const speedAfter = (path: string, value: unknown) => {
      expect(battle.submit({ type: 'set', path: path, value: value })).toEqual({ ok: true })
      return battle.unit('E').stats.speed
    }
    expect(speedAfter('armor.plate.speedPenalty', 0)).toBe(5)
    expect(speedAfter('units.E.stats.strength', 9)).toBe(7)
    expect(speedAfter('tuning.speedLostPerArmorWeight', 2)).toBe(4)
    expect(battle.submit({ type: 'set', path: 'units.E.armor', value: [] })).toMatchObject({ reason: 'needs_restart' })
  })

  test('a spare is put on with equip, which a save, an undo and the party all keep', () => {
    const units = [unit('P', [0, 0], { armor: ['plate'], inventory: ['robe', 'helm'] }), unit('E', [9, 0])]
    const { battle, play, refusal } = table(scene({ armor: ARMOR, units }), { history: true })
    // Nothing else claims the head, so the helm is worn.
    expect(battle.unit('P').stats).toMatchObject({ defense: 5, resistance: 0 })
    expect(refusal({ type: 'item', unit: 'P', item: 'robe' })).toBe('not_usable')
    expect(refusal({ type: 'attack', unit: 'P', target: 'E', weapon: 'robe' })).toBe('not_a_weapon')
    expect(tagged(play({ type: 'equip', unit: 'P', item: 'robe' }), 'Equip')).toEqual(['[Equip] U=P chest=robe'])
    for (const each of [battle, loadBattle(battle.save())])
      expect(each.unit('P')).toMatchObject({ weapon: 'stick', stats: { defense: 1, resistance: 3, speed: 0 } })
    const party = battle.party()
    expect(party).toMatchObject([{ armor: ['robe', 'helm'], inventory: ['plate'], stats: { defense: 0 } }])
    expect(createBattle(scene({ armor: ARMOR, units }), { party }).unit('P').stats).toEqual(battle.unit('P').stats)
    battle.undo()
    expect(battle.unit('P').stats).toMatchObject({ defense: 5, resistance: 0 })
  })

  test('goes with whoever comes to carry it: by a gift, a trade or a drop', () => {
    const units = [
      unit('P', [0, 0], { armor: ['plate'] }),
      unit('Q', [0, 1]),
      unit('E', [1, 0], { drops: ['helm'], stats: { hp: 1 } }),
      unit('E2', [9, 0]),
    ]
    const events = [{ on: 'round', round: 1, do: [{ type: 'give', unit: 'P', item: 'robe' }] }]
    const { battle, play } = table(scene({ armor: ARMOR, units, events, tuning: { trade: true } }))
    const protection = (id: string) => [battle.unit(id).stats.defense, battle.unit(id).stats.resistance]
    expect(protection('P')).toEqual([4, 0])
    play({ type: 'trade', unit: 'P', target: 'Q', give: 'plate' }, { type: 'attack', unit: 'P', target: 'E' })
    expect(['P', 'Q'].map(protection)).toEqual([
      [1, 3],
      [4, 0],
    ])
    expect(loadBattle(battle.save()).units()).toEqual(battle.units())
  })

  test("a class's is worn unless the unit names its own", () => {
    const classes = { warrior: { armor: ['plate'] } }
    const units = [unit('P', [0, 0]), unit('E', [1, 0], { armor: [] })]
    const battle = createBattle(scene({ armor: ARMOR, classes, units }))
    expect(battle.units().map(({ stats }) => stats.defense)).toEqual([4, 0])
  })

  test('rules can read it, and a piece carries effects only while it is worn', () => {
    const rules = {
      effects: {
        pierce: { formulas: { damage: 'base + foe.armorDefense' } },
        mighty: { stats: { strength: 3 } },
      },
    }
    const armor = { ...ARMOR, robe: { ...ARMOR.robe, effects: [{ type: 'pierce' }, { type: 'mighty' }] } }
    const units = [unit('P', [0, 0], { armor: ['plate'], inventory: ['robe'] }), unit('E', [1, 0], KNIGHT)]
    const { battle, play } = table(scene({ armor, rules, units }))
    expect(battle.forecast('P', 'E').attackerDamage).toBe(3)
    play({ type: 'equip', unit: 'P', item: 'robe' })
    expect(battle.forecast('P', 'E').attackerDamage).toBe(3 + 3 + 5)
  })

  test.each([
    [{ armor: ['plat'] }, /units\.E\.armor\.0: unknown armor "plat".*"plate"/],
    [{ armor: ['plate', 'robe'] }, /units\.E\.armor\.1: "plate" has the chest slot already/],
    [{ armor: ['stick'] }, /units\.E\.armor\.0: "stick" is a weapon, not armor/],
    [
      { armor: ['plate', 'helm'], inventory: ['robe', 'robe', 'robe'] },
      /units\.E\.inventory: holds 6 things, counting/,
    ],
  ])('%j is refused with its path', (wearer, message) => {
    expect(() => parseScenario(pair(wearer))).toThrow(message)
  })

  test('names that older scenarios were free to use still mean what they did', () => {
    const rules = {
      fields: { classes: { armor: 0 }, stats: { armorWeight: 2 } },
      formulas: { damage: '20 - foe.armor - foe.armorWeight' },
    }
    const items = { ironHelm: { effect: { type: 'heal', healAmount: 1 } } }
    const units = [unit('P', [0, 0]), unit('E', [1, 0], { inventory: ['ironHelm'] })]
    const battle = createBattle(scene({ rules, items, classes: { warrior: { armor: 3 } }, units }))
    expect(battle.forecast('P', 'E').attackerDamage).toBe(15)
    expect(battle.unit('E').inventory[1].kind).toBe('item')
  })
})

describe("a class's weapon types", () => {
  const bound = (weaponTypesBind: boolean, carrier: object = { inventory: ['ironBow', 'heal'] }) =>
    scene({
      tuning: { weaponTypesBind },
      classes: { warrior: { weaponTypes: ['sword'] } },
      units: [unit('P', [0, 0], { ...carrier }), unit('E', [2, 0], { stats: { movement: 0 } })],
    })
  const SHOOT = { type: 'attack', unit: 'P', target: 'E', weapon: 'ironBow' } as const

  test('bind only when the scenario asks, and then another weapon can only be carried', () => {
    const { battle, refusal } = table(bound(false))
    expect(battle.check(SHOOT).ok).toBe(true)
    expect(battle.submit({ type: 'set', path: 'tuning.weaponTypesBind', value: true }).ok).toBe(true)
    expect(refusal(SHOOT)).toBe('cannot_wield')
    expect(refusal({ type: 'equip', unit: 'P', item: 'ironBow' })).toBe('cannot_wield')
    expect(refusal({ type: 'item', unit: 'P', item: 'heal' })).toBe('cannot_wield')
    expect(JSON.stringify([...battle.legal()])).not.toMatch(/ironBow|heal/)
    expect(battle.unit('P').inventory[1]).toMatchObject({ id: 'ironBow', kind: 'weapon', barred: true })
    expect(battle.submit({ type: 'set', path: 'classes.warrior.weaponTypes', value: ['sword', 'bow'] }).ok).toBe(true)
    expect(battle.check(SHOOT).ok).toBe(true)
  })

  test('the AI shoots with a spare bow only where it may', () => {
    const shots = (binds: boolean) => {
      const battle = createBattle(bound(binds), { control: { player: 'ai', enemy: 'ai' } })
      const log: string[] = []
      battle.on('log', (line) => log.push(line))
      battle.run()
      return log.filter((line) => line.includes('ironBow')).length
    }
    expect(shots(false)).toBeGreaterThan(0)
    expect(shots(true)).toBe(0)
  })

  test('a weapon in hand that the class cannot wield is refused with its path', () => {
    expect(() => parseScenario(bound(true, { weapon: 'ironBow' }))).toThrow(
      /units\.P\.weapon: "ironBow" is of type bow.*warrior wields sword/,
    )
  })

  test('each built-in class wields its own weapon, and loses no type by promotion', () => {
    const { classes, weapons } = parseScenario({ map: { width: 1, height: 1 }, units: [] })
    for (const { weapon, weaponTypes = [], promotionOptions = [] } of Object.values(classes)) {
      expect(weaponTypes).toContain(weapons[weapon!].weaponType)
      for (const id of promotionOptions)
        expect(classes[id].weaponTypes).toEqual(expect.arrayContaining([...weaponTypes]))
    }
  })
})
