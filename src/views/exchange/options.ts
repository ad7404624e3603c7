// The options that a seat has, each with the verdict that its command would get.
import { CardKind, type CardRules, Grip, Role, Targeting } from '../../../components/definitions/cards.ts'
import { MAX_DRAWN, MILLI, SPARE_SEAT, TENTHS } from '../../../components/definitions/exchange-limits.ts'
import { REACHES } from '../../../components/definitions/vocabulary.ts'
import { Intent } from '../../../components/state/intent.ts'
import type { World } from '../../../components/world.ts'
import { meleeWeaponOf } from '../../../systems/engagements/links.ts'
import { takesSlot } from '../../../systems/exchange/card-kinds.ts'
import { offHandWeaponOf, weaponFor } from '../../../systems/exchange/hands.ts'
import { proposeTarget, proposeTime } from '../../../systems/exchange/legality.ts'
import { cardReaches, projectedRange, weaponReaches, whyCannotReach } from '../../../systems/exchange/reach.ts'
import { copiesLeft, heldCard, opposes, primaryAt } from '../../../systems/exchange/seats.ts'
import { busyTenths, cardAt, channelsWith, spanOf, tenthsWith } from '../../../systems/exchange/slots.ts'
import { channelNames, indexes, linksOf, playView, slotsOf } from '../../../systems/exchange/views.ts'
import { precheck } from '../../../systems/precheck/precheck.ts'
import type { PlanningCommand } from '../../../systems/protocol/commands.ts'
import { idField, idOf } from '../../../systems/queries/names.ts'
import { encodePlanning } from '../../commands/planning-commands.ts'
import { refuse } from '../../commands/refusal-sentences.ts'
import type {
  CardOption,
  PlayOption,
  RangeInfo,
  SlotOption,
  SlotValidity,
  TargetOption,
  TargetValidity,
  Verdict,
} from './types.ts'

export function checkPlanningCommand(world: World, command: PlanningCommand): Verdict {
  const intent = new Intent()
  intent.unit = world.roster.byId.get(command.unit) ?? 0
  const reason = encodePlanning(world, command, intent) ?? precheck(world, intent)
  return reason === null ? { ok: true, reason: null, message: null } : refuse(world, reason, command)
}

function idAt(world: World, seat: number): string {
  return idOf(world, world.exchange.seats.unit[seat])
}

/** The pool in the catalogue's order, less what needs an off-hand weapon that it lacks; then each unused copy of what was drawn. */
export function handOf(world: World, seat: number): CardRules[] {
  const { cards } = world.rules
  const order = Object.keys(world.scenario.cards)
  const dual = offHandWeaponOf(world, world.exchange.seats.unit[seat]) !== null
  const pool = cards
    .filter((card) => card.pool && (dual || (card.grip & Grip.OffHandWeapon) === 0))
    .sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id))
  const drawn = new Set(world.exchange.seats.drawn.subarray(seat * MAX_DRAWN, (seat + 1) * MAX_DRAWN))
  const extra = cards.filter((card) => !card.pool && drawn.has(card.index + 1))
  return [...pool, ...extra.flatMap((card) => indexes(0, unusedCopies(world, seat, card)).map(() => card))]
}

function unusedCopies(world: World, seat: number, card: CardRules): number {
  return copiesLeft(world, seat, card) - (heldCard(world, seat) === card ? 1 : 0)
}

function bestVerdict(world: World, seat: number, card: CardRules): Verdict {
  const unit = idAt(world, seat)
  if (card.kind === CardKind.Reaction) return checkPlanningCommand(world, { type: 'holdReaction', unit, card: card.id })
  const command = { type: 'play', unit, card: card.id } as const
  const first = checkPlanningCommand(world, command)
  if (first.ok || seat === SPARE_SEAT) return first
  const others = takesSlot(card)
    ? indexes(0, TENTHS).map((start) => ({ ...command, start }))
    : slotsOf(world, seat).map((_, index) => ({ ...command, index }))
  return others.map((other) => checkPlanningCommand(world, other)).find(({ ok }) => ok) ?? first
}

export function cardOption(world: World, seat: number, card: CardRules): CardOption {
  const spec = world.scenario.cards[card.id]
  const weapon = meleeWeaponOf(world, world.exchange.seats.unit[seat])
  return {
    card: card.id,
    name: spec.name ?? card.id,
    description: spec.description ?? '',
    kind: spec.kind,
    targeting: spec.targeting,
    trigger: spec.trigger ?? null,
    channels: channelNames(channelsWith(card, weapon)),
    tenths: card.kind === CardKind.Modifier ? 0 : tenthsWith(card, weapon),
    stamina: card.stamina / MILLI,
    focus: card.focus / MILLI,
    strikes: (card.roles & Role.Strike) !== 0,
    pool: card.pool,
    ...bestVerdict(world, seat, card),
  }
}

/** The tenths at which the card could end: in the gaps of its channels or, if there is none, anywhere. */
function possibleEnds(world: World, seat: number, card: CardRules): number[] {
  const weapon = meleeWeaponOf(world, world.exchange.seats.unit[seat])
  const tenths = Math.min(TENTHS, tenthsWith(card, weapon))
  const busy = busyTenths(world, seat, channelsWith(card, weapon))
  const ends = indexes(tenths, TENTHS + 1)
  const free = ends.filter((end) => (busy & spanOf(end - tenths, end)) === 0)
  return free.length > 0 ? free : ends
}

function targetValidity(world: World, seat: number, card: CardRules, link: number): TargetValidity {
  const { seats, engagements } = world.exchange
  const foe = engagements.foe[link]
  if (card.kind === CardKind.Modifier || card.targeting === Targeting.Self) return 'invalid_type'
  if (!opposes(world, seat, foe)) return 'blocked'
  const weapon = meleeWeaponOf(world, seats.unit[seat])
  const reasons = possibleEnds(world, seat, card).map((end) => whyCannotReach(world, seat, card, weapon, link, end))
  if (!reasons.includes(null)) return reasons.includes('needs_advantage') ? 'blocked' : 'out_of_range'
  return card.roles & Role.Strike && foe !== primaryAt(world, seat) ? 'valid_with_penalty' : 'valid'
}

export function targetOptions(world: World, seat: number, card: CardRules): TargetOption[] {
  const { seats, engagements } = world.exchange
  return linksOf(world, seats.unit[seat]).map((link) => ({
    target: idOf(world, engagements.foe[link]),
    validity: targetValidity(world, seat, card, link),
    range: REACHES[engagements.range[link]],
    isPrimary: engagements.foe[link] === primaryAt(world, seat),
  }))
}

export function cardsOverlapping(world: World, seat: number, start: number, end: number): string[] {
  const { timeline } = world.exchange
  return slotsOf(world, seat)
    .filter((slot) => timeline.start[slot] < end && start < timeline.end[slot])
    .map((slot) => cardAt(world, slot).id)
}

function slotValidity(world: World, seat: number, card: CardRules, target: number, start: number): SlotValidity {
  const weapon = meleeWeaponOf(world, world.exchange.seats.unit[seat])
  const timing = proposeTime(world, seat, card, weapon, start)
  if (timing !== null) return timing
  const aim = proposeTarget(world, seat, card, weapon, target)
  return aim === 'out_of_range' || aim === 'invalid_target' ? 'range_invalid' : 'valid'
}

export function slotOptions(world: World, seat: number, card: CardRules, target: number): SlotOption[] {
  const command = { type: 'play', unit: idAt(world, seat), card: card.id, ...idField(world, 'target', target) } as const
  return indexes(0, takesSlot(card) ? TENTHS : 0).map((start) => {
    const validity = slotValidity(world, seat, card, target, start)
    const { end, focus } = world.exchange.scratch.proposal
    const overlaps = cardsOverlapping(world, seat, start, end)
    return {
      start,
      end,
      validity,
      overlaps,
      focusCost: focus / MILLI,
      ...checkPlanningCommand(world, { ...command, start }),
    }
  })
}

export function playOptions(world: World, seat: number, modifier: CardRules): PlayOption[] {
  const command = { type: 'play', unit: idAt(world, seat), card: modifier.id } as const
  return slotsOf(world, seat).map((slot, index) => ({
    ...playView(world, seat, slot),
    ...(modifier.kind === CardKind.Modifier
      ? checkPlanningCommand(world, { ...command, index })
      : refuse(world, 'invalid_modifier', command)),
  }))
}

export function rangeInfo(world: World, seat: number, card: CardRules | null): RangeInfo[] {
  const { seats, engagements } = world.exchange
  const weapon = meleeWeaponOf(world, seats.unit[seat])
  return linksOf(world, seats.unit[seat]).map((link) => ({
    target: idOf(world, engagements.foe[link]),
    current: REACHES[engagements.range[link]],
    afterCommitted: REACHES[projectedRange(world, seat, link, 0, TENTHS)],
    weaponEffective: weaponReaches(weapon, engagements.range[link]),
    techniqueValid:
      card === null || cardReaches(card, weaponFor(world, seats.unit[seat], card, weapon), engagements.range[link]),
  }))
}
