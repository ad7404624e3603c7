import { ScenarioError } from '../../scenario/index.ts'
import { show } from '../../scenario/wording.ts'
import { foldName, type Names } from '../text/names.ts'
import { type Located, listSome, problemAt, quote, warningAt } from '../text/places.ts'
import type { Reading } from '../text/reading.ts'
import { type Fields, isFields } from '../text/records.ts'
import { type FlatLayer, readTileLayers, type TileLayer, tilesIn } from './layers.ts'
import type { Project } from './project.ts'
import { type Property, propertiesOf } from './properties.ts'
import type { SightProperties } from './sight-properties.ts'
import { withoutFlags } from './tile-data.ts'
import type { TiledMap } from './tiled-schema.ts'
import { classOf, type Tilesets } from './tilesets.ts'

export interface TerrainSources {
  /** The scenario's `map.legend`. */
  readonly legend: Located
  readonly names: Names
  readonly tilesets: Tilesets
  readonly project: Project
  readonly sight: SightProperties
}

/** The terrain that each tile names. */
export class TileTerrain {
  /** The classes of tiles that are no terrain's name, by global tile id. */
  readonly strangeClasses: Map<number, string> = new Map()
  readonly names: Names
  /** For the legend's tiles, and those of the layers that have been looked up. */
  readonly byTile: Map<number, string>
  readonly fieldsByTile: Map<number, Fields> = new Map()

  constructor(
    private readonly sources: TerrainSources,
    private readonly reading: Reading,
  ) {
    this.names = sources.names
    this.byTile = readLegend(sources, reading)
  }

  /** A `terrain` property is meant for us, so it must be right. A class may be another program's. */
  async lookUp(layers: readonly TileLayer[]): Promise<void> {
    const { names } = this
    for (const gid of tilesIn(layers)) {
      if (this.byTile.has(gid)) {
        // The legend spares a map its tilesets, which may then be missing.
        const written = await this.written(gid).catch(passOver)
        this.fieldsByTile.set(gid, this.sources.sight.ofTile(gid, written?.properties ?? []))
        continue
      }
      const { name, property, properties } = await this.written(gid)
      this.fieldsByTile.set(gid, this.sources.sight.ofTile(gid, properties))
      const found = names.find(name)
      if (found !== null) this.byTile.set(gid, found)
      else if (property) {
        const message = this.reading.hints.unknown('terrain', name, () => names.all)
        this.reading.report(problemAt({ ...property.place(), landmark: `global tile id ${gid}` }, message))
      } else if (name !== '') this.strangeClasses.set(gid, name)
    }
  }

  /** A layer of collisions is often kept hidden. Hidden layers are left out, so a fault in one stops nothing. */
  async warnOfHidden(map: TiledMap, hidden: readonly FlatLayer[]): Promise<void> {
    const naming: FlatLayer[] = []
    for (const layer of (await readTileLayers(map, hidden).catch(passOver)) ?? []) {
      if (await this.namesTerrain(layer).catch(passOver)) naming.push(layer)
    }
    if (naming.length === 0) return
    const which = listSome(naming.map(({ value }) => quote(value.name)))
    const message = `left out the terrain of what is hidden: the layer${naming.length > 1 ? 's' : ''} ${which}; to use a layer unseen, show it with an opacity of 0`
    this.reading.warn(warningAt(naming[0].locate([]), message))
  }

  private async namesTerrain(layer: TileLayer): Promise<boolean> {
    for (const gid of tilesIn([layer])) {
      if (this.byTile.has(gid)) return true
      const { name, property } = await this.written(gid)
      if (property || this.names.find(name) !== null) return true
    }
    return false
  }

  private async written(gid: number): Promise<{ name: string; property?: Property; properties: Property[] }> {
    const { tilesets, project } = this.sources
    const { details } = await tilesets.tile(gid)
    const properties = [details, project.defaultsOf(classOf(details))].flatMap((source) =>
      source ? propertiesOf(source, project) : [],
    )
    const property = properties.find(({ name, text }) => foldName(name) === 'terrain' && text !== '')
    return { name: property?.text ?? classOf(details), property, properties }
  }
}

function passOver(error: unknown): undefined {
  if (!(error instanceof ScenarioError)) throw error
}

function readLegend({ legend, names }: TerrainSources, reading: Reading): Map<number, string> {
  const byTile = new Map<number, string>()
  const refuse = (keys: string[], message: string, part?: 'key'): void => {
    const whole = ['map', 'legend', ...keys]
    reading.report(problemAt(legend.locate(keys, part), message, { path: whole.join('.'), keys: whole }))
  }
  if (!isFields(legend.value)) {
    if (legend.value != null) refuse([], `must be an object such as { "30": "sand" }, not ${show(legend.value)}`)
    return byTile
  }
  for (const [key, name] of Object.entries(legend.value)) {
    const found = typeof name === 'string' ? names.find(name) : null
    if (!/^\s*[1-9]\d{0,9}\s*$/.test(key)) refuse([key], 'with map.tiled, a key is a global tile id, from 1 up', 'key')
    else if (found !== null) byTile.set(withoutFlags(Number(key)), found)
    else if (typeof name === 'string')
      refuse(
        [key],
        reading.hints.unknown('terrain', name, () => names.all),
      )
    else refuse([key], `must be the name of a terrain, not ${show(name)}`)
  }
  return byTile
}
