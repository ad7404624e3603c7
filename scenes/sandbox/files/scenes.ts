import { parse } from 'jsonc-parser'
import { type Campaign, parseScenario, readCampaign, type Scenario } from '../../../src/index.ts'
import { withPlugins } from '../state/plugins.ts'
import { crowdScene } from './crowd.ts'

export const FIRST_SCENE = 'skirmish'
export const CAMPAIGN = 'campaign'
export const CROWD = 'crowd'

const TEXTS: ReadonlyMap<string, string> = new Map(
  Object.entries(import.meta.glob<string>('../../*.json', { query: '?raw', import: 'default', eager: true })).map(
    ([path, text]) => [path.replace(/^.*\/|\.json$/g, ''), text],
  ),
)

/** The shipped scenes, the one to start with first. */
export const SCENE_NAMES: readonly string[] = [...new Set([FIRST_SCENE, ...TEXTS.keys(), CAMPAIGN, CROWD])]

const CAMPAIGN_TEXTS = import.meta.glob<string>('../../campaign/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
})
let campaign: Campaign | null = null

/** Its files name each other, and files are read asynchronously, so this is done once at the start. */
export async function readShippedCampaign(): Promise<void> {
  const read = async (name: string): Promise<Uint8Array> =>
    new TextEncoder().encode(CAMPAIGN_TEXTS[`../../campaign/${name}`])
  campaign = (await readCampaign('campaign.json', { read }, withPlugins)).campaign
}

export function shippedCampaign(): Campaign | null {
  return campaign
}

const parsed = new Map<string, Scenario>()

export function shippedScene(name: string): Scenario {
  const scene = parsed.get(name) ?? readScene(name)
  parsed.set(name, scene)
  return scene
}

function readScene(name: string): Scenario {
  if (name === CAMPAIGN && campaign) return campaign.chapters[0]
  if (name === CROWD) return parseScenario(crowdScene(), withPlugins)
  const text = TEXTS.get(name)
  if (text === undefined) throw new Error(`There is no scene "${name}". The scenes are ${SCENE_NAMES.join(', ')}.`)
  return parseScenario(parse(text), withPlugins)
}
