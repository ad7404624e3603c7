// What the scenario says of each unit, boiled down to bits so that a decision never has to read the scenario.
import { BUILT_IN_AIS, type BuiltInAiName, SkillKind, Team } from '../../../components/definitions/vocabulary.ts'
import type { World } from '../../../components/world.ts'
import { gearAt, skillAt } from '../../../systems/queries/units.ts'

/** A unit with none of the bits of `Tactical` fights with one weapon and has nothing else to think about. */
export enum Role {
  /** The low bits hold the index of its style in `BUILT_IN_AIS`. */
  Style = 7,
  /** It carries a staff, an item or a spare weapon. */
  Equipped = 1 << 3,
  /** It knows a skill to use in its own window. */
  Skilled = 1 << 4,
  Leashed = 1 << 5,
  /** Its side has an objective that hunting the nearest foe won't meet. */
  Purposeful = 1 << 6,
  /** It can win the battle by reaching a cell. */
  Runner = 1 << 7,
  Lord = 1 << 8,
  /** An objective says that it must live. */
  Ward = 1 << 9,
  /** Its death wins the battle. */
  Wanted = 1 << 10,
  /** It has a weapon or a skill that hurts foes. */
  Armed = 1 << 11,
  /** It has a staff or a skill that helps others. */
  Helper = 1 << 12,
  /** A talk could bring a foe over to its side, so it has to mind whom it strikes. */
  Wooing = 1 << 13,
  /** The battle is small, and not all plain: weighing its choices as the others do is then as quick as the short path. */
  AmongFew = 1 << 14,
  /** The rules read cover, so where it stands matters. */
  Exposed = 1 << 15,
  Precious = Lord | Ward,
  Kit = Equipped | Skilled | Armed | Helper,
  Tactical = Style | Equipped | Skilled | Leashed | Purposeful | Wooing | AmongFew | Exposed,
}

const FEW_UNITS: number = 48
const IDLE: number = BUILT_IN_AIS.indexOf('idle')
const SUPPORT: number = BUILT_IN_AIS.indexOf('support')

export function styleOf(role: number): BuiltInAiName {
  return BUILT_IN_AIS[role & Role.Style]
}

export function isIdle(role: number): boolean {
  return (role & Role.Style) === IDLE
}

/** Whether a supporter can leave the fighting to this unit. */
export function isFighter(role: number): boolean {
  return (role & Role.Armed) !== 0 && (role & Role.Style) !== SUPPORT && !isIdle(role)
}

function kitOf(world: World, unit: number): number {
  let role = 0
  for (let slot = 0; slot < world.unit.slots; slot++) {
    const gear = gearAt(world, unit, slot)
    if (gear === null) break
    if (gear.weapon?.strikes) role |= Role.Armed
    if (gear.weapon !== null && gear.weapon.healing >= 0) role |= Role.Helper | Role.Equipped
  }
  for (let slot = 0; slot < world.cooldowns.slots; slot++) {
    const skill = skillAt(world, unit, slot)
    if (skill === null || skill.kind === SkillKind.Passive || skill.kind === SkillKind.Reaction) continue
    role |= Role.Skilled
    if (skill.harms) role |= Role.Armed
    else if (skill.helps && (skill.area || skill.maxRange > 0)) role |= Role.Helper
  }
  return role
}

function assignObjectives(world: World, roles: Uint16Array): void {
  const { rout, bosses, goals, surviveRounds, lords, guarded, protectedUnits } = world.rules.objectives
  const mark = (units: Iterable<number>, bits: number): void => {
    for (const unit of units) roles[unit] |= bits
  }
  const [playerSide] = world.roster.sides
  const wards = [...guarded, ...protectedUnits]
  mark(bosses, Role.Wanted)
  mark(lords, Role.Lord | Role.Purposeful)
  mark(wards, Role.Ward | Role.Purposeful)
  for (const { units } of goals) {
    mark(units ?? playerSide.filter((unit) => world.unit.team[unit] === Team.Player), Role.Runner | Role.Purposeful)
  }
  const otherWayToWin = goals.length > 0 || surviveRounds < Infinity
  if (bosses.length + lords.length + wards.length > 0 || (otherWayToWin && !rout)) mark(playerSide, Role.Purposeful)
}

function assignWooing({ rules: { chapter }, roster, unit: { side } }: World, roles: Uint16Array): void {
  const talks = chapter?.talks.map((index) => chapter.events[index]) ?? []
  const recruits = talks.filter(({ spec, target }) => target > 0 && spec.do.some(({ type }) => type === 'team'))
  for (const wooers of new Set(recruits.map(({ target }) => roster.sides[1 - side[target]])))
    for (const unit of wooers) roles[unit] |= Role.Wooing
}

/** Sets the bits that follow from what the unit carries and knows. */
export function assignKit(world: World, roles: Uint16Array, unit: number): void {
  const spare = world.census.chapter?.inventories
    ? gearAt(world, unit, world.unit.equipped[unit] === 0 ? 1 : 0)
    : world.scenario.units[unit - 1].inventory?.length
  roles[unit] = (roles[unit] & ~Role.Kit) | kitOf(world, unit) | (spare ? Role.Equipped : 0)
}

/** Fills `roles`, by unit. An AI that isn't built in counts as aggressive. */
export function assignRoles(world: World, roles: Uint16Array): void {
  const styles: readonly string[] = BUILT_IN_AIS
  const few = world.roster.count <= FEW_UNITS && world.scenario.units.some(({ inventory }) => inventory?.length)
  world.scenario.units.forEach(({ ai, leash }, index) => {
    const unit = index + 1
    roles[unit] = Math.max(0, styles.indexOf(ai))
    assignKit(world, roles, unit)
    if (world.rules.readsCover) roles[unit] |= Role.Exposed
    if (few) roles[unit] |= Role.AmongFew
    if (leash !== undefined) roles[unit] |= Role.Leashed
  })
  assignObjectives(world, roles)
  if (world.census.chapter?.teams) assignWooing(world, roles)
}
