import { html, nothing, type TemplateResult } from 'lit-html'
import { live } from 'lit-html/directives/live.js'
import type { IconName } from '../art/icons.ts'
import { icon } from './pictures.ts'

/** A piece of the page, or none. */
export type View = TemplateResult | typeof nothing

export interface Option<Value> {
  readonly value: Value
  readonly label: string
  readonly hint?: string
}

export function iconButton(name: IconName, label: string, press: () => void, key?: string): TemplateResult {
  return html`<button class="square" aria-label=${label} title=${key ? `${label} (${key})` : label} @click=${press}>
    ${icon(name)}
  </button>`
}

export function segments<Value>(
  label: string,
  options: readonly Option<Value>[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const segment = (option: Option<Value>): TemplateResult =>
    html`<button aria-pressed=${option.value === chosen} title=${option.hint ?? nothing} @click=${(): void => choose(option.value)}>${option.label}</button>`
  return html`<div class="segments" role="group" aria-label=${label}>${options.map(segment)}</div>`
}

/** What the field that an event came from holds. */
export function fieldValue({ target }: Event): string {
  const isField =
    target instanceof HTMLInputElement || target instanceof HTMLSelectElement || target instanceof HTMLTextAreaElement
  return isField ? target.value : ''
}

export function dropdown(
  label: string,
  options: readonly Option<string>[],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<select aria-label=${label} @change=${(event: Event): void => choose(fieldValue(event))}>
    ${options.map((option) => html`<option value=${option.value} .selected=${live(option.value === chosen)}>${option.label}</option>`)}
  </select>`
}

export function bar(kind: string, value: number, most: number): TemplateResult {
  const share = most > 0 ? Math.max(0, Math.min(1, value / most)) : 0
  return html`<span class="bar"><i class=${kind} style="width:${share * 100}%"></i></span>`
}

/** It closes its `menu`, which is the id of a popover. */
export function menuItem(menu: string, label: string, about: string, press: () => unknown): TemplateResult {
  return html`<button popovertarget=${menu} popovertargetaction="hide" @click=${press}><b>${label}</b><small>${about}</small></button>`
}
