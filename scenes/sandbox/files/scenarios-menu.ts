import { html, nothing, type TemplateResult } from 'lit-html'
import type { Sandbox } from '../state/sandbox.ts'
import { fieldValue, menuItem, type View } from '../widgets/controls.ts'
import { LONGEST_SIDE, TILINGS, tilingOf } from '../widgets/map-fields.ts'
import { icon } from '../widgets/pictures.ts'
import { GAMES } from './blank.ts'
import type { Entry } from './collection.ts'
import type { Library } from './library.ts'

export function scenariosMenu(library: Library): TemplateResult {
  const deleted = ({ key, name }: Entry): TemplateResult =>
    html`<li>
      <span>${name}</span>
      <button popovertarget="scenarios" popovertargetaction="hide" aria-label="Restore ${name}" @click=${(): unknown => library.openEntry(key)}>Restore</button>
      <button popovertarget="scenarios" popovertargetaction="hide" aria-label="Forget ${name}" @click=${(): void => library.askToForget(key, name)}>Forget</button>
    </li>`
  const bin = library.collection.entries.filter(({ isDeleted }) => isDeleted)
  return html`<button popovertarget="scenarios" title="New, copy, rename and delete">${icon('plus')}New</button>
    <div id="scenarios" class="float menu" popover>
      ${menuItem('scenarios', 'New scenario…', 'A blank map, under the rules that you choose', () => library.askForNew())}
      ${menuItem('scenarios', 'Copy this one', 'As a scenario of your own, to try something in', () => library.copy())}
      ${library.canRename ? menuItem('scenarios', 'Rename…', 'In the scene list, exports and links', () => library.ask('name')) : nothing}
      ${library.canDelete ? menuItem('scenarios', 'Delete', 'It waits here, in case you want it back', () => library.remove()) : nothing}
      ${bin.length > 0 ? html`<h3>Deleted</h3><ul class="bin">${bin.map(deleted)}</ul>` : nothing}
    </div>`
}

function nameField(name: string): TemplateResult {
  const selectAll = ({ target }: Event): unknown => target instanceof HTMLInputElement && target.select()
  return html`<label>Name<input name="name" required pattern=".*\\S.*" maxlength="120" autocomplete="off" autofocus value=${name} @focus=${selectAll}></label>`
}

function newFields(library: Library): TemplateResult {
  const suggestGrid = (event: Event): void => {
    const grid = event.target instanceof HTMLInputElement && event.target.form?.elements.namedItem('grid')
    if (grid instanceof HTMLSelectElement)
      grid.value = GAMES.find(({ value }) => value === fieldValue(event))?.tiling ?? grid.value
  }
  const game = ({ value, label, about }: (typeof GAMES)[number], index: number): TemplateResult =>
    html`<label><input type="radio" name="game" value=${value} ?checked=${index === 0} @change=${suggestGrid}><b>${label}</b><small>${about}</small></label>`
  const side = (name: string, label: string, length: number): TemplateResult =>
    html`<label>${label}<input type="number" name=${name} required min="1" max=${LONGEST_SIDE} value=${length}></label>`
  return html`${nameField(library.collection.freeName('My battle'))}
    <fieldset><legend>Rules</legend>${GAMES.map(game)}</fieldset>
    <div class="board-fields">
      ${side('width', 'Columns', 12)}${side('height', 'Rows', 8)}
      <label>Grid<select name="grid">${TILINGS.map(({ value, label }) => html`<option value=${value}>${label}</option>`)}</select></label>
    </div>`
}

/** What New and Rename ask. */
export function scenarioDialog(sandbox: Sandbox, library: Library): View {
  if (library.asking === null) return nothing
  const isNew = library.asking === 'new'
  const submit = (event: SubmitEvent): void => {
    event.preventDefault()
    const fields = new FormData(event.target instanceof HTMLFormElement ? event.target : undefined)
    const [name, game, grid, width, height] = ['name', 'game', 'grid', 'width', 'height'].map((key) =>
      String(fields.get(key)).trim(),
    )
    library.ask(null)
    if (isNew) void library.create({ name, game, ...tilingOf(grid), width: Number(width), height: Number(height) })
    else sandbox.accepts(sandbox.edit('the new name', { name }))
  }
  const title = isNew ? 'New scenario' : 'Rename the scenario'
  return html`<dialog class="float question scenario-dialog" aria-label=${title} closedby="any" @close=${(): void => library.ask(null)}>
    <form @submit=${submit}>
      <h2>${title}</h2>
      ${isNew ? newFields(library) : nameField(sandbox.scenario.name)}
      <footer>
        <button type="button" @click=${(): void => library.ask(null)}>Cancel</button>
        <button class="primary">${isNew ? 'Create' : 'Rename'}</button>
      </footer>
    </form>
  </dialog>`
}
