// The battles behind the fixtures. Both sides are manual and every number is their own, so no AI or built-in changes them.
import type { Battle } from '../../../src/battle/battle.ts'
import { createBattle } from '../../../src/battle/create-battle.ts'
import type { Command } from '../../../systems/protocol/commands.ts'

export const MANUAL = { player: 'manual', enemy: 'manual' } as const

const STATS = { hp: 40, strength: 5, magic: 5, skill: 0, speed: 0, luck: 0, defense: 0, resistance: 0, movement: 10 }

function scenario(melee: string, hit: number) {
  const fighter = { class: 'plain', weapon: 'stick' }
  return {
    melee,
    map: { grid: 'square', width: 6, height: 3, patches: [{ at: [1, 1], mult: 2, turns: 3 }] },
    classes: { plain: { baseStats: STATS } },
    weapons: { stick: { weaponType: 'sword', might: 5, hit, maxDurability: 9 } },
    skills: { nip: { kind: 'reaction', seconds: 2, cooldown: 12, damage: { base: 2 } } },
    cards: { poke: { tenths: 3, stamina: 2, effects: [{ type: 'strike' }] } },
    units: [
      { ...fighter, id: '1P', team: 'player', at: [0, 1], statuses: [{ type: 'poison', turns: 2 }] },
      { ...fighter, id: 'E1', team: 'enemy', at: [3, 1], skills: ['nip'] },
      { ...fighter, id: 'E2', team: 'enemy', at: [2, 0], skills: ['nip'] },
    ],
  }
}

export function play(battle: Battle, ...commands: Command[]): Battle {
  for (const command of commands) {
    battle.run()
    const answer = battle.submit(command)
    if (!answer.ok) throw new Error(`${JSON.stringify(command)}: ${answer.message}`)
  }
  battle.run()
  return battle
}

const MOVE: Command = { type: 'move', unit: '1P', to: [2, 1] }
const ATTACK: Command = { type: 'attack', unit: '1P', target: 'E1' }
const pass = (unit: string): Command => ({ type: 'pass', unit })
const wait = (unit: string): Command => ({ type: 'wait', unit })

/** 1P has attacked E1, who has declared a reaction. E2 is being offered one, and a live change waits. */
export function midReaction(): Battle {
  const battle = createBattle(scenario('classic', 200), { control: MANUAL })
  const nip: Command = { type: 'skill', unit: 'E1', skill: 'nip' }
  return play(battle, MOVE, ATTACK, nip, { type: 'set', path: 'weapons.stick.might', value: 1 })
}

/** 1P has attacked E1 and made one play. E1 has made one and committed. E2 has made none. */
export function midExchange(): Battle {
  const battle = createBattle({ ...scenario('timeline', 200), tuning: { exchangeSeconds: 1 } }, { control: MANUAL })
  const poke = (unit: string): Command => ({ type: 'play', unit, card: 'poke' })
  return play(battle, MOVE, ATTACK, poke('1P'), poke('E1'), { type: 'commit', unit: 'E1' })
}

/** A round and a half of uncertain strikes, with a live change in T2. */
export function recorded(): Battle {
  const battle = createBattle(scenario('classic', 70), { control: MANUAL })
  play(battle, MOVE, ATTACK, pass('E1'), pass('E2'), wait('1P'))
  play(battle, { type: 'set', path: 'units.E2.stats.strength', value: 9 }, wait('E1'))
  play(battle, { type: 'attack', unit: 'E2', target: '1P' }, wait('E2'))
  return play(battle, { type: 'move', unit: '1P', to: [2, 2] })
}

export const FIXTURES: Record<string, () => Uint8Array> = {
  'mid-reaction.save': () => midReaction().save(),
  'mid-exchange.save': () => midExchange().save(),
  'classic.record': () => recorded().record(),
}
