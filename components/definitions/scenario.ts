// A scenario after validation: every default filled in, and the built-in catalogues merged with its own.
// It is plain JSON and frozen; a live change makes a new one.

import type { CardSpec } from './cards.ts'
import type { ChestSpec, DoorSpec, EventSpec, LockName } from './chapter.ts'
import type { EffectSpec, RulesSpec } from './rules-spec.ts'
import type { Tuning } from './tuning.ts'
import type {
  AreaPatternName,
  ArmorSlotName,
  CommanderName,
  Coordinates,
  ElementName,
  HexLayoutName,
  MovementTypeName,
  PassiveConditionName,
  ReachName,
  SideName,
  SkillKindName,
  StatBlock,
  StatName,
  StatusName,
  TeamName,
  WeaponTypeName,
} from './vocabulary.ts'

export type Catalogue<Entry> = Readonly<Record<string, Entry>>

export interface Scenario {
  readonly version: 1
  readonly name: string
  readonly seed: string
  readonly melee: 'timeline' | 'classic'
  readonly weather: 'clear' | 'rain' | 'fog' | 'snow'
  /** Left out, everyone sees everything. */
  readonly sight?: SightSpec
  readonly commanders: Readonly<Record<SideName, CommanderName>>
  readonly map: MapSpec
  readonly terrain: Catalogue<TerrainSpec>
  readonly weapons: Catalogue<WeaponSpec>
  readonly armor: Catalogue<ArmorSpec>
  readonly items: Catalogue<ItemSpec>
  readonly skills: Catalogue<SkillSpec>
  readonly classes: Catalogue<ClassSpec>
  readonly cards: Catalogue<CardSpec>
  readonly units: readonly UnitSpec[]
  /** Ids that objectives and events may name though no unit has them, such as those of a party's fallen. */
  readonly absent?: readonly string[]
  readonly events?: readonly EventSpec[]
  readonly victory: readonly VictorySpec[]
  readonly defeat: readonly DefeatSpec[]
  readonly tuning: Tuning
  readonly rules: RulesSpec
}

export interface SightSpec {
  /** Whether terrain that `blocksSight` does so. */
  readonly lineOfSight: boolean
  /** Whether a side sees only what its units see. */
  readonly fog: boolean
}

export interface MapSpec {
  readonly grid: 'hex' | 'square'
  /** Square grids ignore it. */
  readonly layout: HexLayoutName
  readonly width: number
  readonly height: number
  /** One character (code point) a cell, looked up in `legend`. Left out, every cell is plains. */
  readonly rows?: readonly string[]
  readonly legend: Readonly<Record<string, string>>
  readonly patches: readonly PatchSpec[]
  /** Cells that player units may be deployed on, besides those they start on. */
  readonly deployment: readonly Coordinates[]
  readonly doors?: readonly DoorSpec[]
  readonly chests?: readonly ChestSpec[]
}

export interface PatchSpec {
  readonly at: Coordinates
  readonly mult: number
  /** 0 changes only the step onto the cell; more leaves a sticky for that many turns. */
  readonly turns: number
}

export interface TerrainSpec extends Described, EffectBearer {
  readonly movementCost: Readonly<Record<MovementTypeName, number>>
  readonly passable: Readonly<Record<MovementTypeName, boolean>>
  readonly defenseBonus: number
  readonly evasionBonus: number
  readonly heightLevel: number
  readonly blocksSight?: boolean
  /** What a unit beside it has against shots from that side. */
  readonly cover?: number
  /** Under fog, whether only its neighbours see a unit here. */
  readonly conceals?: boolean
}

export interface Range {
  readonly min: number
  readonly max: number
}

/** What any catalogue entry may have. No rule reads it. */
export interface Described {
  readonly name?: string
  readonly description?: string
  /** Set on an entry that lacks a field of the built-in one, so that reading it again doesn't bring the field back. */
  readonly replace?: true
}

/** What can carry effects: the rule set's, or plugins'. */
export interface EffectBearer {
  readonly effects?: readonly EffectSpec[]
}

/** What is aimed at a unit or a cell. */
export interface Aimed {
  /** Whether it does without a line of sight. */
  readonly indirect?: boolean
}

export interface WeaponSpec extends Described, EffectBearer, Aimed {
  readonly weaponType: WeaponTypeName
  readonly might: number
  readonly hit: number
  readonly crit: number
  readonly range: Range
  /** Left out, it never breaks. */
  readonly maxDurability?: number
  readonly element?: ElementName
  readonly effectiveAgainst?: readonly MovementTypeName[]
  readonly forgeBonuses?: { readonly might: number; readonly hit: number; readonly crit: number }
  readonly healing?: { readonly base: number }
  /** What makes it a melee weapon. Swords, axes and lances that strike at range 1 have one by default. */
  readonly reach?: { readonly min: ReachName; readonly max: ReachName; readonly optimal: ReachName }
  readonly twoHanded?: boolean
  /** What its strikes gain in an exchange in which the off hand does nothing else. */
  readonly versatile?: { readonly damage: number; readonly hit: number }
  readonly manoeuvrePenalty?: number
}

export interface ArmorSpec extends Described, EffectBearer {
  readonly slot: ArmorSlotName
  readonly defense: number
  readonly resistance: number
  readonly weight: number
  readonly speedPenalty: number
}

export interface ItemSpec extends Described, Aimed {
  readonly uses: number
  /** Whom it can be used on; 0 is the user. */
  readonly range: Range
  readonly effect: {
    readonly type: 'heal' | 'cureStatus' | 'statBoost' | 'key' | 'promote'
    /** Left out of a key, it opens both. */
    readonly opens?: LockName
    readonly healAmount?: number
    readonly fullHeal?: boolean
    /** Left out of a cure, it cures every status. */
    readonly cureStatus?: StatusName
    /** Lasts for the rest of the battle. */
    readonly statBoost?: Partial<StatBlock>
    /** Whether a boost outlasts the battle too. */
    readonly permanent?: boolean
  }
  /** The only classes that it promotes. */
  readonly validClasses?: readonly string[]
}

export interface StatChangeSpec {
  readonly stats: Partial<StatBlock>
  /** In rounds. */
  readonly duration: number
}

export interface OverTimeSpec {
  readonly base: number
  readonly rounds: number
}

export interface SkillSpec extends Described, EffectBearer, Aimed {
  readonly type: 'active' | 'passive'
  readonly kind: SkillKindName
  readonly seconds: number
  readonly energy: number
  readonly spCost: number
  /** In seconds. */
  readonly cooldown: number
  /** How many rounds a fullRound skill charges. */
  readonly rounds: number
  readonly cancels: boolean
  readonly range: Range
  readonly aoePattern: AreaPatternName
  readonly aoeSize: number
  /** Whether its harm falls on friends too. */
  readonly friendlyFire: boolean
  readonly damage?: { readonly base: number; readonly scaling: 'strength' | 'magic' }
  readonly healing?: { readonly base: number; readonly scaling: 'magic' }
  readonly buff?: StatChangeSpec
  /** Lowers each stat by the size of its number, whatever the sign. */
  readonly debuff?: StatChangeSpec
  /** `chance` is a percentage and `duration` is in rounds. */
  readonly statusEffect?: { readonly type: StatusName; readonly chance: number; readonly duration: number }
  readonly dot?: OverTimeSpec
  readonly hot?: OverTimeSpec
  readonly passiveEffect?: {
    readonly type: StatName
    readonly value: number
    readonly condition?: PassiveConditionName
  }
  readonly classRestriction?: readonly string[]
}

export interface ClassSpec extends Described, EffectBearer {
  readonly baseStats: Readonly<StatBlock>
  readonly movementType: MovementTypeName
  readonly critBonus: number
  readonly weapon: string | null
  readonly offHand?: OffHand
  readonly armor?: readonly string[]
  /** What its units can wield, under `tuning.weaponTypesBind`. Left out, anything. */
  readonly weaponTypes?: readonly WeaponTypeName[]
  /** A unit has those at or below its level. */
  readonly skills: readonly { readonly level: number; readonly skillId: string }[]
  readonly isPromoted: boolean
  /** The percent chance of each stat to rise with a level. */
  readonly growthRates?: Readonly<Partial<StatBlock>>
  readonly statCaps?: Readonly<Partial<StatBlock>>
  readonly promotionOptions?: readonly string[]
  /** What a unit gains on being promoted to it. */
  readonly promotionBonuses?: Readonly<Partial<StatBlock>>
}

/** A weapon or an item: new, or with so many uses left. */
export type Carried = string | { readonly id: string; readonly uses?: number }

/** A shield, the id of a weapon, or nothing. */
export type OffHand = 'shield' | (string & {}) | null

/** What a unit leaves out comes from its class, and follows the class when that is changed live. */
export interface UnitSpec extends EffectBearer {
  readonly id: string
  readonly name?: string
  readonly team: TeamName
  readonly at: Coordinates
  readonly class: string
  readonly level: number
  readonly exp?: number
  readonly stats?: Readonly<Partial<StatBlock>>
  readonly growthRates?: Readonly<Partial<StatBlock>>
  readonly movementType?: MovementTypeName
  readonly weapon?: string | null
  /** What is left of the weapon in hand. */
  readonly weaponUses?: number
  readonly inventory?: readonly Carried[]
  /** What it starts out wearing. */
  readonly armor?: readonly string[]
  readonly skills?: readonly string[]
  readonly deck?: readonly string[]
  readonly moveRate?: number
  readonly isLord?: boolean
  readonly offHand?: OffHand
  readonly currentHp?: number
  readonly statuses?: readonly { readonly type: StatusName; readonly turns: number }[]
  /** With both, whichever comes first. */
  readonly arrives?: { readonly round?: number; readonly event?: true }
  /** What its killer gets. */
  readonly drops?: readonly string[]
  readonly leash?: number
  readonly ai: string
  /** Every member of a party has it: the ids of those who fell in earlier battles. */
  readonly outlived?: readonly string[]
}

/** `targetPosition` is always stored as `[x, y]`. */
export type VictorySpec =
  | { readonly type: 'rout' }
  | { readonly type: 'bossKill'; readonly targetUnitId: string }
  | { readonly type: 'survive'; readonly surviveTurns: number }
  | { readonly type: 'reachLocation'; readonly targetPosition: Coordinates }
  | { readonly type: 'seize'; readonly targetPosition: Coordinates; readonly targetUnitId?: string }
  | { readonly type: 'protectTarget'; readonly targetUnitId: string }

export type DefeatSpec =
  | { readonly type: 'lordDies'; readonly protectedUnitId?: string }
  | { readonly type: 'allUnitsDie' }
  | { readonly type: 'protectedUnitDies'; readonly protectedUnitId: string }
  | { readonly type: 'timerExpires'; readonly turnLimit: number }
