import { html, render } from 'lit-html'
import { type BindingParams, type FolderApi, Pane } from 'tweakpane'
import { getPath, type Setting, whyUnread } from '../../../src/index.ts'
import { ifValid } from '../state/draft.ts'
import { openPanel } from '../state/panels.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { typedNumber } from '../state/typed-number.ts'
import { titleOf } from '../state/words.ts'
import type { Row } from './rows.ts'
import { studyButton } from './study-button.ts'
import { guardFromScrolling } from './touch-slider.ts'

/** Stands for null in a menu. No id can be empty. */
const NONE = ''

interface Knob {
  readonly setting: Setting
  readonly element: HTMLElement
  /** Shows the scenario's value. Returns false if this control can't, as when it is past a slider's end. */
  refresh(): boolean
}

function paramsOf({ kind, min, max, step, whole, options }: Setting): BindingParams {
  if (kind === 'choice')
    return { options: options.map((option) => ({ text: titleOf(option ?? 'none'), value: option ?? NONE })) }
  if (kind === 'flag') return {}
  if (kind === 'text') return { view: 'text' }
  // Tweakpane's own step would also round what is typed, so decimals are rounded only as they are dragged.
  return {
    min,
    max,
    ...(whole && { step: 1 }),
    keyScale: step,
    format: (value: number): string => String(Number(value.toFixed(3))),
  }
}

function openForm(sandbox: Sandbox, path: string): void {
  const [section, ...rest] = path.split('.')
  if (section === 'rules') openPanel(sandbox, 'rules', rest.join('.'))
  else openPanel(sandbox, 'make', `${section}.${rest[0]}`)
}

function ruleText(value: unknown): string {
  return typeof value === 'object' && value !== null ? Object.keys(value).join(', ') : String(value)
}

/** A Tweakpane with one control for each row, bound to the running battle. */
export class Knobs {
  readonly element: HTMLElement = document.createElement('div')
  private readonly sandbox: Sandbox
  /** The folders that the user has opened or closed. */
  private readonly expanded: Map<string, boolean> = new Map()
  private pane: Pane | null = null
  private knobs: Knob[] = []
  private isRefreshing: boolean = false

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox
    this.element.className = 'knobs'
  }

  show(rows: readonly Row[], opensAll: boolean): void {
    const focused = this.knobs.find((knob) => knob.element.contains(document.activeElement))?.setting.path
    this.pane?.dispose()
    const pane = new Pane({ container: this.element })
    this.pane = pane
    this.knobs = []
    for (const [place, title] of [...new Set(rows.map(({ folder }) => folder))].entries()) {
      const folder = pane.addFolder({ title, expanded: opensAll || (this.expanded.get(title) ?? place === 0) })
      folder.on('fold', ({ expanded }) => this.expanded.set(title, expanded))
      const fill = (): void => {
        for (const row of rows) if (row.folder === title) this.knobs.push(this.add(folder, row))
      }
      // Making every control at once would hold the page for longer than a frame, so closed folders wait.
      if (folder.expanded) fill()
      else
        setTimeout(() => {
          if (this.pane !== pane) return
          fill()
          this.refresh()
        })
    }
    this.refresh()
    this.knobs
      .find((knob) => knob.setting.path === focused)
      ?.element.querySelector<HTMLElement>('input')
      ?.focus()
  }

  /** Shows the scenario's values, and marks the changed ones. Returns false if one needs another control. */
  refresh(): boolean {
    const { draft } = this.sandbox
    let fits = true
    this.isRefreshing = true
    for (const { setting, element, refresh } of this.knobs) {
      if (!refresh()) fits = false
      element.classList.toggle('changed', Object.hasOwn(draft.changes, setting.path))
    }
    this.isRefreshing = false
    this.noteUnread()
    return fits
  }

  private add(folder: FolderApi, row: Row): Knob {
    const { expression, kind } = row.setting
    const knob = expression && kind === 'text' ? this.bindExpression(folder, row) : this.bind(folder, row)
    this.dress(knob.element, row)
    if (kind === 'number') knob.element.append(studyButton(this.sandbox, row))
    return knob
  }

  /** Says under a row why no rule reads it, once for a run of rows with the same reason. */
  private noteUnread(): void {
    for (const { setting, element } of this.knobs) {
      const reason = whyUnread(this.sandbox.scenario, setting.path)
      if (reason === undefined) delete element.dataset.unread
      else element.dataset.unread = reason
      const isRepeat = element.previousElementSibling?.getAttribute('data-unread') === reason
      element.classList.toggle('says-why', reason !== undefined && !isRepeat)
    }
  }

  /** An expression is written in the Rules panel, or in its event's or card's form, so its row leads there. */
  private bindExpression(folder: FolderApi, { setting, label }: Row): Knob {
    const { sandbox } = this
    const { element } = folder.addBlade({ view: 'separator' })
    const host = document.createElement('div')
    element.classList.add('expression-knob')
    element.replaceChildren(host)
    const refresh = (): boolean => {
      const text = getPath(sandbox.scenario, setting.path)
      const open = (): void => openForm(sandbox, setting.path)
      render(
        html`<span class="name">${label}</span><button title="Edit it" @click=${open}><code>${ruleText(text)}</code></button>`,
        host,
      )
      return typeof text !== 'number'
    }
    return { setting, element, refresh }
  }

  private bind(folder: FolderApi, { setting, label }: Row): Knob {
    const { path, step, min, max } = setting
    const holder: { value: unknown } = { value: setting.value ?? NONE }
    const binding = folder.addBinding(holder, 'value', { ...paramsOf(setting), label })
    const { element } = binding
    let drag = {}
    const change = (given: unknown, isLast: boolean): void => {
      if (this.isRefreshing || (!setting.live && !isLast)) return
      const chosen = given === NONE && setting.kind === 'choice' ? null : given
      const value = typeof chosen === 'number' ? Number((Math.round(chosen / step) * step).toFixed(6)) : chosen
      const isSame = value === getPath(this.sandbox.scenario, path)
      // Tweakpane is still in the middle of its change, and would overwrite a refresh made now.
      if (isSame || !this.sandbox.change(path, value, drag)) queueMicrotask(() => this.refresh())
      if (isLast) drag = {}
    }
    binding.on('change', ({ value, last }) => change(value, last))
    guardFromScrolling(element, (share, isLast) => change(min + share * (max - min), isLast))
    // A typed number goes to the schema as it is, even from beyond the slider's ends.
    const takeTyped = (event: Event): void => {
      if (setting.kind !== 'number' || !(event.target instanceof HTMLInputElement)) return
      event.stopPropagation()
      const text = event.target.value.trim()
      this.sandbox.change(path, typedNumber(text) ?? text)
      event.target.value = String(getPath(this.sandbox.scenario, path) ?? holder.value)
    }
    element.addEventListener('change', takeTyped, { capture: true })
    const refresh = (): boolean => {
      const { kind } = setting
      const value =
        getPath(this.sandbox.scenario, path) ?? (kind === 'choice' ? NONE : kind === 'flag' ? false : setting.value)
      if (typeof value !== typeof holder.value) return false
      holder.value = value
      binding.refresh()
      return typeof value !== 'number' || (value >= min && value <= max)
    }
    return { setting, element, refresh }
  }

  private dress(element: HTMLElement, { setting: { path, about }, label }: Row): void {
    const reset = document.createElement('button')
    reset.className = 'reset'
    reset.textContent = '↺'
    reset.ariaLabel = `Reset ${label}`
    reset.title = `Reset to ${ruleText(ifValid(() => getPath(this.sandbox.draft.base, path)) ?? 'none')}`
    reset.addEventListener('click', () => this.sandbox.resetChanges([path]))
    element.append(reset)
    element.dataset.path = path
    element.title = `${about}\n${path}`.trim()
    for (const field of element.querySelectorAll('input, select')) field.ariaLabel = label
  }
}
