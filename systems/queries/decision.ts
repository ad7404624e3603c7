// What the battle is waiting to be told. It follows from the clock and the stack, so it can't go stale.

import type { Trigger } from '../../components/events/events.ts'
import { Stage } from '../../components/state/clock.ts'
import { Verb } from '../../components/state/intent.ts'
import { type Pending, Step, Work } from '../../components/state/pending.ts'
import { Life, NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { coordinatesOf } from '../rules/grid.ts'
import { sideOfPhase } from '../rules/time.ts'
import { idField, idOf } from './names.ts'
import { gearAt, knownSkill } from './units.ts'

export enum Awaited {
  Nothing,
  Action,
  Reaction,
  Timeline,
}

export function isWindow(record: Pending): boolean {
  return record.work <= Work.ExtraWindow
}

export function isClosing(world: World, window: Pending): boolean {
  return window.stopped !== 0 || world.unit.life[window.unit] !== Life.Alive
}

export function awaited(world: World): Awaited {
  const { clock } = world
  const { top } = world.stack
  if (world.inbox.verb !== Verb.None) return Awaited.Nothing
  if (top === null) return clock.stage === Stage.Turns ? Awaited.Action : Awaited.Nothing
  if (isWindow(top)) return isClosing(world, top) ? Awaited.Nothing : Awaited.Action
  if (clock.offering !== 0) return Awaited.Reaction
  return top.step === Step.Plan ? Awaited.Timeline : Awaited.Nothing
}

/** While an action is awaited: the unit whose window is open, or else the first that is still owed one. */
export function nextActor(world: World): number {
  const { top } = world.stack
  if (top !== null) return top.unit
  return world.roster.turnOrder[sideOfPhase(world.clock.phase)][world.clock.cursor] ?? NOBODY
}

export function isOwedWindow(world: World, unit: number): boolean {
  return world.unit.life[unit] === Life.Alive && world.unit.windowPhase[unit] !== world.clock.phase
}

/** The window on top of the stack, or null. */
export function openWindowOf(world: World): Pending | null {
  const { top } = world.stack
  return top !== null && isWindow(top) ? top : null
}

/** The action that is collecting reactions. */
export function answeredAction(world: World): Pending {
  return world.stack.records[world.clock.offering - 1]
}

/** Whether a command is waiting to be confirmed, or an action to be settled. */
export function isActionInProgress({ inbox, stack }: World): boolean {
  return inbox.verb !== Verb.None || stack.depth > 1 || (stack.top !== null && !isWindow(stack.top))
}

export function usesSkill(action: Pending): boolean {
  return action.work >= Work.Skill && action.work <= Work.DueSkill
}

/** In the order of their `Verb`s and of their `Work`. */
export const INTERACTIONS = ['trade', 'rescue', 'drop', 'visit', 'talk'] as const

/** The command's type, or the id of the skill or item. */
export function actionName(world: World, action: Pending): string {
  if (usesSkill(action)) return knownSkill(world, action.unit, action.slot).id
  if (action.work >= Work.Trade) return INTERACTIONS[action.work - Work.Trade]
  if (action.work === Work.Item) return gearAt(world, action.unit, action.slot)?.id ?? 'item'
  return action.work === Work.Move ? 'move' : 'attack'
}

export function triggerOf(world: World, action: Pending): Trigger {
  const name = actionName(world, action)
  const type = usesSkill(action) ? 'skill' : action.work === Work.Item ? 'item' : 'attack'
  return {
    actionId: action.id,
    type,
    unit: idOf(world, action.unit),
    action: name,
    kind: usesSkill(action) ? knownSkill(world, action.unit, action.slot).spec.kind : 'standard',
    seconds: action.seconds,
    ...(type === 'attack' ? {} : { [type]: name }),
    ...idField(world, 'target', action.target),
    at: coordinatesOf(world.board, aimOf(world, action)),
  }
}

/** An action aimed at a unit follows it; one aimed at a cell stays there. */
export function aimOf(world: World, action: Pending): number {
  return action.target === NOBODY ? action.cell : world.unit.cell[action.target]
}
