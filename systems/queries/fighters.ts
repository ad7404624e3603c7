import { Stat } from '../../components/definitions/vocabulary.ts'
import type { StrikeTerms } from '../../components/events/events.ts'
import { Fighter, type Situation } from '../../components/rules/fighter.ts'
import { FormulaId } from '../../components/rules/rule-set.ts'
import type { WeaponRules } from '../../components/rules/weapon.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { planAttack, trueHit } from '../rules/attack-sequence.ts'
import { addBearing, applyFormula } from '../rules/formulas.ts'
import { distance } from '../rules/grid.ts'
import { bearingsOf, loadDetails } from './effects.ts'
import { traceLine } from './line-of-sight.ts'
import { countBeside, sortIds, unitsWithin } from './nearby.ts'
import { gearAt, gearFor, weaponOf } from './units.ts'

/** Fills `fighter` with `unit` as it stands, holding its equipped weapon. */
export function loadFighter(world: World, fighter: Fighter, unit: number): void {
  loadFighterAt(world, fighter, unit, world.unit.cell[unit], world.unit.equipped[unit])
}

/** All but what auras give it. */
function loadOwn(world: World, fighter: Fighter, unit: number, cell: number, slot: number): void {
  loadNumbers(world, fighter, unit, cell, slot)
  if (world.rules.detailed || fighter.statuses !== 0) loadDetails(world, fighter)
  else fighter.modifiers = fighter.triggers = 0
}

/** Fills `fighter` with `unit` as if it stood on `cell` holding what is in `slot` (-1 for nothing). */
export function loadFighterAt(world: World, fighter: Fighter, unit: number, cell: number, slot: number): void {
  loadOwn(world, fighter, unit, cell, slot)
  if (world.rules.auraRange >= 0) addAuras(world, fighter)
}

/** As `loadFighterAt`, for a time when it is not known who will stand near it: with no ally beside it, and in no aura. */
export function loadLoneFighter(world: World, fighter: Fighter, unit: number, cell: number, slot: number): void {
  loadOwn(world, fighter, unit, cell, slot)
  fighter.allies = 0
}

/** Its effects, those of auras included, and whatever else the rules may read of it. */
export function loadEffects(world: World, fighter: Fighter): void {
  loadDetails(world, fighter)
  if (world.rules.auraRange >= 0) addAuras(world, fighter)
}

function addAurasOf(world: World, fighter: Fighter, owner: number): void {
  const { rules, unit: units } = world
  const bearings = bearingsOf(world, owner)
  const away = distance(world.board, fighter.cell, units.cell[owner])
  const friendly = units.side[owner] === units.side[fighter.unit]
  for (let at = 0; at < bearings.length; at++) {
    const { auras } = rules.bearings[bearings.ids[at]]
    for (let index = 0; index < auras.length; index++) {
      const { aura, bearing } = auras[index]
      if (away > aura.range || !(friendly ? aura.friends : aura.foes)) continue
      const source = addBearing(rules, fighter, bearing, owner)
      if (!aura.readsOwner) continue
      source.owner ??= new Fighter()
      loadNumbers(world, source.owner, owner, units.cell[owner], units.equipped[owner])
      loadDetails(world, source.owner)
    }
  }
}

/** By their owners' order in the scenario. */
function addAuras(world: World, fighter: Fighter): void {
  const { auraOwners } = world.scratch
  unitsWithin(world, fighter.cell, 1, world.rules.auraRange, auraOwners)
  sortIds(auraOwners)
  for (let at = 0; at < auraOwners.length; at++)
    if (auraOwners.ids[at] !== fighter.unit) addAurasOf(world, fighter, auraOwners.ids[at])
}

function loadNumbers(world: World, fighter: Fighter, unit: number, cell: number, slot: number): void {
  const units = world.unit
  const { stats } = units
  const row = unit * Stat.Count
  fighter.unit = unit
  fighter.cell = cell
  fighter.level = units.level[unit]
  fighter.hp = units.hp[unit]
  fighter.maxHp = stats[row + Stat.Hp]
  fighter.strength = stats[row + Stat.Strength]
  fighter.magic = stats[row + Stat.Magic]
  fighter.skill = stats[row + Stat.Skill]
  fighter.speed = stats[row + Stat.Speed]
  fighter.luck = stats[row + Stat.Luck]
  fighter.defense = stats[row + Stat.Defense]
  fighter.resistance = stats[row + Stat.Resistance]
  fighter.critBonus = units.critBonus[unit]
  fighter.movementType = units.movementType[unit]
  fighter.statuses = units.statuses[unit]

  let weapon: WeaponRules | null = null
  let uses = 0
  if (slot >= 0) {
    const gear = gearFor(world, unit, units.gear[unit * units.slots + slot])
    uses = gear.uses - units.spent[unit * units.slots + slot]
    if (uses > 0) weapon = gear.weapon
  }
  fighter.weapon = weapon
  fighter.uses = uses
  fighter.cover = 0

  fighter.weaponFields = weapon === null ? world.rules.unarmed : weapon.fields
  fighter.terrainFields = world.rules.terrain[world.board.terrain[cell]].fields
  fighter.allies = world.rules.readsAllies ? countBeside(world, cell, units.side[unit]) : 0
}

/** A unit doesn't support itself from the cell that it would leave, and friends who fight don't support each other. */
function correctSupports(
  { board, unit: { cell, side } }: World,
  attacker: Fighter,
  defender: Fighter,
  situation: Situation,
): void {
  const home = cell[attacker.unit]
  if (distance(board, attacker.cell, home) === 1) attacker.allies--
  if (side[attacker.unit] !== side[defender.unit]) return
  if (situation.distance === 1) attacker.allies--
  if (distance(board, home, cell[defender.unit]) === 1) defender.allies--
}

/** Loads `attacker` as it would be on `cell` after `steps` of walking, and `defender` as it would then be. */
function loadAfterWalk(
  world: World,
  attacker: Fighter,
  defender: Fighter,
  cell: number,
  slot: number,
  steps: number,
  counterSlot: number,
): void {
  const { unit } = attacker
  const { cell: cells, moved } = world.unit
  const { occupant } = world.board
  const home = cells[unit]
  const there = occupant[cell]
  // Just enough of a move for auras to find it there.
  moved[unit] += steps
  occupant[home] = NOBODY
  occupant[cell] = there || unit
  cells[unit] = cell
  loadFighterAt(world, attacker, unit, cell, slot)
  loadFighterAt(world, defender, defender.unit, cells[defender.unit], counterSlot)
  cells[unit] = home
  occupant[cell] = there
  occupant[home] = unit
  moved[unit] -= steps
}

/** Loads both sides of an attack from `cell`, which is `steps` away; or, for -1, as near as the crow flies. */
function loadAttack(
  world: World,
  attacker: Fighter,
  defender: Fighter,
  situation: Situation,
  cell: number,
  slot: number,
  steps: number,
  counterSlot: number = world.unit.equipped[defender.unit],
): void {
  const { unit } = attacker
  const { cell: cells, side } = world.unit
  const elsewhere = cell !== cells[unit]
  if (elsewhere && world.rules.detailed) {
    loadAfterWalk(
      world,
      attacker,
      defender,
      cell,
      slot,
      steps < 0 ? distance(world.board, cells[unit], cell) : steps,
      counterSlot,
    )
  } else {
    loadFighterAt(world, attacker, unit, cell, slot)
    loadFighterAt(world, defender, defender.unit, cells[defender.unit], counterSlot)
  }
  situation.setDistance(distance(world.board, cell, defender.cell))
  if (world.rules.tracesLines) traceLine(world, attacker, defender, situation)
  if (elsewhere || side[unit] === side[defender.unit]) correctSupports(world, attacker, defender, situation)
}

/** The weapon that `target` would answer with: the one that should deal most, and of equals the one in hand. */
function bestCounterSlot(
  world: World,
  unit: number,
  cell: number,
  slot: number,
  target: number,
  steps: number,
): number {
  const { attacker, defender, situation } = world.scratch
  const { equipped, slots } = world.unit
  const weapon = gearAt(world, unit, slot)?.weapon
  let best = equipped[target]
  if (gearAt(world, target, 1) === null && best === 0) return best
  if (weapon && opensExchange(world, unit, weapon, target, distance(world.board, cell, world.unit.cell[target])))
    return best
  let most = 0
  for (let each = 0; each < slots && gearAt(world, target, each) !== null; each++) {
    if (!gearAt(world, target, each)?.weapon?.strikes) continue
    planAttackFrom(world, unit, cell, slot, target, null, null, steps, each)
    const { strikesPlanned, hit, crit, damage, critDamage } = defender
    const perHit = (100 - crit) * Math.min(damage, attacker.hp) + crit * Math.min(critDamage, attacker.hp)
    const dealt = strikesPlanned * trueHit(hit, situation.tuning) * perHit
    if (dealt < most || (dealt === most && each !== equipped[target])) continue
    best = each
    most = dealt
  }
  return best
}

/** The slot of what `target` will hold against that attack. It may use the scratch fighters. */
export function counterSlotOf(
  world: World,
  unit: number,
  cell: number,
  slot: number,
  target: number,
  steps: number,
): number {
  const chooses = world.rules.tuning.countersWithBestWeapon && world.unit.slots > 1
  return chooses ? bestCounterSlot(world, unit, cell, slot, target, steps) : world.unit.equipped[target]
}

/** Plans a classic attack made from `cell` with the weapon in `slot`, in the world's two scratch fighters. */
export function planAttackFrom(
  world: World,
  unit: number,
  cell: number,
  slot: number,
  target: number,
  attackerTerms: StrikeTerms | null,
  defenderTerms: StrikeTerms | null,
  steps: number = -1,
  counterSlot: number = counterSlotOf(world, unit, cell, slot, target, steps),
): void {
  const { attacker, defender, situation } = world.scratch
  attacker.unit = unit
  defender.unit = target
  loadAttack(world, attacker, defender, situation, cell, slot, steps, counterSlot)
  planAttack(world.rules, attacker, defender, situation, attackerTerms, defenderTerms)
}

/** Loads the scratch fighters again between two strikes, leaving their plans as they are. */
export function reloadAttack(world: World): void {
  const { attacker, defender, situation } = world.scratch
  loadAttack(
    world,
    attacker,
    defender,
    situation,
    world.unit.cell[attacker.unit],
    world.unit.equipped[attacker.unit],
    0,
  )
}

/** Whether the rules let `unit` begin that attack. */
export function mayAttackFrom(
  world: World,
  unit: number,
  cell: number,
  slot: number,
  target: number,
  steps: number = -1,
): boolean {
  if (!world.rules.restrictsAttacks) return true
  const { self, foe, situation } = world.scratch.spare
  self.unit = unit
  foe.unit = target
  loadAttack(world, self, foe, situation, cell, slot, steps)
  self.initiating = 1
  foe.initiating = 0
  return applyFormula(world.rules, FormulaId.MayAttack, self, foe, situation) !== 0
}

/** By the rules' formula, as the unit is now. */
export function workOutTurnTime(world: World, unit: number): number {
  const { self, situation } = world.scratch.spare
  loadFighter(world, self, unit)
  return applyFormula(world.rules, FormulaId.TurnTime, self, self, situation)
}

export function turnTimeOf(world: World, unit: number): number {
  return world.rules.steadyTurnTime ? world.unit.steadyTurnTime[unit] : workOutTurnTime(world, unit)
}

/** What its next window will hold, less what it has prepaid. */
export function nextRemain(world: World, unit: number): number {
  return Math.max(0, turnTimeOf(world, unit) - world.unit.prepaid[unit])
}

/** Whether an attack with `weapon` from `away` cells off is fought as an exchange. */
export function opensExchange(world: World, unit: number, weapon: WeaponRules, target: number, away: number): boolean {
  if (!world.rules.timeline || away !== 1 || !weapon.melee) return false
  return world.unit.side[unit] !== world.unit.side[target] && weaponOf(world, target)?.melee === true
}
