// Puts values and rules on trial: among the draft's changes, where they are measured against its base and can be reset.
import { applyChanges, getPath, type Scenario, setPath } from '../../../src/index.ts'
import { isObject } from './differences.ts'
import { type Draft, filterChanges, ifValid, scenarioOf, withoutChanges } from './draft.ts'

function lengthOf(holder: object): number | null {
  return Array.isArray(holder) ? holder.length : null
}

function isUnder(path: string, holder: string): boolean {
  return `${path}.`.startsWith(`${holder}.`)
}

/** The order of keys counts, as terms add up in it. */
function textAt(scenario: Scenario, path: string): string | null {
  return ifValid(() => JSON.stringify(getPath(scenario, path)))
}

/** The least that differs, or what holds it if it has lost a key or changed their order. */
export function differences(path: string, from: unknown, to: unknown): [string, unknown][] {
  if (JSON.stringify(from) === JSON.stringify(to)) return []
  if (!isObject(from) || !isObject(to)) return [[path, to ?? null]]
  const keys = Object.keys(to)
  const isKept = lengthOf(from) === lengthOf(to) && Object.keys(from).every((key, at) => key === keys[at])
  if (!isKept) return [[path, to]]
  return keys.flatMap((key) => differences(`${path}.${key}`, Object.hasOwn(from, key) ? from[key] : undefined, to[key]))
}

/** The draft whose rules at `paths`, such as `rules.formulas.hit`, are those of `wanted`. Null if no changes say that. */
export function withRules(draft: Draft, paths: readonly string[], wanted: Scenario): Draft | null {
  const others = filterChanges(draft.changes, (path) => !paths.some((holder) => isUnder(path, holder)))
  const tried = (listed: typeof differences): Draft | null =>
    ifValid(() => {
      const own = paths.flatMap((path) => listed(path, getPath(draft.base, path), getPath(wanted, path)))
      const next = { ...draft, changes: { ...others, ...Object.fromEntries(own) } }
      return paths.every((path) => textAt(scenarioOf(next), path) === textAt(wanted, path)) ? next : null
    })
  // A path can't add every key: a new term that looks like a slip for another is refused.
  const whole: typeof differences = (path, from, to) => (differences(path, from, to).length > 0 ? [[path, to]] : [])
  return tried(differences) ?? tried(whole)
}

/** A value put back to the base's is no longer a change, and one inside a rule that is on trial whole joins that. */
export function withChange(draft: Draft, path: string, value: unknown): Draft {
  const holder = Object.keys(draft.changes).find((each) => each !== path && isUnder(path, each))
  const joined = holder && withRules(draft, [holder], setPath(scenarioOf(draft), path, value))
  if (joined) return joined
  const without = withoutChanges(draft, [path])
  if (ifValid(() => getPath(scenarioOf(without), path) === value)) return without
  return { ...draft, changes: { ...draft.changes, [path]: value } }
}

/** With its changes made part of its base, so that the next ones are measured against them. */
export function withChangesKept({ base, changes, ...rest }: Draft): Draft {
  return { ...rest, base: applyChanges(base, changes), changes: {} }
}
