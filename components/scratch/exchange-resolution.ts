// An exchange as it is resolved. The seats are read once into these reused records, since a field is several times
// cheaper than a column. None of it outlives the exchange.
import type { CardRules } from '../definitions/cards.ts'
import { TENTHS } from '../definitions/exchange-limits.ts'
import { FRACTION } from '../definitions/fraction.ts'
import type { StrikeTerms } from '../events/events.ts'
import { Fighter } from '../rules/fighter.ts'
import type { WeaponRules } from '../rules/weapon.ts'
import { type Move, Plan } from './plans.ts'

/** What one unit's strikes have done to another. */
export class Tally {
  strikes: number = 0
  damage: number = 0
  killed: boolean = false
}

/** What the formulas make of one unit's strike at another, before the exchange adds to it. */
export class BareRating {
  damage: number = 0
  hit: number = FRACTION
  crit: number = FRACTION
}

export class Combatant {
  readonly seat: number
  unit: number = 0
  /** Null once it has broken. */
  weapon: WeaponRules | null = null
  /** The unit as the strike formulas read it, while `loaded`. */
  readonly fighter: Fighter = new Fighter()
  loaded: boolean = false
  /** Its plays and any reaction that has fired, once `planned`. */
  plan: Plan = new Plan()
  planned: boolean = false
  /** False for a plan that the AI has taken whole, within the frame that resolves it. Then these are all its plays'. */
  inSlots: boolean = true
  target: number = 0
  stakes: number = 0
  /** The reaction that it still holds. */
  held: CardRules | null = null
  /** The tenths during which it has a defence or an evasion. */
  guarded: number = 0

  /** For a defender: its link to the attacker and the attacker's to it, or -1. */
  inward: number = -1
  outward: number = -1
  /** And a bit for each of its moves that failed in a contest with the attacker; and for each of the attacker's. */
  lost: number = 0
  won: number = 0
  /** And the strikes each way. */
  readonly given: Tally = new Tally()
  readonly taken: Tally = new Tally()
  readonly giving: BareRating = new BareRating()
  readonly taking: BareRating = new BareRating()

  constructor(seat: number) {
    this.seat = seat
  }
}

/** A strike that has been rated and is yet to be rolled. Rating all of a tenth's first makes them simultaneous. */
export class RatedStrike {
  owner: Combatant
  move: Move
  foe: Combatant
  /** The move's card, as its conditions fell when it was rated. */
  card: CardRules
  range: number = 0
  /** The target's overlapping defence. */
  defence: Move | null = null
  damage: number = 0
  hit: number = FRACTION
  crit: number = FRACTION
  critDamage: number = 0
  damageScale: number = 1
  /** It may break with this strike. */
  weapon: WeaponRules | null = null
  /** Null when nobody listens. */
  terms: StrikeTerms | null = null
  /** Once rolled: its `Blow` and damage, the HP that it took, whether that was the last, and the `Cue` bits that it gives. */
  blow: number = 0
  rolledDamage: number = 0
  taken: number = 0
  killed: boolean = false
  cues: number = 0

  constructor(owner: Combatant, move: Move, foe: Combatant) {
    this.owner = owner
    this.move = move
    this.foe = foe
    this.card = move.card
  }
}

export class Resolution {
  /** By seat. Those from `seated` on are spare. */
  readonly combatants: readonly Combatant[]
  seated: number = 0
  /** A bit for each seat that has been read, and the world's revision then. */
  read: number = 0
  revision: number = 0
  /** Two bits for each defender: whether its `giving` and its `taking` hold for the fighters as they are loaded. */
  ratings: number = 0
  /** By tenth, each seat's `Duty` bits; and bit `t` is set if there may be any at `t`. */
  readonly agenda: Int32Array = new Int32Array(TENTHS + 1)
  busy: number = 0
  /** A bit for each seat that has any footwork. */
  walkers: number = 0
  /** Bit `t` is set if a play that starts at `t` may set off a reaction. */
  cues: number = 0
  /** The first `rated` land at the present tenth. */
  readonly strikes: RatedStrike[] = []
  rated: number = 0
  /** Of a contest: the attacker wins, stalemate, the defender wins. */
  readonly odds: Float64Array = new Float64Array(3)

  constructor(seats: number) {
    this.combatants = Array.from({ length: seats }, (_, seat) => new Combatant(seat))
  }
}
