import type { Coordinates } from '../../components/definitions/vocabulary.ts'
import type { SkillRules } from '../../components/rules/definitions.ts'
import type { IdList } from '../../components/scratch/scratch.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { covers, facing } from '../rules/area.ts'
import { coordinatesOf, lengthOf } from '../rules/grid.ts'
import { spreadsTo } from './line-of-sight.ts'
import { forEachWithin, sortIds, unitsWithin } from './nearby.ts'
import { isFoeOf, isFriendOf } from './units.ts'

export function areaCovers(world: World, skill: SkillRules, from: number, aim: number, cell: number): boolean {
  const { spec } = skill
  const { hex, q, r } = world.board
  const dq = q[cell] - q[aim]
  const dr = r[cell] - r[aim]
  if (lengthOf(hex, dq, dr) > skill.radius) return false
  const covered =
    cell === aim ||
    spec.aoePattern === 'circle' ||
    covers(hex, spec.aoePattern, spec.aoeSize, facing(hex, q[aim] - q[from], r[aim] - r[from]), dq, dr)
  return covered && spreadsTo(world, skill, from, aim, cell)
}

/** The cells that a skill cast from `from` at `aim` covers. */
export function areaCells(world: World, skill: SkillRules, from: number, aim: number): Coordinates[] {
  const cells: Coordinates[] = []
  forEachWithin(world, aim, 0, skill.radius, (cell) => {
    if (areaCovers(world, skill, from, aim, cell)) cells.push(coordinatesOf(world.board, cell))
  })
  return cells
}

/** Whether the skill's damage, debuff, status and DoT apply to `other`, once it is in the area. */
export function isHarmedBy(world: World, skill: SkillRules, user: number, other: number): boolean {
  // A skill that can reach nobody but its user must be meant for it, as a rage that brings on berserk is.
  const userAlone = skill.maxRange === 0 && !skill.area
  return skill.harms && (skill.spec.friendlyFire || userAlone || isFoeOf(world, user, other))
}

/** Whether its healing, buff and HoT do. */
export function isHelpedBy(world: World, skill: SkillRules, user: number, other: number): boolean {
  return skill.helps && isFriendOf(world, user, other)
}

/**
 * Fills `found` with the units that a skill touches, in scenario order.
 * A single-target skill aimed at a foe gives its helpful parts to its user, who then comes last.
 */
export function unitsAffected(
  world: World,
  skill: SkillRules,
  user: number,
  from: number,
  aim: number,
  found: IdList,
): void {
  const aimedAt = world.board.occupant[aim]
  found.length = 0
  if (skill.radius > 0) unitsWithin(world, aim, 0, skill.radius, found)
  else if (aimedAt !== NOBODY) found.push(aimedAt)
  let kept = 0
  for (let i = 0; i < found.length; i++) {
    const other = found.ids[i]
    const touched = isHarmedBy(world, skill, user, other) || isHelpedBy(world, skill, user, other)
    if (touched && areaCovers(world, skill, from, aim, world.unit.cell[other])) found.ids[kept++] = other
  }
  found.length = kept
  if (kept > 1) sortIds(found)
  if (!skill.area && skill.helps && aimedAt !== NOBODY && !isFriendOf(world, user, aimedAt)) found.push(user)
}
