// The private world in which an expert tries things out.

import { SEATS } from '../../../components/definitions/exchange-limits.ts'
import { Side } from '../../../components/definitions/vocabulary.ts'
import { Outcome } from '../../../components/state/clock.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { uncommittedAt } from '../../../systems/exchange/planning.ts'
import { keepingFaults, runFrameKeepingFaults } from '../../../systems/plugins/guards.ts'
import { Awaited, awaited, nextActor } from '../../../systems/queries/decision.ts'
import type { FrameHooks } from '../../../systems/schedule.ts'
import { runFrame } from '../../../systems/schedule.ts'
import { decideReaction, decideTimeline } from '../../ai/decide.ts'
import { Mind } from '../../ai/mind.ts'
import { PluginSystems } from '../../plugins/plugin-systems.ts'
import { forgetOthersPlans } from '../../plugins/private-copy.ts'
import { forgetUnseen } from '../../state/forget-unseen.ts'
import { WorldSnapshot, worldAt } from '../../state/snapshot.ts'
import { mix, numberOf } from '../mix.ts'
import { commanderOf, Scripts } from '../scripts.ts'
import { cautionOf } from '../veteran/caution.ts'
import { DOCTRINE } from '../veteran/doctrine.ts'
import { Standing } from './standing.ts'
import { TrialDice } from './trial-dice.ts'

/** Work that may be spread over several frames of a game. It yields the unit-turns that it has simulated since it last did. */
export type Thinking<Result> = Generator<number, Result, undefined>

/** Something to try. It is done in the trial's world, and then in the battle's if it is chosen. False if it is refused. */
export type Move = (world: World, scripts: Scripts) => boolean

export class Trial {
  readonly world: World
  readonly mind: Mind
  readonly scripts: Scripts
  /** Unit-turns simulated in the last playout. */
  work: number = 0
  private readonly dice: TrialDice
  private readonly standing: Standing
  private readonly hooks: FrameHooks | null
  private root: WorldSnapshot
  private side: Side = Side.Player
  private salt: number = 0

  constructor(battle: World) {
    this.root = new WorldSnapshot(battle)
    this.world = worldAt(this.root, battle)
    this.mind = new Mind(this.world)
    this.scripts = new Scripts(this.mind)
    this.dice = new TrialDice(this.world)
    this.standing = new Standing(this.world)
    this.hooks = PluginSystems.of(this.world)
  }

  /** Takes on the battle as `unit` may know it. */
  start(battle: World, unit: number): void {
    const { world } = this
    new WorldSnapshot(battle).restore(world)
    world.queuedChanges = []
    world.dice = this.dice
    this.side = world.unit.side[unit]
    this.salt = mix(
      mix(world.clock.phase, numberOf(world, unit)),
      world.stack.depth > 0 ? world.stack.records[0].actions : 0,
    )
    this.dice.start(this.salt, 0)
    forgetUnseen(world, this.side)
    forgetOthersPlans(world, unit)
    this.mind.follow(world)
    this.standing.start(world, this.side, 1 - cautionOf(world, this.side, DOCTRINE))
    this.root = new WorldSnapshot(world)
    this.rewind(0)
  }

  /** Goes back to where it started, with the luck of `sample`. */
  rewind(sample: number): void {
    const { world, salt } = this
    this.root.restore(world)
    this.dice.start(salt, sample)
    const { state } = world.ai.dice
    for (let i = 0; i < state.length; i++) state[i] = mix(mix(salt, sample), i)
  }

  /**
   * How the battle should stand after `move` and `phases` more, or null if it is refused. With no more phases it stops
   * as soon as the action under way is over.
   */
  play(move: Move, sample: number, phases: number): number | null {
    const { world, mind, standing } = this
    const { clock, stack } = world
    this.rewind(sample)
    const { phase, unitTurns } = clock
    const { depth } = stack
    this.work = 1
    if (!move(world, this.scripts)) return null
    if (phases === 0) while (clock.outcome === Outcome.None && stack.depth >= depth) this.frame()
    else this.playUntil(phase + phases)
    // Whoever moved last looks better than it is, so the last two phases count alike.
    const before = standing.of(world, mind)
    if (phases > 0) this.playUntil(phase + phases + 1)
    this.work += clock.unitTurns - unitTurns
    const after = standing.of(world, mind)
    return phases > 1 ? (before + after) / 2 : after
  }

  private playUntil(phase: number): void {
    const { clock } = this.world
    while (clock.outcome === Outcome.None && clock.phase < phase) this.frame()
  }

  private frame(): void {
    const { world, hooks } = this
    const { plugins } = world
    world.dt = Infinity
    if (plugins === null) {
      this.decide()
      runFrame(world, null)
      return
    }
    keepingFaults(plugins, () => this.decide())
    runFrameKeepingFaults(world, plugins, hooks)
    // The battle itself will meet the fault, if it comes to that.
    plugins.fault = null
  }

  private decide(): void {
    const { world, mind, side } = this
    const decision = awaited(world)
    if (decision === Awaited.Action) {
      const unit = nextActor(world)
      const commander = commanderOf(world, unit)
      const careful = world.unit.side[unit] === side || commander === 'expert' || commander === 'veteran'
      this.scripts.decideAction(world, careful ? 'expert' : 'standard', unit)
    } else if (decision === Awaited.Reaction) decideReaction(world, mind, world.clock.offeredTo)
    else if (decision === Awaited.Timeline) {
      for (let seat = 0; seat < SEATS; seat++) {
        const unit = uncommittedAt(world, seat)
        if (unit !== NOBODY) decideTimeline(world, mind, unit)
      }
    }
  }
}
