import { expect, test, vi } from 'vitest'
import { BATTLES, Ladder } from '../../../scenes/sandbox/meter/ladder.ts'
import { Meter } from '../../../scenes/sandbox/meter/meter.ts'
import { Crew, type RemoteJobs } from '../../../scenes/sandbox/workers/crew.ts'
import { playBatches } from '../../../scenes/sandbox/workers/play-batches.ts'
import { parseScenario, runBatch } from '../../../src/index.ts'
import { begin } from './hand-play.ts'
import { coinToss, crewHere, NEVER } from './skirmishers.ts'
import { useStorage } from './tab.ts'

test('a job that is called off rejects at once, and a worker that stays stuck in it is replaced', async () => {
  const dismiss = vi.fn()
  const crew = new Crew(1, () => ({
    jobs: {} as RemoteJobs,
    ready: Promise.resolve(),
    lost: new Promise(() => {}),
    dismiss,
  }))
  const [running, queued] = [new AbortController(), new AbortController()]
  const [endless, skipped] = [vi.fn(() => new Promise(() => {})), vi.fn(async () => {})]
  const jobs = [crew.run(endless, running.signal), crew.run(skipped, queued.signal), crew.run(async () => 7, NEVER)]
  await vi.waitFor(() => expect(endless).toHaveBeenCalled())
  queued.abort()
  running.abort()
  expect((await Promise.allSettled(jobs)).map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled'])
  expect([dismiss.mock.calls.length, skipped.mock.calls.length]).toEqual([1, 0])
})

test('batches that share the workers come out as one thread plays them, and a bad one says why', async () => {
  const crew = crewHere(3)
  const jobs = [5, 10].map((might) => ({
    scenario: coinToss(),
    changes: { 'weapons.blade.might': might },
    from: 3,
    to: 90,
  }))
  const play = ({ from, to, scenario, changes }: (typeof jobs)[0]) =>
    playBatches(crew, [{ start: { scenario }, trial: { changes }, from, to }], { signal: NEVER })
  expect((await Promise.all(jobs.map(play))).flat()).toEqual(jobs.map((job) => runBatch(job)))
  await expect(play({ ...jobs[0], changes: { 'weapons.blade.might': Number.NaN } })).rejects.toThrow(
    'weapons.blade.might',
  )
})

function ladderOf(commanders: object) {
  const scenario = parseScenario(coinToss({ commanders, tuning: { expertBudget: 5 } }))
  const ladder = new Ladder(crewHere(), { scenario }, scenario.commanders, () => {})
  const played = () => Object.fromEntries([...ladder.results].map(([rung, { battles }]) => [rung, battles]))
  return { scenario, ladder, played }
}

test('the meter has no expert play unasked, but for a few battles where the scenario names one', async () => {
  const { scenario, ladder, played } = ladderOf({})
  await ladder.playOwn(NEVER)
  await ladder.playOthers(NEVER)
  expect(Object.keys(played())).toEqual(['standard', 'novice', 'veteran'])
  await ladder.playMore(NEVER)
  expect(played()).toEqual({ novice: BATTLES, standard: BATTLES, veteran: BATTLES, expert: 50 })
  expect(ladder.results.get('novice')).toEqual(
    runBatch({ scenario, changes: { 'commanders.player': 'novice' }, from: 0, to: BATTLES }),
  )

  const against = ladderOf({ enemy: 'expert' })
  await against.ladder.playOwn(NEVER)
  await against.ladder.playOthers(NEVER)
  expect(Object.keys(against.played())).toEqual(['standard'])
  expect(against.played().standard).toBeLessThanOrEqual(20)
})

test('Stop also stops the battles that the meter plays for "was", and their few give no rate', async () => {
  useStorage()
  const sandbox = begin(coinToss())
  sandbox.change('weapons.blade.hit', 60)
  const crew = crewHere(1)
  const meter = new Meter(sandbox, crew, () => {})
  const run = crew.run.bind(crew)
  let tasksLater = 0
  vi.spyOn(crew, 'run').mockImplementation((job, signal) => {
    if (meter.ladder?.results.get('standard')?.battles === BATTLES && ++tasksLater === 1) meter.halt()
    return run(job, signal)
  })
  meter.follow()
  await vi.waitFor(() => expect(meter.isBusy).toBe(false), 30_000)
  expect([tasksLater, meter.rateBefore]).toEqual([1, null])
})
