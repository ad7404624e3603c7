import type { Registry } from './registry.ts'

/** Saves and records store the number, so add only at the end. */
export enum Verb {
  None,
  Wait,
  Move,
  Attack,
  Skill,
  Item,
  Equip,
  Pass,
  Deploy,
  Play,
  Withdraw,
  HoldReaction,
  SetPrimary,
  Commit,
  Trade,
  Rescue,
  Drop,
  Visit,
  Talk,
}

/** Whether a verb takes effect at once, outside any window: deploying and planning do. */
export function isImmediate(verb: Verb): boolean {
  return verb >= Verb.Deploy && verb <= Verb.Commit
}

/** Whether a verb builds an exchange's timeline. */
export function isPlanning(verb: Verb): boolean {
  return verb >= Verb.Play && verb <= Verb.Commit
}

/** A command as numbers, in a record that is reused. */
export class Intent {
  verb: Verb = Verb.None
  unit: number = 0
  /** A unit, or 0. */
  target: number = 0
  /** A cell, or 0. */
  cell: number = 0
  /** An inventory slot, a skill slot, a card or the index of a play, as the verb has it; or -1. */
  slot: number = -1
  /** The tenth at which a play starts, or -1 for the earliest. For a promotion, which of the class's options; for a trade, the slot taken from. */
  start: number = -1
  stakes: number = 0
  /** A play's modifiers, packed into one integer. */
  modifiers: number = 0
  /**
   * For the inbox: the command is known to pass, and scratch still holds its quote and route, so the frame need not ask
   * again. The next quote or route clears it, and no copy has it.
   */
  checked: boolean = false

  constructor(registry: Registry | null = null) {
    registry?.fields('inbox', this, INTENT_FIELDS)
  }

  fill(verb: Verb, unit: number, target: number, cell: number, slot: number): this {
    this.verb = verb
    this.unit = unit
    this.target = target
    this.cell = cell
    this.slot = slot
    this.start = -1
    this.stakes = 0
    this.modifiers = 0
    this.checked = false
    return this
  }

  copy(other: Intent): this {
    this.fill(other.verb, other.unit, other.target, other.cell, other.slot)
    this.start = other.start
    this.stakes = other.stakes
    this.modifiers = other.modifiers
    return this
  }

  clear(): void {
    this.fill(Verb.None, 0, 0, 0, -1)
  }
}

export const INTENT_FIELDS = ['verb', 'unit', 'target', 'cell', 'slot', 'start', 'stakes', 'modifiers'] as const
