import type { XmlElement } from '@rgrove/parse-xml'
import type { TextFile } from '../text/decode-text.ts'
import { errorAt, type Keys, type Located, type Place, placesIn } from '../text/places.ts'
import { childElements, readXml } from '../text/read-xml.ts'
import { childOf, type Fields } from '../text/records.ts'

export type TiledFileKind = 'map' | 'tileset' | 'template'

/** Reads a `.tmx`, `.tsx` or `.tx` file into the shape of its JSON twin. */
export function readTiledXml(file: TextFile, kind: TiledFileKind): Located {
  const root = readXml(file)
  const placeOf = placesIn(file.name, file.text)
  if (root.name !== kind) {
    throw errorAt(placeOf(root.start), `not a Tiled ${kind}: it starts with <${root.name}>, not <${kind}>`)
  }
  const converter = new Converter()
  const value = converter[kind](root)
  const locate = (keys: Keys): Place => {
    let node: unknown = value
    let offset = root.start
    for (const key of keys) {
      node = childOf(node, key)
      offset = converter.offsets.get(node) ?? offset
    }
    return placeOf(offset)
  }
  return { value, locate }
}

class Converter {
  readonly offsets: Map<unknown, number> = new Map()

  map(element: XmlElement): Fields {
    const tilesets = childElements(element, 'tileset').map((tileset) => this.tileset(tileset))
    return this.fields(element, { tilesets, properties: this.properties(element), layers: this.layers(element) })
  }

  tileset(element: XmlElement): Fields {
    const tiles = childElements(element, 'tile').map((tile) => {
      const image = childElements(tile, 'image')[0]?.attributes
      return this.fields(tile, {
        properties: this.properties(tile),
        imagewidth: image?.width,
        imageheight: image?.height,
      })
    })
    return this.fields(element, { tiles, tileoffset: childElements(element, 'tileoffset')[0]?.attributes })
  }

  template(element: XmlElement): Fields {
    const [tileset] = childElements(element, 'tileset').map((child) => this.fields(child, {}))
    const [object] = childElements(element, 'object').map((child) => this.object(child))
    return this.fields(element, { tileset, object })
  }

  private fields(element: XmlElement, more: Fields): Fields {
    const fields = { ...element.attributes, ...more }
    this.offsets.set(fields, element.start)
    return fields
  }

  private layers(parent: XmlElement): Fields[] {
    return childElements(parent, 'layer', 'objectgroup', 'group').map((element) => {
      if (element.name === 'layer') return this.tileLayer(element)
      const objects = childElements(element, 'object').map((object) => this.object(object))
      return this.fields(element, { type: element.name, objects, layers: this.layers(element) })
    })
  }

  private tileLayer(element: XmlElement): Fields {
    const [data] = childElements(element, 'data')
    if (!data) return this.fields(element, { type: 'tilelayer' })
    const { encoding, compression } = data.attributes
    const cellsOf = (holder: XmlElement): string | string[] =>
      encoding ? holder.text : childElements(holder, 'tile').map((tile) => tile.attributes.gid ?? '0')
    const chunks = childElements(data, 'chunk').map((chunk) => this.fields(chunk, { data: cellsOf(chunk) }))
    const cells = chunks.length > 0 ? { chunks } : { data: cellsOf(data) }
    return this.fields(element, { type: 'tilelayer', encoding, compression, ...cells })
  }

  private object(element: XmlElement): Fields {
    const pointsOf = (name: string): Fields[] | undefined =>
      childElements(element, name)[0]
        ?.attributes.points?.trim()
        .split(/\s+/)
        .map((pair) => ({ x: pair.split(',')[0], y: pair.split(',')[1] }))
    return this.fields(element, {
      properties: this.properties(element),
      ellipse: childElements(element, 'ellipse').length > 0 || undefined,
      capsule: childElements(element, 'capsule').length > 0 || undefined,
      polygon: pointsOf('polygon'),
      polyline: pointsOf('polyline'),
    })
  }

  private properties(owner: XmlElement): Fields[] {
    const elements = childElements(childElements(owner, 'properties')[0], 'property')
    return elements.map((element) => this.fields(element, { value: this.propertyValue(element) }))
  }

  private propertyValue(element: XmlElement): unknown {
    const { type, value } = element.attributes
    if (type === 'class')
      return Object.fromEntries(this.properties(element).map((member) => [member.name, member.value]))
    if (type === 'list') return childElements(element, 'item').map((item) => ({ value: this.propertyValue(item) }))
    // Text of several lines is the element's content.
    return value ?? element.text
  }
}
