import { html, nothing, type TemplateResult } from 'lit-html'
import { live } from 'lit-html/directives/live.js'
import { getPath, type Scenario } from '../../../src/index.ts'
import { type Draft, ifValid } from '../state/draft.ts'
import { sameKeys } from '../state/remember.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { changesBar } from '../widgets/changes-bar.ts'
import { dropdown, fieldValue, type Option, segments, type View } from '../widgets/controls.ts'
import { Knobs } from './knobs.ts'
import { matches, type Row } from './rows.ts'
import { changeRow, formulaRows, MOST_ENTRIES, tableRows } from './rule-rows.ts'
import { entryRows, idsIn, nameOfEntry, ruleRows, SECTIONS, type Section, type Selection } from './subjects.ts'
import { unreadList } from './unread-list.ts'

type Page = Section | 'rules' | 'changes'

const PAGES: readonly Option<Page>[] = [
  { value: 'rules', label: 'Constants' },
  { value: 'tables', label: 'Table' },
  { value: 'effects', label: 'Effect' },
  { value: 'units', label: 'Unit' },
  { value: 'classes', label: 'Class' },
  { value: 'weapons', label: 'Weapon' },
  { value: 'armor', label: 'Armor' },
  { value: 'skills', label: 'Skill' },
  { value: 'items', label: 'Item' },
  { value: 'cards', label: 'Card' },
  { value: 'terrain', label: 'Terrain' },
  { value: 'statuses', label: 'Status' },
]
/** A crowd's other units are picked on the board. */
const MOST_OPTIONS = 200

function isSection(page: Page): page is Section {
  return SECTIONS.some((section) => section === page)
}

function isTableRow({ setting }: Row): boolean {
  return setting.path.startsWith('rules.tables.')
}

/** Differs when a rule on trial gains or loses a part, but not while a slider is dragged. */
function outlineOf({ base, changes }: Draft): string {
  const reshaped = Object.entries(changes).filter(
    ([path, value]) =>
      path.startsWith('rules.') && (typeof value === 'object' || ifValid(() => getPath(base, path)) === null),
  )
  return JSON.stringify(Object.fromEntries(reshaped), (_, value: unknown) => (typeof value === 'object' ? value : 0))
}

/** Chooses what the knobs show, and keeps them in step with the scenario. */
export class TuningPanel {
  private readonly sandbox: Sandbox
  private readonly knobs: Knobs
  private page: Page = 'rules'
  private search: string = ''
  private readonly chosen: Selection = {}
  private followed: Selection = {}
  private shown: { readonly keys: readonly unknown[]; readonly remark: string } | null = null
  private refreshedFor: Scenario | null = null

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox
    this.knobs = new Knobs(sandbox)
  }

  listChanges(): void {
    Object.assign(this, { page: 'changes', search: '' })
  }

  view(selection: Selection): TemplateResult {
    for (const section of SECTIONS) {
      if (selection[section] && selection[section] !== this.followed[section]) this.chosen[section] = selection[section]
    }
    this.followed = selection
    const paths = Object.keys(this.sandbox.draft.changes)
    if (this.page === 'changes' && paths.length === 0) this.page = 'rules'
    this.updateKnobs(paths)
    const go = (page: Page, search: string = ''): void => {
      Object.assign(this, { page, search })
      this.sandbox.redraw()
    }
    return html`<div class="tuning">
      <input type="search" placeholder="Search every value" aria-label="Search the values" .value=${live(this.search)} @input=${(event: Event): void => go(this.page, fieldValue(event))}>
      ${segments<Page | null>('What to tune', PAGES, this.search ? null : this.page, (page) => go(page ?? 'rules'))}
      ${this.entryPicker()}
      <div class="scroller">${this.page === 'rules' && !this.search ? unreadList(this.sandbox.scenario) : nothing}${this.knobs.element}${this.shown?.remark ? html`<p class="empty">${this.shown.remark}</p>` : nothing}</div>
      ${changesBar(this.sandbox, () => go('changes'))}
    </div>`
  }

  private idIn(section: Section): string | undefined {
    const ids = idsIn(this.sandbox.scenario, section)
    const id = this.chosen[section]
    return id && ids.includes(id) ? id : ids[0]
  }

  private entryPicker(): View {
    const { page, sandbox } = this
    if (!isSection(page) || this.search) return nothing
    const id = this.idIn(page)
    if (id === undefined) return nothing
    const ids = new Set([...idsIn(sandbox.scenario, page).slice(0, MOST_OPTIONS), id])
    const options = [...ids].map((value) => ({ value, label: nameOfEntry(sandbox, page, value) }))
    return dropdown('Entry to tune', options, id, (value) => {
      this.chosen[page] = value
      sandbox.redraw()
    })
  }

  private rowsOf(page: Page): Row[] {
    const { scenario, draft } = this.sandbox
    if (page === 'rules') return ruleRows(scenario)
    if (page === 'changes') return Object.keys(draft.changes).map((path) => changeRow(scenario, path))
    const id = this.idIn(page)
    return id === undefined ? [] : entryRows(this.sandbox, page, id)
  }

  /** The constants, formulas, tables and selected entries, and any other entry that the search names. */
  private found(search: string): Row[] {
    const words = search
      .toLowerCase()
      .split(/[\s.]+/)
      .filter((word) => word.length > 2)
    const { scenario } = this.sandbox
    const entries = SECTIONS.filter((section) => section !== 'tables').flatMap((section) => {
      const isNamed = (id: string): boolean =>
        words.some((word) => `${id} ${nameOfEntry(this.sandbox, section, id)}`.toLowerCase().includes(word))
      const named = idsIn(this.sandbox.scenario, section).filter(isNamed).slice(0, 6)
      return [...new Set([this.idIn(section), ...named])].flatMap((id) =>
        id === undefined ? [] : entryRows(this.sandbox, section, id),
      )
    })
    const rows = [...ruleRows(scenario), ...entries, ...formulaRows(scenario)].filter((row) => matches(row, search))
    return [...rows, ...tableRows(scenario, idsIn(scenario, 'tables'), search)]
  }

  private updateKnobs(paths: readonly string[]): void {
    const { page, sandbox } = this
    const search = this.search.trim()
    const subject = search
      ? Object.values(this.chosen).join()
      : page === 'changes'
        ? paths.join()
        : isSection(page) && this.idIn(page)
    const keys = [page, search, subject, sandbox.draft.base, outlineOf(sandbox.draft)]
    const isSame = sameKeys(keys, this.shown?.keys)
    if (isSame && this.refreshedFor === sandbox.scenario) return
    this.refreshedFor = sandbox.scenario
    if (isSame && this.knobs.refresh()) return
    const rows = search ? this.found(search) : this.rowsOf(page)
    const isCut = (search !== '' || page === 'tables') && rows.filter(isTableRow).length > MOST_ENTRIES
    this.knobs.show(isCut ? rows.slice(0, -1) : rows, search !== '' || page !== 'rules')
    this.shown = { keys, remark: this.remarkOn(rows, isCut) }
  }

  private remarkOn(rows: readonly Row[], isCut: boolean): string {
    if (isCut)
      return `These are the first ${MOST_ENTRIES} entries. Search for a table's name and keys to find the others.`
    if (rows.length > 0) return ''
    if (this.search.trim()) return 'No value matches.'
    const hasNone = this.page === 'effects' && this.idIn('effects') === undefined
    return hasNone ? 'This scenario has no effects. Write one under Rules.' : 'It has no value to tune.'
  }
}
