import type { Registry } from './registry.ts'

/** How far each unit has come since the battle began. Units have it where they can gain a level or be promoted. */
export class GrowthComponent {
  /** Added to the level that the scenario gives it. */
  readonly levels: Int16Array
  /** Its class, as an index in its career: see `Census.careers`. */
  readonly promotion: Int16Array
  /** From levels and promotions, at `unit * stats + stat`. */
  readonly gains: Int32Array
  readonly stats: number
  readonly present: boolean
  /** Working memory: those who have earned EXP in the action that is being resolved. */
  readonly earners: number[] = []

  constructor(registry: Registry, rows: number, stats: number) {
    this.levels = registry.column('growth.levels', Int16Array, rows)
    this.promotion = registry.column('growth.promotion', Int16Array, rows)
    this.gains = registry.column('growth.gains', Int32Array, rows, { stride: stats })
    this.stats = stats
    this.present = rows > 0
  }
}
