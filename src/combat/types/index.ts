// The types, enums and constants of the object API, in one import.

export type * from './campaign.ts'
export * from './constants.ts'
export type * from './engine.ts'
export * from './enums.ts'
export type * from './game-systems.ts'
export type * from './growth.ts'
export type * from './items.ts'
export type * from './map.ts'
export * from './presentation.ts'
export type * from './state.ts'
export type * from './unit.ts'
