import type { Definitions } from '../rules/definitions.ts'

/** The words of one plan. The first three say what it holds for. */
export enum Kept {
  Target,
  Places,
  /** The uses that both weapons have left, and above them how the strikes fall. */
  Strikes,
  /** For each fighter: its damage and its critical damage, and then its chances. */
  Attacker,
  Defender = 5,
  Count = 8,
}

/** A battle starts with this many for each unit, and a small one works up to `MOST_PLANS` in all. */
const FIRST_WAYS: number = 4
const MOST_PLANS: number = 1 << 14
/** Among more units than this, each has too little room for all the attacks that spare weapons give it to weigh. */
export const ROOMY_UNITS: number = 256

/** Attacks that have been planned, by attacker. Each follows from the rules and its key alone, so no state makes it stale. */
export class KeptPlans {
  rules: Definitions | null = null
  words: Int32Array = new Int32Array(0)
  /** Each unit has room for this many, a power of two. */
  ways: number = 0
  /** How many more may be put in before it is worth having more room. */
  patience: number = 0

  /** Forgets them all. Under the same rules, it makes more room. */
  renew(rules: Definitions, units: number): void {
    let ways = rules === this.rules ? 4 * this.ways : FIRST_WAYS
    while (ways > 1 && ways * units > MOST_PLANS) ways >>= 1
    this.rules = rules
    this.ways = ways
    this.words = new Int32Array((units + 1) * ways * Kept.Count)
    this.patience = 2 * ways * units > MOST_PLANS ? -1 : ways * units
  }
}
