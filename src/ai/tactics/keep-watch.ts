// A unit with nothing else to do goes on overwatch, if it knows how.
import type { SkillRules } from '../../../components/rules/definitions.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import { Verb } from '../../../components/state/intent.ts'
import type { World } from '../../../components/world.ts'
import { precheck } from '../../../systems/precheck/precheck.ts'
import { skillAt, statusTurnsOf } from '../../../systems/queries/units.ts'

/** Whether the skill gives its user a status that watches, and that it lacks. */
function setsWatch(world: World, unit: number, { spec, maxRange, area }: SkillRules): boolean {
  if (spec.statusEffect === undefined || maxRange > 0 || area) return false
  const { ruleSet, statuses, bearings } = world.rules
  const status = ruleSet.statuses.indexOf(spec.statusEffect.type)
  return (
    statusTurnsOf(world, unit, status) === 0 &&
    bearings[statuses[status].bearing].uses.some(({ part }) => part.watch > 0)
  )
}

/** True if the command is in the inbox. */
export function keepWatch(world: World, unit: number): boolean {
  const { candidate } = world.scratch
  for (let slot = 0; slot < world.cooldowns.slots; slot++) {
    const skill = skillAt(world, unit, slot)
    if (skill === null || !setsWatch(world, unit, skill)) continue
    if (precheck(world, candidate.fill(Verb.Skill, unit, unit, NO_CELL, slot)) !== null) continue
    world.inbox.copy(candidate)
    return true
  }
  return false
}
