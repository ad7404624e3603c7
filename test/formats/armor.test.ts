import { expect, test } from 'vitest'
import { exportScenario } from '../../src/formats/export-scenario.ts'
import { placesOf, read, scenarioOf, withRoster } from './reading.ts'
import { GROUND, objects, properties, tmx, withMap } from './tiled-maps.ts'

const ROSTER = 'id,team,x,y,Armour\nP,player,0,0,Iron Helm; coat\nE,enemy,1,0,none\n'
const files = (coat: string) => ({
  ...withRoster(ROSTER, { armor: 'a.csv', classes: 'c.csv' }),
  'a.csv': `id,slot,def,res,weight,speed penalty\n${coat}\n`,
  'c.csv': 'id,armor,weapon types\nwarrior,coat,axe; Fire Tome\n',
})

test('tables say what armor there is, who wears it and what a class wields, and export writes them back', async () => {
  const scenario = await scenarioOf(files('coat,Chest,2,1,7,3'))
  expect(scenario.armor.coat).toEqual({ slot: 'chest', defense: 2, resistance: 1, weight: 7, speedPenalty: 3 })
  expect(scenario.units.map(({ armor }) => armor)).toEqual([['ironHelm', 'coat'], []])
  expect(scenario.classes.warrior).toMatchObject({ armor: ['coat'], weaponTypes: ['axe', 'fireTome'] })
  const exported = Object.fromEntries(exportScenario(scenario))
  expect(Object.keys(exported)).toContain('armor.csv')
  expect((await read({ 'scenario.json': '', ...exported })).scenario).toEqual(scenario)
})

test('a bad slot is reported at its cell', async () => {
  expect(await placesOf(files('coat,torso,2,1,7,3'))).toEqual(['a.csv:2:2'])
})

test('a Tiled object wears what its property lists', async () => {
  const guard = `<object id="1" x="5" y="5" type="unit" name="G">${properties({ team: 'enemy', armor: 'chainMail, leatherCap' })}</object>`
  const { units } = await scenarioOf(withMap(tmx(GROUND + objects(guard)), {}, { units: [] }))
  expect(units[0].armor).toEqual(['chainMail', 'leatherCap'])
})

test('under rules with an own stat called armor, the column is still that stat', async () => {
  const roster = 'id,team,x,y,armor\nP,player,0,0,3\n'
  const { units } = await scenarioOf(withRoster(roster, { rules: { fields: { stats: { armor: 0 } } } }))
  expect(units[0].stats).toEqual({ armor: 3 })
})
