// The AI's three kinds of decision. It only fills commands; the systems check and carry them out as anyone's.
import { Verb } from '../../components/intent.ts'
import type { World } from '../../components/world.ts'
import { canAct } from '../../systems/queries/units.ts'
import { actAggressively } from './aggressive.ts'
import { planExchange } from './exchange/plan.ts'
import { type Mind, Style } from './mind.ts'

/** Tuning can make actions cost nothing; a window has to end all the same. */
const MOST_ACTIONS = 32

export function decideAction(world: World, mind: Mind, unit: number): void {
  mind.follow(world)
  const willing =
    mind.style[unit] !== Style.Idle && canAct(world, unit) && (world.stack.top?.actions ?? 0) < MOST_ACTIONS
  if (!willing || !actAggressively(world, mind, unit)) world.inbox.fill(Verb.Wait, unit, 0, 0, -1)
}

export function decideReaction(world: World, _mind: Mind, unit: number): void {
  world.inbox.fill(Verb.Pass, unit, 0, 0, -1)
}

export function decideTimeline(world: World, mind: Mind, unit: number): void {
  planExchange(world, unit, mind.intent)
}
