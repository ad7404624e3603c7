// Reading and changing engagements. A link is one unit's copy of one: an index in the engagement columns.
import { Flanking } from '../../components/definitions/cards.ts'
import { MAX_ENGAGEMENTS, MILLI } from '../../components/definitions/exchange-limits.ts'
import { REACHES } from '../../components/definitions/vocabulary.ts'
import type { WeaponRules } from '../../components/rules/weapon.ts'
import type { World } from '../../components/world.ts'

export const NO_LINK = -1
export const FARTHEST = REACHES.length - 1
/** Position and control are stored as their distance from this. */
export const EVEN = MILLI / 2

export function toMilli(value: number): number {
  return Math.round(value * MILLI) | 0
}

/** `clamp` for whole numbers alone. Sharing one with the fractions of the strike formulas would slow both. */
export function within(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value))
}

export function meleeWeaponOf(world: World, unit: number): WeaponRules | null {
  const gear = world.unit.weapon[unit]
  const weapon = gear < 0 ? null : world.rules.gear[gear].weapon
  return weapon?.melee ? weapon : null
}

export function firstLink(unit: number): number {
  return unit * MAX_ENGAGEMENTS
}

/** One past the unit's last link. */
export function endLink(world: World, unit: number): number {
  return unit * MAX_ENGAGEMENTS + world.exchange.engagements.count[unit]
}

export function linkOf(world: World, unit: number, foe: number): number {
  const foes = world.exchange.engagements.foe
  for (let link = firstLink(unit), end = endLink(world, unit); link < end; link++) if (foes[link] === foe) return link
  return NO_LINK
}

/** Its last target, else its oldest engagement, else 0. */
export function primaryOf(world: World, unit: number): number {
  const { lastTarget, foe } = world.exchange.engagements
  return lastTarget[unit] || foe[firstLink(unit)]
}

export function flankingOf(world: World, unit: number): Flanking {
  const count = world.exchange.engagements.count[unit]
  if (count < 2) return Flanking.None
  return count >= world.rules.tuning.surroundingEnemies ? Flanking.Surrounded : flankingByPosition(world, unit)
}

function flankingByPosition(world: World, unit: number): Flanking {
  const { position } = world.exchange.engagements
  const { tuning } = world.rules
  const exposed = world.rules.milli.flankedBelowPosition - EVEN
  let flankers = 0
  for (let link = firstLink(unit), end = endLink(world, unit); link < end; link++)
    flankers += +(position[link] < exposed)
  if (flankers >= tuning.surroundingFlankers) return Flanking.Surrounded
  return flankers > 0 ? Flanking.Partial : Flanking.None
}

/** The other unit's copy of the same engagement. */
export function mirrorOf(world: World, unit: number, link: number): number {
  return linkOf(world, world.exchange.engagements.foe[link], unit)
}

export function shiftRange(world: World, link: number, mirror: number, steps: number): void {
  const { range } = world.exchange.engagements
  range[mirror] = range[link] = within(range[link] + steps, 0, FARTHEST)
}

/** `axis` is the position or the control column. What one unit gains, the other loses. */
export function shiftAdvantage(axis: Int16Array, link: number, mirror: number, amount: number): void {
  const value = within(axis[link] + amount, -EVEN, EVEN)
  axis[link] = value
  axis[mirror] = 0 - value
}

export function balanceOf(world: World, unit: number): number {
  return MILLI - world.exchange.engagements.balanceLost[unit]
}

export function shiftBalance(world: World, unit: number, amount: number): void {
  const { balanceLost } = world.exchange.engagements
  balanceLost[unit] = within(balanceLost[unit] - amount, 0, MILLI)
}
