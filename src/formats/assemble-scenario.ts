// Makes one scenario of a file and all that it names and extends, validates it, and traces each problem back to its file.
import { BUILT_IN_TERRAIN } from '../content/terrain.ts'
import { namesKnownWith } from '../scenario/check-plugin-names.ts'
import { type ParseOptions, type Problem, parseScenario, type Scenario, ScenarioError } from '../scenario/index.ts'
import { layRules, layScenario } from '../scenario/lay-scenarios.ts'
import { ownNamesOf } from '../scenario/own-names.ts'
import { standsAlone } from '../scenario/resolve-catalogue.ts'
import { overlay, own } from '../scenario/values.ts'
import { readBases, reporterFor, traceToFiles } from './bases.ts'
import { catalogueIds, respellNames } from './respell-names.ts'
import { type Known, placed, ScenarioFile } from './scenario-file.ts'
import { columnsWith } from './tables/columns.ts'
import { errorAt, type Locate, type Located, problemAt, warningAt } from './text/places.ts'
import type { Reading } from './text/reading.ts'
import { childOf, type Fields, isFields } from './text/records.ts'

const EMPTY_ROSTER: string = 'this table has a header, but no row of a unit under it'

export class Assembly {
  /** The scenario as plain input, with nothing left to read. */
  readonly input: Fields
  private readonly main: ScenarioFile
  private readonly locate: Locate

  /** @param files what the main file extends, in order, and then that file. */
  private constructor(
    private readonly files: readonly ScenarioFile[],
    private readonly reading: Reading,
  ) {
    this.main = files[files.length - 1]
    this.input = { ...files.reduce((under, file) => layScenario(under, file.input, reporterFor(file, reading)), {}) }
    this.locate = files.length === 1 ? this.main.locate : traceToFiles(this.input, files)
  }

  static async read(name: string, document: Located, reading: Reading): Promise<Assembly> {
    const main = new ScenarioFile(name, document, reading)
    const files = [...(await readBases(main, reading)), main]
    // What is wrong with the rules is reported when the whole files are laid over each other.
    const rules = files.reduce<unknown>((under, { input }) => layRules(under, input.rules ?? {}, { add() {} }), {})
    const known: Known = {
      columns: columnsWith(ownNamesOf(rules)),
      terrain: [...new Set(files.flatMap(({ input }) => catalogueIds(input, 'terrain')))],
      hasSight: files.some(({ input }) => input.sight != null),
      terrainEntry: (id: string): Fields => terrainEntryOf(files, id),
      unitIds: () =>
        files.flatMap(({ input: { units } }) => (Array.isArray(units) ? units.map((unit) => childOf(unit, 'id')) : [])),
    }
    for (const file of files) await file.readNamedFiles(known)
    return new Assembly(files, reading)
  }

  /** The tiles of the main file's Tiled map that nothing gave a terrain. */
  get unnamedTiles(): readonly number[] {
    return this.main.unnamedTiles
  }

  /** A scenario may leave its units for later, but loose files without any are no battle. */
  requireRoster(): void {
    const { emptyRoster } = this.main
    if (emptyRoster && childOf(this.input.units, 0) === undefined) throw errorAt(emptyRoster, EMPTY_ROSTER)
  }

  refuseUnit(index: number, field: string, message: string): void {
    const id = childOf(childOf(this.input.units, index), 'id') ?? index
    this.reading.report(placed({ path: `units.${id}.${field}`, keys: ['units', index, field], message }, this.locate))
  }

  validate(options: ParseOptions): Scenario {
    for (const { emptyRoster } of this.files) if (emptyRoster) this.reading.warn(warningAt(emptyRoster, EMPTY_ROSTER))
    const drawn = this.files.findLast(({ tiledFile }) => tiledFile !== undefined)
    if (drawn !== undefined && this.input.units == null) {
      const cause = drawn.takesObjects()
        ? `no object of the class "unit" in ${drawn.tiledFile}`
        : 'map.objects is false'
      const message = `there are no units: ${cause}, and no "units" list or table`
      throw new ScenarioError([...this.reading.problems, problemAt(this.main.locate([]), message)])
    }
    respellNames(this.input, namesKnownWith(options.plugins ?? []).ais)
    const { problems } = this.reading
    try {
      const scenario = parseScenario(this.input, options)
      if (problems.length === 0) return scenario
    } catch (error) {
      if (!(error instanceof ScenarioError)) throw error
      // A cell that could not be read is missing too, which need not be said again.
      const reported = new Set(problems.map(positionOf))
      problems.push(
        ...error.problems
          .map((problem) => placed(problem, this.locate))
          .filter((found) => !reported.has(positionOf(found))),
      )
    }
    throw new ScenarioError(inReadingOrder(problems))
  }
}

function terrainEntryOf(files: readonly ScenarioFile[], id: string): Fields {
  const sight = files.find(({ input }) => input.sight != null)?.input.sight
  const given = files.map(({ input }) => childOf(input.terrain, id)).filter(isFields)
  const builtIn = given.length > 0 && standsAlone({ sight }, 'terrain', id) ? {} : own(BUILT_IN_TERRAIN, id)
  return given.reduce(
    (under, entry) => (entry.replace === true ? entry : overlay(under, entry)),
    isFields(builtIn) ? builtIn : {},
  )
}

function positionOf({ file, line, column }: Problem): string {
  return `${file}:${line}:${column}`
}

function inReadingOrder(problems: readonly Problem[]): Problem[] {
  const files = [...new Set(problems.map(({ file }) => file))]
  const rank = ({ file }: Problem): number => (file === undefined ? files.length : files.indexOf(file))
  return problems.toSorted(
    (a, b) => rank(a) - rank(b) || (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0),
  )
}
