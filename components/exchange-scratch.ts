// The fixed sizes of an exchange, and its working memory.
import type { CardRules } from './cards.ts'
import type { StrikeTerms } from './events.ts'
import { Fighter } from './fighter.ts'

export const TENTHS = 10
/** A cell has six neighbours at most. */
export const MAX_ENGAGEMENTS = 6
export const SEATS = 1 + MAX_ENGAGEMENTS
/** Queries about a unit that is in no exchange borrow this row, and leave it blank. */
export const SPARE_SEAT = SEATS
export const SEAT_ROWS = SEATS + 1
export const MAX_PLAYS = 12
/** One more, for a held reaction that fires or a play being previewed. */
export const SLOTS_PER_SEAT = MAX_PLAYS + 1
export const MAX_MODIFIERS = 4
/** A modifier's code has to fit a byte. */
export const MAX_MODIFIER_CARDS = 255
export const MAX_DRAWN = 12
/** Stored quantities are in thousandths. */
export const MILLI = 1000

/** A play as its precheck worked it out. */
export class Proposal {
  card: number = 0
  target: number = 0
  start: number = 0
  end: number = 0
  stakes: number = 0
  modifiers: number = 0
  stamina: number = 0
  focus: number = 0
}

/** A strike that has been rated and is yet to be rolled. Rating all of a tenth's first makes them simultaneous. */
export class RatedStrike {
  seat: number = 0
  slot: number = 0
  foeSeat: number = 0
  range: number = 0
  /** The slot of the target's overlapping defence, or -1. */
  defence: number = -1
  damage: number = 0
  hit: number = 0
  crit: number = 0
  damageScale: number = 1
  /** Index in `Definitions.gear`. */
  weapon: number = 0
  /** Null when nobody listens. */
  terms: StrikeTerms | null = null
  /** Once rolled: the HP that it took, whether that was the last, and the `Cue` bits that it gives its target. */
  taken: number = 0
  killed: boolean = false
  cues: number = 0
}

/** What the AI has worked out about the seat that it is planning for. */
export class Outlook {
  /** For each of its tactics, the cards that serve it, best first; and the catalogue that they were sorted from. */
  repertoire: readonly (readonly CardRules[])[] = []
  repertoireFrom: readonly CardRules[] | null = null
  seat: number = 0
  unit: number = 0
  foe: number = 0
  link: number = 0
  /** The range that it would like to fight at. */
  wanted: number = 0
  /** Which way it breaks ties between cards. */
  variant: number = 0
  stakes: number = 0
}

/** Nothing in it outlives one command or one resolution, so none of it is saved. */
export class ExchangeScratch {
  readonly proposal: Proposal = new Proposal()
  readonly outlook: Outlook = new Outlook()
  readonly strikes: RatedStrike[] = []
  /** How many of `strikes` land at the present tenth. */
  rated: number = 0
  /** True while the tenths are being walked. A weapon that breaks then ends no engagement until they are over. */
  resolving: boolean = false
  /** The modifiers by code less one, and the catalogue that they were picked from. */
  modifiers: readonly CardRules[] = []
  modifiersFrom: readonly CardRules[] | null = null
  /** The seat last looked up, which is nearly always the next one asked for. */
  lastSeat: number = 0
  /** By seat: its unit as the strike formulas read it, loaded when bit `seat` of `loaded` is set. */
  readonly fighters: readonly Fighter[]
  loaded: number = 0
  /** Seats taken. */
  seated: number = 0
  /** Bit `t` is set if anything may happen at tenth `t`. */
  due: number = 0
  /** Bit `t` is set if some footwork ends at `t`. */
  footfalls: number = 0
  /** Bit `s` is set if seat `s` holds a reaction to a play that starts. */
  watchers: number = 0
  /** By seat: bit `t` is set if a play of its that could set off such a reaction starts at `t`. */
  readonly provokes: Int16Array
  /** By tenth: bit `s` is set if seat `s` has a strike that ends then; or another play with an effect. */
  readonly landing: Uint8Array = new Uint8Array(TENTHS + 1)
  readonly settling: Uint8Array = new Uint8Array(TENTHS + 1)
  /** At `seat * (TENTHS + 1) + tenth`: bit `i` is set if its play `i` is one of those. */
  readonly strikesEnding: Int16Array
  readonly othersEnding: Int16Array
  /** By seat: bit `t` is set if it has footwork during tenth `t`. */
  readonly footwork: Int16Array
  /** Likewise if it defends or evades. */
  readonly guarded: Int16Array
  /** By seat: bit `s` is set if it has struck at seat `s`. */
  readonly struck: Uint8Array
  /** At `seat * SEATS + foeSeat`: the HP that it took from that enemy, and 1 if it killed it. */
  readonly dealt: Int32Array
  readonly killed: Uint8Array
  /** By slot: bit `s` is set if the play failed in a contest with seat `s`. */
  readonly beaten: Uint8Array
  /** Of a contest: the first wins, stalemate, the second wins. */
  readonly odds: Float64Array
  /** 1 for each card still in the deck being drawn from. */
  deck: Uint8Array = new Uint8Array(0)

  constructor(seatRows: number) {
    this.fighters = Array.from({ length: seatRows }, () => new Fighter())
    this.guarded = new Int16Array(seatRows)
    this.provokes = new Int16Array(seatRows)
    this.strikesEnding = new Int16Array(seatRows * (TENTHS + 1))
    this.othersEnding = new Int16Array(seatRows * (TENTHS + 1))
    this.footwork = new Int16Array(seatRows)
    this.struck = new Uint8Array(seatRows)
    this.dealt = new Int32Array(seatRows * SEATS)
    this.killed = new Uint8Array(seatRows * SEATS)
    this.beaten = new Uint8Array(seatRows * SLOTS_PER_SEAT)
    this.odds = new Float64Array(3)
  }
}
