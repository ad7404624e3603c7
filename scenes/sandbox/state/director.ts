import { CombatStateType } from '../../../src/combat/index.ts'
import type { Coordinates } from '../../../src/index.ts'
import type { Sandbox } from './sandbox.ts'
import { momentsOf, travelTo } from './time-travel.ts'

/** A long frame, on a slow machine or after the tab was hidden, must not skip a whole animation. */
const LONGEST_FRAME = 0.25
/** Milliseconds of a frame that the battle may use when nothing is being animated. */
const BUDGET = { least: 8, most: 16 }
/** A crowd's phase begins with thousands of events at once. This many are shown between looks at the clock. */
const EVENTS_AT_A_TIME = 200
const AT_ONCE = 3600

/** Whether the battle would go on by itself, were it playing. */
export function canAdvance(sandbox: Sandbox): boolean {
  const { battle, flow } = sandbox.match
  if (sandbox.isEditing || battle.result) return false
  if (battle.phase === 1 && flow.state.stateType === CombatStateType.Deploy) return false
  if (sandbox.lacks.length > 0) return false
  return battle.waitingFor === null || isPassing(sandbox)
}

function isPassing({ match: { battle }, passedPhase }: Sandbox): boolean {
  return passedPhase === battle.phase && battle.waitingFor?.kind === 'action' && !battle.waitingFor.trigger
}

/** Whether another frame is needed although the user does nothing. */
export function isInMotion(sandbox: Sandbox): boolean {
  const { match } = sandbox
  return (
    match.isBehind ||
    match.tableau.hasUnread ||
    match.sparks.length > 0 ||
    ((sandbox.isPlaying || sandbox.isStepping) && canAdvance(sandbox))
  )
}

/** Moves the battle and its animation on by `elapsed` seconds of the clock on the wall. */
export function advance(sandbox: Sandbox, elapsed: number, isOnScreen: (at: Coordinates) => boolean): void {
  const { match, speed } = sandbox
  if (match.tableau.hasUnread) {
    match.tableau.readMore()
    sandbox.refresh()
    return
  }
  const isInstant = speed === Number.POSITIVE_INFINITY
  const seconds = isInstant ? AT_ONCE : Math.min(elapsed, LONGEST_FRAME) * speed
  const isSeen = (at: Coordinates): boolean => !isInstant && (!match.tableau.isCrowd || isOnScreen(at))
  const deadline = performance.now() + Math.max(BUDGET.least, Math.min(BUDGET.most, elapsed * 600))
  let hasShown = false
  match.fade(Math.min(seconds, elapsed * 2))
  do {
    if (match.isBehind) {
      const hasTimeLeft = match.show(seconds, isSeen, EVENTS_AT_A_TIME)
      if (match.isBehind && hasTimeLeft) continue
      if (match.isBehind) break
      hasShown = true
      if (!isInstant && !match.tableau.isCrowd) match.tableau.catchUp()
    }
    sandbox.isStepping &&= canAdvance(sandbox)
    if (!(sandbox.isPlaying || sandbox.isStepping) || !canAdvance(sandbox)) break
    const wasIdle = match.battle.stage === 'idle'
    stepOnce(sandbox, seconds)
    if (wasIdle && match.battle.stage === 'idle') break
    hasShown = true
  } while (performance.now() < deadline)
  if (hasShown) sandbox.refresh()
}

function stepOnce(sandbox: Sandbox, seconds: number): void {
  const { battle, flow } = sandbox.match
  const unit = battle.waitingFor?.units[0]
  if (unit !== undefined && !flow.submit({ type: 'wait', unit }).ok) sandbox.passedPhase = null
  const { interruption } = flow
  if (sandbox.isStepping) stepUntilSettled(sandbox)
  else flow.step(seconds)
  if (flow.interruption && flow.interruption !== interruption) sandbox.tell(flow.interruption.message)
}

function stepUntilSettled(sandbox: Sandbox): void {
  const { battle, flow } = sandbox.match
  const stopListening = battle.on('event', ({ type }) => {
    if (type === 'settle') sandbox.isStepping = false
  })
  flow.step(AT_ONCE)
  stopListening()
}

/** Pauses, and plays one more action. After a rewind, that may be one that the user ordered. */
export function stepAction(sandbox: Sandbox): void {
  const { match } = sandbox
  sandbox.isPlaying = false
  match.showAll()
  const mayThink = Object.values(sandbox.scenario.commanders).includes('expert')
  if (canAdvance(sandbox) && mayThink) sandbox.isStepping = true
  else if (canAdvance(sandbox)) match.flow.run({ until: 'action' })
  else if (sandbox.document.fight.rewound) travelTo(sandbox, momentsOf(sandbox).now + 1)
  else sandbox.tell(match.battle.result ? 'The battle is over.' : 'The battle is waiting for you.')
  sandbox.refresh()
}
