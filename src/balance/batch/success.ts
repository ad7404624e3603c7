// What counts in place of a victory: an expression of the rules' own language, about a finished battle or run.
import type { FieldValue } from '../../../components/definitions/rules-spec.ts'
import { TUNING_CONSTANTS } from '../../../components/definitions/tuning.ts'
import { Side, STATS, TEAMS } from '../../../components/definitions/vocabulary.ts'
import { Fighter, Situation } from '../../../components/rules/fighter.ts'
import { fieldValuesOf } from '../../../components/rules/weapon.ts'
import { END_REASONS, OUTCOMES, Outcome } from '../../../components/state/clock.ts'
import { Life } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { checkExpression } from '../../../systems/expressions/check.ts'
import { RuleError } from '../../../systems/expressions/expression-error.ts'
import { interpret } from '../../../systems/expressions/interpret.ts'
import type { Thing } from '../../../systems/expressions/members.ts'
import type { Tree } from '../../../systems/expressions/tree.ts'
import type { Value } from '../../../systems/expressions/vocabulary.ts'
import { statOf } from '../../../systems/queries/units.ts'
import { Compiler } from '../../../systems/rule-set/compiler.ts'
import { flagsOf, namedActionsOf } from '../../../systems/rule-set/named-actions.ts'
import { roundOfPhase } from '../../../systems/rules/time.ts'
import { chaptersOf, type Playable } from '../../campaign/campaign.ts'
import { pluginEffectsOf } from '../../scenario/parse-scenario.ts'
import { unknownName } from '../../scenario/wording.ts'
import { BalanceError } from './errors.ts'

/** A finished battle, or the finished chapters of a run. */
type Played = readonly World[]
type Reader = (played: Played) => number | string
type UnitReader = (world: World, unit: number) => number

export interface Success {
  /** The ids of the units that it names. */
  readonly units: ReadonlySet<string>
  holds(played: Played): boolean
}

const UNIT_NUMBERS: ReadonlyMap<string, UnitReader> = new Map<string, UnitReader>([
  ...STATS.map((name, stat): [string, UnitReader] => [
    name === 'hp' ? 'maxHp' : name,
    (world, unit) => statOf(world, unit, stat),
  ]),
  ['hp', ({ unit: { hp, life } }, unit) => (life[unit] === Life.Dead ? 0 : hp[unit])],
  ['level', (world, unit) => world.unit.level[unit]],
])
/** These add up over the chapters of a run. */
const UNIT_TOTALS = ['kills', 'damageDealt', 'damageTaken'] as const
const UNIT_NAMES: readonly string[] = ['alive', 'dead', 'team', ...UNIT_TOTALS, ...UNIT_NUMBERS.keys()]
/** An id such as 1P is no name in an expression, but whoever knows paths will write it as one. Texts are passed over. */
const ID_FROM_A_DIGIT = /('[^']*'|"[^"]*")|\bunits\.(\d\w*)/g

function last(played: Played): World {
  return played[played.length - 1]
}

function sumOver<Item>(items: readonly Item[], figure: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + figure(item), 0)
}

function deathsOf(played: Played, side: Side): number {
  return sumOver(played, ({ roster, unit: columns }) => {
    let deaths = 0
    for (let unit = 1; unit <= roster.count; unit++)
      if (columns.life[unit] === Life.Dead && columns.side[unit] === side) deaths++
    return deaths
  })
}

function appearances(played: Played, id: string): [world: World, unit: number][] {
  return played.flatMap((world): [World, number][] => {
    const unit = world.scenario.units.findIndex((spec) => spec.id === id) + 1
    return unit > 0 ? [[world, unit]] : []
  })
}

/** A unit is as it was in the last chapter that had it. One that none had has not died, and its numbers are 0. */
function unitReader(id: string, name: string): Reader {
  const total = UNIT_TOTALS.find((each) => each === name)
  const number = UNIT_NUMBERS.get(name)
  return (played) => {
    const seen = appearances(played, id)
    if (total) return sumOver(seen, ([world, unit]) => world.unit[total][unit])
    const latest = seen.at(-1)
    if (number) return latest ? number(...latest) : 0
    if (name === 'team') return latest ? TEAMS[latest[0].unit.team[latest[1]]] : ''
    const isDead = latest !== undefined && latest[0].unit.life[latest[1]] === Life.Dead
    return Number(isDead === (name === 'dead'))
  }
}

function flagReader(name: string): Reader {
  const placeIn = ({ census }: World): number => census.chapter?.flags.indexOf(name) ?? -1
  return (played) => {
    const world = played.findLast((each) => placeIn(each) >= 0)
    return world ? world.chapter.flags[placeIn(world)] : 0
  }
}

/** The names of a result. Each stands for a param, which its reader fills. */
function namesOf(playable: Playable, readers: Reader[], named: Set<string>): Map<string, Thing> {
  const param = (reader: Reader): Tree => ({ kind: 'constant', list: 'params', index: readers.push(reader) - 1 })
  const number = (reader: Reader): Value => ({ kind: 'number', tree: param(reader) })
  const text = (noun: string, names: readonly string[], reader: Reader): Value => ({
    kind: 'text',
    tree: param(reader),
    options: { noun, names },
  })
  const group = (noun: string, names: readonly string[], part: (name: string) => Thing): Thing => ({
    kind: 'group',
    noun,
    names: [...new Set(names)],
    part,
  })
  const unit = (id: string): Thing => {
    named.add(id)
    return group('figure of a unit', UNIT_NAMES, (name) =>
      name === 'team' ? text(name, TEAMS, unitReader(id, name)) : number(unitReader(id, name)),
    )
  }
  const endsIn = (outcome: Outcome): Value => number((played) => Number(last(played).clock.outcome === outcome))
  const playerDeaths = number((played) => deathsOf(played, Side.Player))
  const chapters = chaptersOf(playable)
  const flags = chapters.flatMap(({ rules, events }) => flagsOf(namedActionsOf(rules, events)))
  const ids = chapters.flatMap(({ units }) => units.map(({ id }) => id))
  return new Map<string, Thing>([
    ['victory', endsIn(Outcome.Victory)],
    ['defeat', endsIn(Outcome.Defeat)],
    ['draw', endsIn(Outcome.Draw)],
    [
      'flawless',
      number((played) => Number(last(played).clock.outcome === Outcome.Victory && deathsOf(played, Side.Player) === 0)),
    ],
    ['outcome', text('outcome', OUTCOMES.slice(1), (played) => OUTCOMES[last(played).clock.outcome])],
    ['reason', text('reason', END_REASONS, (played) => END_REASONS[last(played).clock.endReason])],
    ['rounds', number((played) => sumOver(played, ({ clock }) => roundOfPhase(clock.phase)))],
    ['deaths', playerDeaths],
    ['playerDeaths', playerDeaths],
    ['enemyDeaths', number((played) => deathsOf(played, Side.Enemy))],
    ['flags', group('flag', flags, (name) => number(flagReader(name)))],
    ['units', group('unit', ids, unit)],
  ])
}

function refusal(text: string, { column, unknown, message }: RuleError): BalanceError {
  const cause = unknown === null ? message : unknownName(unknown.noun, unknown.name, unknown.known)
  return new BalanceError(`success: ${cause}${column === null ? '' : ` (column ${column} of ${text})`}`)
}

/** Throws a `BalanceError` at the expression's first mistake. */
export function compileSuccess(playable: Playable, written: string): Success {
  const text = written.replace(ID_FROM_A_DIGIT, (_, quoted?: string, id?: string) => quoted ?? `units['${id}']`)
  const [first] = chaptersOf(playable)
  const compiler = new Compiler(first.rules, pluginEffectsOf(first), first.events)
  const readers: Reader[] = []
  const units = new Set<string>()
  const locals = namesOf(playable, readers, units)
  const scope = { hasFoe: false, lacksSelf: true, insteadOfSelf: 'name a unit, as in units.Ada.hp', locals }
  let value: Value
  try {
    value = checkExpression(compiler, scope, text).value
  } catch (error) {
    throw error instanceof RuleError ? refusal(text, error) : error
  }
  if (value.kind === 'text') throw new BalanceError(`success: ${text} is a text; compare it with ==`)

  const { symbols, flatTables: tables } = compiler
  const { tuning } = first
  const constants: Readonly<Record<string, FieldValue>> = tuning
  const tuningValues = fieldValuesOf(Object.keys(TUNING_CONSTANTS).map((name) => symbols.numberFor(constants[name])))
  const situation = new Situation({ tuning, tuningValues, tables, weather: 0 })
  situation.params = new Float64Array(readers.length)
  const nobody = new Fighter()
  return {
    units,
    holds: (played) => {
      for (const [index, read] of readers.entries()) situation.params[index] = symbols.numberFor(read(played))
      situation.round = roundOfPhase(last(played).clock.phase)
      situation.weather = symbols.of(last(played).scenario.weather)
      return Boolean(interpret(value.tree, nobody, nobody, situation))
    },
  }
}
