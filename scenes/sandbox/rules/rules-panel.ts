import { html, type TemplateResult } from 'lit-html'
import { FIELD_HOLDERS, FORMULAS } from '../../../src/index.ts'
import { EFFECTS, type EntryKind, ownFieldsOf, STATUSES, TABLES, VALUES } from '../forms/entries.ts'
import { entriesView } from '../forms/entry-list.ts'
import { choose } from '../forms/entry-page.ts'
import { fieldView } from '../forms/fields.ts'
import { Form } from '../forms/form.ts'
import { formView } from '../forms/form-view.ts'
import { isFields, valueAt } from '../forms/keys.ts'
import type { BattleDocument } from '../state/document.ts'
import { openPanel } from '../state/panels.ts'
import { remember } from '../state/remember.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { changesBar } from '../widgets/changes-bar.ts'
import { segments } from '../widgets/controls.ts'
import type { Panel } from '../widgets/panel.ts'
import { constantsPage } from './constants-page.ts'
import { formulaPage } from './formula-page.ts'
import { type Pair, type Reading, readingOf } from './pair.ts'
import { pairView } from './pair-view.ts'
import { ruleSetPage } from './rule-set-page.ts'

const KINDS: readonly EntryKind[] = [VALUES, TABLES, EFFECTS, STATUSES]
const PAGES: readonly string[] = ['Formulas', 'Constants', ...KINDS.map(({ title }) => title), 'Fields', 'Rule set']
const READ_AS = { stats: 'self', weapons: 'self.weapon', classes: 'self', terrain: 'self.terrain' } as const
const FIELDS: readonly EntryKind[] = FIELD_HOLDERS.map((holder) => ownFieldsOf(holder, READ_AS[holder]))
const TYPES = 'Types'

function fieldsPage(form: Form): TemplateResult {
  const shown = form.memo('fields') || FIELDS[0].title
  const kind = FIELDS.find(({ title }) => title === shown)
  const options = [...FIELDS.map(({ title }) => title), TYPES].map((value) => ({ value, label: value }))
  const types = (): TemplateResult[] =>
    ['weaponTypes', 'movementTypes'].map((key) => formView(form, ['rules', key], fieldView))
  return html`<div class="pages">${segments('Own fields of', options, shown, (title) => form.note('fields', title))}</div>
    ${kind ? entriesView(form, kind) : html`<div class="form">${types()}</div>`}`
}

/** Formulas, constants, values, tables, effects and fields, under a forecast that follows them. */
export class RulesPanel implements Panel {
  private readonly sandbox: Sandbox
  private page: string = PAGES[0]
  private pair: Pair = {}
  private document: BattleDocument | null = null
  private followed: string = ''
  private readonly reading: (sandbox: Sandbox) => Reading | null = remember(
    ({ revision }: Sandbox) => [revision, this.pair],
    (sandbox: Sandbox) => readingOf(sandbox, this.pair),
  )

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox
  }

  /** A path under `rules`, such as `formulas.hit.skill`. A forecast's term may also be an effect's or a status's name. */
  show(subject: string): void {
    const { rules } = this.sandbox.scenario
    const form = Form.of(this.sandbox)
    const [group, name, ...rest] = subject.split('.')
    const term = rest.join('.')
    const formula = group === 'formulas' && FORMULAS.find((each) => each === name)
    const isTerm = formula && isFields(rules.formulas[formula]) && valueAt(rules.formulas, formula, term) !== undefined
    const maker = [EFFECTS, STATUSES].find(({ home }) => valueAt(rules, home[1], term) !== undefined)
    const kind = KINDS.find(({ home }) => home[1] === group)
    if (formula && !isTerm && maker) this.open(maker, term)
    else if (formula) {
      this.page = PAGES[0]
      form.wanted = ['rules', 'formulas', formula, ...(isTerm ? [term] : [])]
      form.note('formula', formula)
    } else if (kind) this.open(kind, name)
  }

  view(): TemplateResult {
    const { sandbox } = this
    this.follow()
    const form = Form.of(sandbox)
    const reading = this.reading(sandbox)
    // A pair that was picked for the user must not change under their formula.
    if (reading && this.pair.attacker !== reading.attacker.id)
      this.pair = { attacker: reading.attacker.id, defender: reading.defender.id }
    const go = (page: string): void => {
      const kind = KINDS.find(({ title }) => title === page)
      if (kind && page === this.page) choose(form, kind, '')
      this.page = page
      sandbox.redraw()
    }
    const choosePair = (pair: Pair): void => {
      this.pair = pair
      sandbox.redraw()
    }
    const options = PAGES.map((value) => ({ value, label: value }))
    return html`<div class="panel rules">
      ${pairView(reading, choosePair)}
      <div class="pages">${segments('Part of the rules', options, this.page, go)}</div>
      <div class="scroller">${this.pageView(form, reading)}</div>
      ${changesBar(sandbox, () => openPanel(sandbox, 'tune', 'changes'))}
    </div>`
  }

  private pageView(form: Form, reading: Reading | null): TemplateResult {
    const kind = KINDS.find(({ title }) => title === this.page)
    if (kind) return entriesView(form, kind)
    if (this.page === 'Constants') return constantsPage(form)
    if (this.page === 'Fields') return fieldsPage(form)
    return this.page === 'Rule set' ? ruleSetPage(form) : formulaPage(form, reading, (...entry) => this.open(...entry))
  }

  private open(kind: EntryKind, id: string): void {
    this.page = kind.title
    choose(Form.of(this.sandbox), kind, id)
  }

  /** The pair is the one last forecast on the board, or has the unit last clicked. */
  private follow(): void {
    const { forecast, inspected } = this.sandbox.ui
    if (this.document !== this.sandbox.document) this.pair = {}
    this.document = this.sandbox.document
    const pair = forecast ?? (inspected === null ? null : { attacker: inspected })
    const followed = JSON.stringify(pair)
    if (pair && followed !== this.followed && ('defender' in pair || pair.attacker !== this.pair.attacker))
      this.pair = pair
    this.followed = followed
  }
}
