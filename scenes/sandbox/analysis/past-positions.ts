import {
  type Battle,
  createBattle,
  loadBattle,
  type PluginOptions,
  type Scenario,
  type Script,
} from '../../../src/index.ts'

/** A fight as plain data. */
export interface PlayedFight {
  readonly start: { readonly scenario: Scenario } | { readonly save: Uint8Array }
  readonly script: Script
  readonly verdicts?: Map<string, number>
}

/** A save from just before each of these entries of a fight's history. */
export function pastPositions(
  { start, script, verdicts }: PlayedFight,
  entries: readonly number[],
  plugins: PluginOptions = {},
): Uint8Array[] {
  const options = { ...plugins, verdicts }
  const battle: Battle = 'save' in start ? loadBattle(start.save, options) : createBattle(start.scenario, options)
  battle.playScript(script)
  return entries.map((index) => {
    battle.rewind(index)
    return battle.save()
  })
}
