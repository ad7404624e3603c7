import { SEATS } from '../../components/definitions/exchange-limits.ts'
import type { Scenario } from '../../components/definitions/scenario.ts'
import { COMMANDERS, SIDES, Side, Status, Team } from '../../components/definitions/vocabulary.ts'
import type { Plugins } from '../../components/plugins/plugins.ts'
import { Outcome, Stage } from '../../components/state/clock.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { uncommittedAt } from '../../systems/exchange/planning.ts'
import { keepingFaults } from '../../systems/plugins/guards.ts'
import { Awaited, answeredAction, awaited, isOwedWindow, nextActor, triggerOf } from '../../systems/queries/decision.ts'
import { idOf } from '../../systems/queries/names.ts'
import { sideOfPhase } from '../../systems/rules/time.ts'
import { runTurn } from '../../systems/schedule.ts'
import { decideAction, decideReaction } from '../ai/decide.ts'
import { planAllSeats } from '../ai/exchange/plan.ts'
import { Mind } from '../ai/mind.ts'
import { thinkFor } from '../ai/scouting/picture.ts'
import type { Suggestion, SuggestOptions } from '../commanders/advice/advisor.ts'
import { Advisor } from '../commanders/advice/advisor.ts'
import { Commanders } from '../commanders/commanders.ts'
import { Verdicts } from '../commanders/expert/verdicts.ts'
import { commanderOf } from '../commanders/scripts.ts'
import { PluginAis } from '../plugins/plugin-ais.ts'
import type { OpenCopy } from '../plugins/private-copy.ts'
import { unknownName } from '../scenario/wording.ts'
import type { Control, Controller, Decision } from '../views/views.ts'

function isManualController(side: string, controller: Controller | undefined, current: boolean): boolean {
  if (controller === undefined) return current
  if (controller === 'manual' || controller === 'ai') return controller === 'manual'
  throw new TypeError(`control.${side} must be "manual" or "ai", not ${JSON.stringify(controller)}`)
}

function decideByStandard(world: World, mind: Mind, decision: Awaited): void {
  if (decision === Awaited.Action) decideAction(world, mind, nextActor(world))
  else if (decision === Awaited.Reaction) decideReaction(world, mind, world.clock.offeredTo)
  else if (decision === Awaited.Timeline) planAllSeats(world, mind.intent)
}

/** Knows who decides for each unit, and lets the AI answer before a frame. */
export class Driver {
  readonly verdicts: Verdicts = new Verdicts()
  private readonly world: World
  /** By side. They are one and the same, unless fog gives each side its own knowledge. */
  private readonly commanders: readonly Commanders[]
  private readonly pluginAis: PluginAis | null
  private advisor: Advisor | null = null
  /** Bit `side` is set when that side is manual. */
  private manualSides: number = 0
  /** The scenario under which the standard AI was last found to play every unit from `mind`, with nobody else to ask. */
  private allStandard: Scenario | null = null
  private readonly mind: Mind

  /** Without `openCopy`, the built-in AI stands in for plugins' AIs. */
  constructor(world: World, openCopy: OpenCopy | null) {
    this.world = world
    this.mind = new Mind(world)
    const first = new Commanders(world, this.mind, this.verdicts)
    this.commanders = [first, world.fog === null ? first : new Commanders(world, new Mind(world), this.verdicts)]
    this.pluginAis = world.plugins && openCopy && new PluginAis(world, world.plugins, openCopy)
  }

  get control(): Required<Control> {
    const controller = (side: Side): Controller => ((this.manualSides >> side) & 1 ? 'manual' : 'ai')
    return { player: controller(Side.Player), enemy: controller(Side.Enemy) }
  }

  setControl({ player, enemy, ...others }: Control): void {
    const [stray] = Object.keys(others)
    if (stray !== undefined) throw new TypeError(`control: ${unknownName('side', stray, SIDES)}`)
    this.allStandard = null
    const playerBit = isManualController('player', player, (this.manualSides & 1) !== 0) ? 1 : 0
    this.manualSides = playerBit | (isManualController('enemy', enemy, (this.manualSides & 2) !== 0) ? 2 : 0)
  }

  isManual(unit: number): boolean {
    const { side, team, statuses } = this.world.unit
    return (
      ((this.manualSides >> side[unit]) & 1) !== 0 &&
      team[unit] !== Team.Ally &&
      (statuses[unit] & Status.Possessed) === 0
    )
  }

  /**
   * Lets the AI make the decision awaited, if there is one. False if it is for a person to make, or if an expert has
   * simulated `most` unit-turns and is not done.
   */
  decide(most: number = Infinity): boolean {
    const { world } = this
    const decision = awaited(world)
    if (decision === Awaited.Nothing) return true
    if (world.scenario !== this.allStandard) return this.handOut(decision, most)
    decideByStandard(world, this.mind, decision)
    return true
  }

  /** Plays the rest of a side's turns, as far as the AI decides them, with nothing between frames. Returns how many ran. */
  playTurns(): number {
    const { world, mind } = this
    const { clock } = world
    let frames = 0
    for (; clock.stage === Stage.Turns && clock.outcome === Outcome.None; frames++) {
      if (world.scenario === this.allStandard) decideByStandard(world, mind, awaited(world))
      else if (!this.decide()) break
      runTurn(world)
    }
    return frames
  }

  private handOut(decision: Awaited, most: number): boolean {
    const { world } = this
    const { player, enemy } = world.scenario.commanders
    const alone = this.manualSides === 0 && world.plugins === null && world.fog === null
    if (alone && player === 'standard' && enemy === 'standard') this.allStandard = world.scenario
    if (this.manualSides !== 0 && this.manualDeciders(decision, 1).length > 0) return false
    return world.plugins === null ? this.decideAll(decision, most) : this.decideGuarded(world.plugins, decision, most)
  }

  /** Apart from `handOut`, since a function with a closure in it allocates on every call. */
  private decideGuarded(plugins: Plugins, decision: Awaited, most: number): boolean {
    let decided = true
    keepingFaults(plugins, () => {
      decided = this.decideAll(decision, most)
    })
    return decided
  }

  /** Null if no manual side has to decide. */
  suggest({ commander = 'expert' }: SuggestOptions): Suggestion | null {
    const { world } = this
    if (!COMMANDERS.includes(commander))
      throw new TypeError(`suggest: ${unknownName('commander', commander, COMMANDERS)}`)
    const [unit] = this.manualDeciders(world.clock.outcome === Outcome.None ? awaited(world) : Awaited.Nothing, 1)
    if (unit === undefined) return null
    this.advisor ??= new Advisor(world)
    return this.advisor.suggest(unit, commander)
  }

  get waitingFor(): Decision | null {
    const { world } = this
    const decision = world.clock.outcome === Outcome.None ? awaited(world) : Awaited.Nothing
    const units = this.manualDeciders(decision, Infinity).map((unit) => idOf(world, unit))
    return units.length === 0 ? null : this.describe(decision, units)
  }

  private describe(decision: Awaited, units: string[]): Decision {
    const { world } = this
    if (decision === Awaited.Reaction)
      return { kind: 'reaction', units, trigger: triggerOf(world, answeredAction(world)) }
    const { records, depth } = world.stack
    if (decision === Awaited.Timeline) return { kind: 'timeline', units, trigger: triggerOf(world, records[depth - 1]) }
    return depth > 1
      ? { kind: 'action', units, trigger: triggerOf(world, records[depth - 2]) }
      : { kind: 'action', units }
  }

  /** The AI plans a timeline only once every person has committed, so that nothing they can ask depends on its plan. */
  private decideAll(decision: Awaited, most: number): boolean {
    const { world } = this
    if (decision === Awaited.Action) return this.decideFor(decision, nextActor(world), most)
    if (decision === Awaited.Reaction) return this.decideFor(decision, world.clock.offeredTo, most)
    for (let seat = 0; seat < SEATS && world.exchange.seats.unit[seat] !== NOBODY; seat++) {
      const unit = uncommittedAt(world, seat)
      // Plans take effect at once, and no frame may come between two, so these are never spread.
      if (unit !== NOBODY) this.decideFor(decision, unit, Infinity)
    }
    return true
  }

  private decideFor(decision: Awaited, unit: number, most: number): boolean {
    return this.world.fog === null ? this.think(decision, unit, most) : this.thinkInFog(decision, unit, most)
  }

  private thinkInFog(decision: Awaited, unit: number, most: number): boolean {
    return thinkFor(this.world, unit, () => this.think(decision, unit, most))
  }

  private think(decision: Awaited, unit: number, most: number): boolean {
    const { world, pluginAis } = this
    const commanders = this.commanders[world.unit.side[unit]]
    if (pluginAis === null || !pluginAis.decidesFor(unit))
      return commanders.decide(decision, unit, commanderOf(world, unit), most)
    pluginAis.decide(unit, commanders.mind, this.describe(decision, [idOf(world, unit)]))
    return true
  }

  private manualDeciders(decision: Awaited, most: number): number[] {
    const { world } = this
    const manual = (units: number[]): number[] => units.filter((unit) => unit !== NOBODY && this.isManual(unit))
    if (decision === Awaited.Nothing) return []
    if (decision === Awaited.Reaction) return manual([world.clock.offeredTo])
    if (decision === Awaited.Timeline)
      return manual(Array.from({ length: SEATS }, (_, seat) => uncommittedAt(world, seat)))
    return world.stack.top === null ? this.manualUnitsOwedWindows(most) : manual([world.stack.top.unit])
  }

  /** A side's berserk and charmed units go after the others, which leaves time to cure them. */
  private manualUnitsOwedWindows(most: number): number[] {
    const { world } = this
    const side = sideOfPhase(world.clock.phase)
    const order = world.roster.turnOrder[side]
    const units: number[] = []
    if (((this.manualSides >> side) & 1) === 0) return units
    for (let i = world.clock.cursor; i < order.length && units.length < most; i++) {
      if (world.unit.team[order[i]] === Team.Ally) break
      if (isOwedWindow(world, order[i]) && this.isManual(order[i])) units.push(order[i])
    }
    return units
  }
}
