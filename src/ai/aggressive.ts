import { NO_CELL } from '../../components/board.ts'
import type { WeaponRules } from '../../components/definitions.ts'
import { Verb } from '../../components/intent.ts'
import { NOBODY } from '../../components/unit.ts'
import type { World } from '../../components/world.ts'
import { precheck } from '../../systems/precheck/precheck.ts'
import { attackEnergy } from '../../systems/precheck/price.ts'
import { planAttackFrom } from '../../systems/queries/fighters.ts'
import { canMove, quoteSeconds, walkingSeconds } from '../../systems/queries/movement.ts'
import { unitsWithin } from '../../systems/queries/nearby.ts'
import { NO_LIMIT, nextCell, startSearch } from '../../systems/queries/routes.ts'
import { allegianceOf, isFoeOf, weaponOf } from '../../systems/queries/units.ts'
import type { Mind } from './mind.ts'
import { marchDown } from './navigation/march.ts'

/** Cells that a unit near the front looks through for itself, before it falls back on the flow field. */
const LOCAL_CELLS = 96

/** The foe in range of `cell` that the forecast likes best, or `NOBODY`. */
function bestFoeFrom(world: World, { foes }: Mind, unit: number, weapon: WeaponRules, cell: number): number {
  const { attacker, defender } = world.scratch
  unitsWithin(world, cell, weapon.minRange, weapon.maxRange, foes)
  let count = 0
  for (let i = 0; i < foes.length; i++) if (isFoeOf(world, unit, foes.ids[i])) foes.ids[count++] = foes.ids[i]
  if (count <= 1) return count === 0 ? NOBODY : foes.ids[0]
  let best = NOBODY
  let bestShare = -1
  for (let i = 0; i < count; i++) {
    planAttackFrom(world, unit, cell, world.unit.equipped[unit], foes.ids[i], null, null)
    const share = (attacker.damage * attacker.hit * attacker.strikesPlanned) / defender.hp
    if (share < bestShare || (share === bestShare && foes.ids[i] > best)) continue
    best = foes.ids[i]
    bestShare = share
  }
  return best
}

function closeIn(world: World, mind: Mind, unit: number, weapon: WeaponRules): boolean {
  const { inbox } = world
  const { search } = world.scratch
  const home = world.unit.cell[unit]
  const seconds = walkingSeconds(world, world.unit.remain[unit], world.unit.energy[unit])
  const foeSide = 1 - allegianceOf(world, unit)
  let goal = NO_CELL
  if (mind.presence.isNear(home, foeSide)) {
    startSearch(world, unit, NO_LIMIT)
    for (let seen = 0, cell = nextCell(world); seen < LOCAL_CELLS && cell !== NO_CELL; seen++, cell = nextCell(world)) {
      if (bestFoeFrom(world, mind, unit, weapon, cell) === NOBODY) continue
      goal = cell
      while (
        goal !== home &&
        (world.board.occupant[goal] !== NOBODY || quoteSeconds(world, unit, search.cost[goal]) > seconds)
      ) {
        goal = search.previous[goal]
      }
      break
    }
  }
  if (goal === NO_CELL)
    goal = marchDown(world, mind.fields.toward(foeSide, world.unit.movementType[unit]), unit, seconds)
  if (goal === home) return false
  inbox.fill(Verb.Move, unit, NOBODY, goal, -1)
  return true
}

/** Attacks whenever it can, and otherwise closes on the nearest foe. False if there is nothing to do. */
export function actAggressively(world: World, mind: Mind, unit: number): boolean {
  const weapon = weaponOf(world, unit)
  if (weapon === null || !weapon.strikes) return false
  const target = bestFoeFrom(world, mind, unit, weapon, world.unit.cell[unit])
  if (target === NOBODY) return canMove(world, unit) && closeIn(world, mind, unit, weapon)
  if (attackEnergy(world) > world.unit.energy[unit]) return false
  return precheck(world, world.inbox.fill(Verb.Attack, unit, target, NO_CELL, -1)) === null
}
