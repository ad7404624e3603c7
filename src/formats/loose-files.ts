// A battle from a map and tables that no scenario file names yet.
import { LIMITS, type ParseOptions, type Scenario } from '../scenario/index.ts'
import { Assembly } from './assemble-scenario.ts'
import type { TableName } from './tables/columns.ts'
import type { Place } from './text/places.ts'
import type { Reading } from './text/reading.ts'
import { childOf } from './text/records.ts'
import { baseName, extensionOf } from './text/source-files.ts'

/** The path of each file, by what it gives. */
export type LooseFiles = Partial<Record<TableName | 'map', string>>

export async function assembleLooseFiles({ map, ...tables }: LooseFiles, reading: Reading): Promise<Assembly> {
  const main = map ?? tables.units ?? ''
  const name = baseName(main).slice(0, baseName(main).length - extensionOf(main).length)
  const value = { name, ...tables, map: map === undefined ? undefined : { tiled: map } }
  const assembly = new Assembly('', { value, locate: (): Place => ({ file: main }) }, reading)
  await assembly.readNamedFiles()
  assembly.input.map ??= plainsAround(assembly.input.units)
  return assembly
}

export async function readLooseFiles(files: LooseFiles, reading: Reading, options: ParseOptions): Promise<Scenario> {
  const assembly = await assembleLooseFiles(files, reading)
  const scenario = assembly.validate(options)
  if (files.map === undefined) {
    reading.warn(
      `${files.units}: no map is given, so the units stand on ${scenario.map.width} x ${scenario.map.height} hexes of plains`,
    )
  }
  return scenario
}

/** Room for every unit, and a cell to walk around the outermost. */
function plainsAround(units: unknown): { width: number; height: number } {
  const extent = (axis: number): number => {
    let last = 0
    for (const unit of Array.isArray(units) ? units : []) {
      const at = childOf(childOf(unit, 'at'), axis)
      if (typeof at === 'number') last = Math.max(last, Math.floor(at))
    }
    return Math.min(last + 2, LIMITS.mapSide)
  }
  return { width: extent(0), height: extent(1) }
}
