import { END_REASONS, type EndReason, OUTCOMES, Outcome, Stage } from '../../components/clock.ts'
import type { BattleResult } from '../../components/events.ts'
import { Life, NOBODY } from '../../components/unit.ts'
import { Side, Team } from '../../components/vocabulary.ts'
import type { World } from '../../components/world.ts'
import { roundOfPhase, sideOfPhase } from '../rules/time.ts'

function anyDead(world: World, units: readonly number[]): boolean {
  for (let i = 0; i < units.length; i++) if (world.unit.life[units[i]] === Life.Dead) return true
  return false
}

/** A round is complete once the enemy side has ended. */
export function roundsCompleted({ clock }: World): number {
  return clock.stage === Stage.Ended && sideOfPhase(clock.phase) === Side.Enemy
    ? clock.phase >> 1
    : (clock.phase - 1) >> 1
}

/** Units still to arrive keep the player in the battle. Where the scenario has no player unit, the allies stand in. */
function isPlayerWipedOut({ roster }: World): boolean {
  const team = roster.total[Team.Player] > 0 ? Team.Player : Team.Ally
  return roster.dead[team] === roster.total[team]
}

export function isMutualDestruction(world: World): boolean {
  const { living, dead, count } = world.roster
  return (
    living[Team.Enemy] === 0 &&
    (dead[Team.Enemy] > 0 || count === 0) &&
    living[Team.Ally] === 0 &&
    isPlayerWipedOut(world)
  )
}

/** A defeat by deaths. The timer is apart, since a victory in the last round beats it. */
export function defeatMet(world: World): EndReason | null {
  const { lords, protectedUnits, allUnitsDie } = world.rules.objectives
  if (anyDead(world, lords)) return 'lordDies'
  if (anyDead(world, protectedUnits)) return 'protectedUnitDies'
  return allUnitsDie && isPlayerWipedOut(world) ? 'allUnitsDie' : null
}

export function victoryMet(world: World): EndReason | null {
  const { rout, bosses, surviveRounds, goals, guarded } = world.rules.objectives
  if (anyDead(world, guarded)) return null
  if (rout && world.roster.living[Team.Enemy] === 0) return 'rout'
  if (anyDead(world, bosses)) return 'bossKill'
  for (let i = 0; i < goals.length; i++) {
    const { cell, units } = goals[i]
    const occupant = world.board.occupant[cell]
    if (occupant === NOBODY) continue
    if (units === null && world.unit.team[occupant] === Team.Player) return 'reachLocation'
    if (units?.includes(occupant)) return 'seize'
  }
  return roundsCompleted(world) >= surviveRounds ? 'survive' : null
}

export function resultOf({ clock }: World): BattleResult | null {
  if (clock.outcome === Outcome.None) return null
  return { outcome: OUTCOMES[clock.outcome], reason: END_REASONS[clock.endReason], rounds: roundOfPhase(clock.phase) }
}
