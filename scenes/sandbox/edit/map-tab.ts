import { html, nothing, type TemplateResult } from 'lit-html'
import { nameIn } from '../state/words.ts'
import { dropdown, fieldValue, type Option, segments } from '../widgets/controls.ts'
import { LONGEST_SIDE, TILINGS, tilingOf } from '../widgets/map-fields.ts'
import { icon, tile } from '../widgets/pictures.ts'
import { mirrorGround } from './ground-edits.ts'
import type { MapEditor } from './map-editor.ts'
import { hold, paletteIds, toolButton } from './palette.ts'
import { type Anchor, resize } from './resize.ts'
import { paints, type Shape } from './tools.ts'

const SHAPES: readonly Option<Shape>[] = [
  { value: 'brush', label: 'Brush' },
  { value: 'rectangle', label: 'Rectangle' },
  { value: 'fill', label: 'Fill' },
]
const RADII: readonly Option<number>[] = [0, 1, 2].map((value) => ({
  value,
  label: String(2 * value + 1),
  hint: `${2 * value + 1} across`,
}))
const ANCHORS: readonly Option<Anchor>[] = ['top', '', 'bottom'].flatMap((down, y) =>
  ['left', '', 'right'].map((across, x) => ({
    value: [x / 2, y / 2] as const,
    label: `Keep the ${`${down} ${across}`.trim() || 'middle'}`,
  })),
)

/** The ground, and the map's size and grid. */
export class MapTab {
  private readonly editor: MapEditor
  private anchor: number = 0

  constructor(editor: MapEditor) {
    this.editor = editor
  }

  view(): TemplateResult {
    const { editor } = this
    const { scenario } = editor.sandbox
    const { symmetry } = editor
    const swatch = (id: string): TemplateResult =>
      toolButton(
        editor,
        { type: 'terrain', terrain: id },
        tile(scenario.map, id, scenario.terrain[id]),
        nameIn(scenario.terrain, id),
      )
    const tool = paints(editor.tool) ? editor.tool : ({ type: 'terrain', terrain: 'forest' } as const)
    const mirror = (): unknown =>
      symmetry && editor.apply('the mirroring', (shown, tell) => mirrorGround(shown, symmetry, tell))
    const [own, builtIn] = paletteIds(scenario, 'terrain')
    return html`<div class="tools">
        ${segments('Shape', SHAPES, editor.shape, (shape) => hold(editor, { shape, tool }))}
        ${editor.shape === 'brush' ? segments('Brush size', RADII, editor.radius, (radius) => hold(editor, { radius, tool })) : nothing}
      </div>
      <div class="swatches">${[...builtIn, ...own].map(swatch)}</div>
      <div class="tools">
        ${toolButton(editor, { type: 'deployment' }, icon('flag'), 'Deploy cell', 'Where the player may put units before the battle')}
        ${toolButton(editor, { type: 'patch' }, icon(editor.patch.mult > 1 ? 'haste' : 'slow'), 'Patch', 'Hastes or slows whoever steps on it')}
        ${editor.tool.type === 'patch' ? [this.patchField('mult', 'Rate ×', 0.1), this.patchField('turns', 'Phases', 1)] : nothing}
      </div>
      ${symmetry ? html`<button @click=${mirror}>Mirror the ${symmetry === 'down' ? 'top' : 'left'} half on to the other</button>` : nothing}
      <h3>The whole map</h3>
      ${this.outline()}`
  }

  private patchField(field: 'mult' | 'turns', label: string, step: number): TemplateResult {
    const { editor } = this
    const change = (event: Event): void =>
      hold(editor, { patch: { ...editor.patch, [field]: Number(fieldValue(event)) } })
    return html`<label>${label}<input type="number" min="0" step=${step} .value=${String(editor.patch[field])} @change=${change}></label>`
  }

  private outline(): TemplateResult {
    const { sandbox } = this.editor
    const { map, name } = sandbox.scenario
    const rename = (event: Event): unknown =>
      sandbox.accepts(sandbox.edit('the new name', { name: fieldValue(event).trim() || 'Untitled' }))
    const regrid = (value: string): void => {
      const { grid, layout } = tilingOf(value)
      sandbox.accepts(sandbox.edit('the new grid', { 'map.grid': grid, 'map.layout': layout }))
    }
    const anchors = ANCHORS.map(({ label }, index) => ({ value: String(index), label }))
    const anchor = (index: string): void => {
      this.anchor = Number(index)
    }
    return html`<div class="outline">
      <span>Name</span>
      <input aria-label="Scenario name" .value=${name} @change=${rename}>
      <span>Size</span>
      <div class="tools">
        ${this.sideField('width', 'Columns')}×${this.sideField('height', 'Rows')}
        ${dropdown('What stays put', anchors, String(this.anchor), anchor)}
      </div>
      <span>Grid</span>
      ${dropdown('Grid', TILINGS, map.grid === 'square' ? 'square' : map.layout, regrid)}
    </div>`
  }

  private sideField(side: 'width' | 'height', label: string): TemplateResult {
    const { editor } = this
    const { sandbox } = editor
    const { width, height } = sandbox.scenario.map
    const length = { width, height }[side]
    const most = Math.max(LONGEST_SIDE, length)
    const change = (event: Event): void => {
      const typed = Number(fieldValue(event))
      const { map } = sandbox.scenario
      const size = { width: map.width, height: map.height, [side]: typed }
      if (!Number.isInteger(typed) || typed < 1 || typed > most)
        sandbox.tell(`${label} must be a whole number from 1 to ${most}.`)
      else editor.apply('the resize', (scenario, tell) => resize(scenario, size, ANCHORS[this.anchor].value, tell))
      if (event.target instanceof HTMLInputElement) event.target.value = String(sandbox.scenario.map[side])
    }
    return html`<input type="number" aria-label=${label} title=${label} min="1" max=${most} .value=${String(length)} @change=${change}>`
  }
}
