import {
  type Answer,
  type Battle,
  type Control,
  getPath,
  needsRestart,
  type Scenario,
  ScenarioError,
} from '../../../src/index.ts'
import { type Changes, changesThatFit, type Draft, scenarioOf, settingAt, withChange } from './draft.ts'
import { Match } from './match.ts'
import { startBattle } from './open-battle.ts'
import { type Notice, Ui } from './ui.ts'

export const WATCHING: Required<Control> = { player: 'ai', enemy: 'ai' }

export function isWatching({ control }: Sandbox): boolean {
  return control.player === 'ai' && control.enemy === 'ai'
}

/** The page's whole state, and the changes to it that reach past one panel. */
export class Sandbox {
  readonly ui: Ui = new Ui()
  draft: Draft
  /** The draft's, with its changes and seed. */
  scenario: Scenario
  match: Match
  control: Required<Control> = WATCHING
  isPlaying: boolean = true
  speed: number = 1
  /** The phase in which every unit still to act has been told to wait. */
  passedPhase: number | null = null
  /** Set by going back in time, which takes the battle's own record of changes back too. */
  lacksChanges: boolean = false
  /** Rises whenever the battle may have changed, so that what was worked out from it can be kept until then. */
  revision: number = 0
  /** While the map is edited, the board shows the starting position and the fight waits here. */
  private parked: { readonly match: Match; readonly draft: Draft } | null = null
  /** Every path changed in this battle, which going back in time must not change back. */
  private touched: Set<string> = new Set()
  private readonly listeners: (() => void)[] = []

  constructor(draft: Draft) {
    this.draft = draft
    this.scenario = scenarioOf(draft)
    this.match = new Match(startBattle(this.scenario, this.control))
  }

  get isEditing(): boolean {
    return this.parked !== null
  }

  /** The fight itself, also while the board shows the map being edited. */
  get battle(): Battle {
    return (this.parked ?? this).match.battle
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
    if (!this.match.isBehind) this.match.tableau.catchUp(this.match.battle)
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
    try {
      change()
      return true
    } catch (error) {
      if (!(error instanceof ScenarioError)) throw error
      this.tell(error.problems[0].message)
      return false
    }
  }

  /** Puts another scenario, or a saved battle of it, on the board. If it is bad, this throws and nothing changes. */
  open(draft: Draft, battle?: Battle): void {
    this.adopt(draft, battle)
    this.parked = null
    this.ui.forgetUnits()
    this.ui.report = null
    this.isPlaying = !battle
    this.setControl(this.control)
  }

  restart(draft: Draft = this.draft): void {
    this.adopt(draft)
    if (!this.match.tableau.pieces.has(this.ui.inspected ?? '')) this.ui.inspected = null
    this.ui.forecast = null
    this.refresh()
  }

  /** Replaces the map and units. */
  rebase(base: Scenario, changes: Changes = this.draft.changes): void {
    this.restart({ ...this.draft, base, changes: changesThatFit(base, changes) })
  }

  setEditing(isEditing: boolean): void {
    if (isEditing === this.isEditing) return
    const { parked } = this
    this.parked = isEditing ? { match: this.match, draft: this.draft } : null
    this.ui.forecast = null
    this.ui.carried = null
    if (isEditing) this.match = new Match(startBattle(this.scenario, WATCHING))
    else if (parked?.draft === this.draft) this.match = parked.match
    this.setControl(this.control)
  }

  setControl(control: Required<Control>): void {
    this.control = control
    this.passedPhase = null
    if (!this.isEditing) this.match.battle.setControl(control)
    this.refresh()
  }

  setPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying
    this.redraw()
  }

  /** Changes a value in the draft and in the running battle. */
  change(path: string, value: unknown): boolean {
    return this.attempt(() => this.setChanges(withChange(this.draft, path, value).changes, [path]))
  }

  resetChanges(paths: readonly string[]): boolean {
    const kept = Object.entries(this.draft.changes).filter(([path]) => !paths.includes(path))
    return this.attempt(() => this.setChanges(Object.fromEntries(kept), paths))
  }

  /** Call it before a rewound battle is played or asked about. It waits until then because it forgets the future. */
  sendChanges(): void {
    if (!this.lacksChanges || this.isEditing) return
    const { battle } = this.match
    this.lacksChanges = false
    this.send([...this.touched].filter((path) => settingAt(this.scenario, path) !== settingAt(battle.scenario, path)))
  }

  private setChanges(changes: Changes, paths: readonly string[]): void {
    const draft = { ...this.draft, changes }
    const scenario = scenarioOf(draft)
    if (paths.some((path) => needsRestart(this.scenario, path, getPath(scenario, path)))) {
      this.restart(draft)
      this.tell('That value sets the battle up, so it has started again.', 'done')
      return
    }
    this.sendChanges()
    this.scenario = scenario
    this.draft = draft
    this.send(paths)
  }

  private send(paths: readonly string[]): void {
    const { match } = this
    const wasBehind = match.isBehind
    for (const path of paths) {
      this.touched.add(path)
      const answer = match.flow.submit({ type: 'set', path, value: settingAt(this.scenario, path) })
      if (!answer.ok) this.tell(answer.message)
    }
    // Their log lines take no time, and must not make the battle look busy to the click that follows.
    if (!wasBehind) match.showAll()
    this.refresh()
  }

  private adopt(draft: Draft, battle?: Battle): void {
    const scenario = scenarioOf(draft)
    const match = new Match(battle ?? startBattle(scenario, this.isEditing ? WATCHING : this.control))
    Object.assign(this, { draft, scenario, match, passedPhase: null, touched: new Set() })
  }
}
