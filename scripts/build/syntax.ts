// Walking the syntax trees of built code.
import type { AnyNode } from 'acorn'

function isNode(value: unknown): value is AnyNode {
  return typeof value === 'object' && value !== null && 'type' in value
}

/** In the order of the source. The name of a member is no part of it, since it is no variable. */
export function childrenOf(node: AnyNode): AnyNode[] {
  if (node.type === 'MemberExpression' && !node.computed) return [node.object]
  if (node.type === 'Property' && !node.computed) return [node.value]
  if (node.type === 'MethodDefinition' && !node.computed) return [node.value]
  const children: AnyNode[] = []
  for (const value of Object.values(node)) {
    if (Array.isArray(value)) children.push(...value.filter(isNode))
    else if (isNode(value)) children.push(value)
  }
  return children.sort((a, b) => a.start - b.start)
}

/** The node and all within it. */
export function nodesIn(node: AnyNode, found: AnyNode[] = []): AnyNode[] {
  found.push(node)
  for (const child of childrenOf(node)) nodesIn(child, found)
  return found
}

/** The variables that a pattern binds, or that an assignment to it changes. */
export function namesIn(pattern: AnyNode): string[] {
  if (pattern.type === 'Identifier') return [pattern.name]
  if (pattern.type === 'MemberExpression') return []
  return pattern.type === 'AssignmentPattern' ? namesIn(pattern.left) : childrenOf(pattern).flatMap(namesIn)
}

export function declaredBy(node: AnyNode): string[] {
  if (node.type === 'VariableDeclarator') return namesIn(node.id)
  if (node.type === 'CatchClause') return node.param ? namesIn(node.param) : []
  return 'params' in node ? node.params.flatMap(namesIn) : []
}

export function assignedBy(node: AnyNode): string[] {
  if (node.type === 'UpdateExpression') return namesIn(node.argument)
  const assigns =
    node.type === 'AssignmentExpression' || node.type === 'ForOfStatement' || node.type === 'ForInStatement'
  return assigns && node.left.type !== 'VariableDeclaration' ? namesIn(node.left) : []
}
