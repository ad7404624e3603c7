import type { Marker } from './thing-edits.ts'

export type Tool =
  | { readonly type: 'terrain'; readonly terrain: string }
  | { readonly type: 'patch' }
  | { readonly type: 'deployment' }
  | { readonly type: 'unit' }
  | { readonly type: 'marker'; readonly marker: Marker }
  | { readonly type: 'select' }
  | { readonly type: 'erase' }

/** How the tools that paint lay it on. */
export type Shape = 'brush' | 'rectangle' | 'fill'

const MARKER_HINTS: Readonly<Record<Marker, string>> = {
  seize: 'the cell that the lord has to seize',
  reach: 'the cell that a unit has to reach',
  boss: 'the enemy whose fall wins',
  protect: 'the unit whose fall loses',
  enter: 'the cell that sets the event off',
  visit: 'the cell that can be visited',
  door: 'the cell of the door',
  chest: 'the cell of the chest',
}
const SHAPE_HINTS: Readonly<Record<Shape, string>> = {
  brush: 'or drag to paint',
  rectangle: 'and drag from corner to corner',
  fill: 'an area to fill it',
}

export function paints({ type }: Tool): boolean {
  return type === 'terrain' || type === 'patch' || type === 'deployment'
}

/** It follows "Click" or "Tap". */
export function hintFor(tool: Tool, shape: Shape): string {
  if (paints(tool)) return SHAPE_HINTS[shape]
  if (tool.type === 'marker') return MARKER_HINTS[tool.marker]
  if (tool.type === 'unit') return 'a cell to add a unit, or a unit to edit it'
  return tool.type === 'erase' ? 'or drag over what is to go' : 'anything to edit it, or drag it elsewhere'
}
