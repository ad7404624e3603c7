// Advance Wars. A unit has 100 HP, which the game shows in tenths: here, its `health`.
import { WEATHER_SIGHT } from '../rules.ts'
import { costs, FREE_GENRE_TURNS, type Part, row } from './shared.ts'

const TARGETS = ['infantry', 'mech', 'recon', 'tank', 'heavyTank', 'artillery', 'rockets', 'antiAir', 'copter'] as const

/** What a weapon at full health deals to each of `TARGETS` in the open. At 0 it cannot fire. */
function deals(...byTarget: number[]): Part {
  return row(TARGETS, byTarget)
}

/** `hp` is the target's before the shot. */
function shotWithLuck(hp: string): string {
  return `(self.power + most) * self.health / 10 * (200 - foe.toughness - foe.stars * ceil(${hp} * 10 / foe.maxHp)) / 100`
}

const RULES: Part = {
  fields: { stats: { firepower: 100, toughness: 100, vision: 2 }, terrain: { stars: 0 } },
  weaponTypes: ['gun'],
  movementTypes: ['boots', 'tires', 'treads'],
  tables: {
    chart: {
      rifle: deals(55, 45, 12, 5, 1, 15, 25, 5, 7),
      bazooka: deals(65, 55, 85, 55, 15, 70, 85, 65, 9),
      machineGun: deals(70, 65, 35, 6, 1, 45, 55, 4, 10),
      cannon: deals(75, 70, 85, 55, 15, 70, 85, 65, 10),
      heavyCannon: deals(105, 95, 105, 85, 55, 105, 105, 105, 12),
      howitzer: deals(90, 85, 80, 70, 45, 75, 80, 75, 0),
      rocketRack: deals(95, 90, 90, 80, 55, 80, 85, 85, 0),
      flakGun: deals(105, 105, 60, 25, 10, 50, 55, 45, 120),
      missilePod: deals(75, 75, 55, 55, 25, 65, 65, 25, 65),
      // A weapon or a class that the chart lacks goes by the weapon's might.
      default: -1,
    },
  },
  values: {
    health: 'ceil(self.hp * 10 / self.maxHp)',
    charted: 'chart[self.weapon.id][foe.class]',
    baseDamage: 'self.charted < 0 ? self.weapon.might : self.charted',
    power: 'self.baseDamage * self.firepower / 100',
    stars: "self.movementType == 'flying' ? 0 : self.terrain.stars",
    indirect: 'self.weapon.range.min > 1',
  },
  rating: 'strike',
  formulas: {
    damage: {
      chart: 'self.baseDamage',
      firepower: 'total * (self.firepower - 100) / 100',
      wounds: '-total * (10 - self.health) / 10',
      'terrain and toughness': '-total * (foe.stars * foe.health + foe.toughness - 100) / 100',
    },
    hit: { certain: 100 },
    crit: 0,
    critDamage: 'damage',
    strikes: 1,
    counters: 'distance == 1 && self.baseDamage > 0',
    mayAttack: 'self.baseDamage > 0 && !(self.indirect && self.moved > 0)',
    exp: 0,
    sight: { vision: 'self.vision', ...WEATHER_SIGHT },
  },
  effects: {
    luck: {
      description: "Adds from nothing up to this much to the chart's figure",
      params: { most: 9 },
      on: 'hit',
      if: '!killed',
      do: [{ type: 'damage', amount: 0, upTo: `floor(${shotWithLuck('(foe.hp + damage)')}) - damage` }],
    },
    repair: {
      description: 'Mends a ground unit as its phase begins',
      params: { hp: 20 },
      on: 'phaseBegin',
      if: "self.hp < self.maxHp && self.movementType != 'flying'",
      do: [{ type: 'heal', amount: 'hp' }],
    },
  },
}

function gun(name: string, might: number, min: number = 1, max: number = 1): Part {
  return { name, weaponType: 'gun', might, range: { min, max }, effects: [{ type: 'luck' }] }
}

function unitClass(name: string, movement: number, movementType: string, vision: number, weapon: string): Part {
  return { name, baseStats: { hp: 100, movement, vision, strength: 0, magic: 0 }, movementType, weapon }
}

type CostRow = readonly [foot: number, boots: number, tires: number, treads: number]

/** The built-in riders go as tires do, and the armored as treads. */
function ground(name: string, stars: number, [foot, boots, tires, treads]: CostRow): Part {
  const types = ['foot', 'boots', 'tires', 'mounted', 'treads', 'armored', 'flying']
  const byType = [foot, boots, tires, tires, treads, treads, 1]
  return { name, stars, ...costs(types, byType), defenseBonus: 0, evasionBonus: 0, heightLevel: 0 }
}

const REPAIRS: Part = { effects: [{ type: 'repair' }] }

export const WARS: Part = {
  melee: 'classic',
  tuning: FREE_GENRE_TURNS,
  rules: RULES,
  weapons: {
    rifle: gun('Rifle', 30),
    bazooka: gun('Bazooka', 55),
    machineGun: gun('Machine Gun', 35),
    cannon: gun('Cannon', 55),
    heavyCannon: gun('Heavy Cannon', 85),
    howitzer: gun('Howitzer', 70, 2, 3),
    rocketRack: gun('Rocket Rack', 80, 3, 5),
    flakGun: gun('Flak Gun', 45),
    missilePod: gun('Missile Pod', 55),
  },
  classes: {
    infantry: unitClass('Infantry', 3, 'foot', 2, 'rifle'),
    mech: unitClass('Mech', 2, 'boots', 2, 'bazooka'),
    recon: unitClass('Recon', 8, 'tires', 5, 'machineGun'),
    tank: unitClass('Tank', 6, 'treads', 3, 'cannon'),
    heavyTank: unitClass('Heavy Tank', 5, 'treads', 1, 'heavyCannon'),
    artillery: unitClass('Artillery', 5, 'treads', 1, 'howitzer'),
    rockets: unitClass('Rockets', 5, 'tires', 1, 'rocketRack'),
    antiAir: unitClass('Anti-Air', 6, 'treads', 2, 'flakGun'),
    copter: unitClass('Copter', 6, 'flying', 3, 'missilePod'),
  },
  terrain: {
    plains: ground('Plain', 1, [1, 1, 2, 1]),
    road: ground('Road', 0, [1, 1, 1, 1]),
    forest: ground('Wood', 2, [1, 1, 3, 2]),
    mountain: ground('Mountain', 4, [2, 1, 0, 0]),
    river: ground('River', 0, [2, 1, 0, 0]),
    city: { ...ground('City', 3, [1, 1, 1, 1]), ...REPAIRS },
    fortress: { ...ground('Headquarters', 4, [1, 1, 1, 1]), ...REPAIRS },
  },
}
