// Effects in an exchange. They follow all the strikes of a tenth, which stay simultaneous.

import { Status } from '../../components/definitions/vocabulary.ts'
import type { Fighter } from '../../components/rules/fighter.ts'
import { TriggerBit } from '../../components/rules/rule-set.ts'
import type { Firing } from '../../components/rules/rulebook.ts'
import type { RatedStrike } from '../../components/scratch/exchange-resolution.ts'
import type { World } from '../../components/world.ts'
import { firingsAfter } from '../effects/requests.ts'
import { carryOut } from '../effects/triggers.ts'
import { loadEffects, loadFighter } from '../queries/fighters.ts'
import { unschedule } from './agenda.ts'
import { fighterOf, reloadCombatants, tallyOf } from './combatants.ts'

/** With the weapon that it struck with, though that strike may have broken it. */
function strikerOf(world: World, { owner, weapon }: RatedStrike): Fighter {
  const fighter = fighterOf(world, owner)
  if (fighter.weapon === weapon || weapon === null) return fighter
  const { self } = world.scratch.spare
  loadFighter(world, self, owner.unit)
  Object.assign(self, { weapon, weaponFields: weapon.fields, initiating: fighter.initiating })
  loadEffects(world, self)
  return self
}

function firingsOf(world: World, strike: RatedStrike): readonly Firing[] {
  const { foe, blow, taken, killed } = strike
  const landing = {
    striker: strikerOf(world, strike),
    target: fighterOf(world, foe),
    skill: null,
    blow,
    taken,
    left: world.unit.hp[foe.unit],
    killed,
  }
  return firingsAfter(world, landing, world.scratch.situation)
}

/** One who is stunned or put to sleep loses the rest of its plays, its guard and its reaction. */
function dropPlans(world: World): void {
  const { combatants, seated } = world.exchange.scratch.resolution
  for (const combatant of combatants.slice(0, seated)) {
    if ((world.unit.statuses[combatant.unit] & Status.Disabled) === 0) continue
    unschedule(world, combatant)
    combatant.guarded = 0
    combatant.held = null
  }
}

export function setOffLandedEffects(world: World): void {
  const { strikes, rated } = world.exchange.scratch.resolution
  const asked = strikes.slice(0, rated).map((strike) => firingsOf(world, strike))
  for (const [at, firings] of asked.entries()) {
    const { owner, foe } = strikes[at]
    const taken = carryOut(world, firings, owner.unit, foe.unit)
    const tally = tallyOf(strikes[at])
    tally.damage += taken
    tally.killed ||= taken > 0 && world.unit.hp[foe.unit] === 0
  }
  if (
    asked.every((firings) => firings.length === 0) &&
    !strikes.slice(0, rated).some(({ killed }) => killed) &&
    (world.rules.triggers & TriggerBit.Dying) === 0
  )
    return
  reloadCombatants(world)
  dropPlans(world)
}
