import type { Fighter } from '../../components/fighter.ts'
import type { Pending } from '../../components/pending.ts'
import type { World } from '../../components/world.ts'
import { eitherHasEffects } from '../plugins/effects.ts'
import { fightWithEffects } from '../plugins/fight-with-effects.ts'
import { planAttackFrom } from '../queries/fighters.ts'
import { idOf } from '../queries/names.ts'
import { weaponOf } from '../queries/units.ts'
import { Blow, fight, type Witness } from '../rules/attack-sequence.ts'
import { emptyTerms } from '../rules/strike.ts'
import { emit, heard } from '../state/emit.ts'
import { earnExp, expFor } from '../state/experience.ts'
import { spendUses } from '../state/gear.ts'
import { afterDamage, loseHp } from '../state/health.ts'

function tellAttack(world: World, { unit, target }: Pending, exchange: boolean): void {
  const weapon = weaponOf(world, unit)?.id ?? ''
  emit(world, { type: 'attack', unit: idOf(world, unit), target: idOf(world, target), weapon, exchange })
}

/** Counts an attack of either kind, and tells of it. */
export function beginAttack(world: World, action: Pending, exchange: boolean): void {
  world.clock.attacks++
  if (heard(world)) tellAttack(world, action, exchange)
}

/** Plans the attack in the scratch fighters, and returns what tells of each strike. */
function planAloud(world: World, { unit, target, slot }: Pending): Witness {
  const { attacker } = world.scratch
  const attackerTerms = emptyTerms()
  const defenderTerms = emptyTerms()
  planAttackFrom(world, unit, world.unit.cell[unit], slot, target, attackerTerms, defenderTerms)
  return (striker, struck, blow, damage) => {
    if (!heard(world)) return
    emit(world, {
      type: 'strike',
      unit: idOf(world, striker.unit),
      target: idOf(world, struck.unit),
      weapon: striker.weapon?.id ?? '',
      hit: blow !== Blow.Miss,
      crit: blow === Blow.Crit,
      damage,
      hp: struck.hp,
      shown: { damage: striker.damage, hit: striker.hit, crit: striker.crit },
      terms: striker === attacker ? attackerTerms : defenderTerms,
    })
  }
}

function reward(world: World, striker: Fighter, struck: Fighter): void {
  if (striker.strikesThrown === 0) return
  const { unit } = striker
  spendUses(world, unit, world.unit.equipped[unit], striker.strikesThrown)
  earnExp(world, unit, expFor(world, unit, struck.unit, striker.dealt))
}

function wound(world: World, striker: Fighter, struck: Fighter): void {
  if (striker.dealt === 0) return
  loseHp(world, struck.unit, striker.dealt, striker.unit)
  afterDamage(world, struck.unit, striker.unit)
}

/** An attack that is told of, or that plugins may have a part in. True if its wounds have been written already. */
function fightAtLength(world: World, action: Pending): boolean {
  const { attacker, defender, situation } = world.scratch
  const witness = planAloud(world, action)
  const withEffects = eitherHasEffects(world, attacker, defender)
  if (withEffects) fightWithEffects(world, witness)
  else fight(attacker, defender, situation, world.dice, witness)
  return withEffects
}

/** Fights a classic attack on the two scratch fighters, then writes what came of it to their units. */
export function resolveAttack(world: World, action: Pending): void {
  const { attacker, defender, situation } = world.scratch
  const { unit, target } = action
  beginAttack(world, action, false)
  let wounded = false
  if (world.events !== null || world.plugins !== null) {
    wounded = fightAtLength(world, action)
  } else {
    planAttackFrom(world, unit, world.unit.cell[unit], action.slot, target, null, null)
    fight(attacker, defender, situation, world.dice, null)
    world.clock.seq += attacker.strikesThrown + defender.strikesThrown
  }
  world.clock.strikes += attacker.strikesThrown + defender.strikesThrown
  if (!wounded) {
    wound(world, attacker, defender)
    wound(world, defender, attacker)
  }
  reward(world, attacker, defender)
  reward(world, defender, attacker)
}
