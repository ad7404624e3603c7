// The fixtures were written from the manual's description of each format, and stay as they are.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { unpackLink } from '../../scenes/sandbox/files/share-link.ts'
import { createBattle } from '../../src/index.ts'

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8').trim()

test('a scenario of version 1 opens and plays to its end', () => {
  const battle = createBattle(JSON.parse(fixture('scenario-1.json')))
  expect(battle.unit('2P')).toMatchObject({ class: 'mage', at: [0, 0], skills: ['ember'], stats: { speed: 7 } })
  battle.run()
  expect(battle.result).not.toBeNull()
})

test('a scenario of a later version is refused', () => {
  expect(() => createBattle({ ...JSON.parse(fixture('scenario-1.json')), version: 2 })).toThrow(/^version: /)
})

test('a share link of version 1 opens', () => {
  expect(unpackLink(fixture('link-1.txt'))).toMatchObject({
    base: { name: 'Ford', weapons: { pike: { might: 8 } } },
    changes: { 'weapons.pike.might': 9 },
    seed: '1-17',
    control: { player: 'manual', enemy: 'ai' },
  })
})
