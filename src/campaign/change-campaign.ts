// Paths in a campaign: `chapters.2.units.boss.level` is in one chapter, and `tuning.healExp` in each that has it.
import { applyChanges, type Scenario, ScenarioError } from '../scenario/index.ts'
import { resolvePath } from '../scenario/resolve-path.ts'
import { type Campaign, isCampaign, type Playable } from './campaign.ts'
import { inChapter, parseCampaign } from './parse-campaign.ts'

const OWN_PATHS: readonly string[] = ['name', 'seed']

/** The chapters that a path is in, and what it is called there. */
interface Reach {
  readonly chapters: readonly number[]
  readonly path: string
}

export function hasPath(scenario: Scenario, path: string): boolean {
  try {
    resolvePath(scenario, path, true)
    return true
  } catch (error) {
    if (error instanceof ScenarioError) return false
    throw error
  }
}

function reachOf({ chapters }: Campaign, path: string): Reach {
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

/** The first scenario that a path is in, and what it is called there. */
export function locatePath(playable: Playable, path: string): [scenario: Scenario, path: string] {
  if (!isCampaign(playable)) return [playable, path]
  const reach = reachOf(playable, path)
  return [playable.chapters[reach.chapters[0]], reach.path]
}

/** `applyChanges` for a campaign. */
export function changeCampaign(campaign: Campaign, changes: Readonly<Record<string, unknown>>): Campaign {
  const valid = parseCampaign(campaign)
  const entries = Object.entries(changes)
  if (entries.length === 0) return valid
  const reaches = entries.flatMap(([path, value]) =>
    OWN_PATHS.includes(path) ? [] : [{ ...reachOf(valid, path), value }],
  )
  const chapters = valid.chapters.map((chapter, index) => {
    const own = reaches.filter((reach) => reach.chapters.includes(index)).map(({ path, value }) => [path, value])
    return inChapter(index, () => applyChanges(chapter, Object.fromEntries(own)))
  })
  return parseCampaign({
    ...valid,
    ...Object.fromEntries(entries.filter(([path]) => OWN_PATHS.includes(path))),
    chapters,
  })
}

export function changePlayable(playable: Playable, changes: Readonly<Record<string, unknown>>): Playable {
  return isCampaign(playable) ? changeCampaign(playable, changes) : applyChanges(playable, changes)
}
