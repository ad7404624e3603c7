// Buffs, debuffs, DoTs and HoTs: one entry for each skill, so that a recast replaces the earlier cast.

import type { ActionRequest } from '../../components/rules/rulebook.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { cappedGain } from '../queries/career.ts'
import { idOf } from '../queries/names.ts'
import { isAlive } from '../queries/units.ts'
import type { BuffKind } from '../rules/effects.ts'
import { countEvent, emit } from './emit.ts'
import { heal, hurt } from './health.ts'
import { ownBuffOf, refreshStats, statChangeOf } from './stats.ts'

type OverTimeKind = 'dot' | 'hot'

function emitBuff(world: World, unit: number, skill: number, kind: BuffKind, turns: number): void {
  if (!countEvent(world)) return
  const { id, spec } = world.rules.skills[skill]
  const change = turns > 0 ? 'apply' : 'expire'
  emit(world, {
    type: 'buff',
    change,
    kind,
    unit: idOf(world, unit),
    source: id,
    stats: statChangeOf(world, spec, kind),
    turns,
  })
}

function emitOverTime(
  world: World,
  unit: number,
  skill: number,
  kind: OverTimeKind,
  amount: number,
  rounds: number,
): void {
  if (!countEvent(world)) return
  const change = rounds > 0 ? 'apply' : 'expire'
  emit(world, {
    type: 'overTime',
    change,
    kind,
    unit: idOf(world, unit),
    skill: world.rules.skills[skill].id,
    amount,
    rounds,
  })
}

export function applyBuff(world: World, unit: number, skill: number, kind: BuffKind, turns: number): void {
  if (turns <= 0) return
  const { effects } = world
  const column = kind === 'buff' ? effects.buffTurns : effects.debuffTurns
  column[unit * effects.skills + skill] = turns
  effects.lingering[unit] = 1
  refreshStats(world, unit)
  emitBuff(world, unit, skill, kind, turns)
}

function emitOwnBuff(world: World, unit: number, buff: number, turns: number): void {
  if (!countEvent(world)) return
  const { source } = world.rules.ruleSet.ownBuffs[buff]
  emit(world, {
    type: 'buff',
    change: turns > 0 ? 'apply' : 'expire',
    kind: 'buff',
    unit: idOf(world, unit),
    source,
    stats: ownBuffOf(world, unit, buff),
    turns,
  })
}

/** An effect's `buff` action. */
export function applyOwnBuff(world: World, { unit, index, turns, stats }: ActionRequest): void {
  if (turns <= 0) return
  const { effects } = world
  effects.ownBuffTurns[unit * effects.ownBuffs + index] = turns
  effects.ownBuffAmounts.set(
    stats.map(({ amount }) => amount),
    unit * effects.ownBuffStats + world.rules.ruleSet.ownBuffs[index].offset,
  )
  effects.lingering[unit] = 1
  refreshStats(world, unit)
  emitOwnBuff(world, unit, index, turns)
}

/** For the rest of the battle; or, with an `index` of 1, for good. */
export function applyBoost(world: World, { unit, source, index, stats: offered }: ActionRequest): void {
  const { effects, rules } = world
  const permanent = index === 1
  const changes = permanent
    ? offered.map(({ stat, amount }) => ({ stat, amount: cappedGain(world, unit, stat, amount) }))
    : offered
  for (const { stat, amount } of changes) {
    effects.boost[unit * effects.stats + stat] += amount
    if (permanent) effects.keptBoost[unit * effects.stats + stat] += amount
  }
  refreshStats(world, unit)
  if (!countEvent(world)) return
  const stats = Object.fromEntries(changes.map(({ stat, amount }) => [rules.ruleSet.stats[stat], amount]))
  emit(world, { type: 'buff', change: 'apply', kind: 'boost', unit: idOf(world, unit), source, stats, turns: 0 })
}

export function applyOverTime(
  world: World,
  unit: number,
  skill: number,
  kind: OverTimeKind,
  caster: number,
  amount: number,
  rounds: number,
): void {
  if (rounds <= 0) return
  const { effects } = world
  const at = unit * effects.skills + skill
  if (kind === 'dot') {
    effects.dotRounds[at] = rounds
    effects.dotAmount[at] = amount
    effects.dotCaster[at] = caster
  } else {
    effects.hotRounds[at] = rounds
    effects.hotAmount[at] = amount
  }
  effects.lingering[unit] = 1
  emitOverTime(world, unit, skill, kind, amount, rounds)
}

/** At the end of each side. */
export function tickBuffs(world: World, unit: number): void {
  const { buffTurns, debuffTurns, dotRounds, hotRounds, skills } = world.effects
  let expired = false
  let left = 0
  for (let skill = 0, at = unit * skills; skill < skills; skill++, at++) {
    if (buffTurns[at] > 0 && --buffTurns[at] === 0) {
      emitBuff(world, unit, skill, 'buff', 0)
      expired = true
    }
    if (debuffTurns[at] > 0 && --debuffTurns[at] === 0) {
      emitBuff(world, unit, skill, 'debuff', 0)
      expired = true
    }
    left |= buffTurns[at] | debuffTurns[at] | dotRounds[at] | hotRounds[at]
  }
  const { ownBuffTurns, ownBuffs } = world.effects
  for (let buff = 0, at = unit * ownBuffs; buff < ownBuffs; buff++, at++) {
    if (ownBuffTurns[at] > 0 && --ownBuffTurns[at] === 0) {
      emitOwnBuff(world, unit, buff, 0)
      expired = true
    }
    left |= ownBuffTurns[at]
  }
  if (left === 0) world.effects.lingering[unit] = 0
  if (expired) refreshStats(world, unit)
}

/** At the Phase Begin of the unit's side: every DoT, then every HoT if it still lives. */
export function tickOverTime(world: World, unit: number): void {
  const { dotRounds, dotAmount, dotCaster, hotRounds, hotAmount, skills } = world.effects
  for (let skill = 0, at = unit * skills; skill < skills && isAlive(world, unit); skill++, at++) {
    if (dotRounds[at] === 0) continue
    hurt(world, unit, dotAmount[at], dotCaster[at], 'dot', world.rules.skills[skill].id)
    if (--dotRounds[at] === 0 && isAlive(world, unit)) emitOverTime(world, unit, skill, 'dot', dotAmount[at], 0)
  }
  for (let skill = 0, at = unit * skills; skill < skills && isAlive(world, unit); skill++, at++) {
    if (hotRounds[at] === 0) continue
    heal(world, unit, hotAmount[at], NOBODY, 'hot', world.rules.skills[skill].id)
    if (--hotRounds[at] === 0) emitOverTime(world, unit, skill, 'hot', hotAmount[at], 0)
  }
}
