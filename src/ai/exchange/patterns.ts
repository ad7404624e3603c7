// The AI's repertoire of plans. A step that the unit cannot afford or fit in is passed over.
import { Tactic, tacticBits } from './tactics.ts'

export enum Timing {
  /** As early as it fits. */
  Early,
  /** From the fourth tenth, and from the seventh. */
  Mid,
  Late,
  /** Over the most of the strikes that the enemy made in its last exchange. */
  MatchOpponent,
  /** Clear of the defences that the enemy made in its last exchange. */
  GapSeeking,
}

export interface PatternStep {
  readonly tactic: Tactic
  readonly timing: Timing
  /** Footwork to lay under it. `Measure` comes first if the step needs the range that it gives. */
  readonly overlay: Tactic
  /** A modifier, if there is enough to spare. */
  readonly modifier: Tactic
}

export interface Pattern {
  /** Its place among all patterns. */
  readonly index: number
  /** A bit for each tactic of its steps, and for each timing. */
  readonly tactics: number
  readonly timings: number
  readonly steps: readonly PatternStep[]
  /** The reaction to hold before anything else is paid for. */
  readonly held: Tactic
}

/** Patterns for one situation, and how often to choose each. */
export interface Style {
  readonly patterns: readonly Pattern[]
  readonly weights: Float64Array
}

const { Strike, Sweep, Brawl, Guard, Angle, Circle, Flee, Turn, Measure, Rest, Feint, Shake, None } = Tactic
const { Counter, Riposte, Dodge, Aim, Force, Undercut } = Tactic
const { Early, Mid, Late, MatchOpponent, GapSeeking } = Timing

function step(tactic: Tactic, timing: Timing = Early, overlay: Tactic = None, modifier: Tactic = None): PatternStep {
  return { tactic, timing, overlay, modifier }
}

let patternsMade = 0

function pattern(held: Tactic, steps: readonly PatternStep[]): Pattern {
  let [tactics, timings] = [0, 0]
  for (const { tactic, timing, overlay, modifier } of steps) {
    tactics |= tacticBits(tactic) | tacticBits(overlay) | tacticBits(modifier)
    timings |= 1 << timing
  }
  return { index: patternsMade++, tactics, timings, steps, held }
}

function style(...choices: readonly (readonly [weight: number, held: Tactic, ...steps: PatternStep[]])[]): Style {
  return {
    patterns: choices.map(([, held, ...steps]) => pattern(held, steps)),
    weights: Float64Array.from(choices, ([weight]) => weight),
  }
}

const STRIKE = step(Strike)
const MEASURED_STRIKE = step(Strike, Early, Measure)
const STRIKE_IN_A_GAP = step(Strike, GapSeeking, Measure)
const TIMED_GUARD = step(Guard, MatchOpponent, Angle)

export const TWIN_STRIKE: PatternStep = step(Tactic.Twin, GapSeeking)

/** An idle unit strikes back, and no more. */
export const PLAIN: Style = style([1, None, STRIKE, STRIKE, STRIKE])

/** Both weapons reach, and both units have the stamina to use them. It mixes its plans so as not to be read. */
export const TRADING: Style = style(
  [4, None, TIMED_GUARD, MEASURED_STRIKE, MEASURED_STRIKE, STRIKE],
  [2, Riposte, TIMED_GUARD, step(Strike, Late, Measure), STRIKE],
  [2, None, STRIKE_IN_A_GAP, STRIKE_IN_A_GAP, step(Strike, Early, None, Undercut)],
  [1, None, MEASURED_STRIKE, step(Feint), MEASURED_STRIKE, STRIKE],
  [1, Counter, step(Angle), step(Strike, Late, Measure), step(Strike, Mid, Measure)],
)

/** The unit has stamina for one strike and little more. */
export const WINDED: Style = style(
  [2, None, STRIKE_IN_A_GAP, step(Guard, MatchOpponent)],
  [1, None, step(Strike, Late, Measure), step(Guard, MatchOpponent)],
)

/** The enemy is too tired to strike, or cannot act. */
export const PRESSING: Style = style([1, None, STRIKE_IN_A_GAP, STRIKE_IN_A_GAP, step(Strike, Early, None, Force)])

/** The enemy's weapon falls short, so the unit contests every step in. */
export const KEEPING: Style = style([1, None, step(Strike, Early, Measure, Aim), MEASURED_STRIKE, MEASURED_STRIKE])

/** Its own weapon doesn't reach. */
export const CLOSING: Style = style([1, None, MEASURED_STRIKE, MEASURED_STRIKE, STRIKE, step(Brawl)])

/** Flanked or surrounded. */
export const PRESSED: Style = style(
  [4, None, step(Circle), step(Sweep), step(Sweep), STRIKE, STRIKE],
  [1, None, step(Circle), step(Sweep), step(Shake), STRIKE, step(Turn)],
)

/** Too tired to strike. */
export const TIRED: Style = style(
  [3, None, TIMED_GUARD, step(Angle), step(Rest)],
  [1, Dodge, step(Angle, Mid), step(Rest, Late)],
)

/** Too tired to strike, with enemies all round. */
export const CORNERED: Style = style([1, None, step(Flee), step(Circle), TIMED_GUARD])
