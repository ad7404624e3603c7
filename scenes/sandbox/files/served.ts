// The scenario that `warclock sandbox my.json` serves.

import { z } from 'zod'
import { parseScenario } from '../../../src/index.ts'
import { changesThatFit, type Draft, draftOf } from '../state/draft.ts'
import { withPlugins } from '../state/plugins.ts'
import { isSameScenario, keyFor, SERVED, shelve, unshelve } from './shelf.ts'

const replySchema = z.union([z.object({ problems: z.array(z.string()) }), z.object({ scenario: z.unknown() })])

export function isServed(): boolean {
  return document.querySelector('meta[name="warclock-served"]') !== null
}

/** The file as it is now, with the changes made to it here. Throws its problems, one a line. */
export async function fetchServed(): Promise<{ draft: Draft; warnings: string[] }> {
  const reply = replySchema.parse(await (await fetch('./served/scenario')).json())
  if ('problems' in reply) throw new Error(reply.problems.join('\n'))
  const scenario = parseScenario(reply.scenario, withPlugins)
  const fresh = draftOf(SERVED + scenario.name, scenario)
  const old = unshelve(fresh.key)
  if (!old) return { draft: fresh, warnings: [] }
  if (isSameScenario(old.original, scenario)) return { draft: old, warnings: [] }
  const seed = old.seed === old.original.seed ? scenario.seed : old.seed
  const draft = { ...fresh, seed, changes: changesThatFit(scenario, old.changes) }
  if (old.base === old.original) return { draft, warnings: [] }
  shelve({ ...old, key: keyFor(`${scenario.name}, edited`, old) })
  return {
    draft,
    warnings: [`The file has changed. Your edits to its map are in the scene list, as "${scenario.name}, edited".`],
  }
}

export function watchServed(onChange: () => void): void {
  new EventSource('./served/changes').addEventListener('message', onChange)
}
