// One row of the table. The engine and the loop take turns on the same armies, and the best time of each counts.
import { GCProfiler } from 'node:v8'
import { worldOf } from '../src/battle/battle-view.ts'
import { generateArmies, type Layout } from '../src/bench/layouts.ts'
import { createBattle } from '../src/index.ts'
import { memoryInUse } from '../src/node/bench/memory.ts'
import { boardgamePeer } from './boardgame-peer.ts'
import { army, floor } from './floor.mjs'

export const ROUNDS = 10
/** Each trial plays about this many unit-turns, in at least two goes. */
const UNIT_TURNS = 2_000_000

export interface Trial {
  readonly kind: 'army' | 'batch' | 'peer'
  readonly layout: Layout
  readonly units: number
  readonly melee: 'classic' | 'timeline'
}

export interface Figures {
  /** Unit-turns a second. */
  readonly loop: number
  readonly engine: number
  readonly exchangesPerSecond?: number
  /** The engine's attacks over the loop's. */
  readonly attackShare?: number
  /** `createBattle`, in rounds of the loop. */
  readonly setupRounds?: number
  readonly bytesPerUnit?: number
  readonly garbagePerAction?: number
  readonly checksum?: string
}

function timed<Result>(work: () => Result): { result: Result; seconds: number } {
  const start = performance.now()
  const result = work()
  return { result, seconds: (performance.now() - start) / 1000 }
}

function loopRate(scenario: object): { rate: number; attacks: number } {
  const run = floor(scenario)
  const { result, seconds } = timed(() => run(ROUNDS))
  return { rate: result.unitTurns / seconds, attacks: result.attacks }
}

function bytesAllocated(work: () => void): number {
  const profiler = new GCProfiler()
  profiler.start()
  const before = process.memoryUsage().heapUsed
  work()
  const after = process.memoryUsage().heapUsed
  const freed = profiler
    .stop()
    .statistics.map((gc) => gc.beforeGC.heapStatistics.usedHeapSize - gc.afterGC.heapStatistics.usedHeapSize)
  return freed.reduce((sum, bytes) => sum + bytes, after - before)
}

function warmUp({ layout, melee }: Trial): void {
  for (let go = 0; go < 3; go++) {
    loopRate(army(10_000))
    createBattle(generateArmies(layout, 4000, melee)).run({ rounds: ROUNDS })
  }
}

/** Memory counts all that the battle holds, its scenario included, once it has been played. */
function weigh({ layout, units, melee }: Trial): Pick<Figures, 'bytesPerUnit' | 'garbagePerAction'> {
  const before = memoryInUse()
  const battle = (() => createBattle(generateArmies(layout, units, melee)))()
  const { clock } = worldOf(battle)
  battle.run({ rounds: 2 })
  const settled = clock.settlements
  const garbage = bytesAllocated(() => battle.run({ rounds: 3 }))
  return {
    bytesPerUnit: (memoryInUse() - before) / units,
    garbagePerAction: garbage / Math.max(1, clock.settlements - settled),
  }
}

function armyTrial(trial: Trial): Figures {
  const { layout, units, melee } = trial
  const weight = weigh(trial)
  const scenario = generateArmies(layout, units, melee)
  const goes = Math.max(2, Math.round(UNIT_TURNS / (melee === 'timeline' ? 6 : 1) / (units * ROUNDS)))
  let figures: Figures = { loop: 0, engine: 0 }
  let loop = 0
  let setupSeconds = Infinity
  for (let go = 0; go < goes; go++) {
    const baseline = loopRate(scenario)
    const { result: battle, seconds: setup } = timed(() => createBattle(scenario))
    const { seconds } = timed(() => battle.run({ rounds: ROUNDS }))
    const { unitTurns, attacks, exchanges } = worldOf(battle).clock
    loop = Math.max(loop, baseline.rate)
    setupSeconds = Math.min(setupSeconds, setup)
    if (unitTurns / seconds < figures.engine) continue
    const attackShare = attacks / baseline.attacks
    figures = {
      loop,
      engine: unitTurns / seconds,
      exchangesPerSecond: exchanges / seconds,
      attackShare,
      checksum: battle.hash(),
    }
  }
  return { ...figures, ...weight, loop, setupRounds: (setupSeconds * loop) / units }
}

/** Small battles back to back, against the loop at 1,000 units, where it has no setting up to do. */
function batchTrial({ layout, units, melee }: Trial): Figures {
  const battle = createBattle(generateArmies(layout, units, melee), { history: false })
  const baseline = army(1000)
  const batch = (): number => {
    let unitTurns = 0
    for (let seed = 0; seed < 200; seed++) {
      battle.reset(seed)
      battle.run({ rounds: ROUNDS })
      unitTurns += battle.stats.unitTurns
    }
    return unitTurns
  }
  let [loop, engine] = [0, 0]
  for (let go = 0; go < 60; go++) {
    const { result, seconds } = timed(batch)
    loop = Math.max(loop, loopRate(baseline).rate)
    engine = Math.max(engine, result / seconds)
  }
  return { loop, engine, checksum: battle.hash() }
}

function peerTrial({ units }: Trial): Figures {
  const [scenario, baseline] = [army(units), army(1000)]
  let [loop, engine] = [0, 0]
  for (const end = performance.now() + 3000; performance.now() < end; ) {
    const run = boardgamePeer(scenario)
    const { result, seconds } = timed(() => run(ROUNDS))
    loop = Math.max(loop, loopRate(baseline).rate)
    engine = Math.max(engine, result / seconds)
  }
  return { loop, engine }
}

export function runTrial(trial: Trial): Figures {
  warmUp(trial)
  return { army: armyTrial, batch: batchTrial, peer: peerTrial }[trial.kind](trial)
}
