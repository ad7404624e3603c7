import { SIDES, type Side } from '../../../components/definitions/vocabulary.ts'
import { MOST_MOVEMENT_TYPES } from '../../../components/rules/definitions.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import type { World } from '../../../components/world.ts'
import { FlowField } from './flow-field.ts'
import { PhasePicture } from './phase-picture.ts'
import { addSearchGoals } from './search-goals.ts'

interface Cached {
  readonly field: FlowField
  version: number
}

/** A battle that is played again opens in the same way, so a small one keeps the fields of each of its first phases. */
const OPENING_PHASES = 6
const SMALL_BOARD = 1024

interface Shelf {
  readonly picture: PhasePicture
  readonly cached: (Cached | null)[]
}

function shelfFor(picture: PhasePicture): Shelf {
  return { picture, cached: new Array(SIDES.length * MOST_MOVEMENT_TYPES).fill(null) }
}

/** The fields that lead to each side, as it stood at Phase Begin. One is made when first needed, and kept while nobody moves. */
export class FlowFields {
  private readonly world: World
  /** By phase. The first serves every phase that has none. */
  private readonly shelves: Shelf[]

  constructor(world: World, picture: PhasePicture) {
    const opening = world.board.size > SMALL_BOARD ? 0 : OPENING_PHASES
    this.shelves = [picture, ...Array.from({ length: opening }, () => new PhasePicture(world))].map(shelfFor)
    this.world = world
  }

  toward(side: Side, movementType: number): FlowField {
    const { world } = this
    const key = side * MOST_MOVEMENT_TYPES + movementType
    const shelf = this.shelves[world.clock.phase < this.shelves.length ? world.clock.phase : 0]
    shelf.cached[key] ??= { field: new FlowField(world, movementType), version: -1 }
    const cached = shelf.cached[key]
    const { version } = shelf.picture
    if (cached.version !== version) {
      cached.version = version
      this.seed(cached.field, side)
      addSearchGoals(world, cached.field, side, movementType)
    }
    return cached.field
  }

  private seed(field: FlowField, side: Side): void {
    const { phaseCell, stood } = this.world.ai
    const sides = this.world.unit.side
    field.clear()
    for (let unit = 1; unit < phaseCell.length; unit++) {
      if (phaseCell[unit] === NO_CELL) continue
      if (sides[unit] === side) field.addSource(phaseCell[unit])
      else if (stood[unit] !== 0) field.addCrowd(phaseCell[unit])
    }
  }
}
