// Fire Emblem on the Game Boy Advance, with three skills of the later games.
import { costs, FREE_GENRE_TURNS, type Part, row } from './shared.ts'

const RULES: Part = {
  fields: { stats: { con: 8 }, weapons: { brave: false, reaver: false } },
  tables: {
    // Fire, wind and thunder are all anima.
    magicEdge: {
      fire: { light: 1, dark: -1, wind: 0, thunder: 0 },
      wind: { light: 1, dark: -1, thunder: 0, fire: 0 },
      thunder: { light: 1, dark: -1, fire: 0, wind: 0 },
      light: { dark: 1, fire: -1, wind: -1, thunder: -1 },
      dark: { light: -1, fire: 1, wind: 1, thunder: 1 },
      default: 0,
    },
  },
  values: {
    attackSpeed: 'max(0, self.speed - max(0, self.weapon.weight - self.con))',
    edge: '(self.weapon.tome ? magicEdge[self.weapon.element][foe.weapon.element] : weaponEdge[self.weapon.weaponType][foe.weapon.weaponType]) * (self.weapon.reaver == foe.weapon.reaver ? 1 : -2)',
    grounded: "self.movementType != 'flying'",
    levelGap: 'foe.level + 20 * foe.isPromoted - self.level - 20 * self.isPromoted',
  },
  rating: 'strike',
  formulas: {
    damage: {
      might: 'self.weapon.might + self.weapon.forgeBonuses.might',
      triangle: 'self.edge * tuning.weaponTriangleDamageBonus',
      effective: 'self.weapon.effectiveAgainst[foe.movementType] ? total * (tuning.effectiveMultiplier - 1) : 0',
      strength: 'self.weapon.magical ? 0 : self.strength',
      magic: 'self.weapon.magical ? self.magic : 0',
      defense: 'self.weapon.magical ? 0 : -foe.defense',
      resistance: 'self.weapon.magical ? -foe.resistance : 0',
      terrain: 'foe.grounded ? -foe.terrain.defenseBonus : 0',
    },
    hit: {
      weapon: 'self.weapon.hit + self.weapon.forgeBonuses.hit',
      skill: 'self.skill * tuning.hitPerSkill',
      luck: 'floor(self.luck / 2)',
      triangle: 'self.edge * tuning.weaponTriangleHitBonus',
      "target's attack speed": '-foe.attackSpeed * tuning.evasionPerSpeed',
      "target's luck": '-foe.luck',
      terrain: 'foe.grounded ? -foe.terrain.evasionBonus : 0',
    },
    crit: {
      weapon: 'self.weapon.crit + self.weapon.forgeBonuses.crit',
      skill: 'floor(self.skill * tuning.critPerSkill)',
      class: 'self.critBonus',
      "target's luck": '-foe.luck',
    },
    strikes: 'self.attackSpeed - foe.attackSpeed > tuning.doubleAttackSpeedThreshold ? 2 : 1',
    burst: 'self.weapon.brave ? 2 : 1',
    exp: 'damage == 0 ? tuning.minExpGain : clamp(floor(max(3, 31 + self.levelGap) / 3) + (killed ? max(0, tuning.killExpBonus + 3 * self.levelGap) : 0), tuning.minExpGain, tuning.maxExpGain)',
  },
  effects: {
    vantage: {
      description: 'Strikes first when attacked, once wounded',
      params: { hpPercent: 50 },
      if: '!initiating && self.hp * 100 <= self.maxHp * hpPercent',
      formulas: { priority: 'base + 1' },
    },
    wrath: {
      description: 'Crits more often, once wounded',
      params: { hpPercent: 50, crit: 50 },
      if: 'self.hp * 100 <= self.maxHp * hpPercent',
      formulas: { crit: 'base + crit' },
    },
    sol: {
      description: 'A hit may heal by a share of what it took, at a percent chance equal to skill',
      params: { percent: 50 },
      on: 'hit',
      chance: 'self.skill',
      do: [{ type: 'heal', amount: 'damage * percent / 100' }],
    },
    support: {
      description: 'Friends within three cells fight better',
      params: { attack: 1, hit: 5, crit: 5, avoid: 5 },
      aura: { range: 3, who: 'friends', stacks: false },
      formulas: { damage: 'base + attack', hit: 'base + hit', crit: 'base + crit' },
      foeFormulas: { hit: 'base - avoid' },
    },
    recovery: {
      description: 'Heals a share of max HP as its phase begins',
      params: { percent: 20 },
      on: 'phaseBegin',
      if: 'self.hp < self.maxHp',
      do: [{ type: 'heal', amount: 'self.maxHp * percent / 100' }],
    },
  },
}

type WeaponRow = readonly [might: number, hit: number, crit: number, weight: number, maxDurability: number]

function weapon(figures: WeaponRow, rest: Part = {}): Part {
  return { ...row(['might', 'hit', 'crit', 'weight', 'maxDurability'], figures), ...rest }
}

/** Those with no name are built in, and keep their type and range. */
const WEAPONS: Part = {
  ironSword: weapon([5, 90, 0, 5, 46]),
  steelSword: weapon([8, 75, 0, 10, 30]),
  killerSword: weapon([9, 75, 30, 7, 20]),
  armorCleaver: weapon([8, 80, 0, 11, 18]),
  greatSword: weapon([9, 70, 0, 12, 35]),
  braveSword: weapon([9, 75, 0, 12, 30], { name: 'Brave Sword', weaponType: 'sword', brave: true }),
  lanceReaver: weapon([9, 75, 5, 9, 15], { name: 'Lance Reaver', weaponType: 'sword', reaver: true }),
  slimLance: weapon([4, 85, 5, 4, 30], { name: 'Slim Lance', weaponType: 'lance' }),
  ironLance: weapon([7, 80, 0, 8, 45]),
  steelLance: weapon([10, 70, 0, 13, 30]),
  javelin: weapon([6, 65, 0, 11, 20]),
  riderBane: weapon([7, 70, 0, 13, 16]),
  braveLance: weapon([10, 70, 0, 14, 30], { name: 'Brave Lance', weaponType: 'lance', brave: true }),
  ironAxe: weapon([8, 75, 0, 10, 45]),
  steelAxe: weapon([11, 65, 0, 15, 30]),
  handAxe: weapon([7, 60, 0, 12, 20]),
  braveAxe: weapon([10, 65, 0, 16, 30], { name: 'Brave Axe', weaponType: 'axe', brave: true }),
  ironBow: weapon([6, 85, 0, 5, 45]),
  steelBow: weapon([9, 70, 0, 9, 30]),
  fire: weapon([5, 90, 0, 4, 40]),
  wind: weapon([4, 95, 0, 2, 40]),
  thunder: weapon([8, 80, 5, 6, 35]),
  gleam: weapon([4, 95, 5, 6, 35]),
  gloom: weapon([7, 80, 0, 8, 45]),
}

const STATS = ['hp', 'strength', 'magic', 'skill', 'speed', 'luck', 'defense', 'resistance', 'movement', 'con'] as const

function unitClass(name: string, stats: readonly number[], weapon: string, movementType: string = 'foot'): Part {
  return { name, baseStats: row(STATS, stats), weapon, movementType }
}

/** The built-in classes keep their stats, and gain a con. */
const BUILT_IN_CON: Readonly<Record<string, number>> = {
  warrior: 13,
  knight: 13,
  archer: 7,
  mage: 6,
  cleric: 4,
  thief: 6,
  dancer: 4,
  berserker: 13,
  paladin: 11,
  assassin: 8,
  sage: 7,
  general: 15,
  sniper: 8,
  ranger: 9,
  darkKnight: 9,
  bishop: 7,
  valkyrie: 6,
  trickster: 7,
  greatKnight: 13,
}

/** Each is about as it would be at level 8. */
const CLASSES: Part = {
  ...Object.fromEntries(Object.entries(BUILT_IN_CON).map(([id, con]) => [id, { baseStats: { con } }])),
  lord: unitClass('Lord', [25, 8, 0, 9, 10, 9, 7, 3, 5, 7], 'ironSword'),
  myrmidon: unitClass('Myrmidon', [22, 7, 0, 13, 14, 5, 4, 2, 5, 7], 'ironSword'),
  mercenary: unitClass('Mercenary', [25, 8, 0, 11, 10, 4, 6, 2, 5, 10], 'ironSword'),
  fighter: unitClass('Fighter', [30, 10, 0, 7, 7, 3, 4, 1, 5, 12], 'ironAxe'),
  soldier: unitClass('Soldier', [26, 8, 0, 7, 6, 3, 6, 1, 5, 9], 'ironLance'),
  armorKnight: unitClass('Armor Knight', [26, 9, 0, 6, 3, 3, 11, 1, 4, 13], 'ironLance', 'armored'),
  cavalier: unitClass('Cavalier', [25, 8, 0, 7, 8, 4, 7, 2, 7, 9], 'ironLance', 'mounted'),
  pegasusKnight: unitClass('Pegasus Knight', [21, 7, 0, 9, 12, 7, 5, 6, 7, 5], 'slimLance', 'flying'),
  hunter: unitClass('Hunter', [23, 8, 0, 9, 8, 4, 5, 2, 5, 7], 'ironBow'),
  scholar: unitClass('Scholar', [21, 0, 7, 7, 8, 4, 3, 6, 5, 6], 'fire'),
  shaman: unitClass('Shaman', [22, 0, 8, 6, 6, 2, 4, 7, 5, 7], 'gloom'),
  priest: unitClass('Priest', [21, 0, 5, 5, 8, 7, 2, 8, 5, 5], 'heal'),
}

function ground(byType: readonly number[], defenseBonus: number, evasionBonus: number): Part {
  return { ...costs(['foot', 'armored', 'mounted', 'flying'], byType), defenseBonus, evasionBonus, heightLevel: 0 }
}

const FORT: Part = { name: 'Fort', ...ground([2, 2, 2, 1], 2, 20), effects: [{ type: 'recovery' }] }

function skill(name: string, type: string): Part {
  return { name, effects: [{ type }] }
}

export const EMBLEM: Part = {
  melee: 'classic',
  tuning: {
    ...FREE_GENRE_TURNS,
    hitModel: 'average',
    doubleAttackSpeedThreshold: 3,
    effectiveMultiplier: 2,
    killExpBonus: 20,
  },
  rules: RULES,
  weapons: WEAPONS,
  classes: CLASSES,
  skills: {
    vantage: skill('Vantage', 'vantage'),
    wrath: skill('Wrath', 'wrath'),
    sol: skill('Sol', 'sol'),
    support: skill('Support', 'support'),
  },
  terrain: {
    forest: ground([2, 2, 3, 1], 1, 20),
    mountain: ground([4, 0, 0, 1], 1, 30),
    peak: { name: 'Peak', ...ground([0, 0, 0, 1], 2, 40) },
    village: { name: 'Village', ...ground([1, 1, 1, 1], 0, 10) },
    fort: FORT,
    fortress: FORT,
    gate: { name: 'Gate', ...ground([1, 1, 1, 1], 3, 20), effects: [{ type: 'recovery', percent: 10 }] },
  },
}
