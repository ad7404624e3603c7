// Checks what a plugin's effect returned.
import { STATUSES, type StatusName } from '../../components/vocabulary.ts'
import { MOST_DAMAGE } from '../rules/attack-sequence.ts'
import { roundDown } from '../rules/rounding.ts'
import { BadAnswer, quoted } from './call.ts'

const MOST_EFFECTS: number = 16
const MOST_TURNS: number = 10_000
const FIELDS: Readonly<Record<string, readonly string[]>> = {
  heal: ['type', 'on', 'chance', 'amount'],
  damage: ['type', 'on', 'chance', 'amount'],
  status: ['type', 'on', 'chance', 'status', 'turns'],
}

export type Party = 'striker' | 'target'

/** A built-in effect with nothing left out. */
export type Deed = { readonly on: Party; readonly chance: number } & (
  | { readonly type: 'heal' | 'damage'; readonly amount: number }
  | { readonly type: 'status'; readonly status: StatusName; readonly turns: number }
)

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

function readEffect(effect: unknown, owner: Party): Deed {
  if (typeof effect !== 'object' || effect === null || Array.isArray(effect))
    throw new BadAnswer(`returned ${quoted(effect)}, where an effect such as { type: 'heal', amount: 1 } is needed`)
  const fields: Readonly<Record<string, unknown>> = { ...effect }
  const type = oneOf('type', fields.type, ['heal', 'damage', 'status'])
  const stray = Object.keys(fields).find((key) => !FIELDS[type].includes(key))
  if (stray !== undefined)
    throw new BadAnswer(`returned a ${type} effect with "${stray}"; its fields are ${FIELDS[type].join(', ')}`)
  const on = oneOf('on', fields.on ?? (type === 'heal' ? owner : opponentOf(owner)), ['striker', 'target'])
  const chance = upTo(100, 'chance', fields.chance ?? 100)
  if (type !== 'status') return { type, on, chance, amount: roundDown(upTo(MOST_DAMAGE, 'amount', fields.amount)) }
  const status = oneOf('status', fields.status, STATUSES)
  return { type, on, chance, status, turns: roundDown(upTo(MOST_TURNS, 'turns', fields.turns)) }
}

/** Nothing, `null` and `false` are no effect, alone or in a list, so that `strike.hit && { ... }` works. */
export function readEffects(answer: unknown, owner: Party): Deed[] {
  const list: readonly unknown[] = Array.isArray(answer) ? answer : [answer]
  if (list.length > MOST_EFFECTS) throw new BadAnswer(`returned ${list.length} effects; the most is ${MOST_EFFECTS}`)
  return list.filter((each) => each != null && each !== false).map((each) => readEffect(each, owner))
}
