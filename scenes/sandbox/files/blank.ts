import { type MapSpec, parseScenario, type Scenario } from '../../../src/index.ts'
import { withPlugins } from '../state/plugins.ts'

export interface Blank extends Pick<MapSpec, 'grid' | 'layout' | 'width' | 'height'> {
  readonly name: string
  /** The `value` of one of the `GAMES`. */
  readonly game: string
}

export interface Game {
  readonly value: string
  readonly label: string
  readonly about: string
  /** The grid that it is usually played on. */
  readonly tiling: string
  readonly rules: { readonly extends: string } | { readonly melee: Scenario['melee'] }
}

function ruleSet(value: string, label: string, tiling: string, about: string): Game {
  return { value, label, about, tiling, rules: { extends: value } }
}

/** The rules that a new scenario may start from. */
export const GAMES: readonly Game[] = [
  {
    value: 'classic',
    label: 'Classic',
    about: 'The built-in rules, with strike and counter',
    tiling: 'square',
    rules: { melee: 'classic' },
  },
  {
    value: 'timeline',
    label: 'Exchanges',
    about: 'The built-in rules, with melee played in cards',
    tiling: 'odd-r',
    rules: { melee: 'timeline' },
  },
  ruleSet('emblem', 'Emblem', 'square', 'Weapon weight and doubling, as in Fire Emblem'),
  ruleSet('wesnoth', 'Wesnoth', 'odd-q', 'Many strikes, day and night, zones of control'),
  ruleSet('wars', 'Wars', 'square', 'Tanks, guns and a damage chart, as in Advance Wars'),
  ruleSet('squad', 'Squad', 'square', 'Cover, overwatch and fog'),
  ruleSet('fencing', 'Fencing', 'odd-r', 'Exchanges, with reach, armor and the off hand'),
]

/** Open plains, with nobody on them. */
export function blankScenario({ name, game, ...map }: Blank): Scenario {
  const { rules } = GAMES.find(({ value }) => value === game) ?? GAMES[0]
  return parseScenario({ ...rules, name, map, units: [] }, withPlugins)
}
