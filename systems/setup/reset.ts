import type { UnitSpec } from '../../components/definitions/scenario.ts'
import { Stat } from '../../components/definitions/vocabulary.ts'
import { UNLIMITED_USES } from '../../components/rules/weapon.ts'
import { Clock } from '../../components/state/clock.ts'
import { Life } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { startExchanges } from '../exchange/setup.ts'
import { turnTimeOf } from '../queries/fighters.ts'
import { gearAt, statOf } from '../queries/units.ts'
import { cellAt } from '../rules/grid.ts'
import { chooseArmor } from '../state/armor.ts'
import { refreshStats } from '../state/stats.ts'
import { holdStatus, refreshStatuses } from '../state/statuses.ts'
import { followTeams } from '../state/teams.ts'
import { refreshTraits } from '../state/traits.ts'
import { deriveFromState, deriveLoadouts } from './derive.ts'
import { armorOf, skillIdsOf, weaponIdOf } from './loadout.ts'
import { adoptScenario } from './retune.ts'

/** Higher than any max HP, so that passives which ask for full health hold while that max is worked out. */
const UNHURT = 0x3fffffff

/** Up to this size, a block is worth keeping a copy of for the next reset. */
const SMALL_BLOCK_BYTES = 64 * 1024

const NO_STATUSES: NonNullable<UnitSpec['statuses']> = []

/** Forgets what the unit has learnt and become. */
function startCareer(world: World, unit: number, spec: UnitSpec): void {
  const { cooldowns, census } = world
  let at = unit * cooldowns.slots
  for (const id of skillIdsOf(world.scenario, spec)) cooldowns.skill[at++] = census.skills.indexOf(id)
  refreshTraits(world, unit)
}

function leaveUses({ unit: units, rules }: World, at: number, usesLeft: number | undefined): void {
  if (usesLeft === undefined) return
  const { uses } = rules.gear[units.gear[at]]
  if (uses !== UNLIMITED_USES) units.spent[at] = Math.max(0, uses - usesLeft)
}

function startUses(world: World, unit: number, spec: UnitSpec): void {
  let at = unit * world.unit.slots
  if (world.unit.equipped[unit] === 0) leaveUses(world, at++, spec.weaponUses)
  if (spec.inventory !== undefined)
    for (const carried of spec.inventory) leaveUses(world, at++, typeof carried === 'string' ? undefined : carried.uses)
}

function startArmor(world: World, unit: number, spec: UnitSpec): void {
  const worn = armorOf(world.scenario, spec)
  for (let slot = 0; slot < world.unit.slots; slot++)
    if (worn.includes(gearAt(world, unit, slot)?.id ?? '')) chooseArmor(world, unit, slot)
}

function startUnit(world: World, unit: number): void {
  const { scenario, unit: units } = world
  const { tuning } = world.rules
  const spec = scenario.units[unit - 1]
  if (world.growth.present) startCareer(world, unit, spec)
  if (world.armor.present) startArmor(world, unit, spec)
  units.exp[unit] = spec.exp ?? 0
  units.hp[unit] = spec.currentHp ?? UNHURT
  for (const { type, turns } of spec.statuses ?? NO_STATUSES)
    holdStatus(world, unit, world.rules.ruleSet.statuses.indexOf(type), turns)
  if (world.effects.present) refreshStatuses(world, unit)
  if (world.effects.present) refreshStats(world, unit)
  units.hp[unit] = Math.min(units.hp[unit], statOf(world, unit, Stat.Hp))
  units.energy[unit] = tuning.maxEnergy
  units.sp[unit] = tuning.maxSp
  units.shownRate[unit] = units.baseRate[unit]
  units.equipped[unit] = weaponIdOf(scenario, spec) === null ? -1 : 0
  startUses(world, unit, spec)
  if (spec.arrives !== undefined) return
  units.life[unit] = Life.Alive
  units.cell[unit] = cellAt(world.board, spec.at[0], spec.at[1])
}

export function seedDice(world: World, seed: string): void {
  world.seed = seed
  world.seededDice.reseed(seed)
  world.ai.reseed(seed)
  world.fog?.sides.forEach(({ ai }, side) => void ai.dice.reseed(`${seed}/ai/${side}`))
}

function startUnits(world: World): void {
  const { registry, rules, roster } = world
  const isFirst = world.revision === 0
  for (const { data, initial } of registry.columns) data.fill(initial)
  if (rules.chapter !== null) deriveLoadouts(world, world.scenario, world.census)
  for (let unit = 1; unit <= roster.count; unit++) startUnit(world, unit)
  deriveFromState(world)
  const { turnTime, remain } = world.unit
  for (let unit = 1; unit <= roster.count; unit++) turnTime[unit] = remain[unit] = turnTimeOf(world, unit)
  if (rules.chapter !== null) followTeams(world)
  if (rules.timeline) startExchanges(world)
  if (!isFirst && world.plugins === null && registry.block.byteLength <= SMALL_BLOCK_BYTES)
    world.scratch.start = { rules, block: registry.block.slice() }
}

/** Puts the world back at the start of its scenario, allocating next to nothing. */
export function resetWorld(world: World, seed: string): void {
  const { start } = world.scratch
  if (world.scenario !== world.written) {
    world.chapter.sets.fill(0)
    adoptScenario(world, world.written)
  }
  world.clock.copy(new Clock())
  world.stack.resize(0)
  world.inbox.clear()
  world.queuedChanges = []
  world.queuedActions = []
  world.ai.changedPhase = 0
  if (world.fog !== null) world.fog.changed.length = 0
  if (start?.rules === world.rules) world.registry.block.set(start.block)
  else startUnits(world)
  if (world.rules.chapter !== null) followTeams(world)
  world.revision++
  world.objectivesStale = true
  seedDice(world, seed)
}
