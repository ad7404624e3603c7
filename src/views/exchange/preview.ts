// A preview lays the play on the timeline, asks the rules about it, and takes it off again.
import { type CardRules, Role } from '../../../components/definitions/cards.ts'
import { MILLI, TENTHS } from '../../../components/definitions/exchange-limits.ts'
import { REACHES } from '../../../components/definitions/vocabulary.ts'
import type { Combatant } from '../../../components/scratch/exchange-resolution.ts'
import type { Move } from '../../../components/scratch/plans.ts'
import { Intent } from '../../../components/state/intent.ts'
import type { World } from '../../../components/world.ts'
import { FARTHEST, linkOf, meleeWeaponOf, NO_LINK, toMilli, within } from '../../../systems/engagements/links.ts'
import { aimsAtAll, takesSlot } from '../../../systems/exchange/card-kinds.ts'
import { loadCombatant } from '../../../systems/exchange/combatants.ts'
import { conditionsMet, judged } from '../../../systems/exchange/conditions.ts'
import { positionGain } from '../../../systems/exchange/effects.ts'
import { busiesOffHand, usesBothHands, weaponFor } from '../../../systems/exchange/hands.ts'
import { proposePlay, slotToModify } from '../../../systems/exchange/legality.ts'
import { movesOf } from '../../../systems/exchange/plans.ts'
import { cardReaches, focalTargetAt, projectedRange, stepsAgainst } from '../../../systems/exchange/reach.ts'
import { isDefender, opposes, primaryAt } from '../../../systems/exchange/seats.ts'
import {
  busyTenths,
  cardAt,
  channelsWith,
  firstSlot,
  freeStarts,
  NO_SLOT,
  placePlay,
  removePlay,
} from '../../../systems/exchange/slots.ts'
import { addTerms, overlays, rateMove } from '../../../systems/exchange/strike-terms.ts'
import { idOrNull, linksOf, slotsOf } from '../../../systems/exchange/views.ts'
import type { PlayWarning } from '../../../systems/protocol/planning-refusals.ts'
import { loadFighter } from '../../../systems/queries/fighters.ts'
import { idOf } from '../../../systems/queries/names.ts'
import { emptyTerms } from '../../../systems/rules/formulas.ts'
import { encodePlanning } from '../../commands/planning-commands.ts'
import { cardsOverlapping, checkPlanningCommand } from './options.ts'
import type { ConditionPreview, PlayPreview, ProposedPlay, StrikePreview, Synergy, Verdict } from './types.ts'

type Figures = Omit<PlayPreview, keyof Verdict>

function lastTenth(world: World, slot: number): number {
  return Math.min(TENTHS, world.exchange.timeline.end[slot])
}

/** A strike comes after the footwork that ends with it; other plays are part of that footwork. */
function rangeMet(world: World, seat: number, slot: number, link: number): number {
  return projectedRange(
    world,
    seat,
    link,
    0,
    lastTenth(world, slot) - (cardAt(world, slot).roles & Role.Strike ? 0 : 1),
  )
}

/** The play's card, or one of its modifiers, as its conditions stand against the play's chief enemy. */
function asItStands(
  world: World,
  seat: number,
  slot: number,
  card: CardRules,
): { rules: CardRules; conditions: ConditionPreview[] } {
  const unit = world.exchange.seats.unit[seat]
  const link = linkOf(world, unit, focalTargetAt(world, seat, slot))
  if (card.conditions === null || link === NO_LINK) return { rules: card, conditions: [] }
  const met = conditionsMet(world, card, unit, link, rangeMet(world, seat, slot, link), 0)
  const conditions = card.conditions.map(({ effect, secret }, k) => ({
    effect,
    holds: secret ? null : (met & (1 << k)) !== 0,
  }))
  return { rules: card.variants[met], conditions }
}

function rangeChanges(world: World, seat: number, slot: number, card: CardRules): PlayPreview['rangeChanges'] {
  const { engagements, seats } = world.exchange
  return linksOf(world, seats.unit[seat]).flatMap((link) => {
    const foe = engagements.foe[link]
    const from = rangeMet(world, seat, slot, link)
    const to = within(from + stepsAgainst(card, foe === focalTargetAt(world, seat, slot), from), 0, FARTHEST)
    return to === from ? [] : [{ target: idOf(world, foe), steps: to - from, from: REACHES[from], to: REACHES[to] }]
  })
}

function synergy(world: World, { seat, plan }: Combatant, lender: Move, strike: Move): Synergy[] {
  const { id, overlay } = asItStands(world, seat, firstSlot(seat) + strike.index, lender.card).rules
  const lends = overlay !== null && strike.card.roles & Role.Strike && overlays(plan, lender, strike)
  return lends ? [{ card: id, strike: strike.card.id, ...overlay }] : []
}

function gripFor(owner: Combatant, card: CardRules): Pick<StrikePreview, 'grip'> {
  if (card.offHanded) return { grip: 'off_hand' }
  return card.withWeapon && owner.weapon?.versatile ? { grip: usesBothHands(owner) ? 'both_hands' : 'one_hand' } : {}
}

function strikePreviews(world: World, owner: Combatant, move: Move): StrikePreview[] {
  const { card } = move
  const target = world.exchange.timeline.target[firstSlot(owner.seat) + move.index]
  if ((card.roles & Role.Strike) === 0) return []
  return linksOf(world, owner.unit).flatMap((link) => {
    const foe = world.exchange.engagements.foe[link]
    const range = projectedRange(world, owner.seat, link, 0, Math.min(TENTHS, move.end))
    const aimedAt = aimsAtAll(card) ? opposes(world, owner.seat, foe) : foe === target
    if (!aimedAt || !cardReaches(card, weaponFor(world, owner.unit, card, owner.weapon), range)) return []
    if ((judged(world, card, owner.unit, link, range, null, 0).roles & Role.Strike) === 0) return []
    const terms = emptyTerms()
    loadFighter(world, world.scratch.defender, foe)
    world.scratch.defender.initiating = isDefender(owner.seat) ? 1 : 0
    addTerms(world, owner, move, link, range, null, terms)
    const { damage, hit, crit } = rateMove(world, owner, move, world.scratch.defender, terms)
    return [{ target: idOf(world, foe), range: REACHES[range], damage, hit, crit, terms, ...gripFor(owner, card) }]
  })
}

function warningsFor(
  world: World,
  seat: number,
  strikes: readonly StrikePreview[],
  overcommits: boolean,
): PlayWarning[] {
  const { seats } = world.exchange
  const cards = slotsOf(world, seat).map((each) => cardAt(world, each))
  const primary = idOrNull(world, primaryAt(world, seat))
  const warnings: readonly (readonly [PlayWarning, boolean])[] = [
    ['target_not_primary', strikes.some(({ target }) => target !== primary)],
    ['standing_still', !cards.some(({ roles }) => roles & Role.Footwork)],
    ['overcommitting', overcommits],
    ['range_will_change', cards.some(({ steps }) => steps !== 0)],
    ['one_handed', Boolean(meleeWeaponOf(world, seats.unit[seat])?.versatile) && cards.some(busiesOffHand)],
    ['low_stamina', seats.stamina[seat] < toMilli(world.rules.tuning.lowStamina)],
  ]
  return warnings.filter(([, applies]) => applies).map(([warning]) => warning)
}

function figuresOfPlay(world: World, seat: number, card: CardRules, intent: Intent): Figures {
  const { seats, scratch } = world.exchange
  const unit = seats.unit[seat]
  const weapon = meleeWeaponOf(world, unit)
  proposePlay(world, seat, card, intent)
  const { start, end, target, stamina, focus } = scratch.proposal
  const overlappingCards = cardsOverlapping(world, seat, start, end)
  const gaps = freeStarts(busyTenths(world, seat, channelsWith(card, weapon)), end - start)
  const slot = placePlay(world, seat, scratch.proposal, weapon)
  try {
    const owner = loadCombatant(world, seat)
    const moves = movesOf(owner.plan)
    const move = moves[moves.length - 1]
    const strikes = strikePreviews(world, owner, move)
    const { rules, conditions } = asItStands(world, seat, slot, card)
    return {
      card: card.id,
      index: move.index,
      target: aimsAtAll(card) ? null : idOrNull(world, target),
      start,
      end,
      staminaCost: stamina / MILLI,
      timeCost: end - start,
      focusCost: focus / MILLI,
      rangeChanges: rangeChanges(world, seat, slot, rules),
      positionChange: rules.position === 0 ? null : positionGain(world, unit, rules) / MILLI,
      overlappingCards,
      synergies: moves.flatMap((other) => [
        ...synergy(world, owner, other, move),
        ...synergy(world, owner, move, other),
      ]),
      conditions,
      strikes,
      warnings: warningsFor(world, seat, strikes, end > TENTHS || gaps === 0),
    }
  } finally {
    removePlay(world, seat, slot, weapon)
  }
}

/** For a modifier or a reaction, which takes no time of its own. A modifier shows the tenths of its play. */
function figuresOfCosts(world: World, seat: number, card: CardRules, index: number): Figures {
  const { timeline } = world.exchange
  const slot = card.modifies === 0 ? NO_SLOT : slotToModify(world, seat, card, index)
  return {
    card: card.id,
    index: slot === NO_SLOT ? -1 : slot - firstSlot(seat),
    target: null,
    start: slot === NO_SLOT ? 0 : timeline.start[slot],
    end: slot === NO_SLOT ? 0 : timeline.end[slot],
    staminaCost: card.stamina / MILLI,
    timeCost: 0,
    focusCost: card.focus / MILLI,
    rangeChanges: [],
    positionChange: null,
    overlappingCards: slot === NO_SLOT ? [] : [cardAt(world, slot).id],
    synergies: [],
    conditions: slot === NO_SLOT ? [] : asItStands(world, seat, slot, card).conditions,
    strikes: [],
    warnings: [],
  }
}

export function previewOf(world: World, seat: number, card: CardRules, play: ProposedPlay): PlayPreview {
  const intent = new Intent()
  intent.unit = world.exchange.seats.unit[seat]
  const command = { ...play, type: 'play', unit: idOf(world, intent.unit) } as const
  encodePlanning(world, command, intent)
  const figures = takesSlot(card)
    ? figuresOfPlay(world, seat, card, intent)
    : figuresOfCosts(world, seat, card, intent.start)
  return { ...figures, ...checkPlanningCommand(world, command) }
}
