// The same two units plan the same attack again and again: while the AI weighs it, when it is fought, in the next round,
// and in the next battle of a batch. Under `keepsPlans`, its numbers are looked up.
import { Stat } from '../../components/definitions/vocabulary.ts'
import type { Fighter } from '../../components/rules/fighter.ts'
import { Kept } from '../../components/scratch/kept-plans.ts'
import type { World } from '../../components/world.ts'
import { distance } from '../rules/grid.ts'
import { counterSlotOf, planAttackFrom } from './fighters.ts'
import { traceLine } from './line-of-sight.ts'

/** A count of strikes has three bits. So uses count only up to here, and a plan of this many is not kept. */
const MANY = 7
const USES_BITS = 6
const COUNTS_BITS = 9
/** Damage and chances have sixteen bits each, and a chance is held in these parts of a percent. */
const HALF = 0xffff
const PARTS = 256
const FURTHEST = 127

function fits({ damage, critDamage, hit, crit, strikesPlanned, strikesInTurn, strikesInRepeat }: Fighter): boolean {
  if ((damage | critDamage) > HALF || !Number.isInteger(hit * PARTS) || !Number.isInteger(crit * PARTS)) return false
  return strikesPlanned === 0 || Math.max(strikesPlanned, strikesInTurn, strikesInRepeat) < MANY
}

/** Returns the counts of its strikes. */
function keep(words: Int32Array, at: number, fighter: Fighter): number {
  words[at] = fighter.damage | (fighter.critDamage << 16)
  words[at + 1] = (fighter.hit * PARTS) | ((fighter.crit * PARTS) << 16)
  const { strikesPlanned } = fighter
  return strikesPlanned === 0 ? 0 : strikesPlanned | (fighter.strikesInTurn << 3) | (fighter.strikesInRepeat << 6)
}

function recall(fighter: Fighter, damages: number, chances: number, counts: number): void {
  fighter.damage = damages & HALF
  fighter.critDamage = damages >>> 16
  fighter.hit = (chances & HALF) * (1 / PARTS)
  fighter.crit = (chances >> 16) * (1 / PARTS)
  fighter.strikesPlanned = counts & MANY
  fighter.strikesInTurn = (counts >> 3) & MANY
  fighter.strikesInRepeat = (counts >> 6) & MANY
  fighter.statuses = fighter.modifiers = fighter.triggers = 0
}

function keepPlanned({ scratch, rules, roster }: World, at: number, whom: number, places: number, uses: number): void {
  const { attacker, defender, plans } = scratch
  if (!fits(attacker) || !fits(defender)) return
  const { words } = plans
  const counts = keep(words, at + Kept.Attacker, attacker) | (keep(words, at + Kept.Defender, defender) << COUNTS_BITS)
  words[at + Kept.Target] = whom
  words[at + Kept.Places] = places
  words[at + Kept.Strikes] = uses | (counts << USES_BITS) | (attacker.goesFirst ? 1 << 31 : 0)
  if (plans.patience > 0 && --plans.patience === 0) plans.renew(rules, roster.count)
}

/** What lies between the two, as three bits. */
function linesBetween(world: World): number {
  const { attacker, defender, situation } = world.scratch
  traceLine(world, attacker, defender, situation)
  return +situation.blocked | (+attacker.unaware << 1) | (+defender.unaware << 2)
}

/**
 * As `planAttackFrom`, for weighing the attack or fighting it unheard. Of the fighters' own numbers, it may load only
 * their HP, their statuses and what `keepsPlans` lets EXP read.
 */
export function planKeptAttack(
  world: World,
  unit: number,
  cell: number,
  slot: number,
  target: number,
  steps: number = -1,
  counterSlot: number = counterSlotOf(world, unit, cell, slot, target, steps),
): void {
  const { unit: units, board, rules, scratch } = world
  const { statuses, altered, side } = units
  const there = units.cell[target]
  const away = distance(board, cell, there)
  if (
    !rules.keepsPlans ||
    (statuses[unit] | statuses[target] | altered[unit] | altered[target]) !== 0 ||
    side[unit] === side[target] ||
    away > FURTHEST ||
    slot < 0
  ) {
    planAttackFrom(world, unit, cell, slot, target, null, null, steps, counterSlot)
    return
  }
  const { attacker, defender, situation, plans } = scratch
  if (plans.rules !== rules) plans.renew(rules, world.roster.count)
  attacker.unit = unit
  attacker.cell = cell
  defender.unit = target
  defender.cell = there
  situation.setDistance(away)
  const whom = target | (away << 21) | (rules.tracesLines ? linesBetween(world) << 28 : 0)

  const { gear, spent, slots, hp, level, stats } = units
  const { beside, terrain } = board
  const home = units.cell[unit]
  const shift = side[unit] << 2
  const allies = ((beside[cell] >> shift) & 15) - (cell === home ? 0 : +(distance(board, cell, home) === 1))
  const foes = (beside[there] >> (4 - shift)) & 15
  const places =
    terrain[cell] | (terrain[there] << 8) | ((allies & 7) << 16) | (foes << 19) | (slot << 22) | (counterSlot << 27)
  const held = unit * slots + slot
  const answering = target * slots + counterSlot
  const uses =
    clampUses(rules.gear[gear[held]].uses - spent[held]) |
    (counterSlot < 0 ? 0 : clampUses(rules.gear[gear[answering]].uses - spent[answering]) << 3)

  const { words, ways } = plans
  const way = (Math.imul(Math.imul(places, 0x9e3779b1) ^ whom ^ (uses << 10), 0x85ebca6b) >>> 18) & (ways - 1)
  const at = (unit * ways + way) * Kept.Count
  const strikes = words[at + Kept.Strikes]
  if (((words[at + Kept.Target] ^ whom) | (words[at + Kept.Places] ^ places) | ((strikes & 63) ^ uses)) !== 0) {
    planAttackFrom(world, unit, cell, slot, target, null, null, steps, counterSlot)
    keepPlanned(world, at, whom, places, uses)
    return
  }
  recall(attacker, words[at + Kept.Attacker], words[at + Kept.Attacker + 1], strikes >> USES_BITS)
  recall(defender, words[at + Kept.Defender], words[at + Kept.Defender + 1], strikes >> (USES_BITS + COUNTS_BITS))
  attacker.goesFirst = strikes < 0
  attacker.hp = hp[unit]
  defender.hp = hp[target]
  attacker.level = level[unit]
  defender.level = level[target]
  attacker.maxHp = stats[unit * Stat.Count + Stat.Hp]
  defender.maxHp = stats[target * Stat.Count + Stat.Hp]
  attacker.initiating = 1
  defender.initiating = 0
}

function clampUses(uses: number): number {
  return Math.max(0, Math.min(uses, MANY))
}
