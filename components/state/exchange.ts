// Stamina, Focus, position, control and balance are stored in thousandths, so that sums and bounds are exact.
// Each is stored as its distance from where it starts, so a column of zeros is a fresh battle.
import { CHANNELS } from '../definitions/cards.ts'
import { MAX_DRAWN, MAX_ENGAGEMENTS, SLOTS_PER_SEAT } from '../definitions/exchange-limits.ts'
import type { Registry } from './registry.ts'

/** What follows from a unit's place in the scenario. */
export enum Trait {
  Shield = 1,
  Deck = 2,
  Idle = 4,
  OffHandWeapon = 8,
}

/** Units have it in a timeline battle. Both units of an engagement hold a copy, each from its own side. */
export class EngagementsComponent {
  readonly count: Uint8Array
  /** These are at `unit * MAX_ENGAGEMENTS + k`, oldest first. Such an index is called a link. */
  readonly foe: Int32Array
  /** Index in `REACHES`. */
  readonly range: Uint8Array
  /** From -500 to 500. */
  readonly position: Int16Array
  readonly control: Int16Array

  /** Its last target, while it is engaged with that; else 0. */
  readonly lastTarget: Int32Array
  readonly staminaSpent: Int32Array
  readonly focusSpent: Int32Array
  readonly balanceLost: Int16Array
  /** For the AI: bit `t` is set if, in the unit's last exchange, a strike ended at `t`; or it defended during `t`. */
  readonly lastStrikes: Int16Array
  readonly lastDefences: Int16Array
  /** Likewise for its evasions. Kept only where cards have conditions. */
  readonly lastEvasions: Int16Array
  /** `Trait` bits. */
  readonly traits: Uint8Array

  constructor(registry: Registry, rows: number) {
    const byLink = { stride: MAX_ENGAGEMENTS }
    this.count = registry.column('engagements.count', Uint8Array, rows)
    this.foe = registry.column('engagements.foe', Int32Array, rows, byLink)
    this.range = registry.column('engagements.range', Uint8Array, rows, byLink)
    this.position = registry.column('engagements.position', Int16Array, rows, byLink)
    this.control = registry.column('engagements.control', Int16Array, rows, byLink)
    this.lastTarget = registry.column('engagements.lastTarget', Int32Array, rows)
    this.staminaSpent = registry.column('engagements.staminaSpent', Int32Array, rows)
    this.focusSpent = registry.column('engagements.focusSpent', Int32Array, rows)
    this.balanceLost = registry.column('engagements.balanceLost', Int16Array, rows)
    this.lastStrikes = registry.column('ai.lastStrikes', Int16Array, rows, { kind: 'memory' })
    this.lastDefences = registry.column('ai.lastDefences', Int16Array, rows, { kind: 'memory' })
    this.lastEvasions = registry.column('ai.lastEvasions', Int16Array, rows, { kind: 'memory' })
    this.traits = registry.column('engagements.traits', Uint8Array, rows, { kind: 'derived' })
  }
}

/**
 * The seat entities have it. Exchanges never nest, so seat 0 is always the attacker and the rest are its enemies.
 * All that a unit plans stays here until everyone has committed. Between exchanges every column is zero.
 */
export class SeatComponent {
  readonly unit: Int32Array
  readonly committed: Uint8Array
  /** What its plan leaves. */
  readonly stamina: Int32Array
  readonly focus: Int32Array
  readonly primary: Int32Array
  /** One more than the index of the reaction that it holds, or 0. */
  readonly held: Int32Array
  readonly plays: Uint8Array
  /** At `seat * CHANNELS.length + lane`: bit `t` is set if the lane is taken during tenth `t`. */
  readonly busy: Int16Array
  /** Bit `t` is set if a play of its that changes range ends at `t`. */
  readonly shifts: Int16Array
  /** At `seat * MAX_DRAWN + k`: one more than the index of a card drawn from its deck, up to the first 0. */
  readonly drawn: Int32Array

  constructor(registry: Registry, rows: number) {
    const per = 'battle'
    this.unit = registry.column('seat.unit', Int32Array, rows, { per })
    this.committed = registry.column('seat.committed', Uint8Array, rows, { per })
    this.stamina = registry.column('seat.stamina', Int32Array, rows, { per })
    this.focus = registry.column('seat.focus', Int32Array, rows, { per })
    this.primary = registry.column('seat.primary', Int32Array, rows, { per })
    this.held = registry.column('seat.held', Int32Array, rows, { per })
    this.plays = registry.column('seat.plays', Uint8Array, rows, { per })
    this.busy = registry.column('seat.busy', Int16Array, rows, { per, stride: CHANNELS.length })
    this.shifts = registry.column('seat.shifts', Int16Array, rows, { per })
    this.drawn = registry.column('seat.drawn', Int32Array, rows, { per, stride: MAX_DRAWN })
  }
}

/** The seat entities have it: their plays, at `seat * SLOTS_PER_SEAT + index`. Such an index is called a slot. */
export class TimelineComponent {
  /** Index in `Definitions.cards`. */
  readonly card: Int32Array
  readonly start: Uint8Array
  readonly end: Uint8Array
  /** A unit, or 0. */
  readonly target: Int32Array
  readonly stakes: Int8Array
  /** The `code` of each modifier in a byte, the first lowest. */
  readonly modifiers: Int32Array
  /** What was paid, and so what withdrawing refunds. */
  readonly stamina: Int32Array
  readonly focus: Int32Array

  constructor(registry: Registry, rows: number) {
    const bySlot = { per: 'battle', stride: SLOTS_PER_SEAT } as const
    this.card = registry.column('timeline.card', Int32Array, rows, bySlot)
    this.start = registry.column('timeline.start', Uint8Array, rows, bySlot)
    this.end = registry.column('timeline.end', Uint8Array, rows, bySlot)
    this.target = registry.column('timeline.target', Int32Array, rows, bySlot)
    this.stakes = registry.column('timeline.stakes', Int8Array, rows, bySlot)
    this.modifiers = registry.column('timeline.modifiers', Int32Array, rows, bySlot)
    this.stamina = registry.column('timeline.stamina', Int32Array, rows, bySlot)
    this.focus = registry.column('timeline.focus', Int32Array, rows, bySlot)
  }
}
