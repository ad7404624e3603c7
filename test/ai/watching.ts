import { expect } from 'vitest'
import { createBattle } from '../../src/battle/create-battle.ts'
import { worldOf } from '../../src/questions/battle-view.ts'
import { scene, unit } from '../support/battles.ts'

export const GEAR = {
  weapons: {
    bow: { weaponType: 'bow', might: 5, hit: 200, range: { min: 2, max: 2 } },
    rod: { weaponType: 'staff', might: 0, healing: { base: 5 } },
  },
  items: { salve: { uses: 1, effect: { type: 'heal', healAmount: 20 } } },
}

/** An unarmed unit that does nothing. */
export function dummy(id: string, at: [number, number], extra: object = {}) {
  return unit(id, at, { ai: 'idle', weapon: null, ...extra })
}

/** Lets the AI play some rounds of a plain scene, and notes what each unit did. */
export function watch({ weapons, ...rest }: { weapons?: object } & Record<string, unknown>, rounds = 1) {
  const battle = createBattle(scene({ items: GEAR.items, weapons: { ...GEAR.weapons, ...weapons }, ...rest }))
  const deeds: Record<string, string[]> = {}
  const log: string[] = []
  const note = (id: string, deed: string) => {
    deeds[id] = [...(deeds[id] ?? []), deed]
  }
  battle.on('log', (line) => log.push(line))
  battle.on('event', (event) => {
    if (event.type === 'attack') note(event.unit, `${event.weapon} ${event.target}`)
    if (event.type === 'item') note(event.unit, `${event.item} ${event.target}`)
    if (event.type === 'skill') note(event.unit, `${event.skill} ${event.targets.join(',')}`.trim())
  })
  battle.run({ rounds })
  expect(worldOf(battle).refusedIntents).toBe(0)
  return {
    battle,
    log,
    /** Its attacks, items and skills, each as what it used and on whom. */
    did: (id: string) => deeds[id] ?? [],
    at: (id: string) => battle.unit(id).at,
    hp: (id: string) => battle.unit(id).hp,
    apart: (a: string, b: string) => battle.distance(battle.unit(a).at, battle.unit(b).at),
  }
}
