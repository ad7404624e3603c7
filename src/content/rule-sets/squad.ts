// A firefight in the manner of XCOM: cover, flanking, overwatch and fog.
import { MOVEMENT_TYPES } from '../../../components/definitions/vocabulary.ts'
import { WEATHER_SIGHT } from '../rules.ts'
import { costs, FREE_GENRE_TURNS, type Part } from './shared.ts'

const RULES: Part = {
  fields: { stats: { aim: 70, vision: 9 }, weapons: { bestRange: 1, falloff: 0 } },
  weaponTypes: ['gun'],
  values: { flanked: 'self.cover == 0' },
  formulas: {
    damage: { weapon: 'self.weapon.might', armor: '-foe.defense' },
    hit: {
      aim: 'self.aim',
      range: 'self.weapon.falloff * (4 - abs(distance - self.weapon.bestRange))',
      height: 'self.terrain.heightLevel > foe.terrain.heightLevel ? tuning.heightAdvantageHitBonus : 0',
      cover: '-foe.cover',
    },
    crit: { weapon: 'self.weapon.crit', flanking: 'foe.flanked ? 40 : 0' },
    critDamage: 'damage * tuning.critMultiplier',
    strikes: 1,
    counters: false,
    skillDamage: 'power',
    exp: 0,
    sight: { vision: 'self.vision', height: '2 * self.terrain.heightLevel', ...WEATHER_SIGHT },
  },
  effects: {
    reactionFire: {
      on: 'foeMoves',
      watch: 12,
      if: 'distance >= self.weapon.range.min && distance <= self.weapon.range.max',
      do: [{ type: 'strike' }, { type: 'cure', status: 'overwatch' }],
    },
    heavy: {
      description: 'Aims badly after a move',
      params: { penalty: 25 },
      if: 'self.moved > 0',
      formulas: { hit: 'base - penalty' },
    },
  },
  statuses: {
    overwatch: {
      name: 'Overwatch',
      description: 'Fires once, in haste, at the first foe that moves in its sight and range',
      formulas: { hit: 'base - 15', crit: 0 },
      effects: [{ type: 'reactionFire' }],
      endsOnDamage: true,
    },
  },
}

function gun(
  name: string,
  might: number,
  crit: number,
  [min, bestRange, max]: readonly number[],
  falloff: number,
): Part {
  return { name, weaponType: 'gun', might, crit, range: { min, max }, bestRange, falloff }
}

function soldier(name: string, weapon: string, baseStats: Part, ...skills: string[]): Part {
  return {
    name,
    weapon,
    baseStats: { hp: 10, movement: 4, strength: 0, magic: 0, defense: 0, ...baseStats },
    skills: ['overwatch', ...skills].map((skillId) => ({ skillId, level: 1 })),
  }
}

function ground(name: string, cost: number, fields: Part): Part {
  return {
    name,
    ...costs(
      MOVEMENT_TYPES,
      MOVEMENT_TYPES.map((type) => (type === 'flying' ? 1 : cost)),
    ),
    ...fields,
  }
}

export const SQUAD: Part = {
  melee: 'classic',
  sight: { lineOfSight: true, fog: true },
  tuning: { ...FREE_GENRE_TURNS, critMultiplier: 1.5, heightAdvantageHitBonus: 20 },
  rules: RULES,
  weapons: {
    carbine: gun('Carbine', 4, 0, [1, 3, 9], 3),
    shotgun: gun('Shotgun', 6, 15, [1, 1, 5], 8),
    longRifle: { ...gun('Long Rifle', 5, 15, [2, 8, 12], 4), effects: [{ type: 'heavy' }] },
    supportGun: { ...gun('Support Gun', 5, 0, [1, 5, 9], 1), effects: [{ type: 'heavy', penalty: 10 }] },
  },
  items: { medkit: { name: 'Medkit', effect: { type: 'heal', healAmount: 6 }, range: { min: 0, max: 1 }, uses: 2 } },
  skills: {
    overwatch: {
      name: 'Overwatch',
      description: 'Holds fire for the first foe that moves in sight',
      seconds: 0,
      range: { min: 0, max: 0 },
      statusEffect: { type: 'overwatch' },
    },
    grenade: {
      name: 'Grenade',
      description: 'Goes over walls, and cover is no help',
      seconds: 0,
      cooldown: 60,
      range: { min: 2, max: 5 },
      indirect: true,
      aoePattern: 'circle',
      friendlyFire: true,
      damage: { base: 3 },
    },
  },
  classes: {
    trooper: soldier('Trooper', 'carbine', {}, 'grenade'),
    assault: soldier('Assault', 'shotgun', { hp: 12, movement: 6, aim: 65 }),
    marksman: soldier('Marksman', 'longRifle', { hp: 8, aim: 75, vision: 11 }),
    gunner: soldier('Gunner', 'supportGun', { movement: 3, defense: 1 }),
    medic: soldier('Medic', 'carbine', {}),
  },
  terrain: {
    crate: ground('Crate', 0, { cover: 20 }),
    sandbags: ground('Sandbags', 0, { cover: 40 }),
    window: ground('Window', 3, { cover: 40 }),
    brush: ground('Brush', 2, { conceals: true }),
    roof: ground('Roof', 2, { heightLevel: 1 }),
    road: ground('Road', 1, {}),
  },
}
