import { describe, expect, test } from 'vitest'
import { createBattle } from '../../src/battle/create-battle.ts'
import { scene, table, tagged, unit } from '../support/battles.ts'
import { attack, cast, SKILLS, story, wait } from './action-kinds.ts'

const OWN = ['spark', 'brace', 'sting', 'burn', 'mend', 'meteor', 'comet', 'beam', 'quake', 'daze']

function duel(hero = {}, enemy = {}, others: object[] = []) {
  const units = [unit('1P', [3, 3], { skills: OWN, ...hero }), unit('E1', [6, 3], { skills: OWN, ...enemy }), ...others]
  return scene({ skills: SKILLS, units })
}

describe('a free action', () => {
  test('takes no time, once for each unit and phase', () => {
    const { battle, play, refusal, endPhase } = table(duel())
    expect(story(play(cast('1P', 'brace')))).toEqual(['[Settle] U=1P action=brace used=0 refunded=0 energy=0 sp=0'])
    expect(refusal(cast('1P', 'brace'))).toBe('already_used')
    expect(battle.check(cast('1P', 'sting', 'E1')).ok).toBe(true)
    endPhase()
    endPhase()
    expect(battle.check(cast('1P', 'brace')).ok).toBe(true)
  })

  test('is all that the Begin and End nodes accept, and opens no window there', () => {
    const battle = createBattle(duel(), { control: { player: 'manual' } })
    const log: string[] = []
    battle.on('log', (line) => log.push(line))
    const others = () =>
      [wait('1P'), attack('1P', 'E1'), cast('1P', 'spark', 'E1')].map((command) => battle.check(command))
    const freeOnly = Array(3).fill(expect.objectContaining({ reason: 'free_only' }))

    battle.step(0)
    expect([battle.stage, battle.waitingFor, others()]).toEqual(['idle', null, freeOnly])
    expect(battle.submit(cast('1P', 'brace')).ok).toBe(true)
    battle.run()
    battle.submit(wait('1P'))
    battle.step(0)
    expect([battle.stage, battle.waitingFor, others()]).toEqual(['ending', null, freeOnly])
    expect(battle.submit(cast('1P', 'sting', 'E1')).ok).toBe(true)
    battle.run({ rounds: 1 })
    expect(tagged(log, 'Settle', 'Turn', 'CD').slice(0, 5)).toEqual([
      '[Settle] U=1P action=brace used=0 refunded=0 energy=0 sp=0',
      '[Turn] Begin   T1(1P) TT=6 Prepaid=0 Remain=6',
      '[Turn] End     T1(1P)',
      '[Settle] U=1P action=sting used=0 refunded=0 energy=0 sp=0',
      '[CD]   Tick    T1(-6s all)',
    ])
  })
})

test('a skill that can reach only its user harms it too', () => {
  const rage = { range: { min: 0, max: 0 }, statusEffect: { type: 'blind', chance: 100, duration: 1 } }
  const { play } = table({ ...duel({ skills: ['rage'] }), skills: { ...SKILLS, rage } })
  expect(play(cast('1P', 'rage'))).toContain('[Status] Apply U=1P status=blind turns=2')
})

describe('a fullRound action', () => {
  test('is settled when declared, resolves after its side’s next Idle, and leaves a normal window', () => {
    const { battle, play, endPhase, refusal } = table(duel())
    expect(story(play(cast('1P', 'meteor', [6, 3])))).toEqual([
      '[FullRound] Begin U=1P skill=meteor due=T3',
      '[Settle] U=1P action=meteor used=6 refunded=0 energy=20 sp=30',
    ])
    expect(refusal(cast('1P', 'brace'))).toBe('charging')
    expect(battle.unit('1P').charging).toMatchObject({ skill: 'meteor', dueRound: 2 })
    expect(tagged(endPhase(), 'Combat')).toEqual([])
    expect(tagged(endPhase(), 'Phase', 'FullRound', 'Combat', 'Settle')).toEqual([
      '[Phase] Begin  T3(Player)',
      '[Phase] Idle   T3(Player) ≥1s',
      '[FullRound] Due U=1P skill=meteor due=T3',
      '[Combat] 1P attacks E1 for 20 damage',
    ])
    expect(battle.unit('1P')).toMatchObject({ remain: 6, charging: null })
  })

  test('locks input while it resolves', () => {
    const { battle, play, endPhase, refusal } = table(duel())
    play(cast('1P', 'meteor', [6, 3]))
    endPhase()
    battle.submit(wait('E1'))
    while (battle.stage !== 'due') battle.step(1)
    expect(refusal(cast('1P', 'brace'))).toBe('busy')
  })

  test('needs to be the first action, with Remain = TT', () => {
    const moved = table(duel())
    moved.play({ type: 'move', unit: '1P', to: [4, 3] })
    expect(moved.refusal(cast('1P', 'meteor', [6, 3]))).toBe('needs_full_time')
    const prepaid = table(duel({}, { skills: ['jab', 'meteor'] }))
    prepaid.play(cast('1P', 'spark', 'E1'), cast('E1', 'jab'), wait('1P'))
    expect(prepaid.refusal(cast('E1', 'meteor', [3, 3]))).toBe('needs_full_time')
  })

  test('of two rounds keeps its caster from acting and reacting in between', () => {
    const { battle, play, endPhase, refusal } = table(duel({ skills: ['comet', 'jab'] }))
    play(cast('1P', 'comet', 'E1'), wait('1P'), cast('E1', 'spark', '1P'))
    expect(battle.waitingFor).toEqual({ kind: 'action', units: ['E1'] })
    endPhase()
    expect(refusal({ type: 'move', unit: '1P', to: [2, 3] })).toBe('charging')
    endPhase()
    expect(endPhase()).toContain('[Combat] 1P attacks E1 for 20 damage')
  })

  test('is lost when its caster is stunned, and gives nothing back', () => {
    const { battle, play, endPhase } = table(duel())
    play(cast('1P', 'meteor', [6, 3]), wait('1P'))
    expect(play(cast('E1', 'daze', '1P'))).toContain('[FullRound] Lost U=1P skill=meteor due=T3')
    expect(story(endPhase())).toEqual([])
    expect(battle.unit('1P').sp).toBe(80)
  })

  test('aimed at a cell misses one who stepped out; aimed at a unit, it follows it while in range', () => {
    const hpAfter = (aim: string | [number, number], to: [number, number]) => {
      const { battle, play, log } = table(duel())
      play(cast('1P', 'meteor', aim), wait('1P'), { type: 'move', unit: 'E1', to }, wait('E1'))
      expect(log.filter((line) => line.includes('[Settle] U=1P'))).toHaveLength(1)
      return battle.unit('E1').hp
    }
    expect([hpAfter([6, 3], [5, 4]), hpAfter('E1', [5, 4]), hpAfter('E1', [8, 3])]).toEqual([40, 20, 40])
  })
})

describe('a sustained action', () => {
  test('gives each opponent an extra window first, and what they spend there is Prepaid', () => {
    const { battle, play, endPhase } = table(duel({}, {}, [unit('E2', [9, 7], { stats: { speed: -4 } })]))
    expect(story(play(cast('1P', 'beam', 'E1')))).toEqual(['[Window] Begin U=E1 Remain=4'])
    expect(battle.waitingFor).toMatchObject({
      kind: 'action',
      units: ['E1'],
      trigger: { skill: 'beam', kind: 'sustained' },
    })
    expect(story(play(cast('E1', 'spark', '1P'), cast('E1', 'brace'), wait('E1'), wait('E2')))).toEqual([
      '[Combat] E1 attacks 1P for 5 damage',
      '[Settle] U=E1 action=spark used=2 refunded=0 energy=0 sp=0',
      '[Settle] U=E1 action=brace used=0 refunded=0 energy=0 sp=0',
      '[Window] End U=E1 Prepaid=2',
      '[Window] Begin U=E2 Remain=2',
      '[Window] End U=E2 Prepaid=0',
      '[Combat] 1P attacks E1 for 15 damage',
      '[Settle] U=1P action=beam used=4 refunded=0 energy=30 sp=0',
    ])
    endPhase()
    expect(endPhase()[0]).toBe('[Turn] Begin   T2(EnemyAI) TT=6 Prepaid=2 Remain=4')
  })

  test('allows only standard and free actions there, within its seconds, and they provoke nothing', () => {
    const { battle, play, refusal } = table(duel({ skills: ['beam', 'jab'] }))
    play(cast('1P', 'beam', 'E1'))
    expect(
      [
        cast('E1', 'beam', '1P'),
        cast('E1', 'meteor', [3, 3]),
        { type: 'move', unit: 'E1', to: [11, 3] } as const,
        wait('1P'),
      ].map(refusal),
    ).toEqual(['not_in_extra_window', 'not_in_extra_window', 'insufficient_time', 'busy'])
    play(cast('E1', 'spark', '1P'))
    expect(battle.waitingFor).toMatchObject({ kind: 'action', units: ['E1'] })
  })

  test('does nothing to a target who walks out of range, and is settled as cancelled', () => {
    const { play } = table(duel())
    expect(
      story(play(cast('1P', 'beam', 'E1'), { type: 'move', unit: 'E1', to: [7, 3] }, wait('E1'))).slice(-2),
    ).toEqual([
      '[Cancel] U=1P action=beam cause=lost_target',
      '[Settle] U=1P action=beam used=0 refunded=4 energy=30 sp=0',
    ])
  })

  test('aimed at a cell hits those who stay in its area', () => {
    const { play } = table(duel({}, {}, [unit('E2', [6, 4])]))
    const lines = play(cast('1P', 'quake', [6, 3]), { type: 'move', unit: 'E1', to: [8, 3] }, wait('E1'), wait('E2'))
    expect(tagged(lines, 'Combat')).toEqual(['[Combat] 1P attacks E2 for 15 damage'])
  })

  test('gives no window to a sleeper, nor any more once its actor is down', () => {
    const asleep = unit('E0', [9, 0], { statuses: [{ type: 'sleep', turns: 4 }] })
    const { battle, play } = table({
      ...duel({ currentHp: 5 }),
      units: [asleep, ...duel({ currentHp: 5 }).units, unit('E2', [9, 7]), unit('2P', [0, 7])],
    })
    const lines = play(cast('1P', 'beam', 'E1'), cast('E1', 'spark', '1P'), wait('E1'))
    expect(tagged(lines, 'Window', 'Cancel')).toEqual([
      '[Window] Begin U=E1 Remain=4',
      '[Window] End U=E1 Prepaid=2',
      '[Cancel] U=1P action=beam cause=disabled',
    ])
    expect(battle.waitingFor?.units).toEqual(['2P'])
  })

  test('holds back a live change until it is over', () => {
    const { battle, play } = table(duel())
    play(cast('1P', 'beam', 'E1'), { type: 'set', path: 'skills.beam.damage.base', value: 0 })
    expect(play(wait('E1'))).toContain('[Combat] 1P attacks E1 for 15 damage')
    expect(battle.scenario.skills.beam.damage?.base).toBe(0)
  })
})

describe('damage and healing over time', () => {
  const hpByPhase = (played: ReturnType<typeof table>, id: string) =>
    Array.from({ length: 6 }, () => {
      played.endPhase()
      return played.battle.unit(id).hp
    })

  test('tick once a round at the target side’s Phase Begin, scaled by the caster’s TT when cast', () => {
    const played = table(duel({ stats: { speed: 4 } }))
    played.play(cast('1P', 'burn', 'E1'), { type: 'set', path: 'units.1P.stats.speed', value: 0 })
    // floor(4 x 10 / 6) = 6
    expect(hpByPhase(played, 'E1')).toEqual([34, 34, 28, 28, 28, 28])
  })

  test('do at least 1', () => {
    const played = table({
      ...duel({ stats: { speed: -4 } }),
      skills: { ...SKILLS, burn: { ...SKILLS.burn, dot: { base: 1, rounds: 1 } } },
    })
    played.play(cast('1P', 'burn', 'E1'))
    expect(hpByPhase(played, 'E1').at(-1)).toBe(39)
  })

  test('heal no further than max HP', () => {
    const played = table(duel({ currentHp: 35 }))
    played.play(cast('1P', 'mend'))
    expect(hpByPhase(played, '1P')).toEqual([35, 38, 38, 40, 40, 40])
  })

  test('are replaced, not doubled, by a second cast', () => {
    const played = table(duel())
    played.play(cast('1P', 'burn', 'E1'), cast('1P', 'burn', 'E1'))
    expect(hpByPhase(played, 'E1')).toEqual([36, 36, 32, 32, 32, 32])
  })

  test('can end the battle in the Begin node, and the kill is the caster’s', () => {
    const { battle, play, endPhase } = table(duel({}, { currentHp: 3 }))
    play(cast('1P', 'burn', 'E1'))
    expect(tagged(endPhase(), 'DoT', 'Combat', 'Result')).toEqual([
      '[DoT] Tick U=E1 skill=burn damage=4 hp=0',
      '[Combat] E1 is defeated',
      '[Result] victory reason=rout rounds=1',
    ])
    expect([battle.unit('1P').kills, battle.stats.unitTurns]).toEqual([1, 1])
  })
})
