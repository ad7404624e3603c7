// A classic attack in which plugins' effects act between the strikes, so each wound is written to its unit at once.
import type { Fighter } from '../../components/fighter.ts'
import type { World } from '../../components/world.ts'
import { canCounter, fight, type Witness } from '../rules/attack-sequence.ts'
import { afterDamage, loseHp } from '../state/health.ts'
import { carryOut, requestsAfter } from './effects.ts'

/** One who has been stunned, put to sleep or silenced out of its weapon throws no more strikes. */
function catchUp(world: World, fighter: Fighter): void {
  fighter.hp = world.unit.hp[fighter.unit]
  fighter.statuses = world.unit.statuses[fighter.unit]
  if (!canCounter(fighter, world.scratch.situation.distance)) fighter.strikesPlanned = fighter.strikesThrown
}

/** Plays out the attack planned in the scratch fighters. */
export function fightWithEffects(world: World, witness: Witness): void {
  const { attacker, defender, situation } = world.scratch
  const { distance } = situation
  fight(attacker, defender, situation, world.dice, (striker, target, blow, damage) => {
    witness(striker, target, blow, damage)
    const taken = loseHp(world, target.unit, damage, striker.unit)
    if (taken > 0) afterDamage(world, target.unit, striker.unit)
    catchUp(world, target)
    if (striker.weapon === null) return
    const landing = { striker, target, means: striker.weapon, distance, blow, taken, left: target.hp }
    striker.dealt += carryOut(world, landing, requestsAfter(world, landing))
    catchUp(world, striker)
    catchUp(world, target)
  })
}
