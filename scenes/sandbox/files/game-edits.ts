// What one scenario has made of the game itself, as against its own battle.
import { applyChanges, CATALOGUE_NAMES, FIELD_HOLDERS, getPath, type Scenario } from '../../../src/index.ts'
import { type Changes, changesThatFit } from '../state/draft.ts'
import { differences } from '../state/trial.ts'

const HOMES: readonly string[] = [
  'tuning',
  ...FIELD_HOLDERS.map((holder) => `rules.fields.${holder}`),
  ...['values', 'tables', 'effects', 'statuses', 'formulas'].map((group) => `rules.${group}`),
  ...CATALOGUE_NAMES,
]

function entriesOf(scenario: Scenario): Map<string, unknown> {
  return new Map(
    HOMES.flatMap((home) =>
      Object.entries(getPath(scenario, home) ?? {}).map(([id, entry]) => [`${home}.${id}`, entry]),
    ),
  )
}

/** Deletions are left out, as another battle may still need the entry. */
export function gameEdits(from: Scenario, to: Scenario): Changes {
  const was = entriesOf(from)
  return Object.fromEntries([...entriesOf(to)].flatMap(([path, entry]) => differences(path, was.get(path), entry)))
}

/** With the entries that only `other` has. */
export function withEntriesOf(scenario: Scenario, other: Scenario): Scenario {
  const own = entriesOf(scenario)
  const lacking = [...entriesOf(other)].filter(([path]) => !own.has(path))
  return applyChanges(scenario, changesThatFit(scenario, Object.fromEntries(lacking)))
}
