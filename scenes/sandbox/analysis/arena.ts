// A scenario's units on open ground, so that only they and the rules decide a matchup.
import type { Coordinates, Scenario, UnitSpec } from '../../../src/index.ts'

/** Rows from one unit to the next, which keeps each out of the others' auras: those reach 16 cells at most. */
const SPACING = 18

/** A reinforcement stands under another id, since an effect may still call for its arrival. */
export function arenaId({ id, arrives }: UnitSpec): string {
  return arrives ? `${id}-arrived` : id
}

/** The cell so many steps from a unit of the arena, on any grid. */
export function stepsFrom([x, y]: Coordinates, steps: number): Coordinates {
  return [x + steps, y]
}

/** Far enough for any weapon that people would use, without a vast map for one whose range has no end. */
export const FARTHEST = 64

export function arenaOf(scenario: Scenario, fighters: readonly UnitSpec[]): Scenario {
  const { map, terrain, events, units, absent = [] } = scenario
  const placed = fighters.map((fighter, index): UnitSpec => {
    const { arrives, leash, ...unit } = fighter
    return { ...unit, id: arenaId(fighter), at: [0, index * SPACING] }
  })
  const present = new Set(placed.map(({ id }) => id))
  const { plains } = terrain
  const passable = {
    ...plains.passable,
    ...Object.fromEntries(Object.keys(plains.passable).map((kind) => [kind, true])),
  }
  // The rules may read the flags that events set, and name any unit or cell.
  const flagging = events
    ?.map((event) => ({ ...event, do: event.do.filter(({ type }) => type === 'flag') }))
    .filter((event) => event.do.length > 0)
  return {
    ...scenario,
    sight: { lineOfSight: false, fog: false },
    map: {
      grid: map.grid,
      layout: map.layout,
      width: Math.max(map.width, FARTHEST + 1),
      height: Math.max(map.height, fighters.length * SPACING),
      legend: map.legend,
      patches: [],
      deployment: [],
    },
    terrain: { ...terrain, plains: { ...plains, passable } },
    units: placed,
    absent: [...absent, ...units.map(({ id }) => id)].filter((id) => !present.has(id)),
    events: flagging,
    victory: [{ type: 'rout' }],
    defeat: [{ type: 'allUnitsDie' }],
  }
}
