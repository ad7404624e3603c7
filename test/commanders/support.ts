import { evenBattle, type GameName } from '../../bench/even-battles.ts'
import { type Battle, type CommanderName, createBattle } from '../../src/index.ts'

/** A small even battle, with a budget that keeps an expert quick. */
export function smallBattle(game: GameName, player: CommanderName, enemy: CommanderName, seed = 'test') {
  const scenario = evenBattle(seed, game)
  return {
    ...scenario,
    units: scenario.units.slice(0, 6),
    commanders: { player, enemy },
    tuning: { ...scenario.tuning, expertBudget: 100 },
  }
}

export function logOf(battle: Battle): string[] {
  const log: string[] = []
  battle.on('log', (line) => log.push(line))
  return log
}

export function played(scenario: unknown, rounds = Infinity, seed = '1'): Battle {
  const battle = createBattle(scenario, { seed })
  battle.run({ rounds })
  return battle
}

/** Plays the player's first phase alone. */
export function firstPhase(scenario: unknown): Battle {
  const battle = createBattle(scenario, { control: { enemy: 'manual' } })
  battle.run()
  return battle
}
