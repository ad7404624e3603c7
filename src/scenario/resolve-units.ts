import { z } from 'zod'
import type { UnitSpec } from '../../components/definitions/scenario.ts'
import { checkShape, mismatch, unloadedFile } from './check-shape.ts'
import { fastest } from './compiled-schemas.ts'
import type { Dialect } from './dialect.ts'
import type { DraftUnit } from './draft.ts'
import { effectSchema } from './effect-schema.ts'
import { LIMITS } from './limits.ts'
import type { ProblemList } from './problem-list.ts'
import { scenarioSchema } from './scenario-schema.ts'
import { UNIT_DEFAULTS, unitSchema } from './unit-schema.ts'
import { deepFreeze, isFields, isList, without } from './values.ts'
import { count } from './wording.ts'

/** Checks the shape of each unit but those that stand unchanged in `previous`. */
export function resolveUnits(
  input: unknown,
  problems: ProblemList,
  { widen }: Dialect,
  previous: readonly UnitSpec[] = [],
): readonly DraftUnit[] {
  if (input === previous) return previous
  if (!isList(input)) {
    problems.add(
      ['units'],
      typeof input === 'string' ? unloadedFile(input) : mismatch(scenarioSchema.shape.units, input),
    )
    return []
  }
  if (input.length > LIMITS.units) {
    problems.add(['units'], `has ${count(input.length)} units; the most is ${count(LIMITS.units)}`)
    return []
  }
  const units: DraftUnit[] = new Array(input.length)
  const lists: SharedLists = new Map()
  const schema = widen(unitSchema)
  const fastUnitSchema = fastest(schema, input.length)
  for (let index = 0; index < input.length; index++) {
    const given = input[index]
    if (index < previous.length && given === previous[index]) {
      units[index] = previous[index]
      continue
    }
    const sound = z.validate(fastUnitSchema, given)
    units[index] = sound
      ? compactCopy(given, lists)
      : deepFreeze(checkShape(schema, withoutBlanks(given), ['units', index], problems))
  }
  return Object.freeze(units)
}

const BLANKABLE = Object.entries(unitSchema.shape)
  .filter(([, field]) => z.validate(field, undefined) && !z.validate(field, null))
  .map(([key]) => key)

/** `null`, which is also what YAML makes of `leash:`, leaves a field out, as it does in a catalogue entry. */
function withoutBlanks(given: unknown): unknown {
  return isFields(given) ? without(given, ...BLANKABLE.filter((key) => given[key] === null)) : given
}

type Writable<Value> = { -readonly [Name in keyof Value]: Value[Name] }

/** By first id: an army's units mostly know and carry the same things, and one list can serve them all. */
type SharedLists = Map<string | undefined, readonly string[]>

function shared(ids: readonly string[], lists: SharedLists): readonly string[] {
  const last = lists.get(ids[0])
  if (last?.length === ids.length && last.every((id, index) => id === ids[index])) return last
  const copy = Object.freeze([...ids])
  lists.set(ids[0], copy)
  return copy
}

/** What the schema would return, frozen. Built by hand it takes little more than half the memory, and less time. */
function compactCopy(given: z.input<typeof unitSchema>, lists: SharedLists): UnitSpec {
  const unit: Writable<UnitSpec> = {
    id: String(given.id),
    team: given.team,
    at: Object.freeze([given.at[0], given.at[1]] as const),
    class: given.class ?? UNIT_DEFAULTS.class,
    level: given.level ?? UNIT_DEFAULTS.level,
    ai: given.ai ?? UNIT_DEFAULTS.ai,
  }
  if (given.name !== undefined) unit.name = given.name
  // V8 gives each frozen spread a hidden class of its own, which costs more than the object.
  if (given.stats !== undefined) unit.stats = Object.freeze(Object.assign({}, given.stats))
  if (given.movementType !== undefined) unit.movementType = given.movementType
  if (given.weapon !== undefined) unit.weapon = given.weapon
  if (given.offHand !== undefined) unit.offHand = given.offHand
  if (given.weaponUses !== undefined) unit.weaponUses = given.weaponUses
  if (given.inventory?.every((each) => typeof each === 'string')) unit.inventory = shared(given.inventory, lists)
  else if (given.inventory !== undefined) unit.inventory = deepFreeze(structuredClone(given.inventory))
  if (given.exp !== undefined) unit.exp = given.exp
  if (given.growthRates !== undefined) unit.growthRates = Object.freeze(Object.assign({}, given.growthRates))
  if (given.outlived !== undefined) unit.outlived = shared(given.outlived.map(String), lists)
  if (given.armor !== undefined) unit.armor = shared(given.armor, lists)
  if (given.skills !== undefined) unit.skills = shared(given.skills, lists)
  if (given.deck !== undefined) unit.deck = shared(given.deck, lists)
  if (given.moveRate !== undefined) unit.moveRate = given.moveRate
  if (given.isLord !== undefined) unit.isLord = given.isLord
  if (given.currentHp !== undefined) unit.currentHp = given.currentHp
  if (given.statuses !== undefined)
    unit.statuses = deepFreeze(given.statuses.map(({ type, turns }) => ({ type, turns })))
  if (given.arrives !== undefined) unit.arrives = Object.freeze(Object.assign({}, given.arrives))
  if (given.drops !== undefined) unit.drops = shared(given.drops, lists)
  if (given.leash !== undefined) unit.leash = given.leash
  if (given.effects !== undefined) unit.effects = deepFreeze(given.effects.map((effect) => effectSchema.parse(effect)))
  return Object.freeze(unit)
}
