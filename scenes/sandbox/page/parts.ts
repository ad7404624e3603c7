import type { Hints } from '../advice/hints.ts'
import type { Board } from '../board/board.ts'
import type { Planner } from '../exchange/planner.ts'
import type { Library } from '../files/library.ts'
import type { Meter } from '../meter/meter.ts'
import type { LogPanel } from '../panels/log-panel.ts'
import type { Sandbox } from '../state/sandbox.ts'
import type { TuningPanel } from '../tuning/tuning-panel.ts'
import type { Notices } from './notices.ts'
import type { Studio } from './studio.ts'

/** Everything on the page that keeps state of its own. */
export interface Parts {
  readonly sandbox: Sandbox
  readonly board: Board
  readonly planner: Planner
  readonly library: Library
  readonly meter: Meter
  readonly hints: Hints
  readonly log: LogPanel
  readonly tuning: TuningPanel
  readonly notices: Notices
  readonly studio: Studio
}
