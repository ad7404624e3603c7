// Has each decision made by the commander of its side.

import type { Scenario } from '../../components/definitions/scenario.ts'
import type { CommanderName } from '../../components/definitions/vocabulary.ts'
import { Status } from '../../components/definitions/vocabulary.ts'
import type { World } from '../../components/world.ts'
import { Awaited } from '../../systems/queries/decision.ts'
import { isAlive } from '../../systems/queries/units.ts'
import { decideReaction, decideTimeline } from '../ai/decide.ts'
import type { Mind } from '../ai/mind.ts'
import { isIdle } from '../ai/worth/roles.ts'
import { Expert, MOST_UNITS } from './expert/expert.ts'
import type { Move, Thinking } from './expert/trial.ts'
import { Verdicts } from './expert/verdicts.ts'
import { flails } from './novice.ts'
import { Scripts } from './scripts.ts'

/** What a decision is about. While it stays the same, the thinking begun on it still holds. */
function momentOf({ revision, clock }: World): string {
  return `${revision} ${clock.seq} ${clock.phase} ${clock.lastActionId}`
}

export class Commanders {
  readonly mind: Mind
  private readonly world: World
  private readonly scripts: Scripts
  private readonly verdicts: Verdicts
  private expert: Expert | null = null
  private unfinished: {
    readonly moment: string
    readonly scenario: Scenario
    readonly thinking: Thinking<Move>
  } | null = null

  constructor(world: World, mind: Mind, verdicts: Verdicts = new Verdicts()) {
    this.verdicts = verdicts
    this.world = world
    this.mind = mind
    this.scripts = new Scripts(mind)
  }

  /**
   * Makes the decision awaited of `unit`, as `commander` would. An expert that has simulated `most` unit-turns stops,
   * and returns false; the next call goes on from there.
   */
  decide(decision: Awaited, unit: number, commander: CommanderName, most: number): boolean {
    const { world, scripts } = this
    if (commander === 'expert' && this.searchesFor(unit)) return this.think(decision, unit, most)
    if (decision === Awaited.Action) scripts.decideAction(world, commander, unit)
    else if (decision === Awaited.Reaction) decideReaction(world, scripts.mind, unit)
    else decideTimeline(world, scripts.mind, unit, commander === 'novice' && flails(world, unit))
    return true
  }

  private searchesFor(unit: number): boolean {
    const { world } = this
    const { mind } = this.scripts
    mind.follow(world)
    if (world.roster.count > MOST_UNITS || world.unit.statuses[unit] & Status.Possessed) return false
    if (world.fog !== null && !world.roster.sides[1 - world.unit.side[unit]].some((foe) => isAlive(world, foe)))
      return false
    // An idle unit answers nothing, but the side's other units may go before it.
    return !isIdle(mind.roles[unit]) || world.stack.top === null
  }

  private think(decision: Awaited, unit: number, most: number): boolean {
    const { world, scripts, unfinished } = this
    const moment = `${momentOf(world)} ${unit}`
    const goesOn = unfinished?.moment === moment && unfinished.scenario === world.scenario
    const thinking = goesOn ? unfinished.thinking : this.startThinking(decision, unit)
    this.unfinished = null
    for (let work = 0; work < most; ) {
      const step = thinking.next()
      if (step.done) {
        step.value(world, scripts)
        return true
      }
      work += step.value
    }
    this.unfinished = { moment, scenario: world.scenario, thinking }
    return false
  }

  private startThinking(decision: Awaited, unit: number): Thinking<Move> {
    this.expert ??= new Expert(this.world, this.verdicts)
    if (decision === Awaited.Action) return this.expert.thinkOfAction(unit)
    return decision === Awaited.Reaction ? this.expert.thinkOfReaction(unit) : this.expert.thinkOfTimeline(unit)
  }
}
