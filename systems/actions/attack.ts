import { Total } from '../../components/fog.ts'
import type { Fighter, Situation } from '../../components/rules/fighter.ts'
import type { Blow } from '../../components/rules/landing.ts'
import { TriggerBit } from '../../components/rules/rule-set.ts'
import type { Pending } from '../../components/state/pending.ts'
import type { World } from '../../components/world.ts'
import { firingsAfter } from '../effects/requests.ts'
import { carryOut, fireForBoth } from '../effects/triggers.ts'
import { counterSlotOf, loadEffects, planAttackFrom, reloadAttack } from '../queries/fighters.ts'
import { planKeptAttack } from '../queries/kept-plans.ts'
import { traceLine } from '../queries/line-of-sight.ts'
import { idOf } from '../queries/names.ts'
import { weaponOf } from '../queries/units.ts'
import {
  canCounter,
  damageOf,
  fight,
  landStrike,
  nextStriker,
  rollStrike,
  startFight,
} from '../rules/attack-sequence.ts'
import { emptyTerms, rateStrike } from '../rules/formulas.ts'
import { distance } from '../rules/grid.ts'
import { countEvent, emit } from '../state/emit.ts'
import { earnExp, expFor } from '../state/experience.ts'
import { countAmong } from '../state/fog.ts'
import { equip, spendUses } from '../state/gear.ts'
import { afterDamage, loseHp } from '../state/health.ts'
import { emitStrike } from '../state/strikes.ts'

function emitAttack(world: World, { unit, target }: Pending, exchange: boolean): void {
  const weapon = weaponOf(world, unit)?.id ?? ''
  emit(world, { type: 'attack', unit: idOf(world, unit), target: idOf(world, target), weapon, exchange })
}

/** Counts an attack of either kind, and tells of it. */
export function beginAttack(world: World, action: Pending, exchange: boolean): void {
  world.clock.attacks++
  countAmong(world, Total.Attacks, action.unit, action.target)
  if (countEvent(world)) emitAttack(world, action, exchange)
}

function reward(world: World, striker: Fighter, struck: Fighter): void {
  if (striker.strikesThrown === 0) return
  const { unit, dealt } = striker
  spendUses(world, unit, world.unit.equipped[unit], striker.strikesThrown)
  earnExp(world, unit, expFor(world, striker, struck, dealt, dealt > 0 && world.unit.hp[struck.unit] === 0))
}

/** One who can no longer strike, as after being stunned or pushed away, throws no more. */
function checkAble(fighter: Fighter, situation: Situation): void {
  if (!canCounter(fighter, situation)) fighter.strikesPlanned = fighter.strikesThrown
}

function catchUpWith(world: World, fighter: Fighter): void {
  fighter.hp = world.unit.hp[fighter.unit]
  fighter.statuses = world.unit.statuses[fighter.unit]
  fighter.cell = world.unit.cell[fighter.unit]
  loadEffects(world, fighter)
}

/** Brings the scratch fighters in line with what effects have done to their units. */
export function catchUp(world: World): void {
  const { attacker, defender, situation } = world.scratch
  if (world.rules.ruleSet.ratesEachStrike) reloadAttack(world)
  else {
    catchUpWith(world, attacker)
    catchUpWith(world, defender)
    if (world.rules.pushes) situation.distance = distance(world.board, attacker.cell, defender.cell)
    if (world.rules.tracesLines) traceLine(world, attacker, defender, situation)
  }
  checkAble(attacker, situation)
  checkAble(defender, situation)
}

function settleStrike(world: World, striker: Fighter, target: Fighter, blow: Blow, taken: number): void {
  if (taken > 0) afterDamage(world, target.unit, striker.unit, taken)
  // Only a death, a waking or an effect changes more than the HP that the two fighters already know of.
  if (target.hp === 0 || target.statuses !== 0 || world.rules.statsVaryWithoutStatus) catchUp(world)
  if (((striker.triggers | target.triggers) & TriggerBit.WithinAttack) === 0) return
  const landing = { striker, target, skill: null, blow, taken, left: target.hp, killed: taken > 0 && target.hp === 0 }
  const firings = firingsAfter(world, landing, world.scratch.situation)
  if (firings.length === 0) return
  striker.dealt += carryOut(world, firings, striker.unit, target.unit)
  catchUp(world)
}

/** Sets off what comes before an attack, and plans it in the scratch fighters. */
export function startAttack(world: World, { unit, target, slot }: Pending): void {
  const { scratch, rules } = world
  const { attacker, defender } = scratch
  const { cell, equipped } = world.unit
  const counterSlot = counterSlotOf(world, unit, cell[unit], slot, target, 0)
  if (counterSlot !== equipped[target]) equip(world, target, counterSlot)
  if (rules.triggers & TriggerBit.BeforeAttack) fireForBoth(world, TriggerBit.BeforeAttack, unit, target, 0, 0)
  scratch.attackerTerms = world.events && emptyTerms()
  scratch.defenderTerms = world.events && emptyTerms()
  if (world.events === null && rules.keepsPlans) planKeptAttack(world, unit, cell[unit], slot, target, 0, counterSlot)
  else
    planAttackFrom(world, unit, cell[unit], slot, target, scratch.attackerTerms, scratch.defenderTerms, 0, counterSlot)
  scratch.strikeByStrike =
    rules.ruleSet.ratesEachStrike || ((attacker.triggers | defender.triggers) & TriggerBit.WithinAttack) !== 0
  startFight(attacker, defender)
  if (rules.triggers & TriggerBit.BeforeAttack) checkAble(attacker, scratch.situation)
}

/** False if the attack has no strike left. */
export function throwStrike(world: World): boolean {
  const { scratch, rules } = world
  const { attacker, defender, situation } = scratch
  const striker = nextStriker(attacker, defender)
  if (striker === null) return false
  const target = striker === attacker ? defender : attacker
  let terms = striker === attacker ? scratch.attackerTerms : scratch.defenderTerms
  if (rules.ruleSet.ratesEachStrike && attacker.strikesThrown + defender.strikesThrown > 0) {
    terms = world.events && emptyTerms()
    rateStrike(rules, striker, target, situation, terms)
  }
  const blow = rollStrike(world.dice, striker, situation)
  const damage = damageOf(blow, striker)
  const taken = loseHp(world, target.unit, landStrike(striker, target, damage), striker.unit)
  world.clock.strikes++
  countAmong(world, Total.Strikes, striker.unit, target.unit)
  if (countEvent(world) && terms !== null) emitStrike(world, striker, target, blow, damage, terms)
  if (scratch.strikeByStrike) settleStrike(world, striker, target, blow, taken)
  return true
}

export function finishAttack(world: World): void {
  const { attacker, defender, strikeByStrike } = world.scratch
  if (!strikeByStrike && attacker.dealt > 0) afterDamage(world, defender.unit, attacker.unit, attacker.dealt)
  if (!strikeByStrike && defender.dealt > 0) afterDamage(world, attacker.unit, defender.unit, defender.dealt)
  reward(world, attacker, defender)
  reward(world, defender, attacker)
  if (world.rules.triggers & TriggerBit.AfterAttack)
    fireForBoth(world, TriggerBit.AfterAttack, attacker.unit, defender.unit, attacker.dealt, defender.dealt)
}

/** Where nothing hears of each strike, the two records fight it out and the columns take the totals. */
function throwAllStrikes(world: World): void {
  const { clock, scratch } = world
  const { attacker, defender } = scratch
  fight(attacker, defender, scratch.situation, world.dice, null)
  loseHp(world, defender.unit, attacker.dealt, attacker.unit)
  loseHp(world, attacker.unit, defender.dealt, defender.unit)
  const strikes = attacker.strikesThrown + defender.strikesThrown
  clock.strikes += strikes
  clock.seq += strikes
  if (world.fog !== null) countAmong(world, Total.Strikes, attacker.unit, defender.unit, strikes)
}

/** Fights a classic attack. */
export function resolveAttack(world: World, action: Pending): void {
  beginAttack(world, action, false)
  startAttack(world, action)
  if (world.scratch.strikeByStrike || world.events !== null) while (throwStrike(world));
  else throwAllStrikes(world)
  finishAttack(world)
}
