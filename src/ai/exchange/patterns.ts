// The AI's repertoire of plans. A step that the unit cannot afford or fit in is passed over.
import { Tactic } from './tactics.ts'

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
  /** Footwork to lay under it. It is placed first, so that the step can count on the range that it gives. */
  readonly overlay: Tactic
  /** A modifier, if there is enough to spare. */
  readonly modifier: Tactic
}

export interface Pattern {
  readonly steps: readonly PatternStep[]
  /** The reaction to hold before anything else is paid for. */
  readonly held: Tactic
}

/** Patterns for one situation, and how often to choose each. */
export interface Style {
  readonly patterns: readonly Pattern[]
  readonly weights: Float64Array
}

const { Strike, Sweep, Brawl, Guard, Angle, Circle, Measure, Rest, Feint, Counter, Riposte, Dodge, Aim, None } = Tactic
const { Early, Mid, Late, MatchOpponent, GapSeeking } = Timing

function step(tactic: Tactic, timing: Timing, overlay: Tactic = None, modifier: Tactic = None): PatternStep {
  return { tactic, timing, overlay, modifier }
}

function style(...choices: readonly (readonly [weight: number, held: Tactic, ...steps: PatternStep[]])[]): Style {
  return {
    patterns: choices.map(([, held, ...steps]) => ({ held, steps })),
    weights: Float64Array.from(choices, ([weight]) => weight),
  }
}

/** An idle unit's plan: it strikes back, and no more. */
export const PLAIN: Style = style([1, None, step(Strike, Early), step(Strike, Early), step(Strike, Early)])

/** Both weapons reach. */
export const TRADING: Style = style(
  [3, None, step(Strike, Early, Measure), step(Strike, Early, Measure), step(Strike, Early)],
  [2, Riposte, step(Guard, MatchOpponent, Measure), step(Strike, Early), step(Strike, Early, Measure)],
  [1, Counter, step(Angle, Early), step(Strike, Mid, Measure), step(Strike, Late)],
  [1, None, step(Strike, GapSeeking, Measure), step(Feint, Early), step(Strike, Early), step(Strike, Early)],
)

/** The unit has the measure that it wants, and the enemy's weapon falls short: it contests every step in. */
export const KEEPING: Style = style([
  1,
  None,
  step(Strike, Early, Measure, Aim),
  step(Strike, Early, Measure),
  step(Strike, Early, Measure),
])

/** Its own weapon doesn't reach. */
export const CLOSING: Style = style([
  1,
  None,
  step(Strike, Early, Measure),
  step(Strike, Early, Measure),
  step(Strike, Early),
  step(Brawl, Early),
])

/** Flanked or surrounded. */
export const PRESSED: Style = style([
  1,
  None,
  step(Circle, Early),
  step(Sweep, Early),
  step(Strike, Early),
  step(Sweep, Early),
  step(Strike, Early),
])

/** Too little stamina for a strike and footwork. */
export const TIRED: Style = style(
  [2, None, step(Guard, MatchOpponent), step(Angle, MatchOpponent), step(Rest, Early)],
  [1, Dodge, step(Angle, Mid), step(Rest, Late)],
)
