import type { Range } from '../../../components/definitions/scenario.ts'
import type { Coordinates } from '../../../components/definitions/vocabulary.ts'
import type { Battle } from '../../battle/battle.ts'
import type { SideView } from '../../battle/side-view.ts'
import { type CombatState, CombatStateType, type Position } from '../types/index.ts'
import { reduceCombatState } from './state-machine.ts'
import type { BattleFlow } from './types.ts'

const { Deploy, UnitSelect, MoveSelect, ActionSelect, TargetSelect } = CombatStateType
const WITH_DANGER: readonly CombatStateType[] = [Deploy, UnitSelect, MoveSelect, ActionSelect, TargetSelect]

export function positionOf([x, y]: Coordinates): Position {
  return { x, y }
}

/** Under fog, what the unit's side may know, so that no range or menu tells of an unseen foe. */
export function knownTo(battle: Battle, unit: string): Battle | SideView {
  if (!battle.scenario.sight?.fog) return battle
  return battle.viewFor(battle.unit(unit).team === 'enemy' ? 'enemy' : 'player')
}

/** The cells of the map that are within `range` of a centre, nearest first. */
export function cellsAround(battle: Battle | SideView, centre: Coordinates, { min, max }: Range): Coordinates[] {
  const { width, height } = battle.scenario.map
  const cells: Coordinates[] = []
  for (let y = Math.max(0, centre[1] - max); y <= Math.min(height - 1, centre[1] + max); y++) {
    for (let x = Math.max(0, centre[0] - max); x <= Math.min(width - 1, centre[0] + max); x++) {
      const distance = battle.distance(centre, [x, y])
      if (distance >= min && distance <= max) cells.push([x, y])
    }
  }
  return cells.sort((one, other) => battle.distance(centre, one) - battle.distance(centre, other))
}

/** The state with the ranges that go with it. The danger zone asks every enemy, so it waits until it is read. */
export function withRanges(state: CombatState, flow: BattleFlow): CombatState {
  const { view, selectable } = flow
  const movementRange = movementRangeOf(state, view).map(positionOf)
  const attackRange = attackRangeOf(state, flow).map(positionOf)
  let dangerZone: Position[] | null = null
  return {
    ...reduceCombatState(state, { type: 'showRanges', movementRange, attackRange }),
    get dangerZone(): Position[] {
      dangerZone ??= dangerZoneOf(state, view, selectable[0]).map(positionOf)
      return dangerZone
    },
  }
}

/** A state of `withRanges` with the cursor moved. Copying the descriptors leaves the danger zone unworked. */
export function withCursor(shown: CombatState, cursor: Position): CombatState {
  const kept = Object.getOwnPropertyDescriptors(shown)
  kept.cursorPosition.value = cursor
  return Object.create(Object.prototype, kept)
}

function movementRangeOf({ stateType, selectedUnitId: unit }: CombatState, view: Battle): Coordinates[] {
  if (stateType === Deploy) return view.deploymentCells()
  if (stateType !== MoveSelect || unit === null) return []
  const { at } = view.unit(unit)
  return at === null
    ? []
    : [
        at,
        ...knownTo(view, unit)
          .reachable(unit)
          .map((cell) => cell.at),
      ]
}

function attackRangeOf({ stateType, selectedUnitId: unit }: CombatState, flow: BattleFlow): Coordinates[] {
  if (stateType === TargetSelect) return flow.targets().map(({ at }) => at)
  const isChoosing = stateType === MoveSelect || stateType === ActionSelect
  return isChoosing && unit !== null ? knownTo(flow.view, unit).attackRange(unit) : []
}

function dangerZoneOf({ stateType }: CombatState, view: Battle, unit: string | undefined): Coordinates[] {
  if (unit === undefined || !WITH_DANGER.includes(stateType)) return []
  return knownTo(view, unit).dangerZone(view.unit(unit).team === 'enemy' ? 'player' : 'enemy')
}
