// How a unit with one weapon and nothing else gets to a foe.

import { MOVEMENT_TYPES } from '../../components/definitions/vocabulary.ts'
import type { WeaponRules } from '../../components/rules/weapon.ts'
import { NO_CELL } from '../../components/state/board.ts'
import { Verb } from '../../components/state/intent.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { quoteMove } from '../../systems/precheck/move.ts'
import { attackEnergy } from '../../systems/precheck/price.ts'
import { mayAttackFrom } from '../../systems/queries/fighters.ts'
import { planKeptAttack } from '../../systems/queries/kept-plans.ts'
import { canMove, liveRate, secondsTo, walkingSeconds } from '../../systems/queries/movement.ts'
import { limitSearch, NO_LIMIT, nextCell, startLongSearch, startSearch } from '../../systems/queries/routes.ts'
import { allegianceOf, isAlive } from '../../systems/queries/units.ts'
import { distance } from '../../systems/rules/grid.ts'
import { EPSILON } from '../../systems/rules/rounding.ts'
import type { Mind } from './mind.ts'
import { UNREACHED } from './navigation/flow-field.ts'
import { marchFar, mayMarchFar } from './navigation/long-march.ts'
import { marchFrom, stepDown, towards } from './navigation/march.ts'
import { approach, canPay, FEW_FOES, findFoes, noteBestWorth, plannedWorth } from './plain-targets.ts'
import { Role } from './worth/roles.ts'

/** Cells that a unit in the thick of a melee looks through for itself, before it falls back on the flow field. */
const LOCAL_CELLS = 96
/** A unit shut in with no more cells than this has nowhere worth going. */
const POCKET_CELLS = 8
/** Having found a foe, a unit looks for a better one through this many more cells, or until it has forecast this many. */
const FURTHER_CELLS = 48
const MOST_FORECASTS = 3
/** What a step may cost on rough ground: the most that each cell of a weapon's range is taken to save. */
const DEAR_STEP = 4
/** As a mark: the unit has walked as far as it will in this window. */
export const MARCHED = -1
const FLYING = MOVEMENT_TYPES.indexOf('flying')

function march(world: World, unit: number, cell: number): boolean {
  if (cell === world.unit.cell[unit]) return false
  world.ai.mark[unit] = MARCHED
  // Under fog, the frame has to ask in any case.
  const checked = world.fog === null && quoteMove(world, unit, cell) === null
  world.inbox.fill(Verb.Move, unit, NOBODY, cell, -1).checked = checked
  return true
}

enum Found {
  Nothing,
  /** Nothing that it may attack, and no use in looking further. */
  Pocket,
  /** A foe that it can't pay to attack; `scratch.quote.cell` is the cell to do it from. */
  Foe,
  /** An attack, which is in the inbox. */
  Attack,
}

/** Carries a started search on through `cells` cells and, of `hopes` foes at most, attacks the best that it can pay for. */
function seek(
  world: World,
  mind: Mind,
  unit: number,
  weapon: WeaponRules,
  seconds: number,
  cells: number,
  hopes: number,
): Found {
  const { foes } = mind
  const { affected: forecasted, quote } = world.scratch
  let found = Found.Nothing
  let bestWorth = -0x3fffffff
  let best = NOBODY
  let seen = 0
  let last = cells
  forecasted.length = 0
  for (let cell = nextCell(world); cell !== NO_CELL; cell = nextCell(world)) {
    findFoes(world, mind, unit, weapon, cell)
    if (found === Found.Nothing && foes.length > 0) {
      found = Found.Foe
      quote.cell = cell
      if (hopes === 0) break
      last = seen + FURTHER_CELLS
      limitSearch(world, seconds)
    }
    const walk = found === Found.Nothing ? 0 : secondsTo(world, cell)
    if (walk > seconds) break
    for (let i = 0; i < foes.length; i++) {
      const foe = foes.ids[i]
      const away = distance(world.board, cell, world.unit.cell[foe])
      // An approach stops at the first cell in range, so a later one says nothing about the same foe.
      if (!forecasted.addNew(foe) || !canPay(world, unit, weapon, foe, away, walk)) continue
      if (!mayAttackFrom(world, unit, cell, world.unit.equipped[unit], foe)) continue
      planKeptAttack(world, unit, cell, world.unit.equipped[unit], foe)
      const worth = plannedWorth(world)
      if (worth <= bestWorth) continue
      bestWorth = worth
      best = foe
    }
    if (++seen > last || (found !== Found.Nothing && forecasted.length >= hopes)) break
  }
  noteBestWorth(world, unit, bestWorth)
  if (best !== NOBODY) return approach(world, unit, best) ? Found.Attack : Found.Pocket
  return found === Found.Nothing && seen <= POCKET_CELLS ? Found.Pocket : found
}

/** Follows the flow field, and searches only if that says that a foe may be within reach. */
function followField(
  world: World,
  mind: Mind,
  unit: number,
  weapon: WeaponRules,
  seconds: number,
  weighed: boolean,
): boolean {
  const onward = mayMarchFar(world) ? marchFar(world, unit, seconds) : NO_CELL
  if (onward !== NO_CELL) return march(world, unit, onward)
  const side = 1 - allegianceOf(world, unit)
  const home = world.unit.cell[unit]
  let field = mind.fields.toward(side, world.unit.movementType[unit])
  // One who shoots, and can't get there on foot, goes as near as the crow flies.
  if (field.valueAt(home) >= UNREACHED) {
    if (weapon.maxRange <= 1) return false
    field = mind.fields.toward(side, FLYING)
    if (field.valueAt(home) >= UNREACHED) return false
  }
  const step = stepDown(world, field, home)
  if (weighed && weapon.minRange <= 1) return march(world, unit, marchFrom(world, field, unit, step, seconds))
  const toContact = field.values[step] - (weapon.maxRange - 1) * DEAR_STEP
  const overFriends = weapon.maxRange > 1 || world.rules.tuning.passThroughFriends
  const near = toContact <= seconds * liveRate(world, unit) || (overFriends && mind.presence.isNear(home, side))
  const hopes = near && !weighed ? countHopes(world, unit, weapon, seconds) : 0
  const searches = hopes > 0 || weapon.minRange > 1
  if (near && searches) {
    startSearch(world, unit, seconds)
    const found = seek(world, mind, unit, weapon, seconds, world.board.size, hopes)
    if (found === Found.Attack) return true
    // The field leads into contact, where a bow is of no use.
    if (found === Found.Foe && weapon.minRange > 1) return march(world, unit, world.scratch.quote.cell)
  }
  return march(world, unit, marchFrom(world, field, unit, step, seconds))
}

/** How many foes it is worth forecasting: no more than it might pay to get at, as the crow flies. */
function countHopes(world: World, unit: number, weapon: WeaponRules, seconds: number): number {
  const { cell, side, energy, movementType } = world.unit
  const others = world.roster.sides[1 - side[unit]]
  if (attackEnergy(world) > energy[unit]) return 0
  if (others.length > FEW_FOES || world.unit.statuses[unit] !== 0) return MOST_FORECASTS
  const steps = (seconds * liveRate(world, unit)) / world.rules.cheapestStep[movementType[unit]] + EPSILON
  let hopes = 0
  for (let i = 0; i < others.length; i++)
    if (isAlive(world, others[i]) && distance(world.board, cell[unit], cell[others[i]]) <= steps + weapon.maxRange)
      hopes++
  return Math.min(hopes, MOST_FORECASTS)
}

/** `weighed` says that it has just weighed the attacks in its reach, and found none. */
export function closeIn(world: World, mind: Mind, unit: number, weapon: WeaponRules, weighed: boolean): boolean {
  if (!canMove(world, unit)) return false
  const seconds = walkingSeconds(world, world.unit.remain[unit], world.unit.energy[unit])
  if (seconds * liveRate(world, unit) + EPSILON < world.rules.cheapestStep[world.unit.movementType[unit]]) return false
  // Where large armies are mingled a foe is a few cells off, and a field over the whole map would be wasted.
  if ((mind.roles[unit] & Role.AmongFew) === 0 && mind.presence.mingled) {
    const hopes = weighed ? 0 : countHopes(world, unit, weapon, seconds)
    startLongSearch(world, unit, NO_LIMIT)
    const found = seek(world, mind, unit, weapon, seconds, LOCAL_CELLS, hopes)
    if (found === Found.Foe) return march(world, unit, towards(world, world.scratch.quote.cell, seconds))
    if (found !== Found.Nothing) return found === Found.Attack
  }
  return followField(world, mind, unit, weapon, seconds, weighed)
}
