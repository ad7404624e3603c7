// The Battle for Wesnoth. A movement type decides a unit's costs, its defense on each terrain and its resistances.
import { WEATHER_SIGHT } from '../rules.ts'
import { costs, FREE_GENRE_TURNS, type Part, row } from './shared.ts'

const OWN_TYPES = ['woodland', 'dwarvish', 'orcish', 'skeletal', 'spirit'] as const
const TYPES = ['foot', 'armored', 'mounted', 'flying', ...OWN_TYPES] as const

interface Ground {
  readonly name: string
  readonly cost: readonly number[]
  /** The percent of strikes that miss. */
  readonly defense: readonly number[]
}

const FLAT: Ground = { name: 'Flat', cost: [1, 1, 1, 1, 1, 1, 1, 1, 1], defense: [40, 30, 40, 50, 40, 30, 40, 40, 50] }

/** By `TYPES`. */
const GROUNDS: Readonly<Record<string, Ground>> = {
  forest: { name: 'Forest', cost: [2, 2, 3, 1, 1, 1, 2, 2, 1], defense: [50, 40, 30, 50, 70, 30, 50, 50, 50] },
  hills: { name: 'Hills', cost: [2, 3, 2, 1, 2, 1, 1, 2, 1], defense: [50, 40, 40, 50, 50, 60, 50, 50, 50] },
  mountain: { name: 'Mountain', cost: [3, 0, 0, 1, 3, 1, 2, 3, 1], defense: [60, 0, 0, 50, 60, 70, 60, 60, 50] },
  village: { name: 'Village', cost: FLAT.cost, defense: [60, 40, 40, 50, 60, 50, 60, 60, 50] },
  fortress: { name: 'Castle', cost: FLAT.cost, defense: [60, 50, 40, 50, 60, 60, 60, 60, 50] },
  sand: { name: 'Sand', cost: [2, 2, 2, 1, 2, 1, 2, 2, 1], defense: [30, 20, 30, 50, 30, 30, 30, 30, 50] },
  snow: { name: 'Snow', cost: [3, 4, 2, 1, 2, 2, 2, 2, 1], defense: [20, 20, 30, 50, 30, 30, 20, 30, 50] },
  swamp: { name: 'Swamp', cost: [3, 4, 4, 1, 2, 3, 3, 2, 2], defense: [20, 10, 20, 50, 30, 20, 30, 30, 50] },
  shallows: { name: 'Shallows', cost: [3, 4, 4, 1, 3, 3, 3, 2, 2], defense: [20, 10, 20, 50, 20, 20, 20, 20, 50] },
}

function resists(...percents: number[]): Part {
  return row(['blade', 'pierce', 'impact', 'fire', 'cold', 'arcane'], percents)
}

/** To the nearest whole HP, with a half going toward the weapon's own damage; and never down to 0. */
function rounded(damage: string): string {
  return `(self.blow > 0 ? max(1, ${damage} < self.blow ? floor(${damage} + 0.5) : ceil(${damage} - 0.5)) : 0)`
}

const RULES: Part = {
  fields: {
    weapons: { strikes: 1, damageType: 'blade', charge: false },
    classes: { alignment: 'neutral', living: true },
  },
  weaponTypes: ['melee', 'ranged'],
  movementTypes: OWN_TYPES,
  tables: {
    cover: {
      ...Object.fromEntries(Object.entries(GROUNDS).map(([id, { defense }]) => [id, row(TYPES, defense)])),
      default: { ...row(TYPES, FLAT.defense), default: 40 },
    },
    resist: {
      foot: resists(0, 0, 0, 0, 0, 10),
      armored: resists(50, 40, 10, -10, 0, 10),
      mounted: resists(20, -20, 30, 0, 0, 10),
      flying: resists(0, 0, -20, 0, 0, 10),
      dwarvish: resists(20, 20, 20, 10, 10, 10),
      skeletal: resists(40, 60, -20, -20, 60, -20),
      spirit: resists(50, 50, 50, 10, 70, -10),
      default: 0,
    },
    // A round each: dawn, morning, afternoon, dusk and the two watches of the night.
    daylight: [0, 25, 25, 0, -25, -25],
    lawfulness: { lawful: 1, chaotic: -1, default: 0 },
  },
  values: {
    blow: 'self.weapon.might * ((initiating ? self.weapon.charge : foe.weapon.charge) ? 2 : 1)',
    timeOfDay: 'lawfulness[self.alignment] * daylight[(round - 1) % 6]',
    resisted: 'resist[foe.movementType][self.weapon.damageType]',
    perPercent: "self.blow * (100 - self.resisted) / (has(self, 'slowed') ? 20000 : 10000)",
    unled: 'self.perPercent * (100 + self.timeOfDay)',
  },
  rating: 'strike',
  formulas: {
    damage: {
      weapon: 'self.weapon.might',
      charge: 'self.blow - total',
      'time of day': 'total * self.timeOfDay / 100',
      resistance: '-total * self.resisted / 100',
      slowed: "has(self, 'slowed') ? -total / 2 : 0",
      rounding: `${rounded('total')} - total`,
    },
    hit: { base: 100, terrain: '-cover[foe.terrain.id][foe.movementType]' },
    crit: 0,
    critDamage: 'damage',
    strikes: 'self.weapon.strikes',
    counters: "(self.weapon.weaponType == 'ranged') == (foe.weapon.weaponType == 'ranged')",
    exp: 'killed ? max(4, 8 * foe.level) : foe.level',
    sight: { movement: 'self.movement + 1', ...WEATHER_SIGHT },
  },
  effects: {
    firstStrike: { description: 'Strikes first, even when attacked', formulas: { priority: 'base + 1' } },
    berserk: {
      description: 'Both fight on, round after round, until one falls',
      params: { rounds: 30 },
      formulas: { repeats: 'rounds' },
    },
    magical: { description: 'Hits alike on any terrain', params: { percent: 70 }, formulas: { hit: 'percent' } },
    marksman: {
      description: 'Has at least this chance to hit when attacking',
      params: { percent: 60 },
      if: 'initiating',
      formulas: { hit: 'max(base, percent)' },
    },
    drain: {
      description: 'Heals by a share of the HP that it takes from the living',
      params: { percent: 50 },
      on: 'hit',
      if: 'foe.living && self.hp < self.maxHp',
      do: [{ type: 'heal', amount: 'damage * percent / 100' }],
    },
    slow: {
      description: "Halves its victim's damage and movement, until the victim's phase ends",
      on: 'hit',
      if: "!has(foe, 'slowed')",
      do: [{ type: 'status', status: 'slowed', turns: 'initiating ? 2 : 1' }],
    },
    venom: {
      description: 'Poisons the living until they are cured',
      on: 'hit',
      if: "foe.living && !has(foe, 'poison')",
      do: [{ type: 'status', status: 'poison', turns: 999 }],
    },
    // It adds to the time of day's percent, before the one rounding.
    leadership: {
      description: 'Friends beside it deal more, for each level that they are below it',
      params: { percent: 25 },
      aura: { range: 1, who: 'friends', stacks: false },
      if: 'owner.level > self.level',
      formulas: {
        damage: `base - ${rounded('self.unled')} + ${rounded('(self.unled + self.perPercent * percent * (owner.level - self.level))')}`,
      },
    },
    shelter: {
      description: 'Cures poison, or else heals, as its phase begins',
      params: { hp: 8 },
      on: 'phaseBegin',
      do: [
        { type: 'heal', if: "self.hp < self.maxHp && !has(self, 'poison')", amount: 'hp' },
        { type: 'cure', if: "has(self, 'poison')", status: 'poison' },
      ],
    },
  },
  statuses: {
    slowed: { stats: { movement: '-ceil(self.movement / 2)' } },
    poison: {
      params: { hp: 8 },
      on: 'phaseBegin',
      if: "!has(self, 'shelter')",
      do: [{ type: 'damage', amount: 'min(hp, self.hp - 1)' }],
    },
  },
}

function attack(weaponType: string) {
  return (name: string, might: number, strikes: number, damageType: string, ...specials: string[]): Part => ({
    name,
    weaponType,
    might,
    strikes,
    damageType,
    ...(specials.length > 0 && { effects: specials.map((type) => ({ type })) }),
  })
}

/** Both kinds strike the next hex; a defender answers only in kind. */
const [melee, ranged] = ['melee', 'ranged'].map(attack)

const WEAPONS: Part = {
  boarSpear: melee('Boar Spear', 7, 3, 'pierce', 'firstStrike'),
  longSword: melee('Long Sword', 8, 4, 'blade'),
  shortSword: melee('Short Sword', 5, 2, 'blade'),
  cleaver: melee('Cleaver', 9, 2, 'blade'),
  greatCleaver: melee('Great Cleaver', 10, 3, 'blade'),
  boneAxe: melee('Bone Axe', 7, 3, 'blade'),
  mace: melee('Mace', 11, 2, 'impact'),
  quarterstaff: melee('Quarterstaff', 4, 2, 'impact'),
  couchedLance: { ...melee('Couched Lance', 9, 2, 'pierce'), charge: true },
  twinHatchets: melee('Twin Hatchets', 4, 4, 'blade', 'berserk'),
  coldTouch: melee('Cold Touch', 4, 3, 'arcane', 'drain'),
  dart: ranged('Dart', 6, 1, 'pierce'),
  longbow: ranged('Longbow', 5, 4, 'pierce'),
  vines: ranged('Vines', 3, 2, 'impact', 'slow'),
  fireBolt: ranged('Fire Bolt', 7, 3, 'fire', 'magical'),
  frostBolt: ranged('Frost Bolt', 10, 2, 'cold', 'magical'),
  wail: ranged('Wail', 3, 3, 'cold'),
  venomKnives: ranged('Venom Knives', 3, 3, 'blade', 'marksman', 'venom'),
}

function unitClass(
  name: string,
  hp: number,
  movement: number,
  movementType: string,
  alignment: string,
  weapon: string,
): Part {
  return { name, baseStats: { hp, movement, strength: 0, magic: 0 }, movementType, alignment, weapon }
}

const LEADS: Part = { effects: [{ type: 'leadership' }] }

const CLASSES: Part = {
  captain: { ...unitClass('Captain', 44, 6, 'foot', 'lawful', 'longSword'), ...LEADS },
  spearman: unitClass('Spearman', 36, 5, 'foot', 'lawful', 'boarSpear'),
  ironclad: unitClass('Ironclad', 38, 4, 'armored', 'lawful', 'mace'),
  lancer: unitClass('Lancer', 38, 8, 'mounted', 'lawful', 'couchedLance'),
  wizard: unitClass('Wizard', 24, 5, 'foot', 'lawful', 'fireBolt'),
  forester: unitClass('Forester', 29, 6, 'woodland', 'neutral', 'longbow'),
  druid: unitClass('Druid', 26, 5, 'woodland', 'neutral', 'vines'),
  wildDwarf: unitClass('Wild Dwarf', 34, 5, 'dwarvish', 'neutral', 'twinHatchets'),
  warlord: { ...unitClass('Warlord', 52, 5, 'orcish', 'chaotic', 'greatCleaver'), ...LEADS },
  raider: unitClass('Raider', 38, 5, 'orcish', 'chaotic', 'cleaver'),
  cutthroat: unitClass('Cutthroat', 26, 6, 'orcish', 'chaotic', 'venomKnives'),
  warlock: unitClass('Warlock', 28, 5, 'foot', 'chaotic', 'frostBolt'),
  skeleton: { ...unitClass('Skeleton', 34, 5, 'skeletal', 'chaotic', 'boneAxe'), living: false },
  ghost: { ...unitClass('Ghost', 18, 7, 'spirit', 'chaotic', 'coldTouch'), living: false },
}

function terrain(id: string, { name, cost }: Ground): Part {
  const effects = id === 'village' && { effects: [{ type: 'shelter' }] }
  return { name, ...costs(TYPES, cost), defenseBonus: 0, evasionBonus: 0, heightLevel: 0, ...effects }
}

export const WESNOTH: Part = {
  melee: 'classic',
  tuning: { ...FREE_GENRE_TURNS, zoneOfControlStops: true, countersWithBestWeapon: true },
  rules: RULES,
  weapons: WEAPONS,
  classes: CLASSES,
  terrain: Object.fromEntries(Object.entries(GROUNDS).map(([id, ground]) => [id, terrain(id, ground)])),
}
