import type { Catalogue, ClassSpec } from '../../components/definitions/scenario.ts'
import { growthOf } from './class-growth.ts'

type StatRow = readonly [
  hp: number,
  strength: number,
  magic: number,
  skill: number,
  speed: number,
  luck: number,
  defense: number,
  resistance: number,
  movement: number,
]

/** `skills` gives the level at which each is learnt. */
function basic(name: string, row: StatRow, weapon: string, skills: Readonly<Record<string, number>>): ClassSpec {
  const [hp, strength, magic, skill, speed, luck, defense, resistance, movement] = row
  return {
    name,
    baseStats: { hp, strength, magic, skill, speed, luck, defense, resistance, movement, acuity: 5 },
    movementType: 'foot',
    critBonus: 0,
    weapon,
    skills: Object.entries(skills).map(([skillId, level]) => ({ level, skillId })),
    isPromoted: false,
  }
}

function promoted(name: string, row: StatRow, weapon: string, skills: Readonly<Record<string, number>>): ClassSpec {
  return { ...basic(name, row, weapon, skills), isPromoted: true }
}

const CLASSES: Catalogue<ClassSpec> = {
  warrior: basic('Warrior', [48, 6, 0, 6, 5, 3, 4, 1, 5], 'ironAxe', {}),
  knight: {
    ...basic('Knight', [42, 7, 0, 5, 3, 2, 6, 1, 4], 'ironLance', { steelNerves: 5 }),
    movementType: 'armored',
    offHand: 'shield',
  },
  archer: basic('Archer', [42, 5, 0, 7, 6, 4, 4, 2, 5], 'ironBow', { skewerShot: 5 }),
  mage: basic('Mage', [40, 1, 6, 4, 5, 4, 2, 4, 5], 'fire', { flameBurst: 5 }),
  cleric: basic('Cleric', [40, 1, 4, 4, 5, 6, 2, 6, 5], 'heal', { slowMending: 5 }),
  thief: { ...basic('Thief', [42, 5, 0, 8, 9, 7, 3, 2, 6], 'ironSword', { venomEdge: 5 }), critBonus: 5 },
  dancer: basic('Dancer', [40, 4, 2, 6, 8, 7, 2, 3, 5], 'ironSword', { warDance: 1, honeyedWords: 10 }),
  berserker: {
    ...promoted('Berserker', [50, 7, 0, 6, 6, 2, 4, 1, 6], 'steelAxe', { corneredFury: 1, wideCleave: 5 }),
    critBonus: 10,
  },
  paladin: {
    ...promoted('Paladin', [47, 6, 1, 6, 6, 4, 5, 4, 8], 'steelLance', { heavyBlow: 5 }),
    movementType: 'mounted',
    offHand: 'shield',
  },
  assassin: {
    ...promoted('Assassin', [42, 6, 0, 9, 10, 5, 3, 3, 6], 'killerSword', { venomEdge: 1, quickJab: 5 }),
    critBonus: 15,
  },
  sage: promoted('Sage', [43, 1, 7, 7, 6, 4, 2, 6, 6], 'thunder', { flameBurst: 1, frostBind: 5, fallingStar: 10 }),
  general: {
    ...promoted('General', [50, 7, 0, 6, 3, 3, 7, 3, 5], 'steelLance', { steelNerves: 1, shieldCheck: 5 }),
    movementType: 'armored',
    offHand: 'shield',
  },
  sniper: {
    ...promoted('Sniper', [43, 6, 0, 10, 6, 4, 4, 3, 6], 'steelBow', { skewerShot: 1, drawnShot: 5 }),
    critBonus: 10,
  },
  ranger: {
    ...promoted('Ranger', [44, 6, 0, 7, 7, 4, 4, 3, 7], 'ironBow', { freshLegs: 1 }),
    movementType: 'mounted',
  },
  darkKnight: {
    ...promoted('Dark Knight', [46, 5, 6, 5, 5, 2, 5, 5, 7], 'gloom', { witheringCurse: 1, redMist: 10 }),
    movementType: 'mounted',
  },
  bishop: promoted('Bishop', [42, 1, 7, 6, 5, 7, 2, 7, 6], 'gleam', { soothingLight: 1, holyCross: 5, hushWord: 10 }),
  valkyrie: {
    ...promoted('Valkyrie', [42, 6, 4, 7, 8, 6, 3, 6, 7], 'ironLance', { soothingLight: 5 }),
    movementType: 'flying',
  },
  trickster: promoted('Trickster', [42, 5, 4, 8, 9, 7, 3, 5, 6], 'steelSword', { dustCloud: 1, drowsySong: 5 }),
  greatKnight: {
    ...promoted('Great Knight', [49, 7, 0, 5, 4, 3, 6, 2, 6], 'steelAxe', { thickHide: 1, dazingBlow: 5 }),
    movementType: 'mounted',
    offHand: 'shield',
  },
}

const ANIMA = ['fireTome', 'windTome', 'thunderTome'] as const

/** A promoted class keeps all that the classes before it had. */
const WIELDED: Readonly<Record<string, ClassSpec['weaponTypes']>> = {
  warrior: ['axe', 'mace'],
  knight: ['lance', 'mace'],
  archer: ['bow', 'dagger'],
  mage: ANIMA,
  cleric: ['staff'],
  thief: ['sword', 'dagger'],
  dancer: ['sword', 'dagger'],
  berserker: ['axe', 'mace'],
  paladin: ['sword', 'lance', 'mace'],
  assassin: ['sword', 'bow', 'dagger'],
  sage: [...ANIMA, 'staff'],
  general: ['lance', 'axe', 'mace'],
  sniper: ['bow', 'dagger'],
  ranger: ['sword', 'bow', 'dagger'],
  darkKnight: ['sword', ...ANIMA, 'darkTome'],
  bishop: ['lightTome', 'staff'],
  valkyrie: ['lance', 'staff'],
  trickster: ['sword', 'staff', 'dagger'],
  greatKnight: ['sword', 'lance', 'axe', 'mace'],
}

export const BUILT_IN_CLASSES: Catalogue<ClassSpec> = Object.fromEntries(
  Object.entries(CLASSES).map(([id, spec]) => [
    id,
    { ...spec, weaponTypes: WIELDED[id], ...growthOf(id, spec.isPromoted) },
  ]),
)
