// What a cell of the table shows of its matchup.
import type { Matchup } from '../analysis/matchup.ts'
import { amount, percent } from '../state/words.ts'
import type { Option } from '../widgets/controls.ts'

export interface Measure extends Option<'rounds' | 'kill' | 'damage' | 'hit'> {
  text(matchup: Matchup): string
  /** How good it is for the attacker, from 0 to 1. */
  strength(matchup: Matchup): number
}

const MOST_ROUNDS = 99

export function tenths(value: number): string {
  return amount(Number(value.toFixed(1)))
}

/** A whole percent fits a cell, but must not make a possible thing look certain. */
function chance(share: number): string {
  const whole = Math.round(share * 100)
  return whole === 0 || whole === 100 ? percent(share) : `${whole}%`
}

export function roundsText({ rounds }: Matchup): string {
  if (!Number.isFinite(rounds)) return 'never'
  return rounds > MOST_ROUNDS ? `${MOST_ROUNDS}+` : tenths(rounds)
}

export function strikeText({ damage, strikes, hit, isExchange }: Matchup): string {
  return `${amount(damage)}${strikes === 1 || isExchange ? '' : `×${strikes}`} · ${chance(hit)}`
}

export const MEASURES: readonly Measure[] = [
  {
    value: 'rounds',
    label: 'Rounds to kill',
    hint: 'On average, at one attack a round, if each has the chances of the first',
    text: roundsText,
    strength: ({ rounds }) => rounds ** -0.7,
  },
  {
    value: 'kill',
    label: 'Kill',
    hint: 'The chance that one attack kills',
    text: ({ kill }) => chance(kill),
    strength: ({ kill }) => kill,
  },
  {
    value: 'damage',
    label: 'Damage',
    hint: 'The HP that one attack takes on average, with misses, crits and effects',
    text: ({ dealt }) => tenths(dealt),
    strength: ({ dealt, foeHp }) => Math.max(0, dealt / foeHp),
  },
  {
    value: 'hit',
    label: 'Hit',
    hint: 'The chance that one strike hits',
    text: ({ hit }) => chance(hit),
    strength: ({ hit }) => hit,
  },
]
