import { expect, test } from 'vitest'
import { balance } from '../../src/node/balance.ts'
import { nextTaskSize } from '../../src/node/balance-pool.ts'
import { oneAttack, study } from './duels.ts'

test('worker threads give the report that one thread does', async () => {
  const options = { battles: 700, vary: [{ path: 'weapons.mine.hit', values: [20, 60] }] }
  expect(await balance(oneAttack, { ...options, workers: 2 })).toEqual(await study(oneAttack, options))
})

test('a bad number of workers is refused', async () => {
  await expect(balance(oneAttack, { workers: 0 })).rejects.toThrow('workers: must be a whole number')
})

test('tasks grow back to their usual length after a stall, and a scrap does not shrink them', () => {
  let size = nextTaskSize(1500, 1500, 15_000)
  expect(size).toBe(15)
  for (let task = 0; task < 4; task++) size = nextTaskSize(size, size, size / 10)
  expect(size).toBeCloseTo(1500)
  expect(nextTaskSize(1500, 2, 5)).toBe(1500)
})
