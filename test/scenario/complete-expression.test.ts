import { expect, test } from 'vitest'
import { completeExpression, parseScenario, setPath } from '../../src/index.ts'
import { HOUSE } from './fixtures.ts'

const scenario = parseScenario({
  ...HOUSE,
  events: [
    { on: 'round', do: [{ type: 'flag', name: 'alarm' }] },
    { on: 'kill', do: [{ type: 'win' }] },
  ],
})
const HIT = 'rules.formulas.hit.fresh'
const keysOf = (path: string) => path.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key))
const options = (path: string, before: string) => completeExpression(scenario, keysOf(path), before).options

test.each([
  [HIT, '1 + ', 'self foe total distance resist clamp flags', 'base owner damage'],
  ['rules.formulas.turnTime', '', 'self round', 'foe distance total'],
  ['rules.formulas.critDamage', '', 'damage', 'killed'],
  ['rules.statuses.blind.formulas.crit', '', 'base foe owner', 'total'],
  ['events.0.if', '', 'round flags', 'self foe'],
  ['events.1.do.0.chance', '', 'self foe killed', 'base'],
  ['events.7.do.0.if', '', 'self', 'base'],
  ['cards.thrust.effects.0.if', '', 'foeBalance mace', 'total'],
  [HIT, 'max(foe.st', 'strength con burden undead weapon cover', 'might'],
  ['rules.formulas.turnTime', 'self.', 'speed', 'cover triangleEdge'],
  [HIT, 'self.weapon.', 'might harm uses range', 'strength'],
  [HIT, 'self.weapon.range.', 'min max', 'uses'],
  [HIT, 'flags.', 'alarm', 'self'],
  [HIT, "has(foe, '", 'poison shielded', 'self'],
  [HIT, "weather == 'rain' && foe.class == 'k", 'knight tank', 'rain'],
  [HIT, 'self.weapon.weaponType != "', 'bow', 'knight'],
  [HIT, "resist['", 'tank', 'self'],
  [HIT, 'nothing.', '', 'self hp'],
  [HIT, '1.', '', 'self hp'],
])('at %s, after "%s", offers %s', (path, before, offered, withheld) => {
  const names = options(path, before).map(({ name }) => name)
  expect(names).toEqual(expect.arrayContaining(offered.split(' ').filter(Boolean)))
  expect(names.filter((name) => withheld.split(' ').includes(name))).toEqual([])
})

test('a name takes the place of the word begun', () => {
  const from = (before: string) => completeExpression(scenario, keysOf(HIT), before).from
  expect(['2 * self.str', "has(self, 'po", 'fl', ''].map(from)).toEqual([9, 11, 0, 0])
})

test('every name is described, and every number offered is one that the engine takes', () => {
  for (const before of ['', 'self.', 'foe.weapon.', 'self.terrain.', 'tuning.']) {
    const offered = options(HIT, before)
    const numbers = offered.filter(({ kind }) => kind === 'number').map(({ name }) => before + name)
    expect(offered.filter(({ about }) => about === '' || about.includes('undefined'))).toEqual([])
    expect(numbers.length).toBeGreaterThan(3)
    const terms = Object.fromEntries(
      [0, 1, 2, 3].map((at) => [`t${at}`, numbers.filter((_, n) => n % 4 === at).join('+')]),
    )
    expect(() => setPath(scenario, 'rules.formulas.hit', terms)).not.toThrow()
  }
})
