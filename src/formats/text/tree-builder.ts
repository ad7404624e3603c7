import { count } from '../../scenario/wording.ts'
import type { TextFile } from './decode-text.ts'
import { FILE_LIMITS } from './limits.ts'
import { errorAt, type Keys, type Located, type Place, placesIn, quote } from './places.ts'
import { childOf, type Fields, setField } from './records.ts'

type Container = Fields | unknown[]

/** The offsets of a value and of its key. An item of a list has no key, so both are the item's. */
interface Written {
  readonly name: string | number
  readonly key: number
  readonly value: number
}

/** Where the children of each container are written. Few are ever asked for, so only those are indexed by key. */
class Offsets {
  private readonly children: Map<unknown, Written[]> = new Map()
  private readonly indexes: Map<unknown, Map<string | number, Written>> = new Map()

  note(parent: unknown, written: Written): void {
    const siblings = this.children.get(parent)
    if (siblings) siblings.push(written)
    else this.children.set(parent, [written])
  }

  find(parent: unknown, name: string | number): Written | undefined {
    const children = this.children.get(parent) ?? []
    if (Array.isArray(parent)) return typeof name === 'number' ? children[name] : undefined
    const index = this.indexes.get(parent) ?? new Map(children.map((written) => [written.name, written]))
    this.indexes.set(parent, index)
    return index.get(String(name))
  }
}

export const TOO_DEEP = `this is nested more than ${FILE_LIMITS.nesting} levels deep, which is the limit`
const TOO_MANY_VALUES = `this file has over ${count(FILE_LIMITS.values)} values, which is the limit`

/** Builds plain data from the events of a JSON or YAML parser, and holds it to the limits. */
export class TreeBuilder {
  root: unknown
  rootOffset = 0
  /** How many values there are so far. */
  size = 0
  private readonly open: Container[] = []
  private readonly keyCounts: number[] = []
  private key = ''
  private keyOffset = 0

  constructor(
    readonly placeOf: (offset: number) => Place,
    private readonly offsets?: Offsets,
  ) {}

  get depth(): number {
    return this.open.length
  }

  setKey(key: string, offset: number): void {
    if (Object.hasOwn(this.open[this.open.length - 1], key)) {
      throw errorAt(this.placeOf(offset), `the key ${quote(key)} is given twice; keep one`)
    }
    if (++this.keyCounts[this.depth - 1] > FILE_LIMITS.keys) {
      throw errorAt(this.placeOf(offset), `this object has over ${count(FILE_LIMITS.keys)} keys, which is the limit`)
    }
    this.key = key
    this.keyOffset = offset
  }

  add(value: unknown, offset: number): void {
    if (++this.size > FILE_LIMITS.values) throw errorAt(this.placeOf(offset), TOO_MANY_VALUES)
    const parent = this.open.at(-1)
    if (parent === undefined) {
      this.root = value
      this.rootOffset = offset
    } else if (Array.isArray(parent)) {
      this.offsets?.note(parent, { name: parent.length, key: offset, value: offset })
      parent.push(value)
    } else {
      this.offsets?.note(parent, { name: this.key, key: this.keyOffset, value: offset })
      setField(parent, this.key, value)
    }
  }

  begin(container: Container, offset: number): void {
    if (this.depth >= FILE_LIMITS.nesting) throw errorAt(this.placeOf(offset), TOO_DEEP)
    this.add(container, offset)
    this.keyCounts[this.depth] = 0
    this.open.push(container)
  }

  end(): void {
    this.open.pop()
  }

  /** Gives `target` the fields of `source` that it lacks, with their places. */
  inherit(target: Fields, source: Fields): void {
    for (const key of Object.keys(source)) {
      if (Object.hasOwn(target, key)) continue
      setField(target, key, source[key])
      const written = this.offsets?.find(source, key)
      if (written) this.offsets?.note(target, written)
    }
  }
}

/** Runs `parse` once for the data. Only if a place is asked for does it run again, to note where everything is. */
export function buildTree(file: TextFile, parse: (builder: TreeBuilder) => void): Located {
  const placeOf = placesIn(file.name, file.text)
  const offsets = new Offsets()
  const build = (noting?: Offsets): TreeBuilder => {
    const builder = new TreeBuilder(placeOf, noting)
    parse(builder)
    return builder
  }
  let noted: TreeBuilder | undefined
  const locate = (keys: Keys, part: 'key' | 'value' = 'value'): Place => {
    noted ??= build(offsets)
    let node = noted.root
    let found: Omit<Written, 'name'> = { key: noted.rootOffset, value: noted.rootOffset }
    for (const key of keys) {
      const written = offsets.find(node, key)
      if (!written) return placeOf(found.key)
      found = written
      node = childOf(node, key)
    }
    return placeOf(typeof node === 'object' && node !== null ? found.key : found[part])
  }
  return { value: build().root, locate }
}
