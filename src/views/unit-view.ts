import { SkillKind, Stat, type StatBlock, TEAMS } from '../../components/definitions/vocabulary.ts'
import { UNLIMITED_USES } from '../../components/rules/weapon.ts'
import { Work } from '../../components/state/pending.ts'
import { componentsField } from '../../components/state/plugin-components.ts'
import { Life, NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { isWorn } from '../../systems/queries/armor.ts'
import { classIdOf, offHandOf } from '../../systems/queries/career.ts'
import { liveRate, stickiesOf } from '../../systems/queries/movement.ts'
import { idField, placeOf } from '../../systems/queries/names.ts'
import { areaCells } from '../../systems/queries/skill-targets.ts'
import {
  gearAt,
  isCharging,
  knownSkill,
  skillAt,
  statOf,
  statusTurnsOf,
  usesLeft,
  weaponOf,
} from '../../systems/queries/units.ts'
import { cooldownTurns, roundOfPhase, sideOfPhase } from '../../systems/rules/time.ts'
import { ownBuffOf, ownStatsOf, statChangeOf } from '../../systems/state/stats.ts'
import type { CooldownView, GearView, UnitView } from './views.ts'

function statsOf(world: World, unit: number): StatBlock {
  const read = (stat: Stat): number => statOf(world, unit, stat)
  return {
    hp: read(Stat.Hp),
    strength: read(Stat.Strength),
    magic: read(Stat.Magic),
    skill: read(Stat.Skill),
    speed: read(Stat.Speed),
    luck: read(Stat.Luck),
    defense: read(Stat.Defense),
    resistance: read(Stat.Resistance),
    movement: read(Stat.Movement),
    acuity: read(Stat.Acuity),
    ...ownStatsOf(world, unit),
  }
}

function windowOf({ unit: units, clock, stack }: World, unit: number): UnitView['window'] {
  if (units.side[unit] !== sideOfPhase(clock.phase) || units.life[unit] !== Life.Alive) return null
  if (stack.depth > 0 && stack.records[0].work === Work.Window && stack.records[0].unit === unit) return 'open'
  return units.windowPhase[unit] === clock.phase ? 'closed' : 'pending'
}

function inventoryOf(world: World, unit: number): GearView[] {
  const views: GearView[] = []
  for (let slot = 0; slot < world.unit.slots; slot++) {
    const gear = gearAt(world, unit, slot)
    if (gear === null || usesLeft(world, unit, slot) === 0) continue
    const { id, weapon, item, armor } = world.rules.gear[world.unit.gear[unit * world.unit.slots + slot]]
    views.push({
      id,
      kind: armor !== null ? 'armor' : weapon === null ? 'item' : weapon.healing >= 0 ? 'staff' : 'weapon',
      uses: gear.uses === UNLIMITED_USES ? null : usesLeft(world, unit, slot),
      ...(gear.barred && { barred: true }),
      equipped: armor !== null ? isWorn(world, unit, slot) : world.unit.equipped[unit] === slot && !gear.barred,
      range: { min: weapon?.minRange ?? item?.range.min ?? 0, max: weapon?.maxRange ?? item?.range.max ?? 0 },
    })
  }
  return views
}

export function skillsOf(world: World, unit: number): string[] {
  return Array.from({ length: world.cooldowns.slots }, (_, slot) => skillAt(world, unit, slot)?.id ?? []).flat()
}

function cooldownsOf(world: World, unit: number): Record<string, CooldownView> {
  const entries: [string, CooldownView][] = []
  for (let slot = 0; slot < world.cooldowns.slots; slot++) {
    const skill = skillAt(world, unit, slot)
    if (skill === null || skill.kind === SkillKind.Passive) continue
    const seconds = world.cooldowns.seconds[unit * world.cooldowns.slots + slot]
    entries.push([skill.id, { seconds, turns: cooldownTurns(seconds, world.rules.tuning) }])
  }
  return Object.fromEntries(entries)
}

function chargeOf(world: World, unit: number): UnitView['charging'] {
  if (!isCharging(world, unit)) return null
  const { chargeSlot, chargeDue, chargeTarget, chargeCell } = world.cooldowns
  const skill = knownSkill(world, unit, chargeSlot[unit])
  const aim = chargeTarget[unit] === NOBODY ? chargeCell[unit] : world.unit.cell[chargeTarget[unit]]
  return {
    skill: skill.id,
    dueRound: roundOfPhase(chargeDue[unit]),
    cells: areaCells(world, skill, world.unit.cell[unit], aim),
  }
}

type Lingering = Pick<UnitView, 'statuses' | 'buffs' | 'overTime'>

function timedEffectsOn(world: World, unit: number): Lingering {
  const { effects, rules, unit: units } = world
  if (!effects.present || units.life[unit] === Life.Dead) return { statuses: [], buffs: [], overTime: [] }
  const row = unit * effects.skills
  const statuses = rules.ruleSet.statuses.map((type, index) => ({ type, turns: statusTurnsOf(world, unit, index) }))
  const skills = effects.lingering[unit] === 0 ? [] : rules.skills
  const buffs = skills.flatMap(({ id: skill, spec }, index): Lingering['buffs'] => [
    { kind: 'buff', skill, stats: statChangeOf(world, spec, 'buff'), turns: effects.buffTurns[row + index] },
    { kind: 'debuff', skill, stats: statChangeOf(world, spec, 'debuff'), turns: effects.debuffTurns[row + index] },
  ])
  const ofEffects = rules.ruleSet.ownBuffs.map(({ source: skill }, index): Lingering['buffs'][number] => ({
    kind: 'buff',
    skill,
    stats: ownBuffOf(world, unit, index),
    turns: effects.ownBuffTurns[unit * effects.ownBuffs + index],
  }))
  const overTime = skills.flatMap(({ id: skill }, index): Lingering['overTime'] => [
    { kind: 'dot', skill, amount: effects.dotAmount[row + index], rounds: effects.dotRounds[row + index] },
    { kind: 'hot', skill, amount: effects.hotAmount[row + index], rounds: effects.hotRounds[row + index] },
  ])
  return {
    statuses: statuses.filter(({ turns }) => turns > 0),
    buffs: [...buffs, ...ofEffects].filter(({ turns }) => turns > 0),
    overTime: overTime.filter(({ rounds }) => rounds > 0),
  }
}

export function unitView(world: World, unit: number): UnitView {
  const { scenario, unit: units } = world
  const spec = scenario.units[unit - 1]
  const alive = units.life[unit] === Life.Alive
  const carrier = units.life[unit] === Life.Carried ? world.chapter.passenger.indexOf(unit) : NOBODY
  const arrived = units.life[unit] !== Life.Waiting
  return {
    id: spec.id,
    name: spec.name ?? spec.id,
    team: TEAMS[units.team[unit]],
    class: classIdOf(world, unit),
    level: units.level[unit],
    ai: spec.ai,
    isLord: spec.isLord ?? false,
    movementType: world.rules.ruleSet.movementTypes[units.movementType[unit]],
    offHand: offHandOf(world, unit),
    alive,
    arrived,
    at: arrived ? placeOf(world, carrier || unit) : null,
    ...idField(world, 'carriedBy', carrier),
    ...idField(world, 'carrying', world.chapter.passenger[unit] ?? NOBODY),
    hp: units.hp[unit],
    maxHp: statOf(world, unit, Stat.Hp),
    energy: units.energy[unit],
    sp: units.sp[unit],
    turnTime: units.turnTime[unit],
    remain: units.remain[unit],
    prepaid: units.prepaid[unit],
    window: windowOf(world, unit),
    stats: statsOf(world, unit),
    moveRate: units.shownRate[unit],
    liveMoveRate: liveRate(world, unit),
    weapon: weaponOf(world, unit)?.id ?? null,
    inventory: inventoryOf(world, unit),
    skills: skillsOf(world, unit),
    cooldowns: cooldownsOf(world, unit),
    stickies: alive ? stickiesOf(world, unit) : [],
    ...timedEffectsOn(world, unit),
    charging: chargeOf(world, unit),
    exp: units.exp[unit],
    kills: units.kills[unit],
    damageDealt: units.damageDealt[unit],
    damageTaken: units.damageTaken[unit],
    ...componentsField(world.pluginComponents, unit),
  }
}
