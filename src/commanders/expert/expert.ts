// Tries what it could do in a private world, with the veteran playing on for both sides, and does what comes out best.

import type { Side } from '../../../components/definitions/vocabulary.ts'
import { Posture } from '../../../components/state/ai-memory.ts'
import { SeededDice } from '../../../components/state/dice.ts'
import { Intent, Verb } from '../../../components/state/intent.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { turnTimeOf } from '../../../systems/queries/fighters.ts'
import { isAlive, weaponOf } from '../../../systems/queries/units.ts'
import { distance } from '../../../systems/rules/grid.ts'
import { decideReaction, decideTimeline } from '../../ai/decide.ts'
import { CommandList } from '../../commands/command-list.ts'
import { listLegal } from '../../commands/legal.ts'
import { STANCES } from '../veteran/stances.ts'
import { OptionLister, takeOption } from './options.ts'
import type { Move, Thinking } from './trial.ts'
import { Trial } from './trial.ts'
import type { Verdicts } from './verdicts.ts'

/** With more units than this it plays as a veteran: one playout would cost more than any unit's budget. */
export const MOST_UNITS: number = 120
/** Shares of the budget: for the phase's stance, a unit's first action, each later one, a reaction and a timeline. */
const STANCE_SHARE: number = 0.35
const FIRST_SHARE: number = 0.5
const LATER_SHARE: number = 0.1
const TIMELINE_SHARE: number = 0.1
/** How many phases it looks beyond this one: for a stance, and for an action. */
const STANCE_PHASES: number = 3
const ACTION_PHASES: number = 1
/** Against 1 for a whole army, by how much a move has to beat the script's. Less may well be luck. */
const MARGIN: number = 0.005
/** A unit's later actions are searched up to this many. */
const MOST_SEARCHED: number = 4
/** Stances single out this many of the nearest foes. */
const MOST_FOCUSED: number = 3
/** No style has more patterns than this. */
const PATTERNS: number = 5

/** The planner's dice, loaded to give one pattern. */
class LoadedDice extends SeededDice {
  private readonly index: number

  constructor(index: number) {
    super()
    this.index = index
  }

  override pick(_weights: ArrayLike<number>, count: number): number {
    return this.index % count
  }
}

function planWith(unit: number, dice: SeededDice): Move {
  return (world, { mind }) => {
    const own = world.ai.dice
    world.ai.dice = dice
    try {
      decideTimeline(world, mind, unit)
    } finally {
      world.ai.dice = own
    }
    return true
  }
}

function adopt(side: Side, stance: number, focus: number): Move {
  return ({ ai: { posture }, clock }) => {
    posture[side * Posture.Count + Posture.StancePhase] = clock.phase
    posture[side * Posture.Count + Posture.Stance] = stance
    posture[side * Posture.Count + Posture.Focus] = focus
    return true
  }
}

function strideOf(world: World, unit: number): number {
  return turnTimeOf(world, unit) * world.unit.rate[unit] + (weaponOf(world, unit)?.maxRange ?? 1)
}

/** The foes that the side could meet before its next phase, nearest first. */
function foesNear(world: World, side: Side): number[] {
  const { cell } = world.unit
  const [own, foes] = [side, 1 - side].map((each) =>
    Array.from(world.roster.sides[each]).filter((unit) => isAlive(world, unit)),
  )
  const gapOf = (foe: number): number =>
    Math.min(...own.map((unit) => distance(world.board, cell[unit], cell[foe]) - strideOf(world, unit)))
  return foes
    .map((foe) => ({ foe, gap: gapOf(foe) }))
    .filter(({ foe, gap }) => gap < strideOf(world, foe))
    .sort((a, b) => a.gap - b.gap)
    .map(({ foe }) => foe)
}

export class Expert {
  private readonly world: World
  private readonly trial: Trial
  private readonly lister: OptionLister = new OptionLister()
  private readonly verdicts: Verdicts

  constructor(world: World, verdicts: Verdicts) {
    this.world = world
    this.verdicts = verdicts
    this.trial = new Trial(world)
  }

  /** Each of these leaves the battle alone, and gives the move to make in it. */
  *thinkOfAction(first: number): Thinking<Move> {
    const { world, trial, lister } = this
    const side = world.unit.side[first]
    const opens = world.stack.top === null
    const decided = world.ai.posture[side * Posture.Count + Posture.StancePhase] === world.clock.phase
    trial.start(world, first)
    const stance = opens && !decided ? yield* this.thinkOfStance(side) : null
    const inStance = (move: Move): Move =>
      stance === null ? move : (at, scripts) => stance(at, scripts) && move(at, scripts)
    const scripted: Move = (at, scripts) => {
      scripts.decideAction(at, 'expert', first)
      return true
    }
    const actions = world.stack.top?.actions ?? 0
    if (actions >= MOST_SEARCHED) return scripted
    trial.rewind(0)
    stance?.(trial.world, trial.scripts)
    const unit = trial.scripts.muster(trial.world, lister, true, first)
    const options = lister.list(trial.world, trial.scripts, unit)
    const moves = [
      scripted,
      ...options.map(
        (option): Move =>
          (at, { mind }) =>
            takeOption(at, mind, unit, option),
      ),
    ].map(inStance)
    const share = actions === 0 ? FIRST_SHARE : LATER_SHARE
    const index = yield* this.verdicts.choose(world, unit, trial, {
      moves,
      margin: MARGIN,
      budget: this.budget * share,
      phases: ACTION_PHASES,
    })
    return moves[index]
  }

  *thinkOfReaction(unit: number): Thinking<Move> {
    const { world, trial } = this
    trial.start(world, unit)
    decideReaction(trial.world, trial.mind, unit)
    const usual = new Intent().copy(trial.world.inbox)
    trial.world.inbox.clear()
    const list = new CommandList()
    listLegal(trial.world, unit, () => true, list)
    const others = Array.from({ length: list.length }, (_, at) => new Intent().copy(list.read(at, trial.world))).filter(
      ({ verb, slot, target }) =>
        verb <= Verb.Pass && (verb !== usual.verb || slot !== usual.slot || target !== usual.target),
    )
    const moves = [usual, ...others].map(
      (intent): Move =>
        (at) =>
          Boolean(at.inbox.copy(intent)),
    )
    const index = yield* this.verdicts.choose(world, unit, trial, {
      moves,
      margin: MARGIN,
      budget: this.budget * 2 * LATER_SHARE,
      phases: 1,
    })
    return moves[index]
  }

  *thinkOfTimeline(unit: number): Thinking<Move> {
    const { world, trial } = this
    trial.start(world, unit)
    // The usual plan is drawn by the position, so that no seed has a say in it.
    const drawn = Int32Array.from(trial.world.ai.dice.state)
    const usual: Move = (at, scripts) => planWith(unit, new SeededDice(drawn.slice()))(at, scripts)
    const moves = [usual, ...Array.from({ length: PATTERNS }, (_, index) => planWith(unit, new LoadedDice(index)))]
    const index = yield* this.verdicts.choose(world, unit, trial, {
      moves,
      margin: 0,
      budget: this.budget * TIMELINE_SHARE,
      phases: 0,
    })
    return moves[index]
  }

  private get budget(): number {
    return this.world.rules.tuning.expertBudget
  }

  private *thinkOfStance(side: Side): Thinking<Move> {
    const { trial } = this
    const near = foesNear(trial.world, side)
    if (near.length === 0) return adopt(side, 0, NOBODY)
    const units = trial.world.roster.sides[side].filter((unit) => isAlive(trial.world, unit)).length
    const moods = STANCES.map((_, stance) => adopt(side, stance, NOBODY))
    const moves = [...moods, ...near.slice(0, MOST_FOCUSED).map((foe) => adopt(side, 1, foe))]
    const budget = this.budget * units * STANCE_SHARE
    const index = yield* this.verdicts.choose(this.world, NOBODY, trial, {
      moves,
      margin: MARGIN,
      budget,
      phases: STANCE_PHASES,
    })
    return moves[index]
  }
}
