import { describe, expect, test } from 'vitest'
import { createBattle, loadBattle, minimalScenario, replayRecord, whyUnread } from '../../src/index.ts'
import { STICK, scene, table, tagged, unit } from '../support/battles.ts'
import { attack, cast, SKILLS, wait } from '../systems/action-kinds.ts'

const BOW = { ...STICK, weaponType: 'bow', range: { min: 2, max: 3 } }
const move = (id: string, x: number, y: number) => ({ type: 'move', unit: id, to: [x, y] }) as const

function foggy(rows: string[], units: object[], more: object = {}) {
  const sight = { lineOfSight: true, fog: true }
  return scene({ sight, map: { grid: 'square', rows }, weapons: { bow: BOW }, skills: SKILLS, units, ...more })
}

const ROAD = ['............']
const seenBy = (battle: ReturnType<typeof createBattle>, side: 'player' | 'enemy' = 'player') =>
  battle
    .viewFor(side)
    .units()
    .map(({ id }) => id)

describe('a side sees', () => {
  const line = [unit('P', [0, 0]), ...[3, 4, 5, 6].map((x) => unit(`E${x}`, [x, 0]))]

  test.each([
    ['clear', ['P', 'E3', 'E4', 'E5']],
    ['rain', ['P', 'E3', 'E4', 'E5']],
    ['snow', ['P', 'E3', 'E4']],
    ['fog', ['P', 'E3']],
  ])('as far as %s weather lets it', (weather, seen) => {
    expect(seenBy(createBattle(foggy(ROAD, line, { weather })))).toEqual(seen)
  })

  test('everything without fog, and the weather then says that it does nothing', () => {
    const battle = createBattle(foggy(ROAD, line, { weather: 'fog', sight: {} }))
    expect(seenBy(battle)).toHaveLength(5)
    expect(whyUnread(battle.scenario, 'weather')).toMatch(/sight formula tells fog .* sight.fog is off/)
    expect(whyUnread(battle.scenario, 'tuning.fogSightPenalty')).toMatch(/sight.fog is off/)
    expect(whyUnread(createBattle(foggy(ROAD, line, { weather: 'fog' })).scenario, 'weather')).toBeUndefined()
  })

  test('what an ally sees, but not through a wall, nor into a wood from afar', () => {
    const units = [unit('P', [0, 0]), unit('E1', [3, 0]), unit('A', [11, 0]), unit('E2', [10, 0]), unit('E3', [9, 0])]
    const battle = createBattle(foggy(['..W......FF.'], units))
    expect(seenBy(battle)).toEqual(['P', 'A', 'E2'])
    expect(seenBy(battle, 'enemy')).toEqual(['E1', 'A', 'E2', 'E3'])
  })

  test('more or less at once, when the weather, the formula or a status changes', () => {
    const formulas = { sight: "has(self, 'stun') ? 1 : weather == 'fog' ? 3 : 4" }
    const units = [unit('P', [0, 0]), unit('E3', [3, 0], { skills: ['daze'] }), unit('E4', [4, 0])]
    const { battle, play, endPhase } = table(foggy(ROAD, units, { rules: { formulas } }))
    expect(tagged(play({ type: 'set', path: 'weather', value: 'fog' }), 'Sight')).toEqual([
      '[Sight] Lose U=E4 at=(4,0) side=player',
    ])
    endPhase()
    play(cast('E3', 'daze', 'P'))
    expect(seenBy(battle)).toEqual(['P'])
    play({ type: 'set', path: 'rules.formulas.sight', value: 9 })
    expect(seenBy(battle)).toEqual(['P', 'E3', 'E4'])
  })

  test('through a door that an event opens', () => {
    const events = [{ on: 'round', round: 2, do: [{ type: 'terrain', at: [1, 0], to: 'plains' }] }]
    const { battle, endPhase } = table(foggy(['.W..'], [unit('P', [0, 0]), unit('E', [3, 0])], { events }))
    endPhase()
    expect(seenBy(battle)).toEqual(['P'])
    endPhase()
    expect(seenBy(battle)).toEqual(['P', 'E'])
    expect(battle.viewFor('player').toJSON()).toMatchObject({
      fog: ['....'],
      changed: [{ at: [1, 0], terrain: 'plains' }],
    })
  })

  test('and remembers the ground, and where a foe was', () => {
    const { battle, play } = table(foggy(ROAD, [unit('P', [3, 0]), unit('E', [8, 0])]))
    const view = battle.viewFor('player')
    play(move('P', 1, 0))
    expect(view.toJSON().fog).toEqual(['.......--###'])
    expect([6, 7, 9].map((x) => view.visibility([x, 0]))).toEqual(['seen', 'remembered', 'unknown'])
    expect([view.visibleCells().length, view.exploredCells().length]).toEqual([7, 9])
    expect(view.lastSeen()).toMatchObject([{ unit: 'E', team: 'enemy', at: [8, 0], phase: 1 }])
  })
})

test("an older rule set's own field called conceals owes nothing to the built-in forest", () => {
  const rules = { fields: { terrain: { conceals: 5 } }, formulas: { hit: '90 - foe.terrain.conceals' } }
  const units = [unit('P', [0, 0]), unit('E', [1, 0])]
  for (const terrain of [undefined, { forest: { defenseBonus: 2 } }]) {
    const battle = createBattle(scene({ rules, terrain, map: { rows: ['.F'] }, units }))
    for (const each of [battle, loadBattle(battle.save()), createBattle(minimalScenario(battle.scenario))])
      expect(each.forecast('P', 'E').attackerHit).toBe(85)
  }
})

describe('what is not seen', () => {
  const wood = foggy(
    ['..F.....'],
    [unit('P', [0, 0], { weapon: 'bow', skills: ['bolt', 'quake'] }), unit('E', [2, 0], { weapon: 'bow' })],
  )

  test("can't be targeted, and is refused as a unit that doesn't exist is", () => {
    const { battle, refusal } = table(wood)
    expect(refusal(attack('P', 'E'))).toBe('unknown_target')
    expect(battle.check(attack('P', 'E'))).toMatchObject({ message: 'There is no unit called "E" in sight.' })
    expect(refusal(cast('P', 'bolt', 'E'))).toBe('unknown_target')
    expect(refusal(cast('P', 'bolt', [2, 0]))).toBe('invalid_target')
    expect(JSON.stringify(battle.legal('P'))).not.toContain('"E"')
  })

  test('is hit by a blast, which earns no more than one that hits nobody', () => {
    const { battle, play } = table(wood)
    play(cast('P', 'quake', [2, 0]), wait('E'))
    expect(battle.unit('E').hp).toBe(25)
    expect(battle.unit('P')).toMatchObject({ exp: battle.scenario.tuning.minExpGain, damageDealt: 0 })
  })

  test('draws no counter, as its forecast and odds say, and stays unnamed', () => {
    const { battle, play, endPhase } = table(wood)
    const heard: string[] = []
    endPhase()
    battle.viewFor('player').on('log', (line) => heard.push(line))
    expect(battle.forecast('E', 'P').defenderCanCounter).toBe(false)
    expect(battle.odds('E', 'P').outcomes).toEqual([{ attackerHp: 40, defenderHp: 30, p: 1 }])
    play(attack('E', 'P'))
    expect([battle.unit('E').hp, battle.unit('P').hp]).toEqual([40, 30])
    expect(heard).toEqual(['[Attack] U=(unseen) target=P weapon=(unseen)', '[Combat] (unseen) attacks P for 10 damage'])
  })

  test('is offered no reaction against', () => {
    const units = [unit('P', [0, 0], { skills: ['jab'] }), unit('E', [2, 0], { weapon: 'bow' })]
    const kinds = ['..F.', '....'].map((row) => {
      const { battle, play, endPhase } = table(foggy([row], units))
      endPhase()
      play(attack('E', 'P'))
      return battle.waitingFor?.kind
    })
    expect(kinds).toEqual(['action', 'reaction'])
  })

  test('is kept in sight by an archer who steps back to shoot, until the shot is over', () => {
    const { battle, play } = table(foggy(['..F.'], [unit('P', [1, 0], { weapon: 'bow' }), unit('E', [2, 0])]))
    play(attack('P', 'E'))
    expect([battle.unit('P').at, battle.unit('E').hp, seenBy(battle)]).toEqual([[0, 0], 31, ['P']])
  })
})

describe('a walk that meets an unseen foe', () => {
  const ambush = foggy(['....F...'], [unit('P', [0, 0]), unit('E', [4, 0])])

  test('is quoted as if the way were clear, stops beside it, and pays for the steps taken', () => {
    const { battle, play } = table(ambush)
    expect(battle.quote(move('P', 5, 0))).toMatchObject({ seconds: 6, energy: 12 })
    expect(battle.reachable('P').map(({ at }) => at[0])).toEqual([1, 2, 3, 4, 5])
    expect(tagged(play(move('P', 5, 0)), 'Move', 'Sight', 'Path', 'Settle')).toEqual([
      '[Move] U=P (0,0) -> (3,0) steps=3 seconds=3',
      '[Sight] Spot U=E at=(4,0) side=player',
      '[Path] CutShort U=P at=(3,0) goal=(5,0) by=E',
      '[Settle] U=P action=move used=3 refunded=3 energy=6 sp=0',
    ])
    expect(battle.check(attack('P', 'E'))).toEqual({ ok: true })
  })

  test('pays nothing for the attack that it was on its way to', () => {
    const units = [unit('P', [0, 0]), unit('E1', [2, 1]), unit('E2', [5, 0])]
    const { battle, play } = table(foggy(['......', 'WWFWWW'], units))
    play(attack('P', 'E2'))
    expect(battle.unit('P')).toMatchObject({ at: [2, 0], remain: 4, energy: 96 })
    expect(battle.quote(attack('P', 'E1'))).toMatchObject({ energy: 40 })
  })

  test('is undone, saved, replayed and reset with what it showed', () => {
    const { battle, play } = table(ambush)
    const views = (each: typeof battle) => JSON.stringify([each.viewFor('player'), each.viewFor('enemy')])
    const before = views(battle)
    play(move('P', 5, 0))
    expect(views(battle)).not.toBe(before)
    expect(views(loadBattle(battle.save(), { control: battle.control }))).toBe(views(battle))
    expect(replayRecord(battle.record()).difference).toBeNull()
    battle.undo()
    expect(views(battle)).toBe(before)
    play(move('P', 5, 0))
    battle.reset()
    battle.run()
    expect(views(battle)).toBe(before)
  })
})

describe("a side's view", () => {
  test('tells the part of a walk that it sees, with numbers of its own that survive an undo', () => {
    const rules = { formulas: { sight: 3 } }
    const { battle, play, endPhase } = table(
      foggy(['.......', 'WW...WW', 'WW...WW'], [unit('P', [3, 2]), unit('E', [0, 0])], { rules }),
    )
    const view = battle.viewFor('player')
    const heard: object[] = []
    endPhase()
    view.on('event', (event) => heard.push(event))
    const told = [
      { type: 'sight', change: 'spot', at: [2, 0], seq: 1, actionId: 1 },
      { type: 'move', from: [2, 0], to: [4, 0], seconds: 0, seq: 2, actionId: 1 },
      { type: 'sight', change: 'lose', at: [4, 0], seq: 3, actionId: 1 },
    ]
    play(move('E', 6, 0))
    expect(view.lastSeen()).toMatchObject([{ unit: 'E', at: [4, 0], phase: 2 }])
    battle.undo()
    play(move('E', 6, 0))
    expect(heard).toMatchObject([...told, { type: 'rewind', seq: 1 }, ...told])
  })

  test('tells nothing of a patch that a foe crosses once it is out of sight', () => {
    const map = { grid: 'square', rows: ROAD, patches: [{ at: [7, 0], mult: 2, turns: 1 }] }
    const { battle, play, endPhase } = table(foggy(ROAD, [unit('P', [0, 0]), unit('E', [5, 0])], { map }))
    const heard: string[] = []
    endPhase()
    battle.viewFor('player').on('event', ({ type }) => heard.push(type))
    expect(tagged(play(move('E', 8, 0)), 'Sticky')).toHaveLength(1)
    expect(heard).toEqual(['turn', 'sight'])
  })

  test("hides a foe's timeline, and whether it has committed, with or without fog", () => {
    const { battle, play } = table(scene({ melee: 'timeline', units: [unit('P', [0, 0]), unit('E', [1, 0])] }))
    const view = battle.viewFor('player')
    play(attack('P', 'E'))
    const ask = () => JSON.stringify([view, view.exchange('E'), view.handOptions('E'), view.cardUsage, view.legal()])
    const before = ask()
    play(battle.legal('E').filter(({ type }) => type === 'play')[0], { type: 'commit', unit: 'E' })
    expect(battle.exchange('E').plays).toHaveLength(1)
    expect(ask()).toBe(before)
    expect(view.toJSON()).toMatchObject({ waitingFor: { kind: 'timeline', units: ['P'] }, exchanges: [{ unit: 'P' }] })
  })

  test("takes commands only for the side's own units, and has no way to the dice or the rest", () => {
    const units = [unit('P', [0, 0]), unit('E', [1, 0]), unit('E2', [11, 0])]
    const { battle, play } = table(foggy(ROAD, units, { seed: 'secret' }))
    const view = battle.viewFor('player')
    const lines: string[] = []
    view.on('log', (line) => lines.push(line))
    expect(view.check(wait('E'))).toMatchObject({ reason: 'not_your_unit', message: 'E is not on the player side.' })
    expect(view.check(wait('E2'))).toMatchObject({ reason: 'unknown_unit' })
    expect(view.check({ type: 'set', path: 'weather', value: 'fog' })).toMatchObject({ reason: 'invalid_command' })
    expect(view.check(null as never)).toMatchObject({ reason: 'invalid_command' })
    expect(view.legal()).toEqual(battle.legal('P'))
    expect(JSON.stringify([view, view.scenario])).not.toMatch(/secret|E2/)
    expect(['seed', 'hash', 'positionKey', 'world', 'save'].filter((name) => name in view)).toEqual([])
    play(...['units.E2.level', 'units.P.level'].map((path) => ({ type: 'set', path, value: 2 }) as const))
    expect(lines).toEqual(['[Set] units.P.level=2'])
    expect(() => battle.viewFor('ally' as never)).toThrow('A side is "player" or "enemy", not "ally"')
  })

  test("without fog hears all that the battle does, but knows no foe that hasn't arrived", () => {
    const units = [unit('P', [0, 0]), unit('E', [4, 0]), unit('E2', [9, 0], { arrives: { round: 2 } })]
    const battle = createBattle(scene({ units }))
    const [all, told]: object[][] = [[], []]
    expect(seenBy(battle)).toEqual(['P', 'E'])
    battle.on('event', (event) => all.push(event))
    battle.viewFor('player').on('event', (event) => told.push(event))
    battle.run()
    expect(told).toEqual(all)
  })
})
