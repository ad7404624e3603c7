// The rule sets that ship, by the name that `extends` takes. Each is a part of a scenario, as people write it.
import { EMBLEM } from './emblem.ts'
import { FENCING } from './fencing.ts'
import type { Part } from './shared.ts'
import { SQUAD } from './squad.ts'
import { WARS } from './wars.ts'
import { WESNOTH } from './wesnoth.ts'

export const RULE_SETS: Readonly<Record<string, Part>> = {
  emblem: EMBLEM,
  wesnoth: WESNOTH,
  wars: WARS,
  fencing: FENCING,
  squad: SQUAD,
}
