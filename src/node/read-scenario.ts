import type { Campaign, Playable } from '../campaign/campaign.ts'
import { readCampaignFile, readPlayable } from '../formats/read-campaign.ts'
import { readMainFile } from '../formats/read-scenario.ts'
import { Reading } from '../formats/text/reading.ts'
import type { ParseOptions, Scenario } from '../scenario/index.ts'
import { readLimited } from './read-file.ts'
import { tiledProjects } from './tiled-projects.ts'

export interface LoadOptions extends ParseOptions {
  /** Hears of what was passed over or assumed, such as an unknown column. */
  onWarning?(text: string): void
  /** Hears of each file before it is read, also one that turns out to be missing: these are the files to watch. */
  onFile?(path: string): void
}

/**
 * Reads a scenario file in JSON or YAML, with the files that it names and extends.
 *
 * @throws {ScenarioError} listing every problem with its file, line and column.
 */
export function loadScenario(path: string, options: LoadOptions = {}): Promise<Scenario> {
  return load(path, options, readMainFile)
}

/** Reads a campaign file and its chapters, as `loadScenario` reads one. */
export function loadCampaign(path: string, options: LoadOptions = {}): Promise<Campaign> {
  return load(path, options, readCampaignFile)
}

export function loadPlayable(path: string, options: LoadOptions = {}): Promise<Playable> {
  return load(path, options, readPlayable)
}

async function load<Result>(
  path: string,
  options: LoadOptions,
  reader: (path: string, reading: Reading, options: ParseOptions) => Promise<Result>,
): Promise<Result> {
  const read = (name: string): Promise<Uint8Array> => {
    options.onFile?.(name)
    return readLimited(name, name === path)
  }
  const reading = new Reading({ read, tiledProjects })
  try {
    return await reading.finish(reader(path, reading, options))
  } finally {
    // Also before an error, which a misspelt column or property often explains.
    for (const warning of reading.warnings) options.onWarning?.(warning)
  }
}
