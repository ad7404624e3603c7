import { describe, expect, test } from 'vitest'
import { scene, table, tagged, unit } from '../support/battles.ts'
import { attack, cast, pass, SKILLS, story, wait } from './action-kinds.ts'

function facing(enemies: object[], hero = {}, extra = {}) {
  const skills = ['bolt', 'spark', 'sting', 'meteor', 'beam', 'daze']
  return table(scene({ skills: SKILLS, units: [unit('1P', [3, 3], { skills, ...hero }), ...enemies], ...extra }))
}
const reactor = (id: string, at: [number, number], skill: string, extra = {}) =>
  unit(id, at, { skills: [skill], ...extra })

describe('a reaction', () => {
  test('is asked of a manual side, with the action that it would answer', () => {
    const { battle, play, refusal } = facing([reactor('E1', [4, 3], 'jab')])
    play(attack('1P', 'E1'))
    expect(battle.waitingFor).toEqual({
      kind: 'reaction',
      units: ['E1'],
      trigger: {
        actionId: 1,
        type: 'attack',
        unit: '1P',
        action: 'attack',
        kind: 'standard',
        seconds: 2,
        target: 'E1',
        at: [4, 3],
      },
    })
    expect([wait('1P'), attack('E1', '1P'), pass('1P')].map(refusal)).toEqual(['busy', 'busy', 'busy'])
    expect(story(play(pass('E1')))[0]).toBe('[Combat] 1P attacks E1 for 10 damage')
  })

  test('resolves before that action, and its seconds are Prepaid in the next window', () => {
    const { battle, play, endPhase } = facing([reactor('E1', [4, 3], 'jab')])
    expect(story(play(cast('1P', 'spark', 'E1'), cast('E1', 'jab')))).toEqual([
      '[Combat] E1 attacks 1P for 7 damage',
      '[Settle] U=E1 action=jab used=1 refunded=0 energy=5 sp=0',
      '[Combat] 1P attacks E1 for 5 damage',
      '[Settle] U=1P action=spark used=2 refunded=0 energy=0 sp=0',
    ])
    endPhase()
    expect(endPhase()[0]).toBe('[Turn] Begin   T2(EnemyAI) TT=6 Prepaid=1 Remain=5')
    expect(battle.unit('E1').prepaid).toBe(0)
  })

  test('is offered in scenario order; three on one action resolve last in, first out', () => {
    const { battle, play } = facing([
      reactor('E1', [6, 3], 'jab'),
      reactor('E2', [4, 3], 'jab'),
      reactor('E3', [3, 5], 'jab'),
    ])
    play(cast('1P', 'spark', 'E2'))
    const lines = ['E1', 'E2', 'E3'].flatMap((id) => {
      expect(battle.waitingFor?.units).toEqual([id])
      expect(battle.unit('1P').hp).toBe(40)
      return play(cast(id, 'jab'))
    })
    expect(tagged(lines, 'Combat')).toEqual([
      '[Combat] E3 attacks 1P for 7 damage',
      '[Combat] E2 attacks 1P for 7 damage',
      '[Combat] E1 attacks 1P for 7 damage',
      '[Combat] 1P attacks E2 for 5 damage',
    ])
  })

  test('that helps is applied to its user in time to count', () => {
    const { play } = facing([reactor('E1', [4, 3], 'guard')])
    expect(play(attack('1P', 'E1'), cast('E1', 'guard'))).toContain('[Combat] 1P attacks E1 for 6 damage')
  })

  test('whose user dies first does nothing, and is settled as cancelled', () => {
    const { play } = facing([reactor('E1', [4, 3], 'foil', { currentHp: 5 }), reactor('E2', [6, 3], 'burst')])
    expect(story(play(cast('1P', 'spark', 'E2'), cast('E1', 'foil'), cast('E2', 'burst')))).toEqual([
      '[Combat] E2 attacks 1P for 5 damage',
      '[Combat] E2 attacks E1 for 5 damage',
      '[Combat] E1 is defeated',
      '[Settle] U=E2 action=burst used=1 refunded=0 energy=0 sp=0',
      '[Cancel] U=E1 action=foil cause=disabled',
      '[Settle] U=E1 action=foil used=0 refunded=2 energy=15 sp=10',
      '[Combat] 1P attacks E2 for 5 damage',
      '[Settle] U=1P action=spark used=2 refunded=0 energy=0 sp=0',
    ])
  })

  test('that ends the battle leaves nothing unsettled and no window open', () => {
    const { play } = facing([reactor('E1', [4, 3], 'jab'), reactor('E2', [5, 3], 'jab')], { currentHp: 7 })
    expect(tagged(play(attack('1P', 'E1'), cast('E1', 'jab'), cast('E2', 'jab')), 'Settle', 'Turn', 'Result')).toEqual([
      '[Turn] Begin   T1(1P) TT=6 Prepaid=0 Remain=6',
      '[Settle] U=E2 action=jab used=1 refunded=0 energy=5 sp=0',
      '[Settle] U=E1 action=jab used=0 refunded=1 energy=5 sp=0',
      '[Settle] U=1P action=attack used=0 refunded=2 energy=40 sp=0',
      '[Turn] End     T1(1P)',
      '[Result] defeat reason=allUnitsDie rounds=1',
    ])
  })

  test('that stuns the actor stops its action', () => {
    const { battle, play } = facing([reactor('E1', [4, 3], 'trip')])
    expect(play(attack('1P', 'E1'), cast('E1', 'trip'))).toContain('[Cancel] U=1P action=attack cause=disabled')
    expect(battle.unit('E1').hp).toBe(40)
  })
})

describe('a reaction that cancels', () => {
  test('gives a standard action its time back, but not its energy, SP or cooldown', () => {
    const { battle, play } = facing([reactor('E1', [5, 3], 'foil')])
    expect(story(play(cast('1P', 'bolt', 'E1'), cast('E1', 'foil')))).toEqual([
      '[Settle] U=E1 action=foil used=2 refunded=0 energy=15 sp=10',
      '[Cancel] U=1P action=bolt cause=reaction',
      '[Settle] U=1P action=bolt used=0 refunded=3 energy=10 sp=5',
    ])
    expect(battle.unit('1P')).toMatchObject({ remain: 6, energy: 90, sp: 95, cooldowns: { bolt: { seconds: 12 } } })
    expect(battle.unit('E1')).toMatchObject({ hp: 40, prepaid: 2 })
  })

  test('bars that action, and no other, for the rest of the window', () => {
    const { battle, play, refusal, endPhase } = facing([reactor('E1', [4, 3], 'foil')])
    play(attack('1P', 'E1'), cast('E1', 'foil'))
    expect(refusal(attack('1P', 'E1'))).toBe('cancelled_this_window')
    play(cast('1P', 'spark', 'E1'), cast('E1', 'foil'))
    expect(refusal(cast('1P', 'spark', 'E1'))).toBe('cancelled_this_window')
    expect(battle.check(cast('1P', 'bolt', 'E1')).ok).toBe(true)
    endPhase()
    endPhase()
    expect(battle.check(attack('1P', 'E1')).ok).toBe(true)
  })

  test('is offered when an approach arrives, and the walk is not refunded', () => {
    const { battle, play } = facing([reactor('E1', [8, 3], 'foil')])
    play(attack('1P', 'E1'))
    expect(battle.unit('1P').at).toEqual([7, 3])
    expect(play(cast('E1', 'foil'))).toContain('[Settle] U=1P action=attack used=4 refunded=2 energy=48 sp=0')
  })

  test('stops an exchange before anyone plans', () => {
    const foil = { ...SKILLS.foil, seconds: 1 }
    const { battle, play } = facing(
      [reactor('E1', [4, 3], 'foil')],
      {},
      { melee: 'timeline', skills: { ...SKILLS, foil } },
    )
    expect(play(attack('1P', 'E1'), cast('E1', 'foil'))).toContain(
      '[Settle] U=1P action=attack used=0 refunded=1 energy=40 sp=0',
    )
    expect(battle.waitingFor?.kind).toBe('action')
  })

  test('has no hold on a fullRound or a sustained action', () => {
    const charging = facing([reactor('E1', [5, 3], 'foil')])
    charging.play(cast('1P', 'meteor', [5, 3]), cast('E1', 'foil'))
    expect(charging.battle.unit('1P').charging?.skill).toBe('meteor')
    const beaming = facing([reactor('E1', [5, 3], 'foil')])
    expect(beaming.play(cast('1P', 'beam', 'E1'), cast('E1', 'foil'), wait('E1'))).toContain(
      '[Combat] 1P attacks E1 for 15 damage',
    )
  })
})

describe('no reaction is offered', () => {
  const offered = (enemy: object, command: object = cast('1P', 'spark', 'E2'), extra = {}) => {
    const { battle, play } = facing([enemy, unit('E2', [3, 5])], {}, extra)
    play(command as never)
    return battle.waitingFor?.kind === 'reaction'
  }
  const withJab = (jab: object) => ({ skills: { ...SKILLS, jab: { ...SKILLS.jab, ...jab } } })

  test('(whereas it is to one in range and able)', () => expect(offered(reactor('E1', [7, 3], 'jab'))).toBe(true))
  test('to one out of range', () => expect(offered(reactor('E1', [8, 3], 'jab'))).toBe(false))
  test('to a friend', () => expect(offered(reactor('2P', [4, 3], 'jab'))).toBe(false))
  test('to a sleeper', () =>
    expect(offered(reactor('E1', [4, 3], 'jab', { statuses: [{ type: 'sleep', turns: 2 }] }))).toBe(false))
  test('for a move', () =>
    expect(offered(reactor('E1', [6, 3], 'jab'), { type: 'move', unit: '1P', to: [4, 3] })).toBe(false))
  test('for a free action', () =>
    expect(offered(reactor('E1', [4, 3], 'jab'), cast('1P', 'sting', 'E2'), withJab({ seconds: 0 }))).toBe(false))
  test('that is longer than the action', () =>
    expect(offered(reactor('E1', [4, 3], 'jab'), undefined, withJab({ seconds: 3 }))).toBe(false))
  test('that it cannot pay for', () =>
    expect(offered(reactor('E1', [4, 3], 'jab'), undefined, withJab({ energy: 101 }))).toBe(false))

  test('that is cooling down, or no longer fits in its next TT', () => {
    for (const [enemy, extra] of [
      [reactor('E1', [4, 3], 'jab'), withJab({ cooldown: 6 })],
      [reactor('E1', [4, 3], 'jab', { stats: { speed: -5 } }), {}],
    ]) {
      const { battle, play } = facing([enemy], {}, extra)
      play(cast('1P', 'spark', 'E1'), cast('E1', 'jab'), cast('1P', 'spark', 'E1'))
      expect(battle.waitingFor?.kind).toBe('action')
    }
  })

  test('and none may be used unasked', () => {
    const { refusal, endPhase } = facing([reactor('E1', [4, 3], 'jab')])
    endPhase()
    expect([cast('E1', 'jab', '1P'), pass('E1')].map(refusal)).toEqual(['reaction_only', 'not_offered'])
  })
})
