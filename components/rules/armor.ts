/** What a piece of armor, or the weight of them all, does to its wearer's stats. */
export interface ArmorShare {
  /** What a forecast calls it. */
  readonly id: string
  readonly defense: number
  readonly resistance: number
  readonly speedPenalty: number
}

export interface ArmorRules extends ArmorShare {
  /** Index in `ARMOR_SLOTS`. */
  readonly slot: number
  readonly weight: number
  /** Index in `Rulebook.bearings`. */
  readonly bearing: number
}
