// Small questions about one unit.

import { type Side, Stat, Status } from '../../components/definitions/vocabulary.ts'
import type { GearRules, SkillRules } from '../../components/rules/definitions.ts'
import type { WeaponRules } from '../../components/rules/weapon.ts'
import { Life } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { mayWield } from '../rules/wielding.ts'
import { classOf } from './career.ts'

export function isAlive(world: World, unit: number): boolean {
  return world.unit.life[unit] === Life.Alive
}

export function statOf(world: World, unit: number, stat: Stat): number {
  return world.unit.stats[unit * Stat.Count + stat]
}

export function isCharging(world: World, unit: number): boolean {
  return world.cooldowns.slots > 0 && world.cooldowns.chargeDue[unit] !== 0
}

/** Alive, awake, not stunned and not charging. */
export function canAct(world: World, unit: number): boolean {
  return isAlive(world, unit) && (world.unit.statuses[unit] & Status.Disabled) === 0 && !isCharging(world, unit)
}

/** The side that a unit fights for when it acts: the other one, if it is charmed. */
export function allegianceOf(world: World, unit: number): Side {
  const side = world.unit.side[unit]
  return world.unit.statuses[unit] & Status.Charm ? 1 - side : side
}

/** Whether `actor` may attack `other`. A berserk unit may attack anyone. */
export function isFoeOf(world: World, actor: number, other: number): boolean {
  if (actor === other) return false
  return world.unit.side[other] !== allegianceOf(world, actor) || (world.unit.statuses[actor] & Status.Berserk) !== 0
}

export function isFriendOf(world: World, actor: number, other: number): boolean {
  return actor === other || world.unit.side[other] === allegianceOf(world, actor)
}

/** The equipped weapon, unless it has broken. */
export function weaponOf(world: World, unit: number): WeaponRules | null {
  const gear = world.unit.weapon[unit]
  return gear < 0 ? null : world.rules.gear[gear].weapon
}

/** Null for an empty slot, or one that doesn't exist. */
export function gearAt(world: World, unit: number, slot: number): GearRules | null {
  const { gear, slots } = world.unit
  const index = slot >= 0 && slot < slots ? gear[unit * slots + slot] : -1
  return index < 0 ? null : gearFor(world, unit, index)
}

/** What an entry of `Definitions.gear` is to this unit, whose class may bar it. */
export function gearFor(world: World, unit: number, index: number): GearRules {
  const gear = world.rules.gear[index]
  return gear.asCargo === null || wields(world, unit, gear.id) ? gear : gear.asCargo
}

/** Whether its class has the type of weapon `id`, which matters only under `tuning.weaponTypesBind`. */
export function wields(world: World, unit: number, id: string): boolean {
  return mayWield(classOf(world, unit), world.scenario.weapons[id].weaponType)
}

/** For a slot that holds something. */
export function usesLeft(world: World, unit: number, slot: number): number {
  const at = unit * world.unit.slots + slot
  const left = world.rules.gear[world.unit.gear[at]].uses - world.unit.spent[at]
  return Math.max(left, 0)
}

/** Null for an empty slot, or one that doesn't exist. */
export function skillAt(world: World, unit: number, slot: number): SkillRules | null {
  const { skill, slots } = world.cooldowns
  const index = slot >= 0 && slot < slots ? skill[unit * slots + slot] : -1
  return index < 0 ? null : world.rules.skills[index]
}

/** For a slot that holds a skill. */
export function knownSkill(world: World, unit: number, slot: number): SkillRules {
  return world.rules.skills[world.cooldowns.skill[unit * world.cooldowns.slots + slot]]
}

/** By index in `RuleSet.statuses`. */
export function statusTurnsOf({ effects }: World, unit: number, status: number): number {
  return effects.present ? effects.statusTurns[unit * effects.statuses + status] : 0
}

/** How long the unit's statuses will keep one of these `Status` bits set. */
export function turnsUnder(world: World, unit: number, bits: number): number {
  const { statuses } = world.rules
  let turns = 0
  for (let status = 0; status < statuses.length; status++)
    if (statuses[status].bits & bits) turns = Math.max(turns, statusTurnsOf(world, unit, status))
  return turns
}
