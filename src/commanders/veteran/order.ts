// Which unit goes next.

import { BUILT_IN_AIS, Stat, Status } from '../../../components/definitions/vocabulary.ts'
import type { World } from '../../../components/world.ts'
import { isOwedWindow } from '../../../systems/queries/decision.ts'
import { isAlive, statOf, weaponOf } from '../../../systems/queries/units.ts'
import { distance } from '../../../systems/rules/grid.ts'
import { Role } from '../../ai/worth/roles.ts'
import type { Doctrine } from './doctrine.ts'

/** It chooses among this many of the next in turn order, so that the choice costs the same in any army. */
const MOST_CHOICES: number = 16
/** In a larger army than this, finding each one's nearest foe is not worth its time. */
const SMALL_ARMY: number = 32

function lateness(world: World, roles: Uint16Array, unit: number, doctrine: Doctrine): number {
  const { cell, side, hp } = world.unit
  const foes = world.roster.sides[1 - side[unit]]
  let nearest = world.board.size
  for (let i = 0; i < foes.length && foes.length <= SMALL_ARMY; i++)
    if (isAlive(world, foes[i])) nearest = Math.min(nearest, distance(world.board, cell[unit], cell[foes[i]]))
  const shoots = (weaponOf(world, unit)?.maxRange ?? 0) > 1 ? doctrine.rangedLater : 0
  const helps = roles[unit] & Role.Helper ? doctrine.helperLater : 0
  // Whoever must live waits to see where it is safe.
  const guarded = roles[unit] & Role.Precious ? 2 * world.board.size : 0
  return (
    doctrine.nearFirst * nearest +
    shoots +
    helps +
    guarded +
    doctrine.woundedLater * (1 - hp[unit] / statOf(world, unit, Stat.Hp))
  )
}

/** Whether a commander may send `unit` before its turn in scenario order. */
export function mayGoEarly(world: World, first: number, unit: number): boolean {
  const { team, statuses } = world.unit
  if (!isOwedWindow(world, unit) || team[unit] !== team[first] || statuses[unit] & Status.Possessed) return false
  return world.plugins === null || isBuiltInAi(world.scenario.units[unit - 1].ai)
}

function isBuiltInAi(name: string): boolean {
  return BUILT_IN_AIS.some((builtIn) => builtIn === name)
}

/** With no window open, and `first` next in scenario order. */
export function nextToGo(world: World, roles: Uint16Array, first: number, doctrine: Doctrine): number {
  const order = world.roster.turnOrder[world.unit.side[first]]
  const { cursor } = world.clock
  let best = first
  let least = Infinity
  for (let i = cursor; i < order.length && i < cursor + MOST_CHOICES; i++) {
    if (!mayGoEarly(world, first, order[i])) continue
    const late = lateness(world, roles, order[i], doctrine)
    if (late >= least) continue
    best = order[i]
    least = late
  }
  return best
}
