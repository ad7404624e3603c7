// What a plugin is, and what its AIs are given.
import type { RulesPlugin } from '../../../components/plugins.ts'
import type { Command } from '../../../systems/protocol/commands.ts'
import type { Refusal } from '../../../systems/protocol/refusals.ts'
import type { Decision } from '../views.ts'
import type { AiView } from './ai-view.ts'

/** The AI's own dice. They are seeded and saved with the battle, and rolling them changes none of its rolls. */
export interface AiDice {
  /** True `percent` times in a hundred. */
  chance(percent: number): boolean
  /** An index, in proportion to its weight. */
  pick(weights: readonly number[]): number
}

export interface AiContext {
  /** What is wanted. `view.waitingFor.trigger` has the action that a reaction or a timeline answers. */
  readonly kind: Decision['kind']
  readonly dice: AiDice
  /** The command that the built-in `aggressive` AI would give now. */
  readonly fallback: () => Command
  /** Why its last answer was refused, when it is being asked again. */
  readonly refusal: Refusal | null
}

/**
 * Gives a unit's next command, and is asked again until the unit waits, passes or commits.
 * For a timeline it may give a whole plan instead, as a list, which is then committed.
 */
export type Ai = (view: AiView, unit: string, context: AiContext) => Command | readonly Command[]

/** Adds formulas, effects and AIs to a battle. Its functions must be synchronous, and keep no state between calls. */
export interface Plugin extends RulesPlugin {
  readonly description?: string
  readonly ai?: Readonly<Record<string, Ai>>
}

export interface PluginOptions {
  /** Their formulas apply in this order. No other code is ever run, whatever a scenario or a save names. */
  readonly plugins?: readonly Plugin[]
}
