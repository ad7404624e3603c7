export type ColumnData = Uint8Array | Int8Array | Int16Array | Int32Array | Float64Array

export interface Column {
  readonly name: string
  readonly data: ColumnData
  readonly stride: number
  readonly initial: number
  readonly hashed: boolean
}

export interface ColumnOptions {
  /** Values for each row. */
  readonly stride?: number
  readonly initial?: number
  /** False for what doesn't decide the battle's course under given commands, such as the AI's memory. */
  readonly hashed?: boolean
}

/** State that is faster to use as an object's fields than as an array, seen as one column. */
export interface PackedState {
  readonly name: string
  readonly hashed: boolean
  pack(): Float64Array
  unpack(values: Float64Array): void
}

/** Every piece of saved state. Snapshot, hash and reset all go by this list. */
export class Registry {
  readonly columns: Column[] = []
  readonly packed: PackedState[] = []

  column<Data extends ColumnData>(
    name: string,
    type: new (length: number) => Data,
    rows: number,
    { stride = 1, initial = 0, hashed = true }: ColumnOptions = {},
  ): Data {
    const data = new type(rows * stride)
    if (initial !== 0) data.fill(initial)
    this.columns.push({ name, data, stride, initial, hashed })
    return data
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
