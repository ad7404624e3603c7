import { SIDES } from '../definitions/vocabulary.ts'
import { SeededDice } from './dice.ts'
import type { Registry } from './registry.ts'

export enum Lull {
  Phases,
  /** When it was last counted, and the battle's strikes by then. */
  LastPhase,
  Strikes,
  Count,
}

/** What a side knows of its own progress. */
export enum Progress {
  /** The phase in which this was last brought up to date, and the damage that its foes had taken by then. */
  Phase,
  Damage,
  /** How many of its phases have added nothing to that. */
  Rounds,
  /** The unit that its friends make way for, or 0; and `Rounds` when it was chosen. */
  Leader,
  LeaderSince,
  /** The place in its turn order from which the next leader is looked for. */
  NextPlace,
  Count,
}

/** An action that a unit is walking to. */
export enum Plan {
  /** The id of the walk, and the cell that it ends on. */
  Walk,
  From,
  Verb,
  Target,
  Aim,
  Slot,
  Count,
}

/** What a side's commander remembers. */
export enum Posture {
  /** The last phase in which its units faced foes, and how many phases they have. */
  FacedPhase,
  Faced,
  /** The phase for which an expert has chosen a stance; that stance; and the foe to go for, or 0. */
  StancePhase,
  Stance,
  Focus,
  Count,
}

/** What the AI remembers. It is saved, so a loaded battle goes the same way, but a replay never needs it. */
export class AiMemory {
  dice: SeededDice
  /** Where each unit stood at this Phase Begin, or 0: the sources of the flow fields. */
  phaseCell: Int32Array
  /** 1 if it didn't move in its side's last phase, so that friends route round it. */
  stood: Uint8Array
  /** The foe that it last chose to attack. */
  readonly mark: Int32Array
  /** How many actions its window held once it had walked, so that it never walks twice running; or 0. */
  readonly walkedAt: Uint8Array
  /** The cell that it is finding a way round, since no window of its own pays for the step onto it; or 0. */
  readonly obstacle: Int32Array
  /** 1 while it has a foe near that is not worth striking, so that it can't just go for the nearest. */
  readonly choosy: Uint8Array
  /** At `side * Progress.Count + Progress`. */
  readonly progress: Int32Array
  /** By `Lull`: how long the careful have faced foes without a blow being struck. */
  lull: Int32Array
  /** By `Plan`. */
  readonly plan: Int32Array
  /** At `side * Posture.Count + Posture`. */
  readonly posture: Int32Array
  /** The last phase in which `phaseCell` or `stood` changed. */
  changedPhase: number = 0

  constructor(registry: Registry, rows: number) {
    const memory = { kind: 'memory' } as const
    this.dice = SeededDice.registered(registry, 'ai.dice', false)
    this.phaseCell = registry.column('ai.phaseCell', Int32Array, rows, memory)
    this.stood = registry.column('ai.stood', Uint8Array, rows, memory)
    this.mark = registry.column('ai.mark', Int32Array, rows, memory)
    this.walkedAt = registry.column('ai.walkedAt', Uint8Array, rows, memory)
    this.obstacle = registry.column('ai.obstacle', Int32Array, rows, memory)
    this.choosy = registry.column('ai.choosy', Uint8Array, rows, memory)
    this.progress = registry.column('ai.progress', Int32Array, SIDES.length * Progress.Count, {
      kind: 'memory',
      per: 'battle',
    })
    this.lull = registry.column('ai.lull', Int32Array, Lull.Count, { kind: 'memory', per: 'battle' })
    this.plan = registry.column('ai.plan', Int32Array, Plan.Count, { kind: 'memory', per: 'battle' })
    this.posture = registry.column('ai.posture', Int32Array, SIDES.length * Posture.Count, {
      kind: 'memory',
      per: 'battle',
    })
    registry.fields('ai', this, ['changedPhase'], false)
  }

  reseed(seed: string): void {
    this.dice.reseed(`${seed}/ai`)
  }
}
