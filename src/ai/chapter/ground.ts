import { MOST_MOVEMENT_TYPES } from '../../../components/rules/definitions.ts'
import type { World } from '../../../components/world.ts'
import { terrainCost } from '../../../systems/queries/movement.ts'
import { FlowField } from '../navigation/flow-field.ts'

const MOST_FIELDS: number = 64

export function cellsBeside({ board }: World, cell: number): number[] {
  return Array.from({ length: board.sides }, (_, k) => cell + board.around[board.lane[cell] + k])
}

/** The cells within so many steps over ground that the unit can cross, nearest first. */
export function cellsAbout(world: World, unit: number, steps: number): number[] {
  const isOpen = (cell: number): boolean =>
    terrainCost(world, world.unit.movementType[unit], world.board.terrain[cell]) < Infinity
  const away = new Map([[world.unit.cell[unit], 0]])
  for (const [cell, far] of away)
    if (far < steps)
      for (const next of cellsBeside(world, cell)) if (isOpen(next) && !away.has(next)) away.set(next, far + 1)
  return [...away.keys()]
}

function labelRegions(world: World, movementType: number): Int32Array {
  const { size, terrain, around, lane, sides } = world.board
  const regions = new Int32Array(size)
  const isNew = (cell: number): boolean =>
    regions[cell] === 0 && terrainCost(world, movementType, terrain[cell]) < Infinity
  for (let first = 0; first < size; first++) {
    if (!isNew(first)) continue
    const open = [first]
    regions[first] = first
    for (let cell = open.pop(); cell !== undefined; cell = open.pop()) {
      for (let k = lane[cell], end = k + sides; k < end; k++) {
        if (!isNew(cell + around[k])) continue
        regions[cell + around[k]] = first
        open.push(cell + around[k])
      }
    }
  }
  return regions
}

/** What follows from the terrain alone, kept until that changes. */
export class Ground {
  private readonly regions: Map<number, Int32Array> = new Map()
  private readonly fields: Map<number, FlowField> = new Map()
  private rules: World['rules'] | null = null
  private layout: number = 0

  /** By cell, a number that those share between which the unit could walk; 0 where it cannot stand. */
  regionsOf(world: World, unit: number): Int32Array {
    const movementType = world.unit.movementType[unit]
    this.follow(world)
    const regions = this.regions.get(movementType) ?? labelRegions(world, movementType)
    this.regions.set(movementType, regions)
    return regions
  }

  /** What it costs the unit to walk to a cell, or up to it, with nobody in the way. */
  costTo(world: World, unit: number, cell: number): number {
    return this.fieldTo(world, unit, cell).valueAt(world.unit.cell[unit])
  }

  fieldTo(world: World, unit: number, cell: number): FlowField {
    const movementType = world.unit.movementType[unit]
    const key = cell * MOST_MOVEMENT_TYPES + movementType
    this.follow(world)
    const known = this.fields.get(key)
    if (known !== undefined) return known
    if (this.fields.size === MOST_FIELDS) this.fields.clear()
    const field = new FlowField(world, movementType)
    field.clear()
    field.addSource(cell)
    this.fields.set(key, field)
    return field
  }

  private follow({ rules, chapter: { layout } }: World): void {
    if (rules === this.rules && layout[0] === this.layout) return
    this.rules = rules
    this.layout = layout[0]
    this.regions.clear()
    this.fields.clear()
  }
}
