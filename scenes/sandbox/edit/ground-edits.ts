// Terrain, patches and deploy cells. A cell that is refused doesn't stop the rest.
import {
  type Coordinates,
  DEFAULT_LEGEND,
  type MapSpec,
  type PatchSpec,
  type Scenario,
  setPath,
  type UnitSpec,
} from '../../../src/index.ts'
import { nameIn, place } from '../state/words.ts'
import type { Tell } from './refusal.ts'
import { rectangle, type Symmetry, spread, twinOf } from './shapes.ts'

type Dab = readonly [at: Coordinates, terrain: string]

/** Where the search for a free legend character starts: "À", past all that JSON would have to escape. */
const SPARE_CHARACTERS = 0xc0

/** It is added to the legend if it is new. */
export function characterFor(legend: Record<string, string>, terrain: string): string {
  const written = (entries: MapSpec['legend']): string | undefined =>
    Object.keys(entries).find((key) => entries[key] === terrain)
  const isFree = (key: string | undefined): key is string => key !== undefined && !Object.hasOwn(legend, key)
  let character = written(legend) ?? [written(DEFAULT_LEGEND), ...terrain].find(isFree)
  for (let code = SPARE_CHARACTERS; character === undefined; code++)
    character = [String.fromCodePoint(code)].find(isFree)
  legend[character] = terrain
  return character
}

export function terrainReader({ rows, legend }: Pick<MapSpec, 'rows' | 'legend'>): (at: Coordinates) => string {
  const split: string[][] = []
  return ([x, y]: Coordinates): string => {
    if (!rows) return 'plains'
    split[y] ??= [...rows[y]]
    return legend[split[y][x]]
  }
}

/** With no unit, it asks for one on foot. */
export function canStand({ terrain, classes }: Scenario, ground: string, unit?: UnitSpec): boolean {
  const { passable } = terrain[ground]
  return (unit && passable[unit.movementType ?? classes[unit.class].movementType]) ?? passable.foot
}

/** Files may have deploy cells that are of no use, so the schema can't refuse them. */
function deployFault(scenario: Scenario, ground: string): string | null {
  const party = scenario.units.filter(({ team, arrives }) => team === 'player' && !arrives)
  const isUsable = (party.length > 0 ? party : [undefined]).some((unit) => canStand(scenario, ground, unit))
  return isUsable ? null : `A deploy cell cannot be on ${ground}: none of the player's units can stand there.`
}

function paintDabs(scenario: Scenario, dabs: readonly Dab[], tell: Tell): Scenario {
  const { map, units } = scenario
  const indexOf = ([x, y]: Coordinates): number => y * map.width + x
  const standing = new Map(units.filter(({ arrives }) => !arrives).map((unit) => [indexOf(unit.at), unit]))
  const deployment = new Set(map.deployment.map(indexOf))
  const terrainAt = terrainReader(map)
  const legend = { ...map.legend }
  const characters = new Map<string, string>()
  const rows = map.rows ?? new Array<string>(map.height).fill(characterFor(legend, 'plains').repeat(map.width))
  const painted: string[][] = []
  const faultOf = ([at, ground]: Dab): string | null => {
    const unit = standing.get(indexOf(at))
    if (unit && !canStand(scenario, ground, unit))
      return `${unit.name ?? unit.id} cannot stand on ${nameIn(scenario.terrain, ground).toLowerCase()}, so ${place(at)} is as it was.`
    return deployment.has(indexOf(at)) ? deployFault(scenario, ground) : null
  }
  for (const dab of dabs) {
    const [[x, y], ground] = dab
    if (terrainAt([x, y]) === ground) continue
    const fault = faultOf(dab)
    if (fault) tell(fault)
    else {
      const character = characters.get(ground) ?? characterFor(legend, ground)
      characters.set(ground, character)
      painted[y] ??= [...rows[y]]
      painted[y][x] = character
    }
  }
  if (painted.length === 0) return scenario
  return setPath(scenario, 'map', { ...map, legend, rows: rows.map((row, y) => painted[y]?.join('') ?? row) })
}

export function paintTerrain(scenario: Scenario, cells: readonly Coordinates[], ground: string, tell: Tell): Scenario {
  return paintDabs(
    scenario,
    cells.map((at) => [at, ground]),
    tell,
  )
}

/** The cell, and all of its terrain that joins it. */
export function regionAt({ map }: Scenario, at: Coordinates): Coordinates[] {
  const terrainAt = terrainReader(map)
  const ground = terrainAt(at)
  return [...spread(map, at, (cell) => terrainAt(cell) === ground)]
}

export function paintPatches(
  scenario: Scenario,
  cells: readonly Coordinates[],
  patch: Omit<PatchSpec, 'at'>,
): Scenario {
  const patches = [...scenario.map.patches, ...cells.map((at) => ({ at, ...patch }))]
  return setPath(scenario, 'map.patches', [...new Map(patches.map((each) => [each.at.join(), each])).values()])
}

export function paintDeployment(scenario: Scenario, cells: readonly Coordinates[], tell: Tell): Scenario {
  const terrainAt = terrainReader(scenario.map)
  const deployment = new Map(scenario.map.deployment.map((at) => [at.join(), at]))
  for (const at of cells) {
    const fault = deployFault(scenario, terrainAt(at))
    if (fault) tell(fault)
    else deployment.set(at.join(), at)
  }
  return setPath(scenario, 'map.deployment', [...deployment.values()])
}

/** Lays the terrain and patches of the left half, or of the top one, over the other. */
export function mirrorGround(scenario: Scenario, symmetry: Symmetry, tell: Tell): Scenario {
  const { map } = scenario
  const terrainAt = terrainReader(map)
  const sourceOf = (at: Coordinates): Coordinates | null => {
    const twin = twinOf(map, at, symmetry)
    return twin && (twin[0] - at[0] || twin[1] - at[1]) < 0 ? twin : null
  }
  const dabs = rectangle(map, [0, 0], [map.width - 1, map.height - 1]).map(
    (at): Dab => [at, terrainAt(sourceOf(at) ?? at)],
  )
  const kept = map.patches.filter(({ at }) => !sourceOf(at))
  const copies = kept.flatMap((patch) => {
    const at = twinOf(map, patch.at, symmetry)
    return at && sourceOf(at) ? [{ ...patch, at }] : []
  })
  return setPath(paintDabs(scenario, dabs, tell), 'map.patches', [...kept, ...copies])
}
