// Fuzzes the readers of saves and records: with damage that a checksum catches, and with nonsense under a good one.
import fc from 'fast-check'
import { z } from 'zod'
import type { Battle } from '../../src/battle/battle.ts'
import { loadBattle } from '../../src/battle/create-battle.ts'
import { replayRecord } from '../../src/battle/replay.ts'
import { worldOf } from '../../src/questions/battle-view.ts'
import { type FileKind, readContainer, type StoredColumn, writeContainer } from '../../src/saves/container.ts'
import { SaveError } from '../../src/saves/save-error.ts'
import { askEverything } from './audit.ts'
import { int, oneOf } from './catalogues.ts'
import { must } from './invariants.ts'
import { MOST_FRAMES, rulesTrial, trial, watchTrial } from './play.ts'

const place = fc.noBias(fc.nat())
const number = fc.oneof(
  { arbitrary: int(-1, 10), weight: 6 },
  int(0, 70),
  oneOf([0.5, 255, 2 ** 31 - 1, -(2 ** 31), 1e300, Number.NaN]),
)

const edit = fc.oneof(
  { arbitrary: fc.record({ kind: fc.constant('value'), column: place, at: place, value: number }), weight: 12 },
  fc.record({ kind: fc.constant('resize'), column: place, at: int(0, 6), value: number }),
  fc.record({ kind: fc.constant('drop'), column: place, at: place, value: number }),
  fc.record({
    kind: fc.constant('header'),
    column: place,
    at: place,
    value: fc.oneof(number, fc.jsonValue({ maxDepth: 1 })),
  }),
)

type Edit = typeof edit extends fc.Arbitrary<infer Value> ? Value : never

export const fileTrial = fc.record({
  trial: fc.oneof(trial, rulesTrial),
  frame: place,
  damage: fc.record({ at: place, bits: int(1, 255) }),
  forgeries: fc.array(fc.array(edit, { minLength: 1, maxLength: 3 }), { minLength: 12, maxLength: 12 }),
})

export type FileTrial = typeof fileTrial extends fc.Arbitrary<infer Value> ? Value : never

export class FileTally {
  refused = 0
  opened = 0
}

/** A file with its header and columns changed, and a checksum that holds. */
export function forge(
  bytes: Uint8Array,
  kind: FileKind,
  change: (header: Record<string, unknown>, columns: Map<string, StoredColumn>) => void,
): Uint8Array {
  const { fields, columns } = readContainer(bytes, kind, z.looseObject({}))
  change(fields, columns)
  return writeContainer(kind, fields, [...columns.values()])
}

/** Replaces something at any depth. */
function spoil(holder: Record<string, unknown>, route: number, value: unknown): void {
  const keys = Object.keys(holder).filter((key) => key !== 'columns')
  const key = keys[route % keys.length]
  const child = holder[key]
  const rest = Math.floor(route / keys.length)
  if (typeof child === 'object' && child !== null && Object.keys(child).length > 0 && rest % 8 !== 0)
    spoil(child as Record<string, unknown>, Math.floor(rest / 8), value)
  else holder[key] = value
}

function apply(
  { kind, column, at, value }: Edit,
  header: Record<string, unknown>,
  columns: Map<string, StoredColumn>,
): void {
  const chosen = [...columns.values()].filter(({ name }) => name !== 'save').at(column % Math.max(1, columns.size - 1))
  if (kind === 'header') spoil(header, at, value)
  else if (chosen === undefined) return
  else if (kind === 'drop') columns.delete(chosen.name)
  else if (kind === 'resize') columns.set(chosen.name, { ...chosen, data: new Float64Array(at).fill(value) })
  else {
    // Most of a column is blank, and what is in use matters more.
    const used = [...chosen.data.keys()].filter((index) => chosen.data[index] !== 0 || at % 4 === 0)
    chosen.data[used[(at >> 2) % used.length] ?? 0] = value
  }
}

function playOut(battle: Battle): void {
  battle.on('log', () => {})
  askEverything(battle, 0)
  // A forged round limit may be far off.
  const lastPhase = battle.phase + 12
  for (let frame = 0; battle.result === null && battle.phase < lastPhase; frame++) {
    must(frame < MOST_FRAMES, 'a battle that was loaded goes on')
    battle.step(Infinity)
  }
  battle.units()
}

/** Null if the reader refuses the file as it should. */
function open(kind: FileKind, bytes: Uint8Array): Battle | null {
  try {
    return kind === 'save' ? loadBattle(bytes) : replayRecord(bytes, { onEvent: () => {} }).battle
  } catch (error) {
    if (error instanceof SaveError) return null
    throw error
  }
}

export function playFileTrial({ trial, frame, damage, forgeries }: FileTrial, tally: FileTally): void {
  // The more is under way, the more there is to get wrong.
  const depths: number[] = []
  watchTrial(trial, (battle) => depths.push(worldOf(battle).stack.depth))
  const deep = [...depths.keys()].filter((at) => frame % 4 === 0 || depths[at] === Math.max(...depths))
  let [count, save] = [0, new Uint8Array(0) as Uint8Array]
  const played = watchTrial(trial, (battle) => {
    if (count++ === deep[(frame >> 2) % deep.length]) save = battle.save()
  })
  const files = { save, record: played.record() }
  for (const kind of ['save', 'record'] as const) {
    const bytes = files[kind]
    const at = damage.at % bytes.length
    must(open(kind, bytes.subarray(0, at)) === null, `a truncated ${kind} is refused`)
    must(open(kind, bytes.with(at, bytes[at] ^ damage.bits)) === null, `an altered ${kind} is refused`)
    tally.refused += 2
  }
  const blank = worldOf(loadBattle(save)).registry.columns.filter(({ data }) => data.length > 0)
  for (const [index, edits] of forgeries.entries()) {
    const kind = index % 4 === 3 ? 'record' : 'save'
    const forged = forge(files[kind], kind, (header, columns) => {
      // A save leaves out the columns that are blank, and those can be forged too.
      if (kind === 'save')
        for (const column of blank)
          if (!columns.has(column.name)) columns.set(column.name, { ...column, data: column.data.slice() })
      for (const each of edits) apply(each, header, columns)
    })
    const battle = open(kind, forged)
    if (battle !== null) playOut(battle)
    tally[battle === null ? 'refused' : 'opened']++
  }
}
