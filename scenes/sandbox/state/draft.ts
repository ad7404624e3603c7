import { applyChanges, getPath, type Problem, type Scenario, ScenarioError, setPath } from '../../../src/index.ts'

export type Changes = Readonly<Record<string, unknown>>

/** A scenario and all that the user has done to it. It never changes: each edit makes a new one. */
export interface Draft {
  /** As it was opened. */
  readonly original: Scenario
  /** With the edits, but not the changes. */
  readonly base: Scenario
  /** The values and rules on trial, by path, which the tuning pane lists and can reset. */
  readonly changes: Changes
  readonly seed: string
}

type Setup = Pick<Draft, 'base' | 'changes' | 'seed'>

const scenarios = new WeakMap<Setup, Scenario>()

export function draftOf(scenario: Scenario): Draft {
  return { original: scenario, base: scenario, changes: {}, seed: scenario.seed }
}

/** What is played, measured and exported. Throws if the changes don't fit. */
export function scenarioOf(draft: Setup): Scenario {
  const { base, changes, seed } = draft
  const scenario = scenarios.get(draft) ?? applyChanges(base, seed === base.seed ? changes : { ...changes, seed })
  scenarios.set(draft, scenario)
  return scenario
}

/** Null if the schema refuses it. */
export function ifValid<Value>(make: () => Value): Value | null {
  try {
    return make()
  } catch (error) {
    if (error instanceof ScenarioError) return null
    throw error
  }
}

/** None if it runs through. */
export function problemsOf(attempt: () => unknown): readonly Problem[] {
  try {
    attempt()
    return []
  } catch (error) {
    if (error instanceof ScenarioError) return error.problems
    throw error
  }
}

export function filterChanges(changes: Changes, keeps: (path: string) => boolean): Changes {
  return Object.fromEntries(Object.entries(changes).filter(([path]) => keeps(path)))
}

export function withoutChanges(draft: Draft, paths: readonly string[]): Draft {
  return { ...draft, changes: filterChanges(draft.changes, (path) => !paths.includes(path)) }
}

/** What to set a path to, for another scenario to match this one. Null lets a unit follow its class again. */
export function settingAt(scenario: Scenario, path: string): unknown {
  const [, id, stat] = /^units\.(.+)\.(?:stats\.(\w+)|moveRate)$/.exec(path) ?? []
  const unit = id === undefined ? undefined : scenario.units.find((spec) => spec.id === id)
  const isInherited = unit && (stat ? !Object.hasOwn(unit.stats ?? {}, stat) : unit.moveRate === undefined)
  // A table's entry that only a default covers must not be written out.
  const isCovered =
    path.startsWith('rules.tables.') &&
    ifValid(() => JSON.stringify(setPath(scenario, path, null).rules) === JSON.stringify(scenario.rules))
  return isInherited || isCovered ? null : (getPath(scenario, path) ?? null)
}

/** The changes that still mean something in another base: those to a unit that is gone, say, do not. */
export function changesThatFit(base: Scenario, changes: Changes): Changes {
  if (ifValid(() => applyChanges(base, changes))) return changes
  const fitting = new Set<string>()
  const only = (paths: ReadonlySet<string>): Changes => filterChanges(changes, (path) => paths.has(path))
  // One may fit only after another, as a range's min does after its max.
  for (let before = -1; fitting.size > before; ) {
    before = fitting.size
    for (const path of Object.keys(changes)) {
      if (!fitting.has(path) && ifValid(() => applyChanges(base, only(new Set([...fitting, path]))))) fitting.add(path)
    }
  }
  return only(fitting)
}

/** With the map and units as they were opened. The changes to a unit that was added go with it. */
export function withoutEdits(draft: Draft): Draft {
  const { original, base } = draft
  const opened = new Map(original.units.map((unit) => [unit.id, unit]))
  const added = base.units.filter(
    ({ id, ...unit }) => opened.get(id)?.team !== unit.team || opened.get(id)?.class !== unit.class,
  )
  const changes = filterChanges(draft.changes, (path) => !added.some(({ id }) => path.startsWith(`units.${id}.`)))
  return { ...draft, base: original, changes: changesThatFit(original, changes) }
}
