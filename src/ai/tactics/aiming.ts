// The skills open to a unit, where to aim them, and from where.

import { SkillKind } from '../../../components/definitions/vocabulary.ts'
import type { SkillRules } from '../../../components/rules/definitions.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import { Verb } from '../../../components/state/intent.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { loadFighter } from '../../../systems/queries/fighters.ts'
import { canHit, hasLine, needsLine } from '../../../systems/queries/line-of-sight.ts'
import { countBeside } from '../../../systems/queries/nearby.ts'
import { areaCovers } from '../../../systems/queries/skill-targets.ts'
import { canAct, knownSkill } from '../../../systems/queries/units.ts'
import { facing } from '../../../systems/rules/area.ts'
import { distance } from '../../../systems/rules/grid.ts'
import { PLACES, REACH } from '../navigation/reach.ts'
import { priceOf, skillWorth } from '../worth/skill-worth.ts'
import { daresApproach, ENOUGH_FOES, isInContact, mayBeat, offer } from './options.ts'
import type { Choice, Outlook } from './outlook.ts'
import type { Sighting } from './sighting.ts'
import { Depends, findStands, stepsIn, walkBefore } from './stands.ts'

/** What is left of a skill's worth when its victims get the chance to step aside. */
const SUSTAINED = 0.8
const CHARGED = 0.6
/** A skill keeps this share of its worth whatever it costs, since SP that is never spent is worth nothing. */
const DEAR = 0.1

/** The cell in range that is nearest to `cell`, or `NO_CELL` if that is more than `steps` from it. */
function intoRange({ board }: World, skill: SkillRules, from: number, cell: number, steps: number): number {
  let aim = cell
  for (let left = steps; ; left--) {
    const away = distance(board, from, aim)
    const wanted = away > skill.maxRange ? away - 1 : away < skill.minRange ? away + 1 : away
    if (wanted === away) return aim
    if (left === 0 || away - skill.maxRange > left) return NO_CELL
    let k = board.lane[aim]
    const end = k + board.sides
    while (
      k < end &&
      (board.terrain[aim + board.around[k]] === 0 || distance(board, from, aim + board.around[k]) !== wanted)
    )
      k++
    if (k === end) return NO_CELL
    aim += board.around[k]
  }
}

/** How many of `side` stand on `cell` or next to it. */
function crowdAt(world: World, cell: number, side: number): number {
  const occupant = world.board.occupant[cell]
  return countBeside(world, cell, side) + (occupant !== NOBODY && world.unit.side[occupant] === side ? 1 : 0)
}

function isPointed({ spec: { aoePattern } }: SkillRules): boolean {
  return aoePattern === 'line' || aoePattern === 'cone'
}

/** What a cast from `from` at `aim` is worth, less its price. */
function castWorth(world: World, outlook: Outlook, slot: number, from: number, aim: number): number {
  const { unit } = outlook
  const index = world.cooldowns.skill[unit * world.cooldowns.slots + slot]
  const skill = world.rules.skills[index]
  const { kind, spec } = skill
  outlook.inContact = spec.buff !== undefined && isInContact(world, outlook, aim)
  const { attacker } = world.scratch
  const again = outlook.aims.length > 1
  // Between two aims, only a threat or a commander can have used the fighter.
  if (attacker.unit !== unit || outlook.counsel !== null) loadFighter(world, attacker, unit)
  let worth = skillWorth(world, outlook, unit, index, from, aim, again)
  if (worth <= 0) return 0
  const occupant = aim === from ? unit : world.board.occupant[aim]
  const pinned = occupant !== NOBODY && !canAct(world, occupant)
  if (kind === SkillKind.FullRound) worth *= (pinned ? 1 : CHARGED) / Math.max(1, spec.rounds)
  else if (kind === SkillKind.Sustained && !pinned) worth *= SUSTAINED
  return Math.ceil(Math.max(worth - priceOf(outlook, skill, outlook.attackEnergy), worth * DEAR)) | 0
}

function choiceFor(outlook: Outlook, skill: SkillRules, place: number): Choice {
  return skill.kind === SkillKind.Free && place === 0 ? outlook.free : outlook.best
}

/** A skill without an area is worth the same from anywhere, so it looks for a cell only if it is worth anything. */
function aimAtOne(world: World, outlook: Outlook, slot: number, skill: SkillRules, target: number, walk: number): void {
  const aim = world.unit.cell[target]
  const worth = castWorth(world, outlook, slot, outlook.here, aim)
  const min = target === outlook.unit ? 0 : skill.minRange
  const max = target === outlook.unit ? world.board.size : skill.maxRange
  // A free skill is no reason to walk, unless it has someone else to reach.
  const stays = skill.kind === SkillKind.Free && (target === outlook.unit || canHit(world, skill, outlook.here, aim))
  const sighted = target !== outlook.unit && needsLine(world, skill)
  if (!mayBeat(outlook, outlook.best, worth) && (skill.kind !== SkillKind.Free || worth <= 0)) return
  if (findStands(world, outlook, aim, min, max, stays ? 0 : walk, Depends.Nothing, sighted) === 0) return
  const place = PLACES[0]
  offer(world, outlook, choiceFor(outlook, skill, place), place, worth, Verb.Skill, slot, target, NO_CELL)
}

/** An area is aimed at its cell: one aimed at a unit would be lost whole when that unit died or left range. */
function aimAtCell(world: World, outlook: Outlook, slot: number, skill: SkillRules, place: number, aim: number): void {
  const { hex, q, r } = world.board
  const from = REACH.cells[place]
  if (!hasLine(world, skill, from, aim)) return
  const direction = isPointed(skill) ? facing(hex, q[aim] - q[from], r[aim] - r[from]) : 0
  const touchesUser = (skill.helps || skill.spec.friendlyFire) && areaCovers(world, skill, from, aim, from)
  if (!outlook.aims.addNew((aim << 4) | (direction << 1) | (touchesUser ? 1 : 0))) return
  const worth = castWorth(world, outlook, slot, from, aim)
  offer(world, outlook, choiceFor(outlook, skill, place), place, worth, Verb.Skill, slot, NOBODY, aim)
}

/** Tries the cell beside `aim` that has most of `side` round it, if any has more; or each, if friends may be hit. */
function aimBeside(
  world: World,
  outlook: Outlook,
  slot: number,
  skill: SkillRules,
  place: number,
  aim: number,
  side: number,
): void {
  const { board } = world
  const from = REACH.cells[place]
  let best = NO_CELL
  let most = crowdAt(world, aim, side)
  const risky = skill.spec.friendlyFire && crowdAt(world, aim, 1 - side) > 0
  for (let k = board.lane[aim], end = k + board.sides; k < end; k++) {
    const cell = aim + board.around[k]
    const crowd = crowdAt(world, cell, side)
    if ((crowd <= most && !risky) || board.terrain[cell] === 0) continue
    if (!canHit(world, skill, from, cell)) continue
    if (risky) aimAtCell(world, outlook, slot, skill, place, cell)
    best = cell
    most = crowd
  }
  if (best !== NO_CELL) aimAtCell(world, outlook, slot, skill, place, best)
}

/** Tries an area on `target`, or as near to it as will reach. */
function aimAround(
  world: World,
  outlook: Outlook,
  slot: number,
  skill: SkillRules,
  target: number,
  walk: number,
): void {
  const { minRange, maxRange } = skill
  const { thickest } = outlook
  const at = world.unit.cell[target]
  const radius = skill.radius
  const depends = maxRange === 0 ? Depends.Anything : isPointed(skill) ? Depends.Facing : Depends.Nothing
  // With friendly fire it would rather stand outside the area.
  const clear = skill.spec.friendlyFire && !isPointed(skill) ? Math.max(minRange, radius + 1) : minRange
  const sighted = needsLine(world, skill)
  const count =
    (maxRange > 0 && findStands(world, outlook, at, clear, maxRange, walk, depends, sighted)) ||
    findStands(world, outlook, at, minRange - radius, maxRange + radius, walk, depends, sighted)
  for (let i = 0; i < count; i++) {
    const place = PLACES[i]
    const from = REACH.cells[place]
    const aim = intoRange(world, skill, from, at, radius)
    if (aim === NO_CELL) continue
    aimAtCell(world, outlook, slot, skill, place, aim)
    const side = world.unit.side[target]
    if (skill.spec.friendlyFire) aimBeside(world, outlook, slot, skill, place, aim, side)
    const crowd = crowdAt(world, aim, side)
    if (crowd <= thickest.crowd) continue
    thickest.crowd = crowd
    thickest.place = place
    thickest.aim = aim
  }
}

function aimAtEach(
  world: World,
  outlook: Outlook,
  slot: number,
  skill: SkillRules,
  units: Sighting,
  walk: number,
): void {
  const range = skill.maxRange + skill.radius
  if (range === 0) return
  const furthest = range + stepsIn(outlook, walk)
  units.look(world, furthest)
  const { thickest } = outlook
  thickest.crowd = 0
  const most = outlook.thorough || units === outlook.friends ? units.length : ENOUGH_FOES
  for (let i = 0; i < units.length && i < most && units.aways[i] <= furthest; i++) {
    const daring = walk > 0 && (units === outlook.friends || daresApproach(world, outlook, units.ids[i], range))
    if (!daring && units.aways[i] > range) continue
    if (skill.area) aimAround(world, outlook, slot, skill, units.ids[i], daring ? walk : 0)
    else aimAtOne(world, outlook, slot, skill, units.ids[i], daring ? walk : 0)
  }
  if (thickest.crowd > 0 && units.length > 1 && range > skill.maxRange)
    aimBeside(world, outlook, slot, skill, thickest.place, thickest.aim, world.unit.side[units.ids[0]])
}

export function weighSkills(world: World, outlook: Outlook): void {
  const { unit, skills } = outlook
  // An attack's plan may have loaded it only in part.
  world.scratch.attacker.unit = NOBODY
  for (let i = 0; i < skills.length; i++) {
    const slot = skills.ids[i]
    const skill = knownSkill(world, unit, slot)
    const rooted = skill.kind === SkillKind.FullRound || (skill.kind === SkillKind.Free && skill.maxRange === 0)
    const walk = rooted ? 0 : walkBefore(world, outlook, skill.seconds, skill.energy)
    outlook.aims.length = 0
    if (skill.harms) aimAtEach(world, outlook, slot, skill, outlook.foes, walk)
    if (!skill.helps) continue
    if (skill.minRange === 0 && skill.area) aimAtCell(world, outlook, slot, skill, 0, outlook.here)
    else if (skill.minRange === 0) aimAtOne(world, outlook, slot, skill, unit, walk)
    aimAtEach(world, outlook, slot, skill, outlook.friends, walk)
  }
}
