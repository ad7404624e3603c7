import { html, nothing, type TemplateResult } from 'lit-html'
import { guard } from 'lit-html/directives/guard.js'
import { repeat } from 'lit-html/directives/repeat.js'
import type { BattleEvent } from '../../../src/index.ts'
import { isInMotion } from '../state/director.ts'
import type { Journal, LogLine } from '../state/journal.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { fieldValue, type Option, segments } from '../widgets/controls.ts'
import { strikeTerms } from '../widgets/terms.ts'

type Topic = 'combat' | 'moves' | 'clock'

const TOPICS: readonly Option<Topic | null>[] = [
  { value: null, label: 'All' },
  { value: 'combat', label: 'Combat' },
  { value: 'moves', label: 'Moves' },
  { value: 'clock', label: 'Clock' },
]
const MOVES: readonly BattleEvent['type'][] = [
  'move',
  'approach',
  'blocked',
  'cutShort',
  'sight',
  'sticky',
  'arrive',
  'deploy',
]
const CLOCK: readonly BattleEvent['type'][] = ['phase', 'refresh', 'tick', 'regen', 'turn', 'window', 'settle', 'set']
const PAGE = 150
/** A crowd in motion replaces every line in every frame. */
const RACING_PAGE = 20

function topicOf({ type }: BattleEvent): Topic {
  if (MOVES.includes(type)) return 'moves'
  return CLOCK.includes(type) ? 'clock' : 'combat'
}

/** The exact log. Only its last lines are in the page, and more on request. */
export class LogPanel {
  private readonly sandbox: Sandbox
  private topic: Topic | null = null
  private search: string = ''
  private length: number = PAGE
  private opened: LogLine | null = null
  /** The lines on show while the reader has scrolled back; null while the log follows the battle. */
  private held: { readonly journal: Journal; readonly lines: readonly LogLine[] } | null = null

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox
  }

  view(): TemplateResult {
    const { journal } = this.sandbox.match
    if (
      this.held &&
      (this.held.journal !== journal || journal.lines[this.held.lines.length - 1] !== this.held.lines.at(-1))
    ) {
      this.held = null
    }
    const isRacing = !this.held && this.sandbox.match.tableau.isCrowd && isInMotion(this.sandbox)
    const length = isRacing ? RACING_PAGE : this.length
    const keys = [journal, this.held ?? journal.edition, this.topic, this.search, length, this.opened]
    return html`<section class="log" aria-label="Log">
      <header>
        <h2>Log</h2>
        ${segments('Log topic', TOPICS, this.topic, (topic) => this.update(() => (this.topic = topic)))}
        <input type="search" placeholder="Filter lines" aria-label="Filter the log" @input=${(event: Event): void => this.update(() => (this.search = fieldValue(event)))}>
        ${this.held ? html`<button class="link" @click=${(): void => this.follow()}>Back to the latest</button>` : html`<small>A strike opens into its terms</small>`}
      </header>
      <div class="lines" tabindex="0" @scroll=${(event: Event): void => this.onScroll(event)}>
        <div>${guard(keys, () => this.lines(this.held?.lines ?? journal.lines, length))}</div>
      </div>
    </section>`
  }

  private lines(all: readonly LogLine[], length: number): TemplateResult {
    const search = this.search.trim().toLowerCase()
    const found: LogLine[] = []
    for (let index = all.length - 1; index >= 0 && found.length <= length; index--) {
      const line = all[index]
      const isOnTopic = this.topic === null || topicOf(line.event) === this.topic
      if (isOnTopic && line.text.toLowerCase().includes(search)) found.push(line)
    }
    const earlier = (): void => this.update(() => (this.length *= 2))
    return html`
      ${found.length > length ? html`<button class="link" @click=${earlier}>Show earlier lines</button>` : nothing}
      ${found.length === 0 ? html`<p class="empty">${all.length === 0 ? 'Nothing has happened yet.' : 'No line matches.'}</p>` : nothing}
      ${repeat(
        found.slice(0, length).reverse(),
        (line) => line,
        (line) => this.line(line),
      )}`
  }

  private line(line: LogLine): TemplateResult {
    const { text, event, replay } = line
    const cut = text.indexOf(']') + 1
    const words = html`<span class="tag">${text.slice(0, cut)}</span>${text.slice(cut)}`
    if (event.type === 'strike') {
      const isOpen = line === this.opened
      return html`<button class="line combat" aria-expanded=${isOpen} @click=${(click: Event): void => this.open(isOpen ? null : line, click)}>${words}</button>
        ${isOpen ? strikeTerms(event.terms, event.shown) : nothing}`
    }
    if (!replay?.isOver) return html`<div class="line ${topicOf(event)} ${event.type}">${words}</div>`
    const show = (): void => this.update(() => (this.sandbox.match.review = replay))
    return html`<button class="line combat" title="Show this exchange" @click=${show}>${words}</button>`
  }

  private open(line: LogLine | null, { currentTarget }: Event): void {
    this.hold()
    this.update(() => (this.opened = line))
    if (line && currentTarget instanceof Element)
      requestAnimationFrame(() => currentTarget.scrollIntoView({ block: 'start' }))
  }

  private hold(): void {
    const { journal } = this.sandbox.match
    this.held ??= { journal, lines: [...journal.lines] }
  }

  private follow(): void {
    document.querySelector('.log .lines')?.scrollTo(0, 0)
    this.update(() => Object.assign(this, { held: null, opened: null, length: PAGE }))
  }

  /** The list grows upwards, so its bottom is at 0. */
  private onScroll({ target }: Event): void {
    if (!(target instanceof Element)) return
    if (target.scrollTop < -4) this.update(() => this.hold())
    else if (this.opened === null) this.update(() => (this.held = null))
  }

  private update(change: () => unknown): void {
    change()
    this.sandbox.redraw()
  }
}
