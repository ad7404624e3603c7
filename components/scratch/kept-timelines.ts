import type { Plan } from './plans.ts'

/** An entry is a key's six words, its hash, and one more than its plan's index. */
const HASH_WORD = 6
const PLAN_WORD = 7
const ENTRY_WORDS = 8
const FIRST_WORDS = 1 << 12
/** At half full, four megabytes, which only a large army comes to. */
const MOST_KEPT = 1 << 16

function freeEntry(words: Int32Array, hash: number): number {
  let at = hash & (words.length - 1)
  while (words[at + PLAN_WORD] !== 0) at = (at + ENTRY_WORDS) & (words.length - 1)
  return at
}

/** Plans, each under a key. The fields from `stamina` to `drawn` are what `find` looks for and `add` files under. */
export class KeptTimelines {
  stamina: number = 0
  focus: number = 0
  pattern: number = 0
  arms: number = 0
  surroundings: number = 0
  drawn: number = 0
  /** The list that its entries point into. */
  plans: readonly Plan[] | null = null
  private words: Int32Array = new Int32Array(0)
  private hash: number = 0
  private count: number = 0

  /** Forgets them all. */
  renew(plans: readonly Plan[] | null): void {
    this.plans = plans
    if (this.words.length === 0) this.words = new Int32Array(FIRST_WORDS)
    else this.words.fill(0)
    this.count = 0
  }

  /** The index of the key's plan, or -1. */
  find(): number {
    const { stamina, focus, pattern, arms, surroundings, drawn, words } = this
    const held = Math.imul(stamina ^ (focus << 15), 0x9e3779b1) ^ Math.imul(drawn, 0x27d4eb2f)
    const mixed = held ^ Math.imul(pattern, 0x85ebca6b) ^ Math.imul(arms ^ (surroundings << 12), 0xc2b2ae35)
    this.hash = (Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1) >>> 15) * ENTRY_WORDS
    let at = this.hash & (words.length - 1)
    while (words[at + PLAN_WORD] !== 0) {
      const differs = (words[at] ^ stamina) | (words[at + 1] ^ focus) | (words[at + 2] ^ pattern)
      if ((differs | (words[at + 3] ^ arms) | (words[at + 4] ^ surroundings) | (words[at + 5] ^ drawn)) === 0) break
      at = (at + ENTRY_WORDS) & (words.length - 1)
    }
    return words[at + PLAN_WORD] - 1
  }

  /** For the key that was just not found. */
  add(plan: Plan): void {
    if (this.count === MOST_KEPT) this.renew(this.plans)
    else if (2 * this.count * ENTRY_WORDS === this.words.length) this.grow()
    this.count++
    const { words } = this
    const at = freeEntry(words, this.hash)
    words[at] = this.stamina
    words[at + 1] = this.focus
    words[at + 2] = this.pattern
    words[at + 3] = this.arms
    words[at + 4] = this.surroundings
    words[at + 5] = this.drawn
    words[at + HASH_WORD] = this.hash
    words[at + PLAN_WORD] = plan.index + 1
  }

  private grow(): void {
    const old = this.words
    const words = new Int32Array(4 * old.length)
    for (let from = 0; from < old.length; from += ENTRY_WORDS) {
      if (old[from + PLAN_WORD] === 0) continue
      const to = freeEntry(words, old[from + HASH_WORD])
      for (let word = 0; word < ENTRY_WORDS; word++) words[to + word] = old[from + word]
    }
    this.words = words
  }
}
