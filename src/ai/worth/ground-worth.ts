// What the ground gives a unit: cover, and whatever its effects do in a round.
import { Stat } from '../../../components/definitions/vocabulary.ts'
import { TriggerBit } from '../../../components/rules/rule-set.ts'
import type { World } from '../../../components/world.ts'
import { loadFighter, loadFighterAt } from '../../../systems/queries/fighters.ts'
import { statOf } from '../../../systems/queries/units.ts'
import { clamp } from '../../../systems/rules/rounding.ts'
import { type Judge, points } from './judge.ts'
import { drainBy, expectedDamage } from './status-worth.ts'

/** A unit is not struck in every round. */
const EXPOSURE = 0.6

/** What its twin should deal to it on `cell`, whatever effects the two have. */
function sufferedOn(world: World, unit: number, cell: number): number {
  const { self, foe, situation } = world.scratch.spare
  loadFighter(world, foe, unit)
  loadFighterAt(world, self, unit, cell, world.unit.equipped[unit])
  foe.hp = foe.maxHp
  foe.modifiers = self.modifiers = self.initiating = 0
  foe.initiating = 1
  situation.setDistance(foe.weapon?.minRange ?? 1)
  return expectedDamage(world, foe, self)
}

/** In HP, as the built-in formulas have it. */
function plainCover(world: World, attackPower: number, cell: number): number {
  const { defense, evasion, height } = world.rules.terrain[world.board.terrain[cell]]
  return defense * 0.7 + attackPower * (evasion * 0.006 + height * 0.03)
}

function coverOn(world: World, { attackPower, ownStrikes }: Judge, unit: number, cell: number): number {
  const here = ownStrikes ? sufferedOn(world, unit, world.unit.cell[unit]) : 0
  if (here === 0) return plainCover(world, attackPower, cell)
  return attackPower * EXPOSURE * clamp(1 - sufferedOn(world, unit, cell) / here, -1, 1)
}

/** What standing on `cell` for a round should spare `unit` or heal, in points. It goes by the terrain alone. */
export function groundWorth(world: World, judge: Judge, unit: number, cell: number): number {
  const { bearing } = world.rules.terrain[world.board.terrain[cell]]
  const acts = (world.rules.bearings[bearing].triggers & (TriggerBit.PhaseBegin | TriggerBit.PhaseEnd)) !== 0
  const healed = acts
    ? Math.min(0 - drainBy(world, unit, bearing), statOf(world, unit, Stat.Hp) - world.unit.hp[unit])
    : 0
  return points(judge.temper.cover * coverOn(world, judge, unit, cell) + healed)
}
