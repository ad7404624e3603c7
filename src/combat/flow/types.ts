import type { Coordinates } from '../../../components/definitions/vocabulary.ts'
import type { Command } from '../../../systems/protocol/commands.ts'
import type { Answer, Refusal } from '../../../systems/protocol/refusals.ts'
import type { Battle } from '../../battle/battle.ts'
import type { QuoteView, RunOptions } from '../../views/views.ts'
import type { CombatState } from '../types/index.ts'

/** An entry of the action menu. */
export type ActionChoice =
  /** With the weapon equipped, unless another is named. */
  | { readonly type: 'attack'; readonly weapon?: string }
  | { readonly type: 'skill'; readonly skill: string }
  /** An item or a staff. One that promotes has a choice for each `class` on offer. */
  | { readonly type: 'item'; readonly item: string; readonly class?: string }
  | { readonly type: 'equip'; readonly item: string }
  /** These are on the menu only where the battle has them. A trade has a choice for each thing to give, to take or to swap. */
  | { readonly type: 'trade'; readonly give?: string; readonly take?: string }
  | { readonly type: 'rescue' }
  | { readonly type: 'drop' }
  | { readonly type: 'visit'; readonly at?: Coordinates }
  | { readonly type: 'talk' }
  | { readonly type: 'wait' }
  /** Declines a reaction. */
  | { readonly type: 'pass' }

export interface ActionOption {
  readonly choice: ActionChoice
  /** Such as "Attack with Iron Sword". */
  readonly label: string
  /** What it is aimed at. With `none`, choosing it confirms it. */
  readonly aim: 'none' | 'unit' | 'cell'
  /** Whether it can be done to any target; if not, the battle's refusal for the likeliest one. */
  readonly answer: Answer
}

/** A unit's id, or a cell, which stands for the unit on it unless the action is aimed at cells. */
export type Target = string | Coordinates

export interface TargetOption {
  readonly at: Coordinates
  /** The unit on that cell. */
  readonly unit: string | null
  /** What confirming it submits. */
  readonly command: Command
  /** Its price after any provisional move. An attack's `path` is the approach that it still needs. */
  readonly quote: QuoteView
}

/** A move that the battle has not been told of. */
export interface ProvisionalMove {
  readonly unit: string
  readonly from: Coordinates
  /** Where it would stop, which is short of the cell chosen if it is slowed on the way. */
  readonly to: Coordinates
  readonly path: readonly Coordinates[]
  readonly seconds: number
  readonly energy: number
}

export interface FlowOptions {
  /** How many of the latest entries `state.combatLog` keeps. By default, all. */
  readonly logLimit?: number
}

/**
 * Hand play of a battle: select a unit, a destination, an action, a target. A refused input changes nothing.
 * The flow follows whatever else is done to its battle: frames, commands, `set`, `setControl`, `undo`, `reset`.
 */
export interface BattleFlow {
  readonly battle: Battle
  /** The same object until something changes, so a UI can compare it with the last one that it drew. */
  readonly state: CombatState
  /**
   * The battle as the player should see it: a copy in which the provisional move has been made, or else the battle
   * itself. Ask it for units, forecasts and skill previews; never step it or submit to it.
   */
  readonly view: Battle
  readonly provisionalMove: ProvisionalMove | null
  /** The action being aimed, in `TargetSelect`. */
  readonly aim: ActionChoice | null
  /** The units that can be selected now. */
  readonly selectable: readonly string[]
  /** Why the action last confirmed was not taken after its move, if a foe stopped the walk or the battle was changed during it. */
  readonly interruption: Refusal | null

  /** Leaves `Deploy`. Until then `step` and `run` do nothing. */
  confirmDeployment(): Answer
  /** Drops any provisional move or aim of the unit selected before. */
  selectUnit(unit: string): Answer
  /**
   * Moves the selected unit there provisionally, in place of any earlier choice; its own cell means staying.
   * In `Deploy`, deploys it there.
   */
  selectDestination(to: Coordinates): Answer
  /** Makes the provisional move and nothing else. The unit may go on while its window stays open. */
  confirmMove(): Answer
  /** The selected unit's menu, from its provisional cell. In `Reaction`, its reactions and `pass`. */
  actions(): readonly ActionOption[]
  /** Starts aiming, or confirms a choice that takes no aim. Allowed straight from `MoveSelect`. */
  selectAction(choice: ActionChoice): Answer
  /** The valid targets of a choice, nearest first; by default, of the one being aimed. */
  targets(choice?: ActionChoice): readonly TargetOption[]
  /** What `confirmTarget` would answer. */
  checkTarget(target: Target): Answer
  /** Makes the provisional move, then the action being aimed. */
  confirmTarget(target: Target): Answer
  /**
   * Any command, menus aside: a click straight on an enemy, an exchange's plays, a free skill in a Begin node, `set`.
   * One for the provisionally moved unit is checked from its new cell and confirms the move.
   */
  submit(command: Command): Answer

  /** One step back: from an aim to the menu, from the menu to before the move, or to no selection. */
  cancel(): boolean
  /** Takes back the provisional move, or else the last thing confirmed: a move and its action go back together. */
  undo(): boolean
  moveCursor(to: Coordinates): void

  /** One frame of the battle. */
  step(dt: number): void
  /** Frames until a decision is needed or the battle is over. */
  run(options?: RunOptions): void
  /** Stops listening to the battle. */
  dispose(): void
}
