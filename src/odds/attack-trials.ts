// A classic attack as a trial, a strike to each step.

import type { Fighter } from '../../components/rules/fighter.ts'
import { TriggerBit } from '../../components/rules/rule-set.ts'
import type { Pending } from '../../components/state/pending.ts'
import type { World } from '../../components/world.ts'
import { catchUp, finishAttack, startAttack, throwStrike } from '../../systems/actions/attack.ts'
import { damageOf, landStrike, nextStriker, rollStrike, startFight } from '../../systems/rules/attack-sequence.ts'
import { positionKeyOf, unitsKeyOf } from '../state/position-key.ts'
import { type Excerpt, WorldSnapshot } from '../state/snapshot.ts'
import { pairKey, type Trial } from './enumerate.ts'

type Counts = readonly [attackerHp: number, defenderHp: number, attackerStrikes: number, defenderStrikes: number]

/** For an attack that is no more than the two scratch fighters' numbers, as `planAttackFrom` left them. */
export function fightersTrial({ scratch: { attacker, defender, situation } }: World): Trial<Counts> {
  startFight(attacker, defender)
  return {
    step(dice, hp) {
      const striker = nextStriker(attacker, defender)
      if (striker !== null)
        landStrike(
          striker,
          striker === attacker ? defender : attacker,
          damageOf(rollStrike(dice, striker, situation), striker),
        )
      hp.attackerHp = attacker.hp
      hp.defenderHp = defender.hp
      return nextStriker(attacker, defender) !== null
    },
    save: () => [attacker.hp, defender.hp, attacker.strikesThrown, defender.strikesThrown],
    load(counts) {
      attacker.hp = counts[0]
      defender.hp = counts[1]
      attacker.strikesThrown = counts[2]
      defender.strikesThrown = counts[3]
    },
    key: () => pairKey(attacker.hp, defender.hp),
  }
}

interface Progress {
  readonly world: WorldSnapshot
  readonly started: boolean
  readonly strikeByStrike: boolean
  readonly distance: number
  /** Their lists are not copied: `catchUp` fills those again. */
  readonly attacker: Fighter
  readonly defender: Fighter
}

/** What of a fighter decides the rest of an attack, besides the state of its unit. */
function planOf({ rules }: World, fighter: Fighter): number[] {
  const {
    strikesPlanned,
    strikesThrown,
    strikesInRepeat,
    strikesInTurn,
    goesFirst,
    damage,
    critDamage,
    hit,
    crit,
    dealt,
  } = fighter
  const rated = rules.ruleSet.ratesEachStrike ? [] : [damage, critDamage, hit, crit]
  return [
    strikesPlanned,
    strikesThrown,
    strikesInRepeat,
    strikesInTurn,
    Number(goesFirst),
    ...rated,
    rules.triggers & TriggerBit.AfterAttack ? dealt : 0,
  ]
}

/** For one in which effects act, or wounds change the numbers. It is played on the world itself, within `touched`. */
export function worldTrial(world: World, action: Pending, touched: Excerpt | null): Trial<Progress> {
  const { scratch } = world
  const { attacker, defender, situation } = scratch
  let started = false
  return {
    step(dice, hp) {
      world.dice = dice
      if (started) throwStrike(world)
      else startAttack(world, action)
      started = true
      if (nextStriker(attacker, defender) !== null) return true
      finishAttack(world)
      hp.attackerHp = world.unit.hp[action.unit]
      hp.defenderHp = world.unit.hp[action.target]
      return false
    },
    save: () => ({
      world: new WorldSnapshot(world, touched),
      started,
      strikeByStrike: scratch.strikeByStrike,
      distance: situation.distance,
      attacker: { ...attacker },
      defender: { ...defender },
    }),
    load(progress) {
      progress.world.takeBack(world)
      started = progress.started
      if (!started) return
      scratch.strikeByStrike = progress.strikeByStrike
      situation.distance = progress.distance
      Object.assign(attacker, progress.attacker)
      Object.assign(defender, progress.defender)
      if (scratch.strikeByStrike) catchUp(world)
    },
    key() {
      // Only an aura's trigger or an event can reach anyone else.
      const units =
        world.rules.auraTriggers === 0 && world.rules.chapter === null
          ? unitsKeyOf(world, [action.unit, action.target])
          : positionKeyOf(world)
      return `${units} ${planOf(world, attacker)} ${planOf(world, defender)}`
    },
  }
}
