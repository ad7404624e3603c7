import { MOST_SKILLS } from '../../components/rules/definitions.ts'

/** The most that a scenario may hold. Amounts and multipliers are capped so that their products fit 32 bits. */
export const LIMITS = Object.freeze({
  units: 2_000_000,
  mapSide: 8192,
  mapCells: 16_777_216,
  terrainKinds: 255,
  skillsPerUnit: MOST_SKILLS,
  inventorySlots: 16,
  deckCards: 64,
  /** Events; doors; and chests. */
  events: 1000,
  /** Cells in one `at`. */
  eventCells: 10_000,
  /** Stats, damage, costs and seconds. */
  amount: 1_000_000,
  multiplier: 1000,
  /** Rounds, turns and levels. */
  rounds: 10_000,
  /** Files and rule sets that one scenario may extend, directly or through others. */
  bases: 32,
  /** Validation stops once it has found this many. */
  problems: 1000,
})
