import { expect, test } from 'vitest'
import { Geometry } from '../../../scenes/sandbox/board/geometry.ts'
import { createBattle } from '../../../src/index.ts'

const GRIDS = [...['odd-r', 'even-r', 'odd-q', 'even-q'].map((layout) => ({ grid: 'hex', layout })), { grid: 'square' }]
const CELLS = Array.from({ length: 20 }, (_, index) => [index % 5, Math.floor(index / 5)] as const)

test.each(GRIDS)(
  'on $grid $layout, cells touch exactly when the rules call them neighbours, and can be picked',
  (grid) => {
    const battle = createBattle({
      map: { ...grid, width: 5, height: 4 },
      units: [{ id: 'A', team: 'player', at: [0, 0] }],
    })
    const geometry = new Geometry(battle.scenario.map)
    for (const cell of CELLS) {
      const { x, y } = geometry.centre(cell)
      const touching = CELLS.filter((other) => {
        const centre = geometry.centre(other)
        return other !== cell && Math.hypot(centre.x - x, centre.y - y) < 60
      })
      expect(touching.map(String).sort()).toEqual(battle.neighbours(cell).map(String).sort())
      expect(geometry.cellAt({ x: x + 18, y: y - 18 })).toEqual(cell)
    }
    expect(geometry.cellAt({ x: -40, y: 50 })).toBeNull()
  },
)
