import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ScenarioError } from '../../src/scenario/index.ts'
import { read, withRoster } from './reading.ts'
import { GROUND, properties, tmj, tmx, withMap } from './tiled-maps.ts'

const UNIT = { id: 1, type: 'unit', x: 5, y: 5, gid: 1, properties: [{ name: 'team', value: 'ally' }] }
const LAYERS = [
  { type: 'group', layers: [{ type: 'tilelayer', chunks: [{ x: 0, y: 0, width: 2, height: 1, data: [1, 2] }] }] },
  { type: 'objectgroup', objects: [UNIT] },
]
const PATCH = `<object type="patch" x="1" y="1">${properties({ mult: '2' })}<polygon points="0,0 20,0 0,20"/></object>`
const YAML = `map: {rows: [..F], legend: {F: forest}}
classes: {hero: {skills: [quickJab]}}
units:
  - &a {id: A, team: ally, at: [0, 0]}
  - <<: *a
    id: B
    at: [1, 0]
victory: [{type: seize, targetUnitId: A, targetPosition: [2, 0]}]`

const SCRAPS = [
  ...'"\'[]{}<>,:;&*!?#-\n\t ',
  '',
  'null',
  '-1',
  '0',
  '1e99',
  '[]',
  '{}',
  '""',
  '__proto__',
  'constructor',
  '---',
]
const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...SCRAPS)), { minLength: 1, maxLength: 2 })

test.each([
  ['YAML', YAML, (text: string) => ({ 's.yaml': text })],
  ['a roster', 'id,team,x,y,statuses,moreFields\nA,ally,0,0,"stun:1","{""stats"":{}}"\nB,enemy,1,0,,', withRoster],
  ['a Tiled map in XML', tmx(`${GROUND}<objectgroup>${PATCH}</objectgroup>`), withMap],
  ['a Tiled map in JSON', JSON.stringify(tmj(LAYERS, { infinite: true })), withMap],
])('damage to %s is read, or refused with the file named', async (_, text, filesOf) => {
  await read(filesOf(text))
  const check = async (changes: [number, string][]) => {
    const tokens = text.match(/"\w*"|\w+|\W/g) ?? []
    const damaged = changes.reduce((all: string[], [at, scrap]) => all.with(at % all.length, scrap), tokens)
    await read(filesOf(damaged.join(''))).catch((error) => {
      if (!(error instanceof ScenarioError)) throw error
      expect(error.problems.filter(({ file }) => !file)).toEqual([])
    })
  }
  await fc.assert(fc.asyncProperty(edits, check), { seed: 1, numRuns: 300 })
})
