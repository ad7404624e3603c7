import { z } from 'zod'
import type { Scenario } from '../../components/definitions/scenario.ts'
import type { QueuedAction } from '../../components/plugins/plugins.ts'
import type { Column } from '../../components/state/registry.ts'
import type { World } from '../../components/world.ts'
import { BadAnswer } from '../../systems/plugins/call.ts'
import { readActions } from '../../systems/plugins/read-effects.ts'
import { createWorld } from '../../systems/setup/create-world.ts'
import { deriveFromState } from '../../systems/setup/derive.ts'
import { adoptScenario } from '../../systems/setup/retune.ts'
import { followTeams } from '../../systems/state/teams.ts'
import { checkChange, queueChange } from '../commands/live-changes.ts'
import { checkPlugins, describeMissingPlugins, inOrderOf, stampsOf, stampsSchema } from '../plugins/check-plugins.ts'
import type { Plugin } from '../plugins/plugin.ts'
import { formatProblem, parseScenario, ScenarioError } from '../scenario/index.ts'
import { reviseForEvents } from '../scenario/set-path.ts'
import { faultInState } from './check-state.ts'
import { invalid, isKind, readContainer, type StoredColumn, writeContainer } from './container.ts'
import { SaveError } from './save-error.ts'

const saveHeader = z.object({
  seed: z.string(),
  plugins: stampsSchema,
  queuedChanges: z.array(z.object({ path: z.string(), value: z.unknown() })),
  queuedActions: z.array(z.looseObject({ source: z.string() })).optional(),
  scenario: z.unknown(),
})

/** Whether these bytes begin as a save does. The first 8 are enough; `loadBattle` checks the rest. */
export function isSave(bytes: Uint8Array): boolean {
  return isKind(bytes, 'save')
}

export function writeSave(world: World): Uint8Array {
  const { seed, written: scenario, registry } = world
  const queuedChanges = world.queuedChanges.map(({ path, value }) => ({ path, value }))
  const fields: z.infer<typeof saveHeader> = { seed, plugins: stampsOf(world.plugins?.list), queuedChanges, scenario }
  if (world.queuedActions.length > 0) fields.queuedActions = [...world.queuedActions]
  return writeContainer('save', fields, [
    ...registry.columns.filter(({ data, initial }) => data.some((value) => value !== initial)),
    ...registry.packed.map((state) => ({ name: state.name, stride: 1, data: state.pack().map((value) => value + 0) })),
  ])
}

function scenarioOf(written: unknown, plugins: readonly Plugin[]): Scenario {
  try {
    return parseScenario(written, { plugins, complete: true })
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error
    throw invalid('save', `its scenario is refused: ${formatProblem(error.problems[0])}`)
  }
}

function actionsOf(world: World, written: z.infer<typeof saveHeader>['queuedActions'] = []): QueuedAction[] {
  try {
    return written.flatMap(({ source, ...action }) => readActions(world, action, source))
  } catch (error) {
    if (!(error instanceof BadAnswer)) throw error
    throw invalid('save', `it says that a plugin's system ${error.message}`)
  }
}

function fillColumn({ name, data, stride, initial }: Column, stored: StoredColumn | undefined): void {
  if (stored === undefined) {
    data.fill(initial)
    return
  }
  if (stored.stride !== stride || stored.data.length !== data.length) {
    const found = `${stored.data.length} values in rows of ${stored.stride}`
    throw invalid('save', `${name} has ${found}, where its scenario needs ${data.length} in rows of ${stride}`)
  }
  data.set(stored.data)
  if (stored.data.constructor !== data.constructor && stored.data.some((value, at) => value !== data[at]))
    throw invalid('save', `${name} holds a value that does not fit it`)
}

function fillState({ registry, roster }: World, stored: Map<string, StoredColumn>): void {
  for (const column of registry.columns) fillColumn(column, stored.get(column.name))
  for (const state of registry.packed) {
    const values = stored.get(state.name)?.data
    if (values === undefined) continue
    // The longest is the stack, which has a window and an action, twice over, or one reaction for each unit.
    if (values.length > roster.count + 4) throw invalid('save', `${state.name} has too many values`)
    if (!values.every(Number.isFinite)) throw invalid('save', `${state.name} holds something that is not a number`)
    state.unpack(Float64Array.from(values))
  }
  const known = new Set([...registry.columns, ...registry.packed].map(({ name }) => name))
  // Another AI may remember other things, and the battle is the same without them.
  const unknown = [...stored.keys()].find((name) => !known.has(name) && !name.startsWith('ai.'))
  if (unknown?.startsWith('plugin.'))
    throw new SaveError('plugins', `the save has the column ${unknown}, which none of its plugins declares any more`)
  if (unknown !== undefined)
    throw new SaveError('newer', `the save is from a newer Warclock: this one doesn't know its column ${unknown}`)
}

/** `kind` is what the user has given: the save, or the record that starts from it. */
export function readSave(bytes: Uint8Array, given?: readonly Plugin[], kind: 'save' | 'record' = 'save'): World {
  const { fields, columns } = readContainer(bytes, 'save', saveHeader)
  const plugins = inOrderOf(fields.plugins, checkPlugins(given))
  const lack = describeMissingPlugins(plugins, fields.plugins)
  if (lack !== null) throw new SaveError('plugins', `the ${kind} ${lack}`)
  const world = createWorld(scenarioOf(fields.scenario, plugins), fields.seed, plugins, reviseForEvents)
  fillState(world, columns)
  // The checks ask about sides and the turn order.
  followTeams(world)
  const fault = faultInState(world)
  if (fault !== null) throw invalid('save', fault)
  if (world.chapter.sets.some(Boolean)) adoptScenario(world, world.written)
  deriveFromState(world)
  for (const { path, value } of fields.queuedChanges) {
    const change = checkChange(world, path, value)
    if ('reason' in change) throw invalid('save', `its change to ${path} is refused: ${change.message}`)
    queueChange(world, change)
  }
  world.queuedActions = actionsOf(world, fields.queuedActions)
  return world
}
