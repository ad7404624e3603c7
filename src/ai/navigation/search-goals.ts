import type { Side } from '../../../components/definitions/vocabulary.ts'
import { Scouting } from '../../../components/fog.ts'
import type { World } from '../../../components/world.ts'
import { terrainCost } from '../../../systems/queries/movement.ts'
import type { FlowField } from './flow-field.ts'

/** What the side that is deciding has yet to search, if it knows of no foe; else null. */
export function searchOf({ fog }: World): Uint8Array | null {
  const known = fog === null || fog.lens === null ? null : fog.sides[fog.lens]
  return known?.scouting[Scouting.Active] ? known.unsearched : null
}

/** Makes a field that leads to `side` lead to where they may be, if that is all that their foes know. */
export function addSearchGoals(world: World, field: FlowField, side: Side, movementType: number): void {
  const unsearched = searchOf(world)
  if (unsearched === null || world.fog?.lens === side) return
  for (let cell = unsearched.indexOf(1); cell >= 0; cell = unsearched.indexOf(1, cell + 1))
    if (terrainCost(world, movementType, world.board.terrain[cell]) < Infinity) field.addSource(cell)
}
