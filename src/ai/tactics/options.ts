// The attacks and remedies open to a unit. It starts from whom it could act on, and then looks for where from.

import { Stat } from '../../../components/definitions/vocabulary.ts'
import type { GearRules } from '../../../components/rules/definitions.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import { Verb } from '../../../components/state/intent.ts'
import type { World } from '../../../components/world.ts'
import { opensExchange } from '../../../systems/queries/fighters.ts'
import { needsLine } from '../../../systems/queries/line-of-sight.ts'
import { countBeside } from '../../../systems/queries/nearby.ts'
import { allegianceOf, gearAt, isAlive, statOf } from '../../../systems/queries/units.ts'
import { cellOfAxial, distance } from '../../../systems/rules/grid.ts'
import { PLACES, REACH } from '../navigation/reach.ts'
import { itemWorth, needsDraught } from '../worth/item-worth.ts'
import { importanceOf, points } from '../worth/judge.ts'
import { spares } from '../worth/loyalty.ts'
import { TEMPERAMENTS } from '../worth/temperaments.ts'
import { comfortAt, fearOf, safetyAt } from './footing.ts'
import type { Choice, Outlook } from './outlook.ts'
import { FEW } from './sighting.ts'
import { Depends, findStands, stepsIn, walkBefore } from './stands.ts'
import { THREATS, threatOf, weighThreats } from './threats.ts'

/** Even a poor trade keeps this share of its gain, so that a unit strikes when it has nothing better to do. */
const POOR_TRADE = 0.05
/** About the most that an attack is worth if it doesn't kill, in strikes at full power. */
const DARING = 1.4
/** A foe this near makes it a fight. */
const CONTACT_CELLS = 3
/** A unit that isn't thorough weighs a weapon or a skill against this many of the nearest foes that it can get at. */
export const ENOUGH_FOES = 4

/** Whether an action of this worth could beat `choice` from a cell with no danger, and so is worth finding a cell for. */
export function mayBeat({ goal, nearGoal, counsel }: Outlook, choice: Choice, worth: number): boolean {
  return worth > 0 && (worth > choice.merit || goal !== null || nearGoal || counsel?.consider !== undefined)
}

/** Keeps an action from a place in reach, if it beats `choice`. */
export function offer(
  world: World,
  outlook: Outlook,
  choice: Choice,
  place: number,
  worth: number,
  verb: Verb,
  slot: number,
  target: number,
  aim: number,
): void {
  outlook.counsel?.consider?.(world, outlook, place, worth, { verb, slot, target, aim })
  if (worth <= 0) return
  const merit = worth + safetyAt(world, outlook, place)
  const score = merit + comfortAt(world, outlook, place)
  if (score <= choice.score) return
  choice.merit = merit
  choice.score = score
  choice.verb = verb
  choice.slot = slot
  choice.target = target
  choice.aim = aim
  choice.from = REACH.cells[place]
}

/** Whether a fight is near enough to `cell` for a buff there to be of use. */
export function isInContact(world: World, outlook: Outlook, cell: number): boolean {
  const foes = outlook.foes.look(world, distance(world.board, outlook.here, cell) + CONTACT_CELLS)
  for (let i = 0; i < foes.length; i++)
    if (distance(world.board, cell, world.unit.cell[foes.ids[i]]) <= CONTACT_CELLS) return true
  return false
}

/** A flanker likes a foe that is busy with a friend, most of all from the far side. */
function pincerWorth({ board, unit: units }: World, { unit, attackPower }: Outlook, cell: number, foe: number): number {
  const at = units.cell[foe]
  const behind = board.occupant[cellOfAxial(board, 2 * board.q[at] - board.q[cell], 2 * board.r[at] - board.r[cell])]
  const opposite = behind !== 0 && behind !== unit && units.side[behind] === units.side[unit]
  return points(attackPower * (opposite ? 0.3 : 0.1))
}

function attackWorth(world: World, outlook: Outlook, cell: number, slot: number, foe: number, pincer: boolean): number {
  const { attack } = outlook
  attack.weigh(world, outlook, outlook.unit, cell, slot, foe)
  if (outlook.counsel !== null) return outlook.counsel.attackWorth(world, outlook, cell, foe)
  let worth = Math.max(attack.gain - attack.loss * outlook.temper.counter, attack.gain * POOR_TRADE)
  if (pincer && worth > 0) worth += pincerWorth(world, outlook, cell, foe)
  if (outlook.life > 0) {
    const threat = weighThreats(world, cell, 0)
    const left = Math.max(0, threat - (((threatOf(foe) * attack.killPercent) / 100) | 0))
    worth -= fearOf(world, outlook, left + attack.counterDamage) - fearOf(world, outlook, threat)
  }
  return Math.ceil(worth) | 0
}

/** Whether two strikes might be the end of it. */
function isNearDeath(world: World, { attackPower }: Outlook, foe: number): boolean {
  return world.unit.hp[foe] <= 2 * attackPower
}

/** One that minds its life keeps away from a foe if every cell within `range` of it is more to be feared than a wound is worth. */
export function daresApproach(world: World, outlook: Outlook, foe: number, range: number): boolean {
  if (outlook.life === 0 || THREATS.length === 0 || isNearDeath(world, outlook, foe)) return true
  const fear = fearOf(world, outlook, weighThreats(world, world.unit.cell[foe], range))
  if (fear < importanceOf(world, outlook, foe) * outlook.attackPower * DARING) return true
  outlook.declined = true
  return false
}

function weighAttacks(world: World, outlook: Outlook, slot: number, foe: number, pincer: boolean, count: number): void {
  for (let i = 0; i < count; i++) {
    const place = PLACES[i]
    const worth = attackWorth(world, outlook, REACH.cells[place], slot, foe, pincer)
    offer(world, outlook, outlook.best, place, worth, Verb.Attack, slot, foe, NO_CELL)
  }
}

/** Tries each weapon on a foe that is `away` cells off. False if it can't get at the foe. */
function weighFoe(world: World, outlook: Outlook, foe: number, away: number, walk: number, closeWalk: number): boolean {
  const { unit, weapons } = outlook
  const { rules } = world
  const at = world.unit.cell[foe]
  const pincer =
    outlook.temper === TEMPERAMENTS.flanker && countBeside(world, at, world.unit.side[unit]) > (away === 1 ? 1 : 0)
  const depends = pincer || rules.detailed || rules.readsCover ? Depends.Anything : Depends.Range
  let reached = 0
  // Weapons of one range share their stands.
  let range = -1
  let count = 0
  for (let i = 0; i < weapons.length; i++) {
    const slot = weapons.ids[i]
    const { weapon, indirect } = rules.gear[world.unit.gear[unit * world.unit.slots + slot]]
    if (weapon === null) continue
    const { minRange, maxRange } = weapon
    const sighted = rules.lineOfSight && !indirect
    // An exchange takes another time than a blow from further off, and so leaves another for walking.
    const close = minRange <= 1 && closeWalk !== walk && opensExchange(world, unit, weapon, foe, 1)
    if (close) {
      range = -1
      count = findStands(world, outlook, at, 1, 1, closeWalk, depends, sighted)
      weighAttacks(world, outlook, slot, foe, pincer, count)
      reached |= count
    }
    const min = close ? 2 : minRange
    if (min > maxRange) continue
    const wanted = (min << 16) | (maxRange << 1) | +sighted
    if (wanted !== range) count = findStands(world, outlook, at, min, maxRange, walk, depends, sighted)
    range = wanted
    weighAttacks(world, outlook, slot, foe, pincer, count)
    reached |= count
  }
  return reached !== 0
}

function weighWeapons(world: World, outlook: Outlook): void {
  const { unit, attackEnergy, weaponRange } = outlook
  const { tuning, timeline } = world.rules
  const walk = walkBefore(world, outlook, tuning.attackSeconds, attackEnergy)
  const closeWalk = timeline ? walkBefore(world, outlook, tuning.exchangeSeconds, attackEnergy) : walk
  const furthest = weaponRange + stepsIn(outlook, Math.max(walk, closeWalk))
  const foes = outlook.foes.look(world, furthest)
  // One whose first care is its friends leaves a patient only for a kill.
  const tending = outlook.temper.help > 1 && outlook.best.verb !== Verb.None && outlook.counsel === null
  let left = outlook.thorough ? foes.length : ENOUGH_FOES
  for (let i = 0; i < foes.length && foes.aways[i] <= furthest && left > 0; i++) {
    const foe = foes.ids[i]
    if ((tending && !isNearDeath(world, outlook, foe)) || spares(world, outlook.roles, unit, foe)) continue
    const most = outlook.roam > 0 && daresApproach(world, outlook, foe, weaponRange) ? outlook.roam : 0
    if (most === 0 && foes.aways[i] > weaponRange) continue
    if (weighFoe(world, outlook, foe, foes.aways[i], Math.min(walk, most) | 0, Math.min(closeWalk, most) | 0)) left--
  }
}

function weighPatient(
  world: World,
  outlook: Outlook,
  slot: number,
  gear: GearRules,
  patient: number,
  walk: number,
): void {
  const { unit } = outlook
  const { hp, statuses, cell } = world.unit
  if (gear.item?.effect.type === 'heal' && !needsDraught(world, outlook, patient)) return
  const boosts = gear.item?.effect.type === 'statBoost'
  const promotes = gear.item?.effect.type === 'promote'
  if (!boosts && !promotes && statuses[patient] === 0 && hp[patient] === statOf(world, patient, Stat.Hp)) return
  outlook.inContact = boosts && isInContact(world, outlook, outlook.here)
  const worth = (itemWorth(world, outlook, unit, gear, patient) * outlook.temper.help) | 0
  if (!mayBeat(outlook, outlook.best, worth)) return
  const min = patient === unit ? 0 : Math.max(1, gear.weapon?.minRange ?? gear.item?.range.min ?? 0)
  const max = patient === unit ? world.board.size : (gear.weapon?.maxRange ?? gear.item?.range.max ?? 0)
  const sighted = patient !== unit && needsLine(world, gear)
  if (findStands(world, outlook, cell[patient], min, max, walk, Depends.Nothing, sighted) > 0)
    offer(world, outlook, outlook.best, PLACES[0], worth, Verb.Item, slot, patient, NO_CELL)
}

/** Looking round for a friend to give a healing item to takes longer than asking a small side whether any needs one. */
function mayHavePatient(world: World, outlook: Outlook, { item }: GearRules): boolean {
  const friends = world.roster.sides[allegianceOf(world, outlook.unit)]
  if (item?.effect.type !== 'heal' || friends.length > FEW) return true
  for (let i = 0; i < friends.length; i++)
    if (isAlive(world, friends[i]) && needsDraught(world, outlook, friends[i])) return true
  return false
}

function weighRemedy(world: World, outlook: Outlook, slot: number, gear: GearRules): void {
  const walk = walkBefore(world, outlook, world.rules.tuning.attackSeconds, outlook.attackEnergy)
  const max = gear.weapon?.maxRange ?? gear.item?.range.max ?? 0
  if (walk < 0) return
  if ((gear.weapon?.minRange ?? gear.item?.range.min ?? 0) === 0)
    weighPatient(world, outlook, slot, gear, outlook.unit, walk)
  if (max === 0 || !mayHavePatient(world, outlook, gear)) return
  const furthest = max + stepsIn(outlook, walk)
  const friends = outlook.friends.look(world, furthest)
  for (let i = 0; i < friends.length && friends.aways[i] <= furthest; i++)
    weighPatient(world, outlook, slot, gear, friends.ids[i], walk)
}

export function weighGear(world: World, outlook: Outlook): void {
  const { unit, weapons, remedies } = outlook
  for (let i = 0; i < remedies.length; i++) {
    const gear = gearAt(world, unit, remedies.ids[i])
    if (gear) weighRemedy(world, outlook, remedies.ids[i], gear)
  }
  if (weapons.length > 0) weighWeapons(world, outlook)
}
