/** Keeps the few values that were asked for last. */
export class Recent<Key, Value> {
  private readonly most: number
  private readonly values: Map<Key, Value> = new Map()

  constructor(most: number) {
    this.most = most
  }

  get(key: Key, make: () => Value): Value {
    const value = this.values.get(key) ?? make()
    this.values.delete(key)
    this.values.set(key, value)
    const [oldest] = this.values.keys()
    if (this.values.size > this.most) this.values.delete(oldest)
    return value
  }

  forget(key: Key): void {
    this.values.delete(key)
  }
}
