// Positioning contests. Only the attacker opposes anyone, so each is between its seat and one other.
// Scores are whole millionths: their odds are then exact, and no fraction is boxed.
import { Role } from '../../components/cards.ts'
import type { Contender } from '../../components/exchange-events.ts'
import { MILLI } from '../../components/exchange-scratch.ts'
import { Stat } from '../../components/vocabulary.ts'
import type { World } from '../../components/world.ts'
import { balanceOf, EVEN, linkOf, NO_LINK, within } from '../engagements/links.ts'
import { idOf } from '../queries/names.ts'
import { statOf } from '../queries/units.ts'
import { emit, heard } from '../state/emit.ts'
import { moveRange } from './effects.ts'
import { MODIFIER_BITS, nextModifier } from './modifiers.ts'
import { aimsAtAll, focusOf } from './reach.ts'
import { ATTACKER_SEAT } from './seats.ts'
import { cardAt, endSlot, firstSlot, NO_SLOT, overlap, spanOf } from './slots.ts'

const MICRO = MILLI * MILLI

/** Indexes in the scratch odds. */
enum Outcome {
  AttackerWins,
  Stalemate,
  DefenderWins,
}

/** Whether the play is footwork that tries to change something between its unit and the one in `foeSeat`. */
function movesAgainst(world: World, seat: number, slot: number, foeSeat: number): boolean {
  const card = cardAt(world, slot)
  if (!card.lasting || (card.roles & (Role.Footwork | Role.Strike)) !== Role.Footwork) return false
  return aimsAtAll(card) || focusOf(world, seat, slot) === world.exchange.seats.unit[foeSeat]
}

function movingScore(world: World, unit: number, slot: number, position: number): number {
  const { tuning } = world.rules
  let bonus = cardAt(world, slot).contest
  for (let rest = world.exchange.timeline.modifiers[slot]; rest !== 0; rest >>>= MODIFIER_BITS) {
    bonus += nextModifier(world, rest).contest
  }
  const thousandths =
    tuning.contestPerSpeed * statOf(world, unit, Stat.Speed) * MILLI +
    tuning.contestPositionWeight * (EVEN + position) +
    tuning.contestBalanceWeight * balanceOf(world, unit) +
    bonus
  return Math.round(thousandths * MILLI)
}

/** The score of a unit whose feet are still during the enemy's play in `against`. */
function stationaryScore(world: World, seat: number, against: number, position: number): number {
  const { tuning } = world.rules
  let score = (tuning.stationaryPositionWeight * position) / MILLI - tuning.stationaryPenalty
  for (let slot = firstSlot(seat), end = endSlot(world, seat); slot < end; slot++) {
    if (!overlap(world, slot, against) || (cardAt(world, slot).roles & Role.Defence) === 0) continue
    score += tuning.stationaryDefenceBonus
    break
  }
  return Math.round(score * MICRO)
}

/** The lead moves by a uniform amount and must pass the margin. No dice are rolled when that cannot matter. */
function decide(world: World, lead: number): Outcome {
  const { odds } = world.exchange.scratch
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

function contender(world: World, seat: number, slot: number, score: number, wins: Outcome): Contender {
  const still = slot === NO_SLOT
  return {
    unit: idOf(world, world.exchange.seats.unit[seat]),
    card: still ? null : cardAt(world, slot).id,
    index: still ? null : slot - firstSlot(seat),
    score: score / MICRO,
    chance: world.exchange.scratch.odds[wins],
  }
}

/** `mine` is the attacker's play and `theirs` the defender's. One of them may be `NO_SLOT`, for still feet. */
function contest(world: World, mine: number, seat: number, theirs: number, link: number, tenth: number): Outcome {
  const { seats, engagements, scratch } = world.exchange
  const position = engagements.position[link]
  const myScore =
    mine === NO_SLOT
      ? stationaryScore(world, ATTACKER_SEAT, theirs, position)
      : movingScore(world, seats.unit[ATTACKER_SEAT], mine, position)
  const theirScore =
    theirs === NO_SLOT
      ? stationaryScore(world, seat, mine, 0 - position)
      : movingScore(world, seats.unit[seat], theirs, 0 - position)
  const outcome = decide(world, myScore - theirScore)
  if (mine !== NO_SLOT && outcome !== Outcome.AttackerWins) scratch.beaten[mine] |= 1 << seat
  if (theirs !== NO_SLOT && outcome !== Outcome.DefenderWins) scratch.beaten[theirs] |= 1 << ATTACKER_SEAT
  if (heard(world)) {
    const attacker = contender(world, ATTACKER_SEAT, mine, myScore, Outcome.AttackerWins)
    const defender = contender(world, seat, theirs, theirScore, Outcome.DefenderWins)
    const winner = outcome === Outcome.Stalemate ? null : (outcome === Outcome.AttackerWins ? attacker : defender).unit
    emit(world, { type: 'contest', tenth, contenders: [attacker, defender], winner })
  }
  return outcome
}

function contestPair(world: World, mine: number, seat: number, theirs: number, link: number, tenth: number): void {
  const iMove = movesAgainst(world, ATTACKER_SEAT, mine, seat)
  const theyMove = movesAgainst(world, seat, theirs, ATTACKER_SEAT)
  const mySteps = cardAt(world, mine).steps
  const theirSteps = cardAt(world, theirs).steps
  if ((!iMove && !theyMove) || (mySteps > 0 && theirSteps > 0)) return
  if (contest(world, mine, seat, theirs, link, tenth) !== Outcome.Stalemate) return
  if (iMove && theyMove && mySteps < 0 && theirSteps < 0) {
    moveRange(world, ATTACKER_SEAT, mine, link, 0 - world.rules.tuning.collisionSteps, tenth)
  }
}

/** Whether the play ends at `tenth` against an enemy who has had no footwork during it. */
function meetsStillFeet(world: World, seat: number, slot: number, foeSeat: number, tenth: number): boolean {
  const { timeline, scratch } = world.exchange
  if (slot === NO_SLOT || timeline.end[slot] !== tenth) return false
  return (
    (scratch.footwork[foeSeat] & spanOf(timeline.start[slot], tenth)) === 0 && movesAgainst(world, seat, slot, foeSeat)
  )
}

/** Footwork has one channel, so a unit has at most one such play during any tenth. */
function footworkDuring(world: World, seat: number, tenth: number): number {
  const { timeline, scratch } = world.exchange
  if ((scratch.footwork[seat] & (1 << tenth)) === 0) return NO_SLOT
  for (let slot = firstSlot(seat), end = endSlot(world, seat); slot < end; slot++) {
    if (timeline.start[slot] <= tenth && tenth < timeline.end[slot] && cardAt(world, slot).roles & Role.Footwork)
      return slot
  }
  return NO_SLOT
}

/** Holds the contests that fall due at `tenth`. Against a unit with no footwork at all there is none. */
export function holdContests(world: World, tenth: number): void {
  const { seats, timeline, scratch } = world.exchange
  if (scratch.footwork[ATTACKER_SEAT] === 0) return
  const mine = footworkDuring(world, ATTACKER_SEAT, tenth - 1)
  for (let seat = 1; seat < scratch.seated; seat++) {
    if (scratch.footwork[seat] === 0) continue
    const theirs = footworkDuring(world, seat, tenth - 1)
    const bothMove = mine !== NO_SLOT && theirs !== NO_SLOT
    const due = bothMove
      ? timeline.end[mine] === tenth || timeline.end[theirs] === tenth
      : meetsStillFeet(world, ATTACKER_SEAT, mine, seat, tenth) ||
        meetsStillFeet(world, seat, theirs, ATTACKER_SEAT, tenth)
    const link = due ? linkOf(world, seats.unit[ATTACKER_SEAT], seats.unit[seat]) : NO_LINK
    if (link === NO_LINK) continue
    if (bothMove) contestPair(world, mine, seat, theirs, link, tenth)
    else contest(world, mine, seat, theirs, link, tenth)
  }
}
