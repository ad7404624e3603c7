// The object API's closed sets. Their values are the names that scenarios use.

export enum TerrainType {
  Plains = 'plains',
  Forest = 'forest',
  Mountain = 'mountain',
  Water = 'water',
  Lava = 'lava',
  Fortress = 'fortress',
  Bridge = 'bridge',
  Swamp = 'swamp',
  Sand = 'sand',
  Snow = 'snow',
  Void = 'void',
}

export enum GridType {
  Square = 'square',
  Hex = 'hex',
}

export enum MovementType {
  Foot = 'foot',
  Mounted = 'mounted',
  Armored = 'armored',
  Flying = 'flying',
}

export enum UnitClassName {
  Warrior = 'warrior',
  Knight = 'knight',
  Archer = 'archer',
  Mage = 'mage',
  Cleric = 'cleric',
  Thief = 'thief',
  Berserker = 'berserker',
  Paladin = 'paladin',
  Assassin = 'assassin',
  Sage = 'sage',
  General = 'general',
  Dancer = 'dancer',
  Sniper = 'sniper',
  Ranger = 'ranger',
  DarkKnight = 'darkKnight',
  Bishop = 'bishop',
  Valkyrie = 'valkyrie',
  Trickster = 'trickster',
  GreatKnight = 'greatKnight',
}

export enum AIBehavior {
  Aggressive = 'aggressive',
  Defensive = 'defensive',
  Support = 'support',
  Flanker = 'flanker',
  Boss = 'boss',
}

export enum SupportRank {
  None = 'none',
  C = 'C',
  B = 'B',
  A = 'A',
}

/** Tomes and staves are magical: they set magic against resistance. */
export enum WeaponType {
  Sword = 'sword',
  Lance = 'lance',
  Axe = 'axe',
  Bow = 'bow',
  FireTome = 'fireTome',
  WindTome = 'windTome',
  ThunderTome = 'thunderTome',
  DarkTome = 'darkTome',
  LightTome = 'lightTome',
  Staff = 'staff',
}

export enum Element {
  Fire = 'fire',
  Wind = 'wind',
  Thunder = 'thunder',
  Dark = 'dark',
  Light = 'light',
}

export enum ItemCategory {
  Weapon = 'weapon',
  Armor = 'armor',
  Consumable = 'consumable',
  KeyItem = 'keyItem',
  PromotionItem = 'promotionItem',
}

export enum ArmorSlot {
  Head = 'head',
  Chest = 'chest',
  Boots = 'boots',
  Accessory = 'accessory',
}

export enum StatusEffectType {
  Poison = 'poison',
  Sleep = 'sleep',
  Silence = 'silence',
  Berserk = 'berserk',
  Charm = 'charm',
  Frozen = 'frozen',
  Blind = 'blind',
  Stun = 'stun',
}

export enum SkillType {
  Active = 'active',
  Passive = 'passive',
}

export enum AoEPattern {
  Single = 'single',
  Circle = 'circle',
  Line = 'line',
  Cone = 'cone',
  Cross = 'cross',
}

export enum VictoryCondition {
  Rout = 'rout',
  BossKill = 'bossKill',
  Survive = 'survive',
  ReachLocation = 'reachLocation',
  ProtectTarget = 'protectTarget',
  /** `ReachLocation` for the lord, or `targetUnitId`, alone. */
  Seize = 'seize',
}

export enum DefeatCondition {
  LordDies = 'lordDies',
  AllUnitsDie = 'allUnitsDie',
  ProtectedUnitDies = 'protectedUnitDies',
  TimerExpires = 'timerExpires',
}

export enum TurnPhase {
  Player = 'player',
  Enemy = 'enemy',
  AllyNPC = 'allyNPC',
}

export enum CombatStateType {
  Deploy = 'deploy',
  UnitSelect = 'unitSelect',
  MoveSelect = 'moveSelect',
  ActionSelect = 'actionSelect',
  TargetSelect = 'targetSelect',
  /** What was confirmed is being carried out, or a manual side's phase is beginning or ending. */
  Animation = 'animation',
  /** Units that nobody plays by hand are acting; `phase` says whose. */
  EnemyTurn = 'enemyTurn',
  Victory = 'victory',
  Defeat = 'defeat',
  /** A unit is asked whether it reacts to an action. */
  Reaction = 'reaction',
  /** The timelines of a melee exchange are being planned. */
  Planning = 'planning',
  Draw = 'draw',
}

export enum Weather {
  Clear = 'clear',
  Rain = 'rain',
  Fog = 'fog',
  Snow = 'snow',
}

export enum Direction {
  North = 'north',
  NorthEast = 'northEast',
  East = 'east',
  SouthEast = 'southEast',
  South = 'south',
  SouthWest = 'southWest',
  West = 'west',
  NorthWest = 'northWest',
}
