import { compact, type Registry } from './registry.ts'

export enum Work {
  Window,
  /** A window that a sustained action gives to the other side. */
  ExtraWindow,
  Move,
  Attack,
  Exchange,
  Item,
  Skill,
  Reaction,
  /** A fullRound skill that has fallen due. It was settled when declared. */
  DueSkill,
  /** These provoke nothing, and so never outlast their frame. */
  Trade,
  Rescue,
  Drop,
  Visit,
  Talk,
}

/** An action goes through these in order, passing over those that don't apply. */
export enum Step {
  Walk,
  Offer,
  Windows,
  Plan,
  Resolve,
  /** As `Resolve`, in the frame of its precheck: nothing can have come between, so it isn't checked again. */
  Immediate,
}

/** Bits of `Pending.barred`; skill slot `i` is `Skill << i`. */
export enum Barred {
  Attack = 1,
  Item = 2,
  Skill = 4,
}

/** A window or an action under way. */
export class Pending {
  work: Work = Work.Window
  unit: number = 0

  /** For a window: actions confirmed in it, and how many of them cost as an attack. */
  actions: number = 0
  attacks: number = 0
  /** For a window: what was cancelled in it and so can't be repeated. */
  barred: number = 0
  /** For a window: 1 once it is to close. For an action: 1 once a reaction has cancelled it. */
  stopped: number = 0

  id: number = 0
  step: Step = Step.Walk
  target: number = 0
  cell: number = 0
  slot: number = 0
  /** The price of the action itself, without any walk. */
  seconds: number = 0
  energy: number = 0
  /** Seconds of walking, as quoted and as used. */
  quotedWalk: number = 0
  walked: number = 0
  /**
   * For a sustained action, the next place in the other side; for a reaction, the stack index of what it answers; for a
   * promotion, which of the class's options; for a trade, the slot taken from.
   */
  link: number = 0

  copy(other: Pending): this {
    this.work = other.work
    this.unit = other.unit
    this.actions = other.actions
    this.attacks = other.attacks
    this.barred = other.barred
    this.stopped = other.stopped
    this.id = other.id
    this.step = other.step
    this.target = other.target
    this.cell = other.cell
    this.slot = other.slot
    this.seconds = other.seconds
    this.energy = other.energy
    this.quotedWalk = other.quotedWalk
    this.walked = other.walked
    this.link = other.link
    return this
  }
}

const FIELDS = [
  'work',
  'unit',
  'actions',
  'attacks',
  'barred',
  'stopped',
  'id',
  'step',
  'target',
  'cell',
  'slot',
  'seconds',
  'energy',
  'quotedWalk',
  'walked',
  'link',
] as const

/** Work under way is kept as data, not as calls in progress, so a save can follow any frame. */
export class PendingStack {
  /** Records at `depth` and above are spare. */
  readonly records: Pending[] = []
  depth: number = 0
  top: Pending | null = null

  constructor(registry: Registry) {
    for (const field of FIELDS) {
      registry.packed.push({
        name: `pending.${field}`,
        hashed: true,
        pack: () => Float64Array.from(this.records.slice(0, this.depth), (record) => record[field]),
        unpack: (values) => {
          // `work` comes first and says how deep the stack is.
          if (field === 'work') this.resize(values.length)
          for (let i = 0; i < this.depth; i++) {
            const record: Record<typeof field, number> = this.records[i]
            record[field] = compact(values[i] ?? 0)
          }
        },
      })
    }
  }

  push(work: Work, unit: number): Pending {
    if (this.depth === this.records.length) this.records.push(new Pending())
    const record = this.records[this.depth++]
    record.work = work
    record.unit = unit
    record.actions = record.attacks = record.barred = record.stopped = 0
    record.id = record.step = record.target = record.cell = record.slot = 0
    record.seconds = record.energy = record.quotedWalk = record.walked = record.link = 0
    this.top = record
    return record
  }

  pop(): void {
    this.top = --this.depth > 0 ? this.records[this.depth - 1] : null
  }

  resize(depth: number): void {
    this.depth = 0
    this.top = null
    while (this.depth < depth) this.push(Work.Window, 0)
  }
}
