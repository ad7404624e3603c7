import type { Scenario } from '../../components/definitions/scenario.ts'
import { type Coordinates, SIDES, type Side, type SideName } from '../../components/definitions/vocabulary.ts'
import type { BattleResult } from '../../components/events/events.ts'
import { NO_CELL } from '../../components/state/board.ts'
import { Outcome, STAGES, type StageName } from '../../components/state/clock.ts'
import { Life, NOBODY } from '../../components/state/unit.ts'
import type { Usage, World } from '../../components/world.ts'
import { asKnownTo } from '../../systems/fog/lens.ts'
import { refuseQuestionFromRule } from '../../systems/plugins/guards.ts'
import { deploymentCells, isDeploying } from '../../systems/precheck/move.ts'
import { coverAgainst, sees } from '../../systems/queries/line-of-sight.ts'
import { hasPatches } from '../../systems/queries/movement.ts'
import { idOf } from '../../systems/queries/names.ts'
import { forEachInRing } from '../../systems/queries/nearby.ts'
import { resultOf, roundsCompleted } from '../../systems/queries/objectives.ts'
import { gearAt } from '../../systems/queries/units.ts'
import { cellAt, coordinatesOf, gridDistance } from '../../systems/rules/grid.ts'
import { roundOfPhase, sideOfPhase } from '../../systems/rules/time.ts'
import { gearSlotOf, isCoordinates, skillSlotOf } from '../commands/encode-command.ts'
import { withDefenderOn } from '../odds/rehearsal.ts'
import { hashWorld } from '../state/hash.ts'
import { positionKeyOf } from '../state/position-key.ts'
import { featuresAt, flagsOf } from '../views/chapter.ts'
import { forecastOf, itemHealingOf, type SupposedAttack, skillPreviewOf } from '../views/forecast.ts'
import { attackRangeOf, dangerZoneOf, pathTo, reachableCells } from '../views/ranges.ts'
import { unitView } from '../views/unit-view.ts'
import type {
  BattleStats,
  CellView,
  Forecast,
  ForecastOptions,
  PathView,
  ReachableCell,
  SkillPreview,
  UnitView,
  UsageView,
} from '../views/views.ts'

export function sideNamed(side: SideName): Side {
  if (!SIDES.includes(side)) throw new RangeError(`A side is "player" or "enemy", not ${JSON.stringify(side)}`)
  return SIDES.indexOf(side)
}

/** Everything that can be asked of a battle. Asking never changes it; an unknown id or a malformed cell throws. */
export class BattleView {
  /** @internal */
  protected readonly world: World

  /** @internal */
  constructor(world: World) {
    this.world = world
  }

  /** @internal */
  static worldOf(view: BattleView): World {
    return view.world
  }

  /** The validated scenario, with the live changes made so far. */
  get scenario(): Scenario {
    return this.world.scenario
  }

  /** Every flag that an action can set, by name. One that none has set yet is 0. */
  get flags(): Record<string, number> {
    return flagsOf(this.world)
  }

  get seed(): string {
    return this.world.seed
  }

  /** From 1. A round is the player side's phase and then the enemy's. */
  get round(): number {
    return roundOfPhase(this.world.clock.phase)
  }

  /** The n of the log's `Tn`. */
  get phase(): number {
    return this.world.clock.phase
  }

  get side(): SideName {
    return SIDES[sideOfPhase(this.world.clock.phase)]
  }

  /** Where the phase stands. */
  get stage(): StageName {
    return STAGES[this.world.clock.stage]
  }

  /** Null until the battle ends. */
  get result(): BattleResult | null {
    return resultOf(this.world)
  }

  get stats(): BattleStats {
    const { outcome, unitTurns, attacks, strikes } = this.world.clock
    return { rounds: outcome === Outcome.None ? roundsCompleted(this.world) : this.round, unitTurns, attacks, strikes }
  }

  /** Weapons count strikes thrown and staff uses. What nobody carries or knows is left out. */
  get usage(): UsageView {
    return this.usageOf(this.world.usage)
  }

  /** @internal */
  protected usageOf(usage: Usage): UsageView {
    const { rules } = this.world
    const gear = rules.gear.map((each, index) => ({ ...each, count: usage.gear[index] }))
    return {
      weapons: Object.fromEntries(gear.filter(({ weapon }) => weapon !== null).map(({ id, count }) => [id, count])),
      items: Object.fromEntries(gear.filter(({ item }) => item !== null).map(({ id, count }) => [id, count])),
      skills: Object.fromEntries(rules.skills.map(({ id }, index) => [id, usage.skills[index]])),
    }
  }

  /** Sixteen hex digits that are the same for two battles in the same state, in any JavaScript engine. */
  hash(): string {
    return hashWorld(this.world)
  }

  /**
   * Sixteen hex digits that are the same for the same position of one scenario, however it was reached. Unlike `hash`,
   * it leaves out the dice, the running totals, EXP and all about the dead.
   */
  positionKey(): string {
    return positionKeyOf(this.world)
  }

  unit(id: string): UnitView {
    return unitView(this.world, this.entity(id))
  }

  /** In scenario order, the dead and those yet to arrive included. */
  units(): UnitView[] {
    return Array.from({ length: this.world.roster.count }, (_, index) => unitView(this.world, index + 1))
  }

  /** Null off the map. */
  cell(at: Coordinates): CellView | null {
    const { world } = this
    const cell = this.cellOrNone(at)
    if (cell === NO_CELL) return null
    const { id: terrain, defense, evasion, height } = world.rules.terrain[world.board.terrain[cell]]
    const occupant = world.board.occupant[cell]
    const patch = hasPatches(world) ? world.scenario.map.patches[world.board.patch[cell] - 1] : undefined
    return {
      at: [at[0], at[1]],
      terrain,
      defense,
      evasion,
      height,
      occupant: occupant === NOBODY ? null : idOf(world, occupant),
      patch: patch === undefined ? null : { ...patch, at: [at[0], at[1]] },
      ...(world.rules.chapter && featuresAt(world, cell)),
    }
  }

  /** In steps, whatever lies between. */
  distance(from: Coordinates, to: Coordinates): number {
    return gridDistance(this.world.board.shape, from, to)
  }

  /** Whether two cells have a line of sight, however far apart. Without `sight.lineOfSight` they always do. */
  sees(from: Coordinates, to: Coordinates): boolean {
    return sees(this.world, this.cellOnMap(from), this.cellOnMap(to))
  }

  /** What the rules read as `foe.cover`, for a shot from one cell at the other. */
  cover(from: Coordinates, to: Coordinates): number {
    return coverAgainst(this.world, this.cellOnMap(from), this.cellOnMap(to))
  }

  /** The cells of the map next to one. */
  neighbours(at: Coordinates): Coordinates[] {
    const cells: Coordinates[] = []
    forEachInRing(this.world, this.cellOnMap(at), 1, (cell) => cells.push(coordinatesOf(this.world.board, cell)))
    return cells
  }

  /** The other cells that a unit can move to, cheapest first: in its present window, or else in its next. */
  reachable(id: string): ReachableCell[] {
    return this.asOwnSide(id, (unit) => reachableCells(this.world, unit))
  }

  /** The route that a move would take, whether or not the unit can pay for it. Null if there is none. */
  path(id: string, to: Coordinates): PathView | null {
    return this.asOwnSide(id, (unit) => pathTo(this.world, unit, this.cellOrNone(to)))
  }

  /** The cells that a side could walk up to and aim a weapon or a harmful skill at, in its present or next phase, as far as its orders allow. */
  dangerZone(side: SideName): Coordinates[] {
    refuseQuestionFromRule(this.world)
    return dangerZoneOf(this.world, sideNamed(side), (unit) => this.isManual(unit))
  }

  /** One unit's part of its side's danger zone. */
  attackRange(id: string): Coordinates[] {
    return attackRangeOf(this.world, this.entity(id), (unit) => this.isManual(unit))
  }

  /**
   * An AI's view takes nobody for manual, since it has to decide the same whoever is.
   * @internal
   */
  protected isManual(_unit: number): boolean {
    return false
  }

  /** Where player units may be deployed. Empty once the first frame has run. */
  deploymentCells(): Coordinates[] {
    const { world } = this
    return isDeploying(world) ? Array.from(deploymentCells(world), (cell) => coordinatesOf(world.board, cell)) : []
  }

  /** Both sides' numbers for an attack, exactly as they would be rolled, with the terms of each. */
  forecast(attacker: string, defender: string, options: ForecastOptions = {}): Forecast {
    return this.suppose(attacker, defender, options, (attack) => forecastOf(this.world, attack))
  }

  /** The cells and units that a skill would touch, whether or not it can be used now. By default it is aimed at its user. */
  previewSkill(
    id: string,
    skill: string,
    aim: { readonly target?: string; readonly at?: Coordinates } = {},
  ): SkillPreview {
    const user = this.entityOnBoard(id)
    const slot = skillSlotOf(this.world, user, skill)
    if (slot < 0) throw new RangeError(`${id} does not know a skill called ${JSON.stringify(skill)}`)
    const cell =
      aim.at === undefined ? this.world.unit.cell[this.entityOnBoard(aim.target ?? id)] : this.cellOnMap(aim.at)
    return skillPreviewOf(this.world, user, slot, cell)
  }

  /** The HP that an item or a staff would restore, whether or not it can be used now. By default its user is the target. */
  previewItem(id: string, item: string, target: string = id): { readonly healing: number } {
    const user = this.entityOnBoard(id)
    const slot = gearSlotOf(this.world, user, item)
    if (slot < 0) throw new RangeError(`${id} does not carry an item called ${JSON.stringify(item)}`)
    return { healing: itemHealingOf(this.world, user, slot, this.entityOnBoard(target)) }
  }

  /** @internal */
  protected entity(id: string): number {
    refuseQuestionFromRule(this.world)
    const unit = this.world.roster.byId.get(id)
    if (unit === undefined || !this.knows(unit)) throw new RangeError(`There is no unit called ${JSON.stringify(id)}`)
    return unit
  }

  /** @internal */
  protected knows(_unit: number): boolean {
    return true
  }

  /** @internal */
  protected suppose<Answer>(
    attacker: string,
    defender: string,
    { from, weapon, defenderAt }: ForecastOptions,
    ask: (attack: SupposedAttack) => Answer,
  ): Answer {
    const { world } = this
    const unit = this.entityOnBoard(attacker)
    const target = this.entityOnBoard(defender)
    if (unit === target) throw new RangeError(`${attacker} cannot attack itself`)
    const slot = weapon === undefined ? world.unit.equipped[unit] : gearSlotOf(world, unit, weapon)
    if (weapon !== undefined && (slot < 0 || !Object.hasOwn(world.scenario.weapons, weapon))) {
      throw new RangeError(`${attacker} does not carry a weapon called ${JSON.stringify(weapon)}`)
    }
    // A staff that only heals strikes no more than a bare hand.
    const strikes = gearAt(world, unit, slot)?.weapon?.strikes === true
    const attack = {
      unit,
      target,
      slot: strikes ? slot : -1,
      from: from === undefined ? NO_CELL : this.cellOnMap(from),
    }
    return defenderAt === undefined
      ? ask(attack)
      : withDefenderOn(world, attack, this.cellOnMap(defenderAt), () => ask(attack))
  }

  /** A unit finds its way by what its side knows. */
  private asOwnSide<Answer>(id: string, ask: (unit: number) => Answer): Answer {
    const unit = this.entity(id)
    return asKnownTo(this.world, this.world.unit.side[unit], () => ask(unit))
  }

  private entityOnBoard(id: string): number {
    const unit = this.entity(id)
    const life = this.world.unit.life[unit]
    if (life !== Life.Alive)
      throw new RangeError(
        `${id} ${life === Life.Dead ? 'has been defeated' : life === Life.Carried ? 'is being carried' : 'has not arrived yet'}`,
      )
    return unit
  }

  private cellOrNone(at: Coordinates): number {
    if (!isCoordinates(at)) throw new TypeError(`A cell is [column, row] in whole numbers, not ${JSON.stringify(at)}`)
    return cellAt(this.world.board, at[0], at[1])
  }

  /** @internal */
  protected cellOnMap(at: Coordinates): number {
    const cell = this.cellOrNone(at)
    if (cell === NO_CELL) throw new RangeError(`(${at[0]},${at[1]}) is not on the map`)
    return cell
  }
}

/** For this package's own use: the columns behind a battle. */
export function worldOf(view: BattleView): World {
  return BattleView.worldOf(view)
}
