import type { BattleEvent, EventOf } from '../../../src/index.ts'

export const TENTHS = 10

/** An exchange after commitment: every timeline, and what has happened on them so far. */
export interface Replay {
  readonly timelines: EventOf<'reveal'>['timelines']
  readonly events: BattleEvent[]
  /** Where the playhead is, from 0 to 10. */
  tenth: number
  isOver: boolean
  /** Whether it stays on show once it is over. */
  isKept: boolean
}

/** The tenth that the playhead must reach before an event is shown. */
export function tenthOf(event: BattleEvent): number {
  if (event.type === 'exchangeEnd') return TENTHS
  return 'tenth' in event ? event.tenth : 0
}
