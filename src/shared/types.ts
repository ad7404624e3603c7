// The types, enums and constants of the object API, in one import.
export * from './constants.ts'
export type * from './engine-types.ts'
export * from './enums.ts'
export type * from './map-types.ts'
export type * from './state-types.ts'
export type * from './unit-types.ts'
