import { expect, test } from 'vitest'
import { advance, isInMotion } from '../../../scenes/sandbox/state/director.ts'
import { travelTo } from '../../../scenes/sandbox/state/time-travel.ts'
import { Tab, useStorage } from './tab.ts'

test('a crowd that is read over several frames ends up as the battle has it, also after a rewind', async () => {
  useStorage()
  const units = Array.from({ length: 1600 }, (_, at) => ({
    id: `U${at}`,
    team: at < 800 ? 'player' : 'enemy',
    at: [at % 100, Math.floor(at / 100) + (at < 800 ? 0 : 3)],
  }))
  const tab = new Tab({ player: 'ai', enemy: 'ai' })
  await tab.drop({ 'crowd.json': { melee: 'classic', map: { width: 100, height: 20 }, units } })
  const { sandbox } = tab
  const settled = () => {
    while (isInMotion(sandbox)) advance(sandbox, 1, () => false)
    return [...sandbox.match.tableau.pieces.values()].map(({ id, at }) => [id, at])
  }
  const start = units.map(({ id, at }) => [id, at])
  expect(settled()).toEqual(start)
  sandbox.battle.run({ rounds: 1 })
  expect(settled()).not.toEqual(start)
  travelTo(sandbox, 0)
  expect(settled()).toEqual(start)
})
