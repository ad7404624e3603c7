// Compiled, a schema checks several times faster, but compiling takes as long as a few hundred checks. Most schemas
// never get that many, and compiling them all would slow every start.
import { z } from 'zod'

const FEWEST_TO_COMPILE: number = 200
const checks = new WeakMap<object, number>()
const compiled = new WeakMap<object, unknown>()

/** Counts so many more checks against the schema. */
export function paysToCompile(schema: object, more: number): boolean {
  const total = (checks.get(schema) ?? 0) + more
  checks.set(schema, total)
  return total >= FEWEST_TO_COMPILE
}

/** The schema to make so many more checks with. */
export function fastest<Shape extends z.ZodType>(schema: Shape, more: number): Shape {
  if (paysToCompile(schema, more) && !compiled.has(schema)) compiled.set(schema, z.compile(schema))
  return (compiled.get(schema) as Shape | undefined) ?? schema
}
