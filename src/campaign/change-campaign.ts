// Paths in a campaign: `chapters.2.units.boss.level` is in one chapter, and `tuning.healExp` in each that has it.
import { getPath, type Scenario, ScenarioError } from '../scenario/index.ts'
import { type Change, readPattern } from '../scenario/path-patterns.ts'
import { resolvePath } from '../scenario/resolve-path.ts'
import { applyInOrder } from '../scenario/set-path.ts'
import { type Campaign, chaptersOf, isCampaign, type Playable } from './campaign.ts'
import { inChapter, parseCampaign } from './parse-campaign.ts'

const OWN_PATHS: readonly string[] = ['name', 'seed']

/** The chapters that a path is in, and what it is called there. */
interface Reach {
  readonly chapters: readonly number[]
  readonly path: string
}

export function hasPath(scenario: Scenario, path: string): boolean {
  try {
    resolvePath(scenario, readPattern(scenario, path).paths[0], true)
    return true
  } catch (error) {
    if (error instanceof ScenarioError) return false
    throw error
  }
}

function reachOf({ chapters }: Campaign, written: string): Reach {
  const path = written.replace(/^chapters\.\*\./, '')
  const all = [...chapters.keys()]
  if (!/^chapters(\.|$)/.test(path)) {
    const holders = all.filter((index) => hasPath(chapters[index], path))
    // One that is in none may lie in an entry that another change adds. If not, a chapter says what is wrong with it.
    return { chapters: holders.length > 0 ? holders : all, path }
  }
  const [, index, rest] = /^chapters\.(\d+)\.(.+)$/s.exec(path) ?? []
  const refuse = (message: string): never => {
    throw new ScenarioError([{ path, keys: ['chapters'], message }])
  }
  if (!(Number(index) < chapters.length))
    refuse(`must go on with a chapter from 0 to ${chapters.length - 1} and a path in it, such as chapters.0.weather`)
  if (rest === 'seed') refuse('a chapter takes its seed from that of the campaign')
  return { chapters: [Number(index)], path: rest }
}

/** A plain path in one scenario. */
export interface Match {
  readonly scenario: Scenario
  readonly path: string
  readonly chapter: number
  /** Whether the path that was asked for adds to it or subtracts. */
  readonly adds: boolean
}

/** All that a path stands for, in every chapter that it reaches. */
export function matchPath(playable: Playable, pattern: string): Match[] {
  const reach = isCampaign(playable) ? reachOf(playable, pattern) : { chapters: [0], path: pattern }
  return reach.chapters.flatMap((chapter) => {
    const scenario = chaptersOf(playable)[chapter]
    const { paths, sign } = readPattern(scenario, reach.path)
    return paths.map((path) => ({ scenario, path, chapter, adds: sign !== 0 }))
  })
}

/** The first scenario that a path is in, and the first plain path that it stands for there. */
export function locatePath(playable: Playable, pattern: string): [scenario: Scenario, path: string] {
  const [{ scenario, path }] = matchPath(playable, pattern)
  return [scenario, path]
}

/** What to give a path for the least change: 0 if it adds, and the mean of several numbers. */
export function valueBefore(playable: Playable, pattern: string): unknown {
  const matches = matchPath(playable, pattern)
  if (matches[0].adds) return 0
  const values = matches.map(({ scenario, path }) => getPath(scenario, path))
  const numbers = values.filter((value) => typeof value === 'number')
  return new Set(numbers).size > 1 ? numbers.reduce((sum, value) => sum + value) / numbers.length : values[0]
}

/** `applyChanges` for a campaign. */
export function changeCampaign(campaign: Campaign, changes: Readonly<Record<string, unknown>>): Campaign {
  return changeChapters(campaign, Object.entries(changes))
}

function changeChapters(campaign: Campaign, entries: readonly Change[]): Campaign {
  const valid = parseCampaign(campaign)
  if (entries.length === 0) return valid
  const reaches = entries.flatMap(([path, value]) =>
    OWN_PATHS.includes(path) ? [] : [{ ...reachOf(valid, path), value }],
  )
  const chapters = valid.chapters.map((chapter, index) => {
    const own = reaches
      .filter((reach) => reach.chapters.includes(index))
      .map(({ path, value }): Change => [path, value])
    return inChapter(index, () => applyInOrder(chapter, own))
  })
  return parseCampaign({
    ...valid,
    ...Object.fromEntries(entries.filter(([path]) => OWN_PATHS.includes(path))),
    chapters,
  })
}

export function changeInOrder(playable: Playable, changes: readonly Change[]): Playable {
  return isCampaign(playable) ? changeChapters(playable, changes) : applyInOrder(playable, changes)
}

export function changePlayable(playable: Playable, changes: Readonly<Record<string, unknown>>): Playable {
  return changeInOrder(playable, Object.entries(changes))
}
