// Positioning contests. Only the attacker opposes anyone, so each is between it and one defender.
// Scores are whole millionths: their odds are then exact, and no fraction is boxed.
import { Role } from '../../components/definitions/cards.ts'
import { MILLI } from '../../components/definitions/exchange-limits.ts'
import { Stat } from '../../components/definitions/vocabulary.ts'
import type { Contender } from '../../components/events/exchange-events.ts'
import type { Combatant, Move } from '../../components/scratch/exchange-resolution.ts'
import type { World } from '../../components/world.ts'
import { balanceOf, EVEN, NO_LINK, within } from '../engagements/links.ts'
import { idOf } from '../queries/names.ts'
import { statOf } from '../queries/units.ts'
import { countEvent, emit } from '../state/emit.ts'
import { aimsAtAll } from './card-kinds.ts'
import { attackerOf, focalFoe, linkBetween } from './combatants.ts'
import { judged } from './conditions.ts'
import { moveRange } from './effects.ts'
import { MODIFIER_BITS, nextModifier } from './modifiers.ts'

const MICRO = MILLI * MILLI

/** Indexes in the resolution's odds. */
enum Outcome {
  AttackerWins,
  Stalemate,
  DefenderWins,
}

/** Whether the footwork tries to change something between its unit and `foe`. */
function movesAgainst(world: World, move: Move, foe: Combatant): boolean {
  const { card } = move
  return card.lasting && (card.roles & Role.Strike) === 0 && (aimsAtAll(card) || focalFoe(world, move) === foe)
}

function movingScore(world: World, { owner, card, modifiers, span }: Move, foe: Combatant, position: number): number {
  const { tuning } = world.rules
  const link = linkBetween(owner, foe)
  const range = world.exchange.engagements.range[link]
  let bonus = card.contest
  for (let rest = modifiers; rest !== 0; rest >>>= MODIFIER_BITS)
    bonus += judged(world, nextModifier(world, rest), owner.unit, link, range, foe, span).contest
  const thousandths =
    tuning.contestPerSpeed * statOf(world, owner.unit, Stat.Speed) * MILLI +
    tuning.contestPositionWeight * (EVEN + position) +
    tuning.contestBalanceWeight * balanceOf(world, owner.unit) +
    bonus
  return Math.round(thousandths * MILLI)
}

/** The score of a unit whose feet are still during `span`. */
function stationaryScore(world: World, { moves, count }: Combatant, span: number, position: number): number {
  const { tuning } = world.rules
  let defends = false
  for (let k = 0; k < count; k++) defends ||= (moves[k].span & span) !== 0 && (moves[k].card.roles & Role.Defence) !== 0
  const score = (tuning.stationaryPositionWeight * position) / MILLI - tuning.stationaryPenalty
  return Math.round((defends ? score + tuning.stationaryDefenceBonus : score) * MICRO)
}

/** The lead moves by a uniform amount and must pass the margin. No dice are rolled when that cannot matter. */
function decide(world: World, lead: number): Outcome {
  const { odds } = world.exchange.scratch.resolution
  const spread = Math.round(world.rules.tuning.contestSpread * MICRO)
  const margin = Math.round(world.rules.tuning.contestMargin * MICRO)
  const total = Math.max(1, 2 * spread)
  const first = within(lead + spread - margin, 0, total)
  const second = within(spread - margin - lead, 0, total)
  odds[Outcome.AttackerWins] = first / total
  odds[Outcome.Stalemate] = (total - first - second) / total
  odds[Outcome.DefenderWins] = second / total
  if (first === total) return Outcome.AttackerWins
  if (second === total) return Outcome.DefenderWins
  return first + second === 0 ? Outcome.Stalemate : world.dice.pick(odds, odds.length)
}

function contender(world: World, { unit }: Combatant, move: Move | null, score: number, wins: Outcome): Contender {
  const chance = world.exchange.scratch.resolution.odds[wins]
  return {
    unit: idOf(world, unit),
    card: move?.card.id ?? null,
    index: move?.index ?? null,
    score: score / MICRO,
    chance,
  }
}

/** `mine` is the attacker's footwork and `theirs` the defender's. One of them may be null, for still feet. */
function contest(world: World, mine: Move | null, defender: Combatant, theirs: Move | null, tenth: number): Outcome {
  const attacker = attackerOf(world)
  const position = world.exchange.engagements.position[defender.outward]
  const span = (mine ?? theirs)?.span ?? 0
  const myScore =
    mine === null ? stationaryScore(world, attacker, span, position) : movingScore(world, mine, defender, position)
  const theirScore =
    theirs === null
      ? stationaryScore(world, defender, span, 0 - position)
      : movingScore(world, theirs, attacker, 0 - position)
  const outcome = decide(world, myScore - theirScore)
  if (mine !== null && outcome !== Outcome.AttackerWins) mine.beaten |= 1 << defender.seat
  if (theirs !== null && outcome !== Outcome.DefenderWins) theirs.beaten |= 1 << attacker.seat
  if (countEvent(world)) {
    const first = contender(world, attacker, mine, myScore, Outcome.AttackerWins)
    const second = contender(world, defender, theirs, theirScore, Outcome.DefenderWins)
    const winner = outcome === Outcome.Stalemate ? null : (outcome === Outcome.AttackerWins ? first : second).unit
    emit(world, { type: 'contest', tenth, contenders: [first, second], winner })
  }
  return outcome
}

function contestPair(world: World, mine: Move, theirs: Move, tenth: number): void {
  const iMove = movesAgainst(world, mine, theirs.owner)
  const theyMove = movesAgainst(world, theirs, mine.owner)
  if ((!iMove && !theyMove) || (mine.card.steps > 0 && theirs.card.steps > 0)) return
  if (contest(world, mine, theirs.owner, theirs, tenth) !== Outcome.Stalemate) return
  if (iMove && theyMove && mine.card.steps < 0 && theirs.card.steps < 0) {
    moveRange(world, mine, theirs.owner.outward, 0 - world.rules.tuning.collisionSteps, tenth)
  }
}

/** Whether the footwork ends at `tenth` against an enemy who has had none during it. */
function meetsStillFeet(world: World, move: Move | null, foe: Combatant, tenth: number): boolean {
  return move !== null && move.end === tenth && (foe.footwork & move.span) === 0 && movesAgainst(world, move, foe)
}

/** Footwork has one channel, so a unit has at most one such move during any tenth. */
function footworkDuring({ footwork, moves, count }: Combatant, tenth: number): Move | null {
  if ((footwork & (1 << tenth)) === 0) return null
  for (let k = 0; k < count; k++)
    if (moves[k].span & (1 << tenth) && moves[k].card.roles & Role.Footwork) return moves[k]
  return null
}

/** Holds the contests that fall due at `tenth`. Against a unit with no footwork at all there is none. */
export function holdContests(world: World, tenth: number): void {
  const { combatants, seated } = world.exchange.scratch.resolution
  const attacker = attackerOf(world)
  if (attacker.footwork === 0) return
  const mine = footworkDuring(attacker, tenth - 1)
  for (let seat = 1; seat < seated; seat++) {
    const defender = combatants[seat]
    if (defender.footwork === 0 || defender.outward === NO_LINK) continue
    const theirs = footworkDuring(defender, tenth - 1)
    if (mine !== null && theirs !== null) {
      if (mine.end === tenth || theirs.end === tenth) contestPair(world, mine, theirs, tenth)
    } else if (meetsStillFeet(world, mine, defender, tenth) || meetsStillFeet(world, theirs, attacker, tenth)) {
      contest(world, mine, defender, theirs, tenth)
    }
  }
}
