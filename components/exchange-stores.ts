import { SEAT_ROWS } from './definitions/exchange-limits.ts'
import { ExchangeScratch } from './scratch/exchange-scratch.ts'
import { EngagementsComponent, SeatComponent, TimelineComponent } from './state/exchange.ts'
import type { Registry } from './state/registry.ts'

/** The stores that melee exchanges need. `unitRows` is 0 in a classic battle, and then every column is empty. */
export class ExchangeComponents {
  readonly engagements: EngagementsComponent
  readonly seats: SeatComponent
  readonly timeline: TimelineComponent
  /** All the columns of those two, so that the end of an exchange blanks them at once. */
  readonly table: Uint8Array
  /** How often each card has been committed, by its index. A reaction counts when it fires. */
  readonly cardUses: Int32Array
  readonly scratch: ExchangeScratch

  constructor(registry: Registry, unitRows: number, cards: number) {
    const seatRows = unitRows > 0 ? SEAT_ROWS : 0
    this.engagements = new EngagementsComponent(registry, unitRows)
    this.seats = new SeatComponent(registry, seatRows)
    this.timeline = new TimelineComponent(registry, seatRows)
    this.table = registry.stretch(this.seats.unit, this.timeline.focus)
    this.cardUses = registry.column('usage.cards', Int32Array, unitRows > 0 ? cards : 0, {
      kind: 'memory',
      per: 'battle',
    })
    this.scratch = new ExchangeScratch(seatRows)
  }
}
