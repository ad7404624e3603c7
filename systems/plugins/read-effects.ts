// Checks what a plugin's effect or system returned.

import type { CheckedEffect, QueuedAction } from '../../components/plugins/plugins.ts'
import type { World } from '../../components/world.ts'
import { CHANGE_LIMIT, MOST_DAMAGE } from '../rules/limits.ts'
import { roundDown } from '../rules/rounding.ts'
import { BadAnswer, quoted } from './call.ts'

const MOST_EFFECTS: number = 16
const MOST_TURNS: number = 10_000
const FIELDS: Readonly<Record<string, readonly string[]>> = {
  heal: ['type', 'chance', 'amount'],
  damage: ['type', 'chance', 'amount'],
  status: ['type', 'chance', 'status', 'turns'],
  cure: ['type', 'chance', 'status'],
  gain: ['type', 'chance', 'sp', 'energy'],
  refresh: ['type', 'chance'],
}

export type Party = 'striker' | 'target'

export type AimedEffect = CheckedEffect & { readonly on: Party }

function opponentOf(party: Party): Party {
  return party === 'striker' ? 'target' : 'striker'
}

function bad(field: string, value: unknown, wanted: string): BadAnswer {
  return new BadAnswer(`returned an effect whose "${field}" is ${quoted(value)}, where ${wanted} is needed`)
}

function oneOf<Name extends string>(field: string, value: unknown, names: readonly Name[]): Name {
  const name = names.find((each) => each === value)
  if (name === undefined) throw bad(field, value, `one of ${names.join(', ')}`)
  return name
}

function upTo(most: number, field: string, value: unknown): number {
  if (typeof value === 'number' && Number.isFinite(value) && value >= 0) return Math.min(value, most)
  throw bad(field, value, 'a finite number, 0 or more,')
}

/** `aim` is the field that says whom it is for, whose value comes back unchecked. */
function readEffect({ rules }: World, effect: unknown, aim: 'on' | 'unit'): [CheckedEffect, unknown] {
  if (typeof effect !== 'object' || effect === null || Array.isArray(effect))
    throw new BadAnswer(`returned ${quoted(effect)}, where an effect such as { type: 'heal', amount: 1 } is needed`)
  const fields: Readonly<Record<string, unknown>> = { ...effect }
  const type = oneOf('type', fields.type, ['heal', 'damage', 'status', 'cure', 'gain', 'refresh'])
  const known = FIELDS[type].toSpliced(1, 0, aim)
  const stray = Object.keys(fields).find((key) => !known.includes(key))
  if (stray !== undefined)
    throw new BadAnswer(`returned a ${type} effect with "${stray}"; its fields are ${known.join(', ')}`)
  const chance = upTo(100, 'chance', fields.chance ?? 100)
  const status = (): string => oneOf('status', fields.status, rules.ruleSet.statuses)
  const whole = (field: string, most: number, otherwise?: number): number =>
    roundDown(upTo(most, field, fields[field] ?? otherwise))
  const read = (): CheckedEffect => {
    if (type === 'status') return { type, chance, status: status(), turns: whole('turns', MOST_TURNS) }
    if (type === 'cure') return { type, chance, ...(fields.status !== undefined && { status: status() }) }
    if (type === 'gain')
      return { type, chance, sp: whole('sp', CHANGE_LIMIT.max, 0), energy: whole('energy', CHANGE_LIMIT.max, 0) }
    return type === 'refresh' ? { type, chance } : { type, chance, amount: whole('amount', MOST_DAMAGE) }
  }
  return [read(), fields[aim]]
}

/** Nothing, `null` and `false` are no effect, alone or in a list, so that `strike.hit && { ... }` works. */
function listOf(answer: unknown, most: number): unknown[] {
  const list: readonly unknown[] = Array.isArray(answer) ? answer : [answer]
  if (list.length > most) throw new BadAnswer(`returned ${list.length} effects; the most is ${most}`)
  return list.filter((each) => each != null && each !== false)
}

export function readEffects(world: World, answer: unknown, owner: Party): AimedEffect[] {
  return listOf(answer, MOST_EFFECTS).map((each) => {
    const [effect, on] = readEffect(world, each, 'on')
    return {
      ...effect,
      on: oneOf('on', on ?? (effect.type === 'damage' || effect.type === 'status' ? opponentOf(owner) : owner), [
        'striker',
        'target',
      ]),
    }
  })
}

/** What the system called `source` returned. */
export function readActions(world: World, answer: unknown, source: string): QueuedAction[] {
  const { roster } = world
  return listOf(answer, MOST_EFFECTS * roster.count).map((each) => {
    const [effect, unit] = readEffect(world, each, 'unit')
    if (typeof unit !== 'string' || roster.byId.get(unit) === undefined) throw bad('unit', unit, "a unit's id")
    return { ...effect, unit, source }
  })
}
