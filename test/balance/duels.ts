// Duels whose odds can be worked out by hand, and a runner that needs no threads.
import { runBatch } from '../../src/balance/index.ts'
import type { Runner } from '../../src/balance/study/measure.ts'
import type { StudyOptions } from '../../src/balance/study/options.ts'
import { planStudy, type StudyPlan } from '../../src/balance/study/plan.ts'
import { runStudy } from '../../src/balance/study/run-study.ts'
import { startOf } from '../../src/balance/study/start.ts'

const stats = { hp: 10, strength: 0, magic: 0, skill: 0, speed: 0, luck: 0, defense: 0, resistance: 0 }
const sword = (hit: number) => ({ weaponType: 'sword', might: 10, hit, crit: 0, range: { min: 1, max: 1 } })

/** A strikes at 30 and the idle B counters at 50, again and again, and any hit kills. */
export const toTheDeath = {
  name: 'To the death',
  melee: 'classic',
  map: { grid: 'square', width: 2, height: 1 },
  weapons: { mine: sword(30), theirs: sword(50) },
  units: [
    { id: 'A', team: 'player', at: [0, 0], stats, weapon: 'mine', skills: [] },
    { id: 'B', team: 'enemy', at: [1, 0], stats, weapon: 'theirs', skills: [], ai: 'idle' },
  ],
}

/** A wins at once, or both miss and it all starts again. */
export const winRateToTheDeath = (mine = 0.3, theirs = 0.5) => mine / (1 - (1 - mine) * (1 - theirs))

/** One attack only: victory 30%, defeat 70% x 50% and a draw otherwise. The win rate is A's hit chance. */
export const oneAttack = { ...toTheDeath, name: 'One attack', tuning: { roundLimit: 1, actionEndsWindow: true } }

export function inlineRunner(plan: StudyPlan): Runner {
  return {
    interrupted: false,
    run: async (orders) => orders.map(({ trial, from, to }) => runBatch({ ...startOf(plan), ...trial, from, to })),
  }
}

export function study(scenario: unknown, options: StudyOptions) {
  const plan = planStudy(scenario, options)
  return runStudy(plan, inlineRunner(plan))
}

export const holds = ([low, high]: readonly number[], value: number) => low <= value && value <= high
