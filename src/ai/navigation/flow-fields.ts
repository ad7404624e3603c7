import { SIDES, type Side } from '../../../components/definitions/vocabulary.ts'
import { MOST_MOVEMENT_TYPES } from '../../../components/rules/definitions.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import type { World } from '../../../components/world.ts'
import { FlowField } from './flow-field.ts'
import type { PhasePicture } from './phase-picture.ts'
import { addSearchGoals } from './search-goals.ts'

interface Cached {
  readonly field: FlowField
  version: number
}

/** The fields that lead to each side, as it stood at Phase Begin. One is made when first needed, and kept while nobody moves. */
export class FlowFields {
  private readonly world: World
  private readonly picture: PhasePicture
  private readonly cached: (Cached | null)[] = new Array(SIDES.length * MOST_MOVEMENT_TYPES).fill(null)

  constructor(world: World, picture: PhasePicture) {
    this.picture = picture
    this.world = world
  }

  toward(side: Side, movementType: number): FlowField {
    const { world } = this
    const key = side * MOST_MOVEMENT_TYPES + movementType
    this.cached[key] ??= { field: new FlowField(world, movementType), version: -1 }
    const cached = this.cached[key]
    const { version } = this.picture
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
