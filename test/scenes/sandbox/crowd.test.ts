import { expect, test, vi } from 'vitest'
import { advance, isInMotion } from '../../../scenes/sandbox/state/director.ts'
import { travelTo } from '../../../scenes/sandbox/state/time-travel.ts'
import { field, Tab, useStorage } from './tab.ts'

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

test('asking whether a fight has begun does not hash the battle each time', async () => {
  useStorage()
  const tab = new Tab({ player: 'ai', enemy: 'ai' })
  await tab.drop({ 'field.json': field() })
  const { fight } = tab.sandbox.document
  expect(fight.isUnplayed).toBe(true)
  const script = vi.spyOn(fight.battle, 'script')
  expect([fight.isUnplayed, script.mock.calls.length]).toEqual([true, 0])
  const start = fight.position
  fight.battle.step(0)
  expect(fight.isUnplayed).toBe(false)
  fight.goTo(start)
  expect(fight.isUnplayed).toBe(true)
})
