// What the board shows only while it is edited: goals, events, the selection, and what the tool is about to do.
import { type Coordinates, listCells, type Scenario } from '../../../src/index.ts'
import { BRASS, HEALTH, MAGIC, PAPER } from '../art/palette.ts'
import type { Overlay } from '../board/overlay.ts'
import { sameCell } from '../state/cells.ts'
import { remember } from '../state/remember.ts'
import type { MapEditor } from './map-editor.ts'
import { markersOf, type Thing } from './things.ts'

type Marks = NonNullable<Overlay['cells']>

function marks(cells: readonly Coordinates[], mark: Marks[number]['mark'], colour: string, alpha?: number): Marks {
  return cells.map((at) => ({ at, mark, colour, alpha }))
}

function cellsOfUnits({ units }: Scenario, ids: readonly (string | undefined)[]): Coordinates[] {
  return units.filter(({ id }) => ids.includes(id)).map(({ at }) => at)
}

export function placesOf(scenario: Scenario, { cells, about }: Thing): readonly Coordinates[] {
  return about === undefined ? cells : cellsOfUnits(scenario, [about])
}

/** The board has art of its own for doors and chests. */
const fixtures = remember(
  () => [],
  (scenario: Scenario): Required<Pick<Overlay, 'cells' | 'badges'>> => {
    const shown = markersOf(scenario).filter(({ list }) => !list.startsWith('map.'))
    return {
      cells: shown.flatMap(({ list, cells }) => (list === 'events' ? marks(cells, 'wash', MAGIC, 0.8) : [])),
      badges: shown.flatMap((thing) =>
        (thing.list === 'events' && thing.about === undefined ? [] : placesOf(scenario, thing)).map((at) => ({
          at,
          icon: thing.icon,
          colour: thing.list === 'events' ? MAGIC : BRASS,
        })),
      ),
    }
  },
)

/** The cells and units that a selected event acts on. */
function reachOf(scenario: Scenario, thing: Thing): Coordinates[] {
  const actions = thing.list === 'events' ? (scenario.events?.[thing.index].do ?? []) : []
  return actions.flatMap((action) => [
    ...(action.type === 'terrain' ? listCells(action.at) : []),
    ...cellsOfUnits(scenario, [action.unit]),
  ])
}

export function planOf(editor: MapEditor): Overlay | null {
  const { sandbox, selected, stroke } = editor
  const { scenario, picker, ui } = sandbox
  if (!sandbox.isEditing) return null
  const { cells, badges } = fixtures(scenario)
  const chosen = selected ? placesOf(scenario, selected) : []
  const reached = selected ? reachOf(scenario, selected) : []
  const pointed = picker.asked || stroke?.held ? null : (stroke?.last ?? ui.cursor)
  const isDragged = stroke?.held && !sameCell(stroke.from, stroke.last)
  return {
    cells: [
      ...cells,
      ...marks(reached, 'dashes', MAGIC),
      ...marks(chosen, 'ring', BRASS),
      ...marks(picker.asked?.cells ?? [], 'veil', HEALTH, 0.55),
      ...marks(pointed ? editor.cover(pointed) : [], 'veil', PAPER, 0.3),
    ],
    badges,
    arrows: [
      ...(chosen.length > 0 && reached.length <= 8
        ? reached.map((at) => ({ path: [chosen[0], at], colour: MAGIC }))
        : []),
      ...(isDragged ? [{ path: [stroke.from, stroke.last], colour: stroke.copies ? HEALTH : BRASS }] : []),
    ],
  }
}
