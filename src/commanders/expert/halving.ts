// Successive halving: every move gets a playout, and then the better half gets more, until one is left.

import type { Move, Thinking, Trial } from './trial.ts'

export interface Search {
  /** The first is what the script would do. It stays in to the end, and wins unless another is better by `margin`. */
  readonly moves: readonly Move[]
  readonly margin: number
  /** In unit-turns. */
  readonly budget: number
  /** How many phases a playout goes on after this one. */
  readonly phases: number
}

/** It tries only as many moves as can have this many playouts each, on average. */
const PLAYOUTS_A_MOVE: number = 2.5

interface Entrant {
  readonly index: number
  total: number
}

export interface Verdict {
  readonly index: number
  /** How much better than the first it did, against 1 for a whole army. */
  readonly gain: number
}

const FIRST: Verdict = { index: 0, gain: 0 }

export function* chooseBest(trial: Trial, { moves, margin, budget, phases }: Search): Thinking<Verdict> {
  if (moves.length < 2 || budget <= 0) return FIRST
  const script: Entrant = { index: 0, total: trial.play(moves[0], 0, phases) ?? 0 }
  yield trial.work
  const playouts = budget / trial.work
  let field = moves
    .slice(1, Math.floor(playouts / PLAYOUTS_A_MOVE))
    .map((_, at): Entrant => ({ index: at + 1, total: 0 }))
  let left = playouts - 1
  let samples = 0
  while (field.length > 0) {
    const rounds = 33 - Math.clz32(field.length - 1)
    const more = Math.max(1, Math.floor(left / rounds / (field.length + 1)))
    for (const entrant of [script, ...field]) {
      for (let sample = entrant === script ? Math.max(1, samples) : samples; sample < samples + more; sample++) {
        entrant.total += trial.play(moves[entrant.index], sample, phases) ?? -Infinity
        yield trial.work
      }
    }
    left -= more * (field.length + 1)
    samples += more
    field.sort((a, b) => (b.total === a.total ? a.index - b.index : b.total > a.total ? 1 : -1))
    const gain = (field[0].total - script.total) / samples
    if (field.length === 1 || left < 2) return gain > margin ? { index: field[0].index, gain } : FIRST
    field = field.slice(0, Math.ceil(field.length / 2))
  }
  return FIRST
}
