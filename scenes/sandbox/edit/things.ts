// What stands on the map, or is tied to a cell of it, and so can be selected.
import { type Coordinates, type EventSpec, listCells, type Scenario, type UnitSpec } from '../../../src/index.ts'
import type { IconName } from '../art/icons.ts'
import { sameCell } from '../state/cells.ts'
import { unitAt } from '../state/picker.ts'
import { remember } from '../state/remember.ts'
import { gearName, titleOf } from '../state/words.ts'

export type ListPath = 'units' | 'victory' | 'defeat' | 'events' | 'map.doors' | 'map.chests' | 'map.patches'

export interface Thing {
  readonly list: ListPath
  readonly index: number
  readonly path: string
  readonly name: string
  readonly icon: IconName
  readonly cells: readonly Coordinates[]
  /** The unit that it is about, if it has no cell of its own. */
  readonly about?: string
}

type Look = Pick<Thing, 'name' | 'icon' | 'cells' | 'about'>
export type Objective = Scenario['victory' | 'defeat'][number]

const OBJECTIVES: Readonly<Record<Objective['type'], readonly [name: string, icon: IconName]>> = {
  rout: ['Defeat every enemy', 'engaged'],
  bossKill: ['Defeat the boss', 'target'],
  survive: ['Hold out', 'clock'],
  reachLocation: ['Reach', 'boot'],
  seize: ['Seize', 'flag'],
  protectTarget: ['Protect', 'shield'],
  lordDies: ['The lord falls', 'shield'],
  allUnitsDie: ['Everyone falls', 'engaged'],
  protectedUnitDies: ['Protect', 'shield'],
  timerExpires: ['Time runs out', 'clock'],
}

export function objectiveLook(objective: Objective): Look {
  const [name, icon] = OBJECTIVES[objective.type]
  if ('targetPosition' in objective) return { name, icon, cells: [objective.targetPosition] }
  const about = 'targetUnitId' in objective ? objective.targetUnitId : undefined
  return { name, icon, cells: [], about: 'protectedUnitId' in objective ? objective.protectedUnitId : about }
}

export function eventLook({ name, on, at, unit, target }: EventSpec): Look {
  const icon = on === 'visit' ? 'house' : on === 'talk' ? 'talk' : 'spark'
  const cells = listCells(at)
  const about = cells.length > 0 ? undefined : (target ?? unit)
  return { name: name ?? `On ${titleOf(on).toLowerCase()}`, icon, cells, about }
}

function thing(list: ListPath, index: number, look: Look): Thing {
  return { list, index, path: `${list}.${index}`, ...look }
}

/** All but units and patches, which may be very many. The topmost comes first. */
export const markersOf: (scenario: Scenario) => readonly Thing[] = remember(
  () => [],
  (scenario: Scenario): Thing[] => {
    const { map, victory, defeat, events = [] } = scenario
    return [
      ...(map.doors ?? []).map(({ at }, index) =>
        thing('map.doors', index, { name: 'Door', icon: 'key', cells: [at] }),
      ),
      ...(map.chests ?? []).map(({ at, item }, index) =>
        thing('map.chests', index, { name: `Chest: ${gearName(scenario, item)}`, icon: 'flask', cells: [at] }),
      ),
      ...victory.map((objective, index) => thing('victory', index, objectiveLook(objective))),
      ...defeat.map((objective, index) => thing('defeat', index, objectiveLook(objective))),
      ...events.map((event, index) => thing('events', index, eventLook(event))),
    ]
  },
)

function unitThing({ units }: Scenario, unit: UnitSpec | undefined): Thing | undefined {
  if (!unit) return undefined
  const { id, name = id, at } = unit
  return { list: 'units', index: units.indexOf(unit), path: `units.${id}`, name, icon: 'sword', cells: [at] }
}

function patchThing({ map }: Scenario, index: number): Thing | undefined {
  const patch = map.patches[index]
  const icon = patch?.mult > 1 ? 'haste' : 'slow'
  return patch && thing('map.patches', index, { name: 'Patch', icon, cells: [patch.at] })
}

/** The topmost first. */
export function thingsAt(scenario: Scenario, at: Coordinates): Thing[] {
  const patch = scenario.map.patches.findIndex((each) => sameCell(each.at, at))
  return [
    unitThing(scenario, unitAt(scenario, at)),
    ...markersOf(scenario).filter(({ cells }) => cells.some((cell) => sameCell(cell, at))),
    patchThing(scenario, patch),
  ].filter((each) => each !== undefined)
}

export function thingOf(scenario: Scenario, path: string | null): Thing | undefined {
  if (path === null) return undefined
  const unit = scenario.units.find(({ id }) => path === `units.${id}`)
  const patch = Number(/^map\.patches\.(\d+)$/.exec(path)?.[1])
  return (
    unitThing(scenario, unit) ?? patchThing(scenario, patch) ?? markersOf(scenario).find((each) => each.path === path)
  )
}
