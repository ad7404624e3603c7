// Which of a card's conditional effects apply, against one enemy at one moment.
import { type CardRules, Role } from '../../components/definitions/cards.ts'
import { MILLI } from '../../components/definitions/exchange-limits.ts'
import type { Combatant } from '../../components/scratch/exchange-resolution.ts'
import type { World } from '../../components/world.ts'
import { balanceOf, EVEN, meleeWeaponOf, NO_LINK } from '../engagements/links.ts'
import { loadFighter } from '../queries/fighters.ts'
import { Fact } from './compile-conditions.ts'
import { weaponFor } from './hands.ts'
import { ATTACKER_SEAT } from './seats.ts'

/** Beside the `Role` bits. */
export const EVADES = 8

/** Filled afresh for each judgement. */
const facts = new Float64Array(Fact.Count)

/** The `Role` bits of the foe's plays that overlap `span`, and `EVADES`. A plan that is not known has none. */
function rolesDuring(foe: Combatant | null, span: number): number {
  if (foe === null) return 0
  let roles = 0
  for (let move = foe.plan.first; move !== null; move = move.next)
    if (move.span & span) roles |= move.card.roles | (move.card.evade > 0 ? EVADES : 0)
  // One who is stunned in mid-exchange has dropped its guard.
  return foe.guarded & span ? roles : roles & ~(Role.Defence | EVADES)
}

/** A bit for each of the card's conditions that holds against the enemy on `link`, who plays `foeRoles` meanwhile. */
export function conditionsMet(
  world: World,
  card: CardRules,
  unit: number,
  link: number,
  range: number,
  foeRoles: number,
): number {
  if (card.conditions === null || link === NO_LINK) return 0
  const { engagements, seats } = world.exchange
  const { self, foe, situation } = world.scratch.spare
  const weapon = weaponFor(world, unit, card, meleeWeaponOf(world, unit))
  loadFighter(world, self, unit)
  loadFighter(world, foe, engagements.foe[link])
  if (card.offHanded && weapon !== null) self.weaponFields = weapon.fields
  foe.initiating = seats.unit[ATTACKER_SEAT] === foe.unit ? 1 : 0
  self.initiating = 1 - foe.initiating
  facts[Fact.Range] = range
  facts[Fact.BestReach] = card.bestReach >= 0 ? card.bestReach : (weapon?.bestReach ?? 0)
  facts[Fact.Position] = (EVEN + engagements.position[link]) / MILLI
  facts[Fact.Control] = (EVEN + engagements.control[link]) / MILLI
  facts[Fact.Balance] = balanceOf(world, unit) / MILLI
  facts[Fact.FoeBalance] = balanceOf(world, foe.unit) / MILLI
  facts[Fact.FoeStrikes] = foeRoles & Role.Strike ? 1 : 0
  facts[Fact.FoeDefends] = foeRoles & Role.Defence ? 1 : 0
  facts[Fact.FoeEvades] = foeRoles & EVADES ? 1 : 0
  facts[Fact.FoeMoves] = foeRoles & Role.Footwork ? 1 : 0
  situation.setDistance(1)
  situation.params = facts
  let met = 0
  for (let k = 0; k < card.conditions.length; k++)
    if (world.rules.cardTests[card.conditions[k].test](self, foe, situation)) met |= 1 << k
  return met
}

/** The card with just the effects that apply. `foe` is null while its plan is not known, and `span` the tenths that count. */
export function judged(
  world: World,
  card: CardRules,
  unit: number,
  link: number,
  range: number,
  foe: Combatant | null,
  span: number,
): CardRules {
  if (card.conditions === null) return card
  return card.variants[conditionsMet(world, card, unit, link, range, rolesDuring(foe, span))]
}
