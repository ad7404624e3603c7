// What `warclock run` says around the battles of a campaign.
import type { Battle } from '../../battle/battle.ts'
import type { Campaign } from '../../campaign/campaign.ts'
import { printable } from '../../log/printable.ts'

export function chapterLine({ chapters }: Campaign, index: number, { scenario, seed }: Battle): string {
  return printable(`[Chapter] ${index + 1}/${chapters.length} ${scenario.name} seed=${seed}`)
}

export function partyLines(battle: Battle): string[] {
  if (battle.result?.outcome !== 'victory') return []
  return battle
    .party()
    .map(({ id, class: unitClass, level, exp }) => printable(`[Party] U=${id} ${unitClass} level=${level} exp=${exp}`))
}

/** Null while it is undecided. `chapter` counts from 1. */
export function campaignResult(
  { chapters }: Campaign,
  battles: readonly Battle[],
): { outcome: string; chapter: number } | null {
  const outcome = battles.at(-1)?.result?.outcome
  const goesOn = outcome === undefined || (outcome === 'victory' && battles.length < chapters.length)
  return goesOn ? null : { outcome, chapter: battles.length }
}
