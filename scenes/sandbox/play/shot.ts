// The line of the shot that the user is considering, and the cover that it meets.
import type { Coordinates } from '../../../src/index.ts'
import { sameCell } from '../state/cells.ts'
import { remember } from '../state/remember.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { isRead } from '../state/traits.ts'
import { prospectOf } from './marks.ts'
import { areOpposed, cellOf, commanded, occupantOf } from './orders.ts'

export interface Shot {
  readonly from: Coordinates
  readonly to: Coordinates
  readonly isBlocked: boolean
  readonly cover: number
  /** True for one that could be taken only after the move that is pointed at. */
  readonly isAfterMove: boolean
}

/** More would hide the board. */
const MOST_SHOTS = 8

function shotOf({ match }: Sandbox, from: Coordinates, to: Coordinates, indirect: boolean, isAfterMove: boolean): Shot {
  const { view, battle } = match
  const counts = isRead(battle.scenario, `terrain.${view.cell(to)?.terrain}.cover`)
  return {
    from,
    to,
    isAfterMove,
    isBlocked: !indirect && !view.sees(from, to),
    cover: counts ? view.cover(from, to) : 0,
  }
}

function forecastShot(sandbox: Sandbox, attacker: string, defender: string): Shot[] {
  const {
    view,
    flow: { aim },
  } = sandbox.match
  const to = cellOf(sandbox, defender)
  if (!to || !areOpposed(sandbox, attacker, defender)) return []
  const { from, weapon } = view.forecast(attacker, defender, aim?.type === 'attack' ? { weapon: aim.weapon } : {})
  return weapon === null ? [] : [shotOf(sandbox, from, to, view.scenario.weapons[weapon].indirect === true, false)]
}

function shotsAfterMove(sandbox: Sandbox, unit: string, from: Coordinates): Shot[] {
  const { view, tableau } = sandbox.match
  const { weapon } = view.unit(unit)
  if (weapon === null) return []
  const { range, indirect = false } = view.scenario.weapons[weapon]
  const shots = [...tableau.pieces.values()].flatMap(({ id, at }) => {
    const away = at && areOpposed(sandbox, unit, id) ? view.distance(from, at) : 0
    return at && away >= Math.max(2, range.min) && away <= range.max ? [shotOf(sandbox, from, at, indirect, true)] : []
  })
  return shots.filter(({ isBlocked }) => !isBlocked).slice(0, MOST_SHOTS)
}

export const shotsOf: (sandbox: Sandbox) => readonly Shot[] = remember(
  (sandbox: Sandbox) => [
    sandbox.match.isBehind,
    sandbox.ui.forecast,
    prospectOf(sandbox),
    sandbox.ui.cursor,
    sandbox.revision,
  ],
  (sandbox: Sandbox): readonly Shot[] => {
    const { match, ui } = sandbox
    if (!match.battle.scenario.sight?.lineOfSight || match.isBehind || sandbox.isEditing) return []
    const { cursor, forecast } = ui
    const {
      view,
      flow: { aim },
    } = match
    const unit = commanded(sandbox)
    const from = cellOf(sandbox, unit)
    if (aim?.type === 'skill') {
      if (!from || !cursor || sameCell(from, cursor)) return []
      return [{ ...shotOf(sandbox, from, cursor, view.scenario.skills[aim.skill].indirect === true, false), cover: 0 }]
    }
    const { route, isRefused } = prospectOf(sandbox)
    if (unit !== null && cursor && route.length > 0 && !isRefused && occupantOf(sandbox, cursor) === null)
      return shotsAfterMove(sandbox, unit, cursor)
    return forecast ? forecastShot(sandbox, forecast.attacker, forecast.defender) : []
  },
)
