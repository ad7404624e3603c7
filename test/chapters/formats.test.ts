import { expect, test } from 'vitest'
import { exportScenario } from '../../src/formats/export-scenario.ts'
import { messageOf, read, scenarioOf } from '../formats/reading.ts'
import { GROUND, objects, properties, tmx, withMap } from '../formats/tiled-maps.ts'

const thing = (type: string, where: string, values: Record<string, string>) =>
  `<object id="4" type="${type}" ${where}>${properties(values)}</object>`
const MAP = { grid: 'square', width: 6, height: 6 }
const UNITS =
  'id,team,x,y,arrives,drops\nAda,player,0,0,,\nRex,enemy,5,5,event,Door Key; cureAll\nOx,enemy,4,4,3 or event,\n'
const sheets = (events: string) => ({
  's.json': { map: MAP, units: 'u.csv', events: 'e.csv' },
  'u.csv': UNITS,
  'e.csv': events,
})

test('Tiled objects give doors, chests, events, drops and late arrivals', async () => {
  const body = [
    thing('unit', 'name="Rex" x="5" y="5"', { team: 'enemy', arrives: 'Event', drops: 'doorKey' }),
    thing('Door', 'x="20" y="0" width="10" height="20"', { requiresKey: 'true' }),
    thing('chest', 'x="5" y="15"', { item: 'Iron Sword', requiresKey: 'false' }),
    thing('event', 'name="Ambush" x="0" y="0" width="20" height="10"', {
      on: 'Enter',
      once: 'true',
      arrive: 'Rex',
      say: 'Now; at them!',
    }),
    thing('event', 'x="5" y="5"', { on: 'round', round: '3', lose: 'true', win: 'false' }),
  ]
  const { map, events, units } = await scenarioOf(withMap(tmx(GROUND + objects(body.join('')))))
  expect(units[0]).toMatchObject({ arrives: { event: true }, drops: ['doorKey'] })
  expect(map.doors).toEqual([
    { at: [2, 0], requiresKey: true },
    { at: [2, 1], requiresKey: true },
  ])
  expect(map.chests).toEqual([{ at: [0, 1], item: 'ironSword', requiresKey: false }])
  expect(events).toEqual([
    {
      name: 'Ambush',
      on: 'enter',
      at: [
        [0, 0],
        [1, 0],
      ],
      once: true,
      do: [
        { type: 'say', text: 'Now; at them!' },
        { type: 'arrive', unit: 'Rex' },
      ],
    },
    { on: 'round', round: 3, do: [{ type: 'lose' }] },
  ])
})

test("another game's door is left out, with a word", async () => {
  const { scenario, warnings } = await read(
    withMap(tmx(GROUND + objects(thing('door', 'x="5" y="5"', { to: 'cellar' })))),
  )
  expect([scenario.map.doors, warnings]).toEqual([
    undefined,
    [expect.stringContaining('lack the property "requiresKey"')],
  ])
})

test('a table of events has a column for each action', async () => {
  const rows = [
    'on,at,unit,target,if,flag,give,team,terrain,set,do',
    'visit,"(1,2); (1,3)",,,flags.n < 2,seen; n=flags.n + 1,cureAll,,swamp,units.Ox.ai=idle; units.Ox.leash=2,',
    'talk,,Ada,Ox,,,,player,,,"{""type"": ""heal"", ""amount"": 5}"',
  ]
  expect((await scenarioOf(sheets(rows.join('\n')))).events).toEqual([
    {
      on: 'visit',
      at: [
        [1, 2],
        [1, 3],
      ],
      if: 'flags.n < 2',
      do: [
        { type: 'flag', name: 'seen' },
        { type: 'flag', name: 'n', value: 'flags.n + 1' },
        { type: 'give', item: 'cureAll' },
        { type: 'terrain', to: 'swamp' },
        { type: 'set', path: 'units.Ox.ai', value: 'idle' },
        { type: 'set', path: 'units.Ox.leash', value: 2 },
      ],
    },
    {
      on: 'talk',
      unit: 'Ada',
      target: 'Ox',
      do: [
        { type: 'team', to: 'player' },
        { type: 'heal', amount: 5 },
      ],
    },
  ])
})

test.each([
  ['on,at,say,give\nvisit,"1,2",Hi,gold', /e\.csv:2:4.*unknown weapon or item "gold"/],
  ['on,at,say\nvisit,"1,2,3",Hi', /e\.csv:2:2.*not a cell such as 3,4/],
  ['on,round,set\nround,1,units.Ox.ai', /e\.csv:2:3.*name=value/],
  ['trigger,round,say\nround,1,Hi', /no column "on" \(is "trigger" meant to be it\?\)/],
])('a slip in %j is traced to its cell', async (events, message) => {
  expect(await messageOf(sheets(events))).toMatch(message)
})

test('an export reads back the same', async () => {
  const scenario = await scenarioOf(sheets('on,round,arrive\nround,2,Rex; Ox'))
  const { 'scenario.json': main, ...tables } = Object.fromEntries(exportScenario(scenario))
  expect(tables['units.csv']).toContain('3 or event')
  expect(await scenarioOf({ 's.json': main, ...tables })).toEqual(scenario)
})
