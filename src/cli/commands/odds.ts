import { type Command, InvalidArgumentError } from 'commander'
import { STAKES } from '../../../components/definitions/cards.ts'
import type { Coordinates } from '../../../components/definitions/vocabulary.ts'
import type { Battle } from '../../battle/battle.ts'
import { createBattle, loadBattle } from '../../battle/create-battle.ts'
import { loadPlugins } from '../../node/load-plugins.ts'
import type { Plan } from '../../odds/exchange-trial.ts'
import type { OddsOptions } from '../../odds/odds.ts'
import { suggest } from '../../scenario/index.ts'
import type { ProposedPlay } from '../../views/exchange/types.ts'
import { wholeNumber } from '../option-parsers.ts'
import { printJson, printLines } from '../output.ts'
import { openScenario, type ScenarioOptions, submitChanges, withScenarioOptions } from '../scenario-options.ts'
import { openStored, storedKindOf } from '../stored-file.ts'
import { UsageError } from '../usage-error.ts'
import { type OddsReport, oddsLines } from './odds-text.ts'

const MOST_SAMPLES: number = 10_000_000

interface Options extends ScenarioOptions, Pick<OddsOptions, 'from' | 'weapon' | 'plays' | 'against' | 'samples'> {
  readonly json?: boolean
}

const PLANS: string = `
A plan is a list of cards, such as "advance,thrust@4:reckless+high,riposte": @ gives the tenth
at which a play starts, : its stakes and + a modifier, and a reaction is held. "" is no play.
With both plans the odds are exact; for one left out, the AI's plans are sampled.`

export function registerOdds(program: Command): void {
  const command = program
    .command('odds')
    .description('the forecast of one attack, term by term, and all that can come of it')
    .argument('<scenario>', "a scenario file, a shipped scene's name, or a save")
    .argument('<attacker>', "a unit's id")
    .argument('<defender>', "a unit's id")
  withScenarioOptions(command)
    .option('--from <column,row>', 'attack from this cell (default: where the approach would end)', parseCell)
    .option('--weapon <id>', 'attack with this of its weapons (default: the one equipped)')
    .option('--plays <plan>', "in an exchange, the attacker's plan", parsePlan)
    .option('--against <plan>', "in an exchange, the defender's plan", parsePlan)
    .option('--samples <n>', 'how often to play an attack that has to be sampled', wholeNumber(1, MOST_SAMPLES))
    .option('--json', 'print only { forecast, outcomes, exact, kill, death, ... }')
    .addHelpText('after', PLANS)
    .action(odds)
}

function parseCell(text: string): Coordinates {
  const match = /^[[(]?\s*(\d+)\s*,\s*(\d+)\s*[\])]?$/.exec(text.trim())
  if (match === null) throw new InvalidArgumentError('It must be a column and a row, such as 3,4.')
  return [Number(match[1]), Number(match[2])]
}

function parsePlay(text: string): ProposedPlay {
  const [card, ...marks] = text.trim().split(/(?=[@:+])/)
  const given = (sign: string): string[] => marks.filter((mark) => mark[0] === sign).map((mark) => mark.slice(1).trim())
  const [start, named] = [given('@').at(-1), given(':').at(-1)]
  const stakes = STAKES.find((name) => name === named)
  if (start !== undefined && !/^\d$/.test(start))
    throw new InvalidArgumentError(`In "${text}", @ must be followed by a tenth from 0 to 9.`)
  if (stakes !== named) throw new InvalidArgumentError(`In "${text}", the stakes must be one of ${STAKES.join(', ')}.`)
  return { card: card.trim(), start: start === undefined ? undefined : Number(start), stakes, modifiers: given('+') }
}

function parsePlan(text: string): Plan {
  return text.trim() === '' ? [] : text.split(',').map(parsePlay)
}

async function openBattle(argument: string, options: Options): Promise<Battle> {
  const plugins = await loadPlugins(options.plugin)
  if ((await storedKindOf(argument)) !== 'save')
    return createBattle(await openScenario(argument, options), { plugins, history: false })
  const battle = await openStored(argument, (bytes) => loadBattle(bytes, { plugins, history: false }))
  const unchanged = battle.scenario
  submitChanges(battle, options)
  if (options.set !== undefined && battle.scenario === unchanged)
    throw new UsageError('--set: this save is in the middle of an action, which a change has to wait for')
  return battle
}

function checkUnit(battle: Battle, argument: string, id: string): void {
  const ids = battle.scenario.units.map((unit) => unit.id)
  if (ids.includes(id)) return
  const near = suggest(id, ids)
  const hint =
    near === null
      ? `It has ${ids.slice(0, 12).join(', ')}${ids.length > 12 ? ' and more' : ''}.`
      : `Did you mean "${near}"?`
  throw new UsageError(`${argument}: there is no unit called "${id}". ${hint}`)
}

function read(battle: Battle, attacker: string, defender: string, options: Options): OddsReport {
  try {
    return {
      attacker: battle.unit(attacker),
      defender: battle.unit(defender),
      forecast: battle.forecast(attacker, defender, options),
      odds: battle.odds(attacker, defender, options),
    }
  } catch (error) {
    // That is how a battle refuses a question: a dead unit, a cell off the map, a plan that can't be played.
    throw error instanceof RangeError ? new UsageError(error.message) : error
  }
}

async function odds(argument: string, attacker: string, defender: string, options: Options): Promise<void> {
  const battle = await openBattle(argument, options)
  for (const id of [attacker, defender]) checkUnit(battle, argument, id)
  const report = read(battle, attacker, defender, options)
  if (options.json) await printJson({ forecast: report.forecast, ...report.odds })
  else await printLines(oddsLines(report))
}
