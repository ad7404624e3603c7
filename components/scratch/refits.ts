/** So that a long battle doesn't keep them all. */
const MOST_KEPT: number = 1024

/**
 * The latest run of revisions that each changed one unit's gear, level or class and nothing else. A cache can follow
 * those unit by unit, where any other revision has it look at the whole battle again.
 */
export class Refits {
  /** The revision before the first of them. */
  private start: number = 0
  private readonly units: number[] = []

  /** For the change that follows `revision`. */
  add(unit: number, revision: number): void {
    if (this.start + this.units.length !== revision || this.units.length === MOST_KEPT) {
      this.start = revision
      this.units.length = 0
    }
    this.units.push(unit)
  }

  /** The units changed between two revisions, or null if anything else may have. */
  between(then: number, now: number): number[] | null {
    return then >= this.start && this.start + this.units.length === now ? this.units.slice(then - this.start) : null
  }
}
