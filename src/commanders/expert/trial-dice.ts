import type { Dice } from '../../../components/state/dice.ts'
import { diceFrom } from '../../../components/state/dice.ts'
import type { World } from '../../../components/world.ts'
import { mix, numberOf } from '../mix.ts'

/** Adding this again and again spreads 32-bit numbers evenly, however many there are. */
const GOLDEN: number = 0x9e3779b9
const PER_UINT32: number = 1 / 2 ** 32

/**
 * The dice of a playout. A roll follows from the sample's number, the phase, who acts and how many rolls it has made,
 * so that two choices are compared under the same luck, and a few samples cover each roll's range between them.
 */
export class TrialDice implements Dice {
  private readonly world: World
  private readonly plain: Dice = diceFrom(() => this.draw())
  private salt: number = 0
  private sample: number = 0
  private turn: number = 0
  private rolls: number = 0

  constructor(world: World) {
    this.world = world
  }

  start(salt: number, sample: number): void {
    this.salt = salt
    this.sample = sample
    this.turn = -1
  }

  chance(percent: number): boolean {
    return this.draw() * 100 < percent
  }

  pick(weights: ArrayLike<number>, count: number): number {
    return this.plain.pick(weights, count)
  }

  private draw(): number {
    const { stack, clock } = this.world
    const turn = mix(clock.phase, stack.depth > 0 ? numberOf(this.world, stack.records[0].unit) : 0)
    this.rolls = turn === this.turn ? this.rolls + 1 : 0
    this.turn = turn
    return ((mix(mix(this.salt, turn), this.rolls) + Math.imul(this.sample, GOLDEN)) >>> 0) * PER_UINT32
  }
}
