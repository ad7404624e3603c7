import { between, type Point } from '../board/geometry.ts'
import { Gesture } from '../board/gesture.ts'
import { backOut, pickCell, pointAt } from '../play/orders.ts'
import type { Parts } from './parts.ts'

const STROKE_STEP = 8

/** A quick stroke reports few points, and must still paint every cell between them. */
function pointsBetween(from: Point, to: Point): Point[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STROKE_STEP)
  return Array.from({ length: steps }, (_, step) => between(from, to, (step + 1) / steps))
}

export function listenToPointer({ sandbox, board }: Parts): void {
  const { host } = board
  let gesture: Gesture | null = null
  /** Acted on at the `click` that follows the release, which alone knows whether it is half of a double click. */
  let clicked: Point | null = null
  /** Where the stroke being painted has got to. */
  let brush: Point | null = null
  let copies = false
  const paint = (isLifted: boolean): void => {
    const { hand } = sandbox.ui
    for (const point of (sandbox.isEditing && gesture?.takeTrail(isLifted)) || []) {
      const cells = (brush ? pointsBetween(brush, point) : [point])
        .map((one) => board.cellUnder(one))
        .filter((cell) => cell !== null)
      if (brush) hand?.dragOver(cells)
      else if (cells.length > 0) hand?.press(cells[0], copies)
      else continue
      brush = point
    }
  }
  const end = (event: PointerEvent): void => {
    if (gesture?.start.pointerId !== event.pointerId) return
    const isLifted = event.type === 'pointerup' && gesture.kind !== 'pinch'
    if (isLifted) paint(true)
    if (brush) sandbox.ui.hand?.release(isLifted ? board.cellUnder(event) : null, isLifted)
    if (isLifted && gesture.isClickAt(event.timeStamp)) {
      if (event.button === 2) backOut(sandbox)
      else if (!sandbox.isEditing) clicked = gesture.start
    }
    gesture = brush = null
  }
  host.addEventListener('pointerdown', (event: PointerEvent) => {
    clicked = null
    copies = event.altKey
    if (event.isPrimary) gesture = new Gesture(event)
    else gesture?.addFinger()
    pointAt(sandbox, event.isPrimary ? board.cellUnder(event) : null)
    paint(false)
  })
  host.addEventListener('pointermove', (event: PointerEvent) => {
    gesture?.move(event)
    // A finger that moves is carrying the map, and points at nothing.
    if (event.pointerType !== 'touch') pointAt(sandbox, board.cellUnder(event))
    else if (gesture?.kind !== 'click') pointAt(sandbox, null)
    paint(false)
  })
  host.addEventListener('click', () => {
    const at = clicked && board.cellUnder(clicked)
    clicked = null
    if (at) pickCell(sandbox, at)
  })
  // A finger leaves as it lifts, and what it showed must stay to be read.
  host.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'mouse' && pointAt(sandbox, null))
  host.addEventListener('contextmenu', (event: MouseEvent) => event.preventDefault())
  window.addEventListener('pointerup', end)
  window.addEventListener('pointercancel', end)
}

export function listenToDrops({ library }: Parts): void {
  const showTarget = (isShown: boolean): boolean => document.body.classList.toggle('dropping', isShown)
  window.addEventListener('dragover', (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    showTarget(true)
  })
  // A link made on another machine names an address that this one lacks; its fragment is all that matters.
  window.addEventListener('paste', ({ target, clipboardData }: ClipboardEvent) => {
    const fragment = /#battle=[\w-]+/.exec(clipboardData?.getData('text') ?? '')
    if (fragment && !(target instanceof HTMLInputElement)) location.hash = fragment[0]
  })
  window.addEventListener('dragleave', (event: DragEvent) => event.relatedTarget === null && showTarget(false))
  window.addEventListener('drop', (event: DragEvent) => {
    const files = [...(event.dataTransfer?.files ?? [])]
    showTarget(false)
    if (files.length === 0) return
    event.preventDefault()
    void library.openFiles(files)
  })
}
