import type { Scenario } from '../../components/definitions/scenario.ts'
import { type Coordinates, type Side, TEAMS } from '../../components/definitions/vocabulary.ts'
import { Total } from '../../components/fog.ts'
import { NO_CELL } from '../../components/state/board.ts'
import { Life, NOBODY } from '../../components/state/unit.ts'
import { isKnownTo, missedBy, watcherOf } from '../../systems/queries/fog.ts'
import { gearAt, skillAt } from '../../systems/queries/units.ts'
import { coordinatesOf } from '../../systems/rules/grid.ts'
import { exploredCellsOf, type LastSeen, type Visibility, visibleCellsOf } from '../views/sight.ts'
import { unitView } from '../views/unit-view.ts'
import type { BattleStats, UnitView, UsageView } from '../views/views.ts'
import { ExchangeView } from './exchange-view.ts'

/** The parts of a scenario that both sides know. */
export const PUBLIC_SECTIONS = [
  'version',
  'name',
  'melee',
  'weather',
  'sight',
  'commanders',
  'map',
  'terrain',
  'weapons',
  'armor',
  'items',
  'skills',
  'classes',
  'cards',
  'victory',
  'defeat',
  'tuning',
  'rules',
] as const satisfies readonly (keyof Scenario)[]

/** A battle's questions, without the foes that one side knows nothing of. Ask them while the world is as that side knows it. */
export abstract class SideQuestions extends ExchangeView {
  /** @internal */
  protected abstract get asker(): Side

  /** The rules, the map and the side's own units. It has no seed and no events, and under fog no foe. */
  override get scenario(): Scenario {
    const { world } = this
    const shared: Partial<Scenario> = {}
    for (const key of PUBLIC_SECTIONS) if (key in world.scenario) Object.assign(shared, { [key]: world.scenario[key] })
    const units = this.known().filter((unit) => world.fog === null || this.isOwn(unit))
    // The list has every required section but these two.
    return { ...(shared as Scenario), seed: '', units: units.map((unit) => world.scenario.units[unit - 1]) }
  }

  /** Under fog it has none, since unseen foes may set them. */
  override get flags(): Record<string, number> {
    return this.world.fog === null ? super.flags : {}
  }

  /** Under fog, it counts only what the side's units had a part in. */
  override get stats(): BattleStats {
    const { rounds, unitTurns, attacks, strikes } = super.stats
    const missed = (total: Total): number => missedBy(this.world, this.asker, total)
    return {
      rounds,
      unitTurns: unitTurns - missed(Total.UnitTurns),
      attacks: attacks - missed(Total.Attacks),
      strikes: strikes - missed(Total.Strikes),
    }
  }

  /** Under fog, that of the side's own units. */
  override get usage(): UsageView {
    const { world } = this
    const held = new Set<string>()
    for (const unit of this.known().filter((each) => world.fog === null || this.isOwn(each))) {
      for (let slot = 0; slot < world.unit.slots; slot++) held.add(`gear ${gearAt(world, unit, slot)?.id}`)
      for (let slot = 0; slot < world.cooldowns.slots; slot++) held.add(`skill ${skillAt(world, unit, slot)?.id}`)
    }
    const kept = (kind: string, counts: UsageView['skills']): UsageView['skills'] =>
      Object.fromEntries(Object.entries(counts).filter(([id, count]) => count > 0 || held.has(`${kind} ${id}`)))
    const { weapons, items, skills } = this.usageOf(world.fog?.sides[this.asker].usage ?? world.usage)
    return { weapons: kept('gear', weapons), items: kept('gear', items), skills: kept('skill', skills) }
  }

  override unit(id: string): UnitView {
    return this.describe(this.entity(id))
  }

  /** The side's own, the foes that it sees, and those that it saw fall. */
  override units(): UnitView[] {
    return this.known().map((unit) => this.describe(unit))
  }

  /** Whether the side sees the ground of a cell now, or has seen it. Ground that `conceals` may hide a foe even so. */
  visibility(at: Coordinates): Visibility {
    const { world, asker } = this
    const cell = this.cellOnMap(at)
    if (world.fog === null || watcherOf(world, world.fog, asker, cell) !== NOBODY) return 'seen'
    return world.fog.sides[asker].explored[cell] === 0 ? 'unknown' : 'remembered'
  }

  /** The cells whose ground it sees now, in reading order. */
  visibleCells(): Coordinates[] {
    return visibleCellsOf(this.world, this.asker)
  }

  /** Those that it has ever seen. */
  exploredCells(): Coordinates[] {
    return exploredCellsOf(this.world, this.asker)
  }

  /** Each foe that it has lost sight of, and where and when it last saw it. */
  lastSeen(): LastSeen[] {
    const { world, asker } = this
    if (world.fog === null) return []
    const { life, cell, lostPhase } = world.fog.sides[asker]
    return Array.from(world.roster.sides[1 - asker])
      .filter((foe) => life[foe] === Life.Waiting && cell[foe] !== NO_CELL)
      .map((foe) => ({
        unit: world.scenario.units[foe - 1].id,
        team: TEAMS[world.unit.team[foe]],
        class: world.scenario.units[foe - 1].class,
        at: coordinatesOf(world.board, cell[foe]),
        phase: lostPhase[foe],
      }))
  }

  /** @internal */
  protected override knows(unit: number): boolean {
    return isKnownTo(this.world, this.asker, unit)
  }

  /**
   * Under fog a foe's orders are secret, so its range allows for none.
   * @internal
   */
  protected override isManual(unit: number): boolean {
    return this.world.fog !== null && !this.isOwn(unit)
  }

  /** @internal */
  protected isOwn(unit: number): boolean {
    return this.world.unit.side[unit] === this.asker
  }

  private known(): number[] {
    return Array.from({ length: this.world.roster.count }, (_, at) => at + 1).filter((unit) => this.knows(unit))
  }

  private describe(unit: number): UnitView {
    const view = unitView(this.world, unit)
    const aim = view.charging === null ? NOBODY : this.world.cooldowns.chargeTarget[unit]
    return view.charging === null || aim === NOBODY || this.knows(aim)
      ? view
      : { ...view, charging: { ...view.charging, cells: [] } }
  }
}
