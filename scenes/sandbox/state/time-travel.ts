// The battle goes back; the user's changes to its rules do not.
import { isWatching, type Sandbox } from './sandbox.ts'

export interface Moments {
  /** The scrubber's end, and its place. */
  readonly last: number
  readonly now: number
  readonly label: string
}

/** Whether there is nothing to go back or forward to. The first phase has its entry even before it has begun. */
export function isAtStart({ match: { battle } }: Sandbox): boolean {
  const { length } = battle.history
  return length === 0 || (length === 1 && battle.historyIndex === 1 && battle.stage === 'begin')
}

export function momentsOf(sandbox: Sandbox): Moments {
  const { history, historyIndex: now } = sandbox.match.battle
  const next = history[now]
  if (next) return { last: history.length, now, label: `Round ${next.round}, just before: ${next.label}` }
  return { last: now, now, label: isAtStart(sandbox) ? 'Nothing to rewind yet' : 'Drag to rewind' }
}

function arrive(sandbox: Sandbox): void {
  const { match } = sandbox
  match.showAll()
  Object.assign(match, { replay: null, review: null, sparks: [], hasWalked: null })
  match.tableau.reread(match.battle)
  match.tableau.recall(match.journal.lines.map((line) => line.event))
  Object.assign(sandbox, { passedPhase: null, lacksChanges: true })
  sandbox.ui.forecast = null
  sandbox.refresh()
}

/** What came later can be gone forward to again, until the battle takes another course. */
export function travelTo(sandbox: Sandbox, index: number): void {
  const { last, now } = momentsOf(sandbox)
  sandbox.setPlaying(false)
  if (index < 0 || index > last || index === now) return
  sandbox.match.showAll()
  sandbox.match.battle.rewind(index)
  sandbox.ui.inspected = null
  arrive(sandbox)
}

/** Takes back the user's last order; when the AI plays both sides, the last action. */
export function undo(sandbox: Sandbox): void {
  const { match } = sandbox
  const isProvisional = match.flow.state.undoStack.length > 0
  if (isWatching(sandbox)) travelTo(sandbox, momentsOf(sandbox).now - 1)
  else if (!match.flow.undo()) sandbox.tell('There is no order to undo.')
  else if (isProvisional) sandbox.refresh()
  else {
    arrive(sandbox)
    sandbox.sendChanges()
  }
}
