// The expressions that a card's single effects may depend on.
import type { CardCondition, CardSpec } from '../../components/definitions/cards.ts'
import type { Scenario } from '../../components/definitions/scenario.ts'
import { REACHES } from '../../components/definitions/vocabulary.ts'
import type { Evaluator } from '../../components/rules/fighter.ts'
import type { Checked, Scope } from '../expressions/check.ts'
import { compileTree } from '../expressions/generate.ts'
import { constant } from '../expressions/tree.ts'
import type { Value } from '../expressions/vocabulary.ts'
import type { Compiler } from '../rule-set/compiler.ts'
import type { RulebookBuilder } from '../rule-set/rulebook-builder.ts'

/** What a condition can name besides the rules' names, in the order in which it is handed them. */
const FACTS = [
  'range',
  'bestReach',
  'position',
  'control',
  'balance',
  'foeBalance',
  'foeStrikes',
  'foeDefends',
  'foeEvades',
  'foeMoves',
] as const
export enum Fact {
  Range,
  BestReach,
  Position,
  Control,
  Balance,
  FoeBalance,
  FoeStrikes,
  FoeDefends,
  FoeEvades,
  FoeMoves,
  Count,
}

const SECRET: string = "the enemy's plan"

export const CONDITION_SCOPE: Scope = {
  hasFoe: true,
  locals: new Map([
    ...FACTS.map((name, index): [string, Value] => [
      name,
      {
        kind: 'number',
        tree: { kind: 'constant', list: 'params', index },
        ...(index >= Fact.FoeStrikes && { read: SECRET }),
      },
    ]),
    ...REACHES.map((name, index): [string, Value] => [name, { kind: 'number', tree: constant(index) }]),
  ]),
}

export function hasConditions({ effects }: Partial<CardSpec>): boolean {
  return effects?.some((effect) => effect?.if !== undefined) ?? false
}

/** Mistakes go to the compiler's problems, under their place in the scenario. */
export function checkConditions(
  compiler: Compiler,
  id: string,
  { effects = [] }: Partial<CardSpec>,
): (Checked & { effect: number })[] {
  return effects.flatMap(({ if: text }, effect) =>
    text === undefined
      ? []
      : [{ effect, ...compiler.condition(['cards', id, 'effects', effect, 'if'], CONDITION_SCOPE, text) }],
  )
}

/** Each card's conditions by its id, and the tests that they index. */
export function compileConditions(
  { cards, events }: Scenario,
  builder: RulebookBuilder,
): { byCard: Map<string, CardCondition[]>; tests: Evaluator[] } {
  const byCard = new Map<string, CardCondition[]>()
  const tests: Evaluator[] = []
  const varying = Object.keys(cards).filter((id) => hasConditions(cards[id]))
  if (varying.length === 0) return { byCard, tests }
  builder.compileMore(events, (compiler) => {
    for (const id of varying) {
      const conditions = checkConditions(compiler, id, cards[id]).map(({ effect, value, reads }) => {
        for (const read of reads) builder.reads.add(read)
        return { effect, test: tests.push(compileTree(value.tree)) - 1, secret: reads.has(SECRET) }
      })
      byCard.set(id, conditions)
    }
  })
  return { byCard, tests }
}
