import { describe, expect, test } from 'vitest'
import { mirrorGround, paintPatches, paintTerrain, regionAt } from '../../../scenes/sandbox/edit/ground-edits.ts'
import { resize } from '../../../scenes/sandbox/edit/resize.ts'
import { brush, neighbours, rectangle, twinOf } from '../../../scenes/sandbox/edit/shapes.ts'
import { addMarker, erase, removeThing } from '../../../scenes/sandbox/edit/thing-edits.ts'
import { thingOf } from '../../../scenes/sandbox/edit/things.ts'
import { addUnit, removeUnit } from '../../../scenes/sandbox/edit/unit-edits.ts'
import { changesThatFit, draftOf, scenarioOf, settingAt } from '../../../scenes/sandbox/state/draft.ts'
import { withEdit } from '../../../scenes/sandbox/state/edit.ts'
import { withChange } from '../../../scenes/sandbox/state/trial.ts'
import { TILINGS } from '../../../scenes/sandbox/widgets/map-fields.ts'
import { type Coordinates, createBattle, parseScenario, type Scenario } from '../../../src/index.ts'

const units = [
  { id: 'P2', team: 'player', at: [0, 0] },
  { id: 'E1', team: 'enemy', at: [2, 0] },
]
const plain = parseScenario({ map: { width: 3, height: 2 }, units })
const terrainOf = (scenario: Scenario, y: number) => [0, 1, 2].map((x) => createBattle(scenario).cell([x, y])?.terrain)
const quiet = () => {}

function told(edit: (tell: (text: string) => void) => Scenario) {
  const lines: string[] = []
  return [edit((text) => lines.push(text)), lines.join(' ')] as const
}

/** Steps between two cells, by the textbook's conversion of offset hexes to cubes. */
function distance({ grid, layout }: { grid: string; layout: string }, a: Coordinates, b: Coordinates) {
  if (grid === 'square') return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1])
  const half = (line: number) => (line + (layout.startsWith('odd') ? -1 : 1) * (line & 1)) / 2
  const cube = ([x, y]: Coordinates) => (layout.endsWith('r') ? [x - half(y), y] : [x, y - half(x)])
  const [q, r] = cube(a).map((part, axis) => part - cube(b)[axis])
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r))
}

test('painting a map that has no rows gives it some', () => {
  expect(terrainOf(paintTerrain(plain, [[1, 1]], 'forest', quiet), 1)).toEqual(['plains', 'forest', 'plains'])
  expect(paintTerrain(plain, [[1, 1]], 'plains', quiet)).toBe(plain)
})

test('a terrain missing from the legend gets a character that is free', () => {
  const legend = {
    F: 'fortress',
    '🌊': 'water',
    ...Object.fromEntries([...'forest'].map((letter) => [letter, 'sand'])),
  }
  const scenario = parseScenario({ map: { rows: ['...', '🌊Ff'], legend }, units })
  expect(terrainOf(paintTerrain(scenario, [[2, 1]], 'forest', quiet), 1)).toEqual(['water', 'fortress', 'forest'])
})

test('a fill stops at other terrain, and spares the ground that a unit needs', () => {
  const scenario = parseScenario({ map: { grid: 'square', rows: ['.F.', '.F.'] }, units })
  const [filled, text] = told((tell) => paintTerrain(scenario, regionAt(scenario, [0, 1]), 'water', tell))
  expect([filled.map.rows, text]).toEqual([['.F.', '~F.'], expect.stringMatching(/P2 cannot stand on water/)])
})

describe.each(TILINGS)('$label', ({ grid, layout }) => {
  const maps = [5, 6].flatMap((width) => [5, 6].map((height) => ({ grid, layout, width, height })))
  const cellsOf = (map: (typeof maps)[0]) => rectangle(map, [0, 0], [9, 9])

  test('have neighbours one step off, and a brush that is round or square', () => {
    const [map] = maps
    for (const at of cellsOf(map))
      expect(neighbours(map, at).sort()).toEqual(
        cellsOf(map)
          .filter((cell) => distance(map, at, cell) === 1)
          .sort(),
      )
    expect([0, 1, 2].map((radius) => brush(map, [2, 2], radius).length)).toEqual(
      grid === 'hex' ? [1, 7, 19] : [1, 9, 25],
    )
  })

  test.each(['across', 'down', 'turn'] as const)('keep every distance when mirrored: %s', (symmetry) => {
    for (const map of maps) {
      const twin = (at: Coordinates) => twinOf(map, at, symmetry)!
      const paired = cellsOf(map).filter(twin)
      const distances = (cells: Coordinates[]) => cells.flatMap((a) => cells.map((b) => distance(map, a, b))).join()
      expect(paired.length).toBeGreaterThanOrEqual(map.width * map.height - (grid === 'hex' ? 6 : 0))
      expect(paired.map(twin).map(twin)).toEqual(paired)
      expect(distances(paired.map(twin))).toBe(distances(paired))
      expect([twin([1, 1])[0] > 1, twin([1, 1])[1] > 1]).toEqual([symmetry !== 'down', symmetry !== 'across'])
    }
  })

  test('keep every distance when the map grows by a row and a column at the start', () => {
    const crowd = cellsOf(maps[0]).map((at, id) => ({ id, team: 'player', at }))
    const distances = ({ map, units }: Scenario) =>
      units.flatMap((a) => units.map((b) => distance(map, a.at, b.at))).join()
    const scenario = parseScenario({ map: maps[0], units: crowd })
    expect(distances(resize(scenario, { width: 6, height: 6 }, [1, 1], quiet))).toBe(distances(scenario))
  })
})

test('half of the ground is mirrored on to the other', () => {
  const patches = [0, 4].map((x) => ({ at: [x, x / 4], mult: 2, turns: 0 }))
  const scenario = parseScenario({ map: { grid: 'square', rows: ['.F.~~', 'M.T..'], patches }, units })
  const { map } = mirrorGround(scenario, 'across', quiet)
  expect([map.rows, map.patches.map(({ at }) => at.join())]).toEqual([
    ['.F.F.', 'M.T.M'],
    ['0,0', '4,0'],
  ])
})

/** Everything that can name a cell does, `right` and `down` from where it would be on a map of 4 by 3. */
function chapter(rows: string[], right = 0, down = 0) {
  const at = (x: number, y: number) => [x + right, y + down]
  return parseScenario({
    map: {
      grid: 'square',
      rows,
      patches: [{ at: at(3, 0), mult: 2 }],
      deployment: [at(0, 1)],
      doors: [{ at: at(1, 1) }],
      chests: [{ at: at(3, 1), item: 'lockpick' }],
    },
    units: [
      { id: 'Ada', team: 'player', at: at(0, 0), isLord: true },
      { id: 'Rex', team: 'enemy', at: at(3, 0) },
      { id: 'Late', team: 'enemy', at: at(3, 2), arrives: { event: true } },
    ],
    rules: { effects: { burn: { on: 'hit', do: [{ type: 'terrain', at: at(1, 0), to: 'sand' }] } } },
    victory: [
      { type: 'bossKill', targetUnitId: 'Rex' },
      { type: 'seize', targetPosition: at(3, 2) },
    ],
    events: [
      {
        on: 'enter',
        at: [at(0, 2), at(1, 2)],
        do: [
          { type: 'arrive', unit: 'Late' },
          { type: 'terrain', at: at(2, 2), to: 'sand' },
        ],
      },
      { name: 'Rage', on: 'round', round: 2, do: [{ type: 'set', path: 'units.Rex.ai', value: 'idle' }] },
      { on: 'round', round: 3, do: [{ type: 'set', path: 'victory.1.targetPosition', value: at(2, 0) }] },
    ],
  })
}
const SMALL = chapter(['.F..', '....', '....'])

describe('a resize', () => {
  test('moves all that names a cell with the ground, and back', () => {
    const [grown, text] = told((tell) => resize(SMALL, { width: 8, height: 5 }, [0.5, 1], tell))
    expect([grown, text]).toEqual([chapter(['........', '........', '...F....', '........', '........'], 2, 2), ''])
    expect(resize(grown, { width: 4, height: 3 }, [0.5, 1], quiet)).toEqual(SMALL)
  })

  test('moves in what would fall off, keeping together what shared a cell', () => {
    const tall = resize(SMALL, { width: 4, height: 4 }, [0, 0], quiet)
    const [{ units, map, victory }, text] = told((tell) => resize(tall, { width: 3, height: 4 }, [0, 0], tell))
    expect([units[1].at, victory[1]]).toEqual([map.patches[0].at, { type: 'seize', targetPosition: units[2].at }])
    expect([units[1].at, map.chests?.length, text]).toEqual([[2, 1], 1, expect.stringMatching(/Rex, Late and Chest/)])
  })

  test('is refused if there is no room', () => {
    expect(() => resize(SMALL, { width: 2, height: 2 }, [0, 0], quiet)).toThrow(/no room/)
  })
})

test('a removed unit takes with it only what needs it, and says so', () => {
  const [rest, text] = told((tell) => removeUnit(SMALL, 'Late', tell))
  expect([rest.events?.map((event) => event.do[0].type), text]).toEqual([
    ['terrain', 'set', 'set'],
    expect.stringMatching(/part of the event/),
  ])
  const [bossless, more] = told((tell) => removeUnit(SMALL, 'Rex', tell))
  expect([bossless.victory, bossless.events?.length]).toEqual([[SMALL.victory[1]], 2])
  expect(bossless.events?.[1].do[0]).toMatchObject({ path: 'victory.0.targetPosition' })
  expect(more).toMatch(/Defeat the boss.*Rage/)
})

test('an event goes on setting the same goal when an earlier one is removed', () => {
  const remove = (path: string) => removeThing(SMALL, thingOf(SMALL, path)!, quiet)
  expect(remove('victory.0').events?.[2].do[0]).toMatchObject({ path: 'victory.0.targetPosition' })
  expect(() => remove('victory.1')).toThrow(/has to stay/)
})

test('a seize makes a lord if there is none, and a boss has to be an enemy', () => {
  expect(addMarker(plain, 'seize', [1, 1], quiet).units[0].isLord).toBe(true)
  expect(() => addMarker(plain, 'boss', [0, 0], quiet)).toThrow(/enemy/)
})

test('a new unit gets an unused id, and erasing takes a unit before the patch under it', () => {
  const patched = paintPatches(addUnit(plain, [1, 1], { team: 'player', class: 'mage' }), [[1, 1]], {
    mult: 2,
    turns: 0,
  })
  expect(patched.units.map((unit) => unit.id)).toEqual(['P2', 'E1', 'P3'])
  const once = erase(patched, [1, 1], quiet)
  expect([once.units.length, once.map.patches.length]).toEqual([2, 1])
  expect(erase(once, [1, 1], quiet).map.patches).toEqual([])
})

test('a value put back is no longer a change, and changes to a removed unit are dropped', () => {
  const changed = withChange(withChange(draftOf(plain), 'tuning.critMultiplier', 5), 'units.E1.stats.luck', 19)
  expect(withChange(changed, 'tuning.critMultiplier', 3).changes).toEqual({ 'units.E1.stats.luck': 19 })
  expect(changesThatFit(erase(plain, [2, 0], quiet), changed.changes)).toEqual({ 'tuning.critMultiplier': 5 })
})

test('an edit wins over the value on trial at its path, and leaves the others on trial', () => {
  const changed = withChange(withChange(draftOf(plain), 'tuning.critMultiplier', 5), 'units.E1.stats.luck', 19)
  const edited = withEdit(changed, { 'units.E1.stats.luck': 7 })
  expect([edited.changes, edited.base.tuning.critMultiplier]).toEqual([{ 'tuning.critMultiplier': 5 }, 3])
  expect(scenarioOf(edited).units[1].stats).toEqual({ luck: 7 })
})

test('a stat that is reset follows the class again, and one that is changed does not', () => {
  const changed = scenarioOf(withChange(draftOf(plain), 'units.E1.stats.luck', 19))
  const paths = ['units.E1.stats.luck', 'units.E1.stats.speed', 'units.E1.moveRate', 'tuning.critMultiplier']
  expect(paths.map((path) => settingAt(changed, path))).toEqual([19, null, null, 3])
})
