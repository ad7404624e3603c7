import type { Coordinates } from '../../../src/index.ts'
import { menuOf } from '../play/menu.ts'
import {
  backOut,
  cellOf,
  choose,
  commanded,
  cycleUnits,
  cycleViewer,
  endPhase,
  pickCell,
  pointAt,
  toggleDanger,
  togglePlay,
} from '../play/orders.ts'
import { stepAction } from '../state/director.ts'
import { momentsOf, redo, travelTo, undo } from '../state/time-travel.ts'
import { ZOOM_STEP } from './layout.ts'
import type { Parts } from './parts.ts'

/** Where keys mean something of their own. */
const TYPING = 'input:not([type=range], [type=checkbox], [type=radio]), textarea, [contenteditable], dialog'
const SLIDERS = 'input[type=range], select, .knobs, .lines'
const PRESSABLE = 'button, summary, select, [type=checkbox], [type=radio]'
/** Any other key counts once however long it is held, or it would answer for one unit after another. */
const REPEATING = /^(arrow.*|(shift\+)?[nu]|[-+=.[\]])$/

function goTo({ sandbox, board }: Parts, at: Coordinates): void {
  board.host.focus()
  board.camera.reveal(board.geometry.centre(at))
  pointAt(sandbox, at)
}

function moveCursor(parts: Parts, dx: number, dy: number): void {
  const { sandbox, board } = parts
  const { ui, match } = sandbox
  const unit = commanded(sandbox) ?? ui.inspected ?? match.flow.selectable[0]
  const start = ui.cursor ?? cellOf(sandbox, unit)
  const middle = board.geometry.cellAt(board.camera.viewport.center) ?? [0, 0]
  goTo(parts, start ? board.geometry.clamp([start[0] + dx, start[1] + dy]) : middle)
}

function nextUnit(parts: Parts, direction: 1 | -1): void {
  const at = cellOf(parts.sandbox, cycleUnits(parts.sandbox, direction))
  if (at) goTo(parts, at)
}

function clickCursor({ sandbox }: Parts): void {
  const { cursor, hand } = sandbox.ui
  if (!cursor) return
  if (sandbox.isEditing) {
    hand?.press(cursor)
    hand?.release(cursor)
  } else pickCell(sandbox, cursor)
}

function cancel({ sandbox, planner }: Parts): void {
  if (sandbox.ui.report) {
    sandbox.ui.report = null
    sandbox.redraw()
  } else if (planner.card !== null) planner.update({ card: null, start: null, dragged: null })
  else backOut(sandbox)
}

function commandsFor(parts: Parts): Map<string, () => unknown> {
  const { sandbox, board, planner } = parts
  const { camera } = board
  const always: Record<string, () => unknown> = {
    arrowleft: () => moveCursor(parts, -1, 0),
    arrowright: () => moveCursor(parts, 1, 0),
    arrowup: () => moveCursor(parts, 0, -1),
    arrowdown: () => moveCursor(parts, 0, 1),
    enter: () => clickCursor(parts),
    escape: () => cancel(parts),
    u: () => undo(sandbox),
    'shift+u': () => redo(sandbox),
    d: () => toggleDanger(sandbox),
    v: () => cycleViewer(sandbox),
    '+': () => camera.zoomBy(ZOOM_STEP),
    '=': () => camera.zoomBy(ZOOM_STEP),
    '-': () => camera.zoomBy(1 / ZOOM_STEP),
    '0': () => camera.fit(),
    '?': () => Object.assign(sandbox.ui, { showsHelp: true }),
  }
  const inBattle: Record<string, () => unknown> = {
    ' ': () => togglePlay(sandbox),
    '.': () => stepAction(sandbox),
    r: () => sandbox.restart(),
    '[': () => travelTo(sandbox, momentsOf(sandbox).now - 1),
    ']': () => travelTo(sandbox, momentsOf(sandbox).now + 1),
    n: () => nextUnit(parts, 1),
    'shift+n': () => nextUnit(parts, -1),
    w: () => menuOf(sandbox).length > 0 && choose(sandbox, { type: 'wait' }),
    h: () => (parts.hints.suggestion ? parts.hints.take() : parts.hints.ask()),
    e: () => endPhase(sandbox),
    a: () => planner.delegate(),
    c: () => planner.unit !== null && planner.commit(planner.unit),
    ...Object.fromEntries(menuOf(sandbox).map(({ choice }, index) => [index + 1, (): void => choose(sandbox, choice)])),
  }
  const remove = (): void => sandbox.ui.hand?.removeSelected()
  return new Map(
    Object.entries({ ...always, ...(sandbox.isEditing ? { delete: remove, backspace: remove } : inBattle) }),
  )
}

function nameOf(event: KeyboardEvent): string {
  const key = event.key.toLowerCase()
  if (event.ctrlKey || event.metaKey)
    return key === 'y' || (key === 'z' && event.shiftKey) ? 'shift+u' : key === 'z' ? 'u' : ''
  if (event.altKey) return ''
  return event.shiftKey && (key === 'n' || key === 'u') ? `shift+${key}` : key
}

function belongsToControl(key: string, target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false
  if (target.closest(TYPING) || document.querySelector(':popover-open')) return true
  if (key.startsWith('arrow')) return target.closest(SLIDERS) !== null
  return (key === 'enter' || key === ' ') && target.closest(PRESSABLE) !== null
}

export function listenToKeyboard(parts: Parts): void {
  let pressed: Element | null = null
  window.addEventListener('pointerdown', ({ target }: PointerEvent) => {
    pressed =
      target instanceof Element && !target.closest('dialog') ? (target.closest('label')?.control ?? target) : null
  })
  window.addEventListener('keydown', (event: KeyboardEvent) => {
    const key = nameOf(event)
    const control = event.target instanceof HTMLElement && event.target.matches(PRESSABLE) ? event.target : null
    // After a click or a choice with the mouse, the keys are for the battle, not for that control again.
    const isLeft = key !== 'tab' && key !== 'shift' && control?.contains(pressed) === true
    if (key === 'tab') pressed = null
    if (isLeft) control?.blur()
    if (key === 'escape' && event.target instanceof HTMLElement && event.target.matches('input, select'))
      event.target.blur()
    // A closed dropdown would jump to the entry that starts with a letter, and so open another scene.
    if (control?.matches('select') && /^\S$/.test(key)) event.preventDefault()
    if (control && event.repeat && key === 'enter') event.preventDefault()
    const command = belongsToControl(key, isLeft ? document.body : event.target)
      ? undefined
      : commandsFor(parts).get(key)
    if (!command) return
    event.preventDefault()
    if (event.repeat && !REPEATING.test(key)) return
    command()
    parts.sandbox.redraw()
  })
}
