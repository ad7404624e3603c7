// Simple ways to fill a timeline, written against the public API alone. A play that is refused is simply left out.
import { REACHES, type ReachName } from '../components/definitions/vocabulary.ts'
import { type Battle, type ProposedPlay, STAKES } from '../src/index.ts'

/** Fills the unit's timeline, without committing it. `random` gives a number from 0 up to 1. */
export type Plan = (battle: Battle, unit: string, random: () => number) => void

function play(battle: Battle, unit: string, ...plays: readonly ProposedPlay[]): void {
  for (const each of plays) battle.submit({ type: 'play', unit, ...each })
}

/** Steps from the range that the plan so far leads to, down to the weapon's shortest or longest reach. */
function stepsBeyond(battle: Battle, unit: string, end: 'min' | 'max'): number {
  const reach: ReachName = battle.scenario.weapons[battle.unit(unit).weapon ?? ''].reach?.[end] ?? 'clinch'
  return REACHES.indexOf(battle.getRangeInfo(unit)[0].afterCommitted) - REACHES.indexOf(reach)
}

function getInReach(battle: Battle, unit: string): void {
  const over = stepsBeyond(battle, unit, 'max')
  if (over > 0) play(battle, unit, { card: over > 1 ? 'lunge' : 'advance' })
  else if (stepsBeyond(battle, unit, 'min') < 0) play(battle, unit, { card: 'retreat' })
}

/** As many reckless thrusts as it can pay for, and no footwork but to get in reach. */
function allOut(battle: Battle, unit: string): void {
  getInReach(battle, unit)
  for (let i = 0; i < 3; i++) play(battle, unit, { card: 'thrust', stakes: 'reckless' })
}

/** Parries where the first two strikes meet, sidesteps, holds a riposte, and strikes late. */
function defensive(battle: Battle, unit: string): void {
  getInReach(battle, unit)
  play(battle, unit, { card: 'parry', start: 2 }, { card: 'sidestep', start: 2 })
  battle.submit({ type: 'holdReaction', unit, card: 'riposte' })
  play(battle, unit, { card: 'thrust', start: 7, stakes: 'committed' }, { card: 'sidestep', start: 7 })
}

/** Steps out of reach of the first strike, steps back in with one of its own, and leaves again. */
function kiting(battle: Battle, unit: string): void {
  if (stepsBeyond(battle, unit, 'max') <= 0) play(battle, unit, { card: 'retreat' })
  getInReach(battle, unit)
  play(battle, unit, { card: 'thrust', start: 2, stakes: 'committed' })
  play(battle, unit, { card: 'thrust', start: 5, stakes: 'committed' }, { card: 'retreat', start: 7 })
}

/** Spends the first tenths on getting as close as its weapon allows, and then strikes twice. */
function closing(battle: Battle, unit: string): void {
  getInReach(battle, unit)
  for (let i = 0; i < 2 && stepsBeyond(battle, unit, 'min') > 0; i++) play(battle, unit, { card: 'advance' })
  play(
    battle,
    unit,
    { card: 'thrust', start: 4, stakes: 'committed' },
    { card: 'thrust', start: 7, stakes: 'committed' },
  )
}

const RANDOM_TRIES = 10

/** Ten cards from its hand, each at its earliest start and at any stakes. */
function atRandom(battle: Battle, unit: string, random: () => number): void {
  const anyOf = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)]
  const { hand } = battle.exchange(unit)
  for (let i = 0; i < RANDOM_TRIES; i++) {
    const card = anyOf(hand)
    if (battle.scenario.cards[card].kind === 'reaction') battle.submit({ type: 'holdReaction', unit, card })
    else play(battle, unit, { card, stakes: anyOf(STAKES) })
  }
}

/** Two strikes of one kind, each under the same cover. */
function strikingWith(card: string, cover: string): Plan {
  return (battle, unit) => {
    getInReach(battle, unit)
    play(battle, unit, { card }, { card: cover }, { card }, { card: cover })
  }
}

/** For a sword and shield under `fencing`. */
export const FENCING_PLANS: Readonly<Record<string, Plan>> = Object.fromEntries(
  ['thrust', 'swing'].flatMap((card) =>
    ['block', 'sidestep'].map((cover) => [`${card}, ${cover}`, strikingWith(card, cover)]),
  ),
)

/** Null stands for the engine's own AI. */
export const PLANS: Readonly<Record<string, Plan | null>> = {
  'all-out': allOut,
  defensive,
  kiting,
  closing,
  random: atRandom,
  AI: null,
}
