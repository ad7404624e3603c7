// What the AI wants of a card. Cards are sorted into tactics by their effects, so it plays a scenario's own cards too.
import { CardKind, type CardRules, Channel, Cue, Flanking, Grip, Role } from '../../../components/definitions/cards.ts'
import { MILLI } from '../../../components/definitions/exchange-limits.ts'
import type { Repertoire } from '../../../components/scratch/exchange-scratch.ts'
import type { World } from '../../../components/world.ts'
import { aimsAtAll, aimsAtOne, takesSlot } from '../../../systems/exchange/card-kinds.ts'

export enum Tactic {
  Strike,
  Sweep,
  /** A strike that needs no weapon's reach. */
  Brawl,
  /** A strike with the off hand's weapon. */
  Twin,
  Guard,
  Close,
  Rush,
  Open,
  Flee,
  Angle,
  Circle,
  Turn,
  Rest,
  Feint,
  Shake,
  Counter,
  Riposte,
  Dodge,
  /** Modifiers. */
  Aim,
  Force,
  Undercut,
  Hasten,
  /** Whichever of Close, Rush, Open and Angle brings the range to where the unit wants it. */
  Measure,
  None,
}

/** A bit for each tactic that a step may play for this one. */
export function tacticBits(tactic: Tactic): number {
  const { Measure, Close, Rush, Open, Angle, Hasten } = Tactic
  return (tactic === Measure ? [Close, Rush, Open, Angle, Hasten] : [tactic]).reduce(
    (bits, each) => bits | (1 << each),
    0,
  )
}

/** How well a card serves a tactic; 0 if it doesn't. */
type Merit = (card: CardRules) => number

const strikes = (card: CardRules): boolean => (card.roles & Role.Strike) !== 0
const moves = (card: CardRules): boolean => takesSlot(card) && card.roles === Role.Footwork
/** Focus is counted as half a stamina, and a tenth as a third, so that nothing is free. */
export const price = (card: CardRules): number => (card.stamina + card.focus / 2) / MILLI + card.tenths / 3 + 0.1
export const force = ({ bonus }: CardRules): number => bonus.damage * Math.max(0, 1 + bonus.hit / 80 + bonus.crit / 50)

function when(serves: (card: CardRules) => boolean, worth: (card: CardRules) => number = () => 1): Merit {
  return (card) => (serves(card) ? worth(card) / price(card) : 0)
}

const MERITS: Readonly<Record<Exclude<Tactic, Tactic.Measure | Tactic.None>, Merit>> = {
  [Tactic.Strike]: when((card) => takesSlot(card) && card.withWeapon && !card.offHanded && !aimsAtAll(card), force),
  [Tactic.Sweep]: when((card) => takesSlot(card) && strikes(card) && aimsAtAll(card), force),
  [Tactic.Brawl]: when((card) => takesSlot(card) && strikes(card) && !card.withWeapon && !aimsAtAll(card), force),
  [Tactic.Twin]: when((card) => takesSlot(card) && card.offHanded && !aimsAtAll(card), force),
  // A defence that leaves the weapon free is worth a strike more.
  [Tactic.Guard]: when(takesSlot, (card) => card.defend * (card.channels & Channel.Weapon ? 1 : 2)),
  [Tactic.Close]: when((card) => moves(card) && card.steps === -1),
  [Tactic.Rush]: when((card) => moves(card) && card.steps < -1),
  [Tactic.Open]: when((card) => moves(card) && card.steps === 1),
  [Tactic.Flee]: when((card) => moves(card) && card.steps > 1),
  [Tactic.Angle]: when(
    (card) => moves(card) && card.steps === 0,
    (card) => card.evade,
  ),
  [Tactic.Circle]: when(
    (card) => moves(card) && card.steps === 0 && aimsAtAll(card),
    (card) => card.position,
  ),
  [Tactic.Turn]: when((card) => moves(card) && card.faces),
  [Tactic.Rest]: when(
    (card) => takesSlot(card) && !strikes(card),
    (card) => card.recover - card.stamina,
  ),
  [Tactic.Feint]: when(
    (card) => takesSlot(card) && card.roles === 0,
    (card) => card.overlay?.pierce ?? 0,
  ),
  [Tactic.Shake]: when(
    (card) => takesSlot(card) && card.roles === 0,
    (card) => card.unbalance,
  ),
  [Tactic.Counter]: when((card) => strikes(card) && (card.cue & ~(Cue.Parried | Cue.Missed)) !== 0, force),
  [Tactic.Riposte]: when((card) => strikes(card) && (card.cue & (Cue.Parried | Cue.Missed)) !== 0, force),
  [Tactic.Dodge]: when(
    (card) => card.cue === Cue.Attacked,
    (card) => card.evade + card.defend,
  ),
  [Tactic.Aim]: when(
    (card) => card.modifies === Role.Strike && card.stamina === 0,
    (card) => force(card) - 1,
  ),
  [Tactic.Force]: when(
    (card) => card.modifies === Role.Strike && card.stamina > 0,
    (card) => force(card) - 1,
  ),
  [Tactic.Undercut]: when(
    (card) => card.modifies === Role.Strike,
    (card) => card.bonus.pierce,
  ),
  [Tactic.Hasten]: when(
    (card) => card.modifies === Role.Footwork,
    (card) => card.contest,
  ),
}

function sortIntoTactics(cards: readonly CardRules[]): Repertoire {
  return Object.values(MERITS).map((merit) =>
    cards.filter((card) => merit(card) > 0).sort((a, b) => merit(b) - merit(a)),
  )
}

/** Whether enemies other than the main one have a say in its precheck. */
function looksAround(card: CardRules): boolean {
  return card.maxFlanking < Flanking.Surrounded || !(aimsAtOne(card) || card.anyGround)
}

function sortCatalogue({ exchange: { scratch }, rules }: World): void {
  const { outlook } = scratch
  const { cards } = rules
  const usable = cards.filter(({ grip }) => rules.offHandWeapons.size > 0 || (grip & Grip.OffHandWeapon) === 0)
  const pooled = usable.filter(({ pool }) => pool)
  outlook.variants = [usable, usable.toReversed(), pooled, pooled.toReversed()].map(sortIntoTactics)
  outlook.variantsFrom = cards
  outlook.wide = outlook.variants[0].reduce(
    (bits, serving, tactic) => (serving.some(looksAround) ? bits | (1 << tactic) : bits),
    1 << Tactic.Sweep,
  )
  outlook.keepable =
    !rules.cardsVary && cards.every(({ kind, bounds }) => kind === CardKind.Reaction || bounds.length === 0)
}

/** Cards of equal merit come in one order on an even `turn` and in the reverse on an odd one, so both get played. */
export function takeRepertoire(world: World, turn: number, hasDrawn: boolean): void {
  const { outlook } = world.exchange.scratch
  // Apart, since a function with a closure in it allocates on every call.
  if (outlook.variantsFrom !== world.rules.cards) sortCatalogue(world)
  outlook.variant = turn & 1
  outlook.repertoire = outlook.variants[(turn & 1) + (hasDrawn ? 0 : 2)]
}
