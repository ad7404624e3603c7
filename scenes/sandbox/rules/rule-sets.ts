// Puts a battle under another of the shipped rule sets.
import {
  applyChanges,
  CATALOGUE_NAMES,
  FIELD_HOLDERS,
  parseScenario,
  RULE_SETS,
  type Scenario,
} from '../../../src/index.ts'
import { builtIn } from '../forms/entries.ts'
import { fieldsOf, valueAt, withValue } from '../forms/keys.ts'
import { type Home, idsIn } from '../forms/references.ts'
import { isSame } from '../state/differences.ts'

const HOMES: readonly Home[] = [
  ...CATALOGUE_NAMES.map((name) => [name]),
  ...['values', 'tables', 'effects', 'statuses'].map((name) => ['rules', name]),
  ...FIELD_HOLDERS.map((holder) => ['rules', 'fields', holder]),
]
const parsed: Map<string, Scenario> = new Map()

/** An empty battle under a shipped rule set; or for null, under the built-in rules. */
function shipped(name: string | null): Scenario {
  if (name === null) return builtIn(null)
  const scenario = parsed.get(name) ?? parseScenario({ extends: name, map: { width: 1, height: 1 }, units: [] })
  parsed.set(name, scenario)
  return scenario
}

/** The rule set whose formulas and cards a scenario has: null for the built-in one, and undefined for its own. */
export function ruleSetOf({ rules, cards }: Scenario): string | null | undefined {
  const alike = [null, ...Object.keys(RULE_SETS)].filter((name) => isSame(shipped(name).rules.formulas, rules.formulas))
  const hasCards = (name: string | null): boolean =>
    Object.entries(shipped(name).cards).every(([id, card]) => isSame(card, cards[id]))
  return alike.filter(hasCards).concat(alike).at(0)
}

function wordsIn(value: unknown): string[] {
  return JSON.stringify(value ?? '').match(/\w+/g) ?? []
}

/**
 * The formulas, the constants and the entries of the rule set take the place of the scenario's. The user's own entries
 * stay, and so does what another rule set brought, for as long as something names it.
 */
export function withRuleSet(scenario: Scenario, name: string | null): Scenario {
  const next = shipped(name)
  const sets = Object.keys(RULE_SETS).map(shipped)
  const held = HOMES.flatMap((home) =>
    Object.entries(fieldsOf(valueAt(scenario, ...home))).map(([id, entry]) => ({ keys: [...home, id], id, entry })),
  )
  const isShipped = ({ keys, entry }: (typeof held)[number]): boolean =>
    [builtIn(null), ...sets].some((set) => isSame(valueAt(set, ...keys), entry))
  const isUntouched = (keys: Home): boolean => isSame(valueAt(next, ...keys), valueAt(builtIn(null), ...keys))
  const isOwnEntry = (keys: Home): boolean => keys[0] !== 'rules' && valueAt(builtIn(null), ...keys) === undefined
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
