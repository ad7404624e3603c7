import { html, nothing } from 'lit-html'
import type { Point } from '../board/geometry.ts'
import type { Sandbox } from '../state/sandbox.ts'
import type { Notice } from '../state/ui.ts'
import { amount } from '../state/words.ts'
import { iconButton, type View } from '../widgets/controls.ts'
import { icon } from '../widgets/pictures.ts'

const SHOWN_MILLISECONDS = 5000
const MOST_LINES = 100

function questionDialog(sandbox: Sandbox): View {
  const { question } = sandbox.ui
  if (!question) return nothing
  const answer = (isYes: boolean) => (): void => {
    sandbox.ui.question = null
    if (isYes) question.proceed()
    sandbox.redraw()
  }
  return html`<dialog class="float question" role="alertdialog" aria-label=${question.title} closedby="any" @close=${answer(false)}>
    <h2>${question.title}</h2>
    <p>${question.text}</p>
    <footer><button @click=${answer(false)}>Cancel</button><button class="primary" @click=${answer(true)}>${question.yes}</button></footer>
  </dialog>`
}

/** A notice for a point on the map goes just under it. */
function offTheMap(point: Point): Point & { readonly isUnder: boolean } {
  const { left = 0, right = 0, top = 0, bottom = 0 } = document.querySelector('.board')?.getBoundingClientRect() ?? {}
  const isOnMap = point.x >= left && point.x <= right && point.y >= top && point.y <= bottom + 60
  return isOnMap ? { x: point.x, y: bottom, isUnder: true } : { ...point, isUnder: false }
}

/** Shows a refusal where the user is looking: by the pointer, or by what has the keyboard's focus. */
export class Notices {
  private readonly sandbox: Sandbox
  private readonly cursorPoint: () => Point | null
  /** Null after a key, until the pointer is used again. */
  private pointer: Point | null = null
  private shown: { readonly notice: Notice; readonly at: Point } | null = null

  constructor(sandbox: Sandbox, cursorPoint: () => Point | null) {
    this.sandbox = sandbox
    this.cursorPoint = cursorPoint
    const track = (event: PointerEvent): void => {
      this.pointer = { x: event.clientX, y: event.clientY }
    }
    window.addEventListener('pointermove', track, true)
    window.addEventListener('pointerdown', track, true)
    window.addEventListener('pointerdown', () => this.dismiss(sandbox.ui.notice), true)
    window.addEventListener('keydown', () => Object.assign(this, { pointer: null }), true)
  }

  view(): View {
    return html`${questionDialog(this.sandbox)}${this.notice()}`
  }

  private notice(): View {
    const { notice } = this.sandbox.ui
    if (!notice) return nothing
    if (this.shown?.notice !== notice) {
      this.shown = { notice, at: this.attention() }
      setTimeout(() => this.dismiss(notice), SHOWN_MILLISECONDS)
    }
    const { x, y, isUnder } = offTheMap(this.shown.at)
    const shift = `${(-100 * x) / innerWidth}% ${isUnder ? `min(0px, ${innerHeight - y}px - 100%)` : y < 120 ? '1.6rem' : 'calc(-100% - 1.4rem)'}`
    return html`<p class="notice ${notice.tone}" role="alert" style="left:${x}px;top:${y}px;translate:${shift}">
      ${icon(notice.tone === 'done' ? 'check' : 'warning')}${notice.text}
    </p>`
  }

  private attention(): Point {
    const focused = document.activeElement
    const isOnControl = focused?.matches('button, input, select, .tp-sldv_t') ?? false
    const box = (isOnControl && focused ? focused : document.body).getBoundingClientRect()
    return (
      this.pointer ??
      (isOnControl ? null : this.cursorPoint()) ?? { x: box.x + box.width / 2, y: box.y + box.height / 2 }
    )
  }

  private dismiss(notice: Notice | null): void {
    if (notice === null || this.sandbox.ui.notice !== notice) return
    this.sandbox.ui.notice = null
    this.sandbox.redraw()
  }
}

/** What was wrong with a file or a link. */
export function reportPanel(sandbox: Sandbox): View {
  const { report } = sandbox.ui
  if (!report) return nothing
  const close = (): void => {
    sandbox.ui.report = null
    sandbox.redraw()
  }
  const { title, lines, tone } = report
  return html`<section class="float report ${tone}" role="alert" aria-label="Problems">
    <header>${icon('warning')}<h2>${title}</h2>${iconButton('close', 'Close the problems', close)}</header>
    <ul>
      ${lines.slice(0, MOST_LINES).map((line) => html`<li>${line}</li>`)}
      ${lines.length > MOST_LINES ? html`<li>and ${amount(lines.length - MOST_LINES)} more</li>` : nothing}
    </ul>
    ${tone === 'error' ? html`<p class="note">The battle on the board is as it was.</p>` : nothing}
  </section>`
}
