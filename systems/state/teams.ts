import { Side, TEAMS, Team } from '../../components/definitions/vocabulary.ts'
import { With } from '../../components/state/ecs.ts'
import { Life } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { leaveEngagements, syncEngagements } from '../engagements/engagements.ts'
import { idOf } from '../queries/names.ts'
import { loseCharge } from './charges.ts'
import { countEvent, emit } from './emit.ts'
import { refreshLayout } from './layout.ts'
import { occupy, vacate } from './occupancy.ts'
import { refreshStats } from './stats.ts'

export function sideOfTeam(team: Team): Side {
  return team === Team.Enemy ? Side.Enemy : Side.Player
}

export function listSides({ roster, census, ecs, unit: { team, side } }: World): void {
  const units = ecs.members[With.Unit]
  const teams = TEAMS.map((_, index) => units.filter((unit) => team[unit] === index))
  const playersThenAllies = new Int32Array(teams[Team.Player].length + teams[Team.Ally].length)
  playersThenAllies.set(teams[Team.Player])
  playersThenAllies.set(teams[Team.Ally], teams[Team.Player].length)
  roster.sides = [units.filter((unit) => side[unit] === Side.Player), teams[Team.Enemy]]
  roster.turnOrder = [playersThenAllies, teams[Team.Enemy]]
  roster.total.set(teams.map((members) => members.length))
  if (census.chapter?.teams) roster.listedTeams = team.slice()
}

/** Brings the sides and their lists, which lie outside the block, in line with the teams. */
export function followTeams(world: World): void {
  const { team, side } = world.unit
  const { listedTeams } = world.roster
  let differences = 0
  for (let unit = 1; unit < listedTeams.length; unit++) {
    differences |= listedTeams[unit] ^ team[unit]
    side[unit] = sideOfTeam(team[unit])
  }
  if (differences !== 0) listSides(world)
}

/** For a unit that is not dead, while no action is under way. */
export function changeTeam(world: World, unit: number, to: Team): void {
  const { team, side, life, cell } = world.unit
  const from = team[unit]
  const onBoard = life[unit] === Life.Alive
  const crosses = side[unit] !== sideOfTeam(to)
  if (countEvent(world)) emit(world, { type: 'team', unit: idOf(world, unit), from: TEAMS[from], to: TEAMS[to] })
  if (onBoard) {
    if (crosses) loseCharge(world, unit)
    if (crosses && world.rules.timeline) leaveEngagements(world, unit)
    vacate(world, unit)
    world.roster.living[from]--
  }
  team[unit] = to
  followTeams(world)
  if (onBoard) {
    world.roster.living[to]++
    occupy(world, unit, cell[unit])
    if (world.rules.timeline) syncEngagements(world, unit)
  }
  refreshStats(world, unit)
  refreshLayout(world)
  world.fog?.note(unit)
}
