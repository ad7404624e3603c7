// A map of another size, with everything on it where it was. What would fall off is moved in.

import { applyChanges, type Coordinates, type MapSpec, type Scenario } from '../../../src/index.ts'
import { isCell } from '../state/cells.ts'
import { count, listed } from '../state/words.ts'
import { canStand, characterFor, terrainReader } from './ground-edits.ts'
import { refusal, type Tell } from './refusal.ts'
import { type Grid, hasShiftedColumns, isOnMap, rectangle, spread } from './shapes.ts'
import { thingsAt } from './things.ts'

export type Size = Pick<MapSpec, 'width' | 'height'>
/** The part of the map that stays put, across and down: 0 the start, 0.5 the middle, 1 the end. */
export type Anchor = readonly [number, number]
type Move = (at: Coordinates) => Coordinates

/** The keys under which a scenario holds a cell or a list of them. */
const CELL_KEY = /(^|\.)(at|targetPosition|deployment)$/
const OTHER_PARITY = { 'odd-r': 'even-r', 'even-r': 'odd-r', 'odd-q': 'even-q', 'even-q': 'odd-q' } as const

function moved(value: unknown, key: string, move: Move): unknown {
  if (isCell(value)) return CELL_KEY.test(key) ? move(value) : value
  if (Array.isArray(value)) return value.map((item) => moved(item, key, move))
  if (typeof value !== 'object' || value === null) return value
  // What a `set` action holds is whatever its path leads to.
  const keyOf = (name: string): string => (name === 'value' && 'path' in value ? String(value.path) : name)
  const [x, y] = 'x' in value && 'y' in value ? [value.x, value.y] : []
  const cell = [x, y]
  if (isCell(cell) && CELL_KEY.test(key)) return move(cell)
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, moved(part, keyOf(name), move)]))
}

/** Each part that names a cell, by path, with the cell moved. Units come first. */
function partsMoved({ units, victory, events, map, rules }: Scenario, move: Move): Record<string, unknown> {
  const parts = {
    units,
    victory,
    'map.doors': map.doors,
    'map.chests': map.chests,
    events,
    'rules.effects': rules.effects,
    'rules.statuses': rules.statuses,
    'map.deployment': map.deployment,
    'map.patches': map.patches,
  }
  return Object.fromEntries(
    Object.entries(parts).flatMap(([path, part]) => {
      let hasCells = false
      const copy = moved(part, path, (at) => {
        hasCells = true
        return move(at)
      })
      return hasCells ? [[path, copy]] : []
    }),
  )
}

function groundResized(map: MapSpec, { width, height }: Size, [right, down]: Coordinates): MapSpec {
  // Hexes keep their neighbours only if the same rows stay shifted.
  const isFlipped = map.grid === 'hex' && (hasShiftedColumns(map) ? right : down) % 2 !== 0
  const sized = { ...map, width, height, layout: isFlipped ? OTHER_PARITY[map.layout] : map.layout }
  const old = map.rows?.map((row) => [...row])
  if (!old) return sized
  const legend = { ...map.legend }
  const plains = characterFor(legend, 'plains')
  const row = (y: number): string =>
    Array.from({ length: width }, (_, x) => old[y - down]?.[x - right] ?? plains).join('')
  return { ...sized, legend, rows: Array.from({ length: height }, (_, y) => row(y)) }
}

function clamped({ width, height }: Grid, [x, y]: Coordinates): Coordinates {
  return [Math.max(0, Math.min(width - 1, x)), Math.max(0, Math.min(height - 1, y))]
}

/** Throws if there is no room for all that is on it. */
export function resize(scenario: Scenario, size: Size, anchor: Anchor, tell: Tell): Scenario {
  const old = scenario.map
  const right = Math.trunc((size.width - old.width) * anchor[0])
  const down = Math.trunc((size.height - old.height) * anchor[1])
  const map = groundResized(old, size, [right, down])
  const shift: Move = ([x, y]) => [x + right, y + down]
  const [terrainWas, terrainAt] = [old, map].map(terrainReader)
  const taken = new Set<string>()
  const fallen = new Map<string, Coordinates>()
  partsMoved(scenario, (at) => {
    if (isOnMap(map, shift(at))) taken.add(shift(at).join())
    else fallen.set(at.join(), at)
    return at
  })
  const standing = new Map(scenario.units.filter(({ arrives }) => !arrives).map((unit) => [unit.at.join(), unit]))
  const noRoom = `A map of ${size.width} by ${size.height} has no room for all that is on this one.`
  if (taken.size + fallen.size > size.width * size.height) throw refusal('map', noRoom)
  // What shared a cell still does.
  const refuges = new Map<string, Coordinates>()
  for (const [key, at] of fallen) {
    for (const cell of spread(map, clamped(map, shift(at)), () => true)) {
      if (taken.has(cell.join()) || !canStand(scenario, terrainAt(cell), standing.get(key))) continue
      taken.add(cell.join())
      refuges.set(key, cell)
      break
    }
    if (!refuges.has(key)) throw refusal('map', noRoom)
  }
  const resized = applyChanges(scenario, { map, ...partsMoved(scenario, (at) => refuges.get(at.join()) ?? shift(at)) })
  const names = [...fallen.values()].map((at) => thingsAt(scenario, at)[0]?.name ?? `what was on (${at})`)
  const cut = rectangle(old, [0, 0], [old.width - 1, old.height - 1]).filter(
    (at) => !isOnMap(map, shift(at)) && terrainWas(at) !== 'plains',
  )
  if (names.length > 0) tell(`Moved in from past the edge: ${listed(names)}.`)
  if (cut.length > 0) tell(`Undo brings back the ${count(cut.length, 'painted cell')} cut off.`)
  return resized
}
