// What the user's clicks and keys ask of the state machine.
import { type ActionChoice, CombatStateType } from '../../../src/combat/index.ts'
import type { Answer, Command, Coordinates } from '../../../src/index.ts'
import { sameCell } from '../state/cells.ts'
import { canAdvance } from '../state/director.ts'
import { type Sandbox, WATCHING } from '../state/sandbox.ts'
import { sideOf } from '../state/tableau.ts'
import { isOnlooking } from '../state/viewer.ts'
import { wasteOf, whyCannotCancel } from './waste.ts'

const { Deploy, MoveSelect, ActionSelect, TargetSelect, Reaction } = CombatStateType

/** The state of hand play, or null while there is nothing to decide: an action is being shown, say. */
export function handState({ match, isEditing }: Sandbox): CombatStateType | null {
  return isEditing || match.isBehind || isOnlooking(match) ? null : match.flow.state.stateType
}

/** The unit that is being given orders. */
export function commanded(sandbox: Sandbox): string | null {
  return handState(sandbox) === null ? null : sandbox.match.flow.state.selectedUnitId
}

/** Whether the commanded unit may be sent to a cell or at an enemy. */
export function isManoeuvring(sandbox: Sandbox): boolean {
  const state = handState(sandbox)
  return state === MoveSelect || state === ActionSelect
}

export function areOpposed({ match }: Sandbox, first: string | null, second: string | null): boolean {
  const [a, b] = [first, second].map((id) => match.tableau.pieces.get(id ?? ''))
  return !!a?.alive && !!b?.alive && sideOf(a.team) !== sideOf(b.team)
}

/** Gives an order. One that the battle takes sets it playing, so that it is carried out. */
export function order(sandbox: Sandbox, give: () => Answer): boolean {
  const { match } = sandbox
  const walker = match.flow.provisionalMove?.unit ?? null
  const answer = sandbox.order(give)
  sandbox.ui.hasAnswered = true
  sandbox.ui.pointedAction = null
  if (answer.ok && match.flow.state.stateType !== TargetSelect) {
    match.hasWalked = match.flow.provisionalMove ? null : walker
    sandbox.isPlaying = true
    sandbox.ui.forecast = null
    if (sandbox.ui.usesTouch) sandbox.ui.cursor = null
    match.closeReplay()
  }
  return sandbox.accept(answer)
}

/** Has the AI make the decision that is awaited, and hands the sides back. */
export function letAiDecide({ match: { battle }, control }: Sandbox): void {
  battle.setControl(WATCHING)
  battle.step(0)
  battle.setControl(control)
}

/** What the user presses the board with, to begin a sentence. */
export function pressWord({ ui }: Sandbox): string {
  return ui.usesTouch ? 'Tap' : 'Click'
}

export function isProposed({ ui: { proposed }, revision }: Sandbox, command: Command): boolean {
  return proposed?.revision === revision && proposed.order === JSON.stringify(command)
}

/** Gives an order, but asks for a second press if it would be wasted, or if its forecast can't have been seen. */
export function orderWithCare(sandbox: Sandbox, command: Command, isSeen: boolean = true): void {
  const { flow } = sandbox.match
  const waste = wasteOf(sandbox, command)
  if ((isSeen && waste === null) || isProposed(sandbox, command) || !flow.view.check(command).ok) {
    order(sandbox, () => flow.submit(command))
    return
  }
  sandbox.ui.proposed = { order: JSON.stringify(command), revision: sandbox.revision }
  if (waste !== null) {
    sandbox.ui.hasAnswered = true
    sandbox.tell(`${waste} Choose it again to use it anyway.`)
  } else if (command.type === 'attack') pointAtUnit(sandbox, command.target)
  sandbox.redraw()
}

export function choose(sandbox: Sandbox, choice: ActionChoice): void {
  const unit = commanded(sandbox)
  if (choice.type !== 'skill' || unit === null || handState(sandbox) !== Reaction) {
    order(sandbox, () => sandbox.match.flow.selectAction(choice))
    return
  }
  const futility = whyCannotCancel(sandbox, choice.skill)
  if (futility === null) orderWithCare(sandbox, { ...choice, unit })
  else sandbox.tell(futility)
}

/** Shows a unit in the panels and, if it can be given orders, selects it. */
export function pickUnit(sandbox: Sandbox, id: string): void {
  const { flow, battle, tableau } = sandbox.match
  const team = tableau.pieces.get(id)?.team ?? 'ally'
  if (sandbox.ui.inspected !== id) sandbox.ui.forecast = null
  sandbox.ui.inspected = id
  const isOwn = team === battle.side && sandbox.control[battle.side] === 'manual'
  const mayOrder = flow.selectable.includes(id) || (isOwn && battle.waitingFor?.kind === 'action')
  if (handState(sandbox) !== null && mayOrder) sandbox.accept(flow.selectUnit(id))
  else sandbox.redraw()
}

export function pickCell(sandbox: Sandbox, at: Coordinates): void {
  const { flow } = sandbox.match
  const state = handState(sandbox)
  const unit = commanded(sandbox)
  const occupant = occupantOf(sandbox, at)
  sandbox.ui.inspectedCell = at
  if (state === TargetSelect) aim(sandbox, at)
  else if (state === Deploy && unit !== null && occupant !== unit && !areOpposed(sandbox, unit, occupant)) {
    sandbox.accept(sandbox.order(() => flow.selectDestination(at)))
  } else if (unit !== null && isManoeuvring(sandbox)) manoeuvre(sandbox, unit, at, occupant)
  else if (occupant !== null) pickUnit(sandbox, occupant)
  else {
    Object.assign(sandbox.ui, { inspected: null, forecast: null })
    sandbox.redraw()
  }
}

function aim(sandbox: Sandbox, at: Coordinates): void {
  const { flow } = sandbox.match
  const option = flow.targets().find((target) => sameCell(target.at, at))
  if (option) orderWithCare(sandbox, option.command, !sandbox.ui.usesTouch)
  else order(sandbox, () => flow.confirmTarget(at))
}

/** A press on a unit's row: it is the target of the action being aimed, or else is picked. */
export function pickRow(sandbox: Sandbox, id: string): void {
  const at = cellOf(sandbox, id)
  if (handState(sandbox) !== TargetSelect || at === null) pickUnit(sandbox, id)
  else {
    // The tip that asks for a second tap lies by the cursor.
    if (sandbox.ui.usesTouch) pointAt(sandbox, at)
    pickCell(sandbox, at)
  }
}

function manoeuvre(sandbox: Sandbox, unit: string, at: Coordinates, occupant: string | null): void {
  const { flow } = sandbox.match
  if (sameCell(flow.provisionalMove?.to, at)) order(sandbox, () => flow.confirmMove())
  else if (occupant === null || occupant === unit) sandbox.accept(flow.selectDestination(at))
  else if (areOpposed(sandbox, unit, occupant))
    orderWithCare(sandbox, { type: 'attack', unit, target: occupant }, !sandbox.ui.usesTouch)
  else pickUnit(sandbox, occupant)
}

/** Who is shown on a cell, which is not who is there while an action is being animated. */
export function occupantOf({ match }: Sandbox, at: Coordinates): string | null {
  if (!match.isBehind) return match.view.cell(at)?.occupant ?? null
  for (const piece of match.tableau.pieces.values()) if (piece.alive && sameCell(piece.at, at)) return piece.id
  return null
}

/** Where a unit is shown, which is not where it is while its move is provisional. Null if it is off the board. */
export function cellOf({ match: { flow, tableau } }: Sandbox, id: string | null | undefined): Coordinates | null {
  const move = flow.provisionalMove
  if (move && move.unit === id) return move.to
  const piece = tableau.pieces.get(id ?? '')
  return piece?.alive ? piece.at : null
}

/** Opens the forecast of the selected unit's attack on another. */
export function pointAtUnit(sandbox: Sandbox, defender: string | null): void {
  const attacker = commanded(sandbox) ?? sandbox.ui.inspected
  const isOtherAim = (sandbox.match.flow.aim?.type ?? 'attack') !== 'attack'
  if (attacker === null || defender === null || sandbox.isEditing || isOtherAim) return
  if (!areOpposed(sandbox, attacker, defender)) return
  sandbox.ui.forecast = { attacker, defender }
  sandbox.redraw()
}

export function pointAt(sandbox: Sandbox, at: Coordinates | null): void {
  if (at === sandbox.ui.cursor || sameCell(at, sandbox.ui.cursor)) return
  sandbox.ui.cursor = at
  // A button that goes from under the pointer is never left.
  if (at) sandbox.ui.pointedAction = null
  if (at) pointAtUnit(sandbox, occupantOf(sandbox, at))
  sandbox.redraw()
}

/** Selects the next, or the last, of the units that can act, and returns it. */
export function cycleUnits(sandbox: Sandbox, direction: 1 | -1): string | null {
  const { flow, tableau } = sandbox.match
  const living = [...tableau.pieces.values()].filter((piece) => piece.alive).map((piece) => piece.id)
  const units = flow.selectable.length > 0 ? flow.selectable : living
  if (units.length === 0) return null
  const current = units.indexOf(commanded(sandbox) ?? sandbox.ui.inspected ?? '')
  const next = units[(Math.max(current, direction < 0 ? 0 : -1) + direction + units.length) % units.length]
  pickUnit(sandbox, next)
  return next
}

/** One step back, from whatever is innermost. */
export function backOut(sandbox: Sandbox): void {
  const { ui, match } = sandbox
  ui.notice = null
  if (sandbox.picker.asked) sandbox.picker.cancel()
  else if (sandbox.isEditing) sandbox.select(null)
  else if (match.flow.aim !== null) match.flow.cancel()
  else if (ui.trading !== null) ui.trading = null
  else if (match.flow.provisionalMove) match.flow.cancel()
  else if (!match.closeReplay()) {
    match.flow.cancel()
    Object.assign(ui, { inspected: null, forecast: null })
  }
  sandbox.refresh()
}

export function mayEndPhase(sandbox: Sandbox): boolean {
  const decision = handState(sandbox) === null ? null : sandbox.match.battle.waitingFor
  return decision?.kind === 'action' && !decision.trigger
}

/** Every unit that has still to act waits. */
export function endPhase(sandbox: Sandbox): void {
  const { battle, flow } = sandbox.match
  if (!mayEndPhase(sandbox)) return
  sandbox.ui.hasAnswered = true
  if (flow.provisionalMove) order(sandbox, () => flow.confirmMove())
  else if (sandbox.passedPhase !== battle.phase) sandbox.document.mark('End phase')
  sandbox.passedPhase = battle.phase
  sandbox.setPlaying(true)
}

/** Playing also ends deployment. */
export function togglePlay(sandbox: Sandbox): void {
  if (handState(sandbox) === Deploy) order(sandbox, () => sandbox.match.flow.confirmDeployment())
  else if (sandbox.match.isOver) sandbox.tell('The battle is over.')
  else sandbox.setPlaying(!sandbox.isPlaying)
}

export function cycleViewer(sandbox: Sandbox): void {
  const { hasFog, viewer } = sandbox.match
  if (hasFog && !sandbox.isEditing)
    sandbox.setViewer(({ player: 'enemy', enemy: 'all', all: 'player' } as const)[viewer])
}

export function toggleDanger(sandbox: Sandbox): void {
  sandbox.ui.showsDanger = !sandbox.ui.showsDanger
  sandbox.redraw()
}

export function takeCommand(sandbox: Sandbox): void {
  sandbox.isPlaying = true
  sandbox.setControl({ player: 'manual', enemy: 'ai' })
  if (sandbox.isEditing) sandbox.setEditing(false)
}

/** Whether nothing has happened yet, and nothing will until the user says so. */
export function isWaitingToBegin(sandbox: Sandbox): boolean {
  const { isPlaying, isEditing, document } = sandbox
  return !isPlaying && !isEditing && document.fight.isUnplayed && handState(sandbox) !== Deploy && canAdvance(sandbox)
}
