import { parse } from 'jsonc-parser'
import { parseScenario, type Scenario } from '../../../src/index.ts'

export const FIRST_SCENE = 'skirmish'

const TEXTS: ReadonlyMap<string, string> = new Map(
  Object.entries(import.meta.glob<string>('../../*.json', { query: '?raw', import: 'default', eager: true })).map(
    ([path, text]) => [path.replace(/^.*\/|\.json$/g, ''), text],
  ),
)

/** The shipped scenes, the one to start with first. */
export const SCENE_NAMES: readonly string[] = [...TEXTS.keys()].sort(
  (a, b) => Number(b === FIRST_SCENE) - Number(a === FIRST_SCENE),
)

export function shippedScene(name: string): Scenario {
  const text = TEXTS.get(name)
  if (text === undefined) throw new Error(`There is no scene "${name}". The scenes are ${SCENE_NAMES.join(', ')}.`)
  return parseScenario(parse(text))
}
