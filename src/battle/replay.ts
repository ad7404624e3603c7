// Plays a record's commands again, without the AI, and compares the hash of each phase.

import { SIDES, type SideName } from '../../components/definitions/vocabulary.ts'
import type { BattleEvent } from '../../components/events/events.ts'
import { Outcome, Stage } from '../../components/state/clock.ts'
import { INTENT_FIELDS, Intent, Verb } from '../../components/state/intent.ts'
import { anyPlanner } from '../../systems/actions/planners.ts'
import { throwKeptFault } from '../../systems/plugins/guards.ts'
import { isCarriedOut, precheck } from '../../systems/precheck/precheck.ts'
import type { Refusal } from '../../systems/protocol/refusals.ts'
import { Awaited, awaited } from '../../systems/queries/decision.ts'
import { idOf } from '../../systems/queries/names.ts'
import { roundOfPhase, sideOfPhase } from '../../systems/rules/time.ts'
import { VERBS } from '../commands/encode-command.ts'
import { checkChange } from '../commands/live-changes.ts'
import { phaseName } from '../history/entries.ts'
import { Playback } from '../history/playback.ts'
import { COMMAND_STRIDE, RULES_VERSION, readRecord, type StoredRecord } from '../history/record.ts'
import { isWellFormed } from '../saves/check-intent.ts'
import { invalid } from '../saves/container.ts'
import { readSave } from '../saves/save.ts'
import { ScenarioError } from '../scenario/index.ts'
import { hashWorld } from '../state/hash.ts'
import type { Battle, LoadOptions } from './battle.ts'
import { resumeBattle } from './create-battle.ts'

export interface ReplayOptions extends LoadOptions {
  /** Live changes to make first, by path, to see where they would first have made a difference. */
  readonly changes?: Readonly<Record<string, unknown>>
  /** Hears every event of the replay. `formatEvent` gives its lines of the log. */
  readonly onEvent?: (event: BattleEvent) => void
}

/** The first phase in which a replay is not the battle that was recorded. */
export interface Difference {
  readonly phase: number
  readonly round: number
  readonly side: SideName
  /** A sentence that names the phase and says what differs. */
  readonly message: string
}

export interface Replay {
  /** Null if every phase matches. */
  readonly difference: Difference | null
  /** How many phases matched, and how many commands were played. */
  readonly phases: number
  readonly commands: number
  /** Where the replay stopped. It can be asked about, or played on. */
  readonly battle: Battle
}

/** Its methods return what differs, or null. */
class Replayer {
  /** The phase being checked. */
  phase: number
  /** Those that matched. */
  hashes: number = 0
  commands: number = 0
  private changes: number = 0
  private readonly record: StoredRecord
  private readonly playback: Playback
  private readonly intent: Intent = new Intent()

  constructor(record: StoredRecord, playback: Playback) {
    this.record = record
    this.playback = playback
    this.phase = playback.world.clock.phase
  }

  play(afterFrame: () => void): string | null {
    const { record, playback } = this
    const { world } = playback
    world.dt = Infinity
    for (;;) {
      const refused = this.takeInputs()
      if (refused !== null) return refused
      if (playback.beat >= record.beats) return this.finish()
      if (world.clock.outcome !== Outcome.None) return 'the battle ends, but the record goes on'
      if (awaited(world) !== Awaited.Nothing && !this.isPlanned())
        return 'the record has no command where one is awaited'
      playback.frame()
      afterFrame()
      if (world.plugins !== null) throwKeptFault(world.plugins)
      if (world.clock.phase === this.phase) continue
      const changed = this.compare()
      if (changed !== null) return changed
      this.phase = world.clock.phase
    }
  }

  private isPlanned(): boolean {
    const { world } = this.playback
    return awaited(world) === Awaited.Timeline && !anyPlanner(world)
  }

  private finish(): string | null {
    const { commands, changes, hashes } = this.record
    if (this.commands * COMMAND_STRIDE < commands.length || this.changes < changes.length)
      throw invalid('record', 'its commands are out of order, or come after its end')
    return this.compare() ?? (this.hashes < hashes.length ? 'it stops, but the record has further phases' : null)
  }

  private compare(): string | null {
    const [recorded, replayed] = [this.record.hashes[this.hashes], hashWorld(this.playback.world)]
    if (recorded === undefined) return 'the record has no hash for it'
    if (recorded !== replayed) return `it ends with the hash ${replayed}, and the record has ${recorded}`
    this.hashes++
    return null
  }

  private takeInputs(): string | null {
    const { record, playback } = this
    for (;;) {
      const change = record.changes.at(this.changes)
      if (change?.beat === playback.beat && change.after === this.commands) {
        if (change.kind === 'reseed') playback.take(change)
        const refusal = change.kind === 'set' ? makeChange(playback, change.path, change.value) : null
        if (refusal !== null) return `a recorded change is refused: ${refusal.message}`
        this.changes++
      } else if (record.commands[this.commands * COMMAND_STRIDE] === playback.beat) {
        const refused = this.takeCommand()
        if (refused !== null) return refused
      } else return null
    }
  }

  private takeCommand(): string | null {
    const { intent, playback } = this
    const { world } = playback
    const fields: Record<(typeof INTENT_FIELDS)[number], number> = intent
    const row = this.commands * COMMAND_STRIDE + 1
    for (const [at, field] of INTENT_FIELDS.entries()) fields[field] = this.record.commands[row + at]
    if (!isWellFormed(world, intent))
      throw invalid('record', `command ${this.commands + 1} names something that isn't there`)
    const reason = world.inbox.verb === Verb.None ? precheck(world, intent) : 'busy'
    if (!isCarriedOut(reason)) {
      const type = [...VERBS].find(([, verb]) => verb === intent.verb)?.[0]
      return `the recorded ${type} by ${idOf(world, intent.unit)} is refused as ${reason}`
    }
    playback.take({ kind: 'order', intent })
    this.commands++
    return null
  }
}

function makeChange(playback: Playback, path: string, value: unknown): Refusal | null {
  const change = checkChange(playback.world, path, value)
  if ('reason' in change) return change
  playback.take({ kind: 'set', change })
  return null
}

function makeChanges(playback: Playback, changes: Readonly<Record<string, unknown>>): void {
  for (const [path, value] of Object.entries(changes)) {
    const refusal = makeChange(playback, path, value)
    if (refusal !== null) throw new ScenarioError([{ path: '', keys: [], message: refusal.message }])
  }
}

function differenceAt(phase: number, cause: string, rules: number): Difference {
  const round = roundOfPhase(phase)
  const versions =
    rules === RULES_VERSION ? '' : ` It was made under rules version ${rules}, and these are ${RULES_VERSION}.`
  const message = `${phaseName(phase)} (round ${round}) is the first phase that differs: ${cause}.${versions}`
  return { phase, round, side: SIDES[sideOfPhase(phase)], message }
}

/**
 * Plays a record from `battle.record()` again and checks it, up to the first phase that differs.
 *
 * @throws {SaveError} when the bytes are no sound record.
 */
export function replayRecord(bytes: Uint8Array, { changes = {}, onEvent, ...options }: ReplayOptions = {}): Replay {
  const record = readRecord(bytes)
  const world = readSave(record.save, options.plugins, 'record')
  const playback = new Playback(world, null)
  const events: BattleEvent[] = []
  const deliver = (): void => {
    for (const event of events.splice(0)) onEvent?.(event)
  }
  if (onEvent !== undefined) world.events = events
  world.forgetsCuts = record.rules < 2
  makeChanges(playback, changes)
  const replayer = new Replayer(record, playback)
  const cause = replayer.play(deliver)
  deliver()
  world.events = null
  world.forgetsCuts = false
  const { phase, hashes, commands } = replayer
  // The last hash is of where the record stops, which may be before a phase has begun.
  const phases = cause === null && world.clock.stage === Stage.Begin ? hashes - 1 : hashes
  const difference = cause === null ? null : differenceAt(phase, cause, record.rules)
  return { difference, phases, commands, battle: resumeBattle(world, options) }
}
