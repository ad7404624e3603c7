// The working memory of an exchange.
import type { CardRules } from '../definitions/cards.ts'
import type { ActionRequest } from '../rules/rulebook.ts'
import { Resolution } from './exchange-resolution.ts'
import { KeptTimelines } from './kept-timelines.ts'
import { Plans } from './plans.ts'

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

/** For each of the AI's tactics, the cards that serve it, best first. */
export type Repertoire = readonly (readonly CardRules[])[]

/** What the AI has worked out about the seat that it is planning for. */
export class Outlook {
  /** The two variants of its repertoire, then the same for one who has drawn nothing; the catalogue that they were sorted from; and the one in use. */
  variants: readonly Repertoire[] = []
  variantsFrom: readonly CardRules[] | null = null
  variant: number = 0
  repertoire: Repertoire = []
  /** Whether no play of that catalogue has a condition or needs an advantage. */
  keepable: boolean = false
  /** A bit for each tactic that goes by the unit's other enemies too. */
  wide: number = 0
  /** Whether the unit has no status, so that a pool card with no needs is sure to be available. */
  unhindered: boolean = false
  seat: number = 0
  unit: number = 0
  foe: number = 0
  link: number = 0
  /** The range that it would like to fight at. */
  wanted: number = 0
  stakes: number = 0
}

/** What outlives one command or one resolution follows from the rules alone, so none of it is saved. */
export class ExchangeScratch {
  readonly proposal: Proposal = new Proposal()
  readonly outlook: Outlook = new Outlook()
  readonly plans: Plans = new Plans()
  readonly timelines: KeptTimelines = new KeptTimelines()
  readonly resolution: Resolution
  /** True while the tenths are being walked. A weapon that breaks then ends no engagement until they are over. */
  resolving: boolean = false
  /** Pushes wait for the last tenth too. */
  readonly pushes: ActionRequest[] = []
  /** The modifiers by code less one, and the catalogue that they were picked from. */
  modifiers: readonly CardRules[] = []
  modifiersFrom: readonly CardRules[] | null = null
  /** The seat last looked up, which is nearly always the next one asked for. */
  lastSeat: number = 0
  /** By unit, once it has drawn: its deck as `SeatComponent.drawn` would hold it. And the catalogue that they index. */
  decks: (Int32Array | undefined)[] = []
  decksFrom: readonly CardRules[] | null = null
  /** 1 for each card still in the deck being drawn from. */
  deck: Float64Array = new Float64Array(0)

  constructor(seatRows: number) {
    this.resolution = new Resolution(seatRows)
  }
}
