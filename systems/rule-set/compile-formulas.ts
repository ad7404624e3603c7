import {
  FORMULAS,
  type FormulaName,
  type FormulaSpec,
  RATED_FORMULAS,
  type RulesSpec,
} from '../../components/definitions/rules-spec.ts'
import { FormulaId, type Reads, type RuleSet } from '../../components/rules/rule-set.ts'
import type { Checked } from '../expressions/check.ts'
import { type Assignment, compileAssignments, compileTree, interpreted } from '../expressions/generate.ts'
import { constant, operation, type SituationField, type Subject, type Tree } from '../expressions/tree.ts'
import type { Value } from '../expressions/vocabulary.ts'
import { FORMULA_LIMITS, type Limit, limited } from '../rules/limits.ts'
import { type Compiler, situationValue } from './compiler.ts'

const WITHOUT_FOE: readonly FormulaName[] = ['turnTime', 'sight']

export function hasFoe(formula: FormulaName): boolean {
  return !WITHOUT_FOE.includes(formula)
}

/** What a formula can name that others cannot. `whose` is the one whose formula it is. */
export function localsOf(formula: FormulaName, whose: Subject): [string, Value][] {
  const named = (...names: SituationField[]): [string, Value][] => names.map((name) => [name, situationValue(name)])
  if (formula === 'critDamage')
    return [['damage', { kind: 'number', tree: { kind: 'field', of: whose, name: 'damage' } }]]
  if (formula === 'exp') return named('damage', 'killed')
  return formula === 'skillDamage' ? named('power', 'magical') : formula === 'healing' ? named('power') : []
}

interface CheckedFormula {
  readonly tree: Tree
  readonly terms: Checked['terms']
  readonly reads: Reads
}

export function checkFormula(compiler: Compiler, name: FormulaName, spec: FormulaSpec): CheckedFormula {
  const locals = localsOf(name, 'self')
  if (typeof spec !== 'object') {
    const { value, terms, reads } = compiler.number(
      ['formulas', name],
      { hasFoe: hasFoe(name), locals: new Map(locals) },
      spec,
      true,
    )
    return { tree: value.tree, terms, reads }
  }
  const scope = { hasFoe: hasFoe(name), locals: new Map([...locals, ['total', situationValue('total')]]) }
  const checked = Object.entries(spec).map(([term, text]) => ({
    term,
    ...compiler.number(['formulas', name, term], scope, text),
  }))
  const terms = checked.map(({ term, value }) => ({ name: term, tree: value.tree }))
  return {
    tree: { kind: 'sum', args: terms.map(({ tree }) => tree) },
    terms,
    reads: new Set(checked.flatMap(({ reads }) => [...reads])),
  }
}

function readsOnlyDefences(tree: Tree): boolean {
  if ('args' in tree) return tree.args.every(readsOnlyDefences)
  if (tree.kind === 'situation') return tree.name !== 'distance'
  if (tree.kind === 'field' && tree.name === 'cover') return false
  return (
    !('of' in tree) ||
    tree.of !== 'foe' ||
    (tree.kind === 'field' && (tree.name === 'defense' || tree.name === 'resistance'))
  )
}

/** As `limited`. */
function withinLimit(tree: Tree, { min, max, kind }: Limit): Tree {
  if (tree.kind === 'number') return constant(limited(tree.value, { min, max, kind }))
  if (kind === 'flag') return operation('?:', tree, constant(1), constant(0))
  return operation('clamp', kind === 'whole' ? operation('floor', tree) : tree, constant(min), constant(max))
}

/** With what an exchange adds to a strike. */
function assignmentOf(name: (typeof RATED_FORMULAS)[number], tree: Tree, limit: Limit): Assignment {
  const extra = name === 'hit' ? 'extraHit' : name === 'crit' ? 'extraCrit' : null
  const within = withinLimit(extra === null ? tree : operation('+', tree, situationValue(extra).tree), limit)
  const scaled =
    name === 'damage' ? withinLimit(operation('*', within, situationValue('damageScale').tree), limit) : within
  return { name, tree: scaled, whole: limit.kind !== 'fraction' }
}

export function compileFormulas(
  compiler: Compiler,
  specs: RulesSpec['formulas'],
): Pick<RuleSet, 'formulas' | 'rate' | 'rateBare' | 'restrictsAttacks'> {
  const checked = FORMULAS.map((name) => checkFormula(compiler, name, specs[name]))
  const { tree: mayAttack } = checked[FormulaId.MayAttack]
  return {
    formulas: checked.map(({ tree, terms, reads }, formula) => ({
      evaluate: compileTree(tree),
      evaluateWithin: compileTree(withinLimit(tree, FORMULA_LIMITS[formula])),
      onlyDefences: readsOnlyDefences(tree),
      terms: terms.map(({ name, tree: term }) => ({ name, evaluate: interpreted(term) })),
      reads,
    })),
    rate: compileAssignments(
      RATED_FORMULAS.map((name, formula) => assignmentOf(name, checked[formula].tree, FORMULA_LIMITS[formula])),
    ),
    rateBare: compileAssignments([
      {
        name: 'damage',
        tree: withinLimit(checked[FormulaId.Damage].tree, FORMULA_LIMITS[FormulaId.Damage]),
        whole: true,
      },
      { name: 'hit', tree: checked[FormulaId.Hit].tree, whole: false },
      { name: 'crit', tree: checked[FormulaId.Crit].tree, whole: false },
    ]),
    restrictsAttacks: mayAttack.kind !== 'number' || mayAttack.value === 0,
  }
}
