// Whose view of a battle in fog the page shows.
import type { Control, SideName } from '../../../src/index.ts'
import type { Match } from './match.ts'
import { sideOf, type Viewer } from './tableau.ts'
import type { Ui } from './ui.ts'

/** The side that the user is being asked to decide for, if any. */
export function askedSide({ battle, flow }: Match): SideName | null {
  const [unit] = flow.selectable
  return unit === undefined ? null : sideOf(battle.unit(flow.state.selectedUnitId ?? unit).team)
}

/** The one chosen; or else the user's own, which with both sides in hand is that of whoever is to decide. */
export function viewerOf(match: Match, control: Required<Control>, ui: Ui): Viewer {
  if (!match.hasFog) return 'all'
  if (ui.viewer !== null) return ui.viewer
  if (control.enemy === 'ai') return 'player'
  if (control.player === 'ai') return 'enemy'
  const held = match.viewer === 'all' ? match.battle.side : match.viewer
  return match.isBehind ? held : (askedSide(match) ?? held)
}

/** Whether the page waits for an order that can't be given from the view on show. */
export function isOnlooking(match: Match): boolean {
  return match.viewer !== 'all' && (askedSide(match) ?? match.viewer) !== match.viewer
}
