import { ScenarioError } from '../../../src/index.ts'

/** Hears what an edit did besides what was asked, or left undone. */
export type Tell = (text: string) => void

/** For what the schema allows in a file, but nobody would mean to draw. */
export function refusal(path: string, message: string): ScenarioError {
  return new ScenarioError([{ path, keys: path.split('.'), message }])
}
