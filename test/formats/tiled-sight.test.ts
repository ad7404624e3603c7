import { describe, expect, test } from 'vitest'
import { createBattle } from '../../src/index.ts'
import { messageOf, read, scenarioOf } from './reading.ts'
import { layer, properties, SQUARE, withMap } from './tiled-maps.ts'

/** Tiles 1 and 2 are plain plains and forest, and the rest have these properties. */
function mapWith(tiles: Record<string, string>[], layers: string[], own: Record<string, string> = {}) {
  const all = [{ terrain: 'plains' }, { terrain: 'forest' }, ...tiles]
  const tileset = all.map((values, id) => `<tile id="${id}">${properties(values)}</tile>`).join('\n')
  const body = layers.map((cells) => layer(cells)).join('')
  return `<map width="3" height="2" ${SQUARE}>${properties(own)}\n<tileset firstgid="1">${tileset}</tileset>${body}</map>`
}
const SIGHT = { sight: { lineOfSight: true } }
const UNITS = { units: [{ id: 'a', team: 'player', at: [0, 0] }], victory: [] }

describe("a tile's properties", () => {
  test('set the fields of its terrain, when all its cells agree', async () => {
    const map = mapWith([{ terrain: 'forest', Conceals: 'true', cover: '12.5' }], ['1,3,1,3,1,1'])
    const scenario = await scenarioOf(withMap(map))
    expect(scenario.map.rows).toEqual(['.F.', 'F..'])
    expect(scenario.terrain.forest).toMatchObject({ conceals: true, cover: 12.5, movementCost: { foot: 2 } })
  })

  test('make a copy of the terrain beneath, where cells differ', async () => {
    const map = mapWith([{ blocks_sight: 'true' }, { cover: '20' }], ['1,1,1,1,2,2', '0,3,0,0,4,0', '0,4,0,0,0,0'])
    const terrain = { forest: { evasionBonus: 33 } }
    const scenario = await scenarioOf(withMap(map, {}, { ...SIGHT, ...UNITS, terrain }))
    const battle = createBattle(scenario)
    expect(battle.cell([1, 0])?.terrain).toBe('plains+blocksSight+cover20')
    expect(battle.cell([1, 1])).toMatchObject({ terrain: 'forest+cover20', evasion: 33 })
    expect(scenario.terrain.forest.cover).toBeUndefined()
    expect([battle.sees([0, 0], [2, 0]), battle.sees([0, 1], [2, 1])]).toEqual([false, true])
  })

  test('are covered by a tile that names a terrain, and count for a tile in the legend', async () => {
    const map = mapWith([{ blocksSight: 'true' }], ['3,3,1,1,1,1', '2,0,0,0,0,0'])
    const { terrain } = await scenarioOf(withMap(map, { legend: { 3: 'sand' } }))
    expect([terrain.forest.blocksSight, terrain.sand.blocksSight]).toEqual([undefined, true])
  })

  test('are refused under sight if they make no sense, and otherwise passed over', async () => {
    const map = mapWith([{ terrain: 'sand', cover: 'heavy', heightLevel: '2' }], ['3,1,1,1,1,1'])
    expect(await messageOf(withMap(map, {}, SIGHT))).toMatch(/m\.tmx:4:\d+.*cover: "heavy".*global tile id 3/)
    const { scenario, warnings } = await read(withMap(map))
    expect(warnings.join()).toContain('ignored the property cover')
    expect(scenario.terrain.sand.heightLevel).toBe(0)
    const negative = mapWith([{ terrain: 'sand', cover: '-1' }], ['3,1,1,1,1,1'])
    expect(await messageOf(withMap(negative, {}, SIGHT))).toMatch(/m\.tmx.*terrain\.sand\.cover/)
  })
})

test("the map's properties turn sight on, unless the scenario says otherwise", async () => {
  const own = { 'sight.lineOfSight': 'true', 'sight.fog': 'true', fog: 'thick' }
  const map = mapWith([{ terrain: 'sand', heightLevel: '2' }], ['3,1,1,1,1,1'], own)
  const scenario = await scenarioOf(withMap(map, {}, { sight: { fog: false } }))
  expect(scenario.sight).toEqual({ lineOfSight: true, fog: false })
  expect((await scenarioOf(withMap(map))).terrain.sand.heightLevel).toBe(2)
})

test('a table of weapons has the column indirect', async () => {
  const files = {
    's.json': { map: { width: 2, height: 2 }, units: [], weapons: 'w.csv' },
    'w.csv': 'id,type,might,indirect\nmortar,bow,3,yes\n',
  }
  expect((await scenarioOf(files)).weapons.mortar.indirect).toBe(true)
})
