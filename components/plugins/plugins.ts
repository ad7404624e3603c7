// What a plugin may add to the rules of a strike, and what it is told of one.

import type { FieldValue, RulesSpec } from '../definitions/rules-spec.ts'
import type { Scenario } from '../definitions/scenario.ts'
import type { Tuning } from '../definitions/tuning.ts'
import type { MovementTypeName, StatBlock, StatusName, TeamName, WeaponTypeName } from '../definitions/vocabulary.ts'
import type { ComponentDeclarations, ComponentValues } from '../state/plugin-components.ts'

/** One side of a strike. */
export interface StrikeUnit {
  readonly id: string
  readonly team: TeamName
  readonly class: string
  readonly level: number
  readonly hp: number
  readonly maxHp: number
  readonly sp: number
  readonly energy: number
  /** Cells walked in this window. */
  readonly moved: number
  /** With buffs and passives. The rule set's own are there too. */
  readonly stats: Readonly<Omit<StatBlock, 'hp'>>
  /** The rule set's `values`, and its own fields of the class. */
  readonly values: Readonly<Record<string, FieldValue>>
  /** Null when it has none. */
  readonly weapon: StrikeWeapon | null
  /** The names of the effects that it has. */
  readonly effects: readonly string[]
  readonly statuses: readonly StatusName[]
  readonly movementType: MovementTypeName
  /** Of the cell that it fights on. */
  readonly terrain: StrikeTerrain
  /** Adjacent friends. */
  readonly allies: number
  /** Its columns of plugins' components, in a battle that has any. */
  readonly components?: ComponentValues
}

/** It also has every field that an expression can read. */
export interface StrikeTerrain {
  readonly [field: string]: unknown
  readonly id: string
  readonly defense: number
  readonly evasion: number
  readonly height: number
}

/** It also has every field that an expression can read. */
export interface StrikeWeapon {
  readonly [field: string]: unknown
  readonly id: string
  readonly weaponType: WeaponTypeName
  /** Whether it strikes with magic and is met by resistance. */
  readonly magical: boolean
  /** These three include what forging has added. */
  readonly might: number
  readonly hit: number
  readonly crit: number
}

/** A strike that is being rated. It may only be supposed, by a forecast or by the AI. */
export interface Strike {
  readonly striker: StrikeUnit
  readonly target: StrikeUnit
  readonly weapon: StrikeWeapon
  /** In cells. */
  readonly distance: number
  readonly round: number
  readonly weather: Scenario['weather']
  /** Whether the striker began the attack. */
  readonly initiating: boolean
  readonly tuning: Tuning
  readonly tables: RulesSpec['tables']
}

/** A strike once it has hit or missed. Both units' `hp` are what it left them. */
export interface ThrownStrike extends Omit<Strike, 'weapon'> {
  /** Null for a skill's damage. */
  readonly weapon: StrikeWeapon | null
  readonly skill: string | null
  readonly hit: boolean
  readonly crit: boolean
  /** The HP that it took: 0 on a miss, and never more than the target had. */
  readonly damage: number
  readonly killed: boolean
}

/**
 * Gives the number to use in place of `base`, which is what the rules and any earlier plugin came to, within the
 * formula's limits. `raw` is what the rules came to before any rounding or limit.
 */
export type Formula = (strike: Strike, base: number, raw: number) => number

export interface EffectAim {
  /** Left out, damage and a status are for the opponent of the effect's owner, and the others for the owner. */
  readonly on?: 'striker' | 'target'
  /** In percent, rolled with the battle's dice. Left out, it is certain. */
  readonly chance?: number
}

/** What a plugin's effect can make happen. Amounts are rounded down, and a round has two `turns`. */
export type BuiltInEffect = EffectAim & PluginAction

/** What a plugin's effect or system can have done to a unit. */
export type PluginAction =
  | { readonly type: 'heal' | 'damage'; readonly amount: number }
  | { readonly type: 'status'; readonly status: StatusName; readonly turns: number }
  /** With no `status`, it cures every one. */
  | { readonly type: 'cure'; readonly status?: StatusName }
  | { readonly type: 'gain'; readonly sp?: number; readonly energy?: number }
  | { readonly type: 'refresh' }

/** What the scenario gives an effect besides its `type`. */
export type EffectParams = Readonly<Record<string, number | string | boolean>>

export type MaybeEffect = BuiltInEffect | false | null | undefined

/** One effect, several or none. */
// biome-ignore lint/suspicious/noConfusingVoidType: a function with no `return` has to fit
export type EffectResult = MaybeEffect | readonly MaybeEffect[] | void

/** A mechanic that a scenario can put on a weapon, a skill, a class or a unit. */
export interface Effect {
  /** Called after each strike that its owner throws, hit or miss. */
  afterStrike?(strike: ThrownStrike, params: EffectParams): EffectResult
  /** Called after each strike thrown at its owner, hit or miss. */
  afterStruck?(strike: ThrownStrike, params: EffectParams): EffectResult
}

/** A built-in effect that has been checked, with nothing left out. */
export type CheckedEffect = { readonly chance: number } & PluginAction

/** What the system called `source` has asked to have done to a unit. */
export type QueuedAction = CheckedEffect & { readonly unit: string; readonly source: string }

export const SYSTEM_NAMES = [
  'PhaseBeginSystem',
  'StickyRefreshSystem',
  'UnitTurnSystem',
  'SideEndTickSystem',
  'ResolutionSystem',
] as const
export type SystemName = (typeof SYSTEM_NAMES)[number]

/** The part of a plugin that the systems use. */
export interface RulesPlugin {
  /** What forecasts, errors and saves call it. */
  readonly name: string
  /** A save loads only with the version that made it. Left out, it is 1. */
  readonly version?: number | string
  readonly formulas?: {
    readonly damage?: Formula
    readonly hit?: Formula
    readonly crit?: Formula
    readonly critDamage?: Formula
    readonly strikes?: Formula
    readonly burst?: Formula
    readonly priority?: Formula
    readonly repeats?: Formula
    readonly counters?: Formula
    readonly mayAttack?: Formula
  }
  readonly effects?: Readonly<Record<string, Effect>>
  readonly components?: ComponentDeclarations
  readonly systems?: readonly object[]
}

/** A plugin is malformed, or has misbehaved. What it threw, if anything, is the `cause`. */
export class PluginError extends Error {
  override readonly name: string = 'PluginError'
  /** Its name; or, if it has none, its file or its place in the list. */
  readonly plugin: string
  /** The message, without the plugin's name. */
  readonly fault: string

  constructor(plugin: string, fault: string, options?: ErrorOptions) {
    super(`plugin "${plugin}": ${fault}`, options)
    this.plugin = plugin
    this.fault = fault
  }
}

/** A battle's plugins, which have been checked, and what they are doing at the moment. None of it is state. */
export class Plugins {
  readonly list: readonly RulesPlugin[]
  readonly effects: ReadonlyMap<string, { readonly plugin: string; readonly effect: Effect }>
  readonly formulas: ReadonlySet<string>
  /** Whether any has effects or systems. */
  readonly mayAct: boolean
  /** Whose code is running. A formula or an effect may not use the battle at all, and an AI or a system may only ask it. */
  running: 'rule' | 'ai' | 'system' | null = null
  /** While frames run, the first fault is kept for afterwards, so that no action is left half done. */
  deferring: boolean = false
  fault: PluginError | null = null

  constructor(list: readonly RulesPlugin[]) {
    this.list = list
    this.effects = new Map(
      list.flatMap(({ name: plugin, effects = {} }) =>
        Object.entries(effects).map(([name, effect]) => [name, { plugin, effect }] as const),
      ),
    )
    this.formulas = new Set(list.flatMap(({ formulas = {} }) => Object.keys(formulas)))
    this.mayAct = this.effects.size > 0 || list.some(({ systems = [] }) => systems.length > 0)
  }
}
