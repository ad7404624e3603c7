// Each edit gives a new scenario, or the same one if there is nothing to do. The schema refuses a bad one.
import {
  type Coordinates,
  DEFAULT_LEGEND,
  type MapSpec,
  type PatchSpec,
  type Scenario,
  setPath,
  type TeamName,
  type UnitSpec,
} from '../../../src/index.ts'
import { sameCell } from '../state/cells.ts'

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

export function paintTerrain(scenario: Scenario, [x, y]: Coordinates, terrain: string): Scenario {
  const { map } = scenario
  const plains = characterFor(map.legend, 'plains')
  const rows = map.rows ?? Array.from({ length: map.height }, () => plains.repeat(map.width))
  const legend = map.rows ? map.legend : { ...map.legend, [plains]: 'plains' }
  const row = [...rows[y]]
  if (legend[row[x]] === terrain) return scenario
  row[x] = characterFor(legend, terrain)
  return setPath(scenario, 'map', {
    ...map,
    legend: { ...legend, [row[x]]: terrain },
    rows: rows.with(y, row.join('')),
  })
}

export function paintPatch(scenario: Scenario, patch: PatchSpec): Scenario {
  const { patches } = scenario.map
  const index = patches.findIndex(({ at }) => sameCell(at, patch.at))
  return setPath(scenario, 'map.patches', index < 0 ? [...patches, patch] : patches.with(index, patch))
}

export function paintDeployment(scenario: Scenario, at: Coordinates): Scenario {
  const { deployment } = scenario.map
  return deployment.some((cell) => sameCell(cell, at))
    ? scenario
    : setPath(scenario, 'map.deployment', [...deployment, at])
}

/** One who starts there, or else one who arrives there. */
export function unitAt(scenario: Scenario, at: Coordinates): UnitSpec | undefined {
  const units = scenario.units.filter((unit) => sameCell(unit.at, at))
  return units.find((unit) => !unit.arrives) ?? units[0]
}

export function addUnit(scenario: Scenario, at: Coordinates, team: TeamName, unitClass: string): Scenario {
  const taken = new Set(scenario.units.map((unit) => unit.id))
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
