import type { CardRules } from '../definitions/cards.ts'

export const NOT_KEPT: number = 0

/** An entry starts with the place of the next in its bucket, and the six words of its key. */
const HEAD = 7
const BUCKET_BITS = 13
const FIRST_WORDS = 1 << 10
/** A megabyte, which holds some 8,000 timelines. */
const MOST_WORDS = 1 << 18

function mix(hash: number, word: number): number {
  return Math.imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1)
}

/** Runs of words, each under a key. The fields from `stamina` to `drawn` are what `find` looks for and `add` files under. */
export class KeptTimelines {
  stamina: number = 0
  focus: number = 0
  pattern: number = 0
  arms: number = 0
  surroundings: number = 0
  drawn: number = 0
  /** The catalogue that they were planned from. Any change of the rules makes a new one. */
  cards: readonly CardRules[] | null = null
  words: Int32Array = new Int32Array(0)
  private buckets: Int32Array = new Int32Array(0)
  private bucket: number = 0
  private used: number = 0

  /** Forgets them all. */
  renew(cards: readonly CardRules[] | null): void {
    this.cards = cards
    if (this.buckets.length > 0) this.buckets.fill(0)
    else this.buckets = new Int32Array(1 << BUCKET_BITS)
    this.used = 1
  }

  /** Where the key's run starts in `words`. */
  find(): number {
    const { stamina, focus, pattern, arms, surroundings, drawn, words } = this
    const hash = mix(mix(mix(0, stamina ^ (focus << 15)), pattern), arms ^ (surroundings << 2))
    this.bucket = mix(hash, drawn) >>> (32 - BUCKET_BITS)
    for (let at = this.buckets[this.bucket]; at !== 0; at = words[at]) {
      const differs = (words[at + 1] ^ stamina) | (words[at + 2] ^ focus) | (words[at + 3] ^ pattern)
      if ((differs | (words[at + 4] ^ arms) | (words[at + 5] ^ surroundings) | (words[at + 6] ^ drawn)) === 0)
        return at + HEAD
    }
    return NOT_KEPT
  }

  /** Makes room for a run under the key that was just not found, and returns where it starts. */
  add(length: number): number {
    if (this.used + HEAD + length > MOST_WORDS) this.renew(this.cards)
    const at = this.used
    this.used += HEAD + length
    if (this.used > this.words.length) {
      const larger = new Int32Array(Math.max(FIRST_WORDS, 4 * this.words.length))
      larger.set(this.words)
      this.words = larger
    }
    const { words } = this
    words[at] = this.buckets[this.bucket]
    words[at + 1] = this.stamina
    words[at + 2] = this.focus
    words[at + 3] = this.pattern
    words[at + 4] = this.arms
    words[at + 5] = this.surroundings
    words[at + 6] = this.drawn
    this.buckets[this.bucket] = at
    return at + HEAD
  }
}
