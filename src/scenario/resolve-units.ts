import { z } from 'zod'
import type { UnitSpec } from '../../components/scenario.ts'
import { checkShape, mismatch, unloadedFile } from './check-shape.ts'
import type { DraftUnit } from './draft.ts'
import { LIMITS } from './limits.ts'
import type { ProblemList } from './problem-list.ts'
import { scenarioSchema } from './scenario-schema.ts'
import { unitSchema } from './unit-schema.ts'
import { isList } from './values.ts'
import { count } from './wording.ts'

// Compiled, a unit is checked several times faster.
const fastUnitSchema = z.compile(unitSchema)

/** Checks the shape of each unit but those that stand unchanged in `previous`. */
export function resolveUnits(
  input: unknown,
  problems: ProblemList,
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
  for (let index = 0; index < input.length; index++) {
    const given = input[index]
    if (index < previous.length && given === previous[index]) {
      units[index] = previous[index]
      continue
    }
    const parsed = fastUnitSchema.safeParse(given)
    units[index] = parsed.success ? freezeUnit(parsed.data) : checkShape(unitSchema, given, ['units', index], problems)
  }
  return Object.freeze(units)
}

/** Names the parts instead of searching for them, which a million units would feel. */
function freezeUnit(unit: UnitSpec): UnitSpec {
  Object.freeze(unit.at)
  if (unit.stats) Object.freeze(unit.stats)
  if (unit.inventory) Object.freeze(unit.inventory)
  if (unit.skills) Object.freeze(unit.skills)
  if (unit.deck) Object.freeze(unit.deck)
  if (unit.arrives) Object.freeze(unit.arrives)
  if (unit.statuses) Object.freeze(unit.statuses).forEach(Object.freeze)
  return Object.freeze(unit)
}
