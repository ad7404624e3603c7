// The columns that are not saved, worked out from the scenario and from those that are.

import type { Scenario } from '../../components/definitions/scenario.ts'
import { TEAMS } from '../../components/definitions/vocabulary.ts'
import type { Census } from '../../components/rules/definitions.ts'
import { Life } from '../../components/state/unit.ts'
import type { Stores, World } from '../../components/world.ts'
import { deriveFog } from '../fog/update.ts'
import { hasPatches } from '../queries/movement.ts'
import { refreshWeapon } from '../state/gear.ts'
import { layGround } from '../state/ground.ts'
import { occupy } from '../state/occupancy.ts'
import { refreshRate } from '../state/rate.ts'
import { refreshStats } from '../state/stats.ts'
import { refreshStatuses } from '../state/statuses.ts'
import { followTeams, sideOfTeam } from '../state/teams.ts'
import { refreshTraits } from '../state/traits.ts'
import { packOf, skillIdsOf, weaponIdOf } from './loadout.ts'

/** Each unit's team at the start, and what its slots hold. */
export function deriveLoadouts({ unit: units, cooldowns }: Stores, scenario: Scenario, census: Census): void {
  const gearIndex = new Map(census.gear.map((id, index) => [id, index]))
  const skillIndex = new Map(census.skills.map((id, index) => [id, index]))
  scenario.units.forEach((spec, index) => {
    const unit = index + 1
    units.team[unit] = TEAMS.indexOf(spec.team)
    units.side[unit] = sideOfTeam(units.team[unit])
    const weapon = weaponIdOf(scenario, spec)
    let at = unit * units.slots
    if (weapon !== null) units.gear[at++] = gearIndex.get(weapon) ?? -1
    for (const id of packOf(scenario, spec)) units.gear[at++] = gearIndex.get(id) ?? -1
    at = unit * cooldowns.slots
    for (const id of skillIdsOf(scenario, spec)) cooldowns.skill[at++] = skillIndex.get(id) ?? -1
  })
}

/** What a live change to the scenario can alter. */
export function deriveTraits(world: World): void {
  for (let unit = 1; unit <= world.roster.count; unit++) refreshTraits(world, unit)
}

/** After the saved columns have been replaced. */
export function deriveFromState(world: World): void {
  const { board, roster } = world
  const { life, team, cell } = world.unit
  board.occupant.fill(0)
  board.beside.fill(0)
  roster.living.fill(0)
  roster.dead.fill(0)
  if (world.rules.chapter !== null) {
    followTeams(world)
    layGround(world, world.rules.chapter)
  }
  if (world.growth.present) deriveTraits(world)
  for (let unit = 1; unit <= roster.count; unit++) {
    if (world.effects.present) refreshStatuses(world, unit)
    if (world.effects.present) refreshStats(world, unit)
    else if (hasPatches(world)) refreshRate(world, unit)
    refreshWeapon(world, unit)
    if (life[unit] === Life.Dead) roster.dead[team[unit]]++
    if (life[unit] !== Life.Alive) continue
    roster.living[team[unit]]++
    occupy(world, unit, cell[unit])
  }
  deriveFog(world)
  world.revision++
  world.objectivesStale = true
}
