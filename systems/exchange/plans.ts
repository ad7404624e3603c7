// From a seat's slots to the plan that they spell, and back.
import { type CardRules, CHANNELS, Role, STAKES, Stakes } from '../../components/definitions/cards.ts'
import type { Combatant } from '../../components/scratch/exchange-resolution.ts'
import { Duty, Move, OwnTerm, Plan, type Plans } from '../../components/scratch/plans.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { aimsAtOne } from './card-kinds.ts'
import { busiesOffHand } from './hands.ts'
import { modifiersIn } from './modifiers.ts'
import { cardAt, endSlot, firstSlot, spanOf } from './slots.ts'

const UNRATED: readonly number[] = Array.from({ length: STAKES.length * OwnTerm.Count }, () => Number.NaN)

export function plansOf({ exchange: { scratch }, rules }: World): Plans {
  if (scratch.plans.cards !== rules.cards) scratch.plans.renew(rules.cards)
  return scratch.plans
}

export function movesOf(plan: Plan): Move[] {
  const moves: Move[] = []
  for (let move = plan.first; move !== null; move = move.next) moves.push(move)
  return moves
}

function twoLanes(world: World, seat: number, lane: number): number {
  const { busy } = world.exchange.seats
  return busy[seat * CHANNELS.length + lane] | (busy[seat * CHANNELS.length + lane + 1] << 16)
}

function dutiesOf({ roles, lasting }: CardRules): number {
  return (roles & Role.Strike ? Duty.Strike : lasting ? Duty.Settle : 0) | (roles & Role.Footwork ? Duty.Footfall : 0)
}

function moveAt(world: World, seat: number, slot: number): Move {
  const { timeline } = world.exchange
  const move = new Move(slot - firstSlot(seat), cardAt(world, slot))
  move.start = timeline.start[slot]
  move.end = timeline.end[slot]
  move.span = spanOf(move.start, move.end)
  move.duties = dutiesOf(move.card)
  move.named = timeline.target[slot] === NOBODY ? 0 : -1
  move.stamina = timeline.stamina[slot]
  move.focus = timeline.focus[slot]
  move.packedModifiers = timeline.modifiers[slot]
  if (move.packedModifiers !== 0) move.modifiers = modifiersIn(world, move.packedModifiers)
  return move
}

/** Puts `move` ahead of those that end no sooner, and returns the list's new start. */
function inOrder(first: Move | null, move: Move): Move {
  const head = first === null || move.end <= first.end ? move : first
  head.nextAlike = head === move ? first : inOrder(head.nextAlike, move)
  head.twin = head.nextAlike?.end === head.end ? head.nextAlike : null
  return head
}

function prepend(plan: Plan, move: Move): void {
  const { card, duties, span } = move
  move.next = plan.first
  plan.first = move
  if (duties & Duty.Settle) plan.firstSettling = inOrder(plan.firstSettling, move)
  if (duties & Duty.Strike) {
    plan.firstStrike = inOrder(plan.firstStrike, move)
    plan.strikeEnds |= 1 << move.end
  }
  if (duties & Duty.Footfall) {
    move.nextFootwork = plan.firstFootwork
    plan.firstFootwork = move
    plan.footwork |= span
  }
  if (card.roles & Role.Defence) plan.defences |= span
  if (card.evade > 0) plan.evasions |= span
  plan.count++
  plan.stamina += move.stamina
  plan.focus += move.focus
  plan.starts |= 1 << move.start
  plan.busiesOffHand ||= busiesOffHand(card)
}

function lastAimOf(plan: Plan): Move | null {
  let aim: Move | null = null
  let latest = 0
  for (let move = plan.first; move !== null; move = move.next) {
    const aimed = (move.card.roles & Role.Strike) !== 0 && aimsAtOne(move.card)
    if (!(aimed || move.card.faces) || move.end < latest) continue
    latest = move.end
    aim = aimed ? move : null
  }
  return aim
}

function hasConditions(plan: Plan): boolean {
  for (let move = plan.first; move !== null; move = move.next)
    if (move.card.conditions !== null || move.modifiers.some(({ conditions }) => conditions !== null)) return true
  return false
}

function makePlan(world: World, seat: number): Plan {
  const plan = new Plan()
  for (let slot = endSlot(world, seat) - 1; slot >= firstSlot(seat); slot--) prepend(plan, moveAt(world, seat, slot))
  plan.hands = twoLanes(world, seat, 0)
  plan.body = twoLanes(world, seat, 2)
  plan.shifts = world.exchange.seats.shifts[seat]
  plan.lastAim = lastAimOf(plan)
  for (let move = hasConditions(plan) ? null : plan.firstStrike; move !== null; move = move.nextAlike)
    move.ownTerms = UNRATED.slice()
  return plan
}

function spells(world: World, seat: number, plan: Plan): boolean {
  const { seats, timeline } = world.exchange
  if (plan.count !== seats.plays[seat] || plan.shifts !== seats.shifts[seat]) return false
  for (let move = plan.first, slot = firstSlot(seat); move !== null; move = move.next, slot++) {
    const differs =
      (timeline.card[slot] ^ move.card.index) |
      (timeline.start[slot] ^ move.start) |
      (timeline.end[slot] ^ move.end) |
      ((timeline.target[slot] === NOBODY ? 0 : -1) ^ move.named) |
      (timeline.modifiers[slot] ^ move.packedModifiers) |
      (timeline.stamina[slot] ^ move.stamina) |
      (timeline.focus[slot] ^ move.focus)
    if (differs !== 0) return false
  }
  return plan.hands === twoLanes(world, seat, 0) && plan.body === twoLanes(world, seat, 2)
}

export function planAt(world: World, seat: number): Plan {
  const { card, start, modifiers } = world.exchange.timeline
  const plans = plansOf(world)
  let hash = 0
  for (let slot = firstSlot(seat), end = endSlot(world, seat); slot < end; slot++)
    hash = Math.imul(hash ^ (hash >>> 15) ^ (card[slot] << 4) ^ start[slot] ^ (modifiers[slot] << 14), 0x9e3779b1)
  for (let plan = plans.firstUnder(hash); plan !== null; plan = plan.nextInBucket)
    if (spells(world, seat, plan)) return plan
  const plan = makePlan(world, seat)
  plans.add(hash, plan)
  return plan
}

/** Writes out a plan that was taken whole, if that is yet to be done. */
export function fillSlots(world: World, combatant: Combatant): void {
  if (combatant.inSlots) return
  combatant.inSlots = true
  const { seat, plan } = combatant
  const { seats, timeline } = world.exchange
  const { card, start, end, target, stakes, modifiers, stamina, focus } = timeline
  const lane = seat * CHANNELS.length
  seats.plays[seat] = plan.count
  seats.shifts[seat] = plan.shifts
  seats.busy[lane] = plan.hands
  seats.busy[lane + 1] = plan.hands >> 16
  seats.busy[lane + 2] = plan.body
  seats.busy[lane + 3] = plan.body >> 16
  for (let move = plan.first, slot = firstSlot(seat); move !== null; move = move.next, slot++) {
    card[slot] = move.card.index
    start[slot] = move.start
    end[slot] = move.end
    target[slot] = combatant.target & move.named
    stakes[slot] = move.duties & Duty.Strike ? combatant.stakes : Stakes.Guarded
    modifiers[slot] = move.packedModifiers
    stamina[slot] = move.stamina
    focus[slot] = move.focus
  }
}

/** A unit, or 0. */
export function targetOf(world: World, owner: Combatant, move: Move): number {
  return owner.inSlots ? world.exchange.timeline.target[firstSlot(owner.seat) + move.index] : owner.target & move.named
}

export function stakesOf(world: World, owner: Combatant, strike: Move): Stakes {
  return owner.inSlots ? world.exchange.timeline.stakes[firstSlot(owner.seat) + strike.index] : owner.stakes
}
