import type { World } from '../../components/world.ts'
import { createWorld } from '../../systems/setup/create-world.ts'
import { checkPlugins } from '../plugins/check-plugins.ts'
import { readSave } from '../saves/save.ts'
import { type Party, parseScenario } from '../scenario/index.ts'
import { reviseForEvents } from '../scenario/set-path.ts'
import { startOf, WorldSnapshot } from '../state/snapshot.ts'
import { Battle, type LoadOptions, seedText } from './battle.ts'

export interface BattleOptions extends LoadOptions {
  /** Replaces the scenario's. */
  readonly seed?: string | number
  /** An earlier battle's `party()`. It becomes part of the scenario, so saves and records hold it. */
  readonly party?: Party
}

/**
 * Sets a battle up from a scenario.
 *
 * @throws {ScenarioError} listing every problem of a bad scenario with its path.
 * @throws {PluginError} when a plugin is malformed.
 */
export function createBattle(scenario: unknown, options: BattleOptions = {}): Battle {
  const plugins = checkPlugins(options.plugins)
  const checked = parseScenario(scenario, { plugins, party: options.party })
  return new Battle(
    createWorld(checked, seedText(options.seed ?? checked.seed), plugins, reviseForEvents),
    options,
    startOf,
  )
}

/** A battle whose history starts with the world as it stands. */
export function resumeBattle(world: World, options: LoadOptions): Battle {
  return new Battle(world, options, () => new WorldSnapshot(world))
}

/**
 * Opens what `battle.save()` gave. The battle goes on exactly as the saved one would have.
 *
 * @throws {SaveError} with the cause, when the bytes are truncated, altered, foreign, newer or make no sense,
 * or when a plugin that the save names is not given in that version.
 */
export function loadBattle(bytes: Uint8Array, options: LoadOptions = {}): Battle {
  return resumeBattle(readSave(bytes, options.plugins), options)
}
