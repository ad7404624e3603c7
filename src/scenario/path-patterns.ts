// Paths that stand for several, or that add: `units.*.stats.hp`, `units.@enemy.level`, `weapons.pike.might+`.
// An id may hold any of these marks, so a path that names something as it is written is no pattern.
import { z } from 'zod'
import type { Scenario } from '../../components/definitions/scenario.ts'
import { TEAMS } from '../../components/definitions/vocabulary.ts'
import { effectiveValue } from './get-path.ts'
import { parseScenario } from './parse-scenario.ts'
import { type Place, resolvePath } from './resolve-path.ts'
import { ScenarioError } from './scenario-error.ts'
import { boundsOf, fieldOf } from './schema-walk.ts'
import { isFields, isList, valueAt } from './values.ts'
import { show, unknownName } from './wording.ts'

export type Change = readonly [path: string, value: unknown]

export interface Pattern {
  /** The plain paths that it stands for. */
  readonly paths: readonly string[]
  /** 1 if it adds, -1 if it subtracts, and 0 if it sets. */
  readonly sign: number
  /** Whether it has a `*` or a team. */
  readonly isWide: boolean
}

export function mayBePattern(path: unknown): boolean {
  return typeof path === 'string' && /\.[*@]|[+-]$/.test(path)
}

function refuse(path: string, message: string): never {
  throw new ScenarioError([{ path, keys: [], message }])
}

/** Where a path leads, or why it leads nowhere. */
function find(scenario: unknown, path: string, mayAdd: boolean = false): Place | string {
  try {
    return resolvePath(scenario, path, mayAdd)
  } catch (error) {
    if (error instanceof ScenarioError) return error.problems[0].message
    throw error
  }
}

function names(scenario: Scenario, path: string, mayAdd: boolean = false): boolean {
  return typeof find(scenario, path, mayAdd) !== 'string'
}

/** What one part of a path stands for, under `holder`; null if only for itself. */
function idsFor(scenario: Scenario, pattern: string, holder: string, part: string): string[] | null {
  const isTeam = holder === 'units' && part.startsWith('@')
  // A map may well be drawn with stars.
  if (!(isTeam || part === '*') || holder === 'map.legend' || names(scenario, `${holder}.${part}`)) return null
  const team = part.slice(1)
  if (isTeam && !TEAMS.some((each) => each === team)) refuse(pattern, unknownName('team', team, TEAMS))
  if (holder === 'units') return scenario.units.flatMap((unit) => (isTeam && unit.team !== team ? [] : unit.id))
  const place = find(scenario, holder)
  // A holder that leads nowhere is left for the whole path to be refused by.
  if (typeof place === 'string') return null
  const held = effectiveValue(scenario, place.keys)
  return isList(held) || isFields(held) ? Object.keys(held) : []
}

function spellOut(scenario: Scenario, pattern: string, holder: string, [part, ...rest]: readonly string[]): string[] {
  if (part === undefined) return [holder]
  const ids = idsFor(scenario, pattern, holder, part) ?? [part]
  return ids.flatMap((id) => spellOut(scenario, pattern, `${holder}.${id}`, rest))
}

/** @throws {ScenarioError} when it is a pattern that stands for nothing. */
export function readPattern(scenario: Scenario, path: string, value?: unknown): Pattern {
  const plain = { paths: [path], sign: 0, isWide: false }
  if (!mayBePattern(path) || names(scenario, path)) return plain
  const sign = Number(path.endsWith('+')) - Number(path.endsWith('-'))
  const stem = sign === 0 ? path : path.slice(0, -1).trimEnd()
  const [first, ...rest] = stem.split('.')
  const spelt = spellOut(scenario, path, first, rest)
  const isWide = spelt.length !== 1 || spelt[0] !== stem
  if (sign === 0 && !isWide) return plain
  const places = spelt.map((each) => find(scenario, each))
  // What lacks the whole group, as a sword lacks `healing`, is not given one.
  const paths = spelt.filter((_, index) => {
    const place = places[index]
    if (typeof place === 'string') return false
    if (sign !== 0) return typeof effectiveValue(scenario, place.keys) === 'number'
    return effectiveValue(scenario, place.keys.slice(0, -1)) !== undefined
  })
  const isNewId = !isWide && (paths.length === 0 || (value !== undefined && typeof value !== 'number'))
  if (isNewId && names(scenario, path, true)) return plain
  if (paths.length > 0) return { paths, sign, isWide }
  if (typeof places[0] === 'string' && places.every((place) => typeof place === 'string')) refuse(path, places[0])
  return refuse(path, sign === 0 || spelt.length === 0 ? 'it matches nothing' : 'there is no number here to add to')
}

/**
 * The plain paths that a path with a `*` or a team, such as `units.@enemy.level`, stands for.
 *
 * @throws {ScenarioError} when there are none.
 */
export function expandPath(scenario: Scenario, path: string): string[] {
  const valid = parseScenario(scenario)
  const { paths } = readPattern(valid, path)
  resolvePath(valid, paths[0])
  return [...paths]
}

/**
 * A change as plain paths and values. Among many, a sum stops at the end of its legal range. `latest` is the scenario
 * with any changes that are not valid yet.
 */
export function expandChange(scenario: Scenario, path: string, value: unknown, latest: unknown = scenario): Change[] {
  const { paths, sign, isWide } = readPattern(scenario, path, value)
  if (sign === 0) return paths.map((each) => [each, value])
  if (typeof value !== 'number') return refuse(path, `only a number can be added, not ${show(value)}`)
  return paths.map((each) => {
    const { keys, schema } = resolvePath(scenario, each)
    const now = latest === scenario ? null : find(latest, each)
    const written = now === null || typeof now === 'string' ? undefined : valueAt(latest, now.keys)
    const before = Number(written ?? effectiveValue(scenario, keys))
    const sum = Number((before + sign * value).toFixed(10)) + 0
    const { core } = fieldOf(schema)
    if (!isWide || !(core instanceof z.ZodNumber)) return [each, sum]
    const { min, max } = boundsOf(core)
    return [each, Math.min(max, Math.max(min, sum))]
  })
}
