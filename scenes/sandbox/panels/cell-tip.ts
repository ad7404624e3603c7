import { html, nothing } from 'lit-html'
import type { CellView } from '../../../src/index.ts'
import type { Board } from '../board/board.ts'
import { prospectOf } from '../play/marks.ts'
import { occupantOf } from '../play/orders.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { count, place, signed, titleOf } from '../state/words.ts'
import type { View } from '../widgets/controls.ts'
import { icon } from '../widgets/pictures.ts'
import { forecastLine } from './forecast.ts'

const MOST_EFFECTS = 6

function describe({ defense, evasion, height, patch }: CellView): string {
  const lasting = patch?.turns ? `for ${count(patch.turns, 'turn')}` : 'on this step'
  const facts = [
    defense !== 0 && `${signed(defense)} defense`,
    evasion !== 0 && `${signed(evasion)} evasion`,
    height !== 0 && `height ${height}`,
    patch && `move ×${patch.mult} ${lasting}`,
  ]
  return facts.filter(Boolean).join(' · ')
}

/** Beside the cursor: what the cell is, and what a click on it would cost or why it would be refused. */
export function cellTip(sandbox: Sandbox, board: Board): View {
  const { cursor, notice } = sandbox.ui
  const cell = cursor && sandbox.match.battle.cell(cursor)
  if (!cursor || !cell || notice) return nothing
  const { text, isRefused, effects } = prospectOf(sandbox)
  const touched = effects
    .slice(0, MOST_EFFECTS)
    .map(
      ({ unit, damage, healing }) =>
        `${sandbox.match.tableau.nameOf(unit)}${damage + healing > 0 ? ` ${signed(healing - damage)}` : ''}`,
    )
  const odds = touched.join(', ') || forecastLine(sandbox, occupantOf(sandbox, cursor))
  const { x, y } = board.pointOf(cursor)
  const gap = 36 * board.camera.scale + 4
  const isLow = y > board.host.clientHeight - gap - 110
  // Sliding by the cursor's share of the width keeps the tip inside the board at both edges.
  const shift = `${(-100 * x) / board.host.clientWidth}% ${isLow ? '-100%' : '0'}`
  return html`<div class="tip" role="status" style="left:${x}px;top:${isLow ? y - gap : y + gap}px;translate:${shift}">
    ${text ? html`<p class=${isRefused ? 'refused' : 'offer'}>${isRefused ? icon('warning') : nothing}${text}</p>` : nothing}
    ${odds ? html`<p>${odds}</p>` : nothing}
    <p><b>${titleOf(cell.terrain)}</b> <small>${place(cursor)} ${describe(cell)}</small></p>
  </div>`
}
