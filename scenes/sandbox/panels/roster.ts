import { html, nothing, type TemplateResult } from 'lit-html'
import type { SideName } from '../../../src/index.ts'
import { commanderMenu } from '../advice/commander-menu.ts'
import { conditionsOf, lookOf } from '../art/emblems.ts'
import { commanded, pickRow, pointAtUnit } from '../play/orders.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { type Piece, sideOf } from '../state/tableau.ts'
import { amount, titleOf } from '../state/words.ts'
import { bar } from '../widgets/controls.ts'
import { icon, token } from '../widgets/pictures.ts'
import { timeBar, timeOf } from './time-bar.ts'

const SIDES: readonly SideName[] = ['player', 'enemy']
const CROWD_ROWS = 7

type Reveal = (unit: string) => void

function row(sandbox: Sandbox, piece: Piece, chosen: string | null, reveal: Reveal): TemplateResult {
  const { tableau, battle } = sandbox.match
  const unit = tableau.viewOf(piece)
  const press = (): void => {
    pickRow(sandbox, piece.id)
    reveal(piece.id)
  }
  const standing = piece.alive ? (unit.window ?? 'resting') : 'gone'
  return html`<button
    class="unit-row ${standing}"
    data-unit=${piece.id}
    aria-pressed=${piece.id === chosen}
    title="${unit.name} (${unit.id}), ${titleOf(unit.class)}"
    @click=${press}
    @pointerenter=${(): void => pointAtUnit(sandbox, piece.id)}
  >
    ${token(lookOf(battle.scenario, unit))}
    <span class="name"><span>${unit.name}</span>${piece.alive ? conditionsOf(unit).slice(0, 2).map(icon) : nothing}</span>
    ${
      piece.alive
        ? html`${bar('health', piece.hp, unit.maxHp)}<span class="figure">${piece.hp}</span>
            ${timeBar(unit, piece.prepaid)}<span class="figure">${timeOf(unit, piece.prepaid).left}s</span>`
        : html`<span class="absent">${unit.carriedBy !== undefined ? 'carried' : unit.arrived ? 'defeated' : 'on the way'}</span>`
    }
  </button>`
}

function army(sandbox: Sandbox, side: SideName, reveal: Reveal): TemplateResult {
  const { tableau } = sandbox.match
  const pieces = [...tableau.pieces.values()].filter((piece) => sideOf(piece.team) === side)
  const living = pieces.filter((piece) => piece.alive)
  const isFoe = tableau.viewer !== 'all' && tableau.viewer !== side
  const chosen = commanded(sandbox) ?? sandbox.ui.inspected
  const shown = tableau.isCrowd ? living.slice(0, CROWD_ROWS) : pieces
  return html`<h2 class=${side}>
      <span>${titleOf(side)} <small>${amount(living.length)}${isFoe ? ' seen' : tableau.isCrowd ? '' : `/${pieces.length}`} · ${sandbox.control[side] === 'manual' ? 'you' : commanderMenu(sandbox, side)}</small></span>
      <small>HP</small><small>Time</small>
    </h2>
    ${shown.map((piece) => row(sandbox, piece, chosen, reveal))}
    ${living.length > shown.length ? html`<p class="more">and ${amount(living.length - shown.length)} more on the board</p>` : nothing}`
}

export function rosterPanel(sandbox: Sandbox, reveal: Reveal): TemplateResult {
  return html`<section class="roster" aria-label="Units">${SIDES.map((side) => army(sandbox, side, reveal))}</section>`
}
