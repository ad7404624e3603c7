import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { createBattle } from '../../src/battle/create-battle.ts'
import { scene, table, tagged, unit } from '../support/battles.ts'

const fixture = (name: string) => readFileSync(new URL(`../cli/fixtures/${name}`, import.meta.url), 'utf8')

function listen(scenario: unknown, options = {}) {
  const battle = createBattle(scenario, options)
  const log: string[] = []
  battle.on('log', (line) => log.push(line))
  return { battle, log }
}

describe('a round', () => {
  test('prints the whole cadence, byte for byte', () => {
    const { battle, log } = listen(JSON.parse(fixture('cadence.json')))
    battle.run({ rounds: 1 })
    expect(`${log.join('\n')}\n`).toBe(fixture('cadence.log'))
    expect(battle.stats).toEqual({ rounds: 1, unitTurns: 3, attacks: 0, strikes: 0 })
  })

  test('gives allies their windows after the player’s units, under AI, in the same phase', () => {
    const { battle, play, refusal } = table(
      scene({ units: [unit('A1', [0, 0], { ai: 'idle' }), unit('1P', [0, 2]), unit('E1', [9, 0])] }),
    )
    expect(battle.waitingFor).toEqual({ kind: 'action', units: ['1P'] })
    expect(refusal({ type: 'wait', unit: 'A1' })).toBe('not_your_turn')
    expect(tagged(play({ type: 'wait', unit: '1P' }), 'Turn', 'Res')).toEqual([
      '[Turn] Begin   T1(1P) TT=6 Prepaid=0 Remain=6',
      '[Turn] End     T1(1P)',
      '[Turn] Begin   T1(A1) TT=6 Prepaid=0 Remain=6',
      '[Turn] End     T1(A1)',
      '[Res]  Regen   T1(Player) P1:+60->100, P2:+60->100',
      '[Turn] End     T1(Player)',
    ])
  })

  test('lets a manual side choose who goes next, one window at a time and once each', () => {
    const { battle, play, refusal } = table(
      scene({ units: [unit('1P', [0, 0]), unit('2P', [0, 2]), unit('E1', [9, 0])] }),
    )
    expect(battle.waitingFor?.units).toEqual(['1P', '2P'])
    play({ type: 'move', unit: '2P', to: [1, 2] })
    expect(battle.waitingFor?.units).toEqual(['2P'])
    expect(refusal({ type: 'wait', unit: '1P' })).toBe('window_open')
    expect(refusal({ type: 'wait', unit: 'E1' })).toBe('not_your_turn')
    play({ type: 'wait', unit: '2P' })
    expect(battle.waitingFor?.units).toEqual(['1P'])
    expect(refusal({ type: 'move', unit: '2P', to: [2, 2] })).toBe('already_acted')
  })

  test('gives a window to a unit that cannot act', () => {
    const asleep = unit('1P', [0, 0], { statuses: [{ type: 'sleep', turns: 4 }] })
    const { battle, log } = listen(scene({ units: [asleep, unit('E1', [9, 0], { ai: 'idle' })] }))
    battle.run({ rounds: 1 })
    expect(log.filter((line) => line.includes('T1(1P)'))).toEqual([
      '[Turn] Begin   T1(1P) TT=6 Prepaid=0 Remain=6',
      '[Turn] End     T1(1P)',
    ])
  })

  test('closes the window of a unit that dies in it', () => {
    const { battle, play } = table(
      scene({ units: [unit('1P', [0, 0], { currentHp: 5 }), unit('2P', [5, 5]), unit('E1', [1, 0])] }),
    )
    expect(play({ type: 'attack', unit: '1P', target: 'E1' }).at(-1)).toBe('[Turn] End     T1(1P)')
    expect(battle.waitingFor?.units).toEqual(['2P'])
  })

  test.each([
    [3, 9],
    [0, 6],
    [-5, 1],
    [-9, 1],
  ])('gives a unit of speed %i a window of %i s', (speed, seconds) => {
    const { battle } = table(scene({ units: [unit('1P', [0, 0], { stats: { speed } }), unit('E1', [9, 0])] }))
    expect(battle.unit('1P').remain).toBe(seconds)
  })

  test('fixes TT at Phase Begin, so a change of speed shows in the next one', () => {
    const { battle, play, endPhase } = table(scene({ units: [unit('1P', [0, 0]), unit('E1', [9, 0])] }))
    play({ type: 'set', path: 'units.1P.stats.speed', value: 4 })
    expect(endPhase()[0]).toBe('[Turn] Begin   T1(1P) TT=6 Prepaid=0 Remain=6')
    endPhase()
    expect(battle.unit('1P').remain).toBe(10)
  })
})

describe('the end of a side', () => {
  const skills = { rest: { seconds: 1, spCost: 50, cooldown: 13, range: { min: 0, max: 0 }, healing: { base: 1 } } }
  const units = [unit('1P', [0, 0], { skills: ['rest'] }), unit('E1', [1, 0])]

  test('regenerates energy and SP for that side alone', () => {
    const { battle, play, endPhase } = table(scene({ skills, units }))
    const attack = { type: 'attack', unit: '1P', target: 'E1' } as const
    play(attack, attack, { type: 'skill', unit: '1P', skill: 'rest' })
    expect(battle.unit('1P')).toMatchObject({ energy: 0, sp: 50, remain: 1 })
    expect(endPhase()).toContain('[Res]  Regen   T1(Player) P1:+60->60')
    endPhase()
    expect(battle.unit('1P')).toMatchObject({ energy: 60, sp: 60 })
  })

  test('takes 6 s off every cooldown, which shows as turns rounded up', () => {
    const { battle, play, endPhase, refusal } = table(scene({ skills, units }))
    const cooldown = () => battle.unit('1P').cooldowns.rest
    play({ type: 'skill', unit: '1P', skill: 'rest' })
    expect(cooldown()).toEqual({ seconds: 13, turns: 3 })
    endPhase()
    expect(cooldown()).toEqual({ seconds: 7, turns: 2 })
    endPhase()
    expect(cooldown()).toEqual({ seconds: 1, turns: 1 })
    expect(refusal({ type: 'skill', unit: '1P', skill: 'rest' })).toBe('on_cooldown')
    endPhase()
    expect(cooldown()).toEqual({ seconds: 0, turns: 0 })
  })

  test('names survivors by their fixed place in the side', () => {
    const { play, endPhase } = table(
      scene({ units: [unit('1P', [0, 0]), unit('E1', [1, 0], { currentHp: 1 }), unit('E2', [9, 0])] }),
    )
    play({ type: 'attack', unit: '1P', target: 'E1' })
    endPhase()
    expect(endPhase()).toContain('[Res]  Regen   T2(Enemy) E2:+60->100')
  })
})

describe('frames', () => {
  const idle = scene({ units: [unit('1P', [0, 0], { ai: 'idle' }), unit('E1', [9, 0], { ai: 'idle' })] })

  test('idle for one second of dt', () => {
    const battle = createBattle(idle)
    battle.step(0.1)
    for (let frame = 0; frame < 9; frame++) battle.step(0.1)
    expect(battle.stage).toBe('idle')
    battle.step(0.1)
    expect(battle.stage).toBe('turns')
  })

  test('hold the Begin and End nodes for a frame each, however long dt is', () => {
    const battle = createBattle(idle)
    const stages = Array.from({ length: 5 }, () => {
      battle.step(1000)
      return battle.stage
    })
    expect(stages).toEqual(['idle', 'turns', 'ending', 'begin', 'idle'])
  })

  test('give the same log for any dt', () => {
    const fight = scene({ units: [unit('1P', [0, 0]), unit('E1', [9, 3])] })
    const logs = [1 / 60, 0.4, 50].map((dt) => {
      const { battle, log } = listen(fight)
      while (battle.result === null) battle.step(dt)
      return log
    })
    expect(logs[1]).toEqual(logs[0])
    expect(logs[2]).toEqual(logs[0])
  })

  test.each([Number.NaN, -1])('refuse a dt of %d', (dt) => {
    expect(() => createBattle(idle).step(dt)).toThrow(/dt is a number of seconds/)
  })
})

describe('the result', () => {
  const ended = (scenario: unknown) => {
    const battle = createBattle(scenario)
    battle.run()
    return battle.result
  }

  test('is victory by rout, or defeat when the player has nobody left', () => {
    expect(ended(scene({ units: [unit('1P', [0, 0]), unit('E1', [1, 0], { currentHp: 10 })] }))).toEqual({
      outcome: 'victory',
      reason: 'rout',
      rounds: 1,
    })
    expect(ended(scene({ units: [unit('1P', [0, 0], { currentHp: 10 }), unit('E1', [1, 0])] }))).toEqual({
      outcome: 'defeat',
      reason: 'allUnitsDie',
      rounds: 1,
    })
  })

  test('is a draw at the round limit when water parts the armies, or neither can hurt the other', () => {
    const draw = { outcome: 'draw', reason: 'roundLimit', rounds: 100 }
    const map = { grid: 'hex', rows: ['..~..', '..~..', '..~..'] }
    expect(ended(scene({ map, units: [unit('1P', [0, 0]), unit('E1', [4, 2])] }))).toEqual(draw)
    const stats = { defense: 50 }
    expect(ended(scene({ units: [unit('1P', [0, 0], { stats }), unit('E1', [1, 0], { stats })] }))).toEqual(draw)
  })

  test('of an empty map is a draw: at once, or with no objectives at the round limit', () => {
    expect(ended(scene({ units: [] }))).toEqual({ outcome: 'draw', reason: 'mutualDestruction', rounds: 1 })
    expect(ended(scene({ units: [], victory: [], defeat: [] }))).toEqual({
      outcome: 'draw',
      reason: 'roundLimit',
      rounds: 100,
    })
  })

  test('comes even when attacks cost nothing and do nothing', () => {
    const tuning = { attackSeconds: 0, attackEnergy: 0, repeatAttackEnergy: 0, roundLimit: 2 }
    const stats = { defense: 50 }
    expect(
      ended(scene({ tuning, units: [unit('1P', [0, 0], { stats }), unit('E1', [1, 0], { stats })] }))?.outcome,
    ).toBe('draw')
  })

  test.each([[false], [true]])('is a draw when the last of each side die at once (reversed: %s)', (reversed) => {
    const blast = {
      range: { min: 0, max: 1 },
      aoePattern: 'circle',
      aoeSize: 1,
      friendlyFire: true,
      damage: { base: 99, scaling: 'magic' },
    }
    const units = [unit('1P', [0, 0], { skills: ['blast'] }), unit('E1', [1, 0])]
    const { battle, play } = table(scene({ skills: { blast }, units: reversed ? units.reverse() : units }))
    play({ type: 'skill', unit: '1P', skill: 'blast', at: [0, 0] })
    expect(battle.result).toEqual({ outcome: 'draw', reason: 'mutualDestruction', rounds: 1 })
  })

  test('ends the log, after the open window has closed, and then nothing is accepted', () => {
    const { battle, play, refusal, log } = table(
      scene({ units: [unit('1P', [0, 0]), unit('E1', [1, 0], { currentHp: 1 })] }),
    )
    expect(play({ type: 'attack', unit: '1P', target: 'E1' }).slice(-2)).toEqual([
      '[Turn] End     T1(1P)',
      '[Result] victory reason=rout rounds=1',
    ])
    expect(refusal({ type: 'wait', unit: '1P' })).toBe('battle_over')
    const lines = log.length
    battle.step(1)
    expect([log.length, battle.waitingFor]).toEqual([lines, null])
  })
})
