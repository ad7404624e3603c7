import type { Verb } from '../../../components/state/intent.ts'
import type { World } from '../../../components/world.ts'

export interface Action {
  readonly verb: Verb
  readonly slot: number
  readonly target: number
  readonly aim: number
}

/** A commander's say in one unit's decision. Under `standard` there is none. All answers are in points. */
export interface Counsel<Outlook> {
  /** Whether its side is holding back on purpose, and so is not stuck. */
  isWaiting(world: World): boolean
  /** Follows `prepare`, and may change what that settled. False leaves the unit to itself for this decision. */
  brief(world: World, outlook: Outlook): boolean
  /** What it costs to end the window on `cell`: 0 or more. It replaces the unit's own `threats`. */
  dangerAt(world: World, cell: number): number
  /** The worth of the attack that `outlook.attack` has just weighed, with what it changes in the danger of `cell`. */
  attackWorth(world: World, outlook: Outlook, cell: number, foe: number): number
  /** Hears of every action that is weighed, good or bad. `place` is in the unit's reach. */
  consider?(world: World, outlook: Outlook, place: number, worth: number, action: Action): void
  /** Where to go with nothing to do; `NO_CELL` leaves that to the unit. */
  destination(world: World, outlook: Outlook): number
}
