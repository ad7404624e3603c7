import { between, type Point } from '../board/geometry.ts'
import { backOut, pickCell, pointAt } from '../play/orders.ts'
import type { Parts } from './parts.ts'

/** A press that travels further than this, in pixels, is a pan and not a click. */
const CLICK_SLOP = 6
const STROKE_STEP = 8

export function listenToPointer({ sandbox, board, editor }: Parts): void {
  const { host } = board
  let press: PointerEvent | null = null
  let last: Point = { x: 0, y: 0 }
  host.addEventListener('pointerdown', (event: PointerEvent) => {
    const at = board.cellUnder(event)
    last = event
    press = event.isPrimary ? event : null
    pointAt(sandbox, at)
    if (sandbox.isEditing && event.button === 0 && at) editor.press(at)
  })
  host.addEventListener('pointermove', (event: PointerEvent) => {
    const at = board.cellUnder(event)
    if (press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > CLICK_SLOP) press = null
    pointAt(sandbox, at)
    // A quick stroke reports few points, and must still paint every cell between them.
    const steps =
      sandbox.isEditing && event.buttons === 1
        ? Math.ceil(Math.hypot(event.x - last.x, event.y - last.y) / STROKE_STEP)
        : 0
    const crossed = Array.from({ length: steps }, (_, step) =>
      board.cellUnder(between(last, event, (step + 1) / steps)),
    )
    editor.dragOver(crossed.filter((cell) => cell !== null))
    last = event
  })
  host.addEventListener('pointerleave', () => pointAt(sandbox, null))
  host.addEventListener('contextmenu', (event: MouseEvent) => event.preventDefault())
  window.addEventListener('pointerup', (event: PointerEvent) => {
    const at = board.cellUnder(event)
    editor.release(at)
    if (press?.button === 2) backOut(sandbox)
    else if (press?.button === 0 && at && !sandbox.isEditing) pickCell(sandbox, at)
    press = null
  })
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
