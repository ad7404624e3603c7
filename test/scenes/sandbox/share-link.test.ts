import { expect, test } from 'vitest'
import { packLink, unpackLink } from '../../../scenes/sandbox/files/share-link.ts'
import { parseScenario } from '../../../src/index.ts'

const setup = {
  base: parseScenario({
    name: 'Gué 渡し',
    map: { width: 3, height: 2 },
    units: [{ id: 'Zoë', team: 'player', at: [0, 0] }],
  }),
  changes: { 'units.Zoë.stats.speed': 9, 'units.Zoë.weapon': null },
  seed: '1-17',
  control: { player: 'manual', enemy: 'ai' },
} as const

test('a link holds the whole setup, in characters that no chat program mangles', () => {
  expect(packLink(setup)).toMatch(/^[\w-]+$/)
  expect(unpackLink(packLink(setup))).toEqual(setup)
})

test('a link that is cut short is refused', () => {
  const link = packLink(setup)
  for (let length = 0; length < link.length - 4; length++) {
    expect(() => unpackLink(link.slice(0, length))).toThrow('damaged or cut short')
  }
})

test('a change that names nothing, or is out of range, is refused with its path', () => {
  expect(() => unpackLink(packLink({ ...setup, changes: { 'units.Max.level': 2 } }))).toThrow('units.Max.level')
  expect(() => unpackLink(packLink({ ...setup, changes: { 'tuning.maxEnergy': -1 } }))).toThrow('tuning.maxEnergy')
})
