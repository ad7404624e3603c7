// What each unit takes away from an exchange.
import type { Combatant, Tally } from '../../components/scratch/exchange-resolution.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { syncEngagements } from '../engagements/engagements.ts'
import { linkOf, NO_LINK, shiftBalance, within } from '../engagements/links.ts'
import { earnExp, expFor } from '../state/experience.ts'
import { attackerOf, fighterOf } from './combatants.ts'
import { targetOf } from './plans.ts'
import { ATTACKER_SEAT } from './seats.ts'

/**
 * Notes what everyone saw of the unit's plan. Its primary becomes the target of its last strike, unless it has
 * turned to another since.
 */
function remember(world: World, combatant: Combatant): void {
  const { unit, plan } = combatant
  const { engagements } = world.exchange
  engagements.lastStrikes[unit] = plan.strikeEnds
  engagements.lastDefences[unit] = plan.defences
  if (world.rules.cardsVary) engagements.lastEvasions[unit] = plan.evasions
  const target = plan.lastAim === null ? NOBODY : targetOf(world, combatant, plan.lastAim)
  if (target === NOBODY || target === engagements.lastTarget[unit]) return
  if (linkOf(world, unit, target) !== NO_LINK) engagements.lastTarget[unit] = target
}

function recover(world: World, { seat, unit }: Combatant): void {
  const { seats, engagements } = world.exchange
  const { milli } = world.rules
  const { maxStamina, maxFocus } = milli
  seats.stamina[seat] = Math.min(maxStamina, seats.stamina[seat] + milli.staminaRegen)
  seats.focus[seat] = Math.min(maxFocus, seats.focus[seat] + milli.focusRegen)
  engagements.staminaSpent[unit] = maxStamina - seats.stamina[seat]
  engagements.focusSpent[unit] = maxFocus - seats.focus[seat]
  shiftBalance(world, unit, milli.balanceRegen)
}

function expFrom(world: World, earner: Combatant, foe: Combatant, { damage, killed }: Tally): number {
  return expFor(world, fighterOf(world, earner), fighterOf(world, foe), damage, killed)
}

function award(world: World, { unit }: Combatant, exp: number): void {
  earnExp(world, unit, within(exp, world.rules.tuning.minExpGain, world.rules.tuning.maxExpGain))
}

/** One award, if it struck: the sum of those for each enemy that it hurt. */
function awardAttacker(world: World, attacker: Combatant): void {
  const { combatants, seated } = world.exchange.scratch.resolution
  let strikes = 0
  let exp = 0
  for (let seat = 1; seat < seated; seat++) {
    const { taken } = combatants[seat]
    strikes += taken.strikes
    if (taken.damage !== 0) exp += expFrom(world, attacker, combatants[seat], taken)
  }
  if (strikes > 0) award(world, attacker, exp)
}

function awardExp(world: World, earner: Combatant): void {
  const { seat, given } = earner
  if (seat === ATTACKER_SEAT) awardAttacker(world, earner)
  else if (given.strikes > 0)
    award(world, earner, given.damage === 0 ? 0 : expFrom(world, earner, attackerOf(world), given))
}

export function concludeFor(world: World, combatant: Combatant): void {
  if (combatant.weapon === null) syncEngagements(world, combatant.unit)
  remember(world, combatant)
  recover(world, combatant)
  awardExp(world, combatant)
}
