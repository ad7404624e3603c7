import { parse } from 'jsonc-parser'
import { parseScenario, type Scenario } from '../../../src/index.ts'
import { withPlugins } from '../state/plugins.ts'
import { crowdScene } from './crowd.ts'

export const FIRST_SCENE = 'skirmish'
const CROWD = 'crowd'

const TEXTS: ReadonlyMap<string, string> = new Map(
  Object.entries(import.meta.glob<string>('../../*.json', { query: '?raw', import: 'default', eager: true })).map(
    ([path, text]) => [path.replace(/^.*\/|\.json$/g, ''), text],
  ),
)

/** The shipped scenes, the one to start with first. */
export const SCENE_NAMES: readonly string[] = [...new Set([FIRST_SCENE, ...TEXTS.keys(), CROWD])]

export function shippedScene(name: string): Scenario {
  if (name === CROWD) return parseScenario(crowdScene(), withPlugins)
  const text = TEXTS.get(name)
  if (text === undefined) throw new Error(`There is no scene "${name}". The scenes are ${SCENE_NAMES.join(', ')}.`)
  return parseScenario(parse(text), withPlugins)
}
