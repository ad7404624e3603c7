import { existsSync } from 'node:fs'
import { join, parse } from 'node:path'
import { type Command, Option } from 'commander'
import { exportScenario } from '../../formats/export-scenario.ts'
import { TABLE_NAMES, type TableName } from '../../formats/tables/columns.ts'
import { writeTable } from '../../formats/tables/write-table.ts'
import { writeIntoFolder } from '../destinations.ts'
import { printLines, printTable } from '../output.ts'
import { openScenario, type ScenarioOptions, withScenarioOptions } from '../scenario-options.ts'
import { UsageError } from '../usage-error.ts'

const DELIMITERS = { comma: ',', semicolon: ';', tab: '\t' } as const

interface ExportOptions extends ScenarioOptions {
  readonly out?: string
  readonly table?: TableName
  readonly delimiter: keyof typeof DELIMITERS
  readonly force?: boolean
}

export function registerExport(program: Command): void {
  const command = program
    .command('export')
    .description('write the units, weapons, classes and any armor as tables, with a scenario that reads them')
    .argument('<scenario>', "a scenario file or a shipped scene's name")
    .option('--out <folder>', 'where to write (default: <scenario>-tables)')
    .addOption(new Option('--table <name>', 'print this one table instead').choices(TABLE_NAMES).conflicts('out'))
    .addOption(
      new Option('--delimiter <name>', 'what parts the cells; semicolon goes with decimal commas')
        .choices(Object.keys(DELIMITERS))
        .default('comma'),
    )
    .option('--force', 'replace files that are already there')
  withScenarioOptions(command).action(exportTables)
}

async function exportTables(argument: string, options: ExportOptions): Promise<void> {
  const scenario = await openScenario(argument, options)
  const delimiter = DELIMITERS[options.delimiter]
  if (options.table) {
    await printTable(writeTable(scenario, options.table, delimiter))
    return
  }
  const folder = options.out ?? `${parse(argument).name}-tables`
  const files = [...exportScenario(scenario, delimiter)].map(([name, data]) => ({ path: join(folder, name), data }))
  const taken = files.map(({ path }) => path).filter((path) => existsSync(path))
  if (taken.length > 0 && !options.force) {
    throw new UsageError(`${taken.join(', ')}: already there; give another --out, or add --force to replace`)
  }
  await writeIntoFolder(folder, files)
  await printLines(files.map(({ path }) => path))
}
