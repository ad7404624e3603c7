import type { CardRules } from '../../components/definitions/cards.ts'
import type { Scenario } from '../../components/definitions/scenario.ts'
import type { Evaluator } from '../../components/rules/fighter.ts'
import type { World } from '../../components/world.ts'
import { syncEngagements } from '../engagements/engagements.ts'
import type { RulebookBuilder } from '../rule-set/rulebook-builder.ts'
import { compileCard } from './compile-card.ts'
import { compileConditions } from './compile-conditions.ts'

/** Sorted by id, so that no live change moves a card's index. A classic battle has none. */
export function compileCards(scenario: Scenario, builder: RulebookBuilder): { cards: CardRules[]; tests: Evaluator[] } {
  if (scenario.melee !== 'timeline') return { cards: [], tests: [] }
  const { byCard, tests } = compileConditions(scenario, builder)
  let modifiers = 0
  const cards = Object.keys(scenario.cards)
    .sort()
    .map((id, index) => {
      const spec = scenario.cards[id]
      const code = spec.kind === 'modifier' ? ++modifiers : 0
      return compileCard(id, spec, index, code, builder.ruleSet.weaponTypes, byCard.get(id) ?? null)
    })
  return { cards, tests }
}

export function findCard(world: World, id: string): CardRules | null {
  return world.rules.cardsById.get(id) ?? null
}

/** Engages those who start next to each other. */
export function startExchanges(world: World): void {
  for (let unit = 1; unit <= world.roster.count; unit++) syncEngagements(world, unit)
}
