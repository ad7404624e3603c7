// The <scenario> argument and its options, which every command that takes a scenario shares.
import { statSync } from 'node:fs'
import type { Command } from 'commander'
import type { Scenario } from '../../components/scenario.ts'
import { shippedScenePath, shippedScenes } from '../node/package-files.ts'
import { loadScenario } from '../node/read-scenario.ts'
import { applyChanges, parseAssignment, suggest } from '../scenario/index.ts'
import { UsageError } from './usage-error.ts'

export interface ScenarioOptions {
  readonly seed?: string
  /** Each is `path=value`. */
  readonly set?: readonly string[]
}

export function withScenarioOptions(command: Command): Command {
  return command
    .option('--seed <text>', "seed the dice with this instead of the scenario's seed")
    .option(
      '--set <path=value>',
      'change a value, such as tuning.critMultiplier=2; may be repeated',
      (assignment: string, earlier: readonly string[] = []) => [...earlier, assignment],
    )
}

/** The file that an argument names. A file of the user's wins over a shipped scene of the same name. */
export function locateScenario(argument: string): string {
  const found = statSync(argument, { throwIfNoEntry: false })
  if (found && !found.isDirectory()) return argument
  const shipped = shippedScenePath(argument)
  if (shipped) return shipped
  if (found) throw new UsageError(`${argument}: it is a folder, not a scenario file`)
  const scenes = shippedScenes()
  const near = suggest(argument, scenes)
  const hint = near ? `Did you mean "${near}"?` : `The shipped scenes are ${scenes.join(', ')}.`
  throw new UsageError(`${argument}: no such file or shipped scene. ${hint}`)
}

/** What `--set` asks for, by path. Of two values for one path, the later wins. */
export function requestedChanges(options: ScenarioOptions): Record<string, unknown> {
  return Object.fromEntries((options.set ?? []).map(parseAssignment).map(({ path, value }) => [path, value]))
}

/** Reads a file or shipped scene, and applies `--set` and `--seed`. `onFile` hears of each file that is read. */
export async function openScenario(
  argument: string,
  options: ScenarioOptions,
  onFile?: (path: string) => void,
): Promise<Scenario> {
  const onWarning = (text: string): void => console.error(`warning: ${text}`)
  const scenario = await loadScenario(locateScenario(argument), { onWarning, onFile })
  const changes = requestedChanges(options)
  if (options.seed !== undefined) changes.seed = options.seed
  return Object.keys(changes).length > 0 ? applyChanges(scenario, changes) : scenario
}
