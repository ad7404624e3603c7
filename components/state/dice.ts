import type { Registry } from './registry.ts'

/** All chance goes through this. Tests script it, and exact odds enumerate it. */
export interface Dice {
  /** True `percent` times in a hundred. */
  chance(percent: number): boolean
  /** An index below `count`, in proportion to its weight. No weight is negative. */
  pick(weights: ArrayLike<number>, count: number): number
}

const PER_UINT32 = 1 / 2 ** 32
/** The draws thrown away after a seed has been mixed in. */
const STIRS = 20

/** `draw` is 32 random bits: as a fraction it would be garbage. */
function pickBy(draw: number, weights: ArrayLike<number>, count: number): number {
  let total = 0
  for (let i = 0; i < count; i++) total += weights[i]
  let left = (draw >>> 0) * PER_UINT32 * total
  // Counted to the end, since the processor cannot foresee where a loop that stops by chance will stop.
  let passed = 0
  for (let i = 0; i < count; i++) {
    left -= weights[i]
    passed += +(left >= 0)
  }
  if (passed < count) return passed
  // Rounding has left some over, which goes to the last that has any weight.
  while (passed > 1 && weights[passed - 1] <= 0) passed--
  return Math.max(0, passed - 1)
}

/** Dice that draw from a function such as `Math.random`. */
export function diceFrom(random: () => number): Dice {
  return {
    chance: (percent) => random() * 100 < percent,
    pick: (weights, count) => pickBy(random() / PER_UINT32, weights, count),
  }
}

function rotateRight(word: number, bits: number): number {
  return (word >>> bits) | (word << (32 - bits))
}

/**
 * seedrandom's tychei: ten times as fast as its default, and uncorrelated on consecutive seeds. The library keeps
 * its state in a closure, so it is seeded and stepped here, where the state can lie in a battle's block.
 */
export class SeededDice implements Dice {
  readonly state: Int32Array

  constructor(state: Int32Array = new Int32Array(4)) {
    this.state = state
  }

  static from(seed: string): SeededDice {
    const dice = new SeededDice()
    dice.reseed(seed)
    return dice
  }

  static registered(registry: Registry, name: string, hashed: boolean): SeededDice {
    const state = registry.column(name, Int32Array, 4, { kind: 'derived', per: 'battle' })
    const unpack = ([a, b, c, d]: Float64Array): void => state.set([a, b, c, d])
    registry.packed.push({ name, hashed, pack: () => Float64Array.from(state), unpack })
    return new SeededDice(state)
  }

  chance(percent: number): boolean {
    return (this.nextInt() >>> 0) * PER_UINT32 * 100 < percent
  }

  pick(weights: ArrayLike<number>, count: number): number {
    return pickBy(this.nextInt(), weights, count)
  }

  reseed(seed: string): void {
    const { state } = this
    state[0] = state[1] = 0
    state[2] = 2654435769
    state[3] = 1367130551
    for (let at = 0; at < seed.length + STIRS; at++) {
      if (at < seed.length) state[1] ^= seed.charCodeAt(at)
      this.nextInt()
    }
  }

  /** Integers cross a call unboxed, where a fraction would be garbage. */
  private nextInt(): number {
    const { state } = this
    const halfB = rotateRight(state[1], 7) ^ state[2]
    const halfC = (state[2] - state[3]) | 0
    const halfD = rotateRight(state[3], 8) ^ state[0]
    const halfA = (state[0] - halfB) | 0
    const b = rotateRight(halfB, 12) ^ halfC
    const c = (halfC - halfD) | 0
    const a = (halfA - b) | 0
    state[0] = a
    state[1] = b
    state[2] = c
    state[3] = (halfD << 16) ^ (c >>> 16) ^ halfA
    return a
  }
}
