import { describe, expect, test } from 'vitest'
import {
  type CombatLogEntry,
  type CombatResult,
  createLogEntry,
  formatLogEntry,
  logCombatResult,
  recordCombatLog,
  type SkillDefinition,
  StatusEffectType,
  TurnPhase,
} from '../../src/combat/index.ts'
import { ATTACK, arena, cast, weapon as gear, player, SELF } from '../battle/combat/arena.ts'
import { CRIT, field, foe, HIT, MISS, PLAINS, rolling, SWORD, skill, unit } from './fixtures.ts'

const NOW = { turnNumber: 3, phase: TurnPhase.Enemy }
const messages = (entries: readonly CombatLogEntry[]) => entries.map(({ message }) => message)

describe('an entry', () => {
  test('has its turn and phase, and reads no clock', () => {
    expect(createLogEntry(NOW, 'Rain falls')).toEqual({
      turnNumber: 3,
      phase: 'enemy',
      message: 'Rain falls',
      timestamp: 0,
    })
    expect(createLogEntry({ ...NOW, timestamp: 7 }, '').timestamp).toBe(7)
  })

  test.each([
    [TurnPhase.Player, '[Turn 3, Player] Rain falls'],
    [TurnPhase.AllyNPC, '[Turn 3, Ally] Rain falls'],
  ])('of the %s phase prints as %s', (phase, line) => {
    expect(formatLogEntry(createLogEntry({ ...NOW, phase }, 'Rain falls'))).toBe(line)
  })
})

describe('the log of a result', () => {
  const NAMES = [
    { id: 'A', name: 'Aria' },
    { id: 'B', name: 'Brigand' },
  ]
  const told = (result: CombatResult, used?: SkillDefinition) => messages(logCombatResult(result, NAMES, NOW, used))
  const fight = (rolls: number[], currentHP: number) =>
    rolling(...rolls).resolveCombat(
      unit('A', { skill: 2 }),
      foe('B', {}, { currentHP }),
      SWORD,
      SWORD,
      PLAINS,
      PLAINS,
      1,
    )

  test('tells a hit, a missed counter and the EXP, by name', () => {
    expect(told(fight([...HIT, ...MISS], 40))).toEqual([
      'Aria attacks Brigand for 5 damage',
      'Brigand misses Aria',
      'Aria gains 4 EXP',
      'Brigand gains 1 EXP',
    ])
  })

  test('tells a crit and a death', () => {
    expect(told(fight(CRIT, 15))).toEqual([
      'Aria lands a critical hit',
      'Aria attacks Brigand for 15 damage',
      'Brigand is defeated',
      'Aria gains 60 EXP',
    ])
  })

  test('tells whom a skill healed, by id when the name is not known', () => {
    const mend = skill({ name: 'Mend', healing: { base: 8, scaling: 'magic' } })
    const healer = unit('A', {}, { currentHP: 37 })
    const result = rolling().executeSkill(healer, mend, [unit('C', {}, { currentHP: 1 }), healer], field())
    expect(told(result, mend)).toEqual([
      'Aria uses Mend',
      'Aria heals C for 8 HP',
      'Aria heals Aria for 3 HP',
      'Aria gains 1 EXP',
    ])
  })

  test('tells debuffs, and statuses suffered or resisted', () => {
    const hex = skill({
      debuff: { stats: { speed: 2 }, duration: 1 },
      statusEffect: { type: StatusEffectType.Blind, chance: 50, duration: 1 },
    })
    expect(told(rolling(0, 99).executeSkill(unit('A'), hex, [foe('B'), foe('C')], field())).slice(0, -1)).toEqual([
      'Brigand gets speed -2',
      'Brigand suffers blind',
      'C gets speed -2',
      'C resists blind',
    ])
  })
})

describe('the log of a battle', () => {
  test('tells a walk, an attack, a broken weapon and the end', () => {
    const { battle, act } = arena({
      weapons: { blade: gear({ name: 'Old Sword', maxDurability: 1 }) },
      A: { name: 'Aria' },
      B: { at: [3, 0], currentHp: 5 },
    })
    const log = recordCombatLog(battle)
    act(ATTACK)
    expect(messages(log.entries)).toEqual([
      'Aria moves to (2,0)',
      'Aria attacks B for 5 damage',
      'B is defeated',
      "Aria's Old Sword breaks",
      'Aria gains 60 EXP',
      "Aria's turn ends",
      'Victory',
    ])
  })

  test('gives each entry its round and phase, and tells items, skills and what lingers', () => {
    const { battle, act, endPhase } = arena({
      skills: { rot: { name: 'Rot', dot: { base: 3 } }, brace: { ...SELF, buff: { stats: { defense: 2 } } } },
      A: { skills: ['rot', 'brace'], inventory: ['balm'], currentHp: 36 },
      B: { statuses: [{ type: 'poison', turns: 2 }] },
      others: [player('Ally', [8, 8], { team: 'ally', ai: 'idle' })],
    })
    const log = recordCombatLog(battle)
    act({ type: 'item', unit: 'A', item: 'balm' }, cast('rot', 'B'), cast('brace'))
    endPhase(3)
    expect(
      log.entries
        .map(formatLogEntry)
        .filter((line) => !line.endsWith('EXP'))
        .slice(0, 13),
    ).toEqual([
      '[Turn 1, Player] A uses balm',
      '[Turn 1, Player] A heals A for 4 HP',
      '[Turn 1, Player] A uses Rot',
      '[Turn 1, Player] A uses brace',
      '[Turn 1, Player] A gets defense +2',
      "[Turn 1, Player] A's turn ends",
      "[Turn 1, Ally] Ally's turn ends",
      '[Turn 1, Enemy] B takes 4 damage from poison',
      '[Turn 1, Enemy] B takes 3 damage from Rot',
      "[Turn 1, Enemy] B's turn ends",
      '[Turn 1, Enemy] B recovers from poison',
      '[Turn 1, Enemy] brace wears off A',
      "[Turn 2, Player] A's turn ends",
    ])
  })

  test('keeps only its latest entries, when limited, and nothing after it is disposed', () => {
    const { battle, act } = arena({})
    const log = recordCombatLog(battle, 1)
    act(ATTACK)
    log.dispose()
    act({ type: 'wait', unit: 'A' })
    expect(messages(log.entries)).toEqual(['B gains 4 EXP'])
  })

  test('forgets what is undone', () => {
    const { battle, act } = arena({})
    const log = recordCombatLog(battle)
    act(ATTACK)
    const before = log.entries
    act(ATTACK)
    battle.undo()
    expect([log.entries, before.length]).toEqual([before, 4])
  })
})
