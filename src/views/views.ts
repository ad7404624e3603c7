// What a battle tells about itself. Every view is a plain copy: keeping or changing one does nothing to the battle.

import type { LockName } from '../../components/definitions/chapter.ts'
import type { OffHand, PatchSpec, Range } from '../../components/definitions/scenario.ts'
import type {
  Coordinates,
  MovementTypeName,
  SkillKindName,
  StatBlock,
  StatusName,
  TeamName,
} from '../../components/definitions/vocabulary.ts'
import type { StickyView, StrikeTerms, Trigger } from '../../components/events/events.ts'
import type { ComponentValues } from '../../components/state/plugin-components.ts'

export type Controller = 'manual' | 'ai'

/** Who decides for each side. Allies, and berserk or charmed units, are always under AI. */
export interface Control {
  readonly player?: Controller
  readonly enemy?: Controller
}

export interface RunOptions {
  /** Stops once this many more rounds are complete. */
  readonly rounds?: number
  /** Stops once an action has been settled. */
  readonly until?: 'action'
}

export interface Decision {
  readonly kind: 'action' | 'reaction' | 'timeline'
  /** Those who may answer now, in any order. */
  readonly units: readonly string[]
  /** The action that a reaction would answer, that gave an extra window, or that opened the exchange. */
  readonly trigger?: Trigger
}

export interface BattleStats {
  /** Rounds completed, counting the one in which the battle ended. */
  readonly rounds: number
  readonly unitTurns: number
  /** Classic attacks and exchanges. */
  readonly attacks: number
  readonly strikes: number
}

export interface GearView {
  readonly id: string
  readonly kind: 'weapon' | 'staff' | 'item' | 'armor'
  /** Set on a weapon that its class cannot wield. */
  readonly barred?: true
  /** Null when it never runs out. */
  readonly uses: number | null
  /** In hand, or worn. */
  readonly equipped: boolean
  readonly range: Range
}

export interface CooldownView {
  readonly seconds: number
  readonly turns: number
}

export interface UnitView {
  readonly id: string
  readonly name: string
  readonly team: TeamName
  readonly class: string
  readonly level: number
  readonly ai: string
  readonly isLord: boolean
  readonly movementType: MovementTypeName
  readonly offHand: OffHand
  /** True while it is alive on the board. A reinforcement is neither alive nor `arrived` until it enters. */
  readonly alive: boolean
  readonly arrived: boolean
  /** Where it stands or fell; null before it arrives. */
  readonly at: Coordinates | null
  /** Who has rescued it. It is then off the board, so not `alive`, and `at` is its carrier's. */
  readonly carriedBy?: string
  readonly carrying?: string
  readonly hp: number
  readonly maxHp: number
  readonly energy: number
  readonly sp: number
  /** TT, in seconds. */
  readonly turnTime: number
  readonly remain: number
  readonly prepaid: number
  /** Whether its window of this phase is still to come, open or over. Null outside its side's phase. */
  readonly window: 'pending' | 'open' | 'closed' | null
  /** With passives, buffs and debuffs. */
  readonly stats: StatBlock
  /** The visible rate, which changes only at Refresh, and the rate that its next step would use. */
  readonly moveRate: number
  readonly liveMoveRate: number
  readonly weapon: string | null
  /** All that it carries, the equipped weapon included. What is used up is left out. */
  readonly inventory: readonly GearView[]
  readonly skills: readonly string[]
  /** By skill, for every active skill that it knows. */
  readonly cooldowns: Readonly<Record<string, CooldownView>>
  readonly statuses: readonly { readonly type: StatusName; readonly turns: number }[]
  readonly stickies: readonly StickyView[]
  readonly buffs: readonly {
    readonly kind: 'buff' | 'debuff'
    readonly skill: string
    readonly stats: Partial<StatBlock>
    readonly turns: number
  }[]
  readonly overTime: readonly {
    readonly kind: 'dot' | 'hot'
    readonly skill: string
    readonly amount: number
    readonly rounds: number
  }[]
  /** The fullRound skill that it is charging, with the cells that it would hit now. */
  readonly charging: {
    readonly skill: string
    readonly dueRound: number
    readonly cells: readonly Coordinates[]
  } | null
  /** With `tuning.levelUps`, toward its next level. */
  readonly exp: number
  readonly kills: number
  readonly damageDealt: number
  readonly damageTaken: number
  /** Its columns of plugins' components, in a battle that has any. */
  readonly components?: ComponentValues
}

export interface CellView {
  readonly at: Coordinates
  readonly terrain: string
  readonly defense: number
  readonly evasion: number
  readonly height: number
  /** The id of the unit on it. */
  readonly occupant: string | null
  readonly patch: PatchSpec | null
  /** A door or a chest. While a door is shut, `terrain` is `door`. */
  readonly lock?: { readonly kind: LockName; readonly open: boolean; readonly requiresKey: boolean }
  /** Any other place that has `visit` events. It is `visited` once they are all used up. */
  readonly site?: { readonly visited: boolean }
}

export interface ReachableCell {
  readonly at: Coordinates
  readonly seconds: number
  readonly energy: number
}

export interface PathView {
  /** Every cell entered, in order, ending with the destination. */
  readonly cells: readonly Coordinates[]
  readonly cost: number
  readonly seconds: number
  readonly energy: number
  /** Whether the unit has the time and energy for it. */
  readonly affordable: boolean
}

/** What an accepted command would cost. */
export interface QuoteView {
  /** With any walk. */
  readonly seconds: number
  readonly energy: number
  readonly sp: number
  /** The cells that it would walk. */
  readonly path: readonly Coordinates[]
  readonly exchange: boolean
}

/** Whom a skill would touch at some aim, and by how much. */
export interface SkillPreview {
  readonly kind: SkillKindName
  readonly cells: readonly Coordinates[]
  readonly targets: readonly { readonly unit: string; readonly damage: number; readonly healing: number }[]
}

export interface ForecastOptions {
  /** By default, where the attack would be made from: where it stands, or the end of its approach. */
  readonly from?: Coordinates
  /** Supposes the defender on this cell, which must be free. */
  readonly defenderAt?: Coordinates
  /** Any weapon that it carries; by default the one equipped. */
  readonly weapon?: string
}

export interface Forecast {
  readonly attackerDamage: number
  readonly attackerHit: number
  readonly attackerCrit: number
  readonly attackerDoubles: boolean
  readonly defenderDamage: number
  readonly defenderHit: number
  readonly defenderCrit: number
  readonly defenderDoubles: boolean
  readonly defenderCanCounter: boolean
  /** The strikes that each will throw in a classic attack if nobody dies first, and the damage of a crit. */
  readonly attackerStrikes: number
  readonly attackerCritDamage: number
  readonly defenderStrikes: number
  readonly defenderCritDamage: number
  /** Whether the defender has the first turn to strike. */
  readonly defenderFirst: boolean
  /** Whether the rules' `mayAttack` holds. */
  readonly allowed: boolean
  /** Each number's terms, which add up to it. */
  readonly terms: {
    readonly attackerDamage: StrikeTerms['damage']
    readonly attackerHit: StrikeTerms['hit']
    readonly attackerCrit: StrikeTerms['crit']
    readonly defenderDamage: StrikeTerms['damage']
    readonly defenderHit: StrikeTerms['hit']
    readonly defenderCrit: StrikeTerms['crit']
  }
  readonly from: Coordinates
  readonly weapon: string | null
  /** What the defender would hold, which under `countersWithBestWeapon` it may have yet to take up. */
  readonly defenderWeapon: string | null
  /** Whether the weapon reaches the target from that cell, with the line of sight that it needs. */
  readonly inRange: boolean
  /** True when the attack would open an exchange. The numbers are then those of a bare strike, before any card. */
  readonly exchange: boolean
}

/** How often each weapon, item and skill has been used. */
export interface UsageView {
  readonly weapons: Readonly<Record<string, number>>
  readonly items: Readonly<Record<string, number>>
  readonly skills: Readonly<Record<string, number>>
}
