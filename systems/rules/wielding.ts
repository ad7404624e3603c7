import type { ClassSpec } from '../../components/definitions/scenario.ts'

/** A class that lists no types wields any. So does one whose rule set has an own field of that name. */
export function mayWield({ weaponTypes }: Partial<ClassSpec>, type: string): boolean {
  return !Array.isArray(weaponTypes) || weaponTypes.includes(type)
}
