import { Stage } from '../../components/state/clock.ts'
import { Verb } from '../../components/state/intent.ts'
import { type Pending, Step, Work } from '../../components/state/pending.ts'
import type { World } from '../../components/world.ts'
import { updateFog } from '../fog/update.ts'
import { isCarriedOut, precheckInbox } from '../precheck/precheck.ts'
import { Awaited, awaited, nextActor } from '../queries/decision.ts'
import { equip } from '../state/gear.ts'
import { openWindow, passWindow } from '../state/windows.ts'
import { emitReaction } from './reactions.ts'
import { declare } from './steps.ts'
import { walk } from './walk.ts'

/** Takes the command out of the inbox and starts it. */
export function confirm(world: World): void {
  const { inbox, stack, clock } = world
  if (world.fog !== null) updateFog(world, world.fog)
  if (!isCarriedOut(precheckInbox(world)) && !fallBack(world)) return
  if (world.journal !== null) world.journal(inbox)
  const { verb, unit } = inbox
  if (stack.top === null && clock.stage === Stage.Turns) {
    if (verb === Verb.Wait) passWindow(world, unit)
    else openWindow(world, unit)
  }
  const { top } = stack
  if (verb === Verb.Wait) {
    if (top !== null) top.stopped = 1
  } else if (verb === Verb.Pass) emitReaction(world, unit, 'pass', -1)
  else if (verb !== Verb.Equip) start(world, unit, top)
  else if (inbox.slot !== world.unit.equipped[unit]) equip(world, unit, inbox.slot)
  inbox.clear()
}

/** A refused command must not stall the battle: whoever was to decide waits or passes instead. False if nobody was. */
function fallBack(world: World): boolean {
  const { inbox } = world
  inbox.clear()
  const decision = awaited(world)
  if (decision === Awaited.Action) inbox.fill(Verb.Wait, nextActor(world), 0, 0, -1)
  else if (decision === Awaited.Reaction) inbox.fill(Verb.Pass, world.clock.offeredTo, 0, 0, -1)
  else return false
  world.refusedIntents++
  return true
}

function start(world: World, unit: number, window: Pending | null): void {
  const { quote, route } = world.scratch
  const { work } = quote
  const action = world.stack.push(work, unit)
  action.id = world.actionId = ++world.clock.lastActionId
  action.target = quote.target
  action.cell = quote.cell
  action.slot = quote.slot
  action.seconds = quote.seconds
  action.energy = quote.energy
  action.quotedWalk = quote.walkSeconds
  if (work === Work.Reaction) {
    action.link = world.clock.offering - 1
    action.step = Step.Resolve
    emitReaction(world, unit, 'declare', action.slot)
  } else {
    if (window !== null) {
      window.actions++
      if (work >= Work.Attack && work <= Work.Item) window.attacks++
    }
    if (work === Work.Item) action.link = Math.max(0, world.inbox.start)
    else if (work === Work.Trade) action.link = world.inbox.start
    const armed = work === Work.Attack || work === Work.Exchange
    if (armed && action.slot !== world.unit.equipped[unit]) equip(world, unit, action.slot)
    if (route.length > 0) walk(world, action)
    else declare(world, action)
  }
  world.actionId = 0
}
