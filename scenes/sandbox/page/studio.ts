import { html, nothing } from 'lit-html'
import type { IconName } from '../art/icons.ts'
import { shownPanel } from '../state/panels.ts'
import type { Sandbox } from '../state/sandbox.ts'
import type { PanelName } from '../state/ui.ts'
import type { View } from '../widgets/controls.ts'
import type { Panel } from '../widgets/panel.ts'

export interface PanelEntry {
  readonly label: string
  readonly icon: IconName
  readonly hint: string
  /** The widest takes the roster's room as well. */
  readonly width: 'narrow' | 'wide' | 'widest'
  load(): Promise<Panel>
}

export type PanelList = Readonly<Partial<Record<PanelName, PanelEntry>>>

/** The panels beside the map. Each one's code is fetched when it is first opened. */
export class Studio {
  readonly list: PanelList
  private readonly sandbox: Sandbox
  private readonly panels: Map<PanelEntry, Panel | Error | 'loading'> = new Map()

  constructor(sandbox: Sandbox, list: PanelList) {
    this.sandbox = sandbox
    this.list = list
  }

  get shown(): PanelEntry | undefined {
    const name = shownPanel(this.sandbox)
    return name ? this.list[name] : undefined
  }

  view(): View {
    const { shown, sandbox } = this
    if (!shown) return nothing
    const panel = this.panels.get(shown) ?? this.load(shown)
    if (panel === 'loading') return html`<div class="panel" data-loading><p class="empty">Loading…</p></div>`
    if (panel instanceof Error) {
      const retry = (): void => {
        this.panels.delete(shown)
        sandbox.redraw()
      }
      return html`<div class="panel">
        <p class="empty" role="alert">${shown.label} could not be opened: ${panel.message}. Your work is safe.</p>
        <button @click=${retry}>Try again</button>
      </div>`
    }
    const { subject } = sandbox.ui
    sandbox.ui.subject = null
    if (subject !== null) panel.show?.(subject)
    return panel.view()
  }

  private load(entry: PanelEntry): 'loading' {
    const settle = (panel: Panel | Error): void => {
      this.panels.set(entry, panel)
      this.sandbox.redraw()
    }
    this.panels.set(entry, 'loading')
    entry.load().then(settle, (error: unknown) => settle(error instanceof Error ? error : new Error(String(error))))
    return 'loading'
  }
}
