import { describe, expect, test } from 'vitest'
import type { StudyOptions } from '../../src/balance/study/options.ts'
import { mergeShards } from '../../src/node/balance.ts'
import { study, toTheDeath } from './duels.ts'

const hit = 'weapons.mine.hit'

async function shard(index: number, count: number, options: StudyOptions = {}) {
  const report = await study(toTheDeath, { battles: 50, ...options, shard: { index, count } })
  return JSON.parse(JSON.stringify(report))
}

test.each<StudyOptions>([
  { seed: 'x', set: { [hit]: 45 }, expect: [0.2, 0.9] },
  { vary: [{ path: hit, from: 20, to: 40, step: 10 }] },
  { compare: { [hit]: 60 } },
  { rank: true, under: ['weapons.mine'] },
  { battles: 2 },
])('merged shards are the unsharded run: %j', async (options) => {
  const shards = [await shard(3, 3, options), await shard(1, 3, options), await shard(2, 3, options)]
  expect(JSON.stringify(mergeShards(shards))).toBe(JSON.stringify(await study(toTheDeath, { battles: 50, ...options })))
})

test('only the merge judges an expectation, and it may bring its own', async () => {
  const only = await shard(1, 1, { expect: [0, 1] })
  expect(only.expect).toBeUndefined()
  expect(mergeShards([only], { expect: [0.99, 1] }).expect?.verdict).toBe('outside')
})

describe('a merge refuses', () => {
  test('missing shards', async () => {
    const second = await shard(2, 3)
    expect(() => mergeShards([second])).toThrow('shards 1/3, 3/3 are missing')
    expect(() => mergeShards([])).toThrow('no shards')
  })

  test('a repeated shard', async () => {
    const [first, second] = [await shard(1, 2), await shard(2, 2)]
    expect(() => mergeShards([first, second, first])).toThrow('shard 1/2 is given twice: as report 1 and as report 3')
  })

  test.each<[StudyOptions, string]>([
    [{ seed: '2' }, '--seed'],
    [{ set: { [hit]: 31 } }, '--set'],
    [{ battles: 51 }, '--battles'],
    [{ compare: { [hit]: 31 } }, '--compare'],
  ])('a shard of another study: %j', async (options, named) => {
    const shards = [await shard(1, 2), await shard(2, 2, options)]
    expect(() => mergeShards(shards)).toThrow(named)
  })

  test('another number of shards, or another version', async () => {
    const [first, second, ofThree] = [await shard(1, 2), await shard(2, 2), await shard(2, 3)]
    expect(() => mergeShards([first, ofThree])).toThrow('one of 3 shards, not of 2')
    second.shard.engine = '0.0.1'
    expect(() => mergeShards([first, second])).toThrow('played by Warclock 0.0.1')
  })

  test('an unfinished or damaged shard, and what is none', async () => {
    const [first, second] = [await shard(1, 2), await shard(2, 2)]
    const withResults = (results: unknown) => [first, { shard: { ...second.shard, results } }]
    expect(() => mergeShards(withResults([null]))).toThrow('report 2: shard 2/2 is unfinished')
    expect(() => mergeShards(withResults(first.shard.results))).toThrow('unfinished')
    expect(() => mergeShards(withResults([{ ...second.shard.results[0], draws: 1 }]))).toThrow("don't add up")
    expect(() => mergeShards(withResults([{}]))).toThrow('damaged at shard.results.0.setup')
    expect(() => mergeShards([first, { points: [] }])).toThrow('report 2: it is not a shard')
  })
})
