import type { CardRules } from '../../components/definitions/cards.ts'
import { MICRO } from '../../components/definitions/exchange-limits.ts'
import type { Scenario } from '../../components/definitions/scenario.ts'
import type { Tuning } from '../../components/definitions/tuning.ts'
import type { MilliTuning } from '../../components/rules/definitions.ts'
import type { Evaluator } from '../../components/rules/fighter.ts'
import type { World } from '../../components/world.ts'
import { syncEngagements } from '../engagements/engagements.ts'
import { toMilli } from '../engagements/links.ts'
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

export function inThousandths(tuning: Tuning): MilliTuning {
  return {
    lateStartFocus: toMilli(tuning.lateStartFocus),
    maxStamina: toMilli(tuning.maxStamina),
    maxFocus: toMilli(tuning.maxFocus),
    flankedBelowPosition: toMilli(tuning.flankedBelowPosition),
    hitControlGain: toMilli(tuning.hitControlGain),
    parriedControlLoss: toMilli(tuning.parriedControlLoss),
    missControlLoss: toMilli(tuning.missControlLoss),
    standingStillBalanceLoss: toMilli(tuning.standingStillBalanceLoss),
    hitBalanceLoss: toMilli(tuning.hitBalanceLoss),
    staminaRegen: toMilli(tuning.staminaRegen),
    focusRegen: toMilli(tuning.focusRegen),
    balanceRegen: toMilli(tuning.balanceRegen),
    contestSpread: Math.round(tuning.contestSpread * MICRO) | 0,
    contestMargin: Math.round(tuning.contestMargin * MICRO) | 0,
  }
}

export function findCard(world: World, id: string): CardRules | null {
  return world.rules.cardsById.get(id) ?? null
}

/** Engages those who start next to each other. */
export function startExchanges(world: World): void {
  for (let unit = 1; unit <= world.roster.count; unit++) syncEngagements(world, unit)
}
