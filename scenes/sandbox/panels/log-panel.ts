import { html, nothing, type TemplateResult } from 'lit-html'
import { guard } from 'lit-html/directives/guard.js'
import { repeat } from 'lit-html/directives/repeat.js'
import type { BattleEvent } from '../../../src/index.ts'
import { quietly } from '../files/storage.ts'
import { storyOf } from '../prose/story.ts'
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
const SETTING = 'warclock.log'
const PAGE = 150
/** A crowd in motion replaces every line in every frame. */
const RACING_PAGE = 20

interface Shown {
  readonly line: LogLine
  readonly text: string
}

function topicOf({ type }: BattleEvent): Topic {
  if (MOVES.includes(type)) return 'moves'
  return CLOCK.includes(type) ? 'clock' : 'combat'
}

/** The battle's story or, with its bookkeeping, the exact log. Only its last lines are in the page, and more on request. */
export class LogPanel {
  private readonly sandbox: Sandbox
  private topic: Topic | null = null
  private isExact: boolean = quietly(() => localStorage.getItem(SETTING)) === 'exact'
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
    const keys = [journal, this.held ?? journal.edition, this.topic, this.isExact, this.search, length, this.opened]
    return html`<section class="log" aria-label="Log">
      <header>
        <h2>Log</h2>
        ${segments('Log topic', this.isExact ? TOPICS : TOPICS.slice(0, -1), this.topic, (topic) => this.update(() => (this.topic = topic)))}
        <input type="search" placeholder="Filter lines" aria-label="Filter the log" @input=${(event: Event): void => this.update(() => (this.search = fieldValue(event)))}>
        ${this.held ? html`<button class="link" @click=${(): void => this.follow()}>Back to the latest</button>` : nothing}
        <button aria-pressed=${this.isExact} title="Every line, with ids, as the command line prints it" @click=${(): void => this.toggleBookkeeping()}>Bookkeeping</button>
      </header>
      <div class="lines ${this.isExact ? 'exact' : 'story'}" tabindex="0" @scroll=${(event: Event): void => this.onScroll(event)}>
        <div>${guard(keys, () => this.lines(this.held?.lines ?? journal.lines, length))}</div>
      </div>
    </section>`
  }

  private lines(all: readonly LogLine[], length: number): TemplateResult {
    const search = this.search.trim().toLowerCase()
    const found: Shown[] = []
    for (let index = all.length - 1; index >= 0 && found.length <= length; index--) {
      const line = all[index]
      const isOnTopic = this.topic === null || topicOf(line.event) === this.topic
      const text = isOnTopic ? this.textOf(line, all[index - 1], all[index + 1]) : ''
      if (text !== '' && text.toLowerCase().includes(search)) found.push({ line, text })
    }
    const earlier = (): void => this.update(() => (this.length *= 2))
    return html`
      ${found.length > length ? html`<button class="link" @click=${earlier}>Show earlier lines</button>` : nothing}
      ${found.length === 0 ? html`<p class="empty">${search === '' && this.topic === null ? 'Nothing has happened yet.' : 'No line matches.'}</p>` : nothing}
      ${repeat(
        found.slice(0, length).reverse(),
        ({ line }) => line,
        (shown) => this.line(shown),
      )}`
  }

  /** An event's story goes with the first of its lines. Of a slider's drag, only the end is told. */
  private textOf(line: LogLine, before?: LogLine, after?: LogLine): string {
    if (this.isExact) return line.text
    if (line.event.type === 'set' && after?.event.type === 'set' && after.event.path === line.event.path) return ''
    return before?.event === line.event ? '' : storyOf(line.event, this.sandbox.match.tableau).join('. ')
  }

  private toggleBookkeeping(): void {
    quietly(() => localStorage.setItem(SETTING, this.isExact ? 'story' : 'exact'))
    this.update(() => Object.assign(this, { isExact: !this.isExact, topic: null }))
  }

  private line({ line, text }: Shown): TemplateResult {
    const { event, replay } = line
    const cut = this.isExact ? text.indexOf(']') + 1 : 0
    const words = html`<span class="tag">${text.slice(0, cut)}</span>${text.slice(cut)}`
    if (event.type === 'strike') {
      const isOpen = line === this.opened
      return html`<button class="line combat" aria-expanded=${isOpen} title="Show how it adds up" @click=${(click: Event): void => this.open(isOpen ? null : line, click)}>${words}</button>
        ${isOpen ? strikeTerms(this.sandbox, event.terms, event.shown) : nothing}`
    }
    if (!replay?.isOver) return html`<div class="line ${topicOf(event)} ${event.type}">${words}</div>`
    const show = (): void => this.update(() => (this.sandbox.match.review = replay))
    return html`<button class="line combat ${event.type}" title="Show this exchange" @click=${show}>${words}</button>`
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
