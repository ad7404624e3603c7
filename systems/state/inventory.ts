// The one way in which what a unit carries changes during a battle. Its slots stay packed from the first.

import { Side } from '../../components/definitions/vocabulary.ts'
import { Life, NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { syncEngagements } from '../engagements/engagements.ts'
import { firstWeaponOf, roomOf, slotHolding } from '../queries/inventory.ts'
import { shutLockAt } from '../queries/locks.ts'
import { idField } from '../queries/names.ts'
import { usesLeft } from '../queries/units.ts'
import { distance } from '../rules/grid.ts'
import { countEvent, emit } from './emit.ts'
import { equip, refreshWeapon } from './gear.ts'
import { unsettle } from './layout.ts'
import { refreshStats } from './stats.ts'

function follow(world: World, unit: number): void {
  refreshWeapon(world, unit)
  refreshStats(world, unit)
  if (world.rules.timeline) syncEngagements(world, unit)
  world.chapter.rearms[unit] = 1
  unsettle(world)
  world.revision++
}

/** For a unit that has room. */
export function addGear(world: World, unit: number, gear: number, spent: number): void {
  const { slots, equipped } = world.unit
  const slot = roomOf(world, unit)
  if (equipped[unit] === slot) equipped[unit] = -1
  world.unit.gear[unit * slots + slot] = gear
  world.unit.spent[unit * slots + slot] = spent
  follow(world, unit)
}

/** Only between actions, since it moves the later slots up. */
export function removeGear(world: World, unit: number, slot: number): void {
  const { gear, spent, slots, equipped } = world.unit
  const [at, end] = [unit * slots + slot, (unit + 1) * slots]
  gear.copyWithin(at, at + 1, end)[end - 1] = -1
  spent.copyWithin(at, at + 1, end)[end - 1] = 0
  if (equipped[unit] >= slot) equipped[unit] = equipped[unit] === slot ? -1 : equipped[unit] - 1
  follow(world, unit)
}

/** Once its inventory has changed and the action is over, a unit with empty hands takes up its first weapon. */
export function rearm(world: World, unit: number): void {
  world.chapter.rearms[unit] = 0
  if (world.unit.life[unit] === Life.Dead) return
  const slot = world.unit.weapon[unit] < 0 ? firstWeaponOf(world, unit) : -1
  if (slot >= 0) equip(world, unit, slot)
}

function canReceive(world: World, unit: number): boolean {
  return world.unit.hp[unit] > 0 && roomOf(world, unit) >= 0
}

/** Of those on the board and on that side who have room, the nearest; the player's own before allies. */
function nearestWithRoom(world: World, side: number, cell: number): number {
  const { life, team, cell: cells } = world.unit
  let [best, least] = [NOBODY, Infinity]
  for (const unit of world.roster.turnOrder[side]) {
    if (best !== NOBODY && team[unit] !== team[best]) break
    if (life[unit] !== Life.Alive || !canReceive(world, unit)) continue
    const away = distance(world.board, cell, cells[unit])
    if (away < least) [best, least] = [unit, away]
  }
  return best
}

function hand(world: World, unit: number, gear: number, spent: number, from: number): void {
  if (countEvent(world)) {
    const whom = { ...idField(world, 'unit', unit), ...idField(world, 'from', from) }
    emit(world, { type: 'give', item: world.rules.gear[gear].id, ...whom })
  }
  if (unit !== NOBODY) addGear(world, unit, gear, spent)
}

/** To the unit, or if it has no room or is dead, to its nearest friend who has. */
export function giveGear(world: World, unit: number, gear: number): void {
  const { side, cell } = world.unit
  hand(world, canReceive(world, unit) ? unit : nearestWithRoom(world, side[unit], cell[unit]), gear, 0, NOBODY)
}

/** One who has changed sides doesn't. */
function leavesDrops({ scenario, unit: { side } }: World, unit: number): boolean {
  return (scenario.units[unit - 1].team === 'enemy') === (side[unit] === Side.Enemy)
}

/** What a unit drops goes to its killer, or else to the nearest of the other side. What it carried comes as worn as it was. */
export function dropGear(world: World, unit: number, killer: number): void {
  const { side, cell, spent, slots } = world.unit
  if (!leavesDrops(world, unit)) return
  for (const { gear, carried } of world.rules.chapter?.drops.get(unit) ?? []) {
    const slot = slotHolding(world, unit, gear)
    if (carried && slot < 0) continue
    const earned = killer !== NOBODY && side[killer] !== side[unit] && canReceive(world, killer)
    const finder = earned ? killer : nearestWithRoom(world, 1 - side[unit], cell[unit])
    hand(world, finder, gear, slot < 0 ? 0 : spent[unit * slots + slot], unit)
  }
}

/** The keys of the player side's fallen go to their nearest friends, so that no death locks a chapter for good. */
export function passKeys(world: World, unit: number): void {
  const { side, cell, gear, spent, slots } = world.unit
  const { locks = [], drops } = world.rules.chapter ?? {}
  if (side[unit] !== Side.Player) return
  for (let slot = 0; slot < slots; slot++) {
    const key = gear[unit * slots + slot]
    const isWanted = locks.some((lock) => lock.keys?.includes(key) && shutLockAt(world, lock.cell) !== null)
    if (
      !isWanted ||
      usesLeft(world, unit, slot) === 0 ||
      (leavesDrops(world, unit) && drops?.get(unit)?.some((drop) => drop.gear === key))
    )
      continue
    const heir = nearestWithRoom(world, Side.Player, cell[unit])
    if (heir !== NOBODY) hand(world, heir, key, spent[unit * slots + slot], unit)
  }
}
