// Lines of fire: those being considered, and the one in flight.
import { BRASS, HARM, INK, PAPER } from '../art/palette.ts'
import { type Shot, shotsOf } from '../play/shot.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { amount } from '../state/words.ts'
import type { Easel } from './easel.ts'
import { between, type Point } from './geometry.ts'

/** In board units: how far from a unit's centre a line ends, and how long a dash is. */
const CLEARANCE = 22
const DASH = 9

function drawLine(
  { layer, textures }: Easel,
  from: Point,
  to: Point,
  tint: string,
  alpha: number,
  isDashed: boolean,
): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y)
  const step = isDashed ? DASH : length
  for (const [colour, height] of [[INK, 17] as const, [tint, 10] as const]) {
    for (let along = CLEARANCE; along < length - CLEARANCE; along += 2 * step) {
      const [start, end] = [along, Math.min(along + step, length - CLEARANCE)].map((at) =>
        between(from, to, at / length),
      )
      layer.line(textures.line(), start, end, { tint: colour, height, alpha })
    }
  }
}

function drawShot(easel: Easel, { from, to, isBlocked, cover, isAfterMove }: Shot): void {
  const { layer, textures, geometry } = easel
  const [start, end] = [from, to].map((at) => geometry.centre(at))
  drawLine(easel, start, end, isBlocked ? HARM : cover > 0 ? PAPER : BRASS, isAfterMove ? 0.7 : 1, isBlocked)
  if (isBlocked) layer.put(textures.badge('close', HARM), between(start, end, 0.5), { scale: 1.3 })
  if (isBlocked || cover === 0) return
  const point = between(end, start, Math.min(0.5, 44 / Math.hypot(end.x - start.x, end.y - start.y)))
  layer.put(textures.badge('shield', PAPER), point, { scale: 1.3 })
  layer.put(textures.words(amount(cover), 15, PAPER), { x: point.x, y: point.y - 22 })
}

export function drawShots(easel: Easel, sandbox: Sandbox): void {
  const { battle, beat, tableau } = sandbox.match
  const { scenario } = battle
  for (const shot of shotsOf(sandbox)) drawShot(easel, shot)
  if (beat?.event.type !== 'strike' || !scenario.sight?.lineOfSight) return
  const [from, to] = [beat.event.unit, beat.event.target].map((id) => tableau.pieces.get(id)?.at)
  if (from && to && battle.distance(from, to) > 1)
    drawLine(easel, easel.geometry.centre(from), easel.geometry.centre(to), BRASS, 0.9 - beat.progress / 2, false)
}
