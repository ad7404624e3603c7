// How two scenarios differ, and how a running battle gets from one to the other.

import { getPath, needsRestart, type Scenario, setPath } from '../../../src/index.ts'
import { type Changes, type Draft, ifValid } from './draft.ts'

export interface Change {
  readonly path: string
  readonly value: unknown
}

/** A value that differs, and then each thing that holds it, from the inside out. */
type Difference = readonly Change[]

const CATALOGUE_ENTRY = /^(terrain|weapons|armor|items|skills|classes|cards)$/
/** Terms add up, and statuses take effect, in the order of their keys. */
const ORDERED = /^rules\.(formulas\.\w+|statuses)$/

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null
}

function isReordered(from: object, to: object, [holder]: Difference): boolean {
  return ORDERED.test(holder?.path ?? '') && !isSame(Object.keys(from), Object.keys(to))
}

function* compare(from: unknown, to: unknown, holders: Difference): Generator<Difference> {
  if (from === to) return
  const isReshaped = Array.isArray(from) && Array.isArray(to) && from.length !== to.length
  if (!isObject(from) || !isObject(to) || isReshaped || isReordered(from, to, holders)) {
    yield holders
    return
  }
  for (const key of new Set([...Object.keys(to), ...Object.keys(from)])) {
    if (from[key] === to[key]) continue
    const path = holders.length > 0 ? `${holders[0].path}.${key}` : key
    yield* compare(from[key], to[key], [{ path, value: to[key] }, ...holders])
  }
}

export function isSame(a: unknown, b: unknown): boolean {
  return compare(a, b, []).next().done === true
}

export function isSameDraft(a: Omit<Draft, 'original'>, b: Omit<Draft, 'original'>): boolean {
  // A formula on trial may differ only in the order of its terms.
  const texts = ({ changes }: typeof a): object =>
    Object.fromEntries(Object.entries(changes).map(([path, value]) => [path, JSON.stringify(value)]))
  return a.seed === b.seed && isSame(texts(a), texts(b)) && isSame(a.base, b.base)
}

/** Units by id, as paths have them. No `set` can make an off hand follow its class again, so that is spelt out. */
function comparable(scenario: Scenario, other: Scenario): object {
  const { units, classes } = scenario
  const unshared = units.filter(
    (unit, at) => unit !== other.units[at] || classes[unit.class] !== other.classes[unit.class],
  )
  const entries = unshared.map(({ stats = {}, ...unit }) => {
    const offHand = unit.offHand === undefined ? (classes[unit.class].offHand ?? null) : unit.offHand
    return [unit.id, { ...unit, stats, offHand }]
  })
  return { ...scenario, seed: null, units: Object.fromEntries(entries) }
}

/** Each value that differs between two scenarios of the same units. */
export function changesBetween(from: Scenario, to: Scenario): Changes {
  const found = compare(comparable(from, to), comparable(to, from), [])
  return Object.fromEntries(Array.from(found, ([{ path, value = null }]) => [path, value]))
}

/** An entry that only one has, as when a save is from another release, plays no part until something names it. */
function isSpareEntry(from: Scenario, [{ path, value }, ...holders]: Difference): boolean {
  if (holders.length !== 1 || !CATALOGUE_ENTRY.test(holders[0].path)) return false
  return value === undefined || ifValid(() => getPath(from, path)) === null
}

/**
 * The `set` commands that take a running battle from one scenario to another, whatever their seeds, in an order that
 * leaves a good scenario after each. Null if it has to start again.
 */
export function liveChanges(from: Scenario, to: Scenario): Change[] | null {
  if (from.units.length !== to.units.length || from.units.some(({ id }, at) => id !== to.units[at].id)) return null
  const made: Change[] = []
  let current = from
  const make = ({ path, value = null }: Change): boolean => {
    const isTried = made.some((change) => change.path === path)
    const next = isTried ? null : ifValid(() => !needsRestart(current, path, value) && setPath(current, path, value))
    if (!next) return false
    made.push({ path, value })
    current = next
    return true
  }
  for (;;) {
    const left = [...compare(comparable(current, to), comparable(to, current), [])].filter(
      (difference) => !isSpareEntry(current, difference),
    )
    if (left.length === 0) return made
    if (left.some(([{ path, value }]) => ifValid(() => needsRestart(current, path, value)))) return null
    // What follows from another field, such as a weapon's reach, may be mended by that one. Last, set what holds it.
    const values = left.map(([change]) => change)
    const attempts = [...values.filter(({ value }) => value !== undefined), ...values, ...left.flat()]
    if (!attempts.some(make)) return null
  }
}
