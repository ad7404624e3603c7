// Keeps each side's knowledge in step with the battle. A unit that is seen has one foe as its spotter, so a change
// concerns only the unit itself, those that it was spotting, and unseen foes near it.

import { SIDES, Side, Team } from '../../components/definitions/vocabulary.ts'
import { EVERYONE, type Fog, Scouting } from '../../components/fog.ts'
import { NO_CELL } from '../../components/state/board.ts'
import { Outcome } from '../../components/state/clock.ts'
import { Work } from '../../components/state/pending.ts'
import { Life, NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { Disc } from '../queries/disc.ts'
import { countNear, FEW_UNITS, fogOver, spots, spotterOf } from '../queries/fog.ts'
import { idOf } from '../queries/names.ts'
import { sortIds } from '../queries/nearby.ts'
import { coordinatesOf } from '../rules/grid.ts'
import { countEvent, emit } from '../state/emit.ts'
import { explore } from './explore.ts'
import { putOn, setSpotter, takeOff } from './knowledge.ts'
import { sightOf } from './sight-range.ts'

const disc: Disc = new Disc()

/** The side that loses a unit to the other has just seen it, and goes on as with any foe. */
function changeTeam(world: World, fog: Fog, unit: number): void {
  const seeing = fog.sides.filter(({ life }) => life[unit] === Life.Alive)
  for (const known of seeing) takeOff(world, fog, known, unit)
  setSpotter(fog, unit, NOBODY)
  fog.team[unit] = world.unit.team[unit]
  for (const { life } of fog.sides) if (life[unit] === Life.Carried) life[unit] = Life.Waiting
  for (const known of seeing) putOn(world, fog, known, unit, known.cell[unit])
}

/** Brings a unit's own side up to date with it. False if nothing has changed. */
function follow(world: World, fog: Fog, unit: number, sight: number): boolean {
  const { life, team, side, cell } = world.unit
  const now = sight === 0 ? NO_CELL : cell[unit]
  const own = fog.sides[side[unit]]
  const turned = fog.team[unit] !== team[unit]
  if (!turned && now === fog.cell[unit] && sight === fog.sight[unit] && own.life[unit] === life[unit]) return false
  for (let foe = fog.firstSpotted[unit]; foe !== NOBODY; foe = fog.nextSpotted[foe]) fog.doubtful.push(foe)
  if (turned) changeTeam(world, fog, unit)
  if (own.life[unit] === Life.Alive) takeOff(world, fog, own, unit)
  fog.cell[unit] = now
  fog.sight[unit] = sight
  own.life[unit] = life[unit]
  own.cell[unit] = cell[unit]
  if (now === NO_CELL) return true
  putOn(world, fog, own, unit, now)
  if (sight > own.longestSight[0]) own.longestSight[0] = sight
  explore(world, own, now, sight)
  return true
}

/** An attack keeps its target in sight until it is over, so that an archer may step back to shoot. */
function isUnderAttack({ stack: { records, depth }, unit: { side } }: World, unit: number): boolean {
  for (let at = 0; at < depth; at++) {
    const { work, target, unit: attacker } = records[at]
    if (target === unit && work === Work.Attack && side[attacker] !== side[unit]) return true
  }
  return false
}

/** Finds the unit a spotter, if it has one. */
function isSpotted(world: World, fog: Fog, unit: number): boolean {
  const cell = fog.cell[unit]
  const side = 1 - world.unit.side[unit]
  const old = fog.spotter[unit]
  if (cell !== NO_CELL && world.unit.side[old] === side && spots(world, fog, old, cell)) return true
  setSpotter(fog, unit, cell === NO_CELL ? NOBODY : spotterOf(world, fog, side, cell))
  return fog.spotter[unit] !== NOBODY
}

/** Brings a unit's foes up to date with it. */
function judge(world: World, fog: Fog, unit: number): void {
  const known = fog.sides[1 - world.unit.side[unit]]
  const cell = fog.cell[unit]
  const wasSeen = known.life[unit] === Life.Alive
  const seen = isSpotted(world, fog, unit) || (wasSeen && cell !== NO_CELL && isUnderAttack(world, unit))
  if (wasSeen === seen && (!seen || known.cell[unit] === cell)) return
  if (wasSeen) takeOff(world, fog, known, unit)
  if (seen) putOn(world, fog, known, unit, cell)
  else if (world.unit.life[unit] === Life.Dead) known.life[unit] = Life.Dead
  if (wasSeen !== seen && known.life[unit] !== Life.Dead) fog.news.push(unit)
}

function discover(world: World, fog: Fog, unit: number, foe: number): void {
  if (!spots(world, fog, unit, fog.cell[foe])) return
  setSpotter(fog, foe, unit)
  judge(world, fog, foe)
}

function lookForUnseen(world: World, fog: Fog, unit: number): void {
  const side = world.unit.side[unit]
  const { life, living } = fog.sides[side]
  const foes = world.roster.sides[1 - side]
  const { living: all } = fog.truth
  const allSeen =
    side === Side.Player
      ? living[Team.Enemy] === all[Team.Enemy]
      : living[Team.Player] === all[Team.Player] && living[Team.Ally] === all[Team.Ally]
  if (allSeen || fog.cell[unit] === NO_CELL) return
  if (foes.length <= FEW_UNITS) {
    for (let i = 0; i < foes.length; i++)
      if (life[foes[i]] === Life.Waiting && fog.cell[foes[i]] !== NO_CELL) discover(world, fog, unit, foes[i])
  } else if (countNear(world, fog, 1 - side, fog.cell[unit], fog.sight[unit], true) > 0) {
    const { occupant } = fog.truth
    const seen = fog.sides[side].occupant
    for (disc.start(world.board, fog.cell[unit], fog.sight[unit]); disc.next(world.board); ) {
      for (let cell = disc.first; cell <= disc.last; cell += disc.step)
        if (occupant[cell] !== seen[cell]) discover(world, fog, unit, occupant[cell])
    }
  }
}

/** Leaves in `fog.news` those who have come into or gone out of sight. With `anew`, all that are listed count as changed. */
function catchUp(world: World, fog: Fog, anew: boolean, keepSight: boolean): void {
  const { changed, doubtful } = fog
  const { life } = world.unit
  let moved = 0
  for (let i = 0; i < changed.length; i++) {
    const unit = changed.ids[i]
    const sight = life[unit] !== Life.Alive ? 0 : (keepSight && fog.sight[unit]) || sightOf(world, fog, unit)
    if (follow(world, fog, unit, sight) || anew) changed.ids[moved++] = unit
    else if (fog.spotter[unit] === NOBODY) doubtful.push(unit)
  }
  for (let i = 0; i < moved; i++) judge(world, fog, changed.ids[i])
  for (let i = 0; i < doubtful.length; i++) judge(world, fog, doubtful.ids[i])
  // Where all have been judged, nobody is left to find.
  for (let i = 0; i < moved && !anew; i++) lookForUnseen(world, fog, changed.ids[i])
  changed.length = doubtful.length = 0
}

/** In scenario order, since who was spotting whom, and so the order of finding out, is not saved. */
function tellNews(world: World, fog: Fog): void {
  const { news } = fog
  sortIds(news)
  for (let i = 0; i < news.length; i++) {
    const unit = news.ids[i]
    const side = 1 - world.unit.side[unit]
    const known = fog.sides[side]
    const seen = known.life[unit] === Life.Alive
    if (seen) known.scouting[Scouting.News] = 1
    else known.lostPhase[unit] = world.clock.phase
    if (world.clock.outcome !== Outcome.None || !countEvent(world)) continue
    const at = coordinatesOf(world.board, known.cell[unit])
    emit(world, { type: 'sight', change: seen ? 'spot' : 'lose', side: SIDES[side], unit: idOf(world, unit), at })
  }
  news.length = 0
}

/** Follows all that has been noted since the last update. */
export function updateFog(world: World, fog: Fog): void {
  if (fog.changed.length === 0) return
  if (world.rules.chapter !== null && fog.changed.includes(EVERYONE)) lookAgain(world)
  else catchUp(world, fog, false, false)
  if (fog.news.length > 0) tellNews(world, fog)
}

/** As `updateFog`, for a walk along `scratch.route`. Foes who don't see it end remember where they last saw it. */
export function updateAfterWalk(world: World, fog: Fog, unit: number): void {
  const { route } = world.scratch
  const side = 1 - world.unit.side[unit]
  const known = fog.sides[side]
  catchUp(world, fog, false, false)
  const radius = known.longestSight[0] + route.length
  if (known.life[unit] === Life.Waiting && countNear(world, fog, side, fog.cell[unit], radius, false) > 0) {
    for (let i = route.length - 2; i >= 0; i--) {
      if (spotterOf(world, fog, side, route.cells[i]) === NOBODY) continue
      known.cell[unit] = route.cells[i]
      known.lostPhase[unit] = world.clock.phase
      break
    }
  }
  if (fog.news.length > 0) tellNews(world, fog)
}

export function noteEveryone({ roster }: World, { changed }: Fog): void {
  changed.length = 0
  for (let unit = 1; unit <= roster.count; unit++) changed.push(unit)
}

/** After a change of the rules or of the ground, which may concern anyone. */
export function lookAgain(world: World): void {
  const fog = fogOver(world)
  if (fog === null) return
  for (const { surveyed } of fog.sides) surveyed.fill(0)
  noteEveryone(world, fog)
  catchUp(world, fog, true, false)
  for (let unit = 1; unit <= world.roster.count; unit++)
    if (fog.cell[unit] !== NO_CELL) explore(world, fog.sides[world.unit.side[unit]], fog.cell[unit], fog.sight[unit])
  tellNews(world, fog)
}

/** Works out the derived columns, after the saved ones have been replaced. It trusts none of those to agree. */
export function deriveFog(world: World): void {
  const fog = fogOver(world)
  if (fog === null) return
  const { life, side, team, cell } = world.unit
  for (const column of [fog.cell, fog.spotter, fog.firstSpotted]) column.fill(0)
  fog.team.set(team)
  for (const [viewer, known] of fog.sides.entries()) {
    for (const column of [known.occupant, known.beside, known.living, known.crowd, known.surveyed, known.longestSight])
      column.fill(0)
    for (let unit = 1; unit <= world.roster.count; unit++) {
      const agrees = side[unit] !== viewer && known.life[unit] === life[unit]
      if (!agrees) known.life[unit] = Life.Waiting
      else if (life[unit] === Life.Alive) putOn(world, fog, known, unit, cell[unit])
    }
  }
  noteEveryone(world, fog)
  catchUp(world, fog, true, true)
  fog.news.length = 0
}
