import type { Sandbox } from './sandbox.ts'
import type { PanelName } from './ui.ts'

/** Null while the map has the room to itself. */
export function shownPanel({ isEditing, ui }: Sandbox): PanelName | null {
  return isEditing ? 'make' : ui.panel
}

/** The panel is given the subject once its code has loaded. */
export function openPanel(sandbox: Sandbox, name: PanelName, subject?: string): void {
  const { ui } = sandbox
  if (name !== 'make') Object.assign(ui, { panel: name, pane: 'workshop', hasLeftExchange: true })
  else sandbox.isPlaying = false
  ui.subject = subject ?? null
  if (sandbox.isEditing === (name === 'make')) sandbox.redraw()
  else sandbox.setEditing(name === 'make')
}

export function closePanel(sandbox: Sandbox): void {
  sandbox.ui.panel = null
  if (sandbox.ui.pane === 'workshop') sandbox.ui.pane = 'armies'
  sandbox.setEditing(false)
}
