// The fixed sizes of an exchange.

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
/** A contest's scores are in millionths. */
export const MICRO = MILLI * MILLI
