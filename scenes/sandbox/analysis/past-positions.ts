import {
  type Battle,
  createBattle,
  loadBattle,
  type PluginOptions,
  type Scenario,
  type Script,
} from '../../../src/index.ts'
import { liveChanges } from '../state/differences.ts'

/** A fight as plain data. */
export interface PlayedFight {
  readonly start: { readonly scenario: Scenario } | { readonly save: Uint8Array }
  readonly script: Script
  readonly verdicts?: Map<string, number>
}

/**
 * A save from just before each of these entries of a fight's history. All are under the rules that it ended with, or a
 * value tuned on the way would look like a turn of the battle.
 */
export function pastPositions(
  { start, script, verdicts }: PlayedFight,
  entries: readonly number[],
  plugins: PluginOptions = {},
): Uint8Array[] {
  const options = { ...plugins, verdicts }
  const battle: Battle = 'save' in start ? loadBattle(start.save, options) : createBattle(start.scenario, options)
  battle.playScript(script)
  battle.rewind(battle.history.length - 1)
  const rules = battle.nextScenario
  return entries.map((index) => {
    battle.rewind(index)
    const position = loadBattle(battle.save(), { ...plugins, history: false })
    for (const change of liveChanges(position.nextScenario, rules) ?? []) position.submit({ type: 'set', ...change })
    return position.save()
  })
}
