import { Trait } from '../../components/exchange.ts'
import type { World } from '../../components/world.ts'

/** `Trait` bits. They are kept in a column, since reading a unit's place in the scenario misses the cache. */
export function traitsOf(world: World, unit: number): number {
  if (world.exchange.traitsFrom !== world.scenario) readTraits(world)
  return world.exchange.engagements.traits[unit]
}

function readTraits({ scenario, exchange }: World): void {
  scenario.units.forEach((spec, index) => {
    const offHand = spec.offHand === undefined ? scenario.classes[spec.class].offHand : spec.offHand
    exchange.engagements.traits[index + 1] =
      (offHand === 'shield' ? Trait.Shield : 0) |
      (spec.deck?.length ? Trait.Deck : 0) |
      (spec.ai === 'idle' ? Trait.Idle : 0)
  })
  exchange.traitsFrom = scenario
}
