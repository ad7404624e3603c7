// The one way in which what a unit carries changes during a battle. Its slots stay packed from the first.

import { Side } from '../../components/definitions/vocabulary.ts'
import { Work } from '../../components/state/pending.ts'
import { Life, NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { syncEngagements } from '../engagements/engagements.ts'
import { isWorn } from '../queries/armor.ts'
import { firstWeaponOf, roomOf, slotHolding } from '../queries/inventory.ts'
import { isWantedKey } from '../queries/locks.ts'
import { idField } from '../queries/names.ts'
import { usesLeft } from '../queries/units.ts'
import { distance } from '../rules/grid.ts'
import { countEvent, emit } from './emit.ts'
import { equip, refreshWeapon } from './gear.ts'
import { unsettle } from './layout.ts'
import { noteRefit } from './refit.ts'
import { refreshStats } from './stats.ts'

function follow(world: World, unit: number): void {
  refreshWeapon(world, unit)
  refreshStats(world, unit)
  if (world.rules.timeline) syncEngagements(world, unit)
  world.chapter.rearms[unit] = 1
  unsettle(world)
  noteRefit(world, unit)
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

/** The last slot whose thing a unit can do without: not in its hands, nor worn, nor a key that is wanted; or -1. */
function spareSlotOf(world: World, unit: number): number {
  const { gear, slots, equipped } = world.unit
  const { top } = world.stack
  for (let slot = slots - 1; slot >= 0; slot--) {
    const inHand = slot === equipped[unit] || (top?.work === Work.Item && top.slot === slot)
    if (!inHand && !isWorn(world, unit, slot) && !isWantedKey(world, gear[unit * slots + slot])) return slot
  }
  return -1
}

interface Gift {
  readonly gear: number
  readonly spent: number
  readonly from: number
  /** Whom it is meant for, if anybody; and the side and the cell about which to look for another. */
  readonly to: number
  readonly side: number
  readonly cell: number
}

/** The one it is meant for, else the nearest on the board, who has such a slot; the player's own before allies. */
function findTaker(world: World, { to, side, cell }: Gift, slotOf: typeof roomOf): number {
  const { life, team, hp, cell: cells } = world.unit
  const canTake = (unit: number): boolean => hp[unit] > 0 && slotOf(world, unit) >= 0
  if (to !== NOBODY && canTake(to)) return to
  let [best, least] = [NOBODY, Infinity]
  for (const unit of world.roster.turnOrder[side]) {
    if (best !== NOBODY && team[unit] !== team[best]) break
    if (life[unit] !== Life.Alive || !canTake(unit)) continue
    const away = distance(world.board, cell, cells[unit])
    if (away < least) [best, least] = [unit, away]
  }
  return best
}

function tellGift(world: World, unit: number, gear: number, from: number): void {
  if (!countEvent(world)) return
  const whom = { ...idField(world, 'unit', unit), ...idField(world, 'from', from) }
  emit(world, { type: 'give', item: world.rules.gear[gear].id, ...whom })
}

/** The battle may hang on a key, so something else is lost in its stead. No slot moves, as an action may be under way. */
function squeezeIn(world: World, gift: Gift): boolean {
  const unit = isWantedKey(world, gift.gear) ? findTaker(world, gift, spareSlotOf) : NOBODY
  if (unit === NOBODY) return false
  const at = unit * world.unit.slots + spareSlotOf(world, unit)
  tellGift(world, NOBODY, world.unit.gear[at], unit)
  tellGift(world, unit, gift.gear, gift.from)
  world.unit.gear[at] = gift.gear
  world.unit.spent[at] = gift.spent
  follow(world, unit)
  return true
}

function hand(world: World, gift: Gift): void {
  const unit = findTaker(world, gift, roomOf)
  if (unit === NOBODY && squeezeIn(world, gift)) return
  tellGift(world, unit, gift.gear, gift.from)
  if (unit !== NOBODY) addGear(world, unit, gift.gear, gift.spent)
}

/** To the unit, or if it has no room or is dead, to its nearest friend who has. */
export function giveGear(world: World, unit: number, gear: number): void {
  hand(world, { gear, spent: 0, from: NOBODY, to: unit, side: world.unit.side[unit], cell: world.unit.cell[unit] })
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
    const to = killer !== NOBODY && side[killer] !== side[unit] ? killer : NOBODY
    const used = slot < 0 ? 0 : spent[unit * slots + slot]
    hand(world, { gear, spent: used, from: unit, to, side: 1 - side[unit], cell: cell[unit] })
  }
}

/** The keys of the player side's fallen go to their nearest friends, so that no death locks a chapter for good. */
export function passKeys(world: World, unit: number): void {
  const { side, cell, gear, spent, slots } = world.unit
  if (side[unit] !== Side.Player) return
  const drops = leavesDrops(world, unit) ? world.rules.chapter?.drops.get(unit) : undefined
  for (let slot = 0; slot < slots; slot++) {
    const at = unit * slots + slot
    if (!isWantedKey(world, gear[at]) || usesLeft(world, unit, slot) === 0) continue
    if (!drops?.some((drop) => drop.gear === gear[at]))
      hand(world, { gear: gear[at], spent: spent[at], from: unit, to: NOBODY, side: Side.Player, cell: cell[unit] })
  }
}
