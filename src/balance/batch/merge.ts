import { BalanceError } from './errors.ts'
import type { BatchResult, BattleRange, CellTally, Ending, Tally, UnitTally, Usage } from './job.ts'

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
    endings: combine([...a.endings, ...b.endings], (ending) => ending.kind, addEndings),
    units: a.units.map((unit, index) => addUnits(unit, b.units[index])),
    usage: addUsage(a.usage, b.usage),
    deaths: combine([...a.deaths, ...b.deaths], ({ at: [x, y] }) => y * 2 ** 20 + x, addCells),
  }
}

function combine<Entry>(
  entries: Entry[],
  keyOf: (entry: Entry) => number,
  add: (a: Entry, b: Entry) => Entry,
): Entry[] {
  const combined: Entry[] = []
  for (const entry of entries.sort((a, b) => keyOf(a) - keyOf(b))) {
    const last = combined.length - 1
    if (last >= 0 && keyOf(combined[last]) === keyOf(entry)) combined[last] = add(combined[last], entry)
    else combined.push(entry)
  }
  return combined
}

function addEndings(a: Ending, b: Ending): Ending {
  return { ...(a.first < b.first ? a : b), count: a.count + b.count }
}

function addCells(a: CellTally, b: CellTally): CellTally {
  return { at: a.at, player: a.player + b.player, enemy: a.enemy + b.enemy }
}

function addUnits(a: UnitTally, b: UnitTally): UnitTally {
  return {
    ...a,
    deaths: a.deaths + b.deaths,
    damageDealt: a.damageDealt + b.damageDealt,
    damageTaken: a.damageTaken + b.damageTaken,
    kills: a.kills + b.kills,
  }
}

function addUsage(a: Usage, b: Usage): Usage {
  const add = (kind: keyof Usage): Record<string, number> =>
    Object.fromEntries(Object.entries(a[kind]).map(([id, uses]) => [id, uses + b[kind][id]]))
  return { weapons: add('weapons'), items: add('items'), skills: add('skills'), cards: add('cards') }
}
