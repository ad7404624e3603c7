import { describe, expect, test } from 'vitest'
import { messageOf, PLAINS, placesOf, read, refusal, scenarioOf, withRoster } from './reading.ts'

const ROWS = [
  ['id', 'team', 'x', 'y', 'class', 'skills', 'speed', 'moveRate'],
  ['Zoé', 'player', '0', '1', 'knight', 'heavyBlow; quickJab', '7', '0.5'],
  ['騎士', 'enemy', '2', '3', '', '', '', ''],
]
const UNITS = [
  {
    id: 'Zoé',
    team: 'player',
    at: [0, 1],
    class: 'knight',
    level: 1,
    ai: 'aggressive',
    skills: ['heavyBlow', 'quickJab'],
    stats: { speed: 7 },
    moveRate: 0.5,
  },
  { id: '騎士', team: 'enemy', at: [2, 3], class: 'warrior', level: 1, ai: 'aggressive' },
]
const joined = (delimiter: string, rows = ROWS) =>
  rows.map((row) => row.map((cell) => (cell.includes(' ') ? `"${cell}"` : cell)).join(delimiter)).join('\n')
const CSV = joined(',')
const cell = (column: string, value: string, delimiter = ',') =>
  withRoster(
    ['id,team,x,y,', 'A,ally,0,0,']
      .map((row, index) => `${row.replaceAll(',', delimiter)}"${index ? value : column}"`)
      .join('\n'),
  )

describe('a roster', () => {
  test.each([
    ['commas', CSV],
    ['tabs, whatever the extension', joined('\t')],
    ['bars', joined('|')],
    ['spaces', joined(' ')],
    ['semicolons and decimal commas', joined(';').replace('0.5', '0,5')],
    ['a quoted decimal comma', CSV.replace('0.5', '"0,5"')],
    ['a space after each comma', joined(', ')],
    ['a sep= line', `sep=^\r\n${joined('^')}`],
    ['UTF-16', Buffer.from(`\ufeff${joined('\t')}`, 'utf16le')],
    ['a title, which has other delimiters', `Team; id; notes, part 1\n\n,,\n${CSV}`],
    ['empty rows and a comment', CSV.replaceAll('\n', '\r\n,,,\n  \r# next\n')],
    ['a trailing delimiter', `${CSV.replaceAll('\n', ',\n')},`],
    ['short rows', CSV.replace(/,+$/, '')],
    [
      'columns in another order',
      joined(
        ',',
        ROWS.map((row) => row.toReversed()),
      ),
    ],
    ['headings as people write them', CSV.replace(/.*/, ' ID ,Team,X,Y,CLASS,Skills,Spd,Move Rate (cost/s)')],
    [
      'names as people write them',
      CSV.replace('player', ' Player ').replace('knight', 'KNIGHT').replace('heavyBlow;', 'Heavy Blow,'),
    ],
    ['skills parted by spaces', CSV.replace('heavyBlow;', 'heavyBlow')],
    ['numbers as spreadsheets write them', CSV.replace(',7,', ',7.0,').replace('0.5', '5E-01').replace(',2,', ',２,')],
  ])('reads with %s', async (_, text) => {
    const { scenario, warnings } = await read(withRoster(text))
    expect(scenario.units).toEqual(UNITS)
    expect(warnings).toEqual([])
  })

  test('unknown columns, unnamed ones and totals are passed over with a warning', async () => {
    const { scenario, warnings } = await read(
      withRoster('id,team,x,y,Sped,__proto__,\nA,ally,0,0,3,1,hm\nTotal,,0,0,3,,'),
    )
    expect(scenario.units).toEqual([
      { id: 'A', team: 'ally', at: [0, 0], class: 'warrior', level: 1, ai: 'aggressive' },
    ])
    expect(warnings).toEqual([
      'r.csv:1:5: ignored the unknown columns "Sped" (did you mean "speed"?), "__proto__"',
      'r.csv:2:7: ignored a column without a name, which holds "hm" (row 2, column G)',
      'r.csv:3:1: ignored the row of totals, "Total" (row 3, column A)',
    ])
  })

  test('a file in another legacy encoding is read with a warning', async () => {
    const { warnings } = await read(withRoster(Buffer.from('id,team,x,y\n\xc8\xe2\xe0\xed,ally,0,0', 'latin1')))
    expect(warnings).toEqual([expect.stringContaining('read as Windows-1252')])
  })

  test.each([
    ['weapon', 'None', { weapon: null }],
    ['skills', 'none', { skills: [] }],
    [
      'statuses',
      'Poison:4, blind 2',
      {
        statuses: [
          { type: 'poison', turns: 4 },
          { type: 'blind', turns: 2 },
        ],
      },
    ],
    ['Is Lord', 'WAHR', { isLord: true }],
    ['arrives', '3', { arrives: { round: 3 } }],
    ['stats.hp', '1 200', { stats: { hp: 1200 } }],
    ['moveRate', '1.234,5', { moveRate: 1234.5 }],
    ['moveRate', '1,234.5', { moveRate: 1234.5 }],
    ['moveRate', '1,125', { moveRate: 1.125 }],
    ['moveRate', '1.125', { moveRate: 1.125 }],
    ['name', "'Tis I", { name: "'Tis I" }],
    ['name', "'=1+1", { name: '=1+1' }],
  ])('reads %s %j', async (column, value, expected) => {
    expect((await scenarioOf(cell(column, value))).units[0]).toMatchObject(expected)
  })

  test('is a scenario by itself, on plains', async () => {
    const { scenario, warnings } = await read({ 'army.csv': CSV })
    expect(scenario).toMatchObject({ name: 'army', map: { width: 4, height: 5 }, units: UNITS })
    expect(warnings).toEqual([expect.stringContaining('no map is given')])
  })
})

describe('a faulty roster', () => {
  test.each([
    [
      cell('hp', '1,200'),
      'r.csv:2:5: hp: "1,200" could be thousands or a decimal; write the whole number without "," (row 2, column E)',
    ],
    [cell('hp', '1.200', ';'), 'could be thousands or a decimal'],
    [cell('hp', '#DIV/0!'), "a spreadsheet's error"],
    [cell('hp', '0x10'), '"0x10" is not a number'],
    [cell('hp', '1e999'), 'is not a number'],
    [cell('isLord', 'maybe'), 'neither true nor false'],
    [cell('SPD,speed'.replace(',', '","'), '1'), 'columns E and F both give speed'],
    [withRoster('id,tema,x,y\nA,ally,0,0'), 'r.csv:1: the header has no column "team" (is "tema" meant to be it?)'],
    [withRoster('A,ally,0,0'), 'found no header row'],
    [withRoster('id,team,x,y,moveRate\nA,ally,0,0,0,5'), 'r.csv:2:6: "5" is past the last column'],
    [withRoster('id,team,x,y\nA,ally,0,0\n"B,ally,1,0\nC,ally,2,0'), 'r.csv:3: a quote in row 3 is never closed'],
  ])('is refused with its cause (%#)', async (files, expected) => {
    expect(await messageOf(files)).toContain(expected)
  })

  test('lists each fault once, at its line and column', async () => {
    const files = withRoster('Army\n\nid,name,team,x,y,class\nA,"two\nlines",ally,0,0,knigt\nB,,ally,1,,\nC,,foe,x,0,')
    expect(await placesOf(files)).toEqual(['r.csv:4:6', 'r.csv:6:5', 'r.csv:7:3', 'r.csv:7:4'])
    expect(await messageOf(files)).toMatch(/did you mean "knight"\? \(row 4, column F\).*\(row 5, column E\)/s)
  })

  test('stops listing after a thousand faults', async () => {
    const { problems } = await refusal(withRoster(`id,team,x,y\n${'A,ally,x,0\n'.repeat(3000)}`))
    expect(problems).toHaveLength(1001)
    expect(problems[1000].message).toContain('there are more')
  })
})

describe('catalogue tables', () => {
  const withTable = (table: string, text: string) => ({
    's.json': { map: PLAINS, units: [], [table]: 't.csv' },
    't.csv': text,
  })

  test('a row adds a weapon, or changes only the filled cells of a built-in one', async () => {
    const { weapons } = await scenarioOf(
      withTable('weapons', 'id,Type,Might,Hit,Range,Uses\nsling,Bow,3,70%,2-3,\nIron Sword,,20,,,none'),
    )
    expect(weapons.sling).toEqual({ weaponType: 'bow', might: 3, hit: 70, crit: 0, range: { min: 2, max: 3 } })
    expect(weapons.ironSword).toMatchObject({ weaponType: 'sword', might: 20 })
    expect(weapons.ironSword).not.toHaveProperty('maxDurability')
    expect(weapons).not.toHaveProperty('Iron Sword')
  })

  test('rows whose ids differ only by case are two classes', async () => {
    const { classes } = await scenarioOf(
      withTable('classes', 'id,hp,skills\nwarrior,11,\nWarrior,22,heavyBlow:5; quickJab'),
    )
    expect([classes.warrior.baseStats.hp, classes.Warrior.baseStats.hp]).toEqual([11, 22])
    expect(classes.Warrior.skills).toEqual([
      { skillId: 'heavyBlow', level: 5 },
      { skillId: 'quickJab', level: 1 },
    ])
  })

  test('a repeated id and a missing field name their rows', async () => {
    const message = await messageOf(withTable('weapons', 'id,weaponType\npike,lance\npike,axe\nsling,'))
    expect(message).toContain('t.csv:3:1: the id "pike" is already used in row 2')
    expect(message).toContain('t.csv:4:2: weapons.sling.weaponType: is missing')
  })
})
