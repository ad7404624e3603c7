// The `warclock` entry point. It runs in Node and in browsers.

export {
  ADVANTAGE_AXES,
  type AdvantageAxisName,
  CARD_KINDS,
  FLANKINGS,
  PLAY_ROLES,
  type PlayRoleName,
  REACTION_TRIGGERS,
  type StakesName,
  TARGETINGS,
} from '../components/definitions/cards.ts'
export type {
  Cells,
  ChestSpec,
  DoorSpec,
  EventSpec,
  LockName,
  LockSpec,
  OccasionName,
} from '../components/definitions/chapter.ts'
export { LOCKS, listCells, OCCASIONS } from '../components/definitions/chapter.ts'
export * from '../components/definitions/rules-spec.ts'
export type * from '../components/definitions/scenario.ts'
export type { Tuning } from '../components/definitions/tuning.ts'
export {
  AREA_PATTERNS,
  ARMOR_SLOTS,
  type AreaPatternName,
  type ArmorSlotName,
  BUILT_IN_AIS,
  type BuiltInAiName,
  COMMANDERS,
  type CommanderName,
  type Coordinates,
  ELEMENTS,
  type ElementName,
  HEX_LAYOUTS,
  type HexLayoutName,
  MOVEMENT_TYPES,
  type MovementTypeName,
  PASSIVE_CONDITIONS,
  type PassiveConditionName,
  REACHES,
  type ReachName,
  SIDES,
  type SideName,
  SKILL_KINDS,
  type SkillKindName,
  STATS,
  STATUSES,
  type StatBlock,
  type StatName,
  type StatusName,
  TEAMS,
  type TeamName,
  WEAPON_TYPES,
  type WeaponTypeName,
} from '../components/definitions/vocabulary.ts'
export type { ChapterEventBody } from '../components/events/chapter-events.ts'
export type * from '../components/events/events.ts'
export type { ExchangeEventBody } from '../components/events/exchange-events.ts'
export {
  type BuiltInEffect,
  type Effect,
  type EffectAim,
  type EffectParams,
  type EffectResult,
  type Formula,
  type MaybeEffect,
  type PluginAction,
  PluginError,
  type RulesPlugin,
  type Strike,
  type StrikeTerrain,
  type StrikeUnit,
  type StrikeWeapon,
  SYSTEM_NAMES,
  type SystemName,
  type ThrownStrike,
} from '../components/plugins/plugins.ts'
export { END_REASONS, type EndReason, STAGES, type StageName } from '../components/state/clock.ts'
export type {
  ColumnDeclaration,
  ColumnTypeName,
  ComponentDeclarations,
  ComponentValues,
  PluginColumn,
  PluginComponents,
} from '../components/state/plugin-components.ts'
export type { Command, InteractionCommand, PlanningCommand } from '../systems/protocol/commands.ts'
export type { PlanningReason } from '../systems/protocol/planning-refusals.ts'
export type { Answer, Reason, Refusal } from '../systems/protocol/refusals.ts'
export * from './balance/index.ts'
export type { Battle, LoadOptions } from './battle/battle.ts'
export type { Channel, ChannelMap, Channels } from './battle/channels.ts'
export { type BattleOptions, createBattle, loadBattle } from './battle/create-battle.ts'
export { type Difference, type Replay, type ReplayOptions, replayRecord } from './battle/replay.ts'
export type { SIDE_QUESTIONS, SideState, SideView } from './battle/side-view.ts'
export * from './campaign/index.ts'
export type { Suggestion, SuggestOptions } from './commanders/advice/advisor.ts'
export { CommandList } from './commands/command-list.ts'
export * from './formats/index.ts'
export type { HistoryEntry } from './history/entries.ts'
export type { HistoryOptions } from './history/history.ts'
export { isRecord } from './history/record.ts'
export type { Script, ScriptInput } from './history/script.ts'
export { eventSentences, type Namer } from './log/event-sentences.ts'
export { formatEvent } from './log/format-event.ts'
export type { HitPoints, OddsOutcome } from './odds/enumerate.ts'
export type { Plan, PlanStep, Plans } from './odds/exchange-trial.ts'
export type { Odds, OddsOptions } from './odds/odds.ts'
export type { AiView } from './plugins/ai-view.ts'
export { checkPlugins, type PluginStamp } from './plugins/check-plugins.ts'
export type * from './plugins/forward-model.ts'
export type * from './plugins/plugin.ts'
export type { BattleView } from './questions/battle-view.ts'
export type { ExchangeView, PlayDetails } from './questions/exchange-view.ts'
export type { SideQuestions } from './questions/side-questions.ts'
export { isSave } from './saves/save.ts'
export { SaveError, type SaveFault } from './saves/save-error.ts'
export * from './scenario/index.ts'
export type { SideCommands } from './sides/side-commands.ts'
export { UNSEEN } from './sides/witness.ts'
export * from './views/exchange/types.ts'
export type { LastSeen, Visibility } from './views/sight.ts'
export type * from './views/views.ts'
