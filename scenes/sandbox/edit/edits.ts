// Each edit gives a new scenario, or the same one if there is nothing to do. The schema refuses a bad one.
import {
  type Coordinates,
  DEFAULT_LEGEND,
  type MapSpec,
  type PatchSpec,
  type Scenario,
  ScenarioError,
  setPath,
  type TeamName,
  type UnitSpec,
} from '../../../src/index.ts'
import { sameCell } from '../state/cells.ts'
import { isSame } from '../state/differences.ts'
import { unitAt } from '../state/picker.ts'

const ID_PREFIXES: Readonly<Record<TeamName, string>> = { player: 'P', ally: 'A', enemy: 'E' }
/** Where the search for a free legend character starts: "À", past all that JSON would have to escape. */
const SPARE_CHARACTERS = 0xc0

function characterFor(legend: MapSpec['legend'], terrain: string): string {
  const written = (entries: MapSpec['legend']): string | undefined =>
    Object.keys(entries).find((key) => entries[key] === terrain)
  const isFree = (key: string | undefined): key is string => key !== undefined && !Object.hasOwn(legend, key)
  let character = written(legend) ?? [written(DEFAULT_LEGEND), ...terrain].find(isFree)
  for (let code = SPARE_CHARACTERS; character === undefined; code++)
    character = [String.fromCodePoint(code)].find(isFree)
  return character
}

/** Throws if it is a deploy cell that none of the player's units could stand on. Files may have those, so the schema can't. */
function checkDeployment(scenario: Scenario, at: Coordinates): Scenario {
  const { map, classes, units } = scenario
  if (!map.deployment.some((cell) => sameCell(cell, at))) return scenario
  const terrain = map.rows ? map.legend[[...map.rows[at[1]]][at[0]]] : 'plains'
  const { passable } = scenario.terrain[terrain]
  const party = units.filter(({ team, arrives }) => team === 'player' && arrives === undefined)
  const isUsable = party.some((unit) => passable[unit.movementType ?? classes[unit.class].movementType])
  if (isUsable || (party.length === 0 && passable.foot)) return scenario
  const message = `A deploy cell cannot be on ${terrain}: none of the player's units can stand there.`
  throw new ScenarioError([{ path: 'map.deployment', keys: ['map', 'deployment'], message }])
}

export function paintTerrain(scenario: Scenario, [x, y]: Coordinates, terrain: string): Scenario {
  const { map } = scenario
  const plains = characterFor(map.legend, 'plains')
  const rows = map.rows ?? Array.from({ length: map.height }, () => plains.repeat(map.width))
  const legend = map.rows ? map.legend : { ...map.legend, [plains]: 'plains' }
  const row = [...rows[y]]
  if (legend[row[x]] === terrain) return scenario
  row[x] = characterFor(legend, terrain)
  const painted = setPath(scenario, 'map', {
    ...map,
    legend: { ...legend, [row[x]]: terrain },
    rows: rows.with(y, row.join('')),
  })
  return checkDeployment(painted, [x, y])
}

export function paintPatch(scenario: Scenario, patch: PatchSpec): Scenario {
  const { patches } = scenario.map
  const index = patches.findIndex(({ at }) => sameCell(at, patch.at))
  if (isSame(patches[index], patch)) return scenario
  return setPath(scenario, 'map.patches', index < 0 ? [...patches, patch] : patches.with(index, patch))
}

export function paintDeployment(scenario: Scenario, at: Coordinates): Scenario {
  const { deployment } = scenario.map
  return deployment.some((cell) => sameCell(cell, at))
    ? scenario
    : checkDeployment(setPath(scenario, 'map.deployment', [...deployment, at]), at)
}

/** It takes no id of the `removed`, who may come back. */
export function addUnit(
  scenario: Scenario,
  at: Coordinates,
  team: TeamName,
  unitClass: string,
  removed: readonly UnitSpec[] = [],
): Scenario {
  const taken = new Set([...scenario.units, ...removed].map((unit) => unit.id))
  let number = scenario.units.filter((unit) => unit.team === team).length + 1
  while (taken.has(`${ID_PREFIXES[team]}${number}`)) number++
  return setPath(scenario, 'units', [
    ...scenario.units,
    { id: `${ID_PREFIXES[team]}${number}`, team, at, class: unitClass },
  ])
}

export function moveUnit(scenario: Scenario, id: string, to: Coordinates): Scenario {
  return setPath(
    scenario,
    'units',
    scenario.units.map((unit) => (unit.id === id ? { ...unit, at: to } : unit)),
  )
}

/** Takes away the topmost thing on a cell: a unit, else a patch, else its deployment mark. */
export function erase(scenario: Scenario, at: Coordinates): Scenario {
  const { patches, deployment } = scenario.map
  const unit = unitAt(scenario, at)
  if (unit)
    return setPath(
      scenario,
      'units',
      scenario.units.filter((other) => other !== unit),
    )
  const otherPatches = patches.filter((patch) => !sameCell(patch.at, at))
  if (otherPatches.length < patches.length) return setPath(scenario, 'map.patches', otherPatches)
  const otherCells = deployment.filter((cell) => !sameCell(cell, at))
  return otherCells.length < deployment.length ? setPath(scenario, 'map.deployment', otherCells) : scenario
}
