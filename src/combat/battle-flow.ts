import type { BattleEvent } from '../../components/events.ts'
import type { Scenario } from '../../components/scenario.ts'
import type { Coordinates } from '../../components/vocabulary.ts'
import type { Command } from '../../systems/protocol/commands.ts'
import type { Answer, Refusal } from '../../systems/protocol/refusals.ts'
import type { Battle } from '../battle/battle.ts'
import type { RunOptions } from '../battle/views.ts'
import { type CombatState, CombatStateType } from '../shared/types.ts'
import { ActionMenu } from './action-menu.ts'
import { BattleLog } from './battle-log.ts'
import { positionOf, withRanges } from './flow-ranges.ts'
import { isSameStanding, type Standing, standingOf } from './flow-standing.ts'
import type {
  ActionChoice,
  ActionOption,
  BattleFlow,
  FlowOptions,
  ProvisionalMove,
  Target,
  TargetOption,
} from './flow-types.ts'
import { Orders } from './orders.ts'
import { type Rehearsal, rehearseMove } from './provisional-move.ts'
import { type CombatInput, createCombatState, reduceCombatState } from './state-machine.ts'

const { Deploy, UnitSelect, MoveSelect, ActionSelect, TargetSelect, Reaction, Planning } = CombatStateType
const OK: Answer = Object.freeze({ ok: true })

/** Plays a battle by hand, through the states of `reduceCombatState`. Call `dispose` when done with it. */
export function createBattleFlow(battle: Battle, options: FlowOptions = {}): BattleFlow {
  return new Flow(battle, options)
}

class Flow implements BattleFlow {
  readonly battle: Battle
  readonly dispose: () => void
  private readonly orders: Orders
  private readonly log: BattleLog
  private machine: CombatState = createCombatState()
  private rehearsal: Rehearsal | null = null
  private aimed: ActionChoice | null = null
  /** Kept until the selection or the battle changes, since it sorts every unit by distance. */
  private openMenu: ActionMenu | null = null
  private mayDeploy: boolean = true
  /** What `machine` last followed. */
  private standing: Standing | null = null
  private scenario: Scenario
  /** Whether anything but a change of settings has happened since. */
  private hasMovedOn: boolean = false
  /** `machine` with its ranges and log, worked out when first asked for. */
  private shown: CombatState | null = null

  constructor(battle: Battle, { logLimit }: FlowOptions) {
    this.battle = battle
    this.scenario = battle.scenario
    this.orders = new Orders(battle)
    this.log = new BattleLog(battle, logLimit)
    this.dispose = battle.on('event', (event) => this.hear(event))
  }

  get state(): CombatState {
    const machine = this.follow()
    this.shown ??= withRanges({ ...machine, combatLog: this.log.entries }, this)
    return this.shown
  }

  get view(): Battle {
    this.follow()
    return this.rehearsal?.copy ?? this.battle
  }

  get provisionalMove(): ProvisionalMove | null {
    this.follow()
    return this.rehearsal?.move ?? null
  }

  get aim(): ActionChoice | null {
    this.follow()
    return this.aimed
  }

  get selectable(): readonly string[] {
    this.follow()
    return this.standing?.units ?? []
  }

  get interruption(): Refusal | null {
    return this.orders.interruption
  }

  confirmDeployment(): Answer {
    if (this.follow().stateType !== Deploy)
      return { ok: false, reason: 'not_deploying', message: 'Deployment is over.' }
    this.mayDeploy = false
    return OK
  }

  selectUnit(unit: string): Answer {
    const { stateType } = this.follow()
    if (!this.selectable.includes(unit)) {
      return this.refusalOf(stateType === Deploy ? { type: 'deploy', unit, to: [0, 0] } : { type: 'wait', unit })
    }
    this.select(unit)
    return OK
  }

  selectDestination(to: Coordinates): Answer {
    const { stateType, selectedUnitId: unit } = this.follow()
    if (unit === null) return this.refuseWithoutUnit()
    if (stateType === Deploy) return this.submit({ type: 'deploy', unit, to })
    const move: Command = { type: 'move', unit, to }
    const from = this.battle.unit(unit).at ?? to
    const stays = this.isChoosing() && from[0] === to?.[0] && from[1] === to[1]
    // Submitting a move that will be refused changes nothing, but logs who is in the way.
    if (!stays && !this.battle.check(move).ok) return this.battle.submit(move)
    this.select(unit)
    this.rehearsal = stays ? null : rehearseMove(this.battle, unit, from, to)
    this.apply({ type: 'selectDestination', from: positionOf(from), to: positionOf(this.rehearsal?.move.to ?? from) })
    return OK
  }

  confirmMove(): Answer {
    const unit = this.follow().selectedUnitId
    if (unit === null) return this.refuseWithoutUnit()
    if (this.rehearsal) return this.give(unit, this.rehearsal.command, null)
    return this.refusalOf({ type: 'move', unit, to: this.battle.unit(unit).at ?? [0, 0] })
  }

  actions(): readonly ActionOption[] {
    if (!this.isChoosing() && this.machine.stateType !== Reaction) return []
    const options = this.menu()?.options() ?? []
    return options.map((option) => (this.onlyMoves(option.choice) ? { ...option, answer: OK } : option))
  }

  selectAction(choice: ActionChoice): Answer {
    const menu = this.menu()
    if (menu === null) return this.refuseWithoutUnit()
    if (menu.aimOf(choice) === 'none') return this.submit(menu.commandFor(choice))
    const answer = menu.check(choice)
    if (!answer.ok) return answer
    if (!this.isChoosing()) return this.refuseWithoutUnit('Confirm the deployment first.')
    if (this.machine.stateType === MoveSelect) this.stay()
    this.aimed = { ...choice }
    this.apply({
      type: 'selectAction',
      action: choice.type === 'skill' || choice.type === 'item' ? choice.type : 'attack',
    })
    return OK
  }

  targets(choice: ActionChoice | null = this.aim): readonly TargetOption[] {
    return choice === null ? [] : (this.menu()?.targets(choice) ?? [])
  }

  checkTarget(target: Target): Answer {
    const { aim } = this
    return (aim && this.menu()?.checkTarget(aim, target)) ?? this.refuseWithoutUnit('Choose an action first.')
  }

  confirmTarget(target: Target): Answer {
    const answer = this.checkTarget(target)
    const command = answer.ok && this.aimed && this.menu()?.commandFor(this.aimed, target)
    return command ? this.submit(command) : answer
  }

  submit(command: Command): Answer {
    this.follow()
    if (!isOrder(command)) return this.battle.submit(command)
    const { rehearsal } = this
    if (rehearsal?.move.unit !== command.unit) return this.give(command.unit, command, null)
    if (this.onlyMoves(command)) return this.confirmMove()
    const answer = rehearsal.copy.check(command)
    return answer.ok ? this.give(command.unit, rehearsal.command, command) : answer
  }

  cancel(): boolean {
    const { stateType, selectedUnitId } = this.follow()
    if (stateType === Deploy && selectedUnitId !== null) this.select(null)
    else if (!this.isChoosing()) return false
    else {
      if (stateType !== TargetSelect) this.rehearsal = null
      this.aimed = null
      this.apply({ type: 'cancel' })
    }
    return true
  }

  undo(): boolean {
    if (this.follow().undoStack.length === 0) return this.orders.undo()
    if (this.aimed) this.cancel()
    return this.cancel()
  }

  moveCursor(to: Coordinates): void {
    const { state } = this
    if (state.cursorPosition.x === to[0] && state.cursorPosition.y === to[1]) return
    this.apply({ type: 'moveCursor', to: positionOf(to) })
    // The ranges still hold, and copying the descriptors leaves the danger zone unworked.
    const kept = Object.getOwnPropertyDescriptors(state)
    kept.cursorPosition.value = this.machine.cursorPosition
    this.shown = Object.defineProperties({ ...this.machine }, kept)
  }

  step(dt: number): void {
    if (!this.isDeploying()) this.battle.step(dt)
  }

  run(options?: RunOptions): void {
    if (!this.isDeploying()) this.battle.run(options)
  }

  private hear(event: BattleEvent): void {
    if (event.type !== 'set' && event.type !== 'blocked') this.hasMovedOn = true
    if (event.type === 'rewind') this.mayDeploy = true
    this.log.hear(event)
    this.orders.hear(event)
  }

  /** Brings the machine up to date with the battle, which anyone may have changed. */
  private follow(): CombatState {
    const standing = standingOf(this.battle, this.log.phase, this.mayDeploy, this.orders.actor !== null)
    const standsStill = !this.hasMovedOn && this.standing !== null && isSameStanding(standing, this.standing)
    if (standsStill && this.scenario === this.battle.scenario) return this.machine
    const { machine, rehearsal, aimed } = this
    this.standing = standing
    this.scenario = this.battle.scenario
    this.hasMovedOn = false
    if (standing.units.length > 0) this.orders.actor = null
    this.select(standsStill ? machine.selectedUnitId : this.unitInPlay(standing))
    if (standsStill && machine.undoStack.length > 0) this.chooseAgain(rehearsal?.destination, aimed)
    return this.machine
  }

  /** After a change of settings, as much of the player's choices as is still allowed. */
  private chooseAgain(destination: Coordinates | undefined, aim: ActionChoice | null): void {
    if (destination === undefined) this.stay()
    else if (!this.selectDestination(destination).ok) return
    if (aim) this.selectAction(aim)
  }

  /** The unit that needs no selecting: it is acting, being asked, or in the middle of its window. */
  private unitInPlay({ stateType, units }: Standing): string | null {
    if (stateType === Reaction || stateType === Planning) {
      return units.find((unit) => unit === this.machine.selectedUnitId) ?? units[0]
    }
    if (stateType !== UnitSelect) return this.orders.actor
    return units.length === 1 && this.battle.unit(units[0]).window !== 'pending' ? units[0] : null
  }

  private select(unit: string | null): void {
    if (this.standing === null) return
    this.rehearsal = this.aimed = this.openMenu = null
    this.apply({ type: 'follow', ...this.standing, selectedUnitId: unit })
    if (unit !== null) this.apply({ type: 'selectUnit', unitId: unit })
  }

  private stay(): void {
    const { selectedUnitId } = this.machine
    const at = selectedUnitId === null ? null : this.battle.unit(selectedUnitId).at
    if (at) this.selectDestination(at)
  }

  private apply(input: CombatInput): void {
    this.machine = reduceCombatState(this.machine, input)
    this.shown = null
  }

  private give(unit: string, first: Command, then: Command | null): Answer {
    const answer = this.orders.give(unit, first, then)
    if (answer.ok) this.hasMovedOn = true
    return answer
  }

  private menu(): ActionMenu | null {
    const { selectedUnitId, stateType } = this.follow()
    if (selectedUnitId === null) return null
    this.openMenu ??= new ActionMenu(this.view, selectedUnitId, stateType === Reaction)
    return this.openMenu
  }

  private isChoosing(): boolean {
    const { stateType } = this.follow()
    return stateType === MoveSelect || stateType === ActionSelect || stateType === TargetSelect
  }

  private isDeploying(): boolean {
    return this.battle.phase === 1 && this.follow().stateType === Deploy
  }

  /** Waiting after a move that ends the battle, or the window, is just that move. */
  private onlyMoves({ type }: ActionChoice | Command): boolean {
    const { rehearsal } = this
    return type === 'wait' && rehearsal !== null && !rehearsal.copy.check({ type, unit: rehearsal.move.unit }).ok
  }

  private refusalOf(command: Command, otherwise: string = 'That cannot be done now.'): Refusal {
    const answer = this.battle.check(command)
    return answer.ok ? { ok: false, reason: 'invalid_command', message: otherwise } : answer
  }

  /** The battle's own refusal if it takes no orders now, such as `busy`. */
  private refuseWithoutUnit(advice: string = 'Select a unit first.'): Refusal {
    if (this.selectable.length > 0) return { ok: false, reason: 'invalid_command', message: advice }
    const { scenario, control } = this.battle
    const team = control.player === 'manual' ? 'player' : 'enemy'
    const played = scenario.units.find((unit) => unit.team === team && this.battle.unit(unit.id).alive)
    const unit = this.machine.selectedUnitId ?? (played ?? scenario.units[0]).id
    return this.refusalOf({ type: 'wait', unit }, advice)
  }
}

const ORDER_TYPES = ['move', 'attack', 'skill', 'item', 'equip', 'wait', 'pass'] as const

/** Whether frames carry it out. The rest take effect at once. */
function isOrder(command: Command): command is Extract<Command, { type: (typeof ORDER_TYPES)[number] }> {
  return ORDER_TYPES.some((type) => type === command?.type)
}
