// A hash of what decides a battle's future under given commands and rolls, and of nothing that only tells its past.

import { SkillKind } from '../../components/definitions/vocabulary.ts'
import { INTENT_FIELDS, Verb } from '../../components/state/intent.ts'
import type { Pending } from '../../components/state/pending.ts'
import type { Column } from '../../components/state/registry.ts'
import { Life } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { isWindow } from '../../systems/queries/decision.ts'
import { Hasher, wordsOf } from './hash.ts'

/** Some values stay in their columns after they have stopped mattering. By column: whether the one at `at` still does. */
const STILL_MATTERS: Readonly<Record<string, (world: World, at: number) => boolean>> = {
  'unit.windowPhase': ({ unit, clock }, at) => unit.windowPhase[at] === clock.phase,
  'unit.remain': hasTimeToSpend,
  'cooldowns.usedPhase': ({ cooldowns: { usedPhase, skill }, clock, rules }, at) =>
    usedPhase[at] === clock.phase && rules.skills[skill[at]]?.kind === SkillKind.Free,
  'effects.refreshedPhase': ({ effects, clock }, at) => effects.refreshedPhase[at] === clock.phase,
  'effects.dotAmount': ({ effects }, at) => effects.dotRounds[at] > 0,
  'effects.hotAmount': ({ effects }, at) => effects.hotRounds[at] > 0,
}

/** Any other unit's time is set afresh before it can spend it. */
function hasTimeToSpend({ stack: { records, depth } }: World, unit: number): boolean {
  for (let at = 0; at < depth; at++) if (records[at].unit === unit && isWindow(records[at])) return true
  return false
}

/** A column as the key reads it. All that can be is worked out once for each world. */
interface KeyColumn {
  readonly words: ArrayLike<number>
  readonly length: number
  readonly byteOffset: number
  /** A word is `1 << shift` bytes. */
  readonly shift: number
  /** The words of each unit, or 0 if its rows are not units. */
  readonly unitWidth: number
  readonly matters: ((world: World, at: number) => boolean) | undefined
}

const KEY_COLUMNS: WeakMap<World, readonly KeyColumn[]> = new WeakMap()

function keyColumnOf({ name, data, per, stride }: Column): KeyColumn {
  const words = wordsOf(data)
  return {
    words,
    length: words.length,
    byteOffset: data.byteOffset,
    shift: Math.log2(data.byteLength / words.length),
    unitWidth: per === 'unit' ? (stride * words.length) / data.length : 0,
    matters: STILL_MATTERS[name],
  }
}

function keyColumnsOf(world: World): readonly KeyColumn[] {
  const columns =
    KEY_COLUMNS.get(world) ??
    world.registry.columns.filter(({ kind, data }) => kind === 'position' && data.length > 0).map(keyColumnOf)
  KEY_COLUMNS.set(world, columns)
  return columns
}

function addColumn(hasher: Hasher, world: World, column: KeyColumn): void {
  const { words, length, byteOffset, shift, unitWidth, matters } = column
  const { life } = world.unit
  const { block } = world.registry
  for (let at = 0; at < length; at++) {
    // Most words are 0, and the block shows that sooner than columns of five types do.
    if (block[(byteOffset + (at << shift)) >>> 2] === 0) continue
    const word = words[at]
    if (word === 0 || (unitWidth !== 0 && life[(at / unitWidth) | 0] === Life.Dead)) continue
    if (matters !== undefined && !matters(world, at)) continue
    hasher.word(at)
    hasher.word(word)
  }
  hasher.word(-1)
}

/** Of a window's actions, only whether there were any matters. */
function addPending(hasher: Hasher, record: Pending): void {
  const { work, unit, attacks, barred, stopped, step, target, cell, slot, seconds, energy, walked, link } = record
  hasher.words([
    work,
    unit,
    Math.min(record.actions, 1),
    attacks,
    barred,
    stopped,
    step,
    target,
    cell,
    slot,
    seconds,
    energy,
    walked,
    link,
  ])
}

export function positionKeyOf(world: World): string {
  const { clock, stack, inbox } = world
  const hasher = new Hasher()
  hasher.words(world.unit.life)
  for (const column of keyColumnsOf(world)) addColumn(hasher, world, column)
  hasher.words([
    clock.phase,
    clock.stage,
    clock.cursor,
    clock.offeredTo,
    clock.offering,
    clock.outcome,
    clock.endReason,
  ])
  if (world.rules.readsMoved) hasher.words(world.unit.moved)
  for (let at = 0; at < stack.depth; at++) addPending(hasher, stack.records[at])
  if (inbox.verb !== Verb.None) hasher.words(INTENT_FIELDS.map((field) => inbox[field]))
  for (const action of world.queuedActions) hasher.words(new TextEncoder().encode(JSON.stringify(action)))
  return hasher.digest()
}

/** As `positionKeyOf`, for a few units' own columns alone. */
export function unitsKeyOf({ registry }: World, units: readonly number[]): string {
  const hasher = new Hasher()
  for (const { data, kind, per, stride } of registry.columns) {
    if (kind !== 'position' || per !== 'unit' || data.length === 0) continue
    const words = wordsOf(data)
    const width = (stride * words.length) / data.length
    for (const unit of units) for (let at = unit * width; at < (unit + 1) * width; at++) hasher.word(words[at])
  }
  return hasher.digest()
}
