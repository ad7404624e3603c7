/** The battle's own parts, and what would tell of its dice or of another's plan. */
const WITHHELD: readonly PropertyKey[] = [
  'world',
  'asking',
  'intent',
  'isManual',
  'describe',
  'usageOf',
  'hash',
  'positionKey',
  'seed',
  'constructor',
]

/** A battle's questions, for a plugin. `guard` throws when that plugin is not being called, and so then does the view. */
export function sealedView<View extends object>(questions: View, guard: () => void): View {
  const read = (_: View, key: PropertyKey): unknown => {
    if (WITHHELD.includes(key) || key in Object.prototype) return undefined
    const member: unknown = Reflect.get(questions, key)
    if (typeof member !== 'function') return member
    return (...args: unknown[]): unknown => {
      guard()
      return member.apply(questions, args)
    }
  }
  // The proxy's target is a blank of the right shape, so that reflection finds no way to the world.
  const blank: View = Object.preventExtensions(Object.create(null))
  return new Proxy(blank, { get: read, has: (_, key) => read(blank, key) !== undefined })
}
