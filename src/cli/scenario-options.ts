// The <scenario> argument and its options, which every command that takes a scenario shares.

import { existsSync, statSync } from 'node:fs'
import type { Command } from 'commander'
import type { Scenario } from '../../components/definitions/scenario.ts'
import type { Battle } from '../battle/battle.ts'
import type { Playable } from '../campaign/campaign.ts'
import { changeInOrder, changePlayable } from '../campaign/change-campaign.ts'
import { printable } from '../log/printable.ts'
import { loadPlugins } from '../node/load-plugins.ts'
import { SHIPPED_CAMPAIGN, shippedScenePath, shippedScenes } from '../node/package-files.ts'
import { type LoadOptions, loadPlayable, loadScenario } from '../node/read-scenario.ts'
import { parseAssignment, ScenarioError, setPath, suggest } from '../scenario/index.ts'
import type { Change } from '../scenario/path-patterns.ts'
import { applyInOrder } from '../scenario/set-path.ts'
import { collect } from './option-parsers.ts'
import { printMessage } from './output.ts'
import { UsageError } from './usage-error.ts'

export interface ScenarioOptions {
  readonly seed?: string
  /** Each is `path=value`. */
  readonly set?: readonly string[]
  readonly plugin?: readonly string[]
}

export function withPluginOption(command: Command): Command {
  return command.option('--plugin <file>', "run this module's default export as a plugin; may be repeated", collect)
}

export function withScenarioOptions(command: Command): Command {
  return withChangeOptions(command.option('--seed <text>', "seed the dice with this instead of the scenario's seed"))
}

export function withChangeOptions(command: Command): Command {
  command.option(
    '--set <path=value>',
    'change a value, such as tuning.critMultiplier=2 or units.*.level+=1; may be repeated',
    collect,
  )
  return withPluginOption(command)
}

/** The file that an argument names. A file of the user's wins over a shipped scene of the same name. */
export function locateScenario(argument: string): string {
  const exists = existsSync(argument)
  if (exists && !statSync(argument).isDirectory()) return argument
  const shipped = shippedScenePath(argument)
  if (shipped) return shipped
  const stem = argument.replace(/\.json$/, '')
  // What is plainly meant as a file is left to its reader, which knows the cause and the files beside it.
  if (exists || (/[./\\]/.test(argument) && !shippedScenePath(stem))) return argument
  const scenes = [...shippedScenes(), SHIPPED_CAMPAIGN]
  const near = suggest(stem, scenes)
  const hint = near ? `Did you mean "${near}"?` : `The shipped scenes are ${scenes.join(', ')}.`
  throw new UsageError(`${argument}: no such file or shipped scene. ${hint}`)
}

/** What `--set` asks for, in the order given. */
function changeList({ set = [] }: ScenarioOptions): Change[] {
  return set.map(parseAssignment).map(({ path, value }) => [path, value])
}

/** The same by path. Of two values for one path the later wins, and two amounts add up. */
export function requestedChanges(options: ScenarioOptions): Record<string, unknown> {
  const changes = new Map<string, unknown>()
  for (const [path, value] of changeList(options)) {
    const earlier = changes.get(path)
    const addsUp = /[+-]$/.test(path) && typeof earlier === 'number' && typeof value === 'number'
    changes.delete(path)
    changes.set(path, addsUp ? earlier + value : value)
  }
  return Object.fromEntries(changes)
}

type Listeners = [onFile?: (path: string) => void, onWarning?: (text: string) => void]

async function loadOptions(options: ScenarioOptions, ...[onFile, onWarning]: Listeners): Promise<LoadOptions> {
  const plugins = await loadPlugins(options.plugin)
  for (const file of options.plugin ?? []) onFile?.(file)
  return { plugins, onFile, onWarning: onWarning ?? ((text) => printMessage(`warning: ${printable(text)}`)) }
}

/** Reads a file or shipped scene, and applies `--set` and `--seed`. `onFile` hears of each file that is read. */
export async function openScenario(
  argument: string,
  options: ScenarioOptions,
  ...listeners: Listeners
): Promise<Scenario> {
  const loading = await loadOptions(options, ...listeners)
  return applyOptions(await loadScenario(locateScenario(argument), loading), options)
}

/** The same for a command that takes a campaign too. */
export async function openPlayable(
  argument: string,
  options: ScenarioOptions,
  ...listeners: Listeners
): Promise<Playable> {
  const loading = await loadOptions(options, ...listeners)
  const playable = await loadPlayable(locateScenario(argument), loading)
  const changed = fromOption('--set', () => changeInOrder(playable, changeList(options)))
  return options.seed === undefined
    ? changed
    : fromOption('--seed', () => changePlayable(changed, { seed: options.seed }))
}

/** A copy with `--set` and `--seed` applied. */
export function applyOptions(scenario: Scenario, options: ScenarioOptions): Scenario {
  const changed = fromOption('--set', () => applyInOrder(scenario, changeList(options)))
  return options.seed === undefined ? changed : fromOption('--seed', () => setPath(changed, 'seed', options.seed))
}

/** `--set` for a battle that is under way, which takes only what needs no restart. */
export function submitChanges(battle: Battle, options: ScenarioOptions): void {
  for (const [path, value] of changeList(options)) {
    const answer = battle.submit({ type: 'set', path, value })
    if (!answer.ok) throw new UsageError(`--set: ${answer.message}`)
  }
}

/** Says that an option caused these problems, so that nobody looks for them in the file. */
function fromOption<Result>(option: string, change: () => Result): Result {
  try {
    return change()
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error
    throw new ScenarioError(error.problems.map((problem) => ({ ...problem, file: option })))
  }
}
