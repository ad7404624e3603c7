import { Side, Team } from '../../components/definitions/vocabulary.ts'
import type { BattleResult } from '../../components/events/events.ts'
import { END_REASONS, type EndReason, OUTCOMES, Outcome, Stage } from '../../components/state/clock.ts'
import { Life, NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { type BattleFacts, defeatReason, victoryReason } from '../rules/objectives.ts'
import { roundOfPhase, sideOfPhase } from '../rules/time.ts'
import { mayLack } from './fog.ts'

/** A round is complete once the enemy side has ended. */
export function roundsCompleted({ clock }: World): number {
  return clock.stage === Stage.Ended && sideOfPhase(clock.phase) === Side.Enemy
    ? clock.phase >> 1
    : (clock.phase - 1) >> 1
}

/** Units still to arrive keep the player in the battle. Where the scenario has no player unit, the allies stand in. */
function isPlayerWipedOut(world: World): boolean {
  const { roster } = world
  const team = roster.total[Team.Player] > 0 ? Team.Player : Team.Ally
  if (mayLack(world, Side.Player)) return false
  return roster.dead[team] + (world.rules.chapter === null ? 0 : countUncalled(world, team)) === roster.total[team]
}

/** Those who come only if an event calls them, which none has. */
function countUncalled({ roster, unit: { life, team }, chapter, scenario }: World, of: Team): number {
  let count = 0
  for (const unit of roster.reinforcements) {
    const waits = life[unit] === Life.Waiting && team[unit] === of && chapter.called[unit] === 0
    if (waits && scenario.units[unit - 1].arrives?.round === undefined) count++
  }
  return count
}

export function isMutualDestruction(world: World): boolean {
  const { living, dead, count } = world.roster
  return (
    living[Team.Enemy] === 0 &&
    (dead[Team.Enemy] > 0 || count === 0) &&
    living[Team.Ally] === 0 &&
    !mayLack(world, Side.Enemy) &&
    isPlayerWipedOut(world)
  )
}

const FACTS: BattleFacts<World> = {
  isDead: (world, unit) => world.unit.life[unit] === Life.Dead,
  isUnitOn: (world, unit, cell) => unit !== NOBODY && world.board.occupant[cell] === unit,
  isPlayerOn: ({ board, unit }, cell) =>
    board.occupant[cell] !== NOBODY && unit.team[board.occupant[cell]] === Team.Player,
  isEnemyRouted: (world) => world.roster.living[Team.Enemy] === 0 && !mayLack(world, Side.Enemy),
  isPlayerWipedOut,
}

export function defeatMet(world: World): EndReason | null {
  if (world.rules.chapter !== null && world.chapter.verdict[0] === Outcome.Defeat) return 'event'
  return defeatReason(world.rules.objectives, FACTS, world)
}

export function victoryMet(world: World): EndReason | null {
  if (world.rules.chapter !== null && world.chapter.verdict[0] === Outcome.Victory) return 'event'
  return victoryReason(world.rules.objectives, FACTS, world, roundsCompleted(world))
}

export function resultOf({ clock }: World): BattleResult | null {
  if (clock.outcome === Outcome.None) return null
  return { outcome: OUTCOMES[clock.outcome], reason: END_REASONS[clock.endReason], rounds: roundOfPhase(clock.phase) }
}
