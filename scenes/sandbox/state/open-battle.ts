// Every battle of the page is made here.

import { type Battle, type BattleEvent, type Control, createBattle, loadBattle } from '../../../src/index.ts'
import { type Draft, scenarioOf } from './draft.ts'
import { withPlugins } from './plugins.ts'

/** A fight begins at the start of a scenario, or at a save, with as much of the log before it as is known. */
export type Start = { readonly draft: Draft } | { readonly save: Uint8Array; readonly log: readonly BattleEvent[] }

const verdicts: WeakMap<Start, Map<string, number>> = new WeakMap()

/** What experts have chosen in the fights from a start. With it, those are played again at once. */
export function verdictsOf(start: Start): Map<string, number> {
  const known = verdicts.get(start) ?? new Map<string, number>()
  verdicts.set(start, known)
  return known
}

export function openBattle(start: Start, control: Control): Battle {
  const options = { ...withPlugins, control, verdicts: verdictsOf(start) }
  return 'save' in start ? loadBattle(start.save, options) : createBattle(scenarioOf(start.draft), options)
}
