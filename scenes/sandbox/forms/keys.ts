// Places in plain data. Keys are the user's, so nothing here reads through a prototype.

export type Key = string | number
export type Keys = readonly Key[]
export type Fields = Readonly<Record<string, unknown>>

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {}
}

export function itemsOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : []
}

export function valueAt(value: unknown, ...keys: Keys): unknown {
  return keys.reduce<unknown>(
    (holder, key) =>
      typeof holder === 'object' && holder !== null && Object.hasOwn(holder, key)
        ? Reflect.get(holder, key)
        : undefined,
    value,
  )
}

/** A copy that shares all else. Undefined takes a field or an item away. */
export function withValue(holder: unknown, keys: Keys, value: unknown): unknown {
  if (keys.length === 0) return value
  const [key, ...rest] = keys
  const child = withValue(valueAt(holder, key), rest, value)
  if (typeof key === 'number') return itemsOf(holder).toSpliced(key, 1, ...(child === undefined ? [] : [child]))
  const entries = Object.entries({ ...fieldsOf(holder), [key]: child })
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined))
}

/** The entry keeps its place in the order. */
export function withKey(holder: unknown, from: string, to: string): Fields {
  return Object.fromEntries(Object.entries(fieldsOf(holder)).map(([key, value]) => [key === from ? to : key, value]))
}

export function isWithin(keys: Keys, holder: Keys): boolean {
  return holder.length <= keys.length && holder.every((key, at) => key === keys[at])
}

export function isAt(keys: Keys, other: Keys): boolean {
  return keys.length === other.length && isWithin(keys, other)
}

/** `base`, or else `base2`, `base3` and so on. */
export function freeName(base: string, taken: readonly string[]): string {
  let name = base
  for (let number = 2; taken.includes(name) || name in Object.prototype; number++) name = `${base}${number}`
  return name
}
