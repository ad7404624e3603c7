import type { View } from './controls.ts'

/** One of the studio's panels, beside the map. */
export interface Panel {
  /** Asked each time that the page is drawn while the panel is open. */
  view(): View
  /** Turns to what `openPanel` named, such as a rule. */
  show?(subject: string): void
}
