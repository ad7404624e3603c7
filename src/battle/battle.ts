import type { Scenario, UnitSpec } from '../../components/definitions/scenario.ts'
import type { SideName } from '../../components/definitions/vocabulary.ts'
import { Outcome, Stage } from '../../components/state/clock.ts'
import { Intent, Verb } from '../../components/state/intent.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { refuseQuestionFromRule, refuseReentry, throwKeptFault } from '../../systems/plugins/guards.ts'
import { precheck } from '../../systems/precheck/precheck.ts'
import type { Command } from '../../systems/protocol/commands.ts'
import type { Answer, Refusal } from '../../systems/protocol/refusals.ts'
import { roundsCompleted } from '../../systems/queries/objectives.ts'
import { resetWorld } from '../../systems/setup/reset.ts'
import { emitRewind } from '../../systems/state/emit.ts'
import type { Suggestion, SuggestOptions } from '../commanders/advice/advisor.ts'
import { CommandList } from '../commands/command-list.ts'
import { admit, emitBlocked } from '../commands/gate.ts'
import { listLegal } from '../commands/legal.ts'
import { applyQueuedChanges, checkChange, nextScenarioOf } from '../commands/live-changes.ts'
import type { Driver } from '../history/driver.ts'
import type { HistoryEntry } from '../history/entries.ts'
import { History, type HistoryOptions, historyBudget } from '../history/history.ts'
import { type Input, Playback } from '../history/playback.ts'
import { writeRecord } from '../history/record.ts'
import type { Script } from '../history/script.ts'
import type { ForwardModel, Snapshot } from '../plugins/forward-model.ts'
import type { PluginOptions } from '../plugins/plugin.ts'
import { sideNamed } from '../questions/battle-view.ts'
import { ExchangeView } from '../questions/exchange-view.ts'
import { writeSave } from '../saves/save.ts'
import { type Origin, startOf, WorldSnapshot, worldAt } from '../state/snapshot.ts'
import type { PlayResult, ProposedPlay } from '../views/exchange/types.ts'
import { partyOf } from '../views/party.ts'
import { quoteOf } from '../views/quote.ts'
import type { Control, Decision, QuoteView, RunOptions } from '../views/views.ts'
import { BattleSnapshot } from './battle-snapshot.ts'
import { type Channel, type ChannelMap, Emitter } from './channels.ts'
import { openSideView, type SideView } from './side-view.ts'

export interface LoadOptions extends HistoryOptions, PluginOptions {
  /** By default both sides are under AI. */
  readonly control?: Control
}

const NO_HISTORY: readonly HistoryEntry[] = Object.freeze([])

export function seedText(seed: unknown): string {
  if (typeof seed === 'string' || Number.isFinite(seed)) return String(seed)
  throw new TypeError(`A seed is text or a number, not ${typeof seed === 'number' ? seed : JSON.stringify(seed)}`)
}

/** A battle that can be run, asked and commanded. */
export class Battle extends ExchangeView implements ForwardModel {
  private readonly playback: Playback
  private readonly driver: Driver
  private readonly emitter: Emitter
  private readonly intent: Intent = new Intent()
  private readonly mayCommand = (unit: number): boolean => this.isManual(unit)
  private readonly sideViews: SideView[] = []
  private past: History | null

  /** @internal */
  constructor(world: World, options: LoadOptions, origin: (world: World) => Origin, pluginAis: boolean = true) {
    super(world)
    this.playback = new Playback(world, pluginAis ? openCopy : null)
    this.driver = this.playback.driver
    this.emitter = new Emitter(world)
    this.driver.setControl(options.control ?? {})
    this.driver.verdicts.kept = options.verdicts ?? (options.history === false ? null : new Map())
    this.past = options.history === false ? null : new History(this.playback, origin(world), historyBudget(options))
  }

  get control(): Required<Control> {
    return this.driver.control
  }

  /** The decision that a manual side has to make before the battle can go on, or null. */
  get waitingFor(): Decision | null {
    return this.driver.waitingFor
  }

  /** What `scenario` will be once the changes that wait for the action in progress are made, less what events have set. */
  get nextScenario(): Scenario {
    return nextScenarioOf(this.world)
  }

  /** Hands a side to a person or to the AI. A side left out stays as it is. */
  setControl(control: Control): void {
    refuseReentry(this.world)
    this.driver.setControl(control)
  }

  /** @internal */
  protected override isManual(unit: number): boolean {
    return this.driver.isManual(unit)
  }

  /** Listens to a channel, and returns the function that stops it. Events come once the frame that made them is over. */
  on<Name extends Channel>(channel: Name, listener: (payload: ChannelMap[Name]) => void): () => void {
    return this.emitter.on(channel, listener)
  }

  /** The battle as one side may know it. It follows the battle, and is the same object each time. */
  viewFor(side: SideName): SideView {
    const index = sideNamed(side)
    this.sideViews[index] ??= openSideView(this.world, index, this.driver, this.emitter)
    return this.sideViews[index]
  }

  /** Runs one frame of `dt` seconds: the AI decides, and the five systems run. Only Idle takes notice of `dt`. An expert may think instead. */
  step(dt: number = this.world.rules.tuning.idleSeconds): void {
    if (!(dt >= 0)) throw new RangeError(`dt is a number of seconds, 0 or more, not ${String(dt)}`)
    refuseReentry(this.world)
    if (this.world.clock.outcome !== Outcome.None) return
    this.world.dt = dt
    if (this.driver.decide(this.world.rules.tuning.thinkingPerStep)) this.frame()
  }

  /** Runs frames, without sleeping, until the battle ends, a manual side has to decide, or an option says to stop. */
  run({ rounds = Infinity, until }: RunOptions = {}): void {
    if (!(rounds >= 0)) throw new RangeError(`rounds is a number, 0 or more, not ${String(rounds)}`)
    if (until !== undefined && until !== 'action')
      throw new RangeError(`until can only be "action", not ${JSON.stringify(until)}`)
    const { world, driver } = this
    refuseReentry(world)
    const { clock } = world
    const lastPhase = (roundsCompleted(world) + Math.floor(rounds)) * 2
    const lastSettlement = until === 'action' ? clock.settlements : Infinity
    while (clock.outcome === Outcome.None && clock.phase <= lastPhase && clock.settlements <= lastSettlement) {
      world.dt = Infinity
      if (!driver.decide()) return
      this.frame()
      if (until === undefined && clock.stage === Stage.Turns) this.playback.playTurns()
    }
  }

  /** The answer that `submit` would give. Nothing happens. */
  check(command: Command): Answer {
    const input = this.inputOf(command)
    return 'reason' in input ? input : { ok: true }
  }

  /** The next command that a commander would give the manual side that has to decide, or null. Nothing happens. */
  suggest(options: SuggestOptions = {}): Suggestion | null {
    refuseReentry(this.world)
    return this.driver.suggest(options)
  }

  /** What a command would cost, or null if it would be refused. */
  quote(command: Command): QuoteView | null {
    return this.check(command).ok ? quoteOf(this.world, this.intent) : null
  }

  /**
   * Accepts a command, which later frames carry out, or refuses it and changes nothing.
   * Deploying and planning an exchange take effect at once; so does `set`, unless an action is in progress.
   */
  submit(command: Command): Answer {
    const { world, intent } = this
    refuseReentry(world)
    const input = this.inputOf(command)
    if ('reason' in input) emitBlocked(world, intent, input)
    else this.take(input)
    this.emitter.flush()
    return 'reason' in input ? input : { ok: true }
  }

  /**
   * Every command that `check` would accept now, from one unit or from all, apart from `set`. Of spellings that mean
   * the same it gives one, and a modifier is a step of its own.
   */
  legal(unit?: string): Command[] {
    const list = new CommandList()
    this.listLegal(list, unit)
    return list.commands()
  }

  /** As `legal`, but it refills `list`, returns its length and allocates nothing. */
  listLegal(list: CommandList, unit?: string): number {
    refuseQuestionFromRule(this.world)
    listLegal(this.world, unit === undefined ? NOBODY : this.entity(unit), this.mayCommand, list)
    return list.length
  }

  /** Submits a command of a list that this battle filled. False if it would now be refused. */
  submitListed(list: CommandList, index: number): boolean {
    const { world } = this
    refuseReentry(world)
    const intent = list.read(index, world)
    const mayCommand = intent.verb === Verb.Deploy || this.isManual(intent.unit)
    if (!mayCommand || world.inbox.verb !== Verb.None || precheck(world, intent) !== null) return false
    if (this.past === null) this.playback.takeOrder(intent)
    else this.take({ kind: 'order', intent: new Intent().copy(intent) })
    this.emitter.flush()
    return true
  }

  /** Submits a `play`, and also tells where in the plan it went and what its preview warns of. */
  proposePlay(id: string, play: ProposedPlay): PlayResult {
    const command = { ...play, type: 'play', unit: id } as const
    const answer = this.check(command)
    if (!answer.ok) return answer
    const { index, warnings } = this.previewPlay(id, play)
    this.submit(command)
    return { ok: true, index, warnings }
  }

  /** The player's survivors as scenario units, healed and with only what lasts, for the next `createBattle`. */
  party(): UnitSpec[] {
    return partyOf(this.world)
  }

  /** The whole state, between any two frames, for `loadBattle`. It holds no history, listeners or control. */
  save(): Uint8Array {
    refuseReentry(this.world)
    return writeSave(this.world)
  }

  /** The battle since it was created, loaded or reset, for `replayRecord`. It takes as long as playing that did. */
  record(): Uint8Array {
    return writeRecord(this.world, this.requirePast('recorded'))
  }

  get canUndo(): boolean {
    return this.past?.beforeLast(['order', 'set']) != null
  }

  /** Goes back to just before the last command that `submit` accepted, dice included. False if there is none. */
  undo(): boolean {
    return this.undoLast(['order', 'set'])
  }

  get canUndoOrder(): boolean {
    return this.past?.beforeLast(['order']) != null
  }

  /** As `undo`, but to just before the last command for a unit, taking back any `set` since on the way. */
  undoOrder(): boolean {
    return this.undoLast(['order'])
  }

  /** The phases and actions so far, oldest first. It is the same array until something is added or forgotten. */
  get history(): readonly HistoryEntry[] {
    refuseReentry(this.world)
    return this.past?.list ?? NO_HISTORY
  }

  /** The entry that the battle has been rewound to; otherwise `history.length`. */
  get historyIndex(): number {
    return this.past?.index ?? 0
  }

  /**
   * Goes to just before an entry of `history`. Later entries stay until the next frame or command, so it can also go
   * forward again, as far as `history.length`: the moment that it was first rewound from.
   */
  rewind(index: number): void {
    this.requirePast('rewound').rewind(index)
    this.emitter.flush()
  }

  /** Its inputs up to now, as plain data for `playScript`. Unlike a record, it is made at once. */
  script(): Script {
    return this.requirePast('scripted').script()
  }

  /**
   * Takes on the past and the state that a script gives, from a battle that had the same start. Listeners hear a
   * `rewind` to where the two part, and every event from there.
   *
   * @throws {SaveError} when it doesn't fit, as after a change to the AI. The battle then stands where that showed.
   */
  playScript(script: Script): void {
    const past = this.requirePast('scripted')
    try {
      past.playScript(script)
    } finally {
      this.emitter.flush()
    }
  }

  /** Goes back to the start with no history, keeping live changes and listeners. It is far quicker than a new battle. */
  reset(seed: string | number = this.world.seed): void {
    const { world } = this
    refuseReentry(world)
    const text = seedText(seed)
    if (world.queuedChanges.length > 0) applyQueuedChanges(world)
    resetWorld(world, text)
    this.past &&= this.past.restart(startOf(world))
    emitRewind(world)
    this.emitter.flush()
  }

  /** Gives the battle new dice from here on, to see how else it might go. */
  reseed(seed: string | number): void {
    refuseReentry(this.world)
    this.take({ kind: 'reseed', seed: seedText(seed) })
  }

  /** The present moment, dice included, for `restore`. It costs about as much as one unit's turn. */
  snapshot(): Snapshot {
    refuseReentry(this.world)
    return new BattleSnapshot(this.world, this.past?.line ?? null)
  }

  /**
   * Goes to a snapshot of this battle, earlier or later. Live changes and the history become what they were then.
   * Control and listeners stay, and listeners hear a `rewind`.
   */
  restore(snapshot: Snapshot): void {
    const { world } = this
    refuseReentry(world)
    const line = BattleSnapshot.restore(snapshot, world)
    if (line !== null) this.past &&= this.past.follow(line)
    emitRewind(world)
    this.emitter.flush()
  }

  /** A separate battle in the same state, with the same past and control, and no listeners. */
  clone(): Battle {
    refuseReentry(this.world)
    const copy = new Battle(
      worldAt(new WorldSnapshot(this.world), this.world),
      { control: this.control, history: false },
      startOf,
    )
    copy.past = this.past?.copyFor(copy.playback) ?? null
    return copy
  }

  /** What a command comes to once it is checked. A unit's is also left in `intent`, with its quote in scratch. */
  private inputOf(command: Command): Input | Refusal {
    const { world, intent } = this
    refuseQuestionFromRule(world)
    if (command?.type !== 'set')
      return admit(world, command, intent, this.mayCommand) ?? { kind: 'order', intent: new Intent().copy(intent) }
    intent.clear()
    const change = checkChange(world, command.path, command.value)
    return 'reason' in change ? change : { kind: 'set', change }
  }

  private take(input: Input): void {
    this.past?.note(input)
    this.playback.take(input)
  }

  private frame(): void {
    this.playback.frame()
    if (this.world.events !== null) this.emitter.flush()
    if (this.world.plugins !== null) throwKeptFault(this.world.plugins)
  }

  private undoLast(kinds: readonly Input['kind'][]): boolean {
    refuseReentry(this.world)
    const moment = this.past?.beforeLast(kinds) ?? null
    if (moment === null) return false
    this.past?.undoTo(moment)
    this.emitter.flush()
    return true
  }

  private requirePast(done: string): History {
    refuseReentry(this.world)
    if (this.past === null) throw new Error(`A battle made with "history: false" cannot be ${done}`)
    return this.past
  }
}

function openCopy(world: World, control: Control): Battle {
  return new Battle(world, { control, history: false }, startOf, false)
}
