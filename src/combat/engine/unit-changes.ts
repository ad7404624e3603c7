// What strikes and skills write to the object API's units.
import { MIN_MAX_HP, replacesStatus } from '../../../systems/rules/effects.ts'
import { AfterDamage, hpLost, hpRestored, outcomeOfDamage } from '../../../systems/rules/health.ts'
import { type ActiveBuff, type ActiveStatusEffect, type Stats, StatusEffectType, type Unit } from '../types/index.ts'
import { statusBitsOf } from './fighters.ts'

/** Takes HP, with what follows: waking, or dying and a kill for `by`. Returns the HP lost. */
export function applyDamage(unit: Unit, damage: number, by: Unit): number {
  const lost = hpLost(unit.currentHP, damage)
  if (lost <= 0) return 0
  unit.currentHP -= lost
  const outcome = outcomeOfDamage(unit.currentHP, statusBitsOf(unit))
  if (outcome === AfterDamage.Nothing) return lost
  unit.activeStatusEffects = unit.activeStatusEffects.filter(({ type }) => type !== StatusEffectType.Sleep)
  if (outcome === AfterDamage.Dies) {
    unit.isAlive = false
    if (by !== unit) by.killCount++
  }
  return lost
}

/** Returns the HP restored. */
export function applyHealing(unit: Unit, offered: number): number {
  const restored = hpRestored(unit.currentHP, unit.maxHP, offered)
  unit.currentHP += restored
  return restored
}

export function applyStatus(unit: Unit, status: ActiveStatusEffect): void {
  const held = unit.activeStatusEffects.find(({ type }) => type === status.type)
  if (held && !replacesStatus(status.remainingTurns, held.remainingTurns)) return
  unit.activeStatusEffects = [...unit.activeStatusEffects.filter((other) => other !== held), status]
}

/** Replaces the earlier cast of the same skill. Returns the buff as applied: max HP never falls below 1. */
export function addBuff(unit: Unit, buff: ActiveBuff): ActiveBuff {
  const { currentHP } = unit
  removeBuffs(unit, ({ skillId, kind }) => skillId === buff.skillId && kind === buff.kind)
  const { hp } = buff.stats
  const applied =
    hp === undefined ? buff : { ...buff, stats: { ...buff.stats, hp: Math.max(hp, MIN_MAX_HP - unit.maxHP) } }
  shiftStats(unit, applied.stats, 1)
  unit.activeBuffs = [...(unit.activeBuffs ?? []), applied]
  unit.currentHP = Math.min(currentHP, unit.maxHP)
  return applied
}

/** What ran out in a tick. */
export interface ExpiredEffects {
  buffs: ActiveBuff[]
  statuses: ActiveStatusEffect[]
}

/** Takes a turn off the unit's buffs and debuffs, and undoes and returns those that run out. */
export function tickBuffs(unit: Unit): ActiveBuff[] {
  if (!unit.activeBuffs) return []
  unit.activeBuffs = unit.activeBuffs.map(oneTurnLess)
  const expired = removeBuffs(unit, hasRunOut)
  unit.currentHP = Math.min(unit.currentHP, Math.max(MIN_MAX_HP, unit.maxHP))
  return expired
}

/** `tickBuffs`, and the same for its statuses. It deals no poison damage. */
export function tickEffects(unit: Unit): ExpiredEffects {
  const statuses = unit.activeStatusEffects.map(oneTurnLess)
  unit.activeStatusEffects = statuses.filter((status) => !hasRunOut(status))
  return { buffs: tickBuffs(unit), statuses: statuses.filter(hasRunOut) }
}

function oneTurnLess<Effect extends { remainingTurns: number }>(effect: Effect): Effect {
  return { ...effect, remainingTurns: effect.remainingTurns - 1 }
}

function hasRunOut({ remainingTurns }: { remainingTurns: number }): boolean {
  return remainingTurns <= 0
}

function removeBuffs(unit: Unit, isGone: (buff: ActiveBuff) => boolean): ActiveBuff[] {
  const gone = unit.activeBuffs?.filter(isGone) ?? []
  for (const buff of gone) shiftStats(unit, buff.stats, -1)
  unit.activeBuffs = unit.activeBuffs?.filter((buff) => !isGone(buff))
  return gone
}

/** The stats are replaced, not changed in place, since games often share one block between the units of a class. */
export function shiftStats(unit: Unit, change: Partial<Stats>, sign: 1 | -1): void {
  const stats = { ...unit.currentStats }
  for (const stat of statsIn(change)) stats[stat] += sign * (change[stat] ?? 0)
  unit.currentStats = stats
  unit.maxHP += sign * (change.hp ?? 0)
}

export function statsIn(change: Partial<Stats>): (keyof Stats)[] {
  return Object.keys(change) as (keyof Stats)[]
}
