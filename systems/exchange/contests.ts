// Positioning contests. Only the attacker opposes anyone, so each is between it and one defender.
// Scores are whole millionths: their odds are then exact, and no fraction is boxed.
import { Role } from '../../components/definitions/cards.ts'
import { MICRO, MILLI } from '../../components/definitions/exchange-limits.ts'
import { Stat } from '../../components/definitions/vocabulary.ts'
import type { Contender } from '../../components/events/exchange-events.ts'
import type { Combatant, Resolution } from '../../components/scratch/exchange-resolution.ts'
import type { Move } from '../../components/scratch/plans.ts'
import type { World } from '../../components/world.ts'
import { balanceOf, EVEN, NO_LINK, within } from '../engagements/links.ts'
import { idOf } from '../queries/names.ts'
import { statOf } from '../queries/units.ts'
import { lowestBit } from '../rules/bits.ts'
import { countEvent, emit } from '../state/emit.ts'
import { aimsAtAll } from './card-kinds.ts'
import { attackerOf, focalFoe, linkBetween } from './combatants.ts'
import { judged } from './conditions.ts'
import { moveRange } from './effects.ts'

/** Indexes in the resolution's odds. */
enum Outcome {
  AttackerWins,
  Stalemate,
  DefenderWins,
}

/** Whether the footwork tries to change something between its unit and `foe`. */
function movesAgainst(world: World, owner: Combatant, move: Move, foe: Combatant): boolean {
  const { card } = move
  return card.lasting && (card.roles & Role.Strike) === 0 && (aimsAtAll(card) || focalFoe(world, owner, move) === foe)
}

function addedToContest(world: World, owner: Combatant, { modifiers, span }: Move, foe: Combatant): number {
  const link = linkBetween(owner, foe)
  const range = world.exchange.engagements.range[link]
  let bonus = 0
  for (let k = 0; k < modifiers.length; k++)
    bonus += judged(world, modifiers[k], owner.unit, link, range, foe, span).contest
  return bonus
}

function movingScore(world: World, owner: Combatant, move: Move, foe: Combatant, position: number): number {
  const { tuning } = world.rules
  const bonus = move.card.contest + (move.packedModifiers === 0 ? 0 : addedToContest(world, owner, move, foe))
  const thousandths =
    tuning.contestPerSpeed * statOf(world, owner.unit, Stat.Speed) * MILLI +
    tuning.contestPositionWeight * (EVEN + position) +
    tuning.contestBalanceWeight * balanceOf(world, owner.unit) +
    bonus
  return Math.round(thousandths * MILLI)
}

/** The score of a unit whose feet are still during `span`. */
function stationaryScore(world: World, { plan }: Combatant, span: number, position: number): number {
  const { tuning } = world.rules
  const score = (tuning.stationaryPositionWeight * position) / MILLI - tuning.stationaryPenalty
  return Math.round((plan.defences & span ? score + tuning.stationaryDefenceBonus : score) * MICRO)
}

/** The lead moves by a uniform amount and must pass the margin. No dice are rolled when that cannot matter. */
function decide(world: World, lead: number): Outcome {
  const { odds } = world.exchange.scratch.resolution
  const { contestSpread: spread, contestMargin: margin } = world.rules.milli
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

function emitContest(world: World, tenth: number, outcome: Outcome, first: Contender, second: Contender): void {
  const winner = outcome === Outcome.Stalemate ? null : (outcome === Outcome.AttackerWins ? first : second).unit
  emit(world, { type: 'contest', tenth, contenders: [first, second], winner })
}

/** `mine` is the attacker's footwork and `theirs` the defender's. One of them may be null, for still feet. */
function contest(world: World, mine: Move | null, defender: Combatant, theirs: Move | null, tenth: number): Outcome {
  const attacker = attackerOf(world)
  const position = world.exchange.engagements.position[defender.outward]
  const myScore =
    mine === null
      ? stationaryScore(world, attacker, theirs?.span ?? 0, position)
      : movingScore(world, attacker, mine, defender, position)
  const theirScore =
    theirs === null
      ? stationaryScore(world, defender, mine?.span ?? 0, 0 - position)
      : movingScore(world, defender, theirs, attacker, 0 - position)
  const outcome = decide(world, myScore - theirScore)
  if (mine !== null) defender.won |= +(outcome !== Outcome.AttackerWins) << mine.index
  if (theirs !== null) defender.lost |= +(outcome !== Outcome.DefenderWins) << theirs.index
  if (countEvent(world)) {
    const first = contender(world, attacker, mine, myScore, Outcome.AttackerWins)
    emitContest(world, tenth, outcome, first, contender(world, defender, theirs, theirScore, Outcome.DefenderWins))
  }
  return outcome
}

function contestPair(
  world: World,
  attacker: Combatant,
  mine: Move,
  defender: Combatant,
  theirs: Move,
  tenth: number,
): void {
  if (mine.card.steps > 0 && theirs.card.steps > 0) return
  const iMove = movesAgainst(world, attacker, mine, defender)
  const theyMove = movesAgainst(world, defender, theirs, attacker)
  if ((!iMove && !theyMove) || contest(world, mine, defender, theirs, tenth) !== Outcome.Stalemate) return
  if (iMove && theyMove && mine.card.steps < 0 && theirs.card.steps < 0)
    moveRange(world, attacker, mine, defender.outward, defender.inward, 0 - world.rules.tuning.collisionSteps, tenth)
}

/** Whether the footwork is made against an enemy who has had none during it. */
function meetsStillFeet(world: World, owner: Combatant, move: Move | null, foe: Combatant): boolean {
  return move !== null && (foe.plan.footwork & move.span) === 0 && movesAgainst(world, owner, move, foe)
}

/** Footwork has one channel, so a unit has at most one such move during any tenth. */
function footworkDuring({ plan }: Combatant, tenth: number): Move | null {
  let move = plan.firstFootwork
  while (move !== null && (move.span & (1 << tenth)) === 0) move = move.nextFootwork
  return move
}

/**
 * A bit for each defender who may have a contest, when the footwork of the seats in `footfalls` ends: its own or the
 * attacker's. Against a unit with no footwork at all there is none.
 */
export function contestingSeats({ walkers }: Resolution, footfalls: number): number {
  return (footfalls | -(footfalls & 1)) & walkers & -(walkers & 1) & ~1
}

export function holdContests(world: World, tenth: number, seats: number): void {
  const { combatants } = world.exchange.scratch.resolution
  const attacker = attackerOf(world)
  const mine = footworkDuring(attacker, tenth - 1)
  for (let rest = seats; rest !== 0; rest &= rest - 1) {
    const defender = combatants[lowestBit(rest)]
    if (defender.outward === NO_LINK) continue
    const theirs = footworkDuring(defender, tenth - 1)
    if (mine !== null && theirs !== null) contestPair(world, attacker, mine, defender, theirs, tenth)
    else if (meetsStillFeet(world, attacker, mine, defender) || meetsStillFeet(world, defender, theirs, attacker))
      contest(world, mine, defender, theirs, tenth)
  }
}
