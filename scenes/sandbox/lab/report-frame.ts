import { html, type TemplateResult } from 'lit-html'
import { guard } from 'lit-html/directives/guard.js'
import { ref } from 'lit-html/directives/ref.js'
import FITTING from '../styles/report-frame.css?inline'

/** A part of the balance report, whose markup the library has escaped, in a shadow root that keeps its styles in. */
export function reportFrame(subject: object, markup: () => string): TemplateResult {
  const fill = (host: Element | undefined): void => {
    if (host)
      (host.shadowRoot ?? host.attachShadow({ mode: 'open' })).innerHTML = `${markup()}<style>${FITTING}</style>`
  }
  return html`${guard([subject], () => html`<div class="report-frame" ${ref(fill)}></div>`)}`
}
