import { describe, expect, test } from 'vitest'
import { FILE_LIMITS } from '../../src/formats/index.ts'
import { messageOf, PLAINS, placesOf, refusal, scenarioOf } from './reading.ts'

const JSON_TEXT = `// A ford
{
  "name": "Zoé’s €",
  "map": { "rows": ["..F", ".~."], }, /* two rows */
  "units": [{ "id": "Zoé", "team": "player", "at": [0, 1] },],
}
`
const YAML_TEXT = `# A ford
name: Zoé’s €
map:
  rows:
    - ..F
    - .~.
units:
  - id: Zoé
    team: player
    at: [0, 1]
`
const yamlWith = (units: string, more = '') => ({ 's.yaml': `map: {width: 4, height: 4}\nunits:\n${units}\n${more}` })

describe.each([
  ['s.json', JSON_TEXT],
  ['s.yaml', YAML_TEXT],
  ['S.YML', YAML_TEXT],
  ['json-without-extension', JSON_TEXT],
  ['yaml.txt', YAML_TEXT],
])('%s', (name, text) => {
  test.each([
    ['as it is', text],
    ['with a byte-order mark', `\ufeff${text}`],
    ['in UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['in big-endian UTF-16 without a mark', Buffer.from(text, 'utf16le').swap16()],
    ['in Windows-1252', Buffer.from(text.replace('’', '\x92').replace('€', '\x80'), 'latin1')],
    ['with Windows line ends', text.replaceAll('\n', '\r\n')],
    ['with old Mac line ends', text.replaceAll('\n', '\r')],
    ['with its accents apart', text.normalize('NFD')],
    ['in a code fence', `\`\`\`text\n${text}\`\`\`\n`],
  ])('reads %s', async (_, data) => {
    expect(await scenarioOf({ [name]: data })).toMatchObject({
      name: 'Zoé’s €',
      map: { rows: ['..F', '.~.'] },
      units: [{ id: 'Zoé', team: 'player', at: [0, 1] }],
    })
  })
})

describe('places', () => {
  test('in JSON, an unknown key is at the key, a bad value at the value and a missing one at its owner', async () => {
    const text =
      '{ "map": { "width": 2, "height": 2 },\r\n"units": [\r\n  { "id": "A", "tema": 1,\r\n    "at": [0, "x"] }] }'
    expect(await placesOf({ 's.json': text })).toEqual(['s.json:3:3', 's.json:3:16', 's.json:4:15'])
    expect(await messageOf({ 's.json': text })).toContain(
      's.json:3:16: units.A.tema: unknown key "tema"; did you mean "team"?',
    )
  })

  test('in YAML, a merged value is where its anchor has it', async () => {
    const files = yamlWith('- &a {id: A, team: player, at: [0, 0],\n   level: "high"}\n- {<<: *a, id: B, at: [1, 0]}')
    expect(await placesOf(files)).toEqual(['s.yaml:4:11', 's.yaml:4:11'])
  })

  test.each([
    ['s.json', '{\n "a": 1\n "b": 2 }', 's.json:3:2: not valid JSON: a comma is missing'],
    ['s.json', "{\n 'a': 1 }", 's.json:2:2: not valid JSON: keys and text take straight double quotes'],
    ['s.json', '{ "a": NaN }', 's.json:1:8: not valid JSON: unexpected "NaN"'],
    ['s.json', '{ "a": "maps\\ford\\x" }', 'a lone backslash'],
    ['s.json', '{ "a": [1', 'a closing ] is missing'],
    ['s.json', '{ "a": 1,\n  "a": 2 }', 's.json:2:3: the key "a" is given twice'],
    ['s.json', '[]', 's.json:1:1: this is not a scenario'],
    ['s.json', ' \n', 's.json: this file is empty'],
    ['s.json', '{ "a": "\0" }', 'NUL'],
    ['s.xlsx', 'PK\x03\x04', 'save each sheet as CSV'],
    ['s.yaml', 'a: 1\na: 2', 's.yaml:2:1: the key "a" is given twice'],
    ['s.yaml', 'a:\n\tb: 1', /s.yaml:2:\d: not valid YAML: tab/],
    ['s.yaml', 'a: 1\n---\nb: 2', 's.yaml:3:1: a second YAML document'],
    ['s.yaml', 'a: !!js/function x', 'the tag "!!js/function" means nothing here'],
    ['s.yaml', 'a: &a [*a]', 's.yaml:1:8: the alias "*a" has no finished anchor'],
    ['s.yaml', 'map:\n  rows:\n    - #..#', 'if it starts with #, put it in quotes'],
    ['s.yaml', '# nothing', 'this is not a scenario'],
  ])('%s holding %j is refused', async (name, text, expected) => {
    expect(await messageOf({ [name]: text })).toMatch(expected)
  })

  test('a missing file is the fault of the line that names it', async () => {
    expect(await messageOf({ 'a/s.yaml': 'map: {}\nunits: ..\\b\\r.csv' })).toBe(
      'a/s.yaml:2:8: cannot read a/../b/r.csv: no such file',
    )
  })
})

test('YAML keeps ids, seeds and rows that look like numbers as they are written', async () => {
  const text =
    'seed: 1.10\nmap:\n  rows: [010, 1e1]\n  legend: {0: plains, 1: forest, e: sand}\nunits: [{id: 007, team: ally, at: [0, 0]}]'
  expect(await scenarioOf({ 's.yaml': text })).toMatchObject({
    seed: '1.10',
    map: { rows: ['010', '1e1'] },
    units: [{ id: '007' }],
  })
})

describe('names', () => {
  const unit = { id: 'Boss', team: ' Enemy ', at: [0, 0] }

  test('any letter case and spacing finds a name', async () => {
    const scenario = await scenarioOf({
      's.json': {
        melee: 'CLASSIC',
        map: { grid: 'Hex', layout: 'Even R', rows: ['f'], legend: { f: 'Forest' } },
        weapons: { pike: { weaponType: 'Fire Tome', effectiveAgainst: ['FLYING'] } },
        classes: { hero: { weapon: 'Pike', skills: ['Heavy Blow', { skillId: 'quick-jab' }] } },
        units: [
          { ...unit, class: ' Hero ', inventory: ['Iron Sword'], ai: 'Idle', statuses: [{ type: 'Poison', turns: 1 }] },
        ],
        victory: [{ type: 'Boss Kill', targetUnitId: 'boss' }],
      },
    })
    expect(scenario).toMatchObject({
      melee: 'classic',
      map: { grid: 'hex', layout: 'even-r', legend: { f: 'forest' } },
      weapons: { pike: { weaponType: 'fireTome', effectiveAgainst: ['flying'] } },
      classes: { hero: { weapon: 'pike', skills: [{ skillId: 'heavyBlow' }, { skillId: 'quickJab' }] } },
      units: [
        {
          id: 'Boss',
          team: 'enemy',
          class: 'hero',
          inventory: ['ironSword'],
          ai: 'idle',
          statuses: [{ type: 'poison' }],
        },
      ],
      victory: [{ type: 'bossKill', targetUnitId: 'Boss' }],
    })
  })

  test('ids that differ only by case stay distinct, and a third spelling is not guessed', async () => {
    const weapons = { pike: { weaponType: 'lance', might: 1 }, Pike: { weaponType: 'lance', might: 2 } }
    const holding = (weapon: string) => ({ 's.json': { map: PLAINS, weapons, units: [{ ...unit, weapon }] } })
    expect((await scenarioOf(holding('pike'))).units[0].weapon).toBe('pike')
    expect((await scenarioOf(holding(' Pike '))).units[0].weapon).toBe('Pike')
    expect(await messageOf(holding('PIKE'))).toContain('unknown weapon "PIKE"')
  })
})

describe('limits', () => {
  test.each(['s.json', 's.yaml'])('%s takes __proto__ for an unknown key', async (name) => {
    const text = '{ "__proto__": { "seed": "x" }, "map": { "width": 1, "height": 1, "__proto__": {} }, "units": [] }'
    const { problems } = await refusal({ [name]: text })
    expect(problems.map(({ path }) => path)).toEqual(['__proto__', 'map.__proto__'])
    expect(Object.prototype).not.toHaveProperty('seed')
  })

  test.each(['s.json', 's.yaml'])('%s is refused past the nesting limit', async (name) => {
    for (const depth of [201, 100_000]) {
      expect(await messageOf({ [name]: '['.repeat(depth) + ']'.repeat(depth) })).toContain('more than 200 levels deep')
    }
  })

  test('aliases that multiply are refused before they are expanded', async () => {
    const levels = Array.from(
      { length: 30 },
      (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]`,
    )
    expect(await messageOf({ 's.yaml': ['a0: &a0 [x]', ...levels].join('\n') })).toContain(
      'aliases repeat over 2,000,000',
    )
  })

  test('aliases cannot nest past the limit either', async () => {
    const levels = Array.from({ length: 300 }, (_, level) => `a${level + 1}: &a${level + 1} [*a${level}]`)
    expect(await messageOf({ 's.yaml': ['a0: &a0 [x]', ...levels].join('\n') })).toContain('levels deep')
  })

  test('a thousand units may share one anchor', async () => {
    const units = Array.from({ length: 1000 }, (_, x) => `- {<<: *a, id: U${x}, at: [${x}, 1]}`).join('\n')
    const text = `map: {width: 1000, height: 2}\nunits:\n- &a {id: A, team: Ally, at: [0, 0], stats: {hp: 9}}\n${units}`
    expect((await scenarioOf({ 's.yaml': text })).units[1000]).toMatchObject({
      id: 'U999',
      team: 'ally',
      stats: { hp: 9 },
    })
  })

  test.each([
    ['s.yaml', 3_000_001, '3,000,000 values'],
    ['s.csv', 20_000_001, '20,000,000 cells'],
  ])('%s with too many values is refused before it is parsed', async (name, commas, limit) => {
    expect(await messageOf({ [name]: `id,team,x,y\n${','.repeat(commas)}` })).toContain(limit)
  })

  test('an object with too many keys is refused', async () => {
    const keys = Array.from({ length: FILE_LIMITS.keys + 1 }, (_, index) => `"k${index}":0`)
    expect(await messageOf({ 's.json': `{"tuning":{${keys}}}` })).toContain('over 200,000 keys')
  })

  test('a file over the size limit is refused', async () => {
    expect(await messageOf({ 's.json': new Uint8Array(FILE_LIMITS.fileBytes + 1) })).toContain('size limit of 64 MiB')
  })
})
