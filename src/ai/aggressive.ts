// How a unit with one weapon and nothing else fights. Most of a large army is such units, so this is the hot path.
import { NO_CELL } from '../../components/board.ts'
import type { WeaponRules } from '../../components/definitions.ts'
import { Verb } from '../../components/intent.ts'
import { Barred } from '../../components/pending.ts'
import { NOBODY } from '../../components/unit.ts'
import { MOVEMENT_TYPES, Stat } from '../../components/vocabulary.ts'
import type { World } from '../../components/world.ts'
import { attackEnergy, isBarred } from '../../systems/precheck/price.ts'
import { opensExchange, planAttackFrom } from '../../systems/queries/fighters.ts'
import { canMove, liveRate, secondsTo, walkingSeconds } from '../../systems/queries/movement.ts'
import { countBeside, unitsWithin } from '../../systems/queries/nearby.ts'
import { limitSearch, NO_LIMIT, nextCell, startSearch } from '../../systems/queries/routes.ts'
import { allegianceOf, isAlive, isFoeOf, statOf, weaponOf } from '../../systems/queries/units.ts'
import { reaches, silenceForbids } from '../../systems/rules/attack-sequence.ts'
import { distance } from '../../systems/rules/grid.ts'
import type { Mind } from './mind.ts'
import { UNREACHED } from './navigation/flow-field.ts'
import { marchDown, stepDown } from './navigation/march.ts'
import { allowForEffects } from './worth/plugin-effect-worth.ts'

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
const MARCHED = -1
const FLYING = MOVEMENT_TYPES.indexOf('flying')

/** The share of the defender's HP that the planned attack should take, less half the share that it costs, in whole points. */
function plannedWorth(world: World): number {
  const { attacker, defender } = world.scratch
  if (world.plugins !== null) allowForEffects(world)
  const gain = attacker.hit * Math.min(1, (attacker.damage * attacker.strikesPlanned) / defender.hp)
  const loss = defender.hit * Math.min(1, (defender.damage * defender.strikesPlanned) / attacker.hp)
  const sureKill = attacker.damage >= defender.hp ? attacker.hit : 0
  return ((gain + sureKill - loss / 2) * 1024) | 0
}

/** Counting instead of branching on each neighbour, which no processor can predict, makes this twice as quick. */
function findFoesBeside({ board, unit: { side } }: World, { foes }: Mind, foeSide: number, cell: number): void {
  const { occupant, around } = board
  const { ids } = foes
  let count = 0
  for (let k = board.lane[cell], end = k + board.sides; k < end; k++) {
    const other = occupant[cell + around[k]]
    ids[count] = other
    count += ((0 - other) >>> 31) & ~(side[other] ^ foeSide)
  }
  foes.length = count
}

function findFoesInRange(world: World, { foes }: Mind, unit: number, weapon: WeaponRules, cell: number): void {
  unitsWithin(world, cell, weapon.minRange, weapon.maxRange, foes)
  let count = 0
  for (let i = 0; i < foes.length; i++) if (isFoeOf(world, unit, foes.ids[i])) foes.ids[count++] = foes.ids[i]
  foes.length = count
}

/** Fills `mind.foes` with those that the weapon reaches from `cell`. */
function findFoes(world: World, mind: Mind, unit: number, weapon: WeaponRules, cell: number): void {
  const foeSide = 1 - world.unit.side[unit]
  if (weapon.maxRange !== 1 || world.unit.statuses[unit] !== 0) findFoesInRange(world, mind, unit, weapon, cell)
  else if (countBeside(world, cell, foeSide) > 0) findFoesBeside(world, mind, foeSide, cell)
  else mind.foes.length = 0
}

function bestOfFoes(world: World, { foes }: Mind, unit: number): number {
  let best = foes.ids[0]
  let bestWorth = -0x3fffffff
  for (let i = 0; i < foes.length; i++) {
    const foe = foes.ids[i]
    planAttackFrom(world, unit, world.unit.cell[unit], world.unit.equipped[unit], foe, null, null)
    const worth = plannedWorth(world)
    if (worth < bestWorth || (worth === bestWorth && foe > best)) continue
    best = foe
    bestWorth = worth
  }
  return best
}

/** Whether the unit can pay for `walk` seconds of walking and then an attack from `away` cells off. */
function canPay(world: World, unit: number, weapon: WeaponRules, foe: number, away: number, walk: number): boolean {
  const { tuning } = world.rules
  const seconds = opensExchange(world, unit, weapon, foe, away) ? tuning.exchangeSeconds : tuning.attackSeconds
  const energy = attackEnergy(world) + walk * tuning.moveEnergyPerSecond
  return (
    seconds + walk <= world.unit.remain[unit] && energy <= world.unit.energy[unit] && !isBarred(world, Barred.Attack)
  )
}

function attack(world: World, unit: number, foe: number): boolean {
  world.ai.mark[unit] = foe
  world.inbox.fill(Verb.Attack, unit, foe, NO_CELL, -1)
  return true
}

function march(world: World, unit: number, cell: number): boolean {
  if (cell === world.unit.cell[unit]) return false
  world.ai.mark[unit] = MARCHED
  world.inbox.fill(Verb.Move, unit, NOBODY, cell, -1)
  return true
}

/** The furthest cell that `seconds` pay for, on the search's way to `cell`. */
function towards(world: World, cell: number, seconds: number): number {
  const { previous } = world.scratch.search
  let stop = cell
  while (previous[stop] !== NO_CELL) {
    if (world.board.occupant[stop] === NOBODY && secondsTo(world, stop) <= seconds) break
    stop = previous[stop]
  }
  return stop
}

enum Found {
  Nothing,
  /** Nothing, and there were few cells to look through. */
  Pocket,
  /** A foe that it can't pay to attack; `scratch.quote.cell` is the cell to do it from. */
  Foe,
  /** An attack, which is in the inbox. */
  Attack,
}

/** Carries a started search on through `cells` cells, and attacks the best foe that the unit can pay to reach. */
function seek(world: World, mind: Mind, unit: number, weapon: WeaponRules, seconds: number, cells: number): Found {
  const { foes } = mind
  const { affected: forecasted, quote } = world.scratch
  let found = Found.Nothing
  let bestWorth = -0x3fffffff
  let seen = 0
  let last = cells
  forecasted.length = 0
  for (let cell = nextCell(world); cell !== NO_CELL; cell = nextCell(world)) {
    findFoes(world, mind, unit, weapon, cell)
    if (found === Found.Nothing && foes.length > 0) {
      found = Found.Foe
      quote.cell = cell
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
      planAttackFrom(world, unit, cell, world.unit.equipped[unit], foe, null, null)
      const worth = plannedWorth(world)
      if (worth <= bestWorth) continue
      bestWorth = worth
      found = Found.Attack
      attack(world, unit, foe)
    }
    if (++seen > last || forecasted.length >= MOST_FORECASTS) break
  }
  return found === Found.Nothing && seen <= POCKET_CELLS ? Found.Pocket : found
}

/** Follows the flow field, and searches only if that says that a foe may be within reach. */
function followField(world: World, mind: Mind, unit: number, weapon: WeaponRules, seconds: number): boolean {
  const side = 1 - allegianceOf(world, unit)
  const home = world.unit.cell[unit]
  let field = mind.fields.toward(side, world.unit.movementType[unit])
  // One who shoots, and can't get there on foot, goes as near as the crow flies.
  if (weapon.maxRange > 1 && field.valueAt(home) >= UNREACHED) field = mind.fields.toward(side, FLYING)
  if (field.valueAt(home) >= UNREACHED) return false
  const toContact = field.values[stepDown(world, field, home)] - (weapon.maxRange - 1) * DEAR_STEP
  const overFriends = weapon.maxRange > 1 || world.rules.tuning.passThroughFriends
  if (toContact <= seconds * liveRate(world, unit) || (overFriends && mind.presence.isNear(home, side))) {
    startSearch(world, unit, seconds)
    if (seek(world, mind, unit, weapon, seconds, world.board.size) === Found.Attack) return true
  }
  return march(world, unit, marchDown(world, field, unit, seconds))
}

function closeIn(world: World, mind: Mind, unit: number, weapon: WeaponRules): boolean {
  if (!canMove(world, unit)) return false
  const seconds = walkingSeconds(world, world.unit.remain[unit], world.unit.energy[unit])
  if (seconds * liveRate(world, unit) + 1e-9 < world.rules.cheapestStep[world.unit.movementType[unit]]) return false
  // Where the armies are mingled a foe is a few cells off, and a field over the whole map would be wasted.
  if (mind.presence.mingled) {
    startSearch(world, unit, NO_LIMIT)
    const found = seek(world, mind, unit, weapon, seconds, LOCAL_CELLS)
    if (found === Found.Foe) return march(world, unit, towards(world, world.scratch.quote.cell, seconds))
    if (found !== Found.Nothing) return found === Found.Attack
  }
  return followField(world, mind, unit, weapon, seconds)
}

/**
 * Whether its last choice of foe still stands: it is among the same company, and none of the others is badly hurt.
 * Forecasting them all afresh in every window was a quarter of a large battle's time.
 */
function markStands(world: World, { foes }: Mind, unit: number, mark: number): boolean {
  const { stood } = world.ai
  let present = false
  for (let i = 0; i < foes.length; i++) {
    const foe = foes.ids[i]
    if (foe === mark) present = true
    else if (stood[foe] === 0 || world.unit.hp[foe] * 2 < statOf(world, foe, Stat.Hp)) return false
  }
  return present && stood[unit] !== 0
}

function attackInRange(world: World, unit: number, weapon: WeaponRules, foe: number, away: number): boolean {
  return canPay(world, unit, weapon, foe, away, 0) && attack(world, unit, foe)
}

function chooseAfresh(world: World, mind: Mind, unit: number, weapon: WeaponRules, marched: boolean): boolean {
  const { foes } = mind
  const { cell } = world.unit
  findFoes(world, mind, unit, weapon, cell[unit])
  if (foes.length === 0) return !marched && closeIn(world, mind, unit, weapon)
  let foe = foes.ids[0]
  if (foes.length > 1)
    foe = markStands(world, mind, unit, world.ai.mark[unit]) ? world.ai.mark[unit] : bestOfFoes(world, mind, unit)
  const away = weapon.maxRange === 1 ? 1 : distance(world.board, cell[unit], cell[foe])
  return attackInRange(world, unit, weapon, foe, away)
}

/** Attacks whenever it can, and otherwise closes on the nearest foe. False if there is nothing to do. */
export function actAggressively(world: World, mind: Mind, unit: number): boolean {
  const weapon = weaponOf(world, unit)
  if (weapon === null || !weapon.strikes || silenceForbids(world.unit.statuses[unit], weapon)) return false
  const { top } = world.stack
  const mark = top !== null && top.actions > 0 ? world.ai.mark[unit] : NOBODY
  // It keeps to one foe for the rest of the window.
  if (mark > NOBODY && isAlive(world, mark) && isFoeOf(world, unit, mark)) {
    const away = distance(world.board, world.unit.cell[unit], world.unit.cell[mark])
    if (reaches(weapon, away)) return attackInRange(world, unit, weapon, mark, away)
  }
  return chooseAfresh(world, mind, unit, weapon, mark === MARCHED)
}
