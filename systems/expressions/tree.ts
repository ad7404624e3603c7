// An expression once it is checked. It holds numbers and the engine's own names, and no text of the user's.
import type { Fighter, Situation } from '../../components/rules/fighter.ts'
import type { OperationName } from './operations.ts'

export type Subject = 'self' | 'foe' | 'owner'

type FieldsOf<Holder, Value> = { [Key in keyof Holder]: Holder[Key] extends Value ? Key : never }[keyof Holder]
export type FighterField = FieldsOf<Fighter, number>
export type FighterList = 'weaponFields' | 'terrainFields' | 'classFields' | 'ownStats'
export type SituationField = FieldsOf<Situation, number>

export type Tree =
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'field'; readonly of: Subject; readonly name: FighterField }
  | { readonly kind: 'entry'; readonly of: Subject; readonly list: FighterList; readonly index: number }
  | { readonly kind: 'has'; readonly of: Subject; readonly symbol: number }
  | { readonly kind: 'situation'; readonly name: SituationField }
  | { readonly kind: 'constant'; readonly list: 'tuningValues' | 'params'; readonly index: number }
  | { readonly kind: 'flag'; readonly index: number }
  /** `args` are the row and the key. */
  | { readonly kind: 'cell'; readonly table: number; readonly by: 'text' | 'number'; readonly args: readonly Tree[] }
  | { readonly kind: 'operation'; readonly name: OperationName; readonly args: readonly Tree[] }
  /** Its terms read the sum so far as `total`. */
  | { readonly kind: 'sum'; readonly args: readonly Tree[] }

export function constant(value: number): Tree {
  return { kind: 'number', value }
}

export function operation(name: OperationName, ...args: Tree[]): Tree {
  return { kind: 'operation', name, args }
}

/** The same tree about other units. */
export function recast(tree: Tree, subjects: Readonly<Record<Subject, Subject>>): Tree {
  if ('of' in tree) return { ...tree, of: subjects[tree.of] }
  return 'args' in tree ? { ...tree, args: tree.args.map((arg) => recast(arg, subjects)) } : tree
}

export function sizeOf(tree: Tree): number {
  return 'args' in tree ? tree.args.reduce((size, arg) => size + sizeOf(arg), 1) : 1
}

export function depthOf(tree: Tree): number {
  return 'args' in tree ? 1 + tree.args.reduce((deepest, arg) => Math.max(deepest, depthOf(arg)), 0) : 1
}
