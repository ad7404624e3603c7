import { describe, expect, it } from 'vitest'
import { createBattle } from '../../src/index.ts'
import { scene, table, unit } from '../support/battles.ts'
import { firstPhase, logOf, played, smallBattle } from './support.ts'

describe('an expert', () => {
  it('learns by trying what a skill is for', () => {
    // The mark does nothing that can be weighed, but an effect elsewhere kills whoever has it.
    const scenario = (player: string) =>
      scene({
        commanders: { player },
        tuning: { actionEndsWindow: true },
        rules: {
          statuses: { marked: {} },
          effects: { doom: { on: 'phaseBegin', if: "has(self, 'marked')", do: [{ type: 'damage', amount: 500 }] } },
        },
        skills: { mark: { range: { min: 1, max: 3 }, statusEffect: { type: 'marked', chance: 100, duration: 2 } } },
        units: [
          unit('P', [0, 0], { skills: ['mark'] }),
          unit('E', [2, 0], { stats: { hp: 200 }, effects: [{ type: 'doom' }] }),
        ],
      })
    expect(played(scenario('veteran')).result?.outcome).toBe('defeat')
    expect(played(scenario('expert')).result).toMatchObject({ outcome: 'victory', rounds: 1 })
  })

  it('leaves alone a foe whose death would take its own unit too', () => {
    const scenario = (player: string) =>
      scene({
        commanders: { player },
        tuning: { actionEndsWindow: true },
        rules: { effects: { bomb: { on: 'death', do: [{ type: 'damage', on: 'foe', amount: 500 }] } } },
        units: [
          unit('P', [3, 3]),
          unit('E1', [4, 3], { currentHp: 5, weapon: null, moveRate: 0, effects: [{ type: 'bomb' }] }),
          unit('E2', [2, 3], { currentHp: 20 }),
        ],
      })
    expect(firstPhase(scenario('standard')).unit('P').hp).toBe(0)
    expect(firstPhase(scenario('expert')).unit('P').hp).toBeGreaterThan(0)
  })

  it.each(['classic', 'timeline'] as const)('chooses the same whatever the dice, in a %s battle', (game) => {
    const battle = createBattle(smallBattle(game, 'expert', 'expert'))
    const { inbox } = Reflect.get(battle, 'world')
    let compared = 0
    while (battle.result === null && compared < 14) {
      const other = battle.clone()
      other.reseed(`other ${compared}`)
      const [own, theirs] = [battle, other].map((each) => {
        const world = Reflect.get(each, 'world')
        const commands: string[] = []
        world.journal = (intent: object) => commands.push(JSON.stringify(intent))
        Reflect.get(each, 'driver').decide()
        world.journal = null
        return [...commands, JSON.stringify(world.inbox)]
      })
      expect(theirs).toEqual(own)
      if (battle.round > 2 && inbox.verb !== 0) compared++
      battle.step()
    }
    expect(compared).toBeGreaterThan(10)
  })

  it('plans an exchange the same whatever the other has planned in secret', () => {
    const planAgainst = (cards: string[]) => {
      const units = [
        { id: 'P', team: 'player', at: [0, 0], class: 'knight' },
        { id: 'E', team: 'enemy', at: [1, 0], class: 'knight' },
      ]
      const scenario = { map: { width: 4, height: 4 }, commanders: { enemy: 'expert' }, units }
      const { battle, play } = table(scenario, { control: { player: 'manual' } })
      play({ type: 'attack', unit: 'P', target: 'E' })
      for (const card of cards) play({ type: 'play', unit: 'P', card })
      const world = Reflect.get(battle, 'world')
      const plan: string[] = []
      battle.submit({ type: 'commit', unit: 'P' })
      world.journal = (intent: object) => plan.push(JSON.stringify(intent))
      battle.step()
      return plan
    }
    const plan = planAgainst([])
    expect(plan.length).toBeGreaterThan(1)
    expect(planAgainst(['thrust', 'thrust'])).toEqual(plan)
    expect(planAgainst(['parry'])).toEqual(plan)
  })

  it('plays as a veteran with no budget, and in a large battle', () => {
    const small = smallBattle('classic', 'expert', 'standard')
    const crowd = Array.from({ length: 130 }, (_, at) =>
      unit(`${at % 2 ? 'E' : 'P'}${at}`, [(at % 13) * 2, Math.floor(at / 13) * 2]),
    )
    const large = scene({ map: { width: 26, height: 20 }, units: crowd })
    for (const scenario of [{ ...small, tuning: { ...small.tuning, expertBudget: 0 } }, large]) {
      const [expert, veteran] = ['expert', 'veteran'].map((player) => {
        const battle = createBattle({ ...scenario, commanders: { player } })
        const log = logOf(battle)
        battle.run({ rounds: 4 })
        return log
      })
      expect(expert).toEqual(veteran)
    }
  })
})
