import { applyChanges, getPath, type Scenario } from '../../../src/index.ts'

export type Changes = Readonly<Record<string, unknown>>

/** A scenario and all that the user has done to it. */
export interface Draft {
  /** Where it is kept between visits: `scene:skirmish`, `file:Ford`, `link:Ford` or `served`. */
  readonly key: string
  /** As it was opened. */
  readonly original: Scenario
  /** With the edits to its map and units. */
  readonly base: Scenario
  /** The values set in the tuning pane, by path. */
  readonly changes: Changes
  readonly seed: string
}

export function draftOf(key: string, scenario: Scenario): Draft {
  return { key, original: scenario, base: scenario, changes: {}, seed: scenario.seed }
}

/** What is played and exported. */
export function scenarioOf(draft: Pick<Draft, 'base' | 'changes' | 'seed'>): Scenario {
  return applyChanges(draft.base, { ...draft.changes, seed: draft.seed })
}

export function isEdited(draft: Draft): boolean {
  return draft.base !== draft.original || Object.keys(draft.changes).length > 0
}

/** A value put back to the base's is no longer a change. */
export function withChange(draft: Draft, path: string, value: unknown): Draft {
  const others = Object.entries(draft.changes).filter(([other]) => other !== path)
  const changes = Object.fromEntries(others)
  const isUnchanged = getPath(applyChanges(draft.base, changes), path) === value
  return { ...draft, changes: isUnchanged ? changes : { ...changes, [path]: value } }
}

/** What to `set` a path to, for a battle to match this scenario. Null lets a unit follow its class again. */
export function settingAt(scenario: Scenario, path: string): unknown {
  const [, id, stat] = /^units\.(.+)\.(?:stats\.(\w+)|moveRate)$/.exec(path) ?? []
  const unit = id === undefined ? undefined : scenario.units.find((spec) => spec.id === id)
  const isInherited = unit && (stat ? !Object.hasOwn(unit.stats ?? {}, stat) : unit.moveRate === undefined)
  return isInherited ? null : (getPath(scenario, path) ?? null)
}

/** The changes that still mean something in another base: those to a unit that is gone, say, do not. */
export function changesThatFit(base: Scenario, changes: Changes): Changes {
  let scenario = base
  const fitting = Object.entries(changes).filter(([path, value]) => {
    try {
      scenario = applyChanges(scenario, { [path]: value })
      return true
    } catch {
      return false
    }
  })
  return Object.fromEntries(fitting)
}
