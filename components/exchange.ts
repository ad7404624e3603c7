import type { Registry } from './registry.ts'

/** The stores that melee exchanges need. `unitRows` is 0 in a classic battle. */
export class ExchangeComponents {
  constructor(_registry: Registry, _unitRows: number, _cards: number) {}
}
