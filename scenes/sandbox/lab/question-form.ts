import { html, nothing, type TemplateResult } from 'lit-html'
import { live } from 'lit-html/directives/live.js'
import { COMMANDERS } from '../../../src/index.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { count } from '../state/words.ts'
import { dropdown, fieldValue, iconButton, type Option, segments, type View } from '../widgets/controls.ts'
import { numbersOf } from './numbers.ts'
import {
  type Kind,
  MOST_RANGES,
  NO_RANGE,
  type Question,
  type RangeFields,
  rangeAround,
  rangesOf,
  type TargetFields,
  takesLadder,
  takesPosition,
} from './question.ts'

type Revise = (change: Partial<Question>) => void

const KINDS: readonly Option<Kind>[] = [
  { value: 'rate', label: 'Report', hint: 'Who wins, how long it takes, and who dies where.' },
  { value: 'sweep', label: 'Sweep', hint: 'How the win rate follows a number.' },
  { value: 'solve', label: 'Solve', hint: 'Finds the value that gives the win rate you want.' },
  {
    value: 'compare',
    label: 'Compare',
    hint: 'Whether your changes under Tune and Rules matter: each seed is played with and without them.',
  },
  {
    value: 'rank',
    label: 'Rank',
    hint: 'Which numbers move the win rate most. Each is nudged down and up, so fewer are quicker.',
  },
  {
    value: 'audit',
    label: 'Audit',
    hint: 'Takes each unit, weapon, item, skill and card away, to see what carries the battle and what is never worth using.',
  },
]
const SECTIONS: readonly Option<string>[] = [
  { value: '', label: 'Every number' },
  { value: 'tuning', label: 'Constants' },
  { value: 'units', label: 'Units' },
  { value: 'weapons', label: 'Weapons' },
  { value: 'skills', label: 'Skills' },
  { value: 'terrain', label: 'Terrain' },
  { value: 'cards', label: 'Cards' },
  { value: 'rules', label: 'Rules' },
]
const PLAYERS: readonly Option<string>[] = [
  { value: '', label: "The player's commander" },
  ...COMMANDERS.map((value) => ({ value, label: `${value === 'expert' ? 'An' : 'A'} ${value} player` })),
]
const MOST_UNITS = 40

function numberField(
  label: string,
  value: string,
  take: (text: string) => void,
  placeholder: string = '',
): TemplateResult {
  return html`<label>${label}<input class="number" autocomplete="off" placeholder=${placeholder} .value=${live(value)} @input=${(event: Event): void => take(fieldValue(event))}></label>`
}

function checkbox(label: string, hint: string, isOn: boolean, take: (isOn: boolean) => void): TemplateResult {
  return html`<label title=${hint}><input type="checkbox" .checked=${live(isOn)} @change=${(): void => take(!isOn)}>${label}</label>`
}

function rangeRows({ scenario }: Sandbox, question: Question, revise: Revise): View {
  const ranges = rangesOf(question)
  const row = (range: RangeFields, at: number): TemplateResult => {
    const put = (change: Partial<RangeFields>): void => revise({ ranges: ranges.with(at, { ...range, ...change }) })
    const choose = (event: Event): void => put(rangeAround(scenario, fieldValue(event)))
    const hasRoom = ranges.length < (MOST_RANGES[question.kind] ?? 0)
    return html`<div class="fields">
      <input class="path" list="study-numbers" aria-label="Number" placeholder="Search for a number" autocomplete="off" autocapitalize="off" spellcheck="false" .value=${live(range.path)} @input=${choose}>
      ${numberField('From', range.from, (from) => put({ from }))}${numberField('To', range.to, (to) => put({ to }))}
      ${question.kind === 'sweep' ? numberField('Step', range.step, (step) => put({ step })) : nothing}
      ${at > 0 ? iconButton('minus', 'Remove this number', () => revise({ ranges: ranges.toSpliced(at, 1) })) : nothing}
      ${at === 0 && hasRoom ? iconButton('plus', 'Add a number', () => revise({ ranges: [...ranges, NO_RANGE] })) : nothing}
    </div>`
  }
  if (ranges.length === 0) return nothing
  const option = (path: string): TemplateResult =>
    html`<option value=${path}>${path.endsWith('+') ? 'Added to the whole team' : nothing}</option>`
  return html`${ranges.map(row)}<datalist id="study-numbers">${numbersOf(scenario).map(option)}</datalist>`
}

function targetRows({ targets }: Question, revise: Revise): TemplateResult[] {
  return targets.map((target, at) => {
    const put = (change: Partial<TargetFields>): void => revise({ targets: targets.with(at, { ...target, ...change }) })
    const spare = COMMANDERS.find((commander) => targets.every((other) => other.commander !== commander))
    const add = (): void => revise({ targets: [...targets, { commander: spare ?? null, percent: '50' }] })
    return html`<div class="fields">
      ${dropdown('Target for', PLAYERS, target.commander ?? '', (name) => put({ commander: COMMANDERS.find((each) => each === name) ?? null }))}
      ${numberField('should win', target.percent, (percent) => put({ percent }))}<span class="sign">%</span>
      ${at > 0 ? iconButton('minus', 'Remove this target', () => revise({ targets: targets.toSpliced(at, 1) })) : nothing}
      ${at === 0 && spare ? iconButton('plus', 'Add a target', add) : nothing}
    </div>`
  })
}

function subjectRows(sandbox: Sandbox, question: Question, revise: Revise): View {
  const { kind, under } = question
  if (kind === 'compare') {
    const paths = Object.keys(sandbox.draft.changes)
    return html`<p class="changes">${count(paths.length, 'change')}${paths.length > 0 ? `: ${paths.join(', ')}` : ' so far.'}</p>`
  }
  if (kind !== 'rank')
    return html`${rangeRows(sandbox, question, revise)}${kind === 'solve' ? targetRows(question, revise) : nothing}`
  const units = sandbox.scenario.units
    .slice(0, MOST_UNITS)
    .map(({ id, name }) => ({ value: `units.${id}`, label: `Unit: ${name ?? id}` }))
  return html`<div class="fields">${dropdown('Numbers to rank', [...SECTIONS, ...units], under, (chosen) => revise({ under: chosen }))}</div>`
}

/** `action` is the button that runs or cancels it. */
export function questionForm(sandbox: Sandbox, question: Question, revise: Revise, action: View): TemplateResult {
  const { kind, isLadder, isFromNow, success, battles } = question
  return html`${segments('Question', KINDS, kind, (chosen) => revise({ kind: chosen }))}
    <p class="note">${KINDS.find(({ value }) => value === kind)?.hint}</p>
    ${subjectRows(sandbox, question, revise)}
    <div class="fields">
      ${numberField('Battles', battles, (text) => revise({ battles: text }), 'auto')}
      <label class="success" title="An expression that counts in place of victory, such as: victory && rounds <= 6">Success is<input placeholder="victory" autocomplete="off" autocapitalize="off" spellcheck="false" .value=${live(success)} @input=${(event: Event): void => revise({ success: fieldValue(event) })}></label>
      ${takesLadder(question) ? checkbox('By commander', 'Under each commander, from novice to expert. An expert takes up to a second a battle', isLadder, (isOn) => revise({ isLadder: isOn })) : nothing}
      ${takesPosition(question) ? checkbox('From now', 'Play on from the position on the board', isFromNow, (isOn) => revise({ isFromNow: isOn })) : nothing}
      ${action}
    </div>`
}
