// Which effects a unit has: its weapon's, its armor's, its class's, its own and its passive skills', its ground's, the
// scenario's events, and its statuses'.

import { ARMOR_SLOTS, SkillKind, STATUSES, Stat, Status } from '../../components/definitions/vocabulary.ts'
import type { UnitKind } from '../../components/rules/definitions.ts'
import type { Fighter } from '../../components/rules/fighter.ts'
import type { TriggerBit } from '../../components/rules/rule-set.ts'
import { NO_EFFECTS } from '../../components/rules/rulebook.ts'
import type { IdList } from '../../components/scratch/scratch.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { addBearing, addBuiltInStatuses } from '../rules/formulas.ts'
import { roundOfPhase } from '../rules/time.ts'
import { loadArmor, wornAt } from './armor.ts'
import { idOf } from './names.ts'
import { skillAt, statOf, statusTurnsOf, weaponOf } from './units.ts'

export function kindOfUnit({ rules: { kinds, kindOf }, growth }: World, unit: number): UnitKind {
  return kinds[kindOf.length === 0 ? 0 : kindOf[unit] + (growth.present ? growth.promotion[unit] : 0)]
}

/** Where skills can be learnt, a passive one has a bearing of its own. */
function passiveAt(world: World, unit: number, slot: number): number {
  const skill = skillAt(world, unit, slot)
  return skill?.kind === SkillKind.Passive ? skill.bearing : NO_EFFECTS
}

/** Its bearings, in that order, in a list that the next call refills. Some may be `NO_EFFECTS`. */
export function bearingsOf(world: World, unit: number): IdList {
  const {
    rules,
    scratch: { bearings },
  } = world
  bearings.length = 0
  bearings.push(weaponOf(world, unit)?.bearing ?? NO_EFFECTS)
  for (let slot = 0; world.armor.present && slot < ARMOR_SLOTS.length; slot++)
    bearings.push(wornAt(world, unit, slot)?.bearing ?? NO_EFFECTS)
  bearings.push(kindOfUnit(world, unit).bearing)
  for (let slot = 0; world.growth.present && slot < world.cooldowns.slots; slot++)
    bearings.push(passiveAt(world, unit, slot))
  bearings.push(rules.terrain[world.board.terrain[world.unit.cell[unit]]].bearing)
  if (rules.chapter !== null) bearings.push(rules.chapter.bearing)
  for (let status = 0; status < rules.statuses.length && world.unit.statuses[unit] !== 0; status++)
    if (statusTurnsOf(world, unit, status) > 0) bearings.push(rules.statuses[status].bearing)
  return bearings
}

/** Whether it is worth loading the unit to look for an effect that this sets off. */
export function mayTrigger(world: World, unit: number, trigger: TriggerBit): boolean {
  const { rules } = world
  if ((rules.triggersWithoutStatus & trigger) === 0 && world.unit.statuses[unit] === 0) return false
  const bearings = bearingsOf(world, unit)
  let triggers = rules.auraTriggers
  for (let at = 0; at < bearings.length; at++) triggers |= rules.bearings[bearings.ids[at]].triggers
  return (triggers & trigger) !== 0
}

function loadOwnStats({ unit: { ownStats, ownStatCount } }: World, fighter: Fighter): void {
  if (fighter.ownStats.length !== ownStatCount) fighter.ownStats = new Float64Array(ownStatCount)
  for (let at = 0; at < ownStatCount; at++) fighter.ownStats[at] = ownStats[fighter.unit * ownStatCount + at]
}

/** For a fighter whose plain numbers are loaded: the rest of what the rules read, and all its effects but auras'. */
export function loadDetails(world: World, fighter: Fighter): void {
  const { rules, scratch, unit: units } = world
  const { unit, weapon } = fighter
  fighter.modifiers = fighter.triggers = fighter.sourceCount = fighter.nameCount = 0
  if (rules.detailed) {
    const kind = kindOfUnit(world, unit)
    const ground = rules.terrain[world.board.terrain[fighter.cell]].bearing
    scratch.situation.round = scratch.spare.situation.round = roundOfPhase(world.clock.phase)
    fighter.movement = statOf(world, unit, Stat.Movement)
    fighter.acuity = statOf(world, unit, Stat.Acuity)
    fighter.sp = units.sp[unit]
    fighter.energy = units.energy[unit]
    fighter.moved = units.moved[unit]
    fighter.team = unit === NOBODY ? 0 : rules.teamSymbols[units.team[unit]]
    // An id that no rule holds only has to differ from every other text.
    if (rules.readsId) fighter.id = unit === NOBODY ? 0 : (rules.symbols.get(idOf(world, unit)) ?? 0 - unit)
    fighter.class = kind.classSymbol
    fighter.classFields = kind.classFields
    loadOwnStats(world, fighter)
    if (weapon !== null && weapon.bearing !== NO_EFFECTS) addBearing(rules, fighter, weapon.bearing, unit)
    if (world.armor.present) loadArmor(world, fighter)
    if (kind.bearing !== NO_EFFECTS) addBearing(rules, fighter, kind.bearing, unit)
    for (let slot = 0; world.growth.present && slot < world.cooldowns.slots; slot++) {
      const passive = passiveAt(world, unit, slot)
      if (passive !== NO_EFFECTS) addBearing(rules, fighter, passive, unit)
    }
    if (ground !== NO_EFFECTS) addBearing(rules, fighter, ground, unit)
    if (rules.chapter?.bearing) addBearing(rules, fighter, rules.chapter.bearing, unit)
  }
  addBuiltInStatuses(rules, fighter)
  for (let status = STATUSES.length; status < rules.statuses.length && fighter.statuses & Status.Own; status++)
    if (statusTurnsOf(world, unit, status) > 0) addBearing(rules, fighter, rules.statuses[status].bearing, unit)
}
