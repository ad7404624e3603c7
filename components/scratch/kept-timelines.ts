import type { CardRules } from '../definitions/cards.ts'

export const NOT_KEPT: number = 0

const KEY_WORDS = 6
const INDEX_BITS = 14
const INDEX_MASK = (1 << INDEX_BITS) - 1
const WORD_BITS = 18
const FIRST_WORDS = 1 << 10
/** A megabyte, which holds some 10,000 timelines. */
const MOST_WORDS = 1 << WORD_BITS
const MOST_RUNS = 12_000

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
  /** Where a run starts, and above that more of its key's hash, so that most other keys are passed over unread. */
  private index: Int32Array = new Int32Array(0)
  private hash: number = 0
  private runs: number = 0
  private used: number = 0

  /** Forgets them all. */
  renew(cards: readonly CardRules[] | null): void {
    this.cards = cards
    if (this.index.length > 0) this.index.fill(0)
    else this.index = new Int32Array(1 << INDEX_BITS)
    this.used = this.runs = 0
  }

  /** Where the key's run starts in `words`. */
  find(): number {
    const { stamina, focus, pattern, arms, surroundings, drawn, words, index } = this
    const hash = mix(mix(mix(mix(0, stamina ^ (focus << 15)), pattern), arms ^ (surroundings << 2)), drawn) >>> 4
    this.hash = hash
    for (let place = hash >> INDEX_BITS; index[place] !== 0; place = (place + 1) & INDEX_MASK) {
      if (index[place] >>> WORD_BITS !== (hash & INDEX_MASK)) continue
      const at = (index[place] & (MOST_WORDS - 1)) - KEY_WORDS
      const differs = (words[at] ^ stamina) | (words[at + 1] ^ focus) | (words[at + 2] ^ pattern)
      if ((differs | (words[at + 3] ^ arms) | (words[at + 4] ^ surroundings) | (words[at + 5] ^ drawn)) === 0)
        return at + KEY_WORDS
    }
    return NOT_KEPT
  }

  /** Makes room for a run under the key that was just not found, and returns where it starts. */
  add(length: number): number {
    if (this.used + KEY_WORDS + length > MOST_WORDS || this.runs === MOST_RUNS) this.renew(this.cards)
    const at = this.used
    this.used += KEY_WORDS + length
    this.runs++
    if (this.used > this.words.length) {
      const larger = new Int32Array(Math.max(FIRST_WORDS, 4 * this.words.length))
      larger.set(this.words)
      this.words = larger
    }
    const { words, index, hash } = this
    words[at] = this.stamina
    words[at + 1] = this.focus
    words[at + 2] = this.pattern
    words[at + 3] = this.arms
    words[at + 4] = this.surroundings
    words[at + 5] = this.drawn
    let place = hash >> INDEX_BITS
    while (index[place] !== 0) place = (place + 1) & INDEX_MASK
    index[place] = (hash << WORD_BITS) | (at + KEY_WORDS)
    return at + KEY_WORDS
  }
}
