import { html, nothing, type TemplateResult } from 'lit-html'
import { lookOfClass } from '../art/emblems.ts'
import { TEAMS } from '../art/palette.ts'
import { nameIn, titleOf } from '../state/words.ts'
import { dropdown, segments } from '../widgets/controls.ts'
import { token } from '../widgets/pictures.ts'
import type { MapEditor } from './map-editor.ts'
import { hold, paletteIds } from './palette.ts'
import type { Recruit } from './unit-edits.ts'

const TEAM_OPTIONS = TEAMS.map((value) => ({ value, label: titleOf(value) }))
/** Any later round can be typed in the unit's form. */
const ARRIVALS = [
  { value: '', label: 'There from the start' },
  ...Array.from({ length: 9 }, (_, index) => ({ value: String(index + 2), label: `Arrives in round ${index + 2}` })),
  { value: 'event', label: 'Arrives on an event' },
]

export function unitsTab(editor: MapEditor): TemplateResult {
  const { recruit, tool } = editor
  const { scenario } = editor.sandbox
  const take = (fields: Partial<Recruit>): void =>
    hold(editor, { tool: { type: 'unit' }, recruit: { ...recruit, ...fields } })
  const swatch = (id: string): TemplateResult =>
    html`<button aria-pressed=${tool.type === 'unit' && recruit.class === id} title=${scenario.classes[id].description ?? nothing} @click=${(): void => take({ class: id })}
      >${token(lookOfClass(scenario, id, recruit.team))}<span>${nameIn(scenario.classes, id)}</span></button>`
  const arrive = (when: string): void =>
    take({ arrives: when === '' ? undefined : when === 'event' ? { event: true } : { round: Number(when) } })
  const [own, builtIn] = paletteIds(scenario, 'classes')
  return html`<div class="tools">
      ${segments('Team', TEAM_OPTIONS, recruit.team, (team) => take({ team }))}
      ${dropdown('When it comes', ARRIVALS, recruit.arrives?.event ? 'event' : String(recruit.arrives?.round ?? ''), arrive)}
    </div>
    ${own.length > 0 ? html`<div class="swatches">${own.map(swatch)}</div><h3>Built-in classes</h3>` : nothing}
    <div class="swatches">${builtIn.map(swatch)}</div>`
}
