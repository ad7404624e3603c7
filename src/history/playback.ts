// A battle is its start and its inputs: what came from outside, and when. The AI's choices follow from those.

import { Outcome, Stage } from '../../components/state/clock.ts'
import { type Intent, isImmediate } from '../../components/state/intent.ts'
import type { LiveChange, World } from '../../components/world.ts'
import { applyNow } from '../../systems/actions/immediate.ts'
import { runFrameKeepingFaults } from '../../systems/plugins/guards.ts'
import { isActionInProgress } from '../../systems/queries/decision.ts'
import { type FrameHooks, runFrame } from '../../systems/schedule.ts'
import { seedDice } from '../../systems/setup/reset.ts'
import { applyQueuedChanges, queueChange } from '../commands/live-changes.ts'
import { PluginSystems } from '../plugins/plugin-systems.ts'
import type { OpenCopy } from '../plugins/private-copy.ts'
import { Driver } from './driver.ts'

export type Input =
  /** A manual command for a unit. */
  | { readonly kind: 'order'; readonly intent: Intent }
  | { readonly kind: 'set'; readonly change: LiveChange }
  | { readonly kind: 'reseed'; readonly seed: string }

/** Each knows the one before it, so the last input stands for a whole line of play. */
export type TimedInput = Input & { readonly beat: number; readonly previous: TimedInput | undefined }

/** A point between two frames: so many beats have run, and so many inputs have been taken. */
export interface Moment {
  readonly beat: number
  readonly inputs: number
}

export function isBefore(moment: Moment, other: Moment): boolean {
  return moment.beat < other.beat || moment.inputs < other.inputs
}

export interface Observer {
  beforeInput?(input: Input): void
  beforeFrame?(): void
  /** A frame has ended a phase, and the next is about to begin. */
  afterPhase(): void
}

/** Moves a world on, frame by frame and input by input, and knows how far it has come. */
export class Playback implements Moment {
  readonly world: World
  readonly driver: Driver
  readonly openCopy: OpenCopy | null
  /** Frames that did more than count Idle down. Unlike all frames, their number doesn't depend on `dt`. */
  beat: number = 0
  inputs: number = 0
  observer: Observer | null = null

  private readonly hooks: FrameHooks | null

  constructor(world: World, openCopy: OpenCopy | null) {
    this.world = world
    this.openCopy = openCopy
    this.driver = new Driver(world, openCopy)
    this.hooks = PluginSystems.of(world)
  }

  get now(): Moment {
    return { beat: this.beat, inputs: this.inputs }
  }

  /** For an input that has been checked. */
  take(input: Input): void {
    const { world } = this
    this.observer?.beforeInput?.(input)
    this.inputs++
    if (input.kind === 'reseed') seedDice(world, input.seed)
    else if (input.kind === 'set') queueChange(world, input.change)
    else this.takeOrder(input.intent)
    this.applyChanges()
  }

  takeOrder(intent: Intent): void {
    if (isImmediate(intent.verb)) applyNow(this.world, intent)
    else this.world.inbox.copy(intent)
  }

  frame(): void {
    const { world, observer } = this
    const { clock } = world
    const { phase } = clock
    const idling = clock.stage === Stage.Idle && !isActionInProgress(world)
    observer?.beforeFrame?.()
    if (world.plugins === null) runFrame(world, null)
    else runFrameKeepingFaults(world, world.plugins, this.hooks)
    this.applyChanges()
    if (!idling || clock.stage !== Stage.Idle) this.beat++
    if (observer !== null && clock.phase !== phase) observer.afterPhase()
  }

  /** As `Driver.playTurns`, unless something has to be seen to between one frame and the next. */
  playTurns(): void {
    const { world } = this
    const watched = this.observer !== null || world.events !== null
    if (watched || world.plugins !== null || world.fog !== null || world.queuedChanges.length > 0) return
    this.beat += this.driver.playTurns()
  }

  /**
   * Plays on to a moment that was reached before. Whatever is still undecided after a beat's inputs was the AI's to
   * decide, and it decides the same again, so it doesn't matter who had control.
   */
  playTo(moment: Moment, inputs: readonly TimedInput[]): void {
    const { world, driver } = this
    const { control } = driver
    driver.setControl({ player: 'ai', enemy: 'ai' })
    try {
      for (;;) {
        while (this.inputs < moment.inputs && inputs[this.inputs].beat === this.beat) this.take(inputs[this.inputs])
        if (this.beat >= moment.beat || world.clock.outcome !== Outcome.None) return
        world.dt = Infinity
        driver.decide()
        this.frame()
      }
    } finally {
      driver.setControl(control)
      // A plugin's faults were reported when they first happened.
      if (world.plugins !== null) world.plugins.fault = null
    }
  }

  private applyChanges(): void {
    const { world } = this
    if (world.queuedChanges.length > 0 && !isActionInProgress(world)) applyQueuedChanges(world)
  }
}
