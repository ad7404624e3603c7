// A served file has been saved, while the page has work on its last version. Where both changed a thing, the file wins.
import { applyChanges, getPath, type Scenario } from '../../../src/index.ts'
import { isSame } from '../state/differences.ts'
import {
  changesThatFit,
  type Draft,
  draftOf,
  filterChanges,
  ifValid,
  scenarioOf,
  settingAt,
  withoutEdits,
} from '../state/draft.ts'

export interface Merge {
  readonly draft: Draft
  /** The paths whose values from the page are gone, `seed` among them. */
  readonly overruled: readonly string[]
  readonly losesEdits: boolean
}

/** The file with each section that was edited here, such as `map` or `units`. Null if the file has changed one too. */
function withEdits({ original, base }: Draft, file: Scenario): Scenario | null {
  const [was, here, now]: Readonly<Record<string, unknown>>[] = [{ ...original }, { ...base }, { ...file }]
  const edited = Object.keys({ ...was, ...here })
    .map((key) => [key, here[key]] as const)
    .filter(([key, value]) => !isSame(value, was[key]) && !isSame(value, now[key]))
  if (edited.some(([key]) => !isSame(was[key], now[key]))) return null
  return ifValid(() => applyChanges(file, Object.fromEntries(edited)))
}

/** `pinned` are the paths that the command line has just set, which win even if the file had that value before. */
export function mergeFile(draft: Draft, file: Scenario, pinned: readonly string[]): Merge {
  if (isSame(scenarioOf(draft), file)) return { draft: draftOf(file), overruled: [], losesEdits: false }
  const edited = withEdits(draft, file)
  const [kept, base] = edited ? [draft, edited] : [withoutEdits(draft), file]
  const valueIn = (scenario: Scenario, path: string): unknown =>
    ifValid(() => [settingAt(scenario, path), getPath(scenario, path)])
  const stands = (path: string): boolean =>
    !pinned.some((set) => `${path}.`.startsWith(`${set}.`)) && isSame(valueIn(kept.base, path), valueIn(base, path))
  const changes = changesThatFit(base, filterChanges(kept.changes, stands))
  const merged = { original: file, base, changes, seed: stands('seed') ? draft.seed : file.seed }
  const own = { ...draft.changes, ...(draft.seed !== draft.original.seed && { seed: draft.seed }) }
  const isGone = ([path, value]: [string, unknown]): boolean =>
    ifValid(() => getPath(scenarioOf(merged), path) === value) !== true
  return {
    draft: merged,
    overruled: Object.entries(own)
      .filter(isGone)
      .map(([path]) => path),
    losesEdits: edited === null,
  }
}
