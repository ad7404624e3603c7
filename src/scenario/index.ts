export type { Scenario } from '../../components/definitions/scenario.ts'
export type { PluginOutline } from './check-plugin-names.ts'
export { type Completion, completeExpression } from './complete-expression.ts'
export { getPath } from './get-path.ts'
export { idsOf } from './ids.ts'
export { LIMITS } from './limits.ts'
export { DEFAULT_LEGEND } from './map-schema.ts'
export { needsRestart } from './needs-restart.ts'
export { type ParseOptions, parseScenario } from './parse-scenario.ts'
export { expandPath } from './path-patterns.ts'
export type { Party } from './place-party.ts'
export { formatProblem, type Problem, ScenarioError } from './scenario-error.ts'
export {
  CATALOGUE_NAMES,
  type CatalogueName,
  type RulesInput,
  type ScenarioInput,
  type UnitInput,
} from './scenario-schema.ts'
export { applyChanges, parseAssignment, setPath } from './set-path.ts'
export { describePath, type Setting, type SettingValue, settingsUnder } from './settings.ts'
export { type Shape, type ShapeKind, scenarioShape } from './shape.ts'
export { suggest } from './suggest.ts'
export { type UnreadValue, unreadValues } from './unread-values.ts'
export { type UnreadOptions, whyUnread } from './why-unread.ts'
export { expandScenario, minimalScenario } from './write-scenario.ts'
