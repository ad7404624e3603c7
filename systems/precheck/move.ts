import type { Scenario } from '../../components/definitions/scenario.ts'
import { Team } from '../../components/definitions/vocabulary.ts'
import { NO_CELL } from '../../components/state/board.ts'
import { Stage } from '../../components/state/clock.ts'
import type { Intent } from '../../components/state/intent.ts'
import { Work } from '../../components/state/pending.ts'
import { Life, NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import type { Reason } from '../protocol/refusals.ts'
import { canMove, canStandOn } from '../queries/movement.ts'
import { cellAt } from '../rules/grid.ts'
import { checkWalk, quoteAction, quoteWalk } from './price.ts'

export function precheckMove(world: World, { unit, cell }: Intent): Reason | null {
  if (!canMove(world, unit)) return 'cannot_move'
  if (cell === NO_CELL) return 'off_map'
  if (cell === world.unit.cell[unit]) return 'already_there'
  if (world.board.occupant[cell] !== NOBODY) return 'occupied'
  if (!canStandOn(world, unit, cell)) return 'impassable'
  return quoteMove(world, unit, cell)
}

/** The rest of the precheck, for a unit that can move and a free cell that it can stand on. */
export function quoteMove(world: World, unit: number, cell: number): Reason | null {
  quoteAction(world, Work.Move, 0, 0, 0, 0)
  world.scratch.quote.cell = cell
  return quoteWalk(world, unit, cell, 0, 0) ? checkWalk(world, unit) : 'no_path'
}

export function isDeploying({ clock }: World): boolean {
  return clock.phase === 1 && clock.stage === Stage.Begin
}

const DEPLOYMENT_CELLS: WeakMap<Scenario, ReadonlySet<number>> = new WeakMap()

function findDeploymentCells({ scenario, board }: World): Set<number> {
  const starts = scenario.units
    .filter((spec) => spec.team === 'player' && spec.arrives === undefined)
    .map((spec) => spec.at)
  return new Set([...starts, ...scenario.map.deployment].map(([x, y]) => cellAt(board, x, y)))
}

/** The map's deployment cells, and those that the player's units start on. */
export function deploymentCells(world: World): ReadonlySet<number> {
  const cells = DEPLOYMENT_CELLS.get(world.scenario) ?? findDeploymentCells(world)
  DEPLOYMENT_CELLS.set(world.scenario, cells)
  return cells
}

export function precheckDeploy(world: World, { unit, cell }: Intent): Reason | null {
  const { team, life } = world.unit
  if (!isDeploying(world) || team[unit] !== Team.Player || life[unit] !== Life.Alive) return 'not_deploying'
  if (cell === NO_CELL) return 'off_map'
  if (!deploymentCells(world).has(cell)) return 'not_deployment_cell'
  const other = world.board.occupant[cell]
  if (other === unit) return 'already_there'
  if (other !== NOBODY && (team[other] !== Team.Player || !canStandOn(world, other, world.unit.cell[unit])))
    return 'occupied'
  return canStandOn(world, unit, cell) ? null : 'impassable'
}
