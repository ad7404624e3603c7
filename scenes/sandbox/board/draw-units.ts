import type { Coordinates } from '../../../src/index.ts'
import { DETAIL } from '../art/canvas.ts'
import { conditionsOf, lookOf } from '../art/emblems.ts'
import type { IconName } from '../art/icons.ts'
import { BRASS, HARM, HEALTH, INK, PAPER } from '../art/palette.ts'
import type { Beat } from '../state/match.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { drawLastSeen } from './draw-fog.ts'
import type { Easel, Standing } from './easel.ts'
import { between, type Geometry, isInside, type Point } from './geometry.ts'
import { clearest } from './placement.ts'

const HEALTH_BAR = { width: 34, height: 5, below: 22 }
const SPENT_TINT = '#c4c7ce'
const HELPFUL: readonly IconName[] = ['buff', 'hot', 'haste']
/** The zoom from which there is room for names. */
const NAMES_FROM = 1.05
const MOST_BADGES = 3
const BADGE_RADIUS = 8

function pointOnRoute(geometry: Geometry, route: readonly Coordinates[], progress: number): Point {
  const steps = progress * (route.length - 1)
  const index = Math.min(Math.floor(steps), route.length - 1)
  const next = route[Math.min(index + 1, route.length - 1)]
  const point = between(geometry.centre(route[index]), geometry.centre(next), steps - index)
  return { x: point.x, y: point.y - 4 * Math.sin(Math.PI * (steps - index)) }
}

function pose(geometry: Geometry, sandbox: Sandbox, { event, progress }: Beat, home: Point): Point {
  if (event.type === 'move' || event.type === 'approach') {
    return pointOnRoute(geometry, [event.from, ...event.path], progress)
  }
  if (event.type === 'push')
    return between(geometry.centre(event.from), geometry.centre(event.to), 1 - (1 - progress) ** 2)
  if (event.type === 'arrive') return { x: home.x, y: home.y - 40 * (1 - progress) ** 2 }
  const swing = (1 - Math.abs(2 * progress - 1)) ** 2
  if (event.type === 'skill' || event.type === 'item') return { x: home.x, y: home.y - 8 * swing }
  const target = event.type === 'strike' ? sandbox.match.tableau.pieces.get(event.target)?.at : null
  if (!target) return home
  const goal = geometry.centre(target)
  const distance = Math.hypot(goal.x - home.x, goal.y - home.y)
  return between(home, goal, ((distance < 70 ? 24 : 6) / distance) * swing)
}

/** The pieces on the screen, top rows first, and the one in motion last. */
export function standingPieces(
  { geometry, visible }: Pick<Easel, 'geometry' | 'visible'>,
  sandbox: Sandbox,
): Standing[] {
  const { tableau, beat, flow } = sandbox.match
  const mover = beat && 'unit' in beat.event ? beat.event.unit : null
  const move = flow.provisionalMove
  const standing: Standing[] = []
  for (const piece of tableau.pieces.values()) {
    const at = move?.unit === piece.id ? move.to : piece.at
    if (!piece.alive || !at || !isInside(visible, at)) continue
    const home = geometry.centre(at)
    tableau.viewOf(piece)
    standing.push({ piece, at, point: beat && piece.id === mover ? pose(geometry, sandbox, beat, home) : home })
  }
  return standing.sort((a, b) => Number(a.piece.id === mover) - Number(b.piece.id === mover) || a.point.y - b.point.y)
}

function drawHealth({ layer, textures }: Easel, { piece, point }: Standing, alpha: number): void {
  const share = Math.max(0, Math.min(1, piece.hp / piece.view.maxHp))
  const { width, height, below } = HEALTH_BAR
  const y = point.y + below
  const tint = share > 0.5 ? HEALTH : share > 0.25 ? BRASS : HARM
  layer.put(textures.band(), { x: point.x, y }, { tint: INK, width: width + 3, height: height + 3.5, alpha })
  layer.put(
    textures.band(),
    { x: point.x - (width * (1 - share)) / 2, y },
    { tint, width: width * share, height, alpha },
  )
}

function drawUnit(easel: Easel, sandbox: Sandbox, standing: Standing): void {
  const { layer, textures } = easel
  const { beat, battle } = sandbox.match
  const { piece, point } = standing
  const fallen = beat?.event.type === 'death' && beat.event.unit === piece.id ? beat.progress : 0
  const isSpent = piece.view.window === 'closed' && !battle.result
  const token = textures.token(lookOf(battle.scenario, piece.view))
  layer.put(token, point, {
    alpha: 1 - fallen,
    scale: 1 - fallen / 2,
    rotation: fallen,
    tint: isSpent ? SPENT_TINT : undefined,
  })
  drawHealth(easel, standing, 1 - fallen)
  const badges = conditionsOf(piece.view).slice(0, MOST_BADGES)
  for (const [index, icon] of badges.entries()) {
    const colour = HELPFUL.includes(icon) ? HEALTH : '#e3c2ff'
    layer.put(
      textures.badge(icon, colour),
      { x: point.x - 19, y: point.y - 15 + index * 14 },
      { scale: 0.85, alpha: 1 - fallen },
    )
  }
  if (battle.scenario.victory.some((goal) => goal.type === 'bossKill' && goal.targetUnitId === piece.id))
    layer.put(textures.badge('flag', BRASS), { x: point.x, y: point.y - 25 }, { alpha: 1 - fallen })
  if (isSpent) layer.put(textures.badge('check', '#c9cdd6'), { x: point.x + 17, y: point.y - 16 }, { scale: 0.65 })
}

/** While the map is edited, those yet to arrive show faintly where they will enter. */
function drawReinforcements({ layer, textures, geometry, visible }: Easel, { scenario, match }: Sandbox): void {
  for (const { id, at, arrives } of scenario.units) {
    const piece = arrives && isInside(visible, at) ? match.tableau.pieces.get(id) : undefined
    if (!arrives || !piece || piece.alive) continue
    const point = geometry.centre(at)
    layer.put(textures.token(lookOf(scenario, piece.view)), point, { alpha: 0.5 })
    layer.put(textures.words(arrives.round === undefined ? 'On an event' : `Round ${arrives.round}`, 11, PAPER), {
      x: point.x,
      y: point.y + 22,
    })
  }
}

function engagementPoints(standing: readonly Standing[]): Point[] {
  const points = new Map(standing.map(({ piece, point }) => [piece.id, point]))
  return standing.flatMap(({ piece, point }) =>
    (piece.team === 'enemy' ? piece.engaged : []).flatMap((other) => {
      const far = points.get(other)
      return far ? [between(point, far, 0.5)] : []
    }),
  )
}

/** Under the unit, unless the badge of an engagement is there. */
function drawName({ layer, textures, scale }: Easel, { piece, point }: Standing, badges: readonly Point[]): void {
  const words = textures.words(piece.view.name, 9, PAPER)
  const shrink = Math.min(1, 1.25 / scale)
  const size = { x: (words.width / DETAIL - 6) * shrink, y: 10 * shrink }
  const aside = size.x / 2 + BADGE_RADIUS
  const offsets = [
    [0, 31],
    [0, -27],
    [-size.x / 2, 31],
    [size.x / 2, 31],
    [-aside, 31],
    [aside, 31],
  ]
  const centres = offsets.map(([x, y]) => ({ x: point.x + x, y: point.y + y }))
  const obstacles = badges.map((badge) => ({ ...badge, radius: BADGE_RADIUS, weight: 1 }))
  layer.put(words, clearest(centres, size, obstacles), { scale: shrink })
}

export function drawUnits(easel: Easel, sandbox: Sandbox, standing: readonly Standing[]): void {
  const { layer, textures, geometry, scale } = easel
  const { flow, tableau, battle } = sandbox.match
  const move = flow.provisionalMove
  const mover = tableau.pieces.get(move?.unit ?? '')
  if (move && mover)
    layer.put(textures.token(lookOf(battle.scenario, mover.view)), geometry.centre(move.from), { alpha: 0.35 })
  if (sandbox.isEditing) drawReinforcements(easel, sandbox)
  drawLastSeen(easel, sandbox.match)
  for (const one of standing) drawUnit(easel, sandbox, one)
  const badges = engagementPoints(standing)
  if (scale >= NAMES_FROM) for (const one of standing) drawName(easel, one, badges)
  for (const point of badges) layer.put(textures.badge('engaged', BRASS), point, { scale: 0.85 })
}
