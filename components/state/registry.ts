export type ColumnData = Uint8Array | Int8Array | Int16Array | Int32Array | Float64Array

/** For places in a list, and -1. */
export type IndexData = Int16Array | Int32Array

/** The narrowest type that can index a list of this length. */
export function indexType(length: number): ColumnType<IndexData> {
  return length <= 0x8000 ? Int16Array : Int32Array
}

export interface ColumnType<Data extends ColumnData = ColumnData> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): Data
  readonly BYTES_PER_ELEMENT: number
}

/**
 * - `position`: decides what can happen next. It is saved, hashed and part of the position's key.
 * - `tally`: tells how the battle came here, as kills do. It is saved and hashed.
 * - `memory`: is saved, but not hashed. The AI's memory is, as it decides nothing once the commands are given.
 * - `derived`: follows from the scenario and the rest, so it is not even saved.
 */
export type ColumnKind = 'position' | 'tally' | 'memory' | 'derived'

export interface Column {
  readonly name: string
  readonly data: ColumnData
  readonly kind: ColumnKind
  /** What has a row each. A column that is per `battle` doesn't grow with the armies or the map. */
  readonly per: 'unit' | 'cell' | 'battle'
  /** Values for each row. */
  readonly stride: number
  readonly initial: number
}

export type ColumnOptions = Partial<Omit<Column, 'name' | 'data'>>

/** State that a save and the hash see as a column of doubles, though it is not held as one. */
export interface PackedState {
  readonly name: string
  readonly hashed: boolean
  pack(): Float64Array
  unpack(values: Float64Array): void
}

/** Every column of a battle, side by side in one block of memory. Snapshots copy the block; saves and hashes go by the list. */
export class Registry {
  /** Those that are saved. */
  readonly columns: Column[] = []
  readonly derived: Column[] = []
  readonly packed: PackedState[] = []
  readonly block: Int32Array<ArrayBuffer>
  private bytes: number = 0

  private constructor(bytes: number) {
    this.block = new Int32Array(Math.ceil(bytes / Int32Array.BYTES_PER_ELEMENT))
  }

  /** Calls `declare` twice: to measure its columns, which are then empty, and to place them. */
  static layOut<Stores>(declare: (registry: Registry) => Stores): Stores {
    const measured = new Registry(0)
    declare(measured)
    return declare(new Registry(measured.bytes))
  }

  column<Data extends ColumnData>(
    name: string,
    type: ColumnType<Data>,
    rows: number,
    { kind = 'position', per = 'unit', stride = 1, initial = 0 }: ColumnOptions = {},
  ): Data {
    const width = type.BYTES_PER_ELEMENT
    const offset = Math.ceil(this.bytes / width) * width
    this.bytes = offset + rows * stride * width
    const { buffer, length } = this.block
    const data = length === 0 ? new type(buffer, 0, 0) : new type(buffer, offset, rows * stride)
    if (initial !== 0) data.fill(initial)
    const list = kind === 'derived' ? this.derived : this.columns
    list.push({ name, data, kind, per, stride, initial })
    return data
  }

  /** All the bytes from the first of these columns to the last, and so those of every column declared between them. */
  stretch(first: ColumnData, last: ColumnData): Uint8Array {
    return new Uint8Array(this.block.buffer, first.byteOffset, last.byteOffset + last.byteLength - first.byteOffset)
  }

  /** Registers each field under its own name, so that a field added later is simply missing from older saves. */
  fields<Field extends string>(
    prefix: string,
    record: Record<NoInfer<Field>, number>,
    fields: readonly Field[],
    hashed: boolean = true,
  ): void {
    for (const field of fields) {
      this.packed.push({
        name: `${prefix}.${field}`,
        hashed,
        pack: () => Float64Array.of(record[field]),
        unpack: (values) => {
          record[field] = compact(values[0] ?? 0)
        },
      })
    }
  }
}

/** A whole number read from a Float64Array is boxed; storing it as it is would slow that field for good. */
export function compact(value: number): number {
  return (value | 0) === value ? value | 0 : value
}
