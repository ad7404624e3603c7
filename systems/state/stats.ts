import type { FieldValue } from '../../components/definitions/rules-spec.ts'
import type { SkillSpec } from '../../components/definitions/scenario.ts'
import { Stat, type StatBlock } from '../../components/definitions/vocabulary.ts'
import type { Definitions } from '../../components/rules/definitions.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { bearingsOf, kindOfUnit } from '../queries/effects.ts'
import { loadFighter, workOutTurnTime } from '../queries/fighters.ts'
import { fieldValue } from '../rule-set/rulebook-builder.ts'
import { type BuffKind, buffAmounts, MIN_MAX_HP } from '../rules/effects.ts'
import { applies } from '../rules/formulas.ts'
import { CHANGE_LIMIT, limited } from '../rules/limits.ts'
import { addArmorStats, refreshWorn } from './armor.ts'
import { noteSight } from './fog.ts'
import { refreshRate } from './rate.ts'

/** Works a unit's stats out afresh from its base and all that changes them, so that nothing can drift. */
export function refreshStats(world: World, unit: number): void {
  const { stats, hp } = world.unit
  const spec = world.scenario.units[unit - 1]
  const base = world.scenario.classes[spec.class].baseStats
  const own = spec.stats ?? base
  const row = unit * Stat.Count
  // Spelt out, since a loop over the names would make each a slow keyed load, a million times over at setup.
  stats[row + Stat.Hp] = own.hp ?? base.hp
  stats[row + Stat.Strength] = own.strength ?? base.strength
  stats[row + Stat.Magic] = own.magic ?? base.magic
  stats[row + Stat.Skill] = own.skill ?? base.skill
  stats[row + Stat.Speed] = own.speed ?? base.speed
  stats[row + Stat.Luck] = own.luck ?? base.luck
  stats[row + Stat.Defense] = own.defense ?? base.defense
  stats[row + Stat.Resistance] = own.resistance ?? base.resistance
  stats[row + Stat.Movement] = own.movement ?? base.movement
  stats[row + Stat.Acuity] = own.acuity ?? base.acuity
  if (world.unit.ownStatCount > 0) setOwnStats(world, unit, own, base)
  if (world.effects.present) {
    if (world.growth.present) addGains(world, unit)
    if (world.armor.present) refreshWorn(world, unit)
    addStatEffects(world, unit, true)
    world.unit.altered[unit] = 0
    addLingering(world, unit)
    if (world.armor.present) addArmorStats(world, unit)
    if (world.rules.chapter !== null && world.chapter.passenger[unit] !== NOBODY) burden(world, unit)
    if (world.rules.statsVary) addStatEffects(world, unit, false)
    stats[row + Stat.Hp] = Math.max(MIN_MAX_HP, stats[row + Stat.Hp])
  }
  if (hp[unit] > stats[row + Stat.Hp]) {
    hp[unit] = stats[row + Stat.Hp]
    // Less HP may meet another effect's condition. HP only falls here, so this ends.
    if (world.rules.statsVary) refreshStats(world, unit)
  }
  world.unit.baseRate[unit] =
    spec.moveRate ?? Math.max(0, stats[row + Stat.Movement]) / world.rules.tuning.movementSeconds
  refreshRate(world, unit)
  noteSight(world, unit)
  world.unit.steadyTurnTime[unit] = world.rules.steadyTurnTime ? workOutTurnTime(world, unit) : 0
}

/** Carrying a friend costs a share of skill and speed, rounded down. */
function burden({ unit: { stats, altered }, rules }: World, unit: number): void {
  altered[unit] = 1
  for (const at of [unit * Stat.Count + Stat.Skill, unit * Stat.Count + Stat.Speed])
    stats[at] -= Math.floor((Math.max(0, stats[at]) * Math.min(100, rules.tuning.carryPenaltyPercent)) / 100)
}

/** After a change of HP, which only some units' stats depend on. */
export function followHp(world: World, unit: number): void {
  const { stats } = world.rules.bearings[kindOfUnit(world, unit).bearing]
  let varies =
    ((world.rules.detailed || world.growth.present) && world.rules.statsVaryWithoutStatus) ||
    (world.unit.statuses[unit] !== 0 && (world.rules.detailed || world.rules.statusesChangeStats))
  for (let at = 0; at < stats.length; at++) varies ||= !stats[at].part.fixedStats
  if (varies) refreshStats(world, unit)
}

function setOwnStats(
  { unit: { ownStats, ownStatCount }, rules }: World,
  unit: number,
  own: object,
  base: object,
): void {
  for (const [at, field] of rules.ruleSet.fields.stats.entries()) {
    const value = fieldValue(Object.hasOwn(own, field.path[0]) ? own : base, field) ?? 0
    ownStats[unit * ownStatCount + at] = typeof value === 'string' ? (rules.symbols.get(value) ?? 0) : Number(value)
  }
}

/** `stat` is an index in `RuleSet.stats`. */
function addToStat(
  { unit: { stats, ownStats, ownStatCount, altered } }: World,
  unit: number,
  stat: number,
  amount: number,
): void {
  if (amount === 0) return
  altered[unit] = 1
  if (stat < Stat.Count) stats[unit * Stat.Count + stat] += amount
  else ownStats[unit * ownStatCount + stat - Stat.Count] += amount
}

/** Those that vary come last, and all go by the stats as they are without them, so that none can switch itself on or off. */
function addStatEffects(world: World, unit: number, fixed: boolean): void {
  const { self, situation } = world.scratch.spare
  if (!fixed) loadFighter(world, self, unit)
  const bearings = bearingsOf(world, unit)
  for (let at = 0; at < bearings.length; at++) {
    for (const use of world.rules.bearings[bearings.ids[at]].stats) {
      if (use.part.fixedStats !== fixed || !applies(use, null, self, self, situation)) continue
      for (const { stat, amount } of use.part.stats)
        addToStat(world, unit, stat, limited(amount(self, self, situation), CHANGE_LIMIT))
    }
  }
}

function addGains(world: World, unit: number): void {
  const { gains, stats } = world.growth
  for (let stat = 0; stat < stats; stat++) addToStat(world, unit, stat, gains[unit * stats + stat])
}

function addAmounts(world: World, unit: number, byStat: readonly number[]): void {
  for (let stat = 0; stat < byStat.length; stat++) addToStat(world, unit, stat, byStat[stat])
}

function addLingering(world: World, unit: number): void {
  const {
    boost,
    stats,
    lingering,
    buffTurns,
    debuffTurns,
    skills,
    ownBuffTurns,
    ownBuffAmounts,
    ownBuffs,
    ownBuffStats,
  } = world.effects
  for (let stat = 0; stat < stats && boost.length > 0; stat++) addToStat(world, unit, stat, boost[unit * stats + stat])
  if (lingering[unit] === 0) return
  for (let skill = 0; skill < skills; skill++) {
    if (buffTurns[unit * skills + skill] > 0) addAmounts(world, unit, world.rules.skills[skill].buff)
    if (debuffTurns[unit * skills + skill] > 0) addAmounts(world, unit, world.rules.skills[skill].debuff)
  }
  for (let buff = 0; buff < ownBuffs; buff++) {
    const { stats: changed, offset } = world.rules.ruleSet.ownBuffs[buff]
    for (let at = 0; at < changed.length && ownBuffTurns[unit * ownBuffs + buff] > 0; at++)
      addToStat(world, unit, changed[at], ownBuffAmounts[unit * ownBuffStats + offset + at])
  }
}

/** What a skill's buff or debuff adds to each stat that it names. */
export function statChangeOf({ rules }: World, spec: SkillSpec, kind: BuffKind): Partial<StatBlock> {
  const written = spec[kind]?.stats ?? {}
  return buffAmounts<string>(
    kind,
    written,
    rules.ruleSet.stats.filter((name) => Object.hasOwn(written, name)),
  )
}

/** As `statChangeOf`, for an effect's buff as the unit has it. */
export function ownBuffOf({ effects, rules: { ruleSet } }: World, unit: number, buff: number): Partial<StatBlock> {
  const { stats, offset } = ruleSet.ownBuffs[buff]
  return Object.fromEntries(
    stats.map((stat, at) => [ruleSet.stats[stat], effects.ownBuffAmounts[unit * effects.ownBuffStats + offset + at]]),
  )
}

/** The rule set's own stats, as a scenario would write them. */
export function ownStatsOf(
  { unit: { ownStats, ownStatCount }, rules }: World,
  unit: number,
): Record<string, FieldValue> {
  return Object.fromEntries(
    rules.ruleSet.fields.stats.map(({ path, initial }, at) => [
      path[0],
      asWritten(rules, ownStats[unit * ownStatCount + at], initial),
    ]),
  )
}

/** From what an expression reads to a text, a flag or a number, as `like` is. */
export function asWritten({ texts }: Definitions, value: number, like: unknown): FieldValue {
  if (typeof like === 'string') return texts[value] ?? ''
  return typeof like === 'boolean' ? value !== 0 : value
}
