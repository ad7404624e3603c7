import { html, nothing, type TemplateResult } from 'lit-html'
import { live } from 'lit-html/directives/live.js'
import {
  balanceAnswerHtml,
  balanceCsv,
  balanceHtml,
  balancePointHtml,
  changesText,
} from '../../../src/balance/report/index.ts'
import type { Changes, Example, Findings } from '../../../src/index.ts'
import type { Overlay } from '../board/overlay.ts'
import { download, fileNameOf } from '../files/downloads.ts'
import { watch, withAnswer, withSet } from '../meter/watch.ts'
import { isSame, isSameDraft } from '../state/differences.ts'
import { type Draft, ifValid, scenarioOf } from '../state/draft.ts'
import { pluginAddresses } from '../state/plugins.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { amount, count, percent } from '../state/words.ts'
import { dropdown, fieldValue, type View } from '../widgets/controls.ts'
import { icon } from '../widgets/pictures.ts'
import { deathMarks } from './deaths.ts'
import { commandOf, fileOf, wordsOf } from './repeat.ts'
import { reportFrame } from './report-frame.ts'
import type { Study } from './study-run.ts'
import { battlesIn, changesNothing, nameOf, sameChanges, seedOf, type Variant } from './variants.ts'

/** With more units than this, their table would be too long to lay out or to read. */
const MOST_UNITS = 400

/** What a search has found, or come closest to. */
function answerOf({ solved, solution }: Findings): Changes | null {
  return solved ? { [solved.path]: solved.closest } : (solution?.set ?? null)
}

/** A finished study, and which of its variants is being looked at. */
export class StudyView {
  private readonly sandbox: Sandbox
  private readonly study: Study
  private readonly options: readonly { readonly value: string; readonly label: string }[]
  /** The draft that was studied, with the answer taken. */
  private readonly applied: Draft | null
  /** What Apply made of the draft, which may have had later edits. */
  private taken: Draft | null = null
  private chosen: Variant | undefined
  private deaths: Overlay | null = null
  private showsDeaths: boolean = true
  private battle: string = '1'

  constructor(sandbox: Sandbox, study: Study) {
    const { variants, report, options } = study
    const answer = answerOf(report)
    const main = answer ?? options.compare
    const isMain = (variant: Variant): boolean =>
      main ? sameChanges(variant.set, main) : changesNothing(variant, scenarioOf(study.origin.draft))
    this.sandbox = sandbox
    this.study = study
    this.applied = answer && ifValid(() => withSet(study.origin.draft, answer))
    this.options = variants.map((variant, at) => ({
      value: String(at),
      label: `${nameOf(variant, report)}${variant.summary ? `: ${percent(variant.summary.winRate)}` : ''}`,
    }))
    this.choose(variants.find(isMain) ?? variants.at(0))
  }

  get overlay(): Overlay | null {
    const { map } = scenarioOf(this.study.origin.draft)
    return this.showsDeaths && isSame(map, this.sandbox.scenario.map) ? this.deaths : null
  }

  view(): TemplateResult {
    const { sandbox, study, chosen } = this
    const { report, origin, options } = study
    const { base, changes } = sandbox.draft
    const isCurrent = base === origin.draft.base && sameChanges(changes, options.compare ?? origin.draft.changes)
    const isApplied = this.applied !== null && isSameDraft({ ...this.applied, seed: sandbox.draft.seed }, sandbox.draft)
    const summary = chosen?.summary
    return html`<section class="study" aria-label="Findings">
      ${isCurrent || isApplied ? nothing : html`<p class="outdated">These figures are for the scenario before your latest changes.</p>`}
      ${this.applyButton(isApplied || sandbox.draft === this.taken)}
      ${chosen && this.overlay ? html`<p class="note" data-deaths>On the map: deaths in 100 battles${study.variants.length > 1 ? ` (${nameOf(chosen, report)})` : ''}. Violet where more are the player's, red the enemy's.</p>` : nothing}
      ${reportFrame(report, () => balanceAnswerHtml(report))}
      ${chosen ? this.battles(chosen) : nothing}
      ${summary && summary.units.length <= MOST_UNITS ? reportFrame(summary, () => balancePointHtml(summary)) : nothing}
      ${this.repeat()}
    </section>`
  }

  private applyButton(isApplied: boolean): View {
    const { report } = this.study
    const answer = answerOf(report)
    if (!answer || Object.keys(answer).length === 0) return nothing
    const isMet = (report.solved ?? report.solution)?.status === 'found'
    const verb = isApplied ? 'Applied:' : isMet ? 'Apply' : 'Apply the closest,'
    return html`<button class=${isApplied ? '' : 'primary'} ?disabled=${isApplied} @click=${(): void => this.apply(answer)}>${icon('check')}${verb} ${changesText(answer)}</button>`
  }

  private apply(set: Changes): void {
    const { sandbox, study } = this
    if (
      !sandbox.attempt(() => sandbox.revise("the study's answer", withAnswer(sandbox.draft, study.origin.draft, set)))
    )
      return
    this.taken = sandbox.draft
    sandbox.tell('Applied. Undo (U) takes it back.', 'done')
  }

  private choose(variant: Variant | undefined): void {
    this.chosen = variant
    this.deaths = variant?.summary ? deathMarks(variant.summary) : null
    this.sandbox.redraw()
  }

  private battles(variant: Variant): TemplateResult {
    const { sandbox, study } = this
    const { variants, origin } = study
    const { summary, set } = variant
    const open = (seed: string | null): void => {
      if (seed === null) sandbox.tell(`Choose a battle from 1 to ${amount(battlesIn(variant))}.`)
      else {
        this.showsDeaths = false
        watch(sandbox, origin, set, seed)
      }
    }
    const example = (label: string, battle: Example | null | undefined): View =>
      battle
        ? html`<button title="Seed ${battle.seed}: ${count(battle.rounds, 'round')}" @click=${(): void => open(battle.seed)}>${label}</button>`
        : nothing
    const toggle = (): void => {
      this.showsDeaths = !this.showsDeaths
      sandbox.redraw()
    }
    const type = (event: Event): void => {
      this.battle = fieldValue(event)
    }
    return html`<div class="battles" role="group" aria-label="Its battles">
      <div class="fields">
        ${variants.length > 1 ? dropdown('Version', this.options, String(variants.indexOf(variant)), (at) => this.choose(variants[Number(at)])) : nothing}
        ${summary ? html`<label><input type="checkbox" .checked=${live(this.showsDeaths)} @change=${toggle}>Deaths on the map</label>` : nothing}
      </div>
      <div class="fields">
        <span class="note">Watch</span>
        ${example('A win', summary?.examples.typicalWin)}${example('A loss', summary?.examples.typicalLoss)}${example('The oddest', summary?.examples.oddest)}
        <label>Battle<input class="number" inputmode="numeric" aria-label="Battle to watch" .value=${live(this.battle)} @input=${type}>of ${amount(battlesIn(variant))}</label>
        <button aria-label="Watch that battle" @click=${(): void => open(seedOf(variant, Number(this.battle)))}>${icon('play')}</button>
      </div>
    </div>`
  }

  private repeat(): TemplateResult {
    const { study } = this
    const { report, origin } = study
    const scenario = scenarioOf(origin.draft)
    const file = fileOf(study)
    const words = wordsOf(study, pluginAddresses())
    const save = (label: string, name: string, content: () => BlobPart): TemplateResult =>
      html`<button @click=${(): void => download(name, content())}>${icon('download')}${label}</button>`
    return html`<h3>${report.interrupted ? 'The whole study, on the command line' : 'The same on the command line'}</h3>
      <pre data-command>${commandOf(words)}</pre>
      <div class="fields">
        ${save(file.name, file.name, file.content)}
        ${save('Report', fileNameOf(scenario, 'html'), () => balanceHtml(report, scenario, words))}
        ${save('Spreadsheet', fileNameOf(scenario, 'csv'), () => balanceCsv(report))}
      </div>`
  }
}
