// What the properties of tiles and of the map say about sight. They may have others, which are other programs'.
import { BadCell } from '../tables/cells.ts'
import { type Column, ColumnFinder, SIGHT_COLUMNS, TILE_COLUMNS } from '../tables/columns.ts'
import { problemAt, warningAt } from '../text/places.ts'
import type { Reading } from '../text/reading.ts'
import type { Fields } from '../text/records.ts'
import type { Property } from './properties.ts'

/** Older maps were free to use these names, so without `sight` a fault only warns, and a height is passed over. */
export class SightProperties {
  /** The scenario's `sight`, as far as the map gives it. */
  readonly settings: Fields
  private readonly strict: boolean

  constructor(
    ofMap: readonly Property[],
    hasSight: boolean,
    private readonly reading: Reading,
  ) {
    this.strict = true
    this.settings = this.read(SIGHT_COLUMNS, ofMap, 'the map')
    this.strict = hasSight || Object.keys(this.settings).length > 0
  }

  /** The fields of terrain that a tile sets. An earlier property overrides a later one. */
  ofTile(gid: number, properties: readonly Property[]): Fields {
    const columns = TILE_COLUMNS.filter(({ name }) => this.strict || name !== 'heightLevel')
    return this.read(columns, properties, `global tile id ${gid}`)
  }

  private read(columns: readonly Column[], properties: readonly Property[], landmark: string): Fields {
    const finder = new ColumnFinder(columns)
    const fields: Fields = {}
    for (const column of columns) {
      const property = properties.find(({ name, text }) => text !== '' && finder.find(name) === column)
      if (property === undefined) continue
      const value = column.kind.read(property.text, { decimalComma: false })
      const place = { ...property.place(), landmark }
      if (!(value instanceof BadCell)) fields[column.keys[1] ?? column.keys[0]] = value
      else if (this.strict) this.reading.report(problemAt(place, `${column.name}: ${value.message}`))
      else this.reading.warn(warningAt(place, `ignored the property ${column.name}: ${value.message}`))
    }
    return fields
  }
}
