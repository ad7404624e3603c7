import { html, nothing, type TemplateResult } from 'lit-html'
import type { Board } from '../board/board.ts'
import type { BattleDocument } from '../state/document.ts'
import { shownPanel } from '../state/panels.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { amount, count } from '../state/words.ts'
import type { View } from '../widgets/controls.ts'
import type { Panel } from '../widgets/panel.ts'
import { planners, players } from '../workers/crews.ts'
import { Latest } from '../workers/latest.ts'
import { ask, FIRST_QUESTION, type Kind, type Question, rangeAround } from './question.ts'
import { questionForm } from './question-form.ts'
import { carryOut, type Progress } from './study-run.ts'
import { StudyView } from './study-view.ts'

function timeLeft(seconds: number): string {
  if (seconds > 5400) return count(Math.round(seconds / 3600), 'hour')
  return seconds > 90 ? count(Math.round(seconds / 60), 'minute') : `${Math.ceil(seconds)} s`
}

class BalancePanel implements Panel {
  private readonly sandbox: Sandbox
  private readonly task: Latest
  private question: Question = FIRST_QUESTION
  private progress: Progress | null = null
  /** The latest answer to each question, for each scenario that has been open. */
  private readonly studies: WeakMap<BattleDocument, Partial<Record<Kind, StudyView>>> = new WeakMap()

  constructor(sandbox: Sandbox, board: Board) {
    this.sandbox = sandbox
    this.task = new Latest(() => sandbox.redraw())
    board.addOverlay(() => (shownPanel(sandbox) === 'balance' ? (this.answer?.overlay ?? null) : null))
  }

  /** Makes ready to sweep a number, or to solve for it if that was the last question. */
  show(path: string): void {
    const kind = this.question.kind === 'solve' ? 'solve' : 'sweep'
    this.question = { ...this.question, kind, ranges: [rangeAround(this.sandbox.scenario, path)] }
  }

  view(): TemplateResult {
    const { sandbox, task } = this
    if (sandbox.lacks.length > 0) return html`<div class="panel"><p class="empty">${sandbox.lacks.join(' ')}</p></div>`
    const revise = (change: Partial<Question>): void => {
      this.question = { ...this.question, ...change }
      task.failure = null
      sandbox.redraw()
    }
    const toggle = (): void => {
      if (task.isRunning) task.stop()
      else this.run()
      sandbox.redraw()
    }
    const runOnEnter = ({ key, target }: KeyboardEvent): void => {
      if (key === 'Enter' && target instanceof HTMLInputElement && !target.list && !task.isRunning) toggle()
    }
    const action = html`<button class="run ${task.isRunning ? '' : 'primary'}" @click=${toggle}>${task.isRunning ? 'Cancel' : 'Run'}</button>`
    return html`<div class="panel balance" aria-busy=${task.isRunning}>
      <div class="scroller">
        <div class="asking" @keydown=${runOnEnter}>${questionForm(sandbox, this.question, revise, action)}</div>
        ${task.failure === null ? nothing : html`<p class="failure" role="alert">${task.failure}</p>`}
        ${task.isRunning ? this.progressBar() : (this.answer?.view() ?? nothing)}
      </div>
    </div>`
  }

  private get answer(): StudyView | undefined {
    return this.studies.get(this.sandbox.document)?.[this.question.kind]
  }

  private run(): void {
    const { sandbox, question } = this
    const { document } = sandbox
    this.progress = null
    void this.task.start(async (signal) => {
      const study = await carryOut(ask(question, document), { planners, players }, signal, (progress) => {
        this.progress = progress
        sandbox.redraw()
      })
      this.studies.set(document, { ...this.studies.get(document), [question.kind]: new StudyView(sandbox, study) })
    })
  }

  private progressBar(): View {
    const { progress } = this
    if (!progress)
      return html`<p class="progress"><progress aria-label="Progress"></progress><small>Setting up…</small></p>`
    const { done, total, secondsLeft } = progress
    return html`<p class="progress">
      <progress aria-label="Progress" max=${total} value=${done}></progress>
      <small data-progress>${amount(done)} of ${count(total, 'battle')}, about ${timeLeft(secondsLeft)} left</small>
    </p>`
  }
}

export function createPanel(sandbox: Sandbox, board: Board): Panel {
  return new BalancePanel(sandbox, board)
}
