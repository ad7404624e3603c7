/** The index of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits)
}

/** As `Math.min` for whole numbers, with no branch for a processor to guess at. */
export function lesser(a: number, b: number): number {
  const gap = (b - a) | 0
  return (a + (gap & (gap >> 31))) | 0
}
