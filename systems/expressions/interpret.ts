import type { Fighter, Situation, Table } from '../../components/rules/fighter.ts'
import { type FieldValues, fieldKey } from '../../components/rules/weapon.ts'
import { hasName, OPERATIONS } from './operations.ts'
import type { Subject, Tree } from './tree.ts'

function entryOf(list: FieldValues | Float64Array, index: number): number {
  return list instanceof Float64Array ? list[index] : list[fieldKey(index)]
}

function cellOf(
  by: 'text' | 'number',
  { cells, columnOfSymbol, columnOfNumber }: Table,
  row: number,
  key: number,
): number {
  return cells[row + ((by === 'text' ? columnOfSymbol[key] : columnOfNumber.get(key)) ?? 0)]
}

/** Evaluates a tree by walking it. It explains terms, and stands in for generated code where a page forbids `eval`. */
export function interpret(tree: Tree, self: Fighter, foe: Fighter, situation: Situation): number {
  const whose = (subject: Subject): Fighter => (subject === 'self' ? self : subject === 'foe' ? foe : situation.owner)
  const at = (arg: Tree | undefined): number => (arg === undefined ? 0 : interpret(arg, self, foe, situation))
  switch (tree.kind) {
    case 'number':
      return tree.value
    case 'field':
      return whose(tree.of)[tree.name]
    case 'entry':
      return entryOf(whose(tree.of)[tree.list], tree.index)
    case 'has':
      return hasName(whose(tree.of), tree.symbol)
    case 'situation':
      return situation[tree.name]
    case 'constant':
      return entryOf(situation[tree.list], tree.index)
    case 'flag':
      return situation.flags[tree.index]
    case 'cell':
      return cellOf(tree.by, situation.tables[tree.table], at(tree.args[0]), at(tree.args[1]))
    case 'operation':
      return OPERATIONS[tree.name].run(at(tree.args[0]), at(tree.args[1]), at(tree.args[2]))
    case 'sum':
      situation.total = 0
      for (const term of tree.args) situation.total += at(term)
      return situation.total
  }
}
