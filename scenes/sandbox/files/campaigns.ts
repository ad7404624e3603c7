// A campaign is a document for each chapter reached. The first has the campaign's key, and the others' follow from it.
import { z } from 'zod'
import {
  type Campaign,
  chapterSeed,
  type Party,
  parseCampaign,
  parseScenario,
  playCampaign,
  type Scenario,
  setPath,
} from '../../../src/index.ts'
import { ifValid } from '../state/draft.ts'
import { withPlugins } from '../state/plugins.ts'
import { withEntriesOf } from './game-edits.ts'
import { CAMPAIGN, shippedCampaign } from './scenes.ts'
import { SCENE } from './shelf.ts'
import { quietly, readJson } from './storage.ts'
import { written } from './stored-scenarios.ts'

const STORED = 'warclock.campaign.'
/** How many runs the AI gets to win its way to a chapter. */
const TRIES = 10

export interface ChapterPlace {
  /** The key of the first chapter. */
  readonly root: string
  readonly index: number
}

/** Null where a key is known to have none. */
const known = new Map<string, Campaign | null>()

export function placeOf(key: string): ChapterPlace {
  const [, index = 0, root = key] = /^chapter:(\d+):(.*)$/s.exec(key) ?? []
  return { root, index: Number(index) }
}

export function chapterKey({ root, index }: ChapterPlace): string {
  return index === 0 ? root : `chapter:${index}:${root}`
}

export function campaignOf(root: string): Campaign | null {
  if (root === SCENE + CAMPAIGN) return shippedCampaign()
  if (!known.has(root)) {
    const stored = readJson(() => localStorage.getItem(STORED + root), z.looseObject({}))
    known.set(root, stored && quietly(() => parseCampaign(stored, withPlugins)))
  }
  return known.get(root) ?? null
}

export function keepCampaign(root: string, campaign: Campaign | null): void {
  known.set(root, campaign)
  quietly(() => {
    if (!campaign) localStorage.removeItem(STORED + root)
    else localStorage.setItem(STORED + root, JSON.stringify({ ...campaign, chapters: campaign.chapters.map(written) }))
  })
}

/** `seed` is that of any chapter of the same run. A party brings what was made for it, such as a weapon, from `home`. */
export function chapterWith(
  { chapters }: Campaign,
  index: number,
  party: Party | undefined,
  seed: string,
  home: Scenario = chapters[index],
): Scenario {
  const chapter = chapters[index]
  return setPath(
    ifValid(() => parseScenario(chapter, { party })) ?? parseScenario(withEntriesOf(chapter, home), { party }),
    'seed',
    index === 0 ? seed : chapterSeed(runSeed(seed), index),
  )
}

export function firstChapter(campaign: Campaign): Scenario {
  return chapterWith(campaign, 0, undefined, campaign.seed)
}

function runSeed(seed: string): string {
  return seed.replace(/\/\d+$/, '')
}

/** The chapter as the campaign has it now, for the party that is in an earlier version of it. */
export function chapterAgain(campaign: Campaign, index: number, earlier: Scenario): Scenario {
  const { units, seed } = earlier
  return chapterWith(
    campaign,
    index,
    units.filter(({ outlived }) => outlived !== undefined),
    seed,
    earlier,
  )
}

/** The chapter with a party that the AI has brought to it. Throws if it can bring none. */
export function chapterByAi(campaign: Campaign, index: number, from: string): Scenario {
  const earlier = { ...campaign, chapters: campaign.chapters.slice(0, index) }
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const seed = runSeed(from) + (attempt > 0 ? `-${attempt}` : '')
    let won = 0
    for (const battle of playCampaign(earlier, { ...withPlugins, seed, history: false })) {
      battle.run()
      if (battle.result?.outcome === 'victory' && ++won === index)
        return chapterWith(campaign, index, battle.party(), seed)
    }
  }
  throw new Error(`In ${TRIES} runs the AI did not win its way there. Win the chapter before it, and go on from that.`)
}
