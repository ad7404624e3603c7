import type { Battle } from '../battle/battle.ts'
import { CombatStateType, TurnPhase } from '../shared/types.ts'
import { FINAL_STATES } from './state-machine.ts'

/** Where play stands by the battle's own account, before anything is selected. */
export interface Standing {
  readonly stateType: CombatStateType
  readonly phase: TurnPhase
  readonly turnNumber: number
  /** Those who may be given orders. */
  readonly units: readonly string[]
}

const DECISION_STATES = {
  action: CombatStateType.UnitSelect,
  reaction: CombatStateType.Reaction,
  timeline: CombatStateType.Planning,
} as const

/** `isCarryingOut` says that an order given by hand is still under way, which may be in the other side's phase. */
export function standingOf(battle: Battle, lastTurn: TurnPhase, mayDeploy: boolean, isCarryingOut: boolean): Standing {
  const phase = phaseOf(battle, lastTurn)
  const at = (stateType: CombatStateType, units: readonly string[] = []): Standing => ({
    stateType,
    phase,
    turnNumber: battle.round,
    units,
  })
  if (battle.result) return at(FINAL_STATES[battle.result.outcome])
  if (mayDeploy && battle.phase === 1 && battle.stage === 'begin' && battle.control.player === 'manual') {
    const fielded = battle.scenario.units.filter(({ team, arrives }) => team === 'player' && arrives === undefined)
    return at(
      CombatStateType.Deploy,
      fielded.map(({ id }) => id),
    )
  }
  const decision = battle.waitingFor
  if (decision) return at(DECISION_STATES[decision.kind], decision.units)
  const isHandPlayed = phase !== TurnPhase.AllyNPC && battle.control[battle.side] === 'manual'
  return at(isHandPlayed || isCarryingOut ? CombatStateType.Animation : CombatStateType.EnemyTurn)
}

/** Allies share the player's side, so only the last turn begun tells their phase from the player's. */
function phaseOf(battle: Battle, lastTurn: TurnPhase): TurnPhase {
  if (battle.side === 'enemy') return TurnPhase.Enemy
  return lastTurn === TurnPhase.AllyNPC && battle.stage === 'turns' ? lastTurn : TurnPhase.Player
}

export function isSameStanding(one: Standing, other: Standing): boolean {
  if (one.stateType !== other.stateType || one.phase !== other.phase || one.turnNumber !== other.turnNumber)
    return false
  return one.units.length === other.units.length && one.units.every((unit, i) => unit === other.units[i])
}
