import { z } from 'zod'
import type { BatchSetup } from '../../../src/index.ts'
import { canAdvance } from '../state/director.ts'
import type { BattleDocument } from '../state/document.ts'
import { remember } from '../state/remember.ts'
import type { Sandbox } from '../state/sandbox.ts'

export const sourceSchema = z.enum(['start', 'position', 'off'])
export type Source = z.infer<typeof sourceSchema>

/** What an export holds: the scenario with its seed, as `warclock balance` would play it, or the save. */
export function setupOf({ scenario, fight }: BattleDocument, source: 'start' | 'position'): BatchSetup {
  return source === 'start' ? { scenario } : { save: fight.battle.save() }
}

const hashOf: (sandbox: Sandbox) => string = remember(
  ({ revision }: Sandbox) => [revision],
  ({ battle }: Sandbox) => battle.hash(),
)

/** Differs when a position is worth measuring again: once a phase in a running battle, and at any change in one at rest. */
export function positionKey(sandbox: Sandbox): string {
  const { battle, isPlaying, match } = sandbox
  return isPlaying && (canAdvance(sandbox) || match.isBehind) ? `phase ${battle.phase}` : hashOf(sandbox)
}
