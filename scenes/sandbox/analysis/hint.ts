import { type Control, loadBattle, type PluginOptions, type Suggestion } from '../../../src/index.ts'

/** What the expert would suggest in the battle that was saved. */
export function hintFor(save: Uint8Array, control: Control, options: PluginOptions = {}): Suggestion | null {
  return loadBattle(save, { ...options, control, history: false }).suggest()
}
