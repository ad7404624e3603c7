// Advice for a manual side: a commander decides in a private copy, and the battle is left as it was.

import type { CommanderName } from '../../../components/definitions/vocabulary.ts'
import { Posture, Progress } from '../../../components/state/ai-memory.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import { Intent, Verb } from '../../../components/state/intent.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { applyNow } from '../../../systems/actions/immediate.ts'
import { seatOf } from '../../../systems/exchange/seats.ts'
import { precheck } from '../../../systems/precheck/precheck.ts'
import type { Command } from '../../../systems/protocol/commands.ts'
import { Awaited, awaited } from '../../../systems/queries/decision.ts'
import { seedDice } from '../../../systems/setup/reset.ts'
import { Mind } from '../../ai/mind.ts'
import { thinkFor } from '../../ai/scouting/picture.ts'
import { harmDoneBy } from '../../ai/stalemate/stalemate.ts'
import { fruitlessRounds } from '../../ai/worth/progress.ts'
import { decodeCommand } from '../../commands/decode-command.ts'
import { forgetOthersPlans } from '../../plugins/private-copy.ts'
import { forgetUnseen } from '../../state/forget-unseen.ts'
import { WorldSnapshot, worldAt } from '../../state/snapshot.ts'
import { Commanders } from '../commanders.ts'
import { numberOf } from '../mix.ts'
import { reasonFor, reasonForStep } from './reasons.ts'

export interface SuggestOptions {
  /** Whose advice; by default the expert's. */
  readonly commander?: CommanderName
}

export interface Suggestion {
  /** `submit` accepts it. */
  readonly command: Command
  /** One short sentence. */
  readonly reason: string
}

export class Advisor {
  private readonly battle: World
  private readonly world: World
  private readonly mind: Mind
  private readonly commanders: Commanders

  constructor(battle: World) {
    this.battle = battle
    this.world = worldAt(new WorldSnapshot(battle), battle)
    this.mind = new Mind(this.world)
    this.commanders = new Commanders(this.world, this.mind)
  }

  /** For the decision that is awaited of `unit`. If no window is open, it may be for another of the side's units. */
  suggest(unit: number, commander: CommanderName): Suggestion {
    const { battle, world } = this
    new WorldSnapshot(battle).restore(world)
    seedDice(world, `advice ${world.clock.phase} ${numberOf(world, unit)}`)
    forgetOthersPlans(world, unit)
    const decision = awaited(world)
    if (decision === Awaited.Timeline) return this.nextStep(unit, commander)
    if (decision === Awaited.Action) recallPlay(world, unit)
    this.decide(decision, unit, commander)
    const command = decodeCommand(world, world.inbox)
    forgetUnseen(world, world.unit.side[unit])
    return { command, reason: reasonFor(world, this.mind, commander) }
  }

  private decide(decision: Awaited, unit: number, commander: CommanderName): void {
    thinkFor(this.world, unit, () => this.commanders.decide(decision, unit, commander, Infinity))
  }

  /** It plans the whole timeline afresh, and gives the first step that the unit has yet to take. */
  private nextStep(unit: number, commander: CommanderName): Suggestion {
    const { battle, world } = this
    const seat = seatOf(world, unit)
    const { plays, held } = battle.exchange.seats
    const intent = new Intent()
    for (let index = plays[seat] - 1; index >= 0; index--)
      applyNow(world, intent.fill(Verb.Withdraw, unit, NOBODY, NO_CELL, index))
    applyNow(world, intent.fill(Verb.HoldReaction, unit, NOBODY, NO_CELL, -1))
    const steps: Intent[] = []
    world.journal = (step: Intent): void => void steps.push(new Intent().copy(step))
    this.decide(Awaited.Timeline, unit, commander)
    world.journal = null
    let made = plays[seat]
    const isLeft = ({ verb }: Intent): boolean =>
      verb === Verb.Play ? made-- <= 0 : verb !== Verb.HoldReaction || held[seat] === 0
    const next =
      steps.filter(isLeft).find((step) => precheck(battle, step) === null) ??
      intent.fill(Verb.Commit, unit, NOBODY, NO_CELL, -1)
    return { command: decodeCommand(battle, next), reason: reasonForStep(battle, next) }
  }
}

/** The AI remembers nothing of a side that a person plays, so this makes up what it would have. */
function recallPlay(world: World, unit: number): void {
  const { ai, clock, stack } = world
  const side = world.unit.side[unit]
  const walked = world.unit.moved[unit] > 0 && stack.top?.attacks === 0
  ai.walkedAt[unit] = walked ? (stack.top?.actions ?? 0) : 0
  const row = side * Progress.Count
  if (ai.progress[row + Progress.Phase] >= clock.phase - 2 && ai.progress[row + Progress.Phase] > 0) return
  // A side that hasn't been struck for a while has most likely not struck either.
  const quiet = world.fog !== null ? 0 : Math.max(0, fruitlessRounds(world, 1 - side) - 1)
  ai.progress[row + Progress.Phase] = clock.phase - 1
  ai.progress[row + Progress.Damage] = harmDoneBy(world, side)
  ai.progress[row + Progress.Rounds] = ai.posture[side * Posture.Count + Posture.Faced] = quiet
}
