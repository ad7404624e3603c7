import type { Catalogue, Range, WeaponSpec } from '../../components/definitions/scenario.ts'
import type { WeaponTypeName } from '../../components/definitions/vocabulary.ts'

const ADJACENT: Range = { min: 1, max: 1 }
const THROWN: Range = { min: 1, max: 2 }
const SHOT: Range = { min: 2, max: 2 }

function usualRange(weaponType: WeaponTypeName): Range {
  if (weaponType === 'bow') return SHOT
  return weaponType.endsWith('Tome') ? THROWN : ADJACENT
}

function weapon(name: string, weaponType: WeaponTypeName, might: number, hit: number, uses: number): WeaponSpec {
  return { name, weaponType, might, hit, crit: 0, range: usualRange(weaponType), maxDurability: uses }
}

function staff(name: string, base: number, uses: number): WeaponSpec {
  return { ...weapon(name, 'staff', 0, 100, uses), healing: { base } }
}

function dagger(name: string, might: number, hit: number, uses: number): WeaponSpec {
  return {
    ...weapon(name, 'dagger', might, hit, uses),
    reach: { min: 'clinch', max: 'dagger', optimal: 'dagger' },
    manoeuvrePenalty: 0.65,
  }
}

function mace(name: string, might: number, hit: number, uses: number): WeaponSpec {
  return { ...weapon(name, 'mace', might, hit, uses), reach: { min: 'clinch', max: 'mace', optimal: 'mace' } }
}

/** For the clinch, the off hand, or either grip. */
export const CLOSE_WEAPONS: Catalogue<WeaponSpec> = {
  ironDagger: dagger('Iron Dagger', 4, 90, 45),
  steelDagger: { ...dagger('Steel Dagger', 6, 80, 35), crit: 10 },
  parryingDagger: { ...dagger('Parrying Dagger', 3, 90, 45), reach: { min: 'clinch', max: 'sabre', optimal: 'mace' } },
  ironMace: mace('Iron Mace', 8, 80, 50),
  flangedMace: { ...mace('Flanged Mace', 5, 75, 25), effectiveAgainst: ['armored'] },
  bastardSword: { ...weapon('Bastard Sword', 'sword', 4, 80, 40), versatile: { damage: 1.25, hit: 5 } },
  shortSpear: {
    ...weapon('Short Spear', 'lance', 3, 70, 40),
    reach: { min: 'mace', max: 'longsword', optimal: 'longsword' },
    versatile: { damage: 1.25, hit: 0 },
  },
}

export const BUILT_IN_WEAPONS: Catalogue<WeaponSpec> = {
  ironSword: weapon('Iron Sword', 'sword', 5, 85, 45),
  steelSword: weapon('Steel Sword', 'sword', 8, 75, 35),
  killerSword: { ...weapon('Killer Sword', 'sword', 6, 75, 20), crit: 30 },
  armorCleaver: { ...weapon('Armor Cleaver', 'sword', 5, 80, 20), effectiveAgainst: ['armored'] },
  greatSword: { ...weapon('Great Sword', 'sword', 10, 70, 30), twoHanded: true, manoeuvrePenalty: 1.3 },
  ironAxe: weapon('Iron Axe', 'axe', 7, 75, 45),
  steelAxe: weapon('Steel Axe', 'axe', 10, 65, 35),
  handAxe: { ...weapon('Hand Axe', 'axe', 5, 60, 25), range: THROWN },
  ironLance: weapon('Iron Lance', 'lance', 6, 80, 45),
  steelLance: weapon('Steel Lance', 'lance', 9, 70, 35),
  javelin: { ...weapon('Javelin', 'lance', 4, 65, 25), range: THROWN },
  riderBane: { ...weapon('Rider Bane', 'lance', 5, 75, 20), effectiveAgainst: ['mounted'] },
  ironBow: { ...weapon('Iron Bow', 'bow', 6, 80, 45), effectiveAgainst: ['flying'] },
  steelBow: { ...weapon('Steel Bow', 'bow', 9, 70, 35), effectiveAgainst: ['flying'] },
  fire: weapon('Fire', 'fireTome', 5, 85, 40),
  wind: weapon('Wind', 'windTome', 4, 95, 40),
  thunder: { ...weapon('Thunder', 'thunderTome', 6, 75, 35), crit: 5 },
  gloom: weapon('Gloom', 'darkTome', 7, 70, 35),
  gleam: weapon('Gleam', 'lightTome', 4, 90, 35),
  heal: staff('Heal', 10, 30),
  mend: staff('Mend', 20, 15),
  farHeal: { ...staff('Far Heal', 8, 10), range: { min: 1, max: 5 } },
  ...CLOSE_WEAPONS,
}
