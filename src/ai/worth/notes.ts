const PLACES = 64

/** Points by unit, for a few units at a time. A note may push another out, which is then worked out again. */
export class Notes {
  /** For each place: the page that it was written on, its unit, and its points. */
  private readonly rows: Float64Array = new Float64Array(3 * PLACES)
  private page: number = 1

  clear(): void {
    this.page++
  }

  /** 0 if there is no note. */
  get(unit: number): number {
    const at = 3 * (unit & (PLACES - 1))
    return this.rows[at] === this.page && this.rows[at + 1] === unit ? this.rows[at + 2] | 0 : 0
  }

  set(unit: number, points: number): void {
    const at = 3 * (unit & (PLACES - 1))
    this.rows[at] = this.page
    this.rows[at + 1] = unit
    this.rows[at + 2] = points
  }
}
