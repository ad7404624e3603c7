import { sectionOfGear, takeCensus } from '../../systems/setup/loadout.ts'
import { minimalScenario, type Scenario } from '../scenario/index.ts'
import { TABLE_NAMES } from './tables/columns.ts'
import { toJson } from './tables/text-cells.ts'
import { type Delimiter, writeTable } from './tables/write-table.ts'

function hasArmor(scenario: Scenario): boolean {
  return takeCensus(scenario, false).gear.some((id) => sectionOfGear(scenario, id) === 'armor')
}

/** A scenario as tables and a `scenario.json` that names them, by file name. They read back as the same scenario. */
export function exportScenario(scenario: Scenario, delimiter: Delimiter = ','): Map<string, string> {
  const minimal = minimalScenario(scenario)
  const tables = TABLE_NAMES.filter((table) => table !== 'armor' || minimal.armor !== undefined || hasArmor(scenario))
  const names = tables.map((table) => [table, `${table}.${delimiter === '\t' ? 'tsv' : 'csv'}`] as const)
  // Without the byte-order mark, Excel garbles accents.
  const files = new Map<string, string>(
    names.map(([table, name]) => [name, `\ufeff${writeTable(scenario, table, delimiter)}`]),
  )
  return files.set('scenario.json', `${toJson({ ...minimal, ...Object.fromEntries(names) }, 2)}\n`)
}
