import type { Scenario } from './definitions/scenario.ts'
import type { BattleEvent } from './events/events.ts'
import type { ExchangeComponents } from './exchange-stores.ts'
import type { Fog } from './fog.ts'
import type { Plugins, QueuedAction } from './plugins/plugins.ts'
import type { Census, Definitions } from './rules/definitions.ts'
import type { Refits } from './scratch/refits.ts'
import type { Scratch } from './scratch/scratch.ts'
import type { AiMemory } from './state/ai-memory.ts'
import type { ArmorComponent } from './state/armor.ts'
import type { Board } from './state/board.ts'
import type { ChapterComponent } from './state/chapter.ts'
import type { Clock } from './state/clock.ts'
import type { CooldownsComponent } from './state/cooldowns.ts'
import type { Dice, SeededDice } from './state/dice.ts'
import type { Ecs } from './state/ecs.ts'
import type { EffectsComponent } from './state/effects.ts'
import type { GrowthComponent } from './state/growth.ts'
import type { Intent } from './state/intent.ts'
import type { PendingStack } from './state/pending.ts'
import type { PluginComponents } from './state/plugin-components.ts'
import type { Registry } from './state/registry.ts'
import type { Roster } from './state/roster.ts'
import type { StickiesComponent } from './state/stickies.ts'
import type { UnitComponent } from './state/unit.ts'

/** How often each piece of gear and each skill was used, by its index in the definitions. */
export interface Usage {
  readonly gear: Int32Array
  readonly skills: Int32Array
}

/** A `set` that has been checked, and the scenario that it leads to. */
export interface LiveChange {
  readonly path: string
  readonly value: unknown
  readonly scenario: Scenario
}

/** The scenario with these paths changed; or null if that is not a good one. */
export type Reviser = (scenario: Scenario, changes: Readonly<Record<string, unknown>>) => Scenario | null

/** What events need from the layers above them. */
export interface ChapterCalls {
  readonly revise: Reviser
  /** Sets off the events of the cell that a unit has been put on. */
  readonly enter: (world: World, unit: number) => void
  readonly applySets: (world: World) => void
}

export interface EventSink {
  push(event: BattleEvent): void
}

/** All that changes as a battle is played. */
export interface Stores {
  readonly unit: UnitComponent
  readonly stickies: StickiesComponent
  readonly cooldowns: CooldownsComponent
  readonly effects: EffectsComponent
  readonly growth: GrowthComponent
  readonly armor: ArmorComponent
  readonly chapter: ChapterComponent
  readonly exchange: ExchangeComponents
  readonly board: Board
  readonly roster: Roster
  readonly seededDice: SeededDice
  readonly ai: AiMemory
  readonly usage: Usage
  /** Null in a battle without fog of war. */
  readonly fog: Fog | null
  /** By name. Every unit has them all. */
  readonly pluginComponents: PluginComponents
  /** It holds the columns of all the above. */
  readonly registry: Registry
  /** These three are objects and no columns, since every frame reads them many times and a field is quicker. */
  readonly clock: Clock
  readonly stack: PendingStack
  /** The command that the next frame will confirm. */
  readonly inbox: Intent
}

/** A battle's state, its definitions, and the working memory of its systems. */
export interface World extends Stores {
  /** What the rules roll: `seededDice`, unless a test or an enumeration has put its own here. */
  dice: Dice
  readonly ecs: Ecs
  /** As it is played: `written`, with what its events have set. */
  scenario: Scenario
  /** As its user has written and tuned it. Saves hold this one, and `reset` goes back to it. */
  written: Scenario
  rules: Definitions
  /** Live changes that were accepted and wait for the action in progress to end. */
  queuedChanges: readonly LiveChange[]
  /** What plugins' systems have asked for, which waits in the same way. */
  queuedActions: readonly QueuedAction[]
  /** True while a record of rules version 1 replays, when lowering a max and raising it again refilled a unit. */
  forgetsCuts: boolean
  /** What the dice were last seeded with. */
  seed: string
  /** Goes up whenever definitions or state are replaced from outside the frame. It keys every cache. */
  revision: number
  readonly refits: Refits
  /** Null in a battle without any, which then pays nothing for them. */
  readonly plugins: Plugins | null
  readonly census: Census
  readonly scratch: Scratch

  /** Whether anything that an objective looks at has changed since they were last checked. */
  objectivesStale: boolean
  /** Seconds that the current frame stands for. */
  dt: number
  /** Where events go; null when nobody listens, and then none is built. */
  events: EventSink | null
  /** The action that events are now being told of. */
  actionId: number
  /** Sets off `self`'s effects for one `Trigger`. It is handed in, since actions set off effects, and effects take actions. */
  readonly fire: (world: World, trigger: number, self: number, foe: number, damage: number) => void
  readonly chapterCalls: ChapterCalls
  /** Hears every command that passes its precheck, just before it takes effect. */
  journal: ((intent: Intent) => void) | null
  /** Commands that reached the inbox unchecked and were refused. Anything but 0 is a fault in an AI. */
  refusedIntents: number
}
