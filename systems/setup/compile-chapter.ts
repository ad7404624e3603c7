import {
  type Cells,
  type LockName,
  type LockSpec,
  listCells,
  type OccasionName,
} from '../../components/definitions/chapter.ts'
import type { Scenario, UnitSpec } from '../../components/definitions/scenario.ts'
import { type Coordinates, TEAMS } from '../../components/definitions/vocabulary.ts'
import {
  ABSENT,
  type ChapterAction,
  type ChapterRules,
  type EventRules,
  type LockRules,
} from '../../components/rules/chapter.ts'
import type { Census } from '../../components/rules/definitions.ts'
import { TriggerBit } from '../../components/rules/rule-set.ts'
import type { Board } from '../../components/state/board.ts'
import type { ChapterCensus } from '../../components/state/chapter.ts'
import type { UnitIds } from '../../components/state/roster.ts'
import { NOBODY } from '../../components/state/unit.ts'
import { sourceOf } from '../rule-set/compile-effects.ts'
import { readsFlags } from '../rule-set/compile-rule-set.ts'
import { type NamedAction, namedActionsOf, setsAbsentUnit } from '../rule-set/named-actions.ts'
import { type RulebookBuilder, usesOfParts } from '../rule-set/rulebook-builder.ts'
import { cellAt } from '../rules/grid.ts'
import { changingCells } from './chapter-census.ts'
import { packOf, weaponIdOf } from './loadout.ts'

/** Looks up what a scenario's events name. */
class Names {
  private readonly scenario: Scenario
  private readonly census: Census
  private readonly board: Board
  private readonly byId: UnitIds

  constructor(scenario: Scenario, census: Census, board: Board, byId: UnitIds) {
    this.scenario = scenario
    this.census = census
    this.board = board
    this.byId = byId
  }

  unit(id: string | undefined): number {
    return id === undefined ? NOBODY : (this.byId.get(id) ?? ABSENT)
  }

  cell([x, y]: Coordinates): number {
    return cellAt(this.board, x, y)
  }

  cells(at: Cells | undefined): number[] {
    return listCells(at).map((each) => this.cell(each))
  }

  gear(id: string = ''): number {
    return this.census.gear.indexOf(id)
  }

  terrain(id: string = ''): number {
    return this.census.terrain.indexOf(id) + 1
  }

  /** The id of the terrain that the map's rows give. */
  drawnAt([x, y]: Coordinates): string {
    const { rows, legend } = this.scenario.map
    return rows === undefined ? 'plains' : legend[Array.from(rows[y])[x]]
  }
}

function compileAction(
  names: Names,
  scenario: Scenario,
  { flags, paths }: ChapterCensus,
  { spec }: NamedAction,
): ChapterAction {
  const teams: readonly string[] = TEAMS
  const indexes: Readonly<Record<string, (() => number) | undefined>> = {
    terrain: () => names.terrain(spec.to),
    give: () => names.gear(spec.item),
    team: () => teams.indexOf(spec.to ?? ''),
    set: () => paths.indexOf(spec.path ?? ''),
    flag: () => flags.indexOf(spec.name ?? ''),
  }
  const unit = setsAbsentUnit(scenario, spec) ? ABSENT : names.unit(spec.unit)
  return { spec, unit, cells: names.cells(spec.at), index: indexes[spec.type]?.() ?? -1 }
}

/** Chests come first, so that a chest's index is its row in `opened`. */
function compileLocks(names: Names, { map, items, terrain }: Scenario, census: Census): LockRules[] {
  const { doors = [], chests = [] } = map
  const special = new Set([...doors, ...chests].map(({ key }) => key))
  const lock = (kind: LockName, { at, key, requiresKey }: LockSpec, gives: number): LockRules => {
    const fits = (id: string): boolean =>
      Object.hasOwn(items, id) &&
      items[id].effect.type === 'key' &&
      (items[id].effect.opens ?? kind) === kind &&
      !special.has(id)
    const keys = census.gear.filter((id) => (key === undefined ? fits(id) : id === key))
    return { kind, cell: names.cell(at), keys: requiresKey === false ? null : keys.map((id) => names.gear(id)), gives }
  }
  const under = (at: Coordinates): string => (terrain[names.drawnAt(at)].passable.foot ? names.drawnAt(at) : 'plains')
  return [
    ...chests.map((chest) => lock('chest', chest, names.gear(chest.item))),
    ...doors.map((door) => lock('door', door, names.terrain(door.to ?? under(door.at)))),
  ]
}

function compileDrops(names: Names, scenario: Scenario): ChapterRules['drops'] {
  const dropsOf = (spec: UnitSpec, ids: readonly string[]): { gear: number; carried: boolean }[] => {
    const carried = [weaponIdOf(scenario, spec), ...packOf(scenario, spec)]
    return ids.map((id) => ({ gear: names.gear(id), carried: carried.includes(id) }))
  }
  return new Map(scenario.units.flatMap((spec, index) => (spec.drops ? [[index + 1, dropsOf(spec, spec.drops)]] : [])))
}

function byCell(events: readonly EventRules[], indexes: readonly number[]): Map<number, number[]> {
  const lists = new Map<number, number[]>()
  for (const index of indexes)
    for (const cell of events[index].cells ?? []) lists.set(cell, [...(lists.get(cell) ?? []), index])
  return lists
}

export function compileChapter(
  builder: RulebookBuilder,
  scenario: Scenario,
  census: Census,
  board: Board,
  byId: UnitIds,
): ChapterRules | null {
  const { chapter } = census
  if (chapter === null) return null
  const names = new Names(scenario, census, board, byId)
  const named = namedActionsOf(scenario.rules, scenario.events)
  const events = (scenario.events ?? []).map((spec, index): EventRules => {
    const { parts, reads } = builder.ruleSet.events[index]
    for (const read of reads) builder.reads.add(read)
    return {
      spec,
      cells: spec.at === undefined ? null : new Set(names.cells(spec.at)),
      unit: names.unit(spec.unit),
      target: names.unit(spec.target),
      use: usesOfParts(sourceOf(spec), parts).uses[0],
    }
  })
  const those = (on: OccasionName): number[] => events.flatMap(({ spec }, index) => (spec.on === on ? [index] : []))
  const locks = compileLocks(names, scenario, census)
  const lockAt = new Map(locks.map(({ cell }, index) => [cell, index]))
  const door = census.terrain.length + 1
  const startOf = (at: Coordinates): number =>
    locks[lockAt.get(names.cell(at)) ?? -1]?.kind === 'door' ? door : names.terrain(names.drawnAt(at))
  return {
    events,
    rounds: those('round'),
    talks: those('talk'),
    entries: byCell(events, those('enter')),
    visits: byCell(events, those('visit')),
    // Under a name that no effect can have, so that `has` finds nothing.
    bearing: builder.bearing([
      { name: '\n', uses: events.flatMap(({ use }) => (use.part.trigger === TriggerBit.None ? [] : [use])) },
    ]),
    actions: named.map((action) => compileAction(names, scenario, chapter, action)),
    locks,
    lockAt,
    door,
    ground: new Map(changingCells(scenario, named).map((at, row) => [names.cell(at), { row, terrain: startOf(at) }])),
    drops: compileDrops(names, scenario),
    rulesReadFlags: readsFlags(builder.ruleSet),
  }
}
