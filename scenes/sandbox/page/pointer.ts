import { backOut, pickCell, pointAt } from '../play/orders.ts'
import type { Parts } from './parts.ts'

/** A press that travels further than this, in pixels, is a pan and not a click. */
const CLICK_SLOP = 6

export function listenToPointer({ sandbox, board, editor }: Parts): void {
  const { host } = board
  let press: PointerEvent | null = null
  host.addEventListener('pointerdown', (event: PointerEvent) => {
    const at = board.cellUnder(event)
    press = event.isPrimary ? event : null
    pointAt(sandbox, at)
    if (sandbox.isEditing && event.button === 0 && at) editor.press(at)
  })
  host.addEventListener('pointermove', (event: PointerEvent) => {
    const at = board.cellUnder(event)
    if (press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > CLICK_SLOP) press = null
    pointAt(sandbox, at)
    if (at) editor.dragTo(at)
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
  window.addEventListener('dragleave', (event: DragEvent) => event.relatedTarget === null && showTarget(false))
  window.addEventListener('drop', (event: DragEvent) => {
    const files = [...(event.dataTransfer?.files ?? [])]
    showTarget(false)
    if (files.length === 0) return
    event.preventDefault()
    void library.openFiles(files)
  })
}
