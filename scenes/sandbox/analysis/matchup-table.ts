// A page of the table of every unit against every foe.
import {
  type Battle,
  createBattle,
  type ForecastOptions,
  loadBattle,
  type PluginOptions,
  type Scenario,
  type SideName,
  type UnitSpec,
  type UnitView,
} from '../../../src/index.ts'
import { sideOf, type Viewer } from '../state/tableau.ts'
import { arenaId, arenaOf, FARTHEST, stepsFrom } from './arena.ts'
import { type Matchup, matchupOf, type NoMatchup } from './matchup.ts'

export const PAGE = { rows: 12, columns: 8 } as const

/** The units as the scenario has them, on open ground; or as they stand in a save, for all that a viewer knows. */
export type Armies = { readonly scenario: Scenario } | { readonly save: Uint8Array; readonly viewer: Viewer }

export interface TablePage {
  readonly attackers: SideName
  /** Numbers of pages, from 0. One past the end gives the last. */
  readonly down: number
  readonly across: number
}

/** Units that fight alike, and the first of them, who stands for all. */
export interface Kind {
  readonly unit: UnitView
  readonly count: number
}

export interface Heads {
  readonly kinds: readonly Kind[]
  readonly page: number
  /** The kinds on all pages. */
  readonly total: number
}

export interface MatchupTable {
  readonly rows: Heads
  readonly columns: Heads
  readonly cells: readonly (readonly (Matchup | NoMatchup)[])[]
}

interface Group<Unit> {
  readonly first: Unit
  count: number
}

interface Paged<Unit> extends Omit<Heads, 'kinds'> {
  readonly groups: readonly Group<Unit>[]
}

/** All of a unit that a fight can depend on. */
function buildOf({ id, name, at, ai, leash, arrives, drops, outlived, ...build }: UnitSpec): string {
  return JSON.stringify(build)
}

function sidesOf<Unit extends Pick<UnitSpec, 'team'>>(
  units: readonly Unit[],
  keyOf: (unit: Unit, isMany: boolean) => string,
  { attackers, down, across }: TablePage,
): [rows: Paged<Unit>, columns: Paged<Unit>] {
  const paged = (attacks: boolean, wanted: number, size: number): Paged<Unit> => {
    const side = units.filter(({ team }) => (sideOf(team) === attackers) === attacks)
    const groups = new Map<string, Group<Unit>>()
    for (const unit of side) {
      const key = keyOf(unit, side.length > 4 * size)
      const group = groups.get(key) ?? { first: unit, count: 0 }
      group.count++
      groups.set(key, group)
    }
    const page = Math.max(0, Math.min(wanted, Math.ceil(groups.size / size) - 1))
    return { groups: [...groups.values()].slice(page * size, (page + 1) * size), page, total: groups.size }
  }
  return [paged(true, down, PAGE.rows), paged(false, across, PAGE.columns)]
}

function tableOf<Unit>(
  [rows, columns]: readonly Paged<Unit>[],
  viewOf: (unit: Unit) => UnitView,
  match: (attacker: Unit, defender: Unit) => Matchup | NoMatchup,
): MatchupTable {
  const heads = ({ groups, page, total }: Paged<Unit>): Heads => ({
    kinds: groups.map(({ first, count }) => ({ unit: viewOf(first), count })),
    page,
    total,
  })
  const cells = rows.groups.map((row) => columns.groups.map((column) => match(row.first, column.first)))
  return { rows: heads(rows), columns: heads(columns), cells }
}

/** The foe is brought to each distance that the weapon reaches, so the attacker has not moved. */
function waysToAttack(arena: Battle, id: string): ForecastOptions[] {
  const { at, weapon } = arena.unit(id)
  const { min, max } = weapon === null ? { min: 1, max: 1 } : arena.scenario.weapons[weapon].range
  const [near, far] = [min, max].map((steps) => Math.max(1, Math.min(FARTHEST, steps)))
  return Array.from({ length: far - near + 1 }, (_, more) => ({ defenderAt: stepsFrom(at ?? [0, 0], near + more) }))
}

function onOpenGround(scenario: Scenario, page: TablePage, options: PluginOptions): MatchupTable {
  const sides = sidesOf(scenario.units, buildOf, page)
  const fighters = sides.flatMap(({ groups }) => groups.map(({ first }) => first))
  const arena = createBattle(arenaOf(scenario, fighters), { ...options, history: false })
  return tableOf(
    sides,
    (spec) => ({ ...arena.unit(arenaId(spec)), id: spec.id, name: spec.name ?? spec.id }),
    (attacker, defender) =>
      matchupOf(arena, arenaId(attacker), arenaId(defender), waysToAttack(arena, arenaId(attacker))),
  )
}

function asTheyStand(save: Uint8Array, viewer: Viewer, page: TablePage, options: PluginOptions): MatchupTable {
  const battle = loadBattle(save, { ...options, history: false })
  const view = viewer === 'all' ? battle : battle.viewFor(viewer)
  // Where a unit stands matters, so only a large army's are grouped.
  const keyOf = (unit: UnitView, isMany: boolean): string =>
    isMany ? JSON.stringify([unit.team, unit.class, unit.hp, unit.stats, unit.weapon, unit.skills]) : unit.id
  const living = view.units().filter(({ alive }) => alive)
  return tableOf(
    sidesOf(living, keyOf, page),
    (unit) => unit,
    (attacker, defender) => matchupOf(view, attacker.id, defender.id),
  )
}

export function matchupTable(armies: Armies, page: TablePage, options: PluginOptions = {}): MatchupTable {
  return 'save' in armies
    ? asTheyStand(armies.save, armies.viewer, page, options)
    : onOpenGround(armies.scenario, page, options)
}
