import { Stat } from '../../components/definitions/vocabulary.ts'
import type { WeaponRules } from '../../components/rules/weapon.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { hasLine } from '../../systems/queries/line-of-sight.ts'
import { isAlive, isFoeOf, statOf, weaponOf } from '../../systems/queries/units.ts'
import { reaches } from '../../systems/rules/attack-sequence.ts'
import { silenceForbids } from '../../systems/rules/effects.ts'
import { distance } from '../../systems/rules/grid.ts'
import type { Mind } from './mind.ts'
import { closeIn, MARCHED } from './plain-approach.ts'
import { attackInRange, bestOfFoes, findFoes } from './plain-targets.ts'

/**
 * Whether its last choice of foe still stands: it is among the same company, and none of the others is badly hurt.
 * Forecasting them all afresh in every window was the AI's chief cost in a large battle.
 */
function isTargetStillValid(world: World, { foes }: Mind, unit: number, mark: number): boolean {
  const { stood } = world.ai
  let present = false
  for (let i = 0; i < foes.length; i++) {
    const foe = foes.ids[i]
    if (foe === mark) present = true
    else if (stood[foe] === 0 || world.unit.hp[foe] * 2 < statOf(world, foe, Stat.Hp)) return false
  }
  return present && stood[unit] !== 0
}

function chooseAfresh(
  world: World,
  mind: Mind,
  unit: number,
  weapon: WeaponRules,
  marched: boolean,
  weighed: boolean,
): boolean {
  const { foes } = mind
  const { cell } = world.unit
  findFoes(world, mind, unit, weapon, cell[unit])
  if (foes.length === 0) return !marched && closeIn(world, mind, unit, weapon, weighed)
  const mark = world.ai.mark[unit]
  const stands = foes.length === 1 ? foes.ids[0] === mark : isTargetStillValid(world, mind, unit, mark)
  const foe = stands && world.unit.statuses[mark] === 0 ? mark : bestOfFoes(world, mind, unit)
  const away = weapon.maxRange === 1 ? 1 : distance(world.board, cell[unit], cell[foe])
  return attackInRange(world, unit, weapon, foe, away)
}

/** Attacks whenever it can, and otherwise closes on the nearest foe. False if there is nothing to do. */
export function actAggressively(world: World, mind: Mind, unit: number, weighed: boolean): boolean {
  const weapon = weaponOf(world, unit)
  if (weapon === null || weapon.strikes === false || silenceForbids(world.unit.statuses[unit], weapon)) return false
  const { top } = world.stack
  const mark = top !== null && top.actions > 0 ? world.ai.mark[unit] : NOBODY
  // It keeps to one foe for the rest of the window.
  if (mark > NOBODY && isAlive(world, mark) && isFoeOf(world, unit, mark)) {
    const { cell } = world.unit
    const away = distance(world.board, cell[unit], cell[mark])
    if (reaches(weapon, away) && (away <= 1 || hasLine(world, weapon, cell[unit], cell[mark])))
      return attackInRange(world, unit, weapon, mark, away)
  }
  return chooseAfresh(world, mind, unit, weapon, mark === MARCHED, weighed)
}
