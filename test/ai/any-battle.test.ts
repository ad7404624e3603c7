import { describe, expect, it } from 'vitest'
import { createBattle } from '../../src/battle/create-battle.ts'
import { worldOf } from '../../src/questions/battle-view.ts'
import { randomBattle } from './random-battles.ts'

const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1)

describe('in random battles with everything in them', { timeout: 60_000 }, () => {
  it('no command is refused, no leash is broken, idle units do nothing, and the battle ends', () => {
    for (const seed of seeds(120)) {
      const scenario = randomBattle(seed)
      const battle = createBattle(scenario, { history: false })
      const specs = new Map(scenario.units.map((spec) => [spec.id, spec]))
      const faults: string[] = []
      battle.on('event', (event) => {
        if (event.type === 'settle' && specs.get(event.unit).ai === 'idle') faults.push(`${event.unit} acted`)
        if (event.type !== 'move' && event.type !== 'approach') return
        const { at, leash = Infinity } = specs.get(event.unit)
        const allowed = Math.max(leash, battle.distance(at, event.from))
        if (battle.distance(at, event.to) > allowed) faults.push(`${event.unit} strayed`)
      })
      battle.run()
      const { refusedIntents } = worldOf(battle)
      expect({ seed, faults, refusedIntents }).toEqual({ seed, faults: [], refusedIntents: 0 })
      expect(battle.result).not.toBeNull()
    }
  })

  it('a copy with nothing cached decides just as the original does', () => {
    for (const seed of seeds(25)) {
      const whole = createBattle(randomBattle(seed), { history: false })
      whole.run()
      let copied = createBattle(randomBattle(seed), { history: false })
      while (copied.result === null) {
        for (let actions = 0; actions < 5; actions++) copied.run({ until: 'action' })
        copied = copied.clone()
      }
      expect(copied.hash(), `seed ${seed}`).toBe(whole.hash())
    }
  })

  it('a battle that is reset goes the same way again', () => {
    for (const seed of seeds(25)) {
      const battle = createBattle(randomBattle(seed), { history: false })
      battle.run()
      const first = battle.hash()
      battle.reset()
      battle.run()
      expect(battle.hash(), `seed ${seed}`).toBe(first)
    }
  })
})
