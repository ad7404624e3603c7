// What a newcomer sees in the log's place, until the battle begins.
import { html, nothing, type TemplateResult } from 'lit-html'
import type { IconName } from '../art/icons.ts'
import { quietly } from '../files/storage.ts'
import { takeCommand } from '../play/orders.ts'
import { openPanel } from '../state/panels.ts'
import { type Sandbox, WATCHING } from '../state/sandbox.ts'
import { iconButton, type View } from '../widgets/controls.ts'
import { icon } from '../widgets/pictures.ts'
import type { Parts } from './parts.ts'

const SETTING = 'warclock.welcome'

export function isNewcomer(): boolean {
  return quietly(() => localStorage.getItem(SETTING)) !== 'closed'
}

export function showsWelcome({ ui, document, isEditing }: Sandbox): boolean {
  return ui.isNewcomer && !isEditing && document.fight.isUnplayed
}

/** The way from a first look to a battle of one's own. `leave` is called before any step is taken. */
export function firstSteps({ sandbox, library }: Parts, leave: () => void = () => {}): TemplateResult {
  const step = (picture: IconName, title: string, text: string, take: () => unknown): TemplateResult => {
    const press = (): void => {
      leave()
      take()
    }
    return html`<button @click=${press}><b>${icon(picture)}${title}</b><small>${text}</small></button>`
  }
  const watch = (): void => {
    openPanel(sandbox, 'tune')
    sandbox.isPlaying = true
    sandbox.setControl(WATCHING)
  }
  return html`<div class="first-steps">
    ${step('sword', 'Play this battle', 'Lead the blue side against the AI.', () => takeCommand(sandbox))}
    ${step('sliders', 'Watch and tune', 'Drag any slider while the AI fights.', watch)}
    ${step('brush', 'Make your own', 'Draw a map, place armies, write rules.', () => library.askForNew())}
    ${step('scales', 'Balance and share', 'See who wins how often, then send a link.', () => openPanel(sandbox, 'balance'))}
  </div>`
}

export function welcomePanel(parts: Parts): View {
  const { sandbox } = parts
  if (!showsWelcome(sandbox)) return nothing
  const close = (): void => {
    sandbox.ui.isNewcomer = false
    quietly(() => localStorage.setItem(SETTING, 'closed'))
    sandbox.redraw()
  }
  return html`<section class="welcome" aria-label="Welcome">
    <header><h2>A studio for tactics battles <small>Nothing is uploaded.</small></h2>${iconButton('close', 'Do not show this again', close)}</header>
    ${firstSteps(parts)}
  </section>`
}
