import { readFileSync } from 'node:fs'
import { parse } from 'jsonc-parser'
import type { Plugin, StatusName } from '../../src/index.ts'

/** A plugin with something of everything. */
export const KIT: Plugin = {
  name: 'kit',
  version: 2,
  effects: {
    drain: { afterStrike: ({ damage }, { percent }) => ({ type: 'heal', amount: (damage * Number(percent)) / 100 }) },
    burn: { afterStrike: ({ hit }, { amount, chance }) => hit && { type: 'damage', amount: +amount, chance: +chance } },
    recoil: { afterStrike: (_, { amount }) => ({ type: 'damage', on: 'striker', amount: +amount }) },
    thorns: { afterStruck: ({ hit }, { amount }) => hit && { type: 'damage', amount: +amount } },
    afflict: {
      afterStrike: ({ hit }, { status, chance = 100 }) =>
        hit && { type: 'status', status: status as StatusName, turns: 2, chance: +chance },
    },
  },
  ai: {
    copycat: (_view, _unit, { fallback }) => fallback(),
    moody: (_view, unit, { kind, dice, fallback }) =>
      kind === 'action' && dice.chance(20) ? { type: 'wait', unit } : fallback(),
  },
}

export const shipped = (name: string) =>
  parse(readFileSync(new URL(`../../scenes/${name}.json`, import.meta.url), 'utf8'))

export const withUnits = (scenario: { units: object[] }, change: (unit: object, index: number) => object) => ({
  ...scenario,
  units: scenario.units.map((unit, index) => ({ ...unit, ...change(unit, index) })),
})
