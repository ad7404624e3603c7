import { render } from 'lit-html'
import { openPanel } from '../state/panels.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { icon } from '../widgets/pictures.ts'
import type { Row } from './rows.ts'

/** Takes a row's number to the Balance panel. */
export function studyButton(sandbox: Sandbox, { setting, label }: Row): HTMLElement {
  const button = document.createElement('button')
  Object.assign(button, {
    className: 'study-number',
    ariaLabel: `Sweep or solve ${label}`,
    title: 'Sweep it, or solve it for a win rate',
  })
  button.addEventListener('click', () => openPanel(sandbox, 'balance', setting.path))
  render(icon('curve'), button)
  return button
}
