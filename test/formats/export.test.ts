import fc from 'fast-check'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { exportScenario } from '../../src/formats/export-scenario.ts'
import { parseScenario, type Scenario } from '../../src/scenario/index.ts'
import { PLAINS, read } from './reading.ts'

const DELIMITERS = [',', ';', '\t'] as const

async function expectLossless(scenario: Scenario, delimiter: (typeof DELIMITERS)[number]) {
  const files = Object.fromEntries(exportScenario(scenario, delimiter))
  expect(await read({ 'scenario.json': '', ...files })).toEqual({ scenario, warnings: [] })
}

test.each(DELIMITERS)('every field comes back through %j', async (delimiter) => {
  const scenario = parseScenario({
    map: PLAINS,
    weapons: {
      pike: {
        weaponType: 'lance',
        crit: -5,
        reach: { max: 'near' },
        effectiveAgainst: [],
        forgeBonuses: { hit: 5 },
        healing: { base: 1, scaling: 'magic' },
        manoeuvrePenalty: 1.125,
        twoHanded: false,
        cost: 500,
        id: 'other',
      },
      Fire: { weaponType: 'bow', element: 'wind' },
      none: { weaponType: 'axe' },
      ironSword: { maxDurability: null },
    },
    classes: { knight: { weapon: null, offHand: null, skills: [] }, hero: { weapon: 'none', growthRates: { hp: 80 } } },
    units: [
      { id: 'A', team: 'ally', at: [0, 0], weapon: null, skills: [], stats: {}, offHand: null, inventory: ['none'] },
      {
        id: 'B',
        team: 'enemy',
        at: [1, 0],
        weapon: 'none',
        moveRate: 1e-7,
        leash: 0,
        arrives: { round: 2 },
        isLord: false,
      },
      { id: 'C', team: 'player', at: [2, 0], deck: ['feint'], currentHp: 3, statuses: [{ type: 'stun', turns: 2 }] },
    ],
  })
  await expectLossless(scenario, delimiter)
})

const pieces = fc.constantFrom(
  ...`'"=+-@#,;|:[] 07e.`,
  'e\u0301',
  'a',
  '騎',
  'none',
  'TRUE',
  'Total',
  'id',
  '\u00a0',
  '\ufeff',
)
const ids = fc.string({ unit: pieces, minLength: 1, maxLength: 4 })
const words = fc.string({ unit: fc.oneof(pieces, fc.constantFrom('\n', '\r', '\t', '\0', '\ud800')), maxLength: 5 })

test('any text comes back, and no cell is a formula', async () => {
  const check = async (id: string, name: string, delimiter: (typeof DELIMITERS)[number]) => {
    const scenario = parseScenario({
      map: PLAINS,
      weapons: { [id]: { weaponType: 'bow', description: name } },
      skills: { [id]: {} },
      classes: { [id]: { weapon: id, skills: [id] } },
      units: [{ id, name, team: 'ally', at: [0, 0], class: id, skills: [id, 'quickJab'], inventory: [id] }],
    })
    await expectLossless(scenario, delimiter)
    const tables = [...exportScenario(scenario, delimiter)].filter(([file]) => !file.endsWith('json'))
    const cells = tables.flatMap(([, text]) => Papa.parse<string[]>(text, { delimiter }).data.flat())
    expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([])
  }
  await fc.assert(fc.asyncProperty(ids, words, fc.constantFrom(...DELIMITERS), check), { seed: 1, numRuns: 100 })
})

test('an id that a spreadsheet would turn into a number is marked as text', () => {
  const units = ['007', '1E3', '1-2', '12', '1P'].map((id, x) => ({ id, team: 'ally', at: [x, 0] }))
  const table = exportScenario(parseScenario({ map: PLAINS, units })).get('units.csv') ?? ''
  expect(table.match(/(?<=\n)[^,]+/g)).toEqual(["'007", "'1E3", "'1-2", '12', '1P'])
})
