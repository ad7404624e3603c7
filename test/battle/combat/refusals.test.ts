import { expect, test } from 'vitest'
import type { Command } from '../../../systems/protocol/commands.ts'
import { ATTACK, arena, cast, enemy, player, weapon } from './arena.ts'

const use = (item: string, target?: string) => ({ type: 'item', unit: 'A', item, ...(target && { target }) }) as const
const HARM = { seconds: 0, damage: { base: 1 } }

/** A has killed Dead, used up its drop, and cast `once`. */
function midTurn() {
  const fight = arena({
    weapons: { rod: { weaponType: 'staff', healing: { base: 5 } }, pike: weapon() },
    items: { drop: { effect: { type: 'heal', healAmount: 1 } } },
    skills: {
      jab: HARM,
      once: { ...HARM, cooldown: 12, spCost: 70 },
      dear: { ...HARM, spCost: 31 },
      tiring: { ...HARM, energy: 101 },
      slow: { ...HARM, seconds: 7 },
      soothe: { healing: { base: 1 } },
      grit: { passiveEffect: { type: 'luck', value: 1 } },
    },
    tuning: { attackEnergy: 1, repeatAttackEnergy: 0, attackSeconds: 1 },
    A: {
      at: [1, 1],
      currentHp: 20,
      inventory: ['drop', 'rod', 'balm'],
      skills: ['jab', 'once', 'dear', 'tiring', 'slow', 'soothe', 'grit'],
    },
    others: [
      enemy('Dead', [0, 1], { currentHp: 1 }),
      enemy('Far', [8, 8]),
      player('Whole', [1, 2]),
      player('Away', [5, 5], WOUNDED),
    ],
  })
  fight.act({ ...ATTACK, target: 'Dead' }, use('drop'), cast('once', 'B'))
  return fight
}
const WOUNDED = { currentHp: 3 }

// `refusal` also shows that `check` and `submit` agree, and that nothing was spent, rolled or told.
test.each<[string, Command, string]>([
  ['a skill without the SP', cast('dear', 'B'), 'insufficient_sp'],
  ['a skill without the energy', cast('tiring', 'B'), 'insufficient_energy'],
  ['a skill without the time', cast('slow', 'B'), 'insufficient_time'],
  ['a skill on cooldown', cast('once', 'B'), 'on_cooldown'],
  ['a passive skill', cast('grit'), 'passive_skill'],
  ['a skill that it does not know', cast('meteor', 'B'), 'unknown_skill'],
  ['a skill out of range', cast('jab', 'Far'), 'out_of_range'],
  ['a skill on the dead', cast('jab', 'Dead'), 'target_dead'],
  ['harm to a friend', cast('jab', 'Whole'), 'invalid_target'],
  ['healing for a foe', cast('soothe', 'B'), 'invalid_target'],
  ['a skill off the map', { type: 'skill', unit: 'A', skill: 'jab', at: [-1, 1] }, 'off_map'],
  ['an attack on the dead', { ...ATTACK, target: 'Dead' }, 'target_dead'],
  ['an attack on a friend', { ...ATTACK, target: 'Whole' }, 'invalid_target'],
  ['an attack on itself', { ...ATTACK, target: 'A' }, 'invalid_target'],
  ['an attack on nobody', { ...ATTACK, target: 'Nobody' }, 'unknown_target'],
  ['an attack with a weapon not carried', { ...ATTACK, weapon: 'pike' }, 'not_carried'],
  ['an attack with an item', { ...ATTACK, weapon: 'balm' }, 'not_a_weapon'],
  ['a used-up item', use('drop'), 'used_up'],
  ['an item not carried', use('elixir'), 'not_carried'],
  ['a sword used as an item', use('blade'), 'not_usable'],
  ['a staff on a foe', use('rod', 'B'), 'invalid_target'],
  ['a staff out of range', use('rod', 'Away'), 'out_of_range'],
  ['equipping an item', { type: 'equip', unit: 'A', item: 'balm' }, 'not_a_weapon'],
])('%s is refused, and nothing is spent', (_, command, reason) => {
  expect(midTurn().refusal(command)).toBe(reason)
})

test('an unarmed unit cannot attack, and the refusal does not open its window', () => {
  const { battle, refusal } = arena({ A: { weapon: null } })
  expect([refusal(ATTACK), battle.unit('A').window]).toEqual(['no_weapon', 'pending'])
})

test('a third attack in a window is refused for energy: 40, then 60, then 80', () => {
  const { act, refusal } = arena({})
  act(ATTACK, ATTACK)
  expect(refusal(ATTACK)).toBe('insufficient_energy')
})

test('nothing is accepted once the battle is over', () => {
  const { act, refusal } = arena({ B: { currentHp: 1 } })
  act(ATTACK)
  expect(refusal({ type: 'wait', unit: 'A' })).toBe('battle_over')
})
