import { Outcome } from '../../components/clock.ts'
import { Intent, Verb } from '../../components/intent.ts'
import { Work } from '../../components/pending.ts'
import type { World } from '../../components/world.ts'
import { applyNow, isImmediate } from '../../systems/actions/immediate.ts'
import type { Command } from '../../systems/protocol/commands.ts'
import type { Answer, Refusal } from '../../systems/protocol/refusals.ts'
import { isActionInProgress } from '../../systems/queries/decision.ts'
import { coordinatesOfAll } from '../../systems/queries/names.ts'
import { roundsCompleted } from '../../systems/queries/objectives.ts'
import { runFrame } from '../../systems/schedule.ts'
import { createWorld } from '../../systems/setup/create-world.ts'
import { resetWorld, seedDice } from '../../systems/setup/reset.ts'
import { parseScenario } from '../scenario/index.ts'
import { type Channel, type ChannelMap, Emitter } from './channels.ts'
import { Driver } from './driver.ts'
import { ExchangeView } from './exchange-view.ts'
import { admit, tellBlocked } from './gate.ts'
import { applyQueuedChanges, checkChange } from './live-changes.ts'
import { restoreSnapshot, takeSnapshot } from './snapshot.ts'
import type { Control, Decision, QuoteView, RunOptions } from './views.ts'

export interface BattleOptions {
  /** Replaces the scenario's. */
  readonly seed?: string | number
  /** By default both sides are under AI. */
  readonly control?: Control
  /** False keeps no history, as batches want. */
  readonly history?: boolean
}

/** A battle that can be run, asked and commanded. */
export class Battle extends ExchangeView {
  private readonly driver: Driver
  private readonly emitter: Emitter
  private readonly intent: Intent = new Intent()

  /** @internal */
  constructor(world: World, control: Control) {
    super(world)
    this.driver = new Driver(world)
    this.emitter = new Emitter(world)
    this.driver.setControl(control)
  }

  get control(): Required<Control> {
    return this.driver.control
  }

  /** The decision that a manual side has to make before the battle can go on, or null. */
  get waitingFor(): Decision | null {
    return this.driver.waitingFor
  }

  /** Hands a side to a person or to the AI. A side left out stays as it is. */
  setControl(control: Control): void {
    this.driver.setControl(control)
  }

  /** Listens to a channel, and returns the function that stops it. Events come once the frame that made them is over. */
  on<Name extends Channel>(channel: Name, listener: (payload: ChannelMap[Name]) => void): () => void {
    return this.emitter.on(channel, listener)
  }

  /** Runs one frame of `dt` seconds: the AI decides, and the five systems run. Only Idle takes notice of `dt`. */
  step(dt: number = this.world.rules.tuning.idleSeconds): void {
    if (!(dt >= 0)) throw new RangeError(`dt is a number of seconds, 0 or more, not ${String(dt)}`)
    if (this.world.clock.outcome !== Outcome.None) return
    this.world.dt = dt
    if (this.driver.decide()) this.frame()
  }

  /** Runs frames, without sleeping, until the battle ends, a manual side has to decide, or an option says to stop. */
  run({ rounds = Infinity, until }: RunOptions = {}): void {
    if (!(rounds >= 0)) throw new RangeError(`rounds is a number, 0 or more, not ${String(rounds)}`)
    if (until !== undefined && until !== 'action')
      throw new RangeError(`until can only be "action", not ${JSON.stringify(until)}`)
    const { world, driver } = this
    const { clock } = world
    const lastPhase = (roundsCompleted(world) + Math.floor(rounds)) * 2
    const lastSettlement = until === 'action' ? clock.settlements : Infinity
    while (clock.outcome === Outcome.None && clock.phase <= lastPhase && clock.settlements <= lastSettlement) {
      world.dt = Infinity
      if (!driver.decide()) return
      this.frame()
    }
  }

  /** The answer that `submit` would give. Nothing happens. */
  check(command: Command): Answer {
    return this.refusalOf(command) ?? { ok: true }
  }

  /** What a command would cost, or null if it would be refused. */
  quote(command: Command): QuoteView | null {
    if (this.refusalOf(command) !== null) return null
    const { world, intent } = this
    if (intent.verb < Verb.Move || intent.verb > Verb.Item)
      return { seconds: 0, energy: 0, sp: 0, path: [], exchange: false }
    const { quote, route } = world.scratch
    return {
      seconds: quote.seconds + quote.walkSeconds,
      energy: quote.energy + quote.walkSeconds * world.rules.tuning.moveEnergyPerSecond,
      sp: quote.sp,
      path: coordinatesOfAll(world, route.cells, route.length),
      exchange: quote.work === Work.Exchange,
    }
  }

  /**
   * Accepts a command, which later frames carry out, or refuses it and changes nothing.
   * Deploying and planning an exchange take effect at once; so does `set`, unless an action is in progress.
   */
  submit(command: Command): Answer {
    const { world, intent } = this
    const refusal = this.refusalOf(command)
    if (refusal !== null) tellBlocked(world, intent, refusal)
    else if (command.type === 'set')
      world.queuedChanges.push({ path: command.path, value: structuredClone(command.value) })
    else if (isImmediate(intent.verb)) applyNow(world, intent)
    else world.inbox.copy(intent)
    this.finishFrame()
    return refusal ?? { ok: true }
  }

  /** Goes back to the start, keeping live changes and listeners. It reuses the world, so it is far quicker than a new battle. */
  reset(seed: string | number = this.world.seed): void {
    const { world } = this
    if (world.queuedChanges.length > 0) applyQueuedChanges(world)
    resetWorld(world, String(seed))
    world.events?.push({ type: 'rewind', phase: 1, seq: 1, actionId: 0 })
    this.emitter.flush()
  }

  /** Gives the battle new dice from here on, to see how else it might go. */
  reseed(seed: string | number): void {
    seedDice(this.world, String(seed))
  }

  /** A separate battle in the same state, under the same control, with no listeners. */
  clone(): Battle {
    const { world } = this
    const copy = createWorld(world.scenario, world.seed)
    restoreSnapshot(copy, takeSnapshot(world))
    copy.queuedChanges.push(...world.queuedChanges)
    return new Battle(copy, this.control)
  }

  private refusalOf(command: Command): Refusal | null {
    if (command?.type !== 'set') return admit(this.world, command, this.intent, (unit) => this.driver.isManual(unit))
    this.intent.clear()
    return checkChange(this.world, command.path, command.value)
  }

  private frame(): void {
    runFrame(this.world)
    this.finishFrame()
  }

  private finishFrame(): void {
    const { world } = this
    if (world.queuedChanges.length > 0 && !isActionInProgress(world)) applyQueuedChanges(world)
    if (world.events !== null) this.emitter.flush()
  }
}

/** Sets a battle up from a scenario. A bad one throws a `ScenarioError` that lists every problem with its path. */
export function createBattle(scenario: unknown, { seed, control = {} }: BattleOptions = {}): Battle {
  const checked = parseScenario(scenario)
  return new Battle(createWorld(checked, String(seed ?? checked.seed)), control)
}
