// Each rule set is a part of a scenario, as people write it.
import { EMBLEM } from './emblem.ts'
import { FENCING } from './fencing.ts'
import { SQUAD } from './squad.ts'
import { WARS } from './wars.ts'
import { WESNOTH } from './wesnoth.ts'

/** The rule sets that ship, by the name that `extends` takes. */
export const RULE_SETS: Readonly<Record<string, Readonly<Record<string, unknown>>>> = {
  emblem: EMBLEM,
  wesnoth: WESNOTH,
  wars: WARS,
  fencing: FENCING,
  squad: SQUAD,
}
