// What lies on the ground: ranges, areas, routes and the cursor.
import type { Coordinates } from '../../../src/index.ts'
import { BRASS, HARM, INK, MAGIC, PAPER, TEAM_COLOURS } from '../art/palette.ts'
import { prospectOf, rangesOf, triggerOf } from '../play/marks.ts'
import { commanded, handState } from '../play/orders.ts'
import type { Sandbox } from '../state/sandbox.ts'
import type { Easel, Standing } from './easel.ts'
import { isInside } from './geometry.ts'
import type { MarkName } from './textures.ts'

export function markCells(
  easel: Easel,
  cells: readonly Coordinates[],
  name: MarkName,
  tint: string,
  alpha: number = 1,
): void {
  const { layer, textures, geometry, visible } = easel
  for (const at of cells) {
    if (isInside(visible, at)) layer.put(textures.mark(geometry.shape, name), geometry.centre(at), { tint, alpha })
  }
}

/** Darkens every other cell. Any dye on the cells themselves would look like some terrain. */
function spotlight(easel: Easel, cells: readonly Coordinates[], alpha: number): void {
  const { left, top, right, bottom } = easel.visible
  const lit = new Set(cells.map(String))
  const dark: Coordinates[] = []
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) if (!lit.has(`${x},${y}`)) dark.push([x, y])
  markCells(easel, dark, 'veil', INK, alpha)
}

export function drawRoute({ layer, textures, geometry }: Easel, cells: readonly Coordinates[], colour: string): void {
  const points = cells.map((at) => geometry.centre(at))
  const dot = textures.mark(geometry.shape, 'dot')
  for (const [tint, height] of [[INK, 8] as const, [colour, 4.5] as const]) {
    for (let index = 1; index < points.length; index++) {
      layer.line(textures.line(), points[index - 1], points[index], { tint, height: 2 * height })
      layer.put(dot, points[index], { tint, scale: height / 13 + (index === points.length - 1 ? 0.9 : 0.2) })
    }
  }
}

export function goalsOf({ scenario }: Sandbox): Coordinates[] {
  return scenario.victory.flatMap((goal) => ('targetPosition' in goal ? [goal.targetPosition] : []))
}

/** From the actor to the aim of the action that the user may react to. */
function threatOf(sandbox: Sandbox): Coordinates[] {
  const { tableau } = sandbox.match
  const trigger = triggerOf(sandbox)
  if (!trigger) return []
  return [tableau.pieces.get(trigger.unit)?.at, trigger.at ?? tableau.pieces.get(trigger.target ?? '')?.at].filter(
    (at) => !!at,
  )
}

export function drawMarks(easel: Easel, sandbox: Sandbox, standing: readonly Standing[]): void {
  const { ui, match } = sandbox
  const ranges = rangesOf(sandbox)
  const prospect = prospectOf(sandbox)
  const move = match.flow.provisionalMove
  const chosen = commanded(sandbox) ?? ui.inspected
  const ready = new Set(handState(sandbox) === null ? [] : match.flow.selectable)

  if (ranges.reach.length > 1 && easel.isDetailed)
    spotlight(easel, [...ranges.reach, ...ranges.targets], move ? 0.2 : 0.33)
  if (ranges.deployment.length > 0 && !sandbox.isEditing && easel.isDetailed)
    spotlight(easel, ranges.deployment, commanded(sandbox) === null ? 0.2 : 0.33)
  markCells(easel, ranges.danger, 'hatch', TEAM_COLOURS.enemy, 0.85)
  markCells(easel, ranges.deployment, 'dashes', PAPER)
  markCells(easel, ranges.reach, easel.isDetailed ? 'rim' : 'wash', PAPER, move ? 0.5 : 0.9)
  markCells(easel, ranges.threatened, 'lattice', MAGIC)
  markCells(easel, ranges.threatened, 'wash', MAGIC, 0.6)
  markCells(easel, ranges.aimable, 'dashes', MAGIC)
  markCells(easel, prospect.area, 'lattice', MAGIC)
  markCells(easel, prospect.area, 'wash', MAGIC)
  markCells(easel, ranges.targets, 'ring', ranges.aimable.length > 0 ? MAGIC : HARM)
  markCells(easel, goalsOf(sandbox), 'wash', BRASS)
  for (const { piece, at } of standing) {
    const { charging } = piece.view
    if (charging) markCells(easel, charging.cells, 'lattice', MAGIC)
    if (piece.id === chosen) markCells(easel, [at], 'ring', BRASS)
    else if (ready.has(piece.id)) markCells(easel, [at], 'ring', PAPER, 0.8)
  }
  drawRoute(easel, threatOf(sandbox), HARM)
  if (move) drawRoute(easel, [move.from, ...move.path], BRASS)
  drawRoute(easel, prospect.route, prospect.isRefused ? HARM : PAPER)
  if (ui.cursor) markCells(easel, [ui.cursor], 'ring', prospect.isRefused ? HARM : PAPER)
}
