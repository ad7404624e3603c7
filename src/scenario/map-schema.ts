import { z } from 'zod'
import { HEX_LAYOUTS } from '../../components/definitions/vocabulary.ts'
import { cellSchema, decimalField, idField, wholeField } from './fields.ts'
import { LIMITS } from './limits.ts'

/** What the characters of `map.rows` mean when the map has no legend of its own. */
export const DEFAULT_LEGEND: Readonly<Record<string, string>> = Object.freeze({
  '.': 'plains',
  F: 'forest',
  M: 'mountain',
  '~': 'water',
  '=': 'bridge',
  T: 'fortress',
  S: 'swamp',
  ':': 'sand',
  '*': 'snow',
  L: 'lava',
  '#': 'void',
  W: 'wall',
})

const patchSchema = z.strictObject({
  at: cellSchema.describe('Its cell'),
  mult: decimalField('Multiplies move rate: above 1 hastes, below 1 slows', [0.1, 3], 0.01, [0, LIMITS.multiplier]),
  turns: wholeField('Turns that it sticks for; 0 changes only the step onto it', [0, 10], [0, LIMITS.rounds]).default(
    0,
  ),
})

const lockFields = {
  at: cellSchema.describe('Its cell'),
  requiresKey: z.boolean().optional().meta({ description: 'Whether it is locked; left out, it is', whenUnset: true }),
  key: idField('items', 'The one item that opens it; left out, any key that no lock names').optional(),
}

const doorSchema = z.strictObject({
  ...lockFields,
  to: idField(
    'terrain',
    "The terrain that it leaves; left out, the cell's own if that can be walked on, else plains",
  ).optional(),
})

const chestSchema = z.strictObject({ ...lockFields, item: idField('gear', 'What it holds') })

export const mapSchema = z.strictObject({
  grid: z.enum(['hex', 'square']).default('hex').describe('Six neighbours a cell, or four'),
  layout: z.enum(HEX_LAYOUTS).default('odd-r').describe('Which rows or columns of hexes are shifted'),
  rows: z.array(z.string()).min(1).max(LIMITS.mapSide).optional().describe('The terrain, one character a cell'),
  legend: z
    .record(z.string(), idField('terrain', 'A terrain'))
    .optional()
    .describe('The terrain of each character; with `tiled`, of each tile id'),
  width: wholeField('Columns of plains, when there are no `rows`', [1, 100], [1, LIMITS.mapSide]).optional(),
  height: wholeField('Rows of plains, when there are no `rows`', [1, 100], [1, LIMITS.mapSide]).optional(),
  tiled: z.string().optional().describe('A Tiled map (.tmx or .tmj) to read instead'),
  objects: z.boolean().optional().describe('With `tiled`: false takes its ground alone, and none of its objects'),
  project: z.string().optional().describe('With `tiled`: its .tiled-project file, if that is not the nearest one'),
  patches: z.array(patchSchema).prefault([]).describe('Cells that haste or slow; at most one a cell'),
  deployment: z.array(cellSchema).prefault([]).describe('More cells that player units may be deployed on'),
  doors: z
    .array(doorSchema)
    .max(LIMITS.events)
    .optional()
    .describe('Cells that nobody enters until a `visit` opens them'),
  chests: z.array(chestSchema).max(LIMITS.events).optional().describe('Cells where a `visit` finds an item'),
})
