// One file of a scenario, with the tables and the Tiled map that it names put in their places.
import type { Problem } from '../scenario/index.ts'
import { show } from '../scenario/wording.ts'
import { type Columns, TABLE_NAMES } from './tables/columns.ts'
import type { TextFile } from './text/decode-text.ts'
import { foldName, Names } from './text/names.ts'
import { errorAt, type Keys, type Locate, type Located, type Place, partOf, problemAt } from './text/places.ts'
import type { Reading } from './text/reading.ts'
import { type Fields, isFields } from './text/records.ts'
import { openText, pathFrom } from './text/source-files.ts'

/** What all the files of a scenario together tell each about the files that it names. */
export interface Known {
  readonly columns: Columns
  readonly terrain: readonly string[]
  readonly hasSight: boolean
  /** A terrain as the files and the built-in ones have it. */
  terrainEntry(id: string): Fields
  /** Of the units read so far. */
  unitIds(): readonly unknown[]
}

export function placed({ path, keys, message }: Problem, locate: Locate): Problem {
  if (keys.length === 0) return { path, keys, message }
  return problemAt(locate(keys, /^unknown (key|param)/.test(message) ? 'key' : 'value'), message, { path, keys })
}

/** Its plain input, and where each part of that was written. */
export class ScenarioFile {
  readonly input: Fields
  /** The tiles of a Tiled map that nothing gave a terrain. */
  unnamedTiles: readonly number[] = []
  tiledFile: string | undefined
  /** The header of a table of units that has no rows. */
  emptyRoster: Place | undefined
  /** Parts that came from other files. The latest that holds a place wins. */
  private readonly grafts: { readonly under: Keys; readonly locate: Locate }[] = []

  constructor(
    readonly name: string,
    private readonly document: Located,
    private readonly reading: Reading,
  ) {
    if (!isFields(document.value)) {
      throw errorAt(document.locate([]), 'this is not a scenario, which is an object with the keys "map" and "units"')
    }
    this.input = { ...document.value }
  }

  readonly locate: Locate = (keys: Keys, part?: 'key' | 'value'): Place =>
    this.locateAmong(keys, part, this.grafts.length)

  async readNamedFiles(known: Known): Promise<void> {
    for (const table of [...TABLE_NAMES, 'events'] as const) {
      const named = this.input[table]
      if (typeof named !== 'string') continue
      const file = await this.open(named, [table])
      const { readTableSection } = await import('./tables/table-section.ts')
      const { value, locate } = readTableSection(file, table, known.columns, this.reading)
      this.input[table] = value
      this.grafts.push({ under: [table], locate })
      if (table === 'units' && Array.isArray(value) && value.length === 0 && this.reading.problems.length === 0)
        this.emptyRoster = locate([])
    }
    const { map } = this.input
    if (isFields(map) && typeof map.tiled === 'string') await this.readTiled(map, map.tiled, known)
  }

  private async open(named: string, keys: Keys): Promise<TextFile> {
    const place = (): Place => this.document.locate(keys)
    if (named.trim() === '') throw errorAt(place(), `${keys.join('.')} is empty; it should name a file`)
    return openText(this.reading, pathFrom(this.name, named), place)
  }

  private async readTiled(written: Fields, named: string, known: Known): Promise<void> {
    const file = await this.open(named, ['map', 'tiled'])
    const { readTiledMap } = await import('./tiled/read-map.ts')
    const { tiled: _, objects, project, ...given } = written
    const refuse = (key: string, message: string): void =>
      this.reading.report(placed({ path: `map.${key}`, keys: ['map', key], message }, this.locate))
    if (objects != null && typeof objects !== 'boolean')
      refuse('objects', `must be true or false, not ${show(objects)}`)
    if (project != null && typeof project !== 'string') refuse('project', `must name a file, not ${show(project)}`)
    const request = {
      legend: partOf(this.document, 'map', 'legend'),
      terrain: new Names(known.terrain),
      columns: known.columns.units,
      takesObjects: this.takesObjects(),
      project: typeof project === 'string' ? await this.open(project, ['map', 'project']) : undefined,
      hasSight: known.hasSight,
      listedIds: known.unitIds(),
    }
    const board = await readTiledMap(file, request, this.reading)
    const { units, patches, deployment, doors, chests, events, unnamedTiles, changed, sight, ...ground } = board
    for (const key of ['rows', 'grid', 'layout', 'width', 'height'] as const) {
      const [mine, theirs] = [given[key], ground[key]]
      if (
        mine == null ||
        theirs === undefined ||
        (key !== 'rows' && foldName(String(mine)) === foldName(String(theirs)))
      )
        continue
      const conflict = key === 'rows' ? 'gives the terrain' : `makes it ${theirs}`
      refuse(key, `${file.name} ${conflict}; leave this out`)
    }
    const map = { ...given, ...ground }
    this.input.map = map
    this.unnamedTiles = unnamedTiles
    this.tiledFile = file.name
    const { terrain, sight: asked } = this.input
    if (Object.keys(sight).length > 0 && (asked === undefined || isFields(asked)))
      this.input.sight = { ...sight, ...asked }
    if (changed.size > 0 && (terrain == null || isFields(terrain))) {
      const entries = Array.from(changed, ([id, kind]) => [id, { ...known.terrainEntry(kind.terrain), ...kind.fields }])
      this.input.terrain = { ...terrain, ...Object.fromEntries(entries) }
      for (const [id, { fields }] of changed)
        for (const field of Object.keys(fields))
          this.grafts.push({ under: ['terrain', id, field], locate: (): Place => ({ file: file.name }) })
    }
    this.append(map, ['map', 'patches'], patches)
    this.append(map, ['map', 'deployment'], deployment)
    this.append(map, ['map', 'doors'], doors)
    this.append(map, ['map', 'chests'], chests)
    this.append(this.input, ['units'], units)
    this.append(this.input, ['events'], events)
  }

  takesObjects(): boolean {
    return partOf(this.document, 'map', 'objects').value !== false
  }

  /** Adds entries from the map after those that the scenario lists. */
  private append(owner: Fields, under: Keys, added: readonly Located[]): void {
    const key = under[under.length - 1]
    const listed = owner[key] ?? []
    if (added.length === 0 || !Array.isArray(listed)) return
    const before = this.grafts.length
    owner[key] = listed.concat(added.map(({ value }) => value))
    const locate: Locate = ([index, ...rest]: Keys, part?: 'key' | 'value'): Place =>
      typeof index === 'number' && index >= listed.length
        ? added[index - listed.length].locate(rest, part)
        : this.locateAmong(index === undefined ? under : [...under, index, ...rest], part, before)
    this.grafts.push({ under, locate })
  }

  private locateAmong(keys: Keys, part: 'key' | 'value' | undefined, grafts: number): Place {
    const graft = this.grafts.slice(0, grafts).findLast(({ under }) => under.every((key, depth) => keys[depth] === key))
    return graft ? graft.locate(keys.slice(graft.under.length), part) : this.document.locate(keys, part)
  }
}
