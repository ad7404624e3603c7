import { setTimeout } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import type { StudyOptions } from '../../src/balance/study/options.ts'
import { createBattle } from '../../src/index.ts'
import { parseQueueUrl } from '../../src/node/queue/address.ts'
import { describeMismatch } from '../../src/node/queue/identity.ts'
import { oneAttack, study, toTheDeath } from '../balance/duels.ts'
import { gate, IDENTITY, startCluster } from './cluster.ts'

const HIT = 'weapons.mine.hit'
const HUNDRED = { battles: 100 }
const upTo = (count: number) => Array.from({ length: count }, (_, number) => number)
const ascending = (numbers: number[]) => numbers.toSorted((a, b) => a - b)

async function expectSame(report: Promise<unknown>, scenario: unknown, options: StudyOptions) {
  expect(JSON.stringify(await report, null, 1)).toBe(JSON.stringify(await study(scenario, options), null, 1))
}

test('every kind of question has the answer that one thread gives, with all of them in the queue at once', async () => {
  const { worker, coordinator } = await startCluster()
  const workers = [await worker(), await worker({ most: 7 })]
  const questions: [unknown, StudyOptions][] = [
    [oneAttack, { ...HUNDRED, expect: [0, 0.5] }],
    [toTheDeath, { ...HUNDRED, success: 'victory && rounds <= 1' }],
    [oneAttack, { battles: 30, vary: [{ path: HIT, values: [20, 60] }] }],
    [oneAttack, { precision: 0.07, compare: { [HIT]: 50 } }],
    [oneAttack, { compare: { [HIT]: 90 }, untilClear: true }],
    [oneAttack, { battles: 30, solve: { path: HIT, from: 0, to: 100 }, target: 0.6 }],
    [oneAttack, { battles: 10, rank: true, under: ['weapons'] }],
    [oneAttack, { battles: 3, ladder: true }],
    [oneAttack, { battles: 10, audit: true }],
    [
      oneAttack,
      { battles: 10, solve: [HIT, 'weapons.theirs.hit'].map((path) => ({ path, from: 0, to: 100, step: 50 })) },
    ],
    [oneAttack, { battles: 1, shard: { index: 1, count: 3 } }],
    [createBattle(toTheDeath).save(), { battles: 30, compare: { [HIT]: 50 } }],
  ]
  const studies = questions.map(([scenario, options]) => coordinator(scenario, options))
  for (const [place, { report }] of studies.entries()) await expectSame(report, ...questions[place])
  for (const { played, warnings } of workers) expect([played.length > 0, warnings]).toEqual([true, []])
})

test('a scenario is sent once and fetched once by each worker, and no battle is played twice', async () => {
  const { redis, worker, coordinator } = await startCluster({ reoffer: 60_000, lock: 60_000 })
  const commands: string[][] = []
  const monitor = await redis.monitor()
  onTestFinished(() => monitor.disconnect())
  monitor.on('monitor', (_, words) => commands.push(words))
  const workers = [await worker({ most: 5 }), await worker({ most: 5 })]
  await coordinator({ ...toTheDeath, name: 'A long tale' }, HUNDRED).report
  await redis.echo('end')
  await expect.poll(() => commands.flat()).toContain('end')
  expect(commands.filter((words) => words.join().includes('A long tale')).map(([name]) => name)).toEqual(['set'])
  expect(commands.filter(([name, key]) => name === 'get' && key.endsWith(':setup'))).toHaveLength(2)
  expect(ascending(workers.flatMap(({ played }) => played))).toEqual(upTo(100))
})

test('the job of a worker that falls silent goes to another', async () => {
  const { worker, coordinator } = await startCluster({ lock: 400 })
  const first = gate(2)
  const silent = await worker({ most: 5, before: first.before, times: { wait: 300 } })
  const { report } = coordinator(oneAttack, HUNDRED)
  const held = await first.reached
  await silent.close()
  const heir = await worker()
  await expectSame(report, oneAttack, HUNDRED)
  expect(heir.played).toContain(held.from)
})

test('a job that is played and answered twice counts once', async () => {
  const { redis, worker, coordinator } = await startCluster({ reoffer: 50 })
  const slow = gate(0)
  const late = await worker({ before: slow.before })
  const { report } = coordinator(oneAttack, HUNDRED)
  const held = await slow.reached
  // With its record gone, the job is offered again while it is still being played.
  const [lock] = await redis.keys('*:lock')
  await redis.del(lock, lock.replace(/:lock$/, ''))
  const other = await worker({
    most: 1,
    before: () => (other.played.includes(held.from) ? Promise.all([slow.open(), setTimeout(2)]) : setTimeout(20)),
  })
  await expectSame(report, oneAttack, HUNDRED)
  for (const { played } of [late, other]) expect(played).toContain(held.from)
})

test.each(['nothing', 'an old snapshot'])(
  'Redis may restart with %s, and is then told all that it lost',
  async (kept) => {
    const { server, redis, worker, coordinator } = await startCluster({ reoffer: 200, lock: 600 })
    const [early, late] = [gate(2), gate(8)]
    const { played, close } = await worker({
      most: 5,
      before: (task) => Promise.all([early.before(task), late.before(task)]),
    })
    const first = coordinator(oneAttack, HUNDRED)
    await early.reached
    if (kept !== 'nothing') await redis.save()
    early.open()
    await late.reached
    const playedBefore = played.length
    await server.kill()
    await expect.poll(() => first.warnings.join()).toContain(`lost Redis at ${server.url}`)
    late.open()
    await server.start()
    await expectSame(first.report, oneAttack, HUNDRED)
    expect(first.warnings).toContain(`Redis at ${server.url} is back`)
    expect(played.slice(playedBefore)).not.toContain(0)
    await close()
    await expectSame(coordinator(oneAttack, HUNDRED).report, oneAttack, HUNDRED)
  },
)

test('an interrupted study withdraws its jobs, and the same one goes on from all that was finished', async () => {
  const { redis, worker, coordinator } = await startCluster({ reoffer: 60_000, lock: 60_000 })
  const { before, reached, open } = gate(6)
  const { played } = await worker({ most: 5, before })
  const first = coordinator(oneAttack, HUNDRED)
  await reached
  await expect.poll(() => redis.keys('*:wait')).toHaveLength(1)
  await expect.poll(() => first.done).toBe(played.length)
  first.interrupt()
  const { interrupted, points } = await first.report
  expect([interrupted, points[0].battles, await redis.keys('*:wait')]).toEqual([true, played.length, []])
  // The job that was under way is answered with nobody listening.
  open()
  await expect.poll(() => redis.keys('*:active')).toEqual([])
  await expectSame(coordinator(oneAttack, HUNDRED).report, oneAttack, HUNDRED)
  expect(ascending(played)).toEqual(upTo(100))
})

test('an endless study neither starves another nor, when interrupted, harms its twin', async () => {
  const { worker, coordinator } = await startCluster()
  await worker({ most: 5, before: () => setTimeout(2) })
  const endless = coordinator(oneAttack, { battles: 1e12 })
  await expect.poll(() => endless.done).toBeGreaterThan(0)
  const twins = [coordinator(oneAttack, { battles: 200 }), coordinator(oneAttack, { battles: 200 })]
  await expect.poll(() => twins[0].done, { interval: 5 }).toBeGreaterThan(0)
  twins[0].interrupt()
  await expectSame(twins[1].report, oneAttack, { battles: 200 })
})

test('what Redis holds does not grow with the jobs done, and all of it expires', async () => {
  const { redis, worker, coordinator } = await startCluster({ keep: 2500 })
  const { close } = await worker({ most: 2 })
  await coordinator(oneAttack, HUNDRED).report
  const [answers] = await redis.keys('*:answers')
  expect(await redis.xlen(answers)).toBeLessThan(5)
  await close()
  await expect.poll(() => redis.keys('*')).toEqual([])
})

test('a study says that it has no worker, and why others take no part, and starts when one comes', async () => {
  const { server, worker, coordinator } = await startCluster()
  const older = { identity: { ...IDENTITY, version: '0.9.0' } }
  const strangers = [await worker(older), await worker(older)]
  const { report, warnings } = coordinator(oneAttack, HUNDRED)
  await expect.poll(() => warnings).toHaveLength(2)
  await worker()
  await expectSame(report, oneAttack, HUNDRED)
  expect(warnings).toEqual([
    '2 workers take no part, as they have Warclock 0.9.0, where this study has 1.0.0',
    `no worker for this study at ${server.url}; waiting for one. Start it with: warclock worker`,
  ])
  expect(strangers.flatMap(({ played }) => played)).toEqual([])
})

test("a mismatch is named, down to a plugin's code", () => {
  const having = (version: number, code: string) => ({ ...IDENTITY, plugins: [{ name: 'luck', version, code }] })
  const others = [having(1, 'x'), IDENTITY, having(2, 'x'), having(1, 'y'), { ...having(1, 'x'), build: 'b' }]
  expect(others.map((other) => describeMismatch(other, having(1, 'x')))).toEqual([
    null,
    'no plugin, where this study has "luck" (version 1); give both the same --plugin',
    '"luck" (version 2), where this study has "luck" (version 1); give both the same --plugin',
    'other code in the plugin "luck" (version 1)',
    'another build of Warclock 1.0.0',
  ])
})

test('a Redis that may evict is warned of, and one that is full is an error', async () => {
  const { redis, worker, coordinator } = await startCluster({}, ['--maxmemory-policy', 'allkeys-lru'])
  expect((await worker()).warnings).toEqual([expect.stringContaining('is allkeys-lru, and should be noeviction')])
  await redis.config('SET', 'maxmemory-policy', 'noeviction')
  await redis.config('SET', 'maxmemory', 1)
  await expect(coordinator(oneAttack, HUNDRED).report).rejects.toThrow(/^Redis at redis:\S+ OOM/)
})

test('a URL gives its user, password and database, and a bad one is not quoted', () => {
  expect(parseQueueUrl('rediss://me:a%2Fb@c@[::1]/3')).toEqual({
    ...{ name: 'rediss://[::1]:6379/3', host: '::1', port: 6379, db: 3 },
    ...{ username: 'me', password: 'a/b@c', isEncrypted: true },
  })
  const bad = ['sesame', 'http://:sesame@h', 'redis://:sesame/@h', 'redis://me:1#sesame@h', 'redis://:sesame%@h']
  for (const url of [...bad, 'redis://h?password=sesame', 'redis://:sesame'])
    expect(() => parseQueueUrl(url)).toThrow(/^queue: must be a URL(?!.*sesame)/s)
})
