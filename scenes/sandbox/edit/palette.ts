import { html, nothing, type TemplateResult } from 'lit-html'
import type { Scenario } from '../../../src/index.ts'
import { builtIn } from '../state/built-in.ts'
import { isSame } from '../state/differences.ts'
import type { MapEditor } from './map-editor.ts'
import type { Tool } from './tools.ts'

type Section = 'terrain' | 'classes'
type Settings = Partial<Pick<MapEditor, 'tool' | 'shape' | 'radius' | 'symmetry' | 'patch' | 'recruit'>>

/** The scenario's own entries, and then the built-in ones. */
export function paletteIds(scenario: Scenario, section: Section): [own: string[], builtIn: string[]] {
  const ids = Object.keys(scenario[section])
  const isBuiltIn = (id: string): boolean => Object.hasOwn(builtIn()[section], id)
  return [ids.filter((id) => !isBuiltIn(id)), ids.filter(isBuiltIn)]
}

export function hold(editor: MapEditor, settings: Settings): void {
  Object.assign(editor, settings)
  editor.sandbox.picker.cancel()
  editor.sandbox.redraw()
}

export function toolButton(
  editor: MapEditor,
  tool: Tool,
  picture: TemplateResult,
  label: string,
  hint?: string,
): TemplateResult {
  return html`<button aria-pressed=${isSame(tool, editor.tool)} title=${hint ?? nothing} @click=${(): void => hold(editor, { tool })}>${picture}<span>${label}</span></button>`
}
