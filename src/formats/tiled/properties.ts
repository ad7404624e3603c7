import { BadCell } from '../tables/cells.ts'
import { type Column, ColumnFinder, holds, putValue } from '../tables/columns.ts'
import { type Keys, type Located, type Place, problemAt, quote, warningAt } from '../text/places.ts'
import type { Reading } from '../text/reading.ts'
import { childOf, type Fields, isFields } from '../text/records.ts'
import type { Classed } from './tilesets.ts'

interface Property {
  readonly name: string
  readonly text: string
  place(): Place
}

/** The properties of a thing, as text. Each member of a property of a custom class is `name.member`. */
export function propertiesOf({ value, locate }: Classed): Property[] {
  return value.properties.flatMap((property, index) => {
    const place = (): Place => locate(['properties', index])
    const flatten = (name: string, held: unknown): Property[] => {
      if (isFields(held)) return Object.entries(held).flatMap(([member, inner]) => flatten(`${name}.${member}`, inner))
      const items = Array.isArray(held) ? held.map((item) => childOf(item, 'value') ?? item) : [held ?? '']
      return [
        {
          name,
          text: items
            .map((item) => (isFields(item) ? JSON.stringify(item) : item))
            .join('; ')
            .trim(),
          place,
        },
      ]
    }
    return flatten(property.name, property.value)
  })
}

/** Reads the properties of objects of one class, as a table reads its cells. */
export class PropertyReader {
  private readonly finder: ColumnFinder
  private readonly warned: Set<string> = new Set()

  constructor(
    columns: readonly Column[],
    private readonly reading: Reading,
  ) {
    this.finder = new ColumnFinder(columns)
  }

  /** A later source overrides an earlier one. The last is the object itself. */
  read(sources: readonly Classed[], landmark: string): Located<Fields> {
    const given = new Map<Column, Property>()
    for (const property of sources.flatMap(propertiesOf)) {
      const column = this.finder.find(property.name)
      if (column) given.set(column, property)
      else if (!this.warned.has(property.name)) {
        const hint = this.warned.add(property.name).size < 100 ? this.finder.hintFor(property.name) : ''
        this.reading.warn(
          warningAt({ ...property.place(), landmark }, `ignored the unknown property ${quote(property.name)}${hint}`),
        )
      }
    }
    const entry: Fields = {}
    for (const [column, { text, place }] of given) {
      const value = text === '' ? undefined : column.kind.read(text, { decimalComma: false })
      if (value instanceof BadCell)
        this.reading.report(problemAt({ ...place(), landmark }, `${column.name}: ${value.message}`))
      else if (value !== undefined) putValue(entry, column, value)
    }
    const locate = (keys: Keys): Place => {
      const property = [...given].find(([column]) => holds(column, keys))?.[1]
      return { ...(property?.place() ?? sources[sources.length - 1].locate([])), landmark }
    }
    return { value: entry, locate }
  }
}
