// Finding, weighing and attacking foes, for a unit with one weapon and nothing else.

import { Status } from '../../components/definitions/vocabulary.ts'
import type { WeaponRules } from '../../components/rules/weapon.ts'
import { NO_CELL } from '../../components/state/board.ts'
import { Verb } from '../../components/state/intent.ts'
import { Barred } from '../../components/state/pending.ts'
import type { World } from '../../components/world.ts'
import { quoteAttack } from '../../systems/precheck/attack.ts'
import { orderIfAllowed } from '../../systems/precheck/precheck.ts'
import { attackEnergy, isBarred } from '../../systems/precheck/price.ts'
import { mayAttackFrom, opensExchange } from '../../systems/queries/fighters.ts'
import { planKeptAttack } from '../../systems/queries/kept-plans.ts'
import { canHit, hasLine } from '../../systems/queries/line-of-sight.ts'
import { countBeside, unitsBeside, unitsWithin } from '../../systems/queries/nearby.ts'
import { isAlive, isFoeOf } from '../../systems/queries/units.ts'
import type { Mind } from './mind.ts'
import { isHarmless } from './worth/attack-worth.ts'
import { allowForRules } from './worth/trigger-worth.ts'

/** The worth of an attack that does no harm, or harms a charmed foe: below that of any other. */
const FUTILE = -0x1000000
/** Asking each of this many is quicker than looking through the cells in range. */
export const FEW_FOES = 16

/** The share of the defender's HP that the planned attack should take, less half the share that it costs, in whole points. */
export function plannedWorth(world: World): number {
  const { attacker, defender } = world.scratch
  allowForRules(world)
  if (isHarmless(world) || defender.statuses & Status.Charm) return FUTILE
  const gain = attacker.hit * Math.min(1, (attacker.damage * attacker.strikesPlanned) / defender.hp)
  const loss = defender.hit * Math.min(1, (defender.damage * defender.strikesPlanned) / attacker.hp)
  const sureKill = attacker.damage >= defender.hp ? attacker.hit : 0
  return ((gain + sureKill - loss / 2) * 1024) | 0
}

function findFoesInRange(world: World, { foes }: Mind, unit: number, weapon: WeaponRules, cell: number): void {
  const others = world.roster.sides[1 - world.unit.side[unit]]
  if (others.length <= FEW_FOES && world.unit.statuses[unit] === 0) {
    foes.length = 0
    for (let i = 0; i < others.length; i++)
      if (isAlive(world, others[i]) && canHit(world, weapon, cell, world.unit.cell[others[i]])) foes.push(others[i])
    return
  }
  unitsWithin(world, cell, weapon.minRange, weapon.maxRange, foes)
  let count = 0
  for (let i = 0; i < foes.length; i++) {
    const foe = foes.ids[i]
    if (isFoeOf(world, unit, foe) && hasLine(world, weapon, cell, world.unit.cell[foe])) foes.ids[count++] = foe
  }
  foes.length = count
}

/** Fills `mind.foes` with those that the weapon reaches from `cell`. */
export function findFoes(world: World, mind: Mind, unit: number, weapon: WeaponRules, cell: number): void {
  const foeSide = 1 - world.unit.side[unit]
  if (weapon.maxRange !== 1 || world.unit.statuses[unit] !== 0) findFoesInRange(world, mind, unit, weapon, cell)
  else if (countBeside(world, cell, foeSide) > 0) unitsBeside(world, cell, foeSide, mind.foes)
  else mind.foes.length = 0
}

/** Takes note if even the best attack is futile: the unit then thinks again, with more care than a plain one. */
export function noteBestWorth(world: World, unit: number, worth: number): void {
  if (worth === FUTILE) world.ai.choosy[unit] = 1
}

export function bestOfFoes(world: World, { foes }: Mind, unit: number): number {
  let best = foes.ids[0]
  let bestWorth = -0x3fffffff
  for (let i = 0; i < foes.length; i++) {
    const foe = foes.ids[i]
    planKeptAttack(world, unit, world.unit.cell[unit], world.unit.equipped[unit], foe)
    const worth = plannedWorth(world)
    if (worth < bestWorth || (worth === bestWorth && foe > best)) continue
    best = foe
    bestWorth = worth
  }
  noteBestWorth(world, unit, bestWorth)
  return best
}

/** Whether the unit can pay for `walk` seconds of walking and then an attack from `away` cells off. */
export function canPay(
  world: World,
  unit: number,
  weapon: WeaponRules,
  foe: number,
  away: number,
  walk: number,
): boolean {
  const { tuning } = world.rules
  const seconds = opensExchange(world, unit, weapon, foe, away) ? tuning.exchangeSeconds : tuning.attackSeconds
  const energy = attackEnergy(world) + walk * tuning.moveEnergyPerSecond
  return (
    seconds + walk <= world.unit.remain[unit] && energy <= world.unit.energy[unit] && !isBarred(world, Barred.Attack)
  )
}

function forgo(world: World, unit: number): boolean {
  world.ai.choosy[unit] = 1
  return false
}

/** Orders an attack with an approach, which the unit can pay for. */
export function approach(world: World, unit: number, foe: number): boolean {
  const { inbox, scratch } = world
  if (!world.rules.restrictsAttacks) inbox.fill(Verb.Attack, unit, foe, NO_CELL, -1)
  else if (!orderIfAllowed(world, scratch.candidate.fill(Verb.Attack, unit, foe, NO_CELL, -1)))
    return forgo(world, unit)
  world.ai.mark[unit] = foe
  return true
}

/** Orders an attack on a foe that the weapon reaches. With what it asks here, nothing is left for the precheck to ask. */
export function attackInRange(world: World, unit: number, weapon: WeaponRules, foe: number, away: number): boolean {
  if (!canPay(world, unit, weapon, foe, away, 0)) return false
  const slot = world.unit.equipped[unit]
  if (world.rules.restrictsAttacks && !mayAttackFrom(world, unit, world.unit.cell[unit], slot, foe, 0))
    return forgo(world, unit)
  world.ai.mark[unit] = foe
  quoteAttack(world, unit, slot, weapon, foe, away)
  world.inbox.fill(Verb.Attack, unit, foe, NO_CELL, -1).checked = true
  return true
}
