import type { RulesPlugin } from '../../components/plugins.ts'
import type { ColumnData } from '../../components/registry.ts'
import type { Scenario } from '../../components/scenario.ts'
import type { World } from '../../components/world.ts'
import { createWorld } from '../../systems/setup/create-world.ts'
import { deriveFromState } from '../../systems/setup/derive.ts'
import { resetWorld } from '../../systems/setup/reset.ts'
import { adoptScenario } from '../../systems/setup/retune.ts'

/** What the engine spends on a typed array besides its values. */
const BYTES_PER_ARRAY: number = 200

/** A copy of all saved state. It fits any world of the same battle, is never changed, and is never stored. */
export interface Snapshot {
  readonly scenario: Scenario
  readonly seed: string
  readonly plugins: readonly RulesPlugin[] | undefined
  readonly queuedChanges: Readonly<World['queuedChanges']>
  /** In the registry's order. Null for the start of the scenario, which needs no copy. */
  readonly state: { readonly columns: readonly ColumnData[]; readonly packed: readonly Float64Array[] } | null
}

export function startOf({ scenario, seed, plugins }: World): Snapshot {
  return { scenario, seed, plugins: plugins?.list, queuedChanges: [], state: null }
}

export function takeSnapshot({ scenario, seed, plugins, queuedChanges, registry }: World): Snapshot {
  const columns = registry.columns.map(({ data }) => data.slice())
  const packed = registry.packed.map((state) => state.pack())
  return { scenario, seed, plugins: plugins?.list, queuedChanges: [...queuedChanges], state: { columns, packed } }
}

/** About how much memory a snapshot of this world takes. */
export function snapshotBytes({ registry: { columns, packed } }: World): number {
  return columns.reduce((sum, { data }) => sum + data.byteLength, (columns.length + packed.length) * BYTES_PER_ARRAY)
}

export function restoreSnapshot(world: World, { scenario, seed, queuedChanges, state }: Snapshot): void {
  if (scenario !== world.scenario) adoptScenario(world, scenario)
  world.queuedChanges.splice(0, Infinity, ...queuedChanges)
  world.seed = seed
  if (state === null) {
    resetWorld(world, seed)
    return
  }
  const { columns, packed } = world.registry
  for (const [index, { data }] of columns.entries()) data.set(state.columns[index])
  for (const [index, fields] of packed.entries()) fields.unpack(state.packed[index])
  deriveFromState(world)
}

export function worldFrom(snapshot: Snapshot): World {
  const world = createWorld(snapshot.scenario, snapshot.seed, snapshot.plugins)
  if (snapshot.state !== null) restoreSnapshot(world, snapshot)
  return world
}
