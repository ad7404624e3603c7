// Where to act from. Cells that would make no difference to an action are alike, so only the best of them is weighed.
import { SkillKind } from '../../../components/definitions/vocabulary.ts'
import type { World } from '../../../components/world.ts'
import { sees } from '../../../systems/queries/line-of-sight.ts'
import { walkingSeconds } from '../../../systems/queries/movement.ts'
import { countBeside } from '../../../systems/queries/nearby.ts'
import { knownSkill } from '../../../systems/queries/units.ts'
import { facing } from '../../../systems/rules/area.ts'
import { distance } from '../../../systems/rules/grid.ts'
import { EPSILON } from '../../../systems/rules/rounding.ts'
import { distanceFromPlace, MOST_PLACES, PLACES, placesAround, REACH } from '../navigation/reach.ts'
import { points } from '../worth/judge.ts'
import { isSafeHere, scoreAt } from './footing.ts'
import { HOPELESS, type Outlook } from './outlook.ts'

/** What a friend beside it is worth to a striker, in punches. */
const SUPPORT = 0.08

/** Of the stands being compared: what each has in common with those that it beat, and what it is worth to stand there. */
const LIKENESSES = new Int32Array(MOST_PLACES)
const STANDINGS = new Int32Array(MOST_PLACES)

/** What an action takes from the cell that it is made from. */
export enum Depends {
  Nothing,
  /** The distance. Cells are otherwise told apart by their comfort and the friends beside them. */
  Range,
  Facing,
  Anything,
}

/** In seconds. */
export function quickestAttack({ rules: { tuning, timeline } }: World): number {
  return timeline ? Math.min(tuning.attackSeconds, tuning.exchangeSeconds) : tuning.attackSeconds
}

/** The most seconds that the unit may walk before an action of this price; -1 if it can't pay even here. */
export function walkBefore(world: World, { unit, roam }: Outlook, seconds: number, energy: number): number {
  const secondsLeft = world.unit.remain[unit] - seconds
  const energyLeft = world.unit.energy[unit] - energy
  if (secondsLeft < 0 || energyLeft < 0) return -1
  return roam === 0 ? 0 : Math.min(roam, walkingSeconds(world, secondsLeft, energyLeft)) | 0
}

export function longestWalkToAct(world: World, outlook: Outlook): number {
  const { unit, weapons, remedies, skills } = outlook
  const armed = weapons.length + remedies.length > 0
  let longest = armed ? walkBefore(world, outlook, quickestAttack(world), outlook.attackEnergy) : 0
  for (let i = 0; i < skills.length; i++) {
    const { kind, seconds, energy } = knownSkill(world, unit, skills.ids[i])
    if (kind !== SkillKind.FullRound) longest = Math.max(longest, walkBefore(world, outlook, seconds, energy))
  }
  return longest
}

/** The most cells that so much walking could take it. */
export function stepsIn({ pace, stride }: Outlook, walk: number): number {
  return walk === 0 ? 0 : Math.min(stride, walk * pace + EPSILON) | 0
}

function likenessOf(world: World, depends: Depends, place: number, aim: number): number {
  const { hex, q, r } = world.board
  if (depends === Depends.Range) return distanceFromPlace(world, place, aim)
  return depends === Depends.Nothing ? 0 : facing(hex, q[aim] - REACH.q[place], r[aim] - REACH.r[place])
}

function supportAt(world: World, { unit, here, attackPower }: Outlook, cell: number): number {
  const friends = countBeside(world, cell, world.unit.side[unit]) - +(distance(world.board, cell, here) === 1)
  return points(friends * attackPower * SUPPORT)
}

function keepSighted(world: World, aim: number, count: number): number {
  let kept = 0
  for (let i = 0; i < count; i++) {
    const cell = REACH.cells[PLACES[i]]
    if (distance(world.board, cell, aim) <= 1 || sees(world, cell, aim)) PLACES[kept++] = PLACES[i]
  }
  return kept
}

function keepBestOfAlike(world: World, outlook: Outlook, aim: number, count: number, depends: Depends): number {
  const stands = PLACES
  const likenesses = LIKENESSES
  const standings = STANDINGS
  const supported = depends === Depends.Range && world.rules.readsAllies
  let kept = 0
  for (let i = 0; i < count; i++) {
    const place = stands[i]
    const likeness = likenessOf(world, depends, place, aim)
    let at = 0
    while (at < kept && likenesses[at] !== likeness) at++
    if (at === kept) standings[kept++] = HOPELESS
    const support = supported ? supportAt(world, outlook, REACH.cells[place]) : 0
    const standing = scoreAt(world, outlook, place, support, standings[at])
    if (standing <= standings[at]) continue
    stands[at] = place
    likenesses[at] = likeness
    standings[at] = standing
  }
  return kept
}

/** Fills `PLACES` with the places `walk` seconds away at most that are `min` to `max` from `aim`, and see it if `sighted`. */
export function findStands(
  world: World,
  outlook: Outlook,
  aim: number,
  min: number,
  max: number,
  walk: number,
  depends: Depends,
  sighted: boolean,
): number {
  if (walk < 0) return 0
  const fromHere = distance(world.board, outlook.here, aim)
  const inRange = fromHere >= min && fromHere <= max && (!sighted || sees(world, outlook.here, aim))
  PLACES[0] = 0
  if (walk === 0 || (inRange && depends === Depends.Nothing && isSafeHere(world, outlook))) return +inRange
  if (fromHere - max > stepsIn(outlook, walk)) return 0
  let count = placesAround(world, aim, min, max, walk, Math.max(walk, outlook.longestWalk))
  if (sighted) count = keepSighted(world, aim, count)
  return count < 2 || depends === Depends.Anything ? count : keepBestOfAlike(world, outlook, aim, count, depends)
}
