import { type Constant, choice, decimal, flag, type ValuesOf, whole } from './constant.ts'
import { EXCHANGE_CONSTANTS } from './exchange-tuning.ts'

const ROUNDS = {
  baseTurnTime: whole(6, 0, 20, 'Seconds in a window before speed is added'),
  turnTimePerSpeed: decimal(1, 0, 3, 0.1, 'Seconds that each point of speed adds to a window'),
  minTurnTime: whole(1, 0, 6, 'The shortest that a window can be, in seconds'),
  idleSeconds: decimal(1, 0, 5, 0.1, 'How long the Begin node idles, in seconds of the dt given to step'),
  secondsPerTurn: whole(6, 1, 12, 'Seconds that cooldowns lose at the end of each side'),
  maxEnergy: whole(100, 0, 300, 'The most energy that a unit holds'),
  energyRegen: whole(60, 0, 200, 'Energy regained at the end of its own side'),
  maxSp: whole(100, 0, 300, 'The most SP that a unit holds'),
  spRegenPercent: decimal(10, 0, 100, 0.5, 'Percent of max SP regained at the end of its own side'),
  roundLimit: whole(100, 1, 300, 'Rounds after which the battle is a draw'),
  actionEndsWindow: flag(false, 'Whether an attack, item or standard skill closes the window'),
}

const MOVING = {
  movementSeconds: decimal(10, 0.5, 20, 0.5, 'Seconds that a unit takes to walk its movement stat'),
  minMoveRate: decimal(0.1, 0.01, 1, 0.01, 'The lowest move rate of a unit that moves at all'),
  maxMoveRate: decimal(14, 0.1, 30, 0.1, 'The highest move rate'),
  moveEnergyPerSecond: whole(2, 0, 20, 'Energy for each second of walking'),
  zoneOfControlExtraCost: decimal(3, 0, 10, 0.5, 'Extra cost of leaving a cell next to an enemy'),
  zoneOfControlStops: flag(false, 'Whether entering a cell next to an enemy ends all walking for that window'),
  passThroughFriends: flag(false, 'Whether a route may cross cells that friends hold'),
}

const ACTIONS = {
  attackSeconds: whole(2, 0, 10, 'Seconds for a classic attack, an item or a staff'),
  exchangeSeconds: whole(1, 0, 10, 'Seconds for a melee exchange'),
  attackEnergy: whole(40, 0, 100, 'Energy for the first attack, item or staff in a window'),
  repeatAttackEnergy: whole(20, 0, 100, 'Extra energy for each earlier attack, item or staff in the same window'),
  overTimeSeconds: whole(6, 1, 20, "The caster's turn time at which a DoT or HoT ticks for exactly its base"),
  maxInventorySlots: whole(5, 1, 16, 'Weapons, items and armor that a unit may carry in all'),
  weaponTypesBind: flag(false, "Whether a unit can wield only its class's `weaponTypes`"),
  speedLostPerArmorWeight: decimal(
    0.5,
    0,
    2,
    0.05,
    "Speed lost for each point of worn weight above the wearer's strength",
  ),
}

const CHAPTER = {
  trade: flag(false, 'Whether friends side by side may trade what they carry'),
  rescue: flag(false, 'Whether a unit may carry a friend off the board, and drop it elsewhere'),
  tradeSeconds: whole(1, 0, 10, 'Seconds for a trade'),
  rescueSeconds: whole(2, 0, 10, 'Seconds to take up a friend'),
  dropSeconds: whole(2, 0, 10, 'Seconds to set one down'),
  visitSeconds: whole(2, 0, 10, 'Seconds for a visit, a door or a chest'),
  talkSeconds: whole(1, 0, 10, 'Seconds for a talk'),
  carryPenaltyPercent: whole(50, 0, 100, 'Percent of skill and speed that a unit loses while it carries another'),
}

const STRIKES = {
  hitModel: choice('single', ['single', 'average'], 'One roll to hit, or the odds of the average of two rolls'),
  countersWithBestWeapon: flag(
    false,
    'Whether a unit that is attacked takes up whichever of its weapons counters best',
  ),
  hitPerSkill: decimal(2, 0, 5, 0.5, 'Hit for each point of skill'),
  evasionPerSpeed: decimal(2, 0, 5, 0.5, "Hit lost for each point of the target's speed"),
  critPerSkill: decimal(0.5, 0, 3, 0.1, 'Crit for each point of skill'),
  critMultiplier: decimal(3, 0, 10, 0.1, 'Damage multiplier of a critical hit'),
  effectiveMultiplier: decimal(
    3,
    0,
    10,
    0.1,
    "Might multiplier of a weapon effective against the target's movement type",
  ),
  doubleAttackSpeedThreshold: whole(5, 0, 20, 'A speed lead greater than this strikes twice'),
  weaponTriangleHitBonus: whole(15, 0, 50, 'Hit won or lost by the weapon triangle'),
  weaponTriangleDamageBonus: whole(1, 0, 10, 'Damage won or lost by the weapon triangle'),
  magicTriangleHitBonus: whole(15, 0, 50, 'Hit won or lost by the magic triangle'),
  magicTriangleDamageBonus: whole(1, 0, 10, 'Damage won or lost by the magic triangle'),
  heightAdvantageHitBonus: whole(15, 0, 50, 'Hit gained from higher ground'),
  heightDisadvantageHitPenalty: whole(15, 0, 50, 'Hit lost from lower ground'),
  heightDamageBonusPercent: whole(15, 0, 100, 'Percent of damage gained from higher ground'),
  supportHitEvadeBonusPerAlly: whole(10, 0, 30, 'Hit and evasion for each adjacent friend'),
  rainBowHitPenalty: whole(20, 0, 100, 'Hit that bows lose in rain'),
  fogSightPenalty: whole(2, 0, 10, 'Cells of sight lost in foggy weather, under fog of war'),
  snowSightPenalty: whole(1, 0, 10, 'Cells of sight lost in snow, under fog of war'),
}

const STATUS_EFFECTS = {
  poisonHpPercent: decimal(10, 0, 100, 0.5, "Percent of max HP that poison takes at its victim's Phase Begin"),
  berserkAttackBonusPercent: whole(50, 0, 200, 'Percent of strength that berserk adds'),
  blindHitPercent: whole(50, 0, 100, 'Percent of its hit chance that a blind unit keeps'),
}

const EXPERIENCE = {
  expLevelOffset: whole(10, 0, 30, "Added to the target's lead in levels to give base EXP"),
  expPerLevelStep: decimal(3, 0, 10, 0.5, 'Base EXP for each point of that sum'),
  killExpBonus: whole(30, 0, 100, 'Extra EXP for a kill'),
  minExpGain: whole(1, 0, 20, 'The least EXP that an action earns'),
  maxExpGain: whole(100, 0, 300, 'The most EXP that an action earns'),
  maxLevel: whole(30, 1, 99, 'The highest level that a unit may have'),
}

const THINKING = {
  expertBudget: whole(500, 0, 5000, 'Unit-turns that an expert may simulate in a phase, for each unit of its own'),
  thinkingPerStep: whole(60, 1, 5000, 'Unit-turns that an expert simulates in one call of step. It changes no choice'),
}

const GROWTH = {
  levelUps: flag(false, 'Whether EXP raises levels, and is earned by healing and objectives too'),
  enemiesLevelUp: flag(true, 'Whether that holds for the enemy as well'),
  expPerLevel: whole(100, 1, 300, 'EXP for each level'),
  growthModel: choice('rolled', ['rolled', 'average'], 'Whether growth rates are rolled, or give their fixed averages'),
  healExp: whole(12, 0, 100, 'EXP for each friend that a staff or a skill restores HP to'),
  objectiveExp: whole(30, 0, 200, "EXP for each of the player's survivors, at any victory but a rout"),
  promotionLevel: whole(15, 0, 30, 'The level from which a unit can be promoted'),
  promotionResetsLevel: flag(false, 'Whether a promoted unit starts again at level 1'),
}

/** Every constant, under the heading that the tuning pane and the reference page give it. */
export const TUNING_GROUPS: Readonly<Record<string, Readonly<Record<string, Constant>>>> = {
  Rounds: ROUNDS,
  Moving: MOVING,
  Actions: ACTIONS,
  Chapters: CHAPTER,
  Strikes: STRIKES,
  Statuses: STATUS_EFFECTS,
  Experience: EXPERIENCE,
  Growth: GROWTH,
  Exchanges: EXCHANGE_CONSTANTS,
  Commanders: THINKING,
}

export const TUNING_CONSTANTS = {
  ...ROUNDS,
  ...MOVING,
  ...ACTIONS,
  ...CHAPTER,
  ...STRIKES,
  ...STATUS_EFFECTS,
  ...EXPERIENCE,
  ...GROWTH,
  ...EXCHANGE_CONSTANTS,
  ...THINKING,
}

export type Tuning = ValuesOf<typeof TUNING_CONSTANTS>

// The table's own keys and initial values are what the Tuning type is made from.
export const DEFAULT_TUNING = Object.fromEntries(
  Object.entries(TUNING_CONSTANTS).map(([name, constant]) => [name, constant.initial]),
) as Tuning
