import { parseScenario, ScenarioError } from '../../src/scenario/index.ts'
import type { Command } from '../../systems/protocol/commands.ts'
import { scene, type Table, unit } from '../support/battles.ts'

/** P and Q side by side at the top left, and E far away, on 12 by 8 squares. */
export function chapter(rest: Record<string, unknown>) {
  return scene({ units: [unit('P', [1, 1]), unit('Q', [2, 1]), unit('E', [11, 7])], ...rest })
}

export function mapWith(rest: object) {
  return { grid: 'square', width: 12, height: 8, ...rest }
}

export const say = (text: string) => ({ type: 'say', text })
export const move = (id: string, x: number, y: number): Command => ({ type: 'move', unit: id, to: [x, y] })
export const attack = (id: string, target: string): Command => ({ type: 'attack', unit: id, target })

export function carried({ battle }: Pick<Table, 'battle'>, id: string): string[] {
  return battle.unit(id).inventory.map((gear) => gear.id)
}

export function problemsOf(scenario: unknown): string[] {
  try {
    parseScenario(scenario)
    return []
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error
    return error.problems.map(({ path, message }) => `${path}: ${message}`)
  }
}
