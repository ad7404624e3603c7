import { Stat, Status } from '../../components/definitions/vocabulary.ts'
import type { EventOf } from '../../components/events/events.ts'
import { TriggerBit } from '../../components/rules/rule-set.ts'
import { Life, NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { syncEngagements } from '../engagements/engagements.ts'
import { isUnseenBy } from '../queries/fog.ts'
import { idField, idOf, placeOf } from '../queries/names.ts'
import { isAlive, statOf } from '../queries/units.ts'
import { AfterDamage, hpLost, hpRestored, outcomeOfDamage } from '../rules/health.ts'
import { loseCharge } from './charges.ts'
import { countEvent, emit } from './emit.ts'
import { noteSight } from './fog.ts'
import { dropGear, passKeys } from './inventory.ts'
import { unsettle } from './layout.ts'
import { vacate } from './occupancy.ts'
import { followHp } from './stats.ts'
import { endStatuses } from './statuses.ts'

/** Takes HP and returns how much was there to take. Follow it with `afterDamage`, once simultaneous blows have all landed. */
export function loseHp(world: World, unit: number, amount: number, by: number): number {
  const { hp, damageTaken, damageDealt } = world.unit
  const lost = hpLost(hp[unit], amount)
  hp[unit] -= lost
  damageTaken[unit] += lost
  if (world.fog !== null) loseHpInFog(world, unit, lost, by)
  else if (by !== NOBODY) damageDealt[by] += lost
  return lost
}

function loseHpInFog(world: World, unit: number, lost: number, by: number): void {
  noteSight(world, unit)
  // Credit for harming a foe that is out of sight would give it away.
  if (by !== NOBODY && !isUnseenBy(world, by, unit)) world.unit.damageDealt[by] += lost
}

/** What follows from having lost HP: dying, or waking. */
export function afterDamage(world: World, unit: number, by: number, damage: number): void {
  if (world.unit.hp[unit] === 0 || world.unit.statuses[unit] !== 0 || world.rules.statsVary)
    followWound(world, unit, by, damage)
}

function followWound(world: World, unit: number, by: number, damage: number): void {
  if (world.rules.triggers & TriggerBit.Dying && world.unit.hp[unit] === 0 && isAlive(world, unit))
    world.fire(world, TriggerBit.Dying, unit, by, damage)
  if (world.rules.statsVary) followHp(world, unit)
  const outcome = outcomeOfDamage(world.unit.hp[unit], world.unit.statuses[unit])
  if (outcome === AfterDamage.Dies) die(world, unit, by, damage)
  else if (outcome === AfterDamage.Wakes) endStatuses(world, unit, Status.EndsOnDamage, 'wake')
}

function die(world: World, unit: number, by: number, damage: number): void {
  const { life, team, side, kills } = world.unit
  if (life[unit] !== Life.Alive) return
  life[unit] = Life.Dead
  world.objectivesStale = true
  vacate(world, unit)
  world.roster.living[team[unit]]--
  world.roster.dead[team[unit]]++
  if (by !== NOBODY && side[by] !== side[unit] && !isUnseenBy(world, by, unit)) kills[by]++
  if (countEvent(world))
    emit(world, { type: 'death', unit: idOf(world, unit), at: placeOf(world, unit), ...idField(world, 'by', by) })
  loseCharge(world, unit)
  if (world.rules.timeline) syncEngagements(world, unit)
  if (world.rules.chapter !== null) {
    dropGear(world, unit, by)
    passKeys(world, unit)
    if (world.chapter.passenger[unit] !== NOBODY) unsettle(world)
  }
  if (world.rules.triggers & TriggerBit.Death) world.fire(world, TriggerBit.Death, unit, by, damage)
  if (world.rules.triggers & TriggerBit.Kill && by !== NOBODY) world.fire(world, TriggerBit.Kill, by, unit, damage)
}

/** Damage from anything but a strike. Returns the HP lost. */
export function hurt(
  world: World,
  unit: number,
  amount: number,
  by: number,
  cause: EventOf<'damage'>['cause'],
  source: string,
): number {
  const lost = loseHp(world, unit, amount, by)
  if (countEvent(world)) {
    const hp = world.unit.hp[unit]
    emit(world, { type: 'damage', unit: idOf(world, unit), ...idField(world, 'by', by), cause, source, amount, hp })
  }
  if (lost > 0) afterDamage(world, unit, by, lost)
  return lost
}

export function heal(
  world: World,
  unit: number,
  offered: number,
  by: number,
  cause: EventOf<'heal'>['cause'],
  source: string,
): void {
  const { hp } = world.unit
  const amount = hpRestored(hp[unit], statOf(world, unit, Stat.Hp), offered)
  hp[unit] += amount
  noteSight(world, unit)
  if (world.rules.statsVary) followHp(world, unit)
  if (!countEvent(world)) return
  emit(world, {
    type: 'heal',
    unit: idOf(world, unit),
    ...idField(world, 'by', by),
    cause,
    source,
    amount,
    hp: hp[unit],
  })
}
