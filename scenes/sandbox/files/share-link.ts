// A link holds a whole setup in its fragment, which a browser never sends to a server.

import { z } from 'zod'
import {
  type Control,
  describePath,
  getPath,
  minimalScenario,
  parseScenario,
  type Scenario,
} from '../../../src/index.ts'
import { type Changes, scenarioOf } from '../state/draft.ts'
import { withPlugins } from '../state/plugins.ts'
import { pack, unpack } from './packing.ts'
import { quietly } from './storage.ts'

/** Links outlive releases: raise this only with a reader for each earlier version, and a fixture of it. */
const VERSION = 1
const DAMAGED = 'The link is damaged or cut short. Ask for it again, and copy all of it.'

const controller = z.enum(['manual', 'ai'])
export const controlSchema = z.object({ player: controller, enemy: controller })
export const changesSchema = z.record(z.string(), z.json())
const linkSchema = z.object({
  version: z.literal(VERSION),
  scenario: z.unknown(),
  changes: changesSchema,
  seed: z.string(),
  control: controlSchema,
})

export interface Setup {
  readonly base: Scenario
  readonly changes: Changes
  readonly seed: string
  readonly control: Required<Control>
}

export function packLink({ base, changes, seed, control }: Setup): string {
  return pack({ version: VERSION, scenario: minimalScenario(base), changes, seed, control }, 9)
}

function readLink(packed: string): z.infer<typeof linkSchema> {
  const content = quietly(() => unpack(packed))
  const version = z.object({ version: z.int() }).safeParse(content).data?.version ?? VERSION
  if (version > VERSION)
    throw new Error(
      `The link is of format version ${version}, and this sandbox reads up to ${VERSION}. Open it in a newer Warclock.`,
    )
  const link = linkSchema.safeParse(content)
  if (!link.success) throw new Error(DAMAGED)
  return link.data
}

/** Throws if the link, its scenario or one of its changes is bad. */
export function unpackLink(packed: string): Setup {
  const { scenario, changes, seed, control } = readLink(packed)
  const base = parseScenario(scenario, withPlugins)
  const changed = scenarioOf({ base, changes, seed })
  // Only a rule can be on trial whole.
  for (const path of Object.keys(changes)) (/^(rules|tuning)\./.test(path) ? getPath : describePath)(changed, path)
  return { base, changes, seed, control }
}
