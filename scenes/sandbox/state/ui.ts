import type { Coordinates } from '../../../src/index.ts'
import type { Viewer } from './tableau.ts'

export interface Notice {
  readonly text: string
  readonly tone: 'refusal' | 'done'
}

/** Why something could not be opened, or what was odd about it. */
export interface Report {
  readonly title: string
  readonly lines: readonly string[]
  readonly tone: 'error' | 'warning'
}

/** Asked before the one thing that can't be undone. */
export interface Question {
  readonly title: string
  readonly text: string
  readonly yes: string
  proceed(): void
}

export const PANEL_NAMES = ['make', 'tune', 'rules', 'matchups', 'balance', 'review'] as const
export type PanelName = (typeof PANEL_NAMES)[number]
export type Pane = 'armies' | 'dock' | 'workshop'

/** What the map editor takes from the pointer and the keyboard. */
export interface MapHand {
  /** What a press would do, to follow "Click" or "Tap". */
  readonly hint: string
  press(at: Coordinates, copies?: boolean): void
  dragOver(cells: readonly Coordinates[]): void
  release(at: Coordinates | null, isLifted?: boolean): void
  removeSelected(): void
}

/** What the user is looking at and holding. None of it is part of the battle. */
export class Ui {
  /** The cell under the pointer, or under the keyboard's cursor. */
  cursor: Coordinates | null = null
  /** The unit and the cell that were clicked last. */
  inspected: string | null = null
  inspectedCell: Coordinates | null = null
  /** It stays open when the pointer leaves, so that its terms can be opened and sliders moved. */
  forecast: { readonly attacker: string; readonly defender: string } | null = null
  /** A finger can't point without pressing, so its first tap on a target only shows what a second would do. */
  usesTouch: boolean = false
  /** The phase and the unit whose trades the action bar shows. */
  trading: string | null = null
  /** The order that the next click would confirm. It lapses when the sandbox's revision moves on. */
  proposed: { readonly order: string; readonly revision: number } | null = null
  /** Whether the latest click gave an order or drew a warning, so that the rest of a double click must not count. */
  hasAnswered: boolean = false
  /** Under fog: the view chosen, or null for the user's own. */
  viewer: Viewer | null = null
  /** The panel that is open when the map is not being edited, and what it has yet to turn to. */
  panel: PanelName | null = 'tune'
  subject: string | null = null
  /** The pane chosen on a small screen, if any. An exchange takes its place while it lasts, unless the user leaves it. */
  pane: Pane | null = null
  hasLeftExchange: boolean = false
  /** The place in the action bar of the button under the pointer. */
  pointedAction: number | null = null
  /** Until the welcome is closed for good. */
  isNewcomer: boolean = false
  showsDanger: boolean = false
  showsHelp: boolean = false
  notice: Notice | null = null
  report: Report | null = null
  question: Question | null = null

  /** Null until the editor's code has loaded. */
  hand: MapHand | null = null
  /** Read it as `Sandbox.selected`. */
  selected: string | null = null

  forgetUnits(): void {
    Object.assign(this, { cursor: null, inspected: null, inspectedCell: null, forecast: null, selected: null })
  }
}
