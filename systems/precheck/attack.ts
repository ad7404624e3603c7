import type { WeaponRules } from '../../components/rules/weapon.ts'
import type { Intent } from '../../components/state/intent.ts'
import { Barred, Work } from '../../components/state/pending.ts'
import { Life, NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import type { Reason } from '../protocol/refusals.ts'
import { mayAttackFrom, opensExchange } from '../queries/fighters.ts'
import { hasLine, needsLine } from '../queries/line-of-sight.ts'
import { findRoute, NO_LIMIT } from '../queries/routes.ts'
import { gearAt, isFoeOf, usesLeft, weaponOf } from '../queries/units.ts'
import { reaches } from '../rules/attack-sequence.ts'
import { silenceForbids } from '../rules/effects.ts'
import { distance } from '../rules/grid.ts'
import { clamp } from '../rules/rounding.ts'
import { attackEnergy, checkPrice, checkWalk, isBarred, quoteAction, quoteWalk, walkBudget } from './price.ts'

export function checkTargetPresent(world: World, target: number): Reason | null {
  if (target === NOBODY) return 'unknown_target'
  const life = world.unit.life[target]
  return life === Life.Alive ? null : life === Life.Dead ? 'target_dead' : 'invalid_target'
}

function quoteMode(world: World, unit: number, weapon: WeaponRules, target: number, away: number): void {
  const { quote } = world.scratch
  const exchange = opensExchange(world, unit, weapon, target, away)
  quote.work = exchange ? Work.Exchange : Work.Attack
  quote.seconds = exchange ? world.rules.tuning.exchangeSeconds : world.rules.tuning.attackSeconds
}

/** Starts the quote for an attack on a foe who is, or will be, `away` cells off. */
export function quoteAttack(
  world: World,
  unit: number,
  slot: number,
  weapon: WeaponRules,
  target: number,
  away: number,
): void {
  quoteAction(world, Work.Attack, slot, world.rules.tuning.attackSeconds, attackEnergy(world), 0)
  world.scratch.quote.target = target
  if (world.rules.timeline) quoteMode(world, unit, weapon, target, away)
}

export function precheckAttack(world: World, intent: Intent): Reason | null {
  const { unit, target } = intent
  const units = world.unit
  if (units.life[target] !== Life.Alive) return checkTargetPresent(world, target)
  if (!isFoeOf(world, unit, target)) return 'invalid_target'

  const slot = intent.slot >= 0 ? intent.slot : units.equipped[unit]
  const weapon = intent.slot >= 0 ? unbrokenWeaponAt(world, unit, slot) : weaponOf(world, unit)
  if (weapon === null || !weapon.strikes) return whyUnarmed(world, unit, slot)
  if (silenceForbids(units.statuses[unit], weapon)) return 'silenced'
  if (isBarred(world, Barred.Attack)) return 'cancelled_this_window'

  const away = distance(world.board, units.cell[unit], units.cell[target])
  const inRange = reaches(weapon, away) && (away <= 1 || hasLine(world, weapon, units.cell[unit], units.cell[target]))
  quoteAttack(world, unit, slot, weapon, target, clamp(away, weapon.minRange, weapon.maxRange))
  const unaffordable = checkPrice(world, unit, units.remain[unit])
  const refusal = unaffordable !== null || inRange ? unaffordable : precheckApproach(world, unit, weapon, target, away)
  return refusal === null && world.rules.restrictsAttacks ? checkAllowed(world, unit, slot, target) : refusal
}

function checkAllowed(world: World, unit: number, slot: number, target: number): Reason | null {
  const { cells, length } = world.scratch.route
  return mayAttackFrom(world, unit, length === 0 ? world.unit.cell[unit] : cells[length - 1], slot, target, length)
    ? null
    : 'attack_forbidden'
}

function unbrokenWeaponAt(world: World, unit: number, slot: number): WeaponRules | null {
  const weapon = gearAt(world, unit, slot)?.weapon ?? null
  return weapon !== null && usesLeft(world, unit, slot) > 0 ? weapon : null
}

function whyUnarmed(world: World, unit: number, slot: number): Reason {
  const gear = gearAt(world, unit, slot)
  if (gear === null) return 'no_weapon'
  if (gear.barred) return 'cannot_wield'
  return gear.weapon?.strikes ? 'weapon_broken' : 'not_a_weapon'
}

function precheckApproach(
  world: World,
  unit: number,
  weapon: WeaponRules,
  target: number,
  away: number,
): Reason | null {
  const { minRange, maxRange } = weapon
  const goal = world.unit.cell[target]
  const sighted = needsLine(world, weapon)
  // In range, it is the line that is missing, however long the walk to one would be.
  if (
    sighted &&
    reaches(weapon, away) &&
    !findRoute(world, unit, goal, minRange, maxRange, walkBudget(world, unit), true)
  )
    return 'no_line_of_sight'
  if (!quoteWalk(world, unit, goal, minRange, maxRange, sighted))
    return sighted && findRoute(world, unit, goal, minRange, maxRange, NO_LIMIT) ? 'no_line_of_sight' : 'out_of_range'
  const { route } = world.scratch
  quoteMode(world, unit, weapon, target, distance(world.board, route.cells[route.length - 1], goal))
  return checkWalk(world, unit)
}
