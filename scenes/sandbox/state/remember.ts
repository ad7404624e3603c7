export function sameKeys(keys: readonly unknown[], others: readonly unknown[] | null | undefined): boolean {
  return keys.length === others?.length && keys.every((key, index) => key === others[index])
}

/** Wraps a costly reading so that it is worked out again only when one of its keys has changed. */
export function remember<Subject, Value>(
  keysOf: (subject: Subject) => readonly unknown[],
  read: (subject: Subject) => Value,
): (subject: Subject) => Value {
  let last: { readonly keys: readonly unknown[]; readonly value: Value } | null = null
  return (subject: Subject): Value => {
    const keys = [subject, ...keysOf(subject)]
    if (!last || !sameKeys(keys, last.keys)) last = { keys, value: read(subject) }
    return last.value
  }
}
