import { describe, expect, it } from 'vitest'
import { COMMANDERS, createBattle } from '../../src/index.ts'
import { scene, table, unit } from '../support/battles.ts'
import { logOf, smallBattle } from './support.ts'

describe('suggest', () => {
  const units = [unit('P', [0, 0]), unit('E1', [3, 0], { currentHp: 10 }), unit('E2', [11, 7])]

  it('gives the next command and what it is for', () => {
    const { battle, play } = table(scene({ units }))
    const walk = battle.suggest({ commander: 'veteran' })
    expect(walk).toEqual({
      command: { type: 'move', unit: 'P', to: [2, 0] },
      reason: 'P should move there to attack E1: about 100% to kill, with no counter to fear.',
    })
    play({ type: 'move', unit: 'P', to: [2, 0] })
    expect(battle.suggest()?.command).toMatchObject({ type: 'attack', unit: 'P', target: 'E1' })
  })

  it('has nothing to say while no person has to decide, and refuses an unknown commander', () => {
    expect(createBattle(scene({ units })).suggest()).toBeNull()
    expect(() => table(scene({ units })).battle.suggest({ commander: 'export' as 'expert' })).toThrow(/export.*expert/)
  })

  it.each(COMMANDERS)(
    'as %s, changes nothing, and can be followed to the end of a battle with exchanges',
    (commander) => {
      const battle = createBattle(smallBattle('timeline', 'standard', 'standard'), { control: { player: 'manual' } })
      const log = logOf(battle)
      const kinds = new Set<string>()
      for (battle.run(); battle.result === null; battle.run()) {
        const [save, lines] = [battle.save(), log.length]
        const advice = battle.suggest({ commander })
        expect(Buffer.from(battle.save()).equals(save)).toBe(true)
        expect(log).toHaveLength(lines)
        expect(advice?.reason).toMatch(/^P\d (?!.*(undefined|NaN)).{10,120}\.$/)
        if (advice === null) break
        expect(battle.submit(advice.command)).toEqual({ ok: true })
        kinds.add(advice.command.type)
      }
      expect(battle.result?.reason).not.toBe('roundLimit')
      expect([...kinds]).toEqual(expect.arrayContaining(['move', 'attack', 'play', 'commit', 'wait']))
    },
  )
})
