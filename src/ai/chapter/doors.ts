// Which doors stand between a side and what it is after.

import { Side } from '../../../components/definitions/vocabulary.ts'
import type { ChapterRules, LockRules } from '../../../components/rules/chapter.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import type { World } from '../../../components/world.ts'
import { canOpen, shutLockAt } from '../../../systems/queries/locks.ts'
import { cellsBeside, type Ground } from './ground.ts'

export interface Survey {
  /** Whether some of the side can get at no objective. */
  readonly barred: boolean
  /** The doors on the way to an objective; those of them that someone is waiting behind; and those before a prize. */
  readonly needed: ReadonlySet<LockRules>
  readonly barring: ReadonlySet<LockRules>
  readonly toPrizes: ReadonlySet<LockRules>
}

function cellsOfEvents({ events, talks }: ChapterRules, { chapter, ai }: World, winning: boolean): number[] {
  return events.flatMap(({ spec, cells, target }, index) => {
    if (chapter.happened[index] !== 0 || spec.do.some(({ type }) => type === 'win') !== winning) return []
    if (talks.includes(index)) return target > 0 ? [ai.phaseCell[target]] : []
    return spec.on === 'visit' || (winning && spec.on === 'enter') ? [...(cells ?? [])] : []
  })
}

/** As they stood at Phase Begin. */
function objectiveCells(world: World, rules: ChapterRules, side: Side): number[] {
  const { rout, bosses, goals } = world.rules.objectives
  const cellsOf = (units: ArrayLike<number>): number[] => Array.from(units, (unit) => world.ai.phaseCell[unit])
  const foes = cellsOf(world.roster.sides[1 - side])
  if (side === Side.Enemy) return foes
  return [
    ...goals.map(({ cell }) => cell),
    ...cellsOf(bosses),
    ...cellsOfEvents(rules, world, true),
    ...(rout ? foes : []),
  ]
}

/** By each region that these doors lead to from `start`, those on the shortest way there. */
function waysFrom(
  world: World,
  regions: Int32Array,
  start: number,
  doors: readonly LockRules[],
): Map<number, LockRules[]> {
  // A door is a region of its own, so that one may stand behind another.
  const regionAt = (cell: number): number => regions[cell] || (doors.some((door) => door.cell === cell) ? -cell : 0)
  const beside = doors.map(({ cell }) => [-cell, ...cellsBeside(world, cell).map(regionAt)])
  const ways = new Map<number, LockRules[]>([[start, []]])
  for (const [region, way] of ways) {
    doors.forEach((door, index) => {
      if (region === -door.cell) for (const next of beside[index]) if (next > 0 && !ways.has(next)) ways.set(next, way)
      if (beside[index].includes(region) && !ways.has(-door.cell)) ways.set(-door.cell, [...way, door])
    })
  }
  return ways
}

export function surveyDoors(world: World, rules: ChapterRules, ground: Ground, side: Side): Survey {
  const { phaseCell } = world.ai
  const members = world.roster.sides[side].filter((unit) => phaseCell[unit] !== NO_CELL)
  const shut = rules.locks.filter(({ cell }) => shutLockAt(world, cell) !== null)
  const doors = shut.filter((lock) => lock.kind === 'door' && members.some((unit) => canOpen(world, unit, lock)))
  const objectives = objectiveCells(world, rules, side).filter((cell) => cell !== NO_CELL)
  const prizes = [
    ...shut.flatMap(({ kind, cell }) => (kind === 'chest' ? [cell] : [])),
    ...cellsOfEvents(rules, world, false),
  ]
  const [needed, barring, toPrizes] = [new Set<LockRules>(), new Set<LockRules>(), new Set<LockRules>()]
  const seen = new Set<string>()
  let barred = false
  for (const unit of members) {
    const regions = ground.regionsOf(world, unit)
    const start = regions[phaseCell[unit]]
    const key = `${world.unit.movementType[unit]} ${start}`
    if (seen.has(key) || !seen.add(key)) continue
    const ways = waysFrom(world, regions, start, doors)
    const waysTo = (cells: readonly number[]): LockRules[][] =>
      [...new Set(cells.map((cell) => regions[cell] || -cell))]
        .map((region) => ways.get(region))
        .filter((way) => way !== undefined)
    // Where no foe is known, as under fog, one may be behind any door.
    const hidden = objectives.length === 0 && (side === Side.Enemy || world.rules.objectives.rout)
    const found = hidden ? [...ways.values()].slice(1) : waysTo(objectives)
    const stuck = (hidden || objectives.length > 0) && !found.some((way) => way.length === 0)
    barred ||= stuck && !hidden
    for (const door of found.flat()) needed.add(door)
    if (stuck)
      for (const door of found.reduce((a, b) => (b.length < a.length ? b : a), found[0] ?? [])) barring.add(door)
    for (const door of waysTo(prizes).flat()) toPrizes.add(door)
  }
  return { barred, needed, barring, toPrizes }
}
