import type { Scenario } from '../../../components/definitions/scenario.ts'
import { type Campaign, isCampaign } from '../../campaign/campaign.ts'
import { hasPath, locatePath } from '../../campaign/change-campaign.ts'
import { fullestParty } from '../../campaign/roster.ts'
import { worldOf } from '../../questions/battle-view.ts'
import {
  describePath,
  getPath,
  needsRestart,
  parseScenario,
  ScenarioError,
  setPath,
  whyUnread,
} from '../../scenario/index.ts'
import { createBattleFactory } from '../batch/battle-factory.ts'
import { BalanceError } from '../batch/errors.ts'
import { relevantPaths } from './relevance.ts'
import type { StudyStart } from './start.ts'
import { roundOffNoise } from './stepped-range.ts'

const NUDGE_SHARE = 0.1

/** A number of the scenario, and the values on each side of it that a ranking compares. */
export interface Nudge {
  readonly path: string
  readonly value: number
  readonly from: number
  readonly to: number
}

export function lies(path: string, prefix: string): boolean {
  return path === prefix || path.startsWith(`${prefix}.`)
}

function inItsChapter(path: string): string {
  return path.replace(/^chapters\.\d+\./, '')
}

/** A number on which the chapters agree counts once, unless its chapter is asked for. A member's are where it joins. */
function campaignPaths(
  { chapters }: Campaign,
  under: readonly string[],
  pathsOf: (chapter: Scenario) => string[],
): string[] {
  const isShared = (path: string): boolean =>
    chapters.every((chapter) => hasPath(chapter, path)) &&
    new Set(chapters.map((chapter) => getPath(chapter, path))).size === 1
  const paths = chapters.flatMap((chapter, index) => {
    const party = fullestParty(chapters.slice(0, index))
    return pathsOf(parseScenario(chapter, { party })).flatMap((path) => {
      const own = `chapters.${index}.${path}`
      if (party.some(({ id }) => lies(path, `units.${id}`))) return []
      return lies(path, 'units') || under.some((prefix) => lies(own, prefix)) || !isShared(path) ? own : path
    })
  })
  return [...new Set(paths)]
}

/**
 * Goes a tenth down and a tenth up, and at least one step, but not down through 0. Comparing the two sides, rather than
 * one with the base, doubles the signal and finds a threshold on either side.
 */
export function findNudges({ scenario: playable, plugins, save }: StudyStart, under: readonly string[]): Nudge[] {
  const isAskedFor = (section: string): boolean => under.some((prefix) => lies(inItsChapter(prefix), section))
  const pathsOf = (scenario: Scenario): string[] =>
    relevantPaths(worldOf(createBattleFactory({ scenario }, {}, { plugins }).model), isAskedFor)
  const paths = isCampaign(playable) ? campaignPaths(playable, under, pathsOf) : pathsOf(playable)
  const isUnder = (path: string, prefix: string): boolean => lies(path, prefix) || lies(inItsChapter(path), prefix)
  for (const prefix of under) {
    if (paths.some((path) => isUnder(path, prefix))) continue
    const [scenario, local] = locatePath(playable, prefix)
    // Its own error names a misspelling better than ours would.
    getPath(scenario, local)
    const reason = whyUnread(scenario, local, { plugins })
    throw new BalanceError(`${prefix}: ${reason ?? 'the scenario uses no number under this path'}`)
  }
  const wanted = paths.filter((path) => under.length === 0 || under.some((prefix) => isUnder(path, prefix)))
  const nudges = wanted.flatMap((path) => {
    const nudge = nudgeOf(...locatePath(playable, path))
    return nudge && !(save && needsRestart(...locatePath(playable, path), nudge.to)) ? [{ ...nudge, path }] : []
  })
  if (nudges.length === 0) throw new BalanceError(`${under.join(', ')}: there is no number here that can be nudged`)
  return nudges
}

function nudgeOf(scenario: Scenario, path: string): Nudge | null {
  const { value, step } = describePath(scenario, path)
  if (typeof value !== 'number') return null
  const size = step * Math.max(1, Math.round((Math.abs(value) * NUDGE_SHARE) / step))
  const [from, to] = [value < 0 ? value - size : Math.max(0, value - size), value + size]
    .map(roundOffNoise)
    .map((one) => (allows(scenario, path, one) ? one : value))
  return from === to ? null : { path, value, from, to }
}

function allows(scenario: Scenario, path: string, value: number): boolean {
  try {
    setPath(scenario, path, value)
    return true
  } catch (error) {
    if (error instanceof ScenarioError) return false
    throw error
  }
}
