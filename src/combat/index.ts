export * from '../shared/types.ts'
export { getAoECells, getAoETargets } from './areas.ts'
export { createBattleFlow } from './battle-flow.ts'
export { type CombatLog, recordCombatLog } from './battle-log.ts'
export { type CombatEngineOptions, createCombatEngine } from './combat-engine.ts'
export { createLogEntry, formatLogEntry, type LogMoment, logCombatResult } from './combat-log.ts'
export type * from './flow-types.ts'
export {
  acceptsInput,
  type CombatInput,
  type CombatOutcome,
  createCombatState,
  reduceCombatState,
  restoreUnit,
} from './state-machine.ts'
export { type ExpiredEffects, tickBuffs, tickEffects } from './unit-changes.ts'
