// One row of the table. The engine, the first release and the loop take turns, and the best time of each counts.

import { FREE_GENRE_TURNS } from '../src/content/rule-sets/shared.ts'
import { type Battle, createBattle } from '../src/index.ts'
import { generateArmies, type Layout } from '../src/node/bench/layouts.ts'
import { memoryInUse } from '../src/node/bench/memory.ts'
import { worldOf } from '../src/questions/battle-view.ts'
import { boardgamePeer } from './boardgame-peer.ts'
import { army, floor } from './floor.mjs'
import { loadReleased } from './released.ts'
import { scenariosOf } from './scenes.ts'
import { bytesAllocated } from './timing.ts'

export const ROUNDS = 10
/** Long enough for the best time to fall in a quiet moment, on a machine that others share. */
const TRIAL_SECONDS = 8
/** A batch of a scene has this many battles: on one map, or two on each of the even ones. */
const BATCH = 40
const VAST = 4096

type Create = typeof createBattle

export interface Armies {
  readonly kind: 'army' | 'batch' | 'peer'
  readonly layout: Layout
  readonly units: number
  readonly melee: 'classic' | 'timeline'
}

export type Trial =
  | Armies
  | { readonly kind: 'scene'; readonly scene: string }
  | { readonly kind: 'vast' }
  | { readonly kind: 'rules'; readonly ruleSet: string }

export interface Figures {
  readonly units: number
  /** Unit-turns a second. */
  readonly loop: number
  readonly engine: number
  readonly released?: number
  readonly battlesPerSecond?: number
  readonly exchangesPerSecond?: number
  /** The engine's attacks over the loop's. */
  readonly attackShare?: number
  /** `createBattle`, in rounds of the loop. */
  readonly setupRounds?: number
  readonly bytesPerUnit?: number
  readonly garbagePerAction?: number
  readonly checksum?: string
  /** A rule set's time for a strike, over the built-in rules'. */
  readonly strikeCost?: number
}

function timed<Result>(work: () => Result): { result: Result; seconds: number } {
  const start = performance.now()
  const result = work()
  return { result, seconds: (performance.now() - start) / 1000 }
}

/** Each job gives a rate. They take turns for the length of a trial, and at least twice, and this is the best of each. */
function bestRates(jobs: readonly (() => number)[]): number[] {
  const end = performance.now() + TRIAL_SECONDS * 1000
  let best = jobs.map(() => 0)
  for (let goes = 0; goes < 2 || performance.now() < end; goes++)
    best = jobs.map((job, at) => Math.max(best[at], job()))
  return best
}

/** `work` returns its unit-turns. */
function rateOf(work: () => number): number {
  const { result, seconds } = timed(work)
  return result / seconds
}

function loopRate(scenario: object): number {
  const run = floor(scenario)
  return rateOf(() => run(ROUNDS).unitTurns)
}

/** What small battles are held against: the loop at 1,000 units, with no setting up to do. */
function smallLoop(): () => number {
  const baseline = army(1000)
  return () => Math.max(...Array.from({ length: 10 }, () => loopRate(baseline)))
}

function play(battle: Battle, rounds: number): number {
  battle.run({ rounds })
  return battle.stats.unitTurns
}

/** Memory counts all that the battle holds, its scenario included, once it has been played. */
function weigh({ layout, units, melee }: Armies): Pick<Figures, 'bytesPerUnit' | 'garbagePerAction'> {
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

/** A battle of each build stays alive, since V8 throws compiled code away once the last object that it knew is collected. */
let warm: readonly Battle[] = []

function armyTrial(trial: Armies, createReleased: Create): Figures {
  const { layout, units, melee } = trial
  for (let go = 0; go < 3; go++) {
    loopRate(army(10_000))
    warm = [createBattle, createReleased].map((create) => create(generateArmies(layout, 4000, melee)))
    for (const battle of warm) play(battle, ROUNDS)
  }
  const weight = weigh(trial)
  const scenario = generateArmies(layout, units, melee)
  // The loop knows no classes, so it plays plain units in the same places.
  const baseline = layout === 'geared' ? army(units) : scenario
  let setupSeconds = Infinity
  let ending = { unitTurns: 0, attacks: 0, exchanges: 0, checksum: '' }
  const [loop, engine, released] = bestRates([
    () => loopRate(baseline),
    () => {
      const { result: battle, seconds } = timed(() => createBattle(scenario))
      const rate = rateOf(() => play(battle, ROUNDS))
      setupSeconds = Math.min(setupSeconds, seconds)
      ending = { ...worldOf(battle).clock, checksum: battle.hash() }
      return rate
    },
    () => {
      const battle = createReleased(scenario)
      return rateOf(() => play(battle, ROUNDS))
    },
  ])
  return {
    units,
    loop,
    engine,
    released,
    ...weight,
    exchangesPerSecond: (engine * ending.exchanges) / ending.unitTurns,
    attackShare: ending.attacks / floor(baseline)(ROUNDS).attacks,
    setupRounds: (setupSeconds * loop) / units,
    checksum: ending.checksum,
  }
}

/** `count` battles back to back, shared out among the scenarios. Each go has new seeds, since a battle keeps what it works out. */
function batchTrial(scenarios: readonly unknown[], count: number, rounds: number, createReleased: Create): Figures {
  const [own, old] = [createBattle, createReleased].map((create) =>
    scenarios.map((scenario) => create(scenario, { history: false })),
  )
  const batch = (battles: readonly Battle[], go: number): number => {
    let unitTurns = 0
    for (let seed = go * count; seed < (go + 1) * count; seed++) {
      const battle = battles[seed % battles.length]
      battle.reset(seed)
      unitTurns += play(battle, rounds)
    }
    return unitTurns
  }
  const job = (battles: readonly Battle[]): (() => number) => {
    let goes = 0
    return () => rateOf(() => batch(battles, ++goes))
  }
  const [loop, engine, released] = bestRates([smallLoop(), job(own), job(old)])
  const units = own.reduce((sum, battle) => sum + battle.scenario.units.length, 0) / own.length
  return { units, loop, engine, released, battlesPerSecond: (engine * count) / batch(own, 0), checksum: own[0].hash() }
}

/** Five rounds of two units at opposite corners of the largest map. */
function vastTrial(createReleased: Create): Figures {
  const units = [
    { id: 'one', team: 'player', at: [0, 0] },
    { id: 'other', team: 'enemy', at: [VAST - 1, VAST - 1] },
  ]
  const job = (create: Create) => (): number => {
    const battle = create({ map: { width: VAST, height: VAST }, units })
    return rateOf(() => play(battle, 5))
  }
  const [loop, engine, released] = bestRates([smallLoop(), job(createBattle), job(createReleased)])
  return { units: units.length, loop, engine, released, battlesPerSecond: engine / (5 * units.length) }
}

function peerTrial({ units }: Armies): Figures {
  const scenario = army(units)
  const [loop, engine] = bestRates([
    smallLoop(),
    () => {
      const run = boardgamePeer(scenario)
      return rateOf(() => run(ROUNDS))
    },
  ])
  return { units, loop, engine }
}

/** The same armies under the built-in rules and under a shipped set. All of a battle's time is put down to its strikes. */
function rulesTrial(ruleSet: string): Figures {
  const units = 10_000
  const armies = generateArmies('mixed', units)
  // With the same kind of turn, or the built-in rules would spread a window's cost over more strikes.
  const battles = [createBattle({ ...armies, tuning: FREE_GENRE_TURNS }), createBattle({ ...armies, extends: ruleSet })]
  const job = (battle: Battle) => (): number => {
    battle.reset()
    return rateOf(() => play(battle, ROUNDS))
  }
  const [loop, ...rates] = bestRates([() => loopRate(armies), ...battles.map(job)])
  const [builtIn, own] = battles.map(({ stats }, at) => (rates[at] * stats.strikes) / stats.unitTurns)
  return { units, loop, engine: rates[1], strikeCost: builtIn / own, checksum: battles[1].hash() }
}

export async function runTrial(trial: Trial): Promise<Figures> {
  const { createBattle: createReleased } = await loadReleased()
  switch (trial.kind) {
    case 'scene':
      return batchTrial(scenariosOf(trial.scene, BATCH / 2, 'bench'), BATCH, Infinity, createReleased)
    case 'batch':
      return batchTrial([generateArmies(trial.layout, trial.units, trial.melee)], 200, ROUNDS, createReleased)
    case 'army':
      return armyTrial(trial, createReleased)
    case 'vast':
      return vastTrial(createReleased)
    case 'rules':
      return rulesTrial(trial.ruleSet)
    case 'peer':
      return peerTrial(trial)
  }
}
