// How the built-in classes grow.
import type { ClassSpec } from '../../components/definitions/scenario.ts'
import { STATS, type StatBlock } from '../../components/definitions/vocabulary.ts'

/** In the order of `STATS`: hp, strength, magic, skill, speed, luck, defense, resistance and movement. */
type Row = readonly number[]

const BASIC_CAPS: Row = [80, 20, 20, 20, 20, 30, 20, 20]
const PROMOTED_CAPS: Row = [99, 30, 30, 30, 30, 30, 30, 30]

const BASIC: Readonly<Record<string, readonly [rates: Row, ...promotions: string[]]>> = {
  warrior: [[90, 55, 5, 40, 35, 30, 30, 15], 'berserker'],
  knight: [[80, 50, 5, 35, 25, 25, 50, 20], 'general', 'greatKnight', 'paladin'],
  archer: [[70, 45, 5, 55, 45, 35, 25, 20], 'sniper', 'ranger'],
  mage: [[60, 10, 55, 40, 45, 35, 15, 40], 'sage', 'darkKnight'],
  cleric: [[60, 10, 45, 35, 40, 55, 15, 50], 'bishop', 'valkyrie'],
  thief: [[70, 40, 10, 55, 60, 50, 25, 20], 'assassin', 'trickster'],
  dancer: [[60, 25, 20, 40, 60, 60, 20, 30], 'trickster'],
}

const PROMOTED: Readonly<Record<string, readonly [rates: Row, bonuses: Row]>> = {
  berserker: [
    [90, 60, 5, 40, 40, 25, 25, 15],
    [4, 2, 0, 1, 1, 0, 1, 1, 1],
  ],
  paladin: [
    [75, 45, 10, 40, 40, 35, 35, 30],
    [3, 1, 1, 1, 2, 0, 0, 2, 3],
  ],
  assassin: [
    [65, 40, 5, 60, 60, 40, 20, 20],
    [3, 2, 0, 2, 1, 0, 1, 1, 0],
  ],
  sage: [
    [60, 10, 55, 45, 40, 35, 15, 45],
    [3, 0, 2, 2, 1, 0, 1, 2, 1],
  ],
  general: [
    [85, 50, 5, 35, 20, 25, 50, 25],
    [5, 1, 0, 1, 0, 1, 2, 2, 1],
  ],
  sniper: [
    [70, 45, 5, 60, 40, 35, 25, 25],
    [3, 2, 0, 3, 1, 0, 1, 1, 1],
  ],
  ranger: [
    [70, 40, 5, 45, 50, 35, 25, 25],
    [3, 1, 0, 1, 1, 0, 1, 1, 2],
  ],
  darkKnight: [
    [75, 35, 40, 35, 35, 20, 35, 35],
    [4, 3, 1, 1, 0, 0, 3, 1, 2],
  ],
  bishop: [
    [60, 10, 50, 40, 35, 55, 15, 55],
    [3, 0, 3, 2, 0, 1, 1, 2, 1],
  ],
  valkyrie: [
    [60, 35, 30, 45, 55, 45, 20, 45],
    [2, 4, 0, 2, 2, 0, 1, 1, 2],
  ],
  trickster: [
    [65, 35, 30, 50, 55, 55, 20, 35],
    [2, 1, 3, 1, 1, 1, 1, 3, 0],
  ],
  greatKnight: [
    [85, 50, 5, 35, 30, 25, 45, 20],
    [4, 2, 0, 1, 1, 1, 1, 1, 2],
  ],
}

function byStat(row: Row): Partial<StatBlock> {
  return Object.fromEntries(row.map((value, stat) => [STATS[stat], value]))
}

export function growthOf(id: string, isPromoted: boolean): Partial<ClassSpec> {
  if (isPromoted) {
    const [growthRates, promotionBonuses] = PROMOTED[id].map(byStat)
    return { growthRates, statCaps: byStat(PROMOTED_CAPS), promotionBonuses }
  }
  const [rates, ...promotionOptions] = BASIC[id]
  return { growthRates: byStat(rates), statCaps: byStat(BASIC_CAPS), promotionOptions }
}
