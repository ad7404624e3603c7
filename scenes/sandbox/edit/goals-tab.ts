import { html, nothing, type TemplateResult } from 'lit-html'
import type { IconName } from '../art/icons.ts'
import { formAt } from '../forms/index.ts'
import { place } from '../state/words.ts'
import { icon } from '../widgets/pictures.ts'
import type { MapEditor } from './map-editor.ts'
import { toolButton } from './palette.ts'
import type { Marker } from './thing-edits.ts'
import { markersOf } from './things.ts'
import { hintFor } from './tools.ts'

const MARKERS: readonly (readonly [Marker, IconName, string])[] = [
  ['seize', 'flag', 'Seize'],
  ['reach', 'boot', 'Reach'],
  ['boss', 'target', 'Boss'],
  ['protect', 'shield', 'Protect'],
  ['enter', 'spark', 'Event'],
  ['visit', 'house', 'Visit'],
  ['door', 'key', 'Door'],
  ['chest', 'flask', 'Chest'],
]

export function goalsTab(editor: MapEditor): TemplateResult {
  const { sandbox } = editor
  const button = ([marker, picture, label]: (typeof MARKERS)[number]): TemplateResult => {
    const tool = { type: 'marker', marker } as const
    return toolButton(editor, tool, icon(picture), label, `Point at ${hintFor(tool, 'brush')}`)
  }
  const locks = markersOf(sandbox.scenario)
    .filter(({ list }) => list.startsWith('map.'))
    .map(
      ({ path, name, cells }) =>
        html`<button @click=${(): void => sandbox.select(path)}>${name} ${place(cells[0])}</button>`,
    )
  return html`<div class="markers">${MARKERS.map(button)}</div>
    <h3>Any one of these wins</h3>
    ${formAt(sandbox, 'victory')}
    <h3>Any one of these loses</h3>
    ${formAt(sandbox, 'defeat')}
    <h3>Events</h3>
    ${formAt(sandbox, 'events')}
    ${locks.length > 0 ? html`<h3>Doors and chests</h3><div class="tools">${locks}</div>` : nothing}`
}
