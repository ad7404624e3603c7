// What the conditions on cards' effects read, and what is wrong with them.

import type { CardSpec } from '../../components/definitions/cards.ts'
import type { RulesSpec } from '../../components/definitions/rules-spec.ts'
import type { Catalogue, Scenario } from '../../components/definitions/scenario.ts'
import { checkConditions, hasConditions } from '../../systems/exchange/compile-conditions.ts'
import { Compiler, type RuleProblem } from '../../systems/rule-set/compiler.ts'

export function surveyConditions(
  { cards, events }: { readonly cards: Catalogue<Partial<CardSpec>>; readonly events?: Scenario['events'] },
  rules: RulesSpec,
  pluginEffects: readonly string[],
): { reads: string[]; problems: RuleProblem[] } {
  const varying = Object.entries(cards).filter(([, card]) => hasConditions(card))
  if (varying.length === 0) return { reads: [], problems: [] }
  const compiler = new Compiler(rules, pluginEffects, events)
  const checked = varying.flatMap(([id, card]) => checkConditions(compiler, id, card))
  return {
    reads: checked.flatMap(({ reads }) => [...reads]),
    problems: compiler.problems.filter(({ keys }) => keys[0] === 'cards'),
  }
}
