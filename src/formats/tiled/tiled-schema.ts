// The part of Tiled's JSON format that a battle needs. XML is brought into the same shape, with its values still text.
import { z } from 'zod'
import { errorAt, type Located, quote } from '../text/places.ts'
import { childOf } from '../text/records.ts'

const NUMBER = /^\s*[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?\s*$/i
const fromText = (value: unknown): unknown => (typeof value === 'string' && NUMBER.test(value) ? Number(value) : value)
const toWord = (value: unknown): unknown => (typeof value === 'string' ? value.trim().toLowerCase() : value)

const number = z.preprocess(fromText, z.number('a number'))
const size = z.preprocess(fromText, z.number('a number').positive('more than 0'))
const whole = z.preprocess(fromText, z.int('a whole number'))
const count = z.preprocess(fromText, z.int('a whole number').min(0, '0 or more'))
const text = z.string('text')
const word = z.preprocess(toWord, text)
const flag = z.preprocess(
  toWord,
  z
    .literal([true, false, 1, 0, '1', '0', 'true', 'false'], 'true or false')
    .transform((value) => /1|true/.test(`${value}`)),
)
const oneOf = <const Word extends string>(...words: Word[]): z.ZodType<Word> =>
  z.preprocess(toWord, z.literal(words, words.map((option) => option || 'left out').join(' or ')))
const listOf = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z.array(item, 'a list, as Tiled 1.2 and later write it').default([])

const property = z.object({ name: text, value: z.unknown().optional(), propertytype: text.optional() })
const properties = listOf(property)
/** Tiled 1.9 writes `class`; every other version writes `type`. */
const classed = { type: text.optional(), class: text.optional(), properties }
const point = z.object({ x: number, y: number })

const object = z.object({
  ...classed,
  id: count.optional(),
  name: text.optional(),
  template: text.optional(),
  gid: count.optional(),
  x: number.default(0),
  y: number.default(0),
  width: number.optional(),
  height: number.optional(),
  rotation: number.optional(),
  visible: flag.optional(),
  ellipse: flag.optional(),
  capsule: flag.optional(),
  polygon: z.array(point, 'a list of points').optional(),
  polyline: z.array(point, 'a list of points').optional(),
})

const cells = z.custom<string | unknown[]>((data) => typeof data === 'string' || Array.isArray(data), 'a list or text')
const chunk = z.object({ x: whole, y: whole, width: count, height: count, data: cells })

/** The layers inside a group are checked when the walk reaches them. */
export const layerSchema = z.object({
  type: oneOf('tilelayer', 'objectgroup', 'imagelayer', 'group'),
  name: text.default(''),
  visible: flag.default(true),
  offsetx: number.default(0),
  offsety: number.default(0),
  width: count.optional(),
  height: count.optional(),
  encoding: oneOf('csv', 'base64', '').default(''),
  compression: oneOf('zlib', 'gzip', 'zstd', '').default(''),
  data: cells.optional(),
  chunks: z.array(chunk, 'a list').optional(),
  objects: listOf(object),
  layers: listOf(z.unknown()),
})

/** Only sprites need it, so one that makes no sense stops nothing. */
const artSize = size.optional().catch(undefined)

export const tilesetSchema = z.object({
  objectalignment: word.default('unspecified'),
  tileoffset: point.default({ x: 0, y: 0 }),
  tilewidth: artSize,
  tileheight: artSize,
  tiles: listOf(
    z.object({ ...classed, id: count, width: artSize, height: artSize, imagewidth: artSize, imageheight: artSize }),
  ),
})

const tilesetEntry = z.object({ firstgid: count, source: text.optional() })

export const templateSchema = z.object({ object, tileset: tilesetEntry.optional() })

/** A class has `members`, and an enum `values`. A project spells `propertyType` otherwise than a map does. */
const customType = z.object({
  name: text,
  useAs: z.array(text, 'a list').optional(),
  members: listOf(
    property
      .extend({ propertyType: text.optional() })
      .transform(({ propertyType, ...member }) => ({ propertytype: propertyType, ...member })),
  ),
  storageType: text.optional(),
  values: listOf(text),
  valuesAsFlags: flag.default(false),
})

export const projectSchema = z.object({ propertyTypes: listOf(customType) })

export const mapSchema = z.object({
  orientation: word,
  width: count,
  height: count,
  tilewidth: size,
  tileheight: size,
  infinite: flag.default(false),
  hexsidelength: number.default(0),
  staggeraxis: oneOf('x', 'y').default('y'),
  staggerindex: oneOf('odd', 'even').default('odd'),
  /** Tiled before 1.2 wrote them otherwise, which is no reason to refuse a map. */
  properties: properties.catch([]),
  tilesets: listOf(tilesetEntry),
  layers: listOf(z.unknown()),
})

export type TiledMap = z.infer<typeof mapSchema>
export type TiledLayer = z.infer<typeof layerSchema>
export type TiledChunk = z.infer<typeof chunk>
export type TiledObject = z.infer<typeof object>
export type TiledCustomType = z.infer<typeof customType>
export type TiledTileset = z.infer<typeof tilesetSchema>

export function checkShape<Shape>(schema: z.ZodType<Shape>, document: Located, what: string): Located<Shape> {
  const result = schema.safeParse(document.value)
  if (result.success) return { value: result.data, locate: document.locate }
  const [issue] = result.error.issues
  const keys = issue.path.filter((key) => typeof key !== 'symbol')
  const found = keys.reduce(childOf, document.value)
  const name = keys.findLast((key) => typeof key === 'string')
  const shown = typeof found === 'object' ? '' : `, not ${quote(String(found))}`
  let cause = `${name} must be ${issue.message}${shown}`
  if (found === undefined) cause = `${name} is missing`
  else if (issue.code === 'invalid_type' && issue.expected === 'object') cause = 'expected an object'
  throw errorAt(document.locate(keys), `not a valid Tiled ${what}: ${cause}`)
}
