import { html, nothing, type TemplateResult } from 'lit-html'
import { keyed } from 'lit-html/directives/keyed.js'
import type { Board } from '../board/board.ts'
import { cataloguePanel, formAt, openEntry, settingsPanel } from '../forms/index.ts'
import type { BattleDocument } from '../state/document.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { nextStep, redo, undo } from '../state/time-travel.ts'
import { count } from '../state/words.ts'
import { dropdown, iconButton, type Option, segments, type View } from '../widgets/controls.ts'
import type { Panel } from '../widgets/panel.ts'
import { icon } from '../widgets/pictures.ts'
import { goalsTab } from './goals-tab.ts'
import { MapEditor } from './map-editor.ts'
import { MapTab } from './map-tab.ts'
import { hold, paletteIds, toolButton } from './palette.ts'
import { planOf } from './plan.ts'
import type { Symmetry } from './shapes.ts'
import type { Thing } from './things.ts'
import type { Tool } from './tools.ts'
import { unitsTab } from './units-tab.ts'

type Tab = 'map' | 'units' | 'goals' | 'catalogue' | 'settings'

const TABS: readonly Option<Tab>[] = [
  { value: 'map', label: 'Map' },
  { value: 'units', label: 'Units' },
  { value: 'goals', label: 'Goals', hint: 'Objectives, events, doors and chests' },
  { value: 'catalogue', label: 'Catalogue', hint: 'Weapons, items, skills, classes and terrain' },
  { value: 'settings', label: 'Settings' },
]
const MIRRORS: readonly Option<Symmetry | ''>[] = [
  { value: '', label: 'No mirror' },
  { value: 'across', label: 'Mirror left, right' },
  { value: 'down', label: 'Mirror top, bottom' },
  { value: 'turn', label: 'Mirror by half a turn' },
]
const SELECT: Tool = { type: 'select' }
const FIRST_TOOLS: Readonly<Partial<Record<Tab, Tool>>> = {
  map: { type: 'terrain', terrain: 'forest' },
  units: { type: 'unit' },
}

/** The Make panel: the tools, and the form of what is selected. */
export class EditPanel implements Panel {
  private readonly sandbox: Sandbox
  private readonly editor: MapEditor
  private readonly mapTab: MapTab
  private tab: Tab = 'map'
  private document: BattleDocument | null = null
  private inspected: string | null = null

  constructor(sandbox: Sandbox, board: Board) {
    this.sandbox = sandbox
    this.editor = new MapEditor(sandbox)
    this.mapTab = new MapTab(this.editor)
    board.addOverlay(() => planOf(this.editor))
  }

  /** A tab's name, or the path of something to select. */
  show(subject: string): void {
    const tab = TABS.find(({ value }) => value === subject)
    if (tab) this.turnTo(tab.value)
    else if (openEntry(this.sandbox, subject)) this.turnTo('catalogue')
    else this.sandbox.select(subject)
  }

  view(): View {
    this.follow()
    const { selected } = this.editor
    const isOnMap = selected || (this.tab !== 'catalogue' && this.tab !== 'settings')
    return html`<div class="panel editing">
      ${segments('Parts of the scenario', TABS, this.tab, (tab) => this.turnTo(tab))}
      ${selected ? this.heading(selected) : isOnMap ? this.commonTools() : nothing}
      ${keyed(selected ? `${selected.list} ${selected.index}` : this.tab, html`<div class="scroller">${selected ? formAt(this.sandbox, selected.path) : this.body()}</div>`)}
      ${this.sandbox.picker.asked ? this.question() : this.footer()}
    </div>`
  }

  private turnTo(tab: Tab): void {
    this.tab = tab
    this.sandbox.select(null)
    hold(this.editor, { tool: FIRST_TOOLS[tab] ?? SELECT })
  }

  /** Keeps what is in hand to what the scenario has, and selects a unit that was clicked elsewhere. */
  private follow(): void {
    const { editor, sandbox } = this
    const { scenario, document, ui } = sandbox
    const { tool, recruit } = editor
    const isAnother = document !== this.document
    if (isAnother || !Object.hasOwn(scenario.classes, recruit.class ?? ''))
      editor.recruit = { team: 'player', class: paletteIds(scenario, 'classes').flat()[0] }
    if (isAnother) this.tab = 'map'
    if (isAnother || (tool.type === 'terrain' && !Object.hasOwn(scenario.terrain, tool.terrain)))
      editor.tool = FIRST_TOOLS.map ?? SELECT
    if (!isAnother && ui.inspected !== null && ui.inspected !== this.inspected) ui.selected = `units.${ui.inspected}`
    Object.assign(this, { document, inspected: ui.inspected })
  }

  private body(): View {
    switch (this.tab) {
      case 'map':
        return this.mapTab.view()
      case 'units':
        return unitsTab(this.editor)
      case 'goals':
        return goalsTab(this.editor)
      case 'catalogue':
        return cataloguePanel(this.sandbox)
      case 'settings':
        return settingsPanel(this.sandbox)
    }
  }

  private commonTools(): TemplateResult {
    const { editor } = this
    const mirror = (chosen: string): void =>
      hold(editor, { symmetry: MIRRORS.find(({ value }) => value === chosen)?.value || null })
    return html`<div class="tools">
      ${toolButton(editor, SELECT, icon('move'), 'Select', 'Edit or drag anything on the map. With Alt, drag a copy')}
      ${toolButton(editor, { type: 'erase' }, icon('erase'), 'Remove', 'Take units, goals, events and patches off the map')}
      ${this.tab === 'goals' ? nothing : dropdown('Mirror', MIRRORS, editor.symmetry ?? '', mirror)}
    </div>`
  }

  private heading(thing: Thing): TemplateResult {
    const { editor, sandbox } = this
    return html`<header class="selected" aria-label="Selected">
      ${iconButton('back', 'Back to the tools', () => sandbox.select(null), 'Esc')}
      <h2>${thing.name}</h2>
      ${
        thing.cells.length > 0
          ? html`<button @click=${(): unknown => editor.send('move')}>Move</button><button @click=${(): unknown => editor.send('copy')}>Copy</button>`
          : nothing
      }
      ${iconButton('erase', 'Delete', () => editor.removeSelected(), 'Del')}
    </header>`
  }

  private question(): View {
    const { picker } = this.sandbox
    if (!picker.asked) return nothing
    const { kind, prompt, cells } = picker.asked
    return html`<footer class="asking" role="status">
      ${icon('target')}<b>${prompt}</b>
      ${kind === 'cells' ? html`<button class="primary" @click=${(): void => picker.finish()}>Use ${count(cells.length, 'cell')}</button>` : nothing}
      <button @click=${(): void => picker.cancel()}>Cancel</button>
    </footer>`
  }

  private lacks(): View {
    const { lacks, scenario } = this.sandbox
    if (lacks.length === 0) return nothing
    const add = (): void => {
      const team = scenario.units.some((unit) => unit.team === 'player') ? 'enemy' : 'player'
      this.turnTo('units')
      hold(this.editor, { recruit: { class: this.editor.recruit.class, team } })
    }
    return html`<p class="lacks" role="status">
      ${icon('warning')}<span>${lacks.join(' ')}</span><button class="link" @click=${add}>Add one</button>
    </p>`
  }

  private footer(): TemplateResult {
    const { sandbox, editor } = this
    const { base, original } = sandbox.draft
    const [back, on] = [nextStep(sandbox, 'undo'), nextStep(sandbox, 'redo')]
    return html`<footer>
      ${this.lacks()}
      <button ?disabled=${back === null} title="Undo ${back ?? ''} (U)" @click=${(): void => undo(sandbox)}>${icon('undo')}Undo edit</button>
      <button class="square" aria-label="Redo edit" title="Redo ${on ?? ''} (Shift+U)" ?disabled=${on === null} @click=${(): void => redo(sandbox)}>${icon('redo')}</button>
      <button ?disabled=${base === original} title="Back to the scenario as it was opened" @click=${(): void => editor.revert()}>Revert</button>
      <button class="primary" ?disabled=${sandbox.lacks.length > 0} @click=${(): void => sandbox.setEditing(false)}>${icon('check')}Done</button>
    </footer>`
  }
}
