// What is in the air: missiles, flashes, numbers and aiming marks.
import type { BattleEvent, Scenario } from '../../../src/index.ts'
import { BRASS, HARM, HEALTH, MAGIC, PAPER } from '../art/palette.ts'
import { prospectOf, rangesOf } from '../play/marks.ts'
import type { Spark } from '../state/match.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { nameIn, titleOf } from '../state/words.ts'
import { goalsOf, markCells } from './draw-marks.ts'
import type { Easel } from './easel.ts'
import { between, type Point } from './geometry.ts'

const SPELL = '#e3c2ff'

interface Caption {
  readonly unit: string
  readonly text: string
  readonly colour: string
  readonly size: number
}

function captionOf(event: BattleEvent, scenario: Scenario): Caption | null {
  const say = (unit: string, text: string, colour: string, size: number = 15): Caption => ({ unit, text, colour, size })
  switch (event.type) {
    case 'strike':
      if (!event.hit) return say(event.target, 'Miss', PAPER, 17)
      return event.crit
        ? say(event.target, `Crit −${event.damage}`, BRASS, 26)
        : say(event.target, `−${event.damage}`, HARM, 24)
    case 'damage':
      return say(event.unit, `−${event.amount}`, HARM, 24)
    case 'heal':
      return say(event.unit, `+${event.amount}`, HEALTH, 24)
    case 'skill':
      return say(event.unit, nameIn(scenario.skills, event.skill), SPELL)
    case 'charge':
      return event.change === 'due'
        ? null
        : say(event.unit, event.change === 'begin' ? 'Charging' : 'Charge lost', SPELL)
    case 'item':
      return say(event.unit, nameIn({ ...scenario.weapons, ...scenario.items }, event.item), PAPER)
    case 'status':
      if (event.change === 'resist') return say(event.unit, 'Resisted', PAPER)
      return event.change === 'apply' ? say(event.unit, titleOf(event.status), SPELL) : null
    case 'heldReaction':
      return say(event.unit, nameIn(scenario.cards, event.card), BRASS)
    case 'whiff':
      return say(event.unit, 'Whiff', PAPER)
    case 'cancel':
      return say(event.unit, 'Cancelled', PAPER)
    case 'break':
      return say(event.unit, 'Weapon breaks', BRASS)
    default:
      return null
  }
}

function pointOf({ geometry }: Easel, sandbox: Sandbox, unit: string): Point | null {
  const at = sandbox.match.tableau.pieces.get(unit)?.at
  return at ? geometry.centre(at) : null
}

function drawSpark(easel: Easel, sandbox: Sandbox, { event, age }: Spark): void {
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
  const raised = { x: point.x, y: point.y - 18 - 30 * Math.sqrt(age) }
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
  for (const spark of sandbox.match.sparks) drawSpark(easel, sandbox, spark)
}
