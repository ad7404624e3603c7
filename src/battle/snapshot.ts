import type { ColumnData } from '../../components/registry.ts'
import type { World } from '../../components/world.ts'
import { deriveFromState } from '../../systems/setup/derive.ts'

/** A copy of all saved state, in the registry's order. It fits any world of the same scenario, and is never stored. */
export interface Snapshot {
  readonly columns: readonly ColumnData[]
  readonly packed: readonly Float64Array[]
}

export function takeSnapshot({ registry }: World): Snapshot {
  return {
    columns: registry.columns.map(({ data }) => data.slice()),
    packed: registry.packed.map((state) => state.pack()),
  }
}

export function restoreSnapshot(world: World, snapshot: Snapshot): void {
  const { columns, packed } = world.registry
  for (const [index, { data }] of columns.entries()) data.set(snapshot.columns[index])
  for (const [index, state] of packed.entries()) state.unpack(snapshot.packed[index])
  deriveFromState(world)
}
