import { readFileSync } from 'node:fs'
import type { ShardSource } from '../../balance/study/shards.ts'
import { loadBattle } from '../../battle/create-battle.ts'
import type { Playable } from '../../campaign/campaign.ts'
import { loadPlugins } from '../../node/load-plugins.ts'
import { describeSystemError } from '../../node/system-error.ts'
import { openPlayable, type ScenarioOptions, submitChanges } from '../scenario-options.ts'
import { openStored, storedKindOf } from '../stored-file.ts'
import { UsageError } from '../usage-error.ts'

/** What is studied, with `--set` applied: a scenario or a campaign, or a save and the scenario that it holds. */
export interface Subject {
  readonly scenario: Playable
  readonly save?: Uint8Array
}

/** `onFile` hears of each file that is read. */
export async function openSubject(
  argument: string,
  options: ScenarioOptions,
  onFile: (path: string) => void,
): Promise<Subject> {
  if ((await storedKindOf(argument)) !== 'save') return { scenario: await openPlayable(argument, options, onFile) }
  for (const path of [argument, ...(options.plugin ?? [])]) onFile(path)
  const plugins = await loadPlugins(options.plugin)
  const battle = await openStored(argument, (bytes) => loadBattle(bytes, { plugins, history: false }))
  if (battle.result) throw new UsageError(`${argument}: this battle is already over (${battle.result.outcome})`)
  submitChanges(battle, options)
  return { scenario: battle.scenario, save: battle.save() }
}

export function readShardFile(name: string): ShardSource {
  let bytes: Buffer
  try {
    bytes = readFileSync(name)
  } catch (error) {
    throw new UsageError(`${name}: cannot read: ${describeSystemError(error)}`)
  }
  try {
    // PowerShell's `>` writes UTF-16.
    return { name, report: JSON.parse(new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes)) }
  } catch {
    throw new UsageError(`${name}: it is not a shard, or was cut short: it is not valid JSON`)
  }
}
