// When engagements start and end.

import { MAX_ENGAGEMENTS } from '../../components/definitions/exchange-limits.ts'
import { Life, NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { changeBeside } from '../rules/grid.ts'
import { endLink, firstLink, linkOf, meleeWeaponOf, NO_LINK } from './links.ts'

function isBeside({ board }: World, cell: number, other: number): boolean {
  for (let k = board.lane[cell], end = k + board.sides; k < end; k++) if (cell + board.around[k] === other) return true
  return false
}

function dropLink(world: World, unit: number, link: number): void {
  const { count, foe, range, position, control, lastTarget } = world.exchange.engagements
  if (lastTarget[unit] === foe[link]) lastTarget[unit] = 0
  const last = firstLink(unit) + --count[unit]
  for (let at = link; at < last; at++) {
    foe[at] = foe[at + 1]
    range[at] = range[at + 1]
    position[at] = position[at + 1]
    control[at] = control[at + 1]
  }
  foe[last] = range[last] = position[last] = control[last] = 0
}

function endEngagement(world: World, unit: number, link: number): void {
  const foe = world.exchange.engagements.foe[link]
  dropLink(world, foe, linkOf(world, foe, unit))
  dropLink(world, unit, link)
}

function addLink(world: World, unit: number, foe: number, range: number): void {
  const { engagements } = world.exchange
  const link = firstLink(unit) + engagements.count[unit]++
  engagements.foe[link] = foe
  engagements.range[link] = range
}

function canStayEngaged(world: World, unit: number): boolean {
  if (world.unit.life[unit] !== Life.Alive) return false
  return world.exchange.scratch.resolving || meleeWeaponOf(world, unit) !== null
}

function endLapsed(world: World, unit: number): void {
  const { cell } = world.unit
  const able = canStayEngaged(world, unit)
  for (let link = endLink(world, unit) - 1; link >= firstLink(unit); link--) {
    const foe = world.exchange.engagements.foe[link]
    if (!able || !canStayEngaged(world, foe) || !isBeside(world, cell[unit], cell[foe]))
      endEngagement(world, unit, link)
  }
}

/** The first in scenario order of the melee enemies next to the unit that it is not yet engaged with, or 0. */
function nextToEngage(world: World, unit: number): number {
  const { board } = world
  const { side, cell } = world.unit
  let first = NOBODY
  for (let k = board.lane[cell[unit]], end = k + board.sides; k < end; k++) {
    const foe = board.occupant[cell[unit] + board.around[k]]
    if (foe <= NOBODY || side[foe] === side[unit] || (first !== NOBODY && first < foe)) continue
    if (linkOf(world, unit, foe) === NO_LINK && meleeWeaponOf(world, foe) !== null) first = foe
  }
  return first
}

/** Ends the unit's engagements that no longer hold, and starts one with each melee enemy next to it. */
export function syncEngagements(world: World, unit: number): void {
  const { count } = world.exchange.engagements
  if (count[unit] > 0) endLapsed(world, unit)
  const weapon = world.unit.life[unit] === Life.Alive ? meleeWeaponOf(world, unit) : null
  if (weapon === null) return
  for (let foe = nextToEngage(world, unit); foe !== NOBODY; foe = nextToEngage(world, unit)) {
    // When two units swap cells, the enemy may still list the one that left.
    if (count[foe] === MAX_ENGAGEMENTS) endLapsed(world, foe)
    const range = Math.max(weapon.maxReach, meleeWeaponOf(world, foe)?.maxReach ?? 0)
    addLink(world, unit, foe, range)
    addLink(world, foe, unit, range)
  }
}

export function leaveEngagements(world: World, unit: number): void {
  for (let link = endLink(world, unit) - 1; link >= firstLink(unit); link--) endEngagement(world, unit, link)
}

/** For each step of a walk: ends the unit's engagements with those who are not next to `cell`. */
export function partEngagements(world: World, unit: number, cell: number): void {
  const { foe } = world.exchange.engagements
  for (let link = endLink(world, unit) - 1; link >= firstLink(unit); link--) {
    if (!isBeside(world, cell, world.unit.cell[foe[link]])) endEngagement(world, unit, link)
  }
}

/** How many of the unit's engaged enemies next to `cell` are too far off to exert a zone of control on it. */
export function looseEngagementsAt(world: World, unit: number, cell: number): number {
  const { foe, range } = world.exchange.engagements
  let loose = 0
  for (let link = firstLink(unit), end = endLink(world, unit); link < end; link++) {
    if (range[link] < world.rules.tuning.noZoneOfControlReach) continue
    if (isBeside(world, cell, world.unit.cell[foe[link]])) loose++
  }
  return loose
}

/** Takes the foes that `looseEngagementsAt` counts out of `board.beside`, with -1, and puts them back, with 1. */
export function shiftLooseZones(world: World, unit: number, change: number): void {
  if (!world.rules.timeline) return
  const { board, unit: units } = world
  const { foe, range } = world.exchange.engagements
  for (let link = firstLink(unit), end = endLink(world, unit); link < end; link++)
    if (range[link] >= world.rules.tuning.noZoneOfControlReach)
      changeBeside(board, board.beside, units.cell[foe[link]], change << ((1 - units.side[unit]) << 2))
}

/** At each side's end, stamina and Focus refill for all. */
export function refillFighters(world: World): void {
  const { staminaSpent, focusSpent } = world.exchange.engagements
  for (let unit = 1; unit < staminaSpent.length; unit++) staminaSpent[unit] = focusSpent[unit] = 0
}
