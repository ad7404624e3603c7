// Rewinding, which moves only the battle, and undoing, which takes back whatever the user did last.
import { isSameDraft } from './differences.ts'
import type { Sandbox } from './sandbox.ts'

export interface Moments {
  /** The scrubber's end, and its place. */
  readonly last: number
  readonly now: number
  readonly label: string
}

/** Whether there is nothing to go back or forward to. The first phase has its entry even before it has begun. */
export function isAtStart({ document: { fight } }: Sandbox): boolean {
  return fight.entries.length === 1 && fight.index === 1 && fight.battle.stage === 'begin'
}

export function momentsOf(sandbox: Sandbox): Moments {
  const { entries, index: now } = sandbox.document.fight
  const next = entries[now]
  // An entry may tell what a foe did unseen.
  const what = next && sandbox.match.viewer === 'all' ? `, just before: ${next.label}` : ''
  if (next) return { last: entries.length, now, label: `Round ${next.round}${what}` }
  return { last: now, now, label: isAtStart(sandbox) ? 'Nothing to rewind yet' : 'Drag to rewind' }
}

/** What came later can be gone forward to again, until the battle takes another course; then Undo brings it back. */
export function travelTo(sandbox: Sandbox, index: number): void {
  const { last, now } = momentsOf(sandbox)
  sandbox.setPlaying(false)
  if (index < 0 || index > last || index === now) return
  Object.assign(sandbox.ui, { inspected: null, forecast: null })
  sandbox.passedPhase = null
  sandbox.alter((document) => document.travelTo(index))
}

/** What Undo or Redo would do, or null. While the map is edited they stop short of the fight, which is out of sight. */
export function nextStep({ document, draft, isEditing }: Sandbox, way: 'undo' | 'redo'): string | null {
  const step = (way === 'undo' ? document.past : document.future).at(-1)
  return !step || (isEditing && isSameDraft(step.draft, draft)) ? null : step.label
}

function takeStep(sandbox: Sandbox, way: 'undo' | 'redo'): void {
  const { draft, ui, document } = sandbox
  const label = nextStep(sandbox, way)
  if (label === null) {
    sandbox.tell(`There is ${sandbox.isEditing ? 'no edit' : 'nothing'} to ${way}.`)
    return
  }
  const isRestored = document[way]()
  Object.assign(ui, { notice: null, forecast: null })
  if (!document.fight.match.tableau.pieces.has(ui.inspected ?? '')) ui.inspected = null
  sandbox.passedPhase = null
  // Or the battle would run on at once, away from where it was put.
  if (!sandbox.battle.waitingFor && !document.fight.isUnplayed) sandbox.isPlaying = false
  sandbox.setEditing(sandbox.isEditing)
  if (!isRestored) sandbox.tell('That fight no longer plays as it did, so the battle has started again.')
  else if (sandbox.draft !== draft && !sandbox.isEditing)
    sandbox.tell(`${way === 'undo' ? 'Undid' : 'Redid'} ${label}.`, 'done')
}

/** A provisional move goes first. */
export function undo(sandbox: Sandbox): void {
  const { flow } = sandbox.match
  if (!sandbox.isEditing && flow.state.undoStack.length > 0 && flow.undo()) sandbox.refresh()
  else takeStep(sandbox, 'undo')
}

export function redo(sandbox: Sandbox): void {
  takeStep(sandbox, 'redo')
}
