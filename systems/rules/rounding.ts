/** Absorbs the error of a few floating-point steps, so that 6.0000001 seconds stay 6 and 22.9999999 damage is 23. */
export const EPSILON = 1e-9

export function roundDown(value: number): number {
  return Math.floor(value + EPSILON)
}

export function roundUp(value: number): number {
  // Adding 0 turns the -0 that ceil gives just below zero into 0.
  return Math.ceil(value - EPSILON) + 0
}

export function clamp(value: number, min: number, max: number): number {
  // Comparisons, since Math.min and Math.max are slow on fractions: they have NaN and -0 to allow for.
  if (value < min) return min
  if (value > max) return max
  return value
}
