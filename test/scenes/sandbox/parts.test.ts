// The parts of the sandbox that need no browser.
import { deflateRawSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { clearest } from '../../../scenes/sandbox/board/placement.ts'
import { packLink, unpackLink } from '../../../scenes/sandbox/files/share-link.ts'
import { LINK_V1 } from '../../browser/sandbox-link-v1.ts'

const pack = (content: unknown) => deflateRawSync(JSON.stringify(content)).toString('base64url')

test('a stored link of version 1 opens with all that it holds', () => {
  const { base, ...rest } = unpackLink(LINK_V1)
  expect(rest).toEqual({
    changes: { 'tuning.critMultiplier': 4.5, 'units.Rex.stats.hp': 31 },
    seed: 'dusk',
    control: { player: 'manual', enemy: 'ai' },
  })
  expect(base).toMatchObject({
    name: 'Zoë’s Ford',
    map: { grid: 'square', rows: ['..F.', '....'] },
    weapons: { pike: { might: 6, range: { min: 1, max: 2 } } },
    units: [
      { id: 'Zoë', at: [0, 0], class: 'knight', weapon: 'pike' },
      { id: 'Rex', at: [3, 1], team: 'enemy' },
    ],
  })
  expect(unpackLink(packLink({ base, ...rest }))).toEqual({ base, ...rest })
})

test('a link from a later release is told apart from a damaged one', () => {
  expect(() => unpackLink(pack({ version: 2, other: true }))).toThrow(/version 2.*newer Warclock/)
  for (const link of [pack({ version: 1 }), pack(null), LINK_V1.slice(0, -20), '', '%'])
    expect(() => unpackLink(link)).toThrow(/damaged or cut short/)
})

test('a label goes where it hides least', () => {
  const [size, below, above] = [
    { x: 100, y: 20 },
    { x: 200, y: 220 },
    { x: 200, y: 180 },
  ]
  const unit = (at: { x: number; y: number }, weight = 1) => ({ ...at, radius: 10, weight })
  expect(clearest([below, above], size, [])).toBe(below)
  expect(clearest([below, above], size, [unit(below)])).toBe(above)
  expect(clearest([below, above], size, [unit(below), unit(above, 5)])).toBe(below)
})
