import { isFields as isPlainObject } from '../../scenario/values.ts'

export { childOf } from '../../scenario/values.ts'

/** What a reader made is its own to change. */
export type Fields = Record<string, unknown>

export function isFields(value: unknown): value is Fields {
  return isPlainObject(value)
}

/** Assignment would take `__proto__` for the prototype. From a file it is a key like any other. */
export function setField(fields: Fields, key: string, value: unknown): void {
  if (key !== '__proto__') fields[key] = value
  else Object.defineProperty(fields, key, { value, enumerable: true, writable: true, configurable: true })
}
