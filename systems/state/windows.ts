import { TEAMS } from '../../components/definitions/vocabulary.ts'
import { Total } from '../../components/fog.ts'
import { Stage } from '../../components/state/clock.ts'
import { type Pending, Work } from '../../components/state/pending.ts'
import type { World } from '../../components/world.ts'
import { isOwedWindow } from '../queries/decision.ts'
import { idOf } from '../queries/names.ts'
import { sideOfPhase } from '../rules/time.ts'
import { countEvent, emit } from './emit.ts'
import { countAmong } from './fog.ts'

function emitTurn(world: World, unit: number, node: 'begin' | 'end'): void {
  const { team, turnTime, prepaid, remain } = world.unit
  emit(world, {
    type: 'turn',
    node,
    phase: world.clock.phase,
    unit: idOf(world, unit),
    team: TEAMS[team[unit]],
    turnTime: turnTime[unit],
    prepaid: prepaid[unit],
    remain: remain[unit],
  })
}

function emitExtraWindow(world: World, unit: number, node: 'begin' | 'end'): void {
  const { prepaid, remain } = world.unit
  emit(world, { type: 'window', node, unit: idOf(world, unit), remain: remain[unit], prepaid: prepaid[unit] })
}

function beginTurn(world: World, unit: number): void {
  const { turnTime, prepaid, remain, windowPhase } = world.unit
  world.clock.unitTurns++
  countAmong(world, Total.UnitTurns, unit, unit)
  windowPhase[unit] = world.clock.phase
  remain[unit] = Math.max(0, turnTime[unit] - prepaid[unit])
  if (countEvent(world)) emitTurn(world, unit, 'begin')
  prepaid[unit] = 0
}

export function openWindow(world: World, unit: number): void {
  world.stack.push(Work.Window, unit)
  beginTurn(world, unit)
}

/** A window in which the unit only waits need not go on the stack. */
export function passWindow(world: World, unit: number): void {
  beginTurn(world, unit)
  if (countEvent(world)) emitTurn(world, unit, 'end')
}

export function openExtraWindow(world: World, unit: number, seconds: number): void {
  world.stack.push(Work.ExtraWindow, unit)
  world.unit.remain[unit] = seconds
  if (countEvent(world)) emitExtraWindow(world, unit, 'begin')
}

/** Closes the window on top of the stack. */
export function closeWindow(world: World, window: Pending): void {
  const { unit, work } = window
  world.stack.pop()
  world.unit.moved[unit] = 0
  if (countEvent(world)) (work === Work.Window ? emitTurn : emitExtraWindow)(world, unit, 'end')
  if (world.unit.windowPhase[unit] === OWED_AGAIN && work === Work.Window) refillTime(world, unit)
}

/** As a unit's `windowPhase`. */
const OWED_AGAIN: number = 0

function refillTime({ unit: { remain, turnTime, prepaid } }: World, unit: number): void {
  remain[unit] = Math.max(0, turnTime[unit] - prepaid[unit])
}

/** Gives a unit that has had its window, or is having it, another in this phase: once, or two effects could go on for ever. */
export function grantWindow(world: World, unit: number, source: string): void {
  const { clock, effects, stack } = world
  const { windowPhase } = world.unit
  if (clock.stage !== Stage.Turns || windowPhase[unit] !== clock.phase || effects.refreshedPhase[unit] === clock.phase)
    return
  effects.refreshedPhase[unit] = clock.phase
  windowPhase[unit] = OWED_AGAIN
  clock.cursor = 0
  if (stack.depth === 0 || stack.records[0].unit !== unit) refillTime(world, unit)
  if (countEvent(world)) emit(world, { type: 'anotherTurn', unit: idOf(world, unit), source })
}

/** With no window open: moves on to the first unit that is still owed one, or to the End node. */
export function findNextActor(world: World): void {
  const { clock } = world
  const order = world.roster.turnOrder[sideOfPhase(clock.phase)]
  while (clock.cursor < order.length && !isOwedWindow(world, order[clock.cursor])) clock.cursor++
  if (clock.cursor < order.length) return
  clock.cursor = 0
  clock.stage = Stage.Ending
}
