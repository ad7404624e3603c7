// Everything that a unit could do is weighed in one currency: points, each a hundredth of an HP of damage dealt.
// They are whole numbers, since a fraction that crosses a call is garbage.

import { Side, Stat, Status } from '../../../components/definitions/vocabulary.ts'
import { IdList } from '../../../components/scratch/scratch.ts'
import type { World } from '../../../components/world.ts'
import { loadFighter } from '../../../systems/queries/fighters.ts'
import { isCharging, statOf, weaponOf } from '../../../systems/queries/units.ts'
import { rateStrike } from '../../../systems/rules/formulas.ts'
import { distance } from '../../../systems/rules/grid.ts'
import { clamp } from '../../../systems/rules/rounding.ts'
import { BUILT_IN_RULES } from '../../content/rules.ts'
import { Notes } from './notes.ts'
import { Role } from './roles.ts'
import { TEMPERAMENTS, type Temperament } from './temperaments.ts'

export const POINTS_PER_HP = 100
/** Leaves room to add a few together within 32 bits. */
export const MOST_POINTS = 100_000_000
/** A foe this near to a unit that must live is a menace to it. */
export const MENACE_CELLS = 3
/** Of the units that an objective names, the AI keeps track of this many. */
const MOST_WATCHED = 8

export function points(hp: number): number {
  return clamp(hp * POINTS_PER_HP, -MOST_POINTS, MOST_POINTS) | 0
}

/** Whether the rules have a formula of their own for damage or hit, so that stats and terrain may mean anything. */
function hasOwnStrikes({ scenario: { rules } }: World): boolean {
  const { damage, hit } = BUILT_IN_RULES.formulas
  return rules.formulas.damage !== damage || rules.formulas.hit !== hit
}

/** What it would deal to its twin, if every strike landed. */
function twinDamage(world: World, unit: number): number {
  const { self, foe, situation } = world.scratch.spare
  loadFighter(world, self, unit)
  loadFighter(world, foe, unit)
  self.initiating = 1
  foe.initiating = 0
  situation.setDistance(self.weapon?.minRange ?? 1)
  rateStrike(world.rules, self, foe, situation, null)
  return self.damage * self.strikes * self.burst
}

/** The damage of a unit's strike before any defense, or what its staff heals: the scale of what it stands to win or lose. */
export function attackPowerOf(world: World, unit: number): number {
  const power = Math.max(statOf(world, unit, Stat.Strength), statOf(world, unit, Stat.Magic))
  const weapon = weaponOf(world, unit)
  const plain = Math.max(1, power + (weapon === null ? 0 : Math.max(weapon.might, weapon.healing)))
  return hasOwnStrikes(world) ? Math.max(plain, twinDamage(world, unit)) : plain
}

/** The point of view from which actions are weighed. */
export class Judge {
  /** `Role` bits, by unit. */
  readonly roles: Uint16Array
  /** The living lords and wards that this side has to keep alive. */
  readonly charges: IdList = new IdList()
  /** Those near the cell that an area was last aimed at. */
  readonly touched: IdList = new IdList()
  lastAim: number = 0
  /** What the area skill being weighed is worth on each foe. */
  readonly noted: Notes = new Notes()
  /** As `hasOwnStrikes`. */
  ownStrikes: boolean = false
  temper: Temperament = TEMPERAMENTS.aggressive
  attackPower: number = 1
  /** Whether a fight is near enough for a buff to be of use before it runs out. */
  inContact: boolean = false

  /** How many of its own the skill being weighed may kill. */
  ownDead: number = 0

  constructor(roles: Uint16Array) {
    this.roles = roles
  }

  adopt(world: World, unit: number, temper: Temperament): void {
    this.temper = temper
    this.ownStrikes = hasOwnStrikes(world)
    this.attackPower = attackPowerOf(world, unit)
    this.charges.length = 0
    if ((this.roles[unit] & Role.Purposeful) === 0 || world.unit.statuses[unit] & Status.Possessed) return
    const { lords, guarded, protectedUnits } = world.rules.objectives
    this.watch(world, lords, unit)
    this.watch(world, guarded, unit)
    this.watch(world, protectedUnits, unit)
  }

  private watch(world: World, units: readonly number[], self: number): void {
    for (let i = 0; i < units.length && i < MOST_WATCHED; i++) {
      const unit = units[i]
      if (unit !== self && world.board.occupant[world.unit.cell[unit]] === unit) this.charges.addNew(unit)
    }
  }
}

/** Healers, and those who fight from a distance. */
export function isSoft(world: World, unit: number): boolean {
  const weapon = weaponOf(world, unit)
  return weapon === null || !weapon.melee
}

export function isOnGoal({ rules, unit: units }: World, unit: number): boolean {
  const { goals } = rules.objectives
  for (let i = 0; i < goals.length; i++) if (goals[i].cell === units.cell[unit]) return true
  return false
}

function menacesCharge(world: World, { charges }: Judge, foe: number): boolean {
  const { cell } = world.unit
  for (let i = 0; i < charges.length; i++)
    if (distance(world.board, cell[foe], cell[charges.ids[i]]) <= MENACE_CELLS) return true
  return false
}

/** What harm to `target` counts for, as a percent of harm to anyone else. */
export function importanceOf(world: World, judge: Judge, target: number): number {
  const { temper } = judge
  let weight = 1
  const inTheWay = world.unit.side[target] === Side.Enemy && isOnGoal(world, target)
  if (inTheWay || judge.roles[target] & (Role.Precious | Role.Wanted)) weight *= temper.vital
  if (temper.soft !== 1 && isSoft(world, target)) weight *= temper.soft
  if (isCharging(world, target)) weight *= 1.25
  if (judge.charges.length > 0 && menacesCharge(world, judge, target)) weight *= 1.5
  return (weight * 100) | 0
}

/** Damage counts for more the larger the share of the victim's HP that it takes, and a kill for two strikes more. */
export function woundWorth(judge: Judge, expected: number, hp: number, killChance: number): number {
  return points(expected + judge.attackPower * (expected / hp + 2 * killChance))
}
