import { type Intent, Verb } from '../../components/state/intent.ts'
import { Work } from '../../components/state/pending.ts'
import type { World } from '../../components/world.ts'
import { coordinatesOfAll } from '../../systems/queries/names.ts'
import type { QuoteView } from './views.ts'

/** What the command that was just admitted into `intent` would cost. */
export function quoteOf(world: World, intent: Intent): QuoteView {
  if (intent.verb < Verb.Move || (intent.verb > Verb.Item && intent.verb < Verb.Trade))
    return { seconds: 0, energy: 0, sp: 0, path: [], exchange: false }
  const { quote, route } = world.scratch
  return {
    seconds: quote.seconds + quote.walkSeconds,
    energy: quote.energy + quote.walkSeconds * world.rules.tuning.moveEnergyPerSecond,
    sp: quote.sp,
    path: coordinatesOfAll(world, route.cells, route.length),
    exchange: quote.work === Work.Exchange,
  }
}
