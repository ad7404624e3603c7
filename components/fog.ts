import { SIDES, type Side, type SideName, TEAMS } from './definitions/vocabulary.ts'
import type { Census, Definitions } from './rules/definitions.ts'
import { IdList } from './scratch/scratch.ts'
import { type AiMemory, Lull } from './state/ai-memory.ts'
import type { Board } from './state/board.ts'
import { SeededDice } from './state/dice.ts'
import type { Registry } from './state/registry.ts'
import type { Roster } from './state/roster.ts'
import type { UnitComponent } from './state/unit.ts'

/** The columns that say who stands where, as the unit component, the board and the roster have them. */
export interface Placement {
  readonly life: Uint8Array
  readonly cell: Int32Array
  readonly occupant: Int32Array
  readonly beside: Uint8Array
  readonly living: Int32Array
}

/** The parts of the AI's memory that would tell one side of the other, if the two shared them. */
export type PrivateMemory = Pick<AiMemory, 'dice' | 'phaseCell' | 'stood' | 'lull'>

export enum Total {
  UnitTurns,
  Attacks,
  Strikes,
  Count,
}

/** How far an AI has come in looking for foes. */
export enum Scouting {
  /** The phase in which it last took stock, and 1 if it has spotted a foe since. */
  Phase,
  News,
  /** 1 while it knows of no foe to go for. */
  Active,
  /** The kind of search that it has come to, and for how many rounds that has ruled no cell out. */
  Search,
  Fruitless,
  Count,
}

/** Units are counted by squares of 8 by 8 cells, which tells at once that most have no foe near. */
export const SQUARE_SHIFT: number = 3

/** As a unit to `note`, after a change of the ground. */
export const EVERYONE: number = -1

/** What one side knows. To it an unseen foe is `Life.Waiting`, and keeps the cell where it was last seen. */
export class SideKnowledge implements Placement {
  readonly life: Uint8Array
  readonly cell: Int32Array
  readonly occupant: Int32Array
  readonly beside: Uint8Array
  readonly living: Int32Array
  /** At `square * 2 + side`. */
  readonly crowd: Uint8Array
  /** The phase in which it last lost sight of each foe. */
  readonly lostPhase: Int32Array
  /** 1 for each cell that it has ever seen. */
  readonly explored: Uint8Array
  /** By cell: the longest sight that has looked round from there, and so can show nothing new. */
  readonly surveyed: Uint8Array
  /** One number: a range that the sight of none of its units exceeds. */
  readonly longestSight: Int32Array
  /** By `Total`: how much of the battle's its units had no part in. */
  readonly missed: Int32Array
  /** Its own units' part of the battle's usage. */
  readonly usage: { readonly gear: Int32Array; readonly skills: Int32Array }

  readonly ai: PrivateMemory
  readonly scouting: Int32Array
  /** 1 for each cell that its search has yet to rule out. */
  readonly unsearched: Uint8Array
  /** For each foe: the `lostPhase` of a sighting that it no longer follows. */
  readonly coldTrail: Int32Array

  constructor(registry: Registry, side: SideName, rows: number, cells: number, squares: number, census: Census) {
    const tally = { kind: 'tally' } as const
    const totals = { kind: 'tally', per: 'battle' } as const
    const memory = { kind: 'memory' } as const
    const byCell = { kind: 'derived', per: 'cell' } as const
    const once = { kind: 'derived', per: 'battle' } as const
    this.life = registry.column(`fog.${side}.life`, Uint8Array, rows, tally)
    this.cell = registry.column(`fog.${side}.cell`, Int32Array, rows, tally)
    this.occupant = registry.column(`fog.${side}.occupant`, Int32Array, cells, byCell)
    this.beside = registry.column(`fog.${side}.beside`, Uint8Array, cells, byCell)
    this.living = registry.column(`fog.${side}.living`, Int32Array, TEAMS.length, once)
    this.crowd = registry.column(`fog.${side}.crowd`, Uint8Array, squares * SIDES.length, once)
    this.lostPhase = registry.column(`fog.${side}.lostPhase`, Int32Array, rows, tally)
    this.explored = registry.column(`fog.${side}.explored`, Uint8Array, cells, { ...tally, per: 'cell' })
    this.surveyed = registry.column(`fog.${side}.surveyed`, Uint8Array, cells, byCell)
    this.longestSight = registry.column(`fog.${side}.longestSight`, Int32Array, 1, once)
    this.missed = registry.column(`fog.${side}.missed`, Int32Array, Total.Count, totals)
    this.usage = {
      gear: registry.column(`fog.${side}.usage.gear`, Int32Array, census.gear.length, totals),
      skills: registry.column(`fog.${side}.usage.skills`, Int32Array, census.skills.length, totals),
    }
    this.ai = {
      dice: SeededDice.registered(registry, `ai.${side}.dice`, false),
      phaseCell: registry.column(`ai.${side}.phaseCell`, Int32Array, rows, memory),
      stood: registry.column(`ai.${side}.stood`, Uint8Array, rows, memory),
      lull: registry.column(`ai.${side}.lull`, Int32Array, Lull.Count, { ...memory, per: 'battle' }),
    }
    this.scouting = registry.column(`ai.${side}.scouting`, Int32Array, Scouting.Count, { ...memory, per: 'battle' })
    this.unsearched = registry.column(`ai.${side}.unsearched`, Uint8Array, cells, { ...memory, per: 'cell' })
    this.coldTrail = registry.column(`ai.${side}.coldTrail`, Int32Array, rows, memory)
  }
}

interface Unfogged {
  readonly unit: UnitComponent
  readonly board: Board
  readonly roster: Roster
  readonly ai: AiMemory
}

/** Fog of war. A battle has it only if its scenario asks. */
export class Fog {
  readonly sides: readonly SideKnowledge[]
  readonly squaresInRow: number
  /** The battle's own columns, for when a side's have stood in for them. */
  readonly truth: Placement
  readonly sharedMemory: PrivateMemory
  /** How far each unit sees; 0 off the board. */
  readonly sight: Int32Array
  /** Each unit's cell, or 0 off the board, and its team, as of the last update. */
  readonly cell: Int32Array
  readonly team: Uint8Array
  /** For a unit that is seen, a foe that sees it. Those of one spotter are a list, which starts at its `firstSpotted`. */
  readonly spotter: Int32Array
  readonly firstSpotted: Int32Array
  readonly nextSpotted: Int32Array
  readonly previousSpotted: Int32Array
  /** One number: in a private copy that holds only what one side knows, 1 more than that side. It hides nothing more. */
  readonly lifted: Uint8Array

  /** The side whose columns stand in for the battle's just now. */
  lens: Side | null = null
  /** Units whose place or sight may have changed since the last update. It is empty between frames. */
  readonly changed: IdList = new IdList()
  /** Within an update: those who may have come into or gone out of sight, and those who have. */
  readonly doubtful: IdList = new IdList()
  readonly news: IdList = new IdList()
  /** The sight that these rules give every unit, unless it varies. */
  readonly common: { rules: Definitions | null; sight: number } = { rules: null, sight: 0 }

  constructor(registry: Registry, { unit, board, roster, ai }: Unfogged, census: Census) {
    const derived = { kind: 'derived' } as const
    const rows = roster.count + 1
    this.squaresInRow = (board.stride >> SQUARE_SHIFT) + 1
    const squares = this.squaresInRow * (((board.height + 2) >> SQUARE_SHIFT) + 1)
    this.sides = SIDES.map((side) => new SideKnowledge(registry, side, rows, board.size, squares, census))
    const { occupant, beside } = board
    this.truth = { life: unit.life, cell: unit.cell, occupant, beside, living: roster.living }
    this.sharedMemory = { dice: ai.dice, phaseCell: ai.phaseCell, stood: ai.stood, lull: ai.lull }
    this.sight = registry.column('fog.sight', Int32Array, rows)
    this.cell = registry.column('fog.cell', Int32Array, rows, derived)
    this.team = registry.column('fog.team', Uint8Array, rows, derived)
    this.spotter = registry.column('fog.spotter', Int32Array, rows, derived)
    this.firstSpotted = registry.column('fog.firstSpotted', Int32Array, rows, derived)
    this.nextSpotted = registry.column('fog.nextSpotted', Int32Array, rows, derived)
    this.previousSpotted = registry.column('fog.previousSpotted', Int32Array, rows, derived)
    this.lifted = registry.column('fog.lifted', Uint8Array, 1, { kind: 'memory', per: 'battle' })
  }

  /** Whether anything is hidden in the world as it stands. */
  get hides(): boolean {
    return this.lens === null && this.lifted[0] === 0
  }

  /** For a unit whose place or sight may have changed. */
  note(unit: number): void {
    if (this.hides) this.changed.push(unit)
  }
}
