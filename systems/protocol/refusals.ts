import type { PlanningReason } from './planning-refusals.ts'

/** Why a command was refused. */
export type Reason =
  | 'invalid_command'
  | 'battle_over'
  | 'busy'
  | 'free_only'
  | 'not_your_turn'
  | 'not_manual'
  | 'window_open'
  | 'already_acted'
  | 'not_offered'
  | 'not_deploying'
  | 'not_deployment_cell'
  | 'unknown_unit'
  | 'unit_dead'
  | 'not_arrived'
  | 'cannot_act'
  | 'charging'
  | 'silenced'
  | 'cannot_move'
  | 'off_map'
  | 'already_there'
  | 'impassable'
  | 'occupied'
  | 'no_path'
  | 'slowed'
  | 'insufficient_time'
  | 'insufficient_energy'
  | 'insufficient_sp'
  | 'on_cooldown'
  | 'already_used'
  | 'cancelled_this_window'
  | 'needs_full_time'
  | 'not_in_extra_window'
  | 'reaction_only'
  | 'reaction_too_slow'
  | 'passive_skill'
  | 'unknown_skill'
  | 'unknown_target'
  | 'invalid_target'
  | 'target_dead'
  | 'out_of_range'
  | 'no_line_of_sight'
  | 'attack_forbidden'
  | 'no_weapon'
  | 'not_a_weapon'
  | 'cannot_wield'
  | 'not_usable'
  | 'not_carried'
  | 'weapon_broken'
  | 'used_up'
  | 'cannot_promote'
  | 'level_too_low'
  | 'no_footing'
  | 'invalid_path'
  | 'invalid_value'
  | 'needs_restart'
  | PlanningReason

export interface Refusal {
  readonly ok: false
  readonly reason: Reason
  /** A sentence fit to show to a player. */
  readonly message: string
}

export type Answer = { readonly ok: true } | Refusal
