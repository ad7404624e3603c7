import { SEATS } from '../../components/definitions/exchange-limits.ts'
import type { Scenario } from '../../components/definitions/scenario.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { seatAndDeal } from '../../systems/exchange/planning.ts'
import { ATTACKER_SEAT, leaveSeat, takeSeat } from '../../systems/exchange/seats.ts'
import { seedDice } from '../../systems/setup/reset.ts'
import { setPath } from '../scenario/set-path.ts'
import { forgetUnseen, momentOf } from '../state/forget-unseen.ts'
import { excerptAround, tryOut, WorldSnapshot, worldAt } from '../state/snapshot.ts'
import type { Control } from '../views/views.ts'
import type { ForwardModel } from './forward-model.ts'

/** Makes a battle of a private copy. It is passed in, since a battle is what calls the AIs. */
export type OpenCopy = (world: World, control: Control) => ForwardModel

const WITHOUT_SEED: WeakMap<Scenario, Scenario> = new WeakMap()

/** Kept, since changing a scenario validates it. */
function withoutSeed(scenario: Scenario): Scenario {
  const unseeded = WITHOUT_SEED.get(scenario) ?? setPath(scenario, 'seed', 'copy')
  WITHOUT_SEED.set(scenario, unseeded)
  return unseeded
}

/** The world as `unit` may know it. Its dice follow from the moment and from `serial` alone. */
export function copyWithoutSecrets(world: World, unit: number, serial: number): World {
  const copy = worldAt(new WorldSnapshot(world), world)
  forgetUnseen(copy, world.unit.side[unit])
  seedDice(copy, `copy ${momentOf(world, world.unit.side[unit])}.${serial}`)
  copy.scenario = withoutSeed(world.scenario)
  copy.written = withoutSeed(world.written)
  copy.queuedChanges = []
  forgetOthersPlans(copy, unit)
  return copy
}

/** In a copy: others who are planning an exchange draw their cards afresh, and have yet to plan. */
export function forgetOthersPlans(copy: World, unit: number): void {
  for (let seat = 0; seat < SEATS && copy.rules.timeline; seat++) {
    const other = copy.exchange.seats.unit[seat]
    if (other === NOBODY || other === unit) continue
    leaveSeat(copy, seat)
    seatAndDeal(copy, seat, other)
  }
}

/** Empties the timelines of those in the open exchange whose plans are secret. It is for a trial that is taken back. */
export function blankPlans(world: World, isSecret: (unit: number) => boolean): void {
  for (let seat = 0; seat < SEATS; seat++) {
    const unit = world.exchange.seats.unit[seat]
    if (unit === NOBODY || !isSecret(unit)) continue
    leaveSeat(world, seat)
    takeSeat(world, seat, unit)
  }
}

/** Does `work` with those timelines empty, if an exchange is open. */
export function withPlansHidden<Result>(world: World, isSecret: (unit: number) => boolean, work: () => Result): Result {
  if (!world.exchange.seats.unit[ATTACKER_SEAT]) return work()
  return tryOut(world, excerptAround(world, [], 0), () => {
    blankPlans(world, isSecret)
    return work()
  })
}
