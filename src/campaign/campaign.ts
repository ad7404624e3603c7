import type { Scenario } from '../../components/definitions/scenario.ts'
import { isFields } from '../scenario/values.ts'

/** Battles that one party fights in turn. */
export interface Campaign {
  readonly name: string
  /** It stands in for the chapters' own: see `chapterSeed`. */
  readonly seed: string
  readonly chapters: readonly Scenario[]
}

/** What `run`, `check`, `balance` and the sandbox take. */
export type Playable = Scenario | Campaign

/** Whether it is meant as a campaign. Only `parseCampaign` says whether it is a good one. */
export function isCampaign(input: unknown): input is Pick<Campaign, 'chapters'> {
  return isFields(input) && Object.hasOwn(input, 'chapters')
}

export function chaptersOf(playable: Playable): readonly Scenario[] {
  return isCampaign(playable) ? playable.chapters : [playable]
}

/** The seed of a chapter, counted from 0, in the run with this seed: `7`, then `7/2`, `7/3` and so on. */
export function chapterSeed(seed: string, chapter: number): string {
  return chapter === 0 ? seed : `${seed}/${chapter + 1}`
}
