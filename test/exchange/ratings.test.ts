// A listener has every strike rated afresh, term by term. Without one, a pair's rating is kept through the exchange.
import { expect, it } from 'vitest'
import { createBattle } from '../../src/index.ts'
import { generateArmies } from '../../src/node/bench/layouts.ts'
import { worldOf } from '../../src/questions/battle-view.ts'

const melee = generateArmies('mixed', 24, 'timeline')
const withUnits = (fields: object) => ({ ...melee, units: melee.units.map((unit) => ({ ...unit, ...fields })) })
const withFormulas = (formulas: object) => ({ ...melee, rules: { formulas } })

it.each([
  ['the built-in rules', melee, true],
  ['units who fall and take their support with them', withUnits({ stats: { hp: 12 } }), true],
  ['frequent crits of their own formula', withFormulas({ crit: '60', critDamage: 'damage + self.skill' }), true],
  ['chances beyond their limits', withFormulas({ hit: '110', crit: '-5' }), true],
  ['damage that goes by HP', withFormulas({ damage: 'self.hp % 7' }), false],
  ['weapons in the off hand', withUnits({ weapon: 'ironSword', offHand: 'parryingDagger' }), false],
])('strikes come to the same heard and unheard, with %s', (_, scenario, kept) => {
  const [heard, unheard] = [0, 1].map(() => createBattle(scenario, { history: false }))
  heard.on('strike', () => {})
  for (const battle of [heard, unheard]) battle.run({ rounds: 4 })
  expect(unheard.hash()).toBe(heard.hash())
  expect([worldOf(unheard).rules.steadyStrikes, unheard.stats.strikes > 50]).toEqual([kept, true])
})
