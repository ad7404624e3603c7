// Trading, rescuing, dropping, visiting and talking.

import { NO_CELL } from '../../components/state/board.ts'
import { type Intent, Verb } from '../../components/state/intent.ts'
import { Work } from '../../components/state/pending.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { askEvent } from '../effects/events.ts'
import type { Reason } from '../protocol/refusals.ts'
import { roomOf } from '../queries/inventory.ts'
import { canOpen, shutLockAt } from '../queries/locks.ts'
import { canStandOn } from '../queries/movement.ts'
import { gearAt, isFriendOf, usesLeft } from '../queries/units.ts'
import { distance } from '../rules/grid.ts'
import { checkTargetPresent } from './attack.ts'
import { checkPrice, quoteAction } from './price.ts'

const PRICES = ['tradeSeconds', 'rescueSeconds', 'dropSeconds', 'visitSeconds', 'talkSeconds'] as const

function awayFrom(world: World, unit: number, cell: number): number {
  return distance(world.board, world.unit.cell[unit], cell)
}

function checkNeighbour(world: World, unit: number, target: number, friend: boolean): Reason | null {
  const absent = target === unit ? 'invalid_target' : checkTargetPresent(world, target)
  if (absent !== null) return absent
  const { side } = world.unit
  if (friend && (side[unit] !== side[target] || !isFriendOf(world, unit, target))) return 'not_a_friend'
  return awayFrom(world, unit, world.unit.cell[target]) === 1 ? null : 'not_adjacent'
}

function holds(world: World, unit: number, slot: number): boolean {
  return gearAt(world, unit, slot) !== null && usesLeft(world, unit, slot) > 0
}

function checkTrade(world: World, { unit, target, slot: give, start: take }: Intent): Reason | null {
  if (!world.rules.tuning.trade) return 'trade_not_allowed'
  const unfit = checkNeighbour(world, unit, target, true)
  if (unfit !== null) return unfit
  if (give < 0 && take < 0) return 'invalid_command'
  if (give >= 0 && !holds(world, unit, give)) return 'not_carried'
  if (take >= 0 && !holds(world, target, take)) return 'target_lacks_item'
  return (give >= 0 && take >= 0) || roomOf(world, give >= 0 ? target : unit) >= 0 ? null : 'inventory_full'
}

function checkRescue(world: World, { unit, target }: Intent): Reason | null {
  if (!world.rules.tuning.rescue) return 'rescue_not_allowed'
  const { passenger } = world.chapter
  const laden = passenger[unit] !== NOBODY || passenger[target] !== NOBODY
  return checkNeighbour(world, unit, target, true) ?? (laden ? 'already_carrying' : null)
}

function checkDrop(world: World, { unit, cell }: Intent): Reason | null {
  const passenger = world.chapter.passenger[unit] ?? NOBODY
  if (passenger === NOBODY) return 'carries_nobody'
  if (cell === NO_CELL) return 'off_map'
  if (awayFrom(world, unit, cell) !== 1) return 'not_adjacent'
  if (world.board.occupant[cell] !== NOBODY) return 'occupied'
  return canStandOn(world, passenger, cell) ? null : 'impassable'
}

/** A place is visited from its own cell; one that the unit cannot stand on, such as a door, from beside it. */
export function visitRangeOf(world: World, unit: number, cell: number): number {
  return cell === world.unit.cell[unit] || canStandOn(world, unit, cell) ? 0 : 1
}

/** Whether there is anything on the cell for this unit, wherever it stands. */
export function checkPlace(world: World, unit: number, cell: number): Reason | null {
  const lock = shutLockAt(world, cell)
  if (lock !== null) return canOpen(world, unit, lock) ? null : 'no_key'
  // The events of a door or a chest go with its opening.
  const events = world.rules.chapter?.lockAt.has(cell) ? undefined : world.rules.chapter?.visits.get(cell)
  return events?.some((event) => askEvent(world, event, unit, NOBODY, cell) !== null) ? null : 'nothing_to_visit'
}

function checkVisit(world: World, unit: number, cell: number): Reason | null {
  const unfit = checkPlace(world, unit, cell)
  if (unfit === 'nothing_to_visit') return unfit
  const range = visitRangeOf(world, unit, cell)
  if (awayFrom(world, unit, cell) === range) return unfit
  return range === 0 ? 'not_on_cell' : 'not_adjacent'
}

/** The cell that a visit with none means: the first that would do, else one that only lacks its key, else the unit's own. */
function defaultPlace(world: World, unit: number): number {
  const { board } = world
  const here = world.unit.cell[unit]
  const around = Array.from({ length: board.sides }, (_, k) => here + board.around[board.lane[here] + k])
  const cells = [here, ...around.sort((a, b) => a - b)]
  const first = (answer: Reason | null): number | undefined =>
    cells.find((cell) => checkVisit(world, unit, cell) === answer)
  return first(null) ?? first('no_key') ?? here
}

/** Whether an event awaits these two, wherever they stand. */
export function hasTalk(world: World, unit: number, target: number, cell: number): boolean {
  return world.rules.chapter?.talks.some((event) => askEvent(world, event, unit, target, cell) !== null) ?? false
}

function checkInteraction(world: World, intent: Intent, cell: number): Reason | null {
  const { unit, target } = intent
  switch (intent.verb) {
    case Verb.Trade:
      return checkTrade(world, intent)
    case Verb.Rescue:
      return checkRescue(world, intent)
    case Verb.Drop:
      return checkDrop(world, intent)
    case Verb.Visit:
      return checkVisit(world, unit, cell)
    case Verb.Talk:
      return (
        checkNeighbour(world, unit, target, false) ??
        (hasTalk(world, unit, target, world.unit.cell[unit]) ? null : 'nothing_to_say')
      )
    default:
      return 'invalid_command'
  }
}

export function precheckInteraction(world: World, intent: Intent): Reason | null {
  const { verb, unit } = intent
  const cell = verb === Verb.Visit && intent.cell === NO_CELL ? defaultPlace(world, unit) : intent.cell
  const refusal = checkInteraction(world, intent, cell)
  if (refusal !== null) return refusal
  quoteAction(world, Work.Trade + verb - Verb.Trade, intent.slot, world.rules.tuning[PRICES[verb - Verb.Trade]], 0, 0)
  world.scratch.quote.target = intent.target
  world.scratch.quote.cell = cell
  return checkPrice(world, unit, world.unit.remain[unit])
}
