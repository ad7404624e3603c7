import type { z } from 'zod'
import type { MapSpec } from '../../components/definitions/scenario.ts'
import type { Coordinates } from '../../components/definitions/vocabulary.ts'
import { checkShape, unloadedFile } from './check-shape.ts'
import { fastest } from './compiled-schemas.ts'
import { LIMITS } from './limits.ts'
import { DEFAULT_LEGEND, mapSchema } from './map-schema.ts'
import type { ProblemList } from './problem-list.ts'
import { childOf, isFields, isList, type Key } from './values.ts'
import { count, show, showCell } from './wording.ts'

type GivenMap = Partial<z.output<typeof mapSchema>>
type Size = Pick<MapSpec, 'width' | 'height'>

const LEAST_STEP_MULT = 0.001
const SURROGATE = /[\ud800-\udfff]/

/** The map, or undefined when not even its size can be told. */
export function resolveMap(input: unknown, problems: ProblemList, previous?: MapSpec): MapSpec | undefined {
  if (previous !== undefined && input === previous) return previous
  // A large map has patches by the hundred thousand.
  const checks = isFields(input) && isList(input.patches) ? input.patches.length : 0
  const given = checkShape(fastest(mapSchema, checks), input, ['map'], problems)
  if (given.tiled !== undefined) problems.add(['map', 'tiled'], unloadedFile(given.tiled))
  if (!isFields(input) || input.tiled !== undefined) return undefined
  for (const key of ['objects', 'project'] as const) {
    if (given[key] !== undefined) problems.add(['map', key], 'is only for a Tiled map, which "tiled" names')
  }
  const size = input.rows === undefined ? plainSize(input, given, problems) : sizeOfRows(given, problems)
  if (size === undefined || !withinLimits(size, problems)) return undefined
  const { grid = 'hex', layout = 'odd-r', rows, patches = [], deployment = [], doors, chests } = given
  const legend = given.legend === undefined ? DEFAULT_LEGEND : { '.': 'plains', ...given.legend }
  const map: MapSpec = {
    grid,
    layout,
    ...size,
    ...(rows && { rows }),
    legend,
    patches,
    deployment,
    ...(doors && { doors }),
    ...(chests && { chests }),
  }
  const sameTerrain = previous !== undefined && input.rows === previous.rows && input.legend === previous.legend
  const legendIsSound = input.legend === undefined || given.legend !== undefined
  if (isFields(input.legend)) checkLegendKeys(Object.keys(input.legend), problems)
  if (legendIsSound && !sameTerrain) checkCharacters(map, problems)
  checkPatches(map, problems)
  deployment.forEach((at, index) => void checkOnMap(map, at, ['map', 'deployment', index], problems))
  // Keeping the very same rows tells the unit checks that nobody's footing has changed.
  if (sameTerrain) return { ...map, ...(rows && { rows: previous.rows }), legend: previous.legend }
  return legendIsSound ? map : { ...map, legend: {} }
}

function plainSize(input: unknown, { width, height }: GivenMap, problems: ProblemList): Size | undefined {
  if (width !== undefined && height !== undefined) return { width, height }
  const missing = ['width', 'height'].filter((side) => childOf(input, side) === undefined)
  if (missing.length === 2) problems.add(['map'], 'needs "rows", or "width" and "height"')
  if (missing.length === 1) problems.add(['map', missing[0]], 'is missing; a map with no "rows" needs width and height')
  return undefined
}

function cellsIn(row: string): number {
  if (!SURROGATE.test(row)) return row.length
  let cells = 0
  for (const _character of row) cells++
  return cells
}

function sizeOfRows(given: GivenMap, problems: ProblemList): Size | undefined {
  const { rows } = given
  if (rows?.[0] === undefined || rows.length > LIMITS.mapSide) return undefined
  const size = { width: cellsIn(rows[0]), height: rows.length }
  if (size.width === 0) {
    problems.add(['map', 'rows', 0], 'is empty; a row needs one character for each cell')
    return undefined
  }
  rows.forEach((row, y) => {
    const cells = cellsIn(row)
    if (cells !== size.width)
      problems.add(['map', 'rows', y], `has ${cells} cells, but the first row has ${size.width}`)
  })
  for (const side of ['width', 'height'] as const) {
    if (given[side] === undefined || given[side] === size[side]) continue
    problems.add(['map', side], `is ${given[side]}, but the rows make it ${size[side]}`)
  }
  return size
}

function withinLimits({ width, height }: Size, problems: ProblemList): boolean {
  if (width <= LIMITS.mapSide && width * height <= LIMITS.mapCells) return true
  const most = `${count(LIMITS.mapSide)} a side and ${count(LIMITS.mapCells)} cells`
  problems.add(['map'], `is ${count(width)} by ${count(height)}; the most is ${most}`)
  return false
}

function checkLegendKeys(characters: readonly string[], problems: ProblemList): void {
  for (const character of characters) {
    if (cellsIn(character) !== 1) problems.add(['map', 'legend', character], 'a legend key must be one character')
  }
}

/** Reports each unknown character once, where it first appears. */
function checkCharacters({ rows, legend }: MapSpec, problems: ProblemList): void {
  const seen = new Set(Object.keys(legend))
  const escaped = [...seen].map((key) => (cellsIn(key) === 1 ? `\\u{${key.codePointAt(0)?.toString(16)}}` : ''))
  const stranger = new RegExp(`[^${escaped.join('')}]`, 'u')
  rows?.forEach((row, y) => {
    if (!stranger.test(row)) return
    Array.from(row).forEach((character, x) => {
      if (seen.has(character)) return
      seen.add(character)
      problems.add(['map', 'rows', y], `${show(character)} at ${showCell([x, y])} is not in map.legend`)
    })
  })
}

function checkPatches(map: MapSpec, problems: ProblemList): void {
  const patchAt = new Map<number, number>()
  map.patches.forEach(({ at, mult, turns }, index) => {
    // A sticky rate stops at tuning.minMoveRate, but nothing bounds the time of a single step.
    if (turns === 0 && mult < LEAST_STEP_MULT) {
      problems.add(
        ['map', 'patches', index, 'mult'],
        `must be ${LEAST_STEP_MULT} or more on a patch of 0 turns, not ${mult}`,
      )
    }
    const keys = ['map', 'patches', index, 'at']
    if (!checkOnMap(map, at, keys, problems)) return
    const cell = at[1] * map.width + at[0]
    const other = patchAt.get(cell)
    if (other === undefined) patchAt.set(cell, index)
    else problems.add(keys, `${showCell(at)} already has a patch, map.patches.${other}`)
  })
}

export function isOnMap({ width, height }: Size, at: Coordinates): boolean {
  return at[0] >= 0 && at[0] < width && at[1] >= 0 && at[1] < height
}

export function checkOnMap(map: Size, at: Coordinates, keys: readonly Key[], problems: ProblemList): boolean {
  if (isOnMap(map, at)) return true
  problems.add(keys, `${showCell(at)} is off the map, which runs from (0,0) to (${map.width - 1},${map.height - 1})`)
  return false
}

/** Gives the terrain id of a cell on the map, or undefined where the map is at fault. */
export function terrainFinder({ rows, legend }: MapSpec): (at: Coordinates) => string | undefined {
  if (rows === undefined) return () => 'plains'
  const terrainOf = new Map(Object.entries(legend))
  const indexable: (ArrayLike<string> | undefined)[] = new Array(rows.length)
  return (at) => {
    const row = rows[at[1]] ?? ''
    const cells = indexable[at[1]] ?? (SURROGATE.test(row) ? Array.from(row) : row)
    indexable[at[1]] = cells
    return terrainOf.get(cells[at[0]])
  }
}
