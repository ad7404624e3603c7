import { own } from '../../scenario/values.ts'
import { BalanceError } from './errors.ts'
import type {
  BatchResult,
  BattleRange,
  CellTally,
  ChapterTally,
  Ending,
  PartyCount,
  Tally,
  UnitTally,
  Usage,
} from './job.ts'

/**
 * Joins results of one setup into exactly what a single batch of all their battles gives, whatever their order.
 * Throws a `BalanceError` if their setups differ or a battle is in two of them.
 */
export function mergeBatches(results: readonly BatchResult[]): BatchResult {
  if (results.length === 0) throw new BalanceError('There are no results to merge.')
  return results.reduce(mergePair)
}

function mergePair(a: BatchResult, b: BatchResult): BatchResult {
  if (a.setup !== b.setup) throw new BalanceError('These results come from different scenarios, changes or seeds.')
  const merged = { setup: a.setup, seed: a.seed, ranges: joinRanges([...a.ranges, ...b.ranges]), ...addTallies(a, b) }
  if (!a.paired || !b.paired) return merged
  const against = addTallies(a.paired.against, b.paired.against)
  return {
    ...merged,
    paired: { against, gained: a.paired.gained + b.paired.gained, lost: a.paired.lost + b.paired.lost },
  }
}

function joinRanges(ranges: readonly BattleRange[]): BattleRange[] {
  const joined: [number, number][] = []
  for (const [from, to] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const last = joined.at(-1)
    if (last && from < last[1]) throw new BalanceError(`Battle ${from} is in two of the results.`)
    if (last && from === last[1]) last[1] = to
    else joined.push([from, to])
  }
  return joined
}

function addTallies(a: Tally, b: Tally): Tally {
  return {
    battles: a.battles + b.battles,
    victories: a.victories + b.victories,
    defeats: a.defeats + b.defeats,
    draws: a.draws + b.draws,
    ...(a.successes !== undefined && { successes: a.successes + (b.successes ?? 0) }),
    endings: addEndings(a.endings, b.endings),
    units: a.units.map((unit, index) => addUnits(unit, b.units[index])),
    usage: addUsage(a.usage, b.usage, 'party' in a),
    deaths: combine(
      [...a.deaths, ...b.deaths],
      ({ at: one }, { at: other }) => one[1] - other[1] || one[0] - other[0],
      addCells,
    ),
    ...(a.chapters && { chapters: a.chapters.map((chapter, index) => addChapters(chapter, b.chapters?.[index])) }),
  }
}

export function addChapters(a: ChapterTally, b: ChapterTally | undefined): ChapterTally {
  if (b?.units.length !== a.units.length) throw new BalanceError('These results come from different campaigns.')
  const byFigure = (one: PartyCount, other: PartyCount): number =>
    compare(one.unit, other.unit) || compare(one.figure, other.figure) || compare(one.value, other.value)
  const party = combine([...a.party, ...b.party], byFigure, (one, other) => ({
    ...one,
    count: one.count + other.count,
  }))
  return { name: a.name, ...addTallies(a, b), party }
}

function compare(a: number | string, b: number | string): number {
  return Number(a > b) - Number(a < b)
}

function combine<Entry>(
  entries: Entry[],
  order: (a: Entry, b: Entry) => number,
  add: (a: Entry, b: Entry) => Entry,
): Entry[] {
  const combined: Entry[] = []
  for (const entry of entries.sort(order)) {
    const last = combined.length - 1
    if (last >= 0 && order(combined[last], entry) === 0) combined[last] = add(combined[last], entry)
    else combined.push(entry)
  }
  return combined
}

export function addEndings(some: readonly Ending[], more: readonly Ending[]): Ending[] {
  const add = (a: Ending, b: Ending): Ending => ({ ...(a.first < b.first ? a : b), count: a.count + b.count })
  return combine([...some, ...more], (a, b) => a.kind - b.kind, add)
}

function addCells(a: CellTally, b: CellTally): CellTally {
  return { at: a.at, player: a.player + b.player, enemy: a.enemy + b.enemy }
}

function addUnits(a: UnitTally, b: UnitTally): UnitTally {
  return {
    ...a,
    ...(a.fielded !== undefined && { fielded: a.fielded + (b.fielded ?? 0) }),
    deaths: a.deaths + b.deaths,
    damageDealt: a.damageDealt + b.damageDealt,
    damageTaken: a.damageTaken + b.damageTaken,
    kills: a.kills + b.kills,
  }
}

/** In a chapter, what there is to use differs from run to run, so its ids are `sorted`. */
function addUsage(a: Usage, b: Usage, sorted: boolean): Usage {
  const add = (kind: keyof Usage): Record<string, number> => {
    const ids = Object.keys({ ...a[kind], ...b[kind] })
    return Object.fromEntries(
      (sorted ? ids.sort() : ids).map((id) => [id, (own(a[kind], id) ?? 0) + (own(b[kind], id) ?? 0)]),
    )
  }
  return { weapons: add('weapons'), items: add('items'), skills: add('skills'), cards: add('cards') }
}
