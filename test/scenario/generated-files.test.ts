import { readFileSync } from 'node:fs'
import Ajv from 'ajv'
import { describe, expect, it } from 'vitest'
import { generatedFiles } from '../../scripts/reference/generated-files.ts'
import { jsonSchema } from '../../scripts/reference/json-schema.ts'
import { expandScenario, parseScenario } from '../../src/scenario/index.ts'
import { asJson, HOUSE, input, RICH, withHero } from './fixtures.ts'

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8').replaceAll('\r\n', '\n')

it.each(Object.entries(generatedFiles()).map(([path, text]) => ({ path, text })))(
  '$path is current',
  ({ path, text }) => {
    expect(read(path) === text, `${path} is out of date: run "npm run reference"`).toBe(true)
  },
)

describe('the JSON Schema', () => {
  const accepts = new Ajv({ allowUnionTypes: true }).compile(jsonSchema())

  it.each([
    ['partial overrides', { $schema: 'x.json', ...RICH }],
    ['an expanded scenario', expandScenario(parseScenario(RICH))],
    ['a Tiled map with no units', { map: { tiled: 'a.tmx', legend: { 30: 'sand' } } }],
    ['own rules and names', HOUSE],
    ['own rules in full', expandScenario(parseScenario(HOUSE))],
    ['rules alone', { rules: HOUSE.rules }],
    ['a change to a unit that it extends', { extends: ['a.json'], units: [{ id: 'A', stats: { con: 2 } }] }],
    ['spreadsheets', input({ units: 'a.csv', weapons: 'b.csv', classes: 'c.csv' })],
  ])('accepts %s', (_, scenario) => {
    accepts(asJson(scenario))
    expect(accepts.errors).toBeNull()
  })

  it.each([
    ['no units', { map: { width: 1, height: 1 } }],
    ['a misspelt key', withHero({ wepon: 'fire' })],
    ['a cell of three numbers', withHero({ at: [0, 0, 0] })],
    ['a fraction of might', input({ weapons: { fire: { might: 1.5 } } })],
    ['an own stat without rules', withHero({ stats: { con: 2 } })],
    ['an own field without rules', input({ weapons: { fire: { blows: 2 } } })],
    ['an own type without rules', input({ classes: { monk: { movementType: 'treads' } } })],
    ['a unit with no team', input({ units: [{ id: 'A', at: [0, 0] }] })],
    ['a misspelt formula', input({ rules: { formulas: { damge: 1 } } })],
    ['an unknown constant', input({ tuning: { luckiness: 1 } })],
  ])('refuses %s', (_, scenario) => {
    expect(accepts(scenario)).toBe(false)
  })
})

describe('the manual', () => {
  const page = read('docs/scenario.md')
  const examples = [...page.matchAll(/```json\n(.*?)```/gs)].map(([, text]) => JSON.parse(text))

  it('shows scenarios that are valid', () => {
    expect(examples.map((example) => parseScenario(example).units.length)).toEqual([4])
  })

  it('shows problems as they are printed', () => {
    const broken = asJson(examples[0])
    broken.units[0].weapon = 'pkie'
    broken.units[2].at = [3, 0]
    broken.tuning = { critMultipler: 2 }
    expect(() => parseScenario(broken)).toThrow(page.match(/```\n(The scenario has.*?)\n```/s)[1])
  })
})
