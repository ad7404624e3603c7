// A seat's plays, in the form that resolution works on. The same few plans come up again and again, so each is worked
// out once, and shared by all who make it.
import type { CardRules } from '../definitions/cards.ts'

const BUCKET_BITS = 12
/** About two megabytes. */
export const MOST_PLANS = 3000
const NO_MODIFIERS: readonly CardRules[] = []

/** What has to be done as a move ends. Shifted left by its seat, these are the bits of the agenda. */
export enum Duty {
  Footfall = 1,
  Settle = 1 << 8,
  Strike = 1 << 16,
}

/** What a plan adds to one of its own strikes. */
export enum OwnTerm {
  DamageScale,
  Hit,
  Crit,
  Pierce,
  Count,
}

/** A play, or a reaction that has fired. Whom it names, and its stakes, are left to its slot. */
export class Move {
  readonly index: number
  readonly card: CardRules
  end: number = 0
  /** Bit `t` is set for each tenth `t` in it. */
  span: number = 0
  duties: number = 0
  /** The next of all its plan's moves, and the next footwork. */
  next: Move | null = null
  nextFootwork: Move | null = null
  /** The next in time that likewise strikes or settles; and the same again if that ends together with it. */
  nextAlike: Move | null = null
  twin: Move | null = null
  /** As in its slot; `named` has every bit set if that has a target. */
  packedModifiers: number = 0
  named: number = 0
  start: number = 0
  stamina: number = 0
  focus: number = 0
  modifiers: readonly CardRules[] = NO_MODIFIERS
  /** For a strike in a plan with no conditions: its `OwnTerm`s at each of the stakes, NaN until it is rated at those. */
  ownTerms: number[] | null = null

  constructor(index: number, card: CardRules) {
    this.index = index
    this.card = card
  }
}

export class Plan {
  /** Its place in `Plans.all`. */
  index: number = 0
  count: number = 0
  /** Its lists: all moves; strikes; other moves that change something; and footwork. */
  first: Move | null = null
  firstStrike: Move | null = null
  firstSettling: Move | null = null
  firstFootwork: Move | null = null
  /** The seat's `busy` lanes, two in each, and its `shifts`. */
  hands: number = 0
  body: number = 0
  shifts: number = 0
  /** What its moves cost in all. */
  stamina: number = 0
  focus: number = 0
  /** The tenths during which it has footwork; a defence; an evasion. */
  footwork: number = 0
  defences: number = 0
  evasions: number = 0
  /** Bit `t` is set if a move starts at `t`; and if a strike ends then. */
  starts: number = 0
  strikeEnds: number = 0
  /** Its last strike at one enemy, unless it turns after that. */
  lastAim: Move | null = null
  busiesOffHand: boolean = false
  nextInBucket: Plan | null = null
}

/** The plans that have been made under one set of rules, by a hash of their plays. */
export class Plans {
  /** The catalogue that they were made from. Any change of the rules makes a new one. */
  cards: readonly CardRules[] | null = null
  /** A new list each time that they are forgotten. */
  all: Plan[] = []
  private buckets: (Plan | null)[] = []

  renew(cards: readonly CardRules[] | null): void {
    this.cards = cards
    this.all = []
    this.buckets = new Array(1 << BUCKET_BITS).fill(null)
  }

  firstUnder(hash: number): Plan | null {
    return this.buckets[hash >>> (32 - BUCKET_BITS)]
  }

  add(hash: number, plan: Plan): void {
    if (this.all.length === MOST_PLANS) this.renew(this.cards)
    plan.index = this.all.push(plan) - 1
    plan.nextInBucket = this.firstUnder(hash)
    this.buckets[hash >>> (32 - BUCKET_BITS)] = plan
  }
}
