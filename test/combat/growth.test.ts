import { expect, it } from 'vitest'
import { createCombatEngine, logCombatResult, TurnPhase, UnitClassName } from '../../src/combat/index.ts'
import { field, foe, HIT, PLAINS, SWORD, skill, unit } from './fixtures.ts'

const growthRates = { hp: 100, strength: 50, magic: 0, skill: 50, speed: 0, luck: 0, defense: 0, resistance: 0 }

it('carries the level-up, rolled after the fight', () => {
  const rolls = [...HIT, 49, 50]
  const engine = createCombatEngine({ random: () => rolls.shift() / 100, tuning: { levelUps: true } })
  const hero = unit('hero', {}, { className: UnitClassName.Archer, level: 4, exp: 50, growthRates })
  const result = engine.resolveCombat(hero, foe('rat', {}, { level: 4, currentHP: 1 }), SWORD, null, PLAINS, PLAINS, 1)
  expect(result.attackerLevelUp).toEqual({
    unitId: 'hero',
    newLevel: 5,
    statGains: { hp: 1, strength: 1 },
    newSkills: ['skewerShot'],
  })
  expect(hero).toMatchObject({ level: 5, exp: 10, maxHP: 41, currentHP: 40, skills: ['skewerShot'] })
  expect(
    logCombatResult(result, [], { turnNumber: 1, phase: TurnPhase.Player }).map(({ message }) => message),
  ).toContain('hero reaches level 5')
})

it('earns EXP by healing, and stops at the caps of the classes given', () => {
  const classes = [{ name: UnitClassName.Cleric, statCaps: { hp: 40 }, skills: [] }]
  const engine = createCombatEngine({ classes, tuning: { levelUps: true, growthModel: 'average' } })
  const healer = unit('healer', {}, { className: UnitClassName.Cleric, exp: 90, growthRates })
  const mend = skill({ healing: { base: 5, scaling: 'magic' } })
  const result = engine.executeSkill(healer, mend, [unit('friend', {}, { currentHP: 1 })], field())
  expect([result.attackerExpGained, result.attackerLevelUp?.statGains, healer.exp]).toEqual([
    12,
    { strength: 1, skill: 1 },
    2,
  ])
})
