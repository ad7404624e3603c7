import type { Battle } from '../../battle/battle.ts'
import { createBattle } from '../../battle/create-battle.ts'
import type { PluginOptions } from '../../plugins/plugin.ts'
import { worldOf } from '../../questions/battle-view.ts'
import { memoryInUse } from './memory.ts'
import { PARTS, type Part, sampleSystems } from './system-shares.ts'

/** A short battle is played again and again for this long: first so that the compiler settles, then to be timed. */
const LEAST_SECONDS = 0.4
const SLOW_SECONDS = 2

export interface Measurement {
  readonly units: number
  /** These five, and `seconds`, are for one battle. */
  readonly rounds: number
  readonly unitTurns: number
  readonly attacks: number
  readonly exchanges: number
  readonly strikes: number
  readonly seconds: number
  /** How many times that battle was played for the timing. */
  readonly repeats: number
  readonly unitTurnsPerSecond: number
  readonly attacksPerSecond: number
  readonly exchangesPerSecond: number
  readonly strikesPerSecond: number
  /** `createBattle`, validation included. */
  readonly setupSeconds: number
  /** Seconds of one battle, by sampling. */
  readonly systems: Readonly<Record<Part, number>>
  readonly memoryBytes: number
  readonly bytesPerUnit: number
  /** The battle's hash at the end. */
  readonly checksum: string
}

export type Progress = (stage: string, done: number) => void

/** Plays from the start, and returns the seconds spent playing. */
function play(battle: Battle, rounds: number, onRound: (done: number) => void): number {
  let milliseconds = 0
  battle.reset()
  for (let round = 1; round <= rounds && battle.result === null; round++) {
    const start = performance.now()
    battle.run({ rounds: 1 })
    milliseconds += performance.now() - start
    onRound(round / rounds)
  }
  return milliseconds / 1000
}

function repeat(battle: Battle, rounds: number, onRound: (done: number) => void): { seconds: number; repeats: number } {
  const end = performance.now() + LEAST_SECONDS * 1000
  let seconds = 0
  let repeats = 0
  do {
    seconds += play(battle, rounds, onRound)
    repeats++
  } while (performance.now() < end)
  return { seconds: seconds / repeats, repeats }
}

/** In a function of its own, so that the input is garbage by the time that memory is read. */
async function setUp(
  open: () => Promise<unknown>,
  options: PluginOptions,
): Promise<{ battle: Battle; setupSeconds: number }> {
  const scenario = await open()
  const start = performance.now()
  const battle = createBattle(scenario, options)
  return { battle, setupSeconds: (performance.now() - start) / 1000 }
}

/** Times `rounds` rounds of a scenario, AI against AI with no listener. */
export async function measure(
  open: () => Promise<unknown>,
  rounds: number,
  progress: Progress,
  options: PluginOptions = {},
): Promise<Measurement> {
  progress('setting up', 0)
  const memoryBefore = memoryInUse()
  const { battle, setupSeconds } = await setUp(open, options)
  // Sampling slows a battle a little, so it is done on the warm-up. A battle that is slow to play needs none, and is played once.
  let timing = { seconds: 0, repeats: 0 }
  const shares = await sampleSystems(() => {
    timing = repeat(battle, rounds, (done) => progress('playing', done))
  })
  if (timing.seconds < SLOW_SECONDS) timing = repeat(battle, rounds, (done) => progress('timing', done))
  const memoryBytes = Math.max(0, memoryInUse() - memoryBefore)

  const { seconds } = timing
  const { stats } = battle
  const { exchanges } = worldOf(battle).clock
  const units = battle.scenario.units.length
  const rate = (count: number): number => (seconds > 0 ? Math.round(count / seconds) : 0)
  const systems = { ...shares }
  for (const part of PARTS) systems[part] *= seconds
  return {
    units,
    ...stats,
    exchanges,
    ...timing,
    unitTurnsPerSecond: rate(stats.unitTurns),
    attacksPerSecond: rate(stats.attacks),
    exchangesPerSecond: rate(exchanges),
    strikesPerSecond: rate(stats.strikes),
    setupSeconds,
    systems,
    memoryBytes,
    bytesPerUnit: Math.round(memoryBytes / Math.max(1, units)),
    checksum: battle.hash(),
  }
}
