import seedrandom from 'seedrandom'
import { type Battle, createBattle, type UnitInput } from '../src/index.ts'
import type { Plan } from './duel-plans.ts'

export interface Duellist {
  /** Null for the engine's own AI. */
  readonly plan: Plan | null
  /** What it holds and wears, as a scenario's unit says it. */
  readonly kit: Pick<UnitInput, 'weapon' | 'offHand' | 'armor'>
}

/** A duel that lasts this long is a draw. */
const ROUND_LIMIT = 20

/** Two warriors next to each other. A person's side attacks whenever it can, and fills its timelines by its plan. */
function arrange(first: Duellist, second: Duellist, rules: readonly string[]): Battle {
  const controller = ({ plan }: Duellist): 'ai' | 'manual' => (plan === null ? 'ai' : 'manual')
  const scenario = {
    extends: rules,
    map: { grid: 'square', width: 2, height: 1 },
    units: [
      { id: 'first', team: 'player', at: [0, 0], class: 'warrior', ...first.kit },
      { id: 'second', team: 'enemy', at: [1, 0], class: 'warrior', ...second.kit },
    ],
    tuning: { roundLimit: ROUND_LIMIT },
  }
  return createBattle(scenario, { control: { player: controller(first), enemy: controller(second) }, history: false })
}

/** The first mover's points over `duels` seeds: 1 for a win and a half for a draw. */
function pointsMovingFirst(first: Duellist, second: Duellist, duels: number, rules: readonly string[]): number {
  const battle = arrange(first, second, rules)
  const random = seedrandom('plans')
  let points = 0
  for (let seed = 0; seed < duels; seed++) {
    battle.reset(seed)
    for (battle.run(); battle.waitingFor !== null; battle.run()) {
      const {
        kind,
        units: [unit],
      } = battle.waitingFor
      if (kind === 'timeline') {
        const { plan } = unit === 'first' ? first : second
        plan?.(battle, unit, random)
        battle.submit({ type: 'commit', unit })
      } else if (!battle.submit({ type: 'attack', unit, target: unit === 'first' ? 'second' : 'first' }).ok) {
        battle.submit({ type: 'wait', unit })
      }
    }
    points += { victory: 1, draw: 0.5, defeat: 0 }[battle.result?.outcome ?? 'draw']
  }
  return points
}

/** The share of points that `one` takes from `other`, each moving first in half of `duels`. */
export function score(one: Duellist, other: Duellist, duels: number, rules: readonly string[] = []): number {
  const half = Math.ceil(duels / 2)
  return (pointsMovingFirst(one, other, half, rules) + half - pointsMovingFirst(other, one, half, rules)) / (2 * half)
}
