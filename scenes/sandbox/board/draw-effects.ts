// What is in the air: missiles, flashes, numbers and aiming marks.
import { BRASS, HARM, HEALTH, MAGIC, PAPER } from '../art/palette.ts'
import { prospectOf, rangesOf } from '../play/marks.ts'
import type { Spark } from '../state/match.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { captionOf } from './captions.ts'
import { goalsOf, markCells } from './draw-marks.ts'
import { drawShots } from './draw-shots.ts'
import type { Easel } from './easel.ts'
import { between, type Point } from './geometry.ts'

function pointOf({ geometry }: Easel, sandbox: Sandbox, unit: string): Point | null {
  const at = sandbox.match.tableau.pieces.get(unit)?.at
  return at ? geometry.centre(at) : null
}

function drawSpark(easel: Easel, sandbox: Sandbox, { event, age }: Spark, taken: Map<string, number>): void {
  const { layer, textures, geometry, scale } = easel
  if (event.type === 'skill') markCells(easel, event.cells, 'wash', MAGIC, 1 - age)
  const caption = captionOf(event, sandbox.scenario)
  const point = caption && pointOf(easel, sandbox, caption.unit)
  if (!caption || !point) return
  const flash = age * 3.5
  if (event.type === 'strike' && event.hit && flash < 1) {
    const styling = { tint: event.crit ? BRASS : PAPER, alpha: 1 - flash, scale: (event.crit ? 1 : 0.6) + flash * 0.6 }
    layer.put(textures.mark(geometry.shape, 'burst'), point, styling)
  }
  // An older caption makes way for the newer ones over the same unit.
  const height = Math.max(18 + 30 * Math.sqrt(age), taken.get(caption.unit) ?? 0)
  taken.set(caption.unit, height + caption.size)
  const raised = { x: point.x, y: point.y - height }
  const styling = { alpha: Math.min(1, (1 - age) * 3), scale: Math.max(1, 0.8 / scale) }
  layer.put(textures.words(caption.text, caption.size, caption.colour), raised, styling)
}

function drawMissile(easel: Easel, sandbox: Sandbox): void {
  const { beat } = sandbox.match
  if (beat?.event.type !== 'strike' || beat.hasLanded) return
  const { unit, target, weapon } = beat.event
  const [from, to] = [pointOf(easel, sandbox, unit), pointOf(easel, sandbox, target)]
  if (!from || !to) return
  const isSpell = sandbox.scenario.weapons[weapon]?.weaponType.endsWith('Tome')
  if (!isSpell && Math.hypot(to.x - from.x, to.y - from.y) < 70) return
  const texture = easel.textures.mark(easel.geometry.shape, isSpell ? 'burst' : 'arrow')
  const rotation = Math.atan2(to.y - from.y, to.x - from.x)
  easel.layer.put(texture, between(from, to, beat.progress * 2), isSpell ? { tint: MAGIC, scale: 0.5 } : { rotation })
}

export function drawEffects(easel: Easel, sandbox: Sandbox): void {
  drawShots(easel, sandbox)
  for (const at of goalsOf(sandbox)) {
    const { x, y } = easel.geometry.centre(at)
    easel.layer.put(easel.textures.badge('flag', BRASS), { x: x - 18, y: y - 19 }, { scale: 1.25 })
  }
  for (const at of rangesOf(sandbox).targets) {
    const { x, y } = easel.geometry.centre(at)
    easel.layer.put(easel.textures.badge('target', PAPER), { x: x + 17, y: y - 17 })
  }
  for (const { unit, damage, healing } of prospectOf(sandbox).effects) {
    const point = pointOf(easel, sandbox, unit)
    if (!point || damage + healing === 0) continue
    const words =
      damage > 0 ? easel.textures.words(`−${damage}`, 24, HARM) : easel.textures.words(`+${healing}`, 24, HEALTH)
    easel.layer.put(words, { x: point.x, y: point.y - 20 })
  }
  drawMissile(easel, sandbox)
  const taken = new Map<string, number>()
  for (const spark of sandbox.match.sparks.toReversed()) drawSpark(easel, sandbox, spark, taken)
}
