// The closed sets of names that scenarios use, each beside the numbers that columns store for them.

export const TEAMS = ['player', 'ally', 'enemy'] as const
export type TeamName = (typeof TEAMS)[number]
export enum Team {
  Player,
  Ally,
  Enemy,
}

/** Allies take their turns in the player side. */
export const SIDES = ['player', 'enemy'] as const
export type SideName = (typeof SIDES)[number]
export enum Side {
  Player,
  Enemy,
}

export const STATS = [
  'hp',
  'strength',
  'magic',
  'skill',
  'speed',
  'luck',
  'defense',
  'resistance',
  'movement',
  'acuity',
] as const
export type StatName = (typeof STATS)[number]
export type StatBlock = Record<StatName, number>
export enum Stat {
  Hp,
  Strength,
  Magic,
  Skill,
  Speed,
  Luck,
  Defense,
  Resistance,
  Movement,
  Acuity,
  Count,
}

export const STATUSES = ['poison', 'sleep', 'silence', 'berserk', 'charm', 'frozen', 'blind', 'stun'] as const
/** A built-in one, or one of a rule set's own. */
export type StatusName = (typeof STATUSES)[number] | (string & {})
/** What a unit's statuses come to. Below these, bit `i` is set while it has `STATUSES[i]`. */
export enum Status {
  BuiltIn = 255,
  /** It has one of the rule set's own. */
  Own = 1 << 8,
  Disabled = 1 << 9,
  Frozen = 1 << 10,
  Silence = 1 << 11,
  Berserk = 1 << 12,
  Charm = 1 << 13,
  EndsOnDamage = 1 << 14,
  Possessed = Berserk | Charm,
}

export const MOVEMENT_TYPES = ['foot', 'mounted', 'armored', 'flying'] as const
/** A built-in one, or one of a rule set's own. */
export type MovementTypeName = (typeof MOVEMENT_TYPES)[number] | (string & {})

export const WEAPON_TYPES = [
  'sword',
  'axe',
  'lance',
  'bow',
  'fireTome',
  'windTome',
  'thunderTome',
  'darkTome',
  'lightTome',
  'staff',
  'dagger',
  'mace',
] as const
/** A rule set may list these as its own, as older ones had to. They then bring no reach with them. */
export const SHARED_WEAPON_TYPES: readonly string[] = ['dagger', 'mace']
/** A built-in one, or one of a rule set's own. */
export type WeaponTypeName = (typeof WEAPON_TYPES)[number] | (string & {})

export const ARMOR_SLOTS = ['head', 'chest', 'boots', 'accessory'] as const
export type ArmorSlotName = (typeof ARMOR_SLOTS)[number]

export const ELEMENTS = ['fire', 'wind', 'thunder', 'dark', 'light'] as const
export type ElementName = (typeof ELEMENTS)[number]

/** The reach ladder of a melee, nearest first. Columns store the index. */
export const REACHES = ['clinch', 'dagger', 'mace', 'sabre', 'longsword', 'spear', 'near', 'medium', 'far'] as const
export type ReachName = (typeof REACHES)[number]

export const SKILL_KINDS = ['standard', 'free', 'reaction', 'fullRound', 'sustained'] as const
export type SkillKindName = (typeof SKILL_KINDS)[number]
export enum SkillKind {
  Standard,
  Free,
  Reaction,
  FullRound,
  Sustained,
  Passive,
}

export const AREA_PATTERNS = ['single', 'circle', 'line', 'cone', 'cross'] as const
export type AreaPatternName = (typeof AREA_PATTERNS)[number]

export const PASSIVE_CONDITIONS = ['always', 'hpBelowHalf', 'hpFull'] as const
export type PassiveConditionName = (typeof PASSIVE_CONDITIONS)[number]

export const WEATHERS = ['clear', 'rain', 'fog', 'snow'] as const

export const HEX_LAYOUTS = ['odd-r', 'even-r', 'odd-q', 'even-q'] as const
export type HexLayoutName = (typeof HEX_LAYOUTS)[number]

export const BUILT_IN_AIS = ['aggressive', 'idle', 'defensive', 'support', 'flanker', 'boss'] as const
export type BuiltInAiName = (typeof BUILT_IN_AIS)[number]

/** How well a side is played, from worst to best. */
export const COMMANDERS = ['novice', 'standard', 'veteran', 'expert'] as const
export type CommanderName = (typeof COMMANDERS)[number]

/** A cell as users write it: column, then row, from 0. */
export type Coordinates = readonly [x: number, y: number]
