import { expect, test } from 'vitest'
import { exportScenario } from '../../src/formats/export-scenario.ts'
import { read, scenarioOf, withRoster } from './reading.ts'
import { GROUND, objects, properties, tmx, withMap } from './tiled-maps.ts'

const GROWN = {
  exp: 40,
  weaponUses: 7,
  growthRates: { strength: 55 },
  inventory: [{ id: 'javelin', uses: 3 }, 'laurelSeal'],
}

test('tables say how units have grown and will grow, and are exported whole', async () => {
  const roster =
    'id,team,x,y,class,exp,weaponUses,strGrowth,inventory\nAda,player,0,0,squire,40,7,55%,javelin:3; laurelSeal'
  const classes = 'id,weapon,hpGrowth,hpCap,defBonus,promotionOptions\nsquire,ironLance,80,60,,champion\nchampion,,,,2,'
  const { scenario, warnings } = await read({ ...withRoster(roster, { classes: 'c.csv' }), 'c.csv': classes })
  expect([scenario.units, warnings]).toMatchObject([[GROWN], []])
  expect(scenario.classes).toMatchObject({
    squire: { growthRates: { hp: 80 }, statCaps: { hp: 60 }, promotionOptions: ['champion'] },
    champion: { promotionBonuses: { defense: 2 } },
  })
  expect(await scenarioOf({ 'scenario.json': '', ...Object.fromEntries(exportScenario(scenario, ',')) })).toEqual(
    scenario,
  )
})

test("so do a Tiled unit's properties", async () => {
  const given = properties({
    team: 'player',
    exp: 40,
    weaponUses: 7,
    strengthGrowth: 55,
    inventory: 'javelin:3; laurelSeal',
  })
  const map = tmx(GROUND + objects(`<object id="1" x="5" y="5" type="unit">${given}</object>`))
  expect((await scenarioOf(withMap(map, {}, { units: [] }))).units).toMatchObject([GROWN])
})
