// Placing, moving and removing what can be selected.
import { applyChanges, type Coordinates, type Scenario, setPath } from '../../../src/index.ts'
import { sameCell } from '../state/cells.ts'
import { unitAt } from '../state/picker.ts'
import { renumbered } from '../state/renumber.ts'
import { refusal, type Tell } from './refusal.ts'
import { type ListPath, type Thing, thingsAt } from './things.ts'
import { addUnit, removeUnit } from './unit-edits.ts'

export type Marker = 'seize' | 'reach' | 'boss' | 'protect' | 'enter' | 'visit' | 'door' | 'chest'

export const MARKER_LISTS: Readonly<Record<Marker, ListPath>> = {
  seize: 'victory',
  reach: 'victory',
  boss: 'victory',
  protect: 'defeat',
  enter: 'events',
  visit: 'events',
  door: 'map.doors',
  chest: 'map.chests',
}

export function itemsOf({ units, victory, defeat, events = [], map }: Scenario, list: ListPath): readonly object[] {
  const { doors = [], chests = [], patches } = map
  return { units, victory, defeat, events, 'map.doors': doors, 'map.chests': chests, 'map.patches': patches }[list]
}

function withItem(scenario: Scenario, list: ListPath, item: object): Scenario {
  return setPath(scenario, list, [...itemsOf(scenario, list), item])
}

/** A seize needs one, so the first of the player's units is made it. */
function withLord(scenario: Scenario, tell: Tell): Scenario {
  const { units, absent } = scenario
  if (absent || units.some(({ isLord, team }) => isLord && team !== 'enemy')) return scenario
  const first = units.findIndex(({ team }) => team === 'player')
  if (first < 0) throw refusal('victory', 'A lord has to seize it, so place a player unit first.')
  tell(`${units[first].name ?? units[first].id} is now the lord, who has to seize it.`)
  return setPath(scenario, 'units', units.with(first, { ...units[first], isLord: true }))
}

function unitFor(scenario: Scenario, at: Coordinates, isEnemy: boolean): string {
  const unit = unitAt(scenario, at)
  if (unit && (unit.team === 'enemy') === isEnemy) return unit.id
  throw refusal(
    'units',
    isEnemy ? 'Point at the enemy who is the boss.' : 'Point at the player unit or ally to protect.',
  )
}

/** It goes last in its list. */
export function addMarker(scenario: Scenario, marker: Marker, at: Coordinates, tell: Tell): Scenario {
  const list = MARKER_LISTS[marker]
  const [item] = Object.keys(scenario.items)
  switch (marker) {
    case 'seize':
      return withItem(withLord(scenario, tell), list, { type: 'seize', targetPosition: at })
    case 'reach':
      return withItem(scenario, list, { type: 'reachLocation', targetPosition: at })
    case 'boss':
      return withItem(scenario, list, { type: 'bossKill', targetUnitId: unitFor(scenario, at, true) })
    case 'protect':
      return withItem(scenario, list, { type: 'protectedUnitDies', protectedUnitId: unitFor(scenario, at, false) })
    case 'enter':
      return withItem(scenario, list, { on: 'enter', at, once: true, do: [{ type: 'say', text: 'Who goes there?' }] })
    case 'visit':
      return withItem(scenario, list, { on: 'visit', at, once: true, do: [{ type: 'give', item }] })
    case 'door':
      return withItem(scenario, list, { at, requiresKey: false })
    case 'chest':
      return withItem(scenario, list, { at, item, requiresKey: false })
  }
}

/** The thing on these cells in place of its own. Only an event can have several. */
function placedOn(scenario: Scenario, { list, index }: Thing, cells: readonly Coordinates[]): object {
  const distinct = [...new Map(cells.map((at) => [at.join(), at])).values()]
  const field = list === 'victory' ? 'targetPosition' : 'at'
  return { ...itemsOf(scenario, list)[index], [field]: distinct.length === 1 ? distinct[0] : distinct }
}

export function placeThing(scenario: Scenario, thing: Thing, cells: readonly Coordinates[]): Scenario {
  return setPath(
    scenario,
    thing.list,
    itemsOf(scenario, thing.list).with(thing.index, placedOn(scenario, thing, cells)),
  )
}

export function copyThing(scenario: Scenario, thing: Thing, at: Coordinates, original: Scenario): Scenario {
  if (thing.list !== 'units') return withItem(scenario, thing.list, placedOn(scenario, thing, [at]))
  const { isLord, ...unit } = scenario.units[thing.index]
  return addUnit(scenario, at, unit, original.units)
}

export function removeThing(scenario: Scenario, thing: Thing, tell: Tell): Scenario {
  const { list, index } = thing
  if (list === 'units') return removeUnit(scenario, scenario.units[index].id, tell)
  const rest = itemsOf(scenario, list).toSpliced(index, 1)
  const isOptional = list === 'map.doors' || list === 'map.chests'
  const others = scenario.events?.filter((_, at) => list !== 'events' || at !== index) ?? []
  const setter = others.flatMap((event) => event.do).find(({ path }) => `${path}.`.startsWith(`${thing.path}.`))
  if (setter) throw refusal('events', `“${thing.name}” has to stay while an event sets ${setter.path}.`)
  const events = renumbered(others, list, [index])
  return applyChanges(scenario, {
    [list]: isOptional && rest.length === 0 ? null : rest,
    events: events.length === 0 ? null : events,
  })
}

/** Takes away the topmost thing on a cell, and last its deploy mark. An event of several cells loses only this one. */
export function erase(scenario: Scenario, at: Coordinates, tell: Tell): Scenario {
  const [thing] = thingsAt(scenario, at)
  const others = (thing?.cells ?? scenario.map.deployment).filter((cell) => !sameCell(cell, at))
  if (thing) return others.length > 0 ? placeThing(scenario, thing, others) : removeThing(scenario, thing, tell)
  return others.length < scenario.map.deployment.length ? setPath(scenario, 'map.deployment', others) : scenario
}
