// Where a battle's time goes, by sampling. Timers round each system would cost more than most frames do.

import type { Profiler } from 'node:inspector'
import { Session } from 'node:inspector/promises'
import { SYSTEM_NAMES } from '../../../components/plugins/plugins.ts'

export const PARTS = ['AI', ...SYSTEM_NAMES, 'other'] as const
export type Part = (typeof PARTS)[number]

const SAMPLE_MICROSECONDS = 1000
/** The profiler's own start and end, and waiting: not the battle's time. */
const NOT_WORK: ReadonlySet<string> = new Set(['(idle)', '(program)', 'post', 'dispatch'])
/** `Driver.decide`, and what `Driver.playTurns` calls without it. */
const AI_ENTRIES: ReadonlySet<string> = new Set(['decide', 'decideAction', 'decideReaction', 'planAllSeats'])

function sharesOf({ nodes }: Profiler.Profile): Record<Part, number> {
  const byId = new Map(nodes.map((node) => [node.id, node]))
  const hits = {
    AI: 0,
    PhaseBeginSystem: 0,
    StickyRefreshSystem: 0,
    UnitTurnSystem: 0,
    SideEndTickSystem: 0,
    ResolutionSystem: 0,
    other: 0,
  }
  const visit = (node: Profiler.ProfileNode | undefined, within: Part): void => {
    if (node === undefined || NOT_WORK.has(node.callFrame.functionName)) return
    const name = node.callFrame.functionName
    const part = AI_ENTRIES.has(name) ? 'AI' : (SYSTEM_NAMES.find((system) => system === name) ?? within)
    hits[part] += node.hitCount ?? 0
    for (const child of node.children ?? []) visit(byId.get(child), part)
  }
  visit(nodes[0], 'other')
  const total = PARTS.reduce((sum, part) => sum + hits[part], 0)
  for (const part of PARTS) hits[part] /= total || 1
  return hits
}

/** Runs `work`, and gives the share of its time that each system and the AI took. */
export async function sampleSystems(work: () => void): Promise<Record<Part, number>> {
  const session = new Session()
  session.connect()
  try {
    await session.post('Profiler.enable')
    await session.post('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS })
    await session.post('Profiler.start')
    work()
    return sharesOf((await session.post('Profiler.stop')).profile)
  } finally {
    session.disconnect()
  }
}
