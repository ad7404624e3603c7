import { expect, test } from 'vitest'
import { balance } from '../../src/node/balance.ts'
import { oneAttack, study } from './duels.ts'

test('worker threads give the report that one thread does', async () => {
  const options = { battles: 700, vary: [{ path: 'weapons.mine.hit', values: [20, 60] }] }
  expect(await balance(oneAttack, { ...options, workers: 2 })).toEqual(await study(oneAttack, options))
})

test('a bad number of workers is refused', async () => {
  await expect(balance(oneAttack, { workers: 0 })).rejects.toThrow('workers: must be a whole number')
})
