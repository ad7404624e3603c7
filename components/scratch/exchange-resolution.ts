// An exchange as it is resolved. The seats' columns are read once into these reused records, since resolution
// looks at each play many times and a field is several times cheaper than a column. None of it outlives the frame.
import type { CardRules } from '../definitions/cards.ts'
import { FRACTION } from '../definitions/fraction.ts'
import type { StrikeTerms } from '../events/events.ts'
import { Fighter } from '../rules/fighter.ts'
import type { WeaponRules } from '../rules/weapon.ts'

/** A play, or a reaction that has fired. */
export class Move {
  readonly owner: Combatant
  readonly index: number
  card: CardRules
  start: number = 0
  end: number = 0
  /** Bit `t` is set for each tenth `t` in it. */
  span: number = 0
  /** A unit, or 0. */
  target: number = 0
  stakes: number = 0
  modifiers: number = 0
  /** Bit `s` is set if it failed in a contest with seat `s`. */
  beaten: number = 0
  /** The next in its list of the agenda. */
  next: Move | null = null

  constructor(owner: Combatant, index: number, card: CardRules) {
    this.owner = owner
    this.index = index
    this.card = card
  }
}

/** What one unit's strikes have done to another. */
export class Tally {
  strikes: number = 0
  damage: number = 0
  killed: boolean = false
}

export class Combatant {
  readonly seat: number
  unit: number = 0
  alive: boolean = true
  /** Null once it has broken. */
  weapon: WeaponRules | null = null
  /** The unit as the strike formulas read it, while `loaded`. */
  readonly fighter: Fighter = new Fighter()
  loaded: boolean = false
  /** Those from `count` on are spare. */
  readonly moves: Move[] = []
  count: number = 0
  /** The reaction that it still holds. */
  held: CardRules | null = null
  /** The tenths during which it has footwork; a defence or an evasion; an overlay. */
  footwork: number = 0
  guarded: number = 0
  overlaid: number = 0
  /** Bit `t` is set if a play of its starts at `t`; and if a strike ends then. */
  starts: number = 0
  strikeEnds: number = 0
  /** The two parts of `guarded`, as they were planned. */
  defences: number = 0
  evasions: number = 0
  /** When it last strikes at one enemy or turns; and that enemy, or 0 for a turn. */
  lastAim: number = 0
  lastTarget: number = 0

  /** For a defender: its link to the attacker and the attacker's to it, or -1; and the strikes each way. */
  inward: number = -1
  outward: number = -1
  readonly given: Tally = new Tally()
  readonly taken: Tally = new Tally()

  constructor(seat: number) {
    this.seat = seat
  }
}

/** A strike that has been rated and is yet to be rolled. Rating all of a tenth's first makes them simultaneous. */
export class RatedStrike {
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

  constructor(move: Move, foe: Combatant) {
    this.move = move
    this.foe = foe
    this.card = move.card
  }
}

/** The moves that end at each tenth, in the order of the seats. */
export class Agenda {
  /** Bit `t` is set if `first[t]` starts a list; any other entry is stale. */
  tenths: number = 0
  readonly first: (Move | null)[]

  constructor(tenths: number) {
    this.first = Array.from({ length: tenths + 1 }, () => null)
  }
}

export class Resolution {
  /** By seat. Those from `seated` on are spare. */
  readonly combatants: readonly Combatant[]
  seated: number = 0
  /** Strikes, and other moves that change something. */
  readonly landing: Agenda
  readonly settling: Agenda
  /** Bit `t` is set if some footwork ends at `t`; and if a play that starts then may set off a reaction. */
  footfalls: number = 0
  cues: number = 0
  /** The first `rated` land at the present tenth. */
  readonly strikes: RatedStrike[] = []
  rated: number = 0
  /** Of a contest: the attacker wins, stalemate, the defender wins. */
  readonly odds: Float64Array = new Float64Array(3)

  constructor(seats: number, tenths: number) {
    this.combatants = Array.from({ length: seats }, (_, seat) => new Combatant(seat))
    this.landing = new Agenda(tenths)
    this.settling = new Agenda(tenths)
  }
}
