import { type Answer, type Battle, type Control, getPath, type Problem, type Scenario } from '../../../src/index.ts'
import { isSameDraft } from './differences.ts'
import type { BattleDocument } from './document.ts'
import { type Draft, ifValid, problemsOf, withoutChanges } from './draft.ts'
import { applyEdit, type Edit, withEdit } from './edit.ts'
import { lacksOf } from './lacks.ts'
import { Match } from './match.ts'
import { openBattle, type Start } from './open-battle.ts'
import { Picker } from './picker.ts'
import { hasOrders } from './position.ts'
import type { Viewer } from './tableau.ts'
import { withChange, withChangesKept, withRules } from './trial.ts'
import { type Notice, Ui } from './ui.ts'
import { viewerOf } from './viewer.ts'

export const WATCHING: Required<Control> = { player: 'ai', enemy: 'ai' }

const RESTARTED = 'The battle has started again. Undo (U) brings your fight back.'

export function isWatching({ control }: Sandbox): boolean {
  return control.player === 'ai' && control.enemy === 'ai'
}

/** The open document, and how the page is showing it. Changes to the document pass through here, to be drawn. */
export class Sandbox {
  readonly ui: Ui = new Ui()
  readonly picker: Picker = new Picker(this)
  control: Required<Control> = WATCHING
  isPlaying: boolean = false
  /** While an expert thinks out the one action that Step asked for. */
  isStepping: boolean = false
  isEditing: boolean = false
  speed: number = 1
  /** The phase in which every unit still to act has been told to wait. */
  passedPhase: number | null = null
  /** Rises whenever the battle may have changed, so that what was worked out from it can be kept until then. */
  revision: number = 0
  /** The starting position, which the board shows in place of a fight under way while the map is edited. */
  private preview: Match | null = null
  private opened: BattleDocument | null = null
  private readonly listeners: (() => void)[] = []

  /** Until one is opened there is none, and nothing may be shown. */
  get document(): BattleDocument {
    if (!this.opened) throw new Error('No scenario is open yet.')
    return this.opened
  }

  get draft(): Draft {
    return this.document.draft
  }

  get scenario(): Scenario {
    return this.document.scenario
  }

  /** What keeps the scenario from being a battle yet. */
  get lacks(): readonly string[] {
    return lacksOf(this.scenario)
  }

  /** The path of what is selected in the editor, such as `units.P1` or `events.2`. */
  get selected(): string | null {
    const { selected } = this.ui
    return selected !== null && ifValid(() => getPath(this.scenario, selected)) ? selected : null
  }

  /** What the board shows. */
  get match(): Match {
    return this.preview ?? this.document.fight.match
  }

  /** The fight itself, also while the board shows the map being edited. */
  get battle(): Battle {
    return this.document.fight.battle
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener)
  }

  /** Says that the page needs drawing. */
  redraw(): void {
    for (const listener of this.listeners) listener()
  }

  /** Says that the battle, or the selection in it, has changed. */
  refresh(): void {
    if (this.document.fight.dropIfLeft())
      this.tell('The battle has taken another course. Undo (U) goes back to your later orders.', 'done')
    this.match.lookAs(this.isEditing ? 'all' : viewerOf(this.match, this.control, this.ui))
    if (!this.match.isBehind) this.match.tableau.catchUp()
    this.revision++
    this.redraw()
  }

  tell(text: string, tone: Notice['tone'] = 'refusal'): void {
    this.ui.notice = { text, tone }
    this.redraw()
  }

  /** Shows a refusal's reason, and returns whether the answer was yes. */
  accept(answer: Answer): boolean {
    if (answer.ok) this.ui.notice = null
    else this.tell(answer.message)
    this.refresh()
    return answer.ok
  }

  /** Runs a change to the scenario, and shows why if the schema refuses it. */
  attempt(change: () => void): boolean {
    return this.accepts(problemsOf(change))
  }

  /** Shows the first problem, and returns whether there was none. */
  accepts([problem]: readonly Problem[]): boolean {
    if (problem) this.tell(problem.message)
    return !problem
  }

  /** It waits for its player, unless it is a new version of the one that they are playing. */
  open(document: BattleDocument): void {
    this.isPlaying &&= document.key === this.opened?.key
    this.picker.cancel()
    Object.assign(this, { opened: document, preview: null })
    // What is not yet a battle can only be worked on.
    this.isEditing = this.lacks.length > 0
    this.ui.forgetUnits()
    this.ui.report = this.ui.viewer = null
    this.setControl(this.control)
  }

  /** Runs what may give the battle an order, as a step that can be undone. */
  order(give: () => Answer): Answer {
    return this.document.order('the order', give)
  }

  restart(label: string = 'the restart', draft: Draft = this.draft, start?: Start): void {
    this.alter((document) => document.restart(label, draft, start))
  }

  reseed(seed: string): boolean {
    return this.attempt(() =>
      this.restart('the new seed', seed === this.draft.seed ? this.draft : { ...this.draft, seed }),
    )
  }

  /** Takes another draft, as a step that can be undone. Throws if it is bad. */
  revise(label: string, draft: Draft, gesture?: object): void {
    // A battle that is being made starts as a new one would: a unit given more HP has them all.
    if (this.isEditing) this.isPlaying = false
    const isFresh = this.isEditing && this.document.fight.isUnplayed
    this.alter((document) =>
      isFresh ? document.restart(label, draft, { draft }, gesture) : document.revise(label, draft, gesture),
    )
  }

  /**
   * Changes the scenario: in mid-battle if the battle can take it, and else by starting again. `label` follows "Undo",
   * and the edits of one `gesture`, such as a drag, are one step. If there are problems, nothing has changed.
   */
  edit(label: string, edit: Edit, gesture?: object): readonly Problem[] {
    return problemsOf(() => {
      const draft = withEdit(this.draft, edit)
      if (draft !== this.draft) this.revise(label, draft, gesture)
    })
  }

  /** The problems that an edit would have. */
  check(edit: Edit): readonly Problem[] {
    return problemsOf(() => applyEdit(this.scenario, edit))
  }

  /** As `edit`, for a value on trial, which can be reset on its own. A list, an object or the seed can't be one. */
  tune(path: string, value: unknown, gesture?: object): readonly Problem[] {
    const label = `the change to ${path}`
    if (path === 'seed' || (typeof value === 'object' && value !== null))
      return this.edit(label, { [path]: value }, gesture)
    return this.retune(label, () => withChange(this.draft, path, value ?? null), gesture)
  }

  /** As `edit`, for an edit to the rules at `paths` alone, which go on trial. */
  tryRules(label: string, paths: readonly string[], edit: Edit, gesture?: object): readonly Problem[] {
    const { draft, scenario } = this
    const tried = (): Draft => withRules(draft, paths, applyEdit(scenario, edit)) ?? withEdit(draft, edit)
    return this.retune(label, tried, gesture)
  }

  keepChanges(): void {
    if (this.accepts(this.retune('keeping the changes', () => withChangesKept(this.draft))))
      this.tell('Kept. The next changes are measured against these.', 'done')
  }

  /** As `tune`, but shows the problem. */
  change(path: string, value: unknown, gesture?: object): boolean {
    return this.accepts(this.tune(path, value, gesture))
  }

  resetChanges(paths: readonly string[]): boolean {
    const label = `the reset of ${paths.length === 1 ? paths[0] : 'every change'}`
    return this.accepts(this.retune(label, () => withoutChanges(this.draft, paths)))
  }

  select(path: string | null): void {
    const unit = this.scenario.units.find(({ id }) => path === `units.${id}`)
    Object.assign(this.ui, { selected: path, inspected: unit?.id ?? null })
    this.refresh()
  }

  /** Runs a change to the document, and brings what is shown in line with it. */
  alter(change: (document: BattleDocument) => void): void {
    const { document, ui } = this
    const { fight, past } = document
    change(document)
    if (document.fight !== fight) {
      this.passedPhase = null
      ui.forecast = null
      const { pieces, hasUnread } = document.fight.match.tableau
      if (!hasUnread && !pieces.has(ui.inspected ?? '')) ui.inspected = null
      const isNewStep = document.past.at(-1) !== past.at(-1)
      if (isNewStep && document.fight.isUnplayed && hasOrders(fight.position)) this.tell(RESTARTED, 'done')
    }
    this.setEditing(this.isEditing)
  }

  setEditing(isEditing: boolean): void {
    if (isEditing !== this.isEditing) Object.assign(this.ui, { forecast: null, selected: null })
    const needsPreview = isEditing && !this.document.fight.isUnplayed
    this.isEditing = isEditing
    if (!isEditing) this.picker.cancel()
    this.preview = needsPreview ? new Match(openBattle({ draft: this.draft }, WATCHING)) : null
    this.refresh()
  }

  setControl(control: Required<Control>): void {
    if (control.player !== this.control.player || control.enemy !== this.control.enemy) this.ui.viewer = null
    this.control = control
    this.passedPhase = null
    this.battle.setControl(control)
    this.refresh()
  }

  setViewer(viewer: Viewer): void {
    const { flow } = this.match
    while (flow.cancel());
    this.ui.forgetUnits()
    this.ui.viewer = viewer
    this.refresh()
  }

  setPlaying(isPlaying: boolean): void {
    Object.assign(this, { isPlaying, isStepping: false })
    this.redraw()
  }

  private retune(label: string, revised: () => Draft, gesture?: object): readonly Problem[] {
    const { fight } = this.document
    const problems = problemsOf(() => {
      const draft = revised()
      if (!isSameDraft(draft, this.draft)) this.revise(label, draft, gesture)
    })
    if (this.document.fight !== fight && !this.isEditing)
      this.tell('That value sets the battle up, so it has started again. Undo (U) brings the fight back.', 'done')
    return problems
  }
}
