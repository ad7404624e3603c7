import seedrandom from 'seedrandom'
import type { Registry } from './registry.ts'

/** All chance goes through this. Tests script it, and exact odds enumerate it. */
export interface Dice {
  /** True `percent` times in a hundred. */
  chance(percent: number): boolean
  /** An index below `count`, in proportion to its weight. */
  pick(weights: ArrayLike<number>, count: number): number
}

const PER_UINT32 = 1 / 2 ** 32

/** `draw` is 32 random bits: as a fraction it would be garbage. */
function pickBy(draw: number, weights: ArrayLike<number>, count: number): number {
  let total = 0
  for (let i = 0; i < count; i++) total += weights[i]
  let left = (draw >>> 0) * PER_UINT32 * total
  let lastPossible = 0
  for (let i = 0; i < count; i++) {
    if (weights[i] <= 0) continue
    left -= weights[i]
    if (left < 0) return i
    lastPossible = i
  }
  return lastPossible
}

/** Dice that draw from a function such as `Math.random`. */
export function diceFrom(random: () => number): Dice {
  return {
    chance: (percent) => random() * 100 < percent,
    pick: (weights, count) => pickBy(random() / PER_UINT32, weights, count),
  }
}

type Generator = seedrandom.StatefulPRNG<seedrandom.State.Tychei>

/** seedrandom's tychei: ten times as fast as its default, and uncorrelated on consecutive seeds. */
export class SeededDice implements Dice {
  private generator: Generator
  /** Integers cross a call unboxed, where a fraction would be garbage. */
  private nextInt: () => number

  constructor(seed: string) {
    this.generator = seedrandom.tychei(seed, { state: true })
    this.nextInt = this.generator.int32
  }

  chance(percent: number): boolean {
    return (this.nextInt() >>> 0) * PER_UINT32 * 100 < percent
  }

  pick(weights: ArrayLike<number>, count: number): number {
    return pickBy(this.nextInt(), weights, count)
  }

  reseed(seed: string): void {
    this.use(seedrandom.tychei(seed, { state: true }))
  }

  register(registry: Registry, name: string, hashed: boolean): this {
    registry.packed.push({
      name,
      hashed,
      pack: () => {
        const { a, b, c, d } = this.generator.state()
        return Float64Array.of(a, b, c, d)
      },
      unpack: ([a, b, c, d]) => this.use(seedrandom.tychei('', { state: { a: a | 0, b: b | 0, c: c | 0, d: d | 0 } })),
    })
    return this
  }

  private use(generator: Generator): void {
    this.generator = generator
    this.nextInt = generator.int32
  }
}
