import { applyChanges, type Changes, describePath, loadBattle } from '../../../src/index.ts'
import { changesBetween, isSameDraft } from '../state/differences.ts'
import { changesThatFit, type Draft, ifValid, scenarioOf } from '../state/draft.ts'
import { withEdit } from '../state/edit.ts'
import { withPlugins } from '../state/plugins.ts'
import { type Sandbox, WATCHING } from '../state/sandbox.ts'
import { withChange } from '../state/trial.ts'

/** Where some measured battles began: at the start of a draft, or at a position under its rules. */
export interface Origin {
  readonly draft: Draft
  readonly save?: Uint8Array
}

/** Rules and single values go on trial, as in the tuning pane. Anything else, such as a whole team's HP, is an edit. */
export function withSet(draft: Draft, set: Changes): Draft {
  const isSingle = ([path, value]: [string, unknown]): boolean =>
    /^rules\.[^*]*[^*+-]$/.test(path) ||
    ((value === null || typeof value !== 'object') && ifValid(() => describePath(scenarioOf(draft), path)) !== null)
  const entries = Object.entries(set)
  return entries.every(isSingle)
    ? entries.reduce((next, [path, value]) => withChange(next, path, value), draft)
    : withEdit(draft, (scenario) => applyChanges(scenario, set))
}

/**
 * Takes the answer of a study of `studied`, and keeps what has been done since. What the answer adds to is set to the
 * sum that was measured, so that nothing is added twice.
 */
export function withAnswer(draft: Draft, studied: Draft, set: Changes): Draft {
  if (isSameDraft(draft, studied) || !Object.keys(set).some((path) => /[+-]$/.test(path))) return withSet(draft, set)
  const before = scenarioOf(studied)
  return withEdit(draft, changesThatFit(scenarioOf(draft), changesBetween(before, applyChanges(before, set))))
}

function positionWith(save: Uint8Array, set: Changes, seed: string): Uint8Array {
  const battle = loadBattle(save, { ...withPlugins, history: false })
  for (const [path, value] of Object.entries(set)) battle.submit({ type: 'set', path, value })
  battle.reseed(seed)
  return battle.save()
}

/** Puts one of a batch's battles on the board and lets the AI play it, as a step that can be undone. */
export function watch(sandbox: Sandbox, { draft, save }: Origin, set: Changes, seed: string): void {
  sandbox.attempt(() => {
    const changed = withSet(draft, set)
    const isOwn = isSameDraft(changed, { ...sandbox.draft, seed: changed.seed })
    sandbox.setEditing(false)
    if (save) sandbox.restart('watching a battle', changed, { save: positionWith(save, set, seed), log: [] })
    else sandbox.restart('watching a battle', { ...changed, seed })
    sandbox.isPlaying = true
    sandbox.setControl(WATCHING)
    if (!isOwn) sandbox.tell('The scenario is now the version that was measured. Undo (U) brings yours back.', 'done')
  })
}
