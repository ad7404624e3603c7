// Puts a battle under another of the shipped rule sets.

import { applyChanges, CATALOGUE_NAMES, FIELD_HOLDERS, parseScenario, type Scenario } from '../../../src/index.ts'
import { GAMES, type Game } from '../files/blank.ts'
import { fieldsOf, valueAt, withValue } from '../forms/keys.ts'
import { type Home, idsIn } from '../forms/references.ts'
import { builtIn } from '../state/built-in.ts'
import { isSame } from '../state/differences.ts'

const HOMES: readonly Home[] = [
  ...CATALOGUE_NAMES.map((name) => [name]),
  ...['values', 'tables', 'effects', 'statuses'].map((name) => ['rules', name]),
  ...FIELD_HOLDERS.map((holder) => ['rules', 'fields', holder]),
]
const parsed: Map<Game, Scenario> = new Map()

/** An empty battle under a game's rules. */
function shipped(game: Game): Scenario {
  const scenario = parsed.get(game) ?? parseScenario({ ...game.rules, map: { width: 1, height: 1 }, units: [] })
  parsed.set(game, scenario)
  return scenario
}

/** The game whose formulas, kind of melee and cards a scenario has; or none, if its formulas are its own. */
export function ruleSetOf({ rules, cards, melee }: Scenario): Game | undefined {
  const alike = GAMES.filter(
    (game) => shipped(game).melee === melee && isSame(shipped(game).rules.formulas, rules.formulas),
  )
  const hasCards = (game: Game): boolean =>
    Object.entries(shipped(game).cards).every(([id, card]) => isSame(card, cards[id]))
  return alike.find(hasCards) ?? alike.at(0)
}

function wordsIn(value: unknown): string[] {
  return JSON.stringify(value ?? '').match(/\w+/g) ?? []
}

/**
 * The formulas, the constants and the entries of the rule set take the place of the scenario's. The user's own entries
 * stay, and so does what another rule set brought, for as long as something names it.
 */
export function withRuleSet(scenario: Scenario, game: Game): Scenario {
  const next = shipped(game)
  const sets = GAMES.map(shipped)
  const held = HOMES.flatMap((home) =>
    Object.entries(fieldsOf(valueAt(scenario, ...home))).map(([id, entry]) => ({ keys: [...home, id], id, entry })),
  )
  const isShipped = ({ keys, entry }: (typeof held)[number]): boolean =>
    sets.some((set) => isSame(valueAt(set, ...keys), entry))
  const isUntouched = (keys: Home): boolean => isSame(valueAt(next, ...keys), valueAt(builtIn(), ...keys))
  const isOwnEntry = (keys: Home): boolean => keys[0] !== 'rules' && valueAt(builtIn(), ...keys) === undefined
  const kept = new Set(held.filter((each) => !isShipped(each) && (isUntouched(each.keys) || isOwnEntry(each.keys))))
  const spare = held.filter((each) => isShipped(each) && valueAt(next, ...each.keys) === undefined)
  const layOver = (base: unknown): unknown =>
    [...kept].reduce((all, { keys, entry }) => withValue(all, keys, entry), base)
  const { units, events, map } = scenario
  const named = new Set(wordsIn([units, events]))
  for (let before = -1; kept.size > before; ) {
    before = kept.size
    for (const word of wordsIn([...kept].map(({ entry }) => entry))) named.add(word)
    const ids = idsIn(scenario, layOver({ units, events, map }))
    for (const each of spare) if ((each.keys[0] === 'rules' ? named : ids).has(each.id)) kept.add(each)
  }
  let laid = layOver(next)
  for (const types of ['weaponTypes', 'movementTypes'] as const) {
    const stays = (type: string): boolean => named.has(type) || sets.every(({ rules }) => !rules[types].includes(type))
    laid = withValue(
      laid,
      ['rules', types],
      [...new Set([...next.rules[types], ...scenario.rules[types].filter(stays)])],
    )
  }
  const sections = [...CATALOGUE_NAMES, 'rules', 'tuning', 'melee', ...(next.sight ? ['sight'] : [])]
  return applyChanges(scenario, Object.fromEntries(sections.map((section) => [section, valueAt(laid, section)])))
}
