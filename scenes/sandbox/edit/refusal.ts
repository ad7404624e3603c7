import { ScenarioError } from '../../../src/index.ts'

/** Hears what an edit did besides what was asked, or left undone. */
export type Tell = (text: string) => void

/** For what the schema allows in a file, but nobody would mean to draw. */
export function refusal(path: string, message: string): ScenarioError {
  return new ScenarioError([{ path, keys: path.split('.'), message }])
}

/** "Ada, Bo and 3 more" */
export function listed(names: readonly string[]): string {
  const shown = names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names
  return new Intl.ListFormat('en-GB').format(shown)
}
