import type { Command } from 'commander'
import { PluginError } from '../../../components/plugins/plugins.ts'
import { BattleFailure } from '../../balance/batch/errors.ts'
import { caveats, expectationSentence, replayCommand } from '../../balance/report/sentences.ts'
import { balanceText } from '../../balance/report/text.ts'
import type { BalanceReport } from '../../balance/study/run-study.ts'
import { joinShards, type StudyOrigin } from '../../balance/study/shards.ts'
import { isCampaign, type Playable } from '../../campaign/campaign.ts'
import { type BalanceOptions, balanceOn } from '../../node/balance-lab.ts'
import { loadPlugins } from '../../node/load-plugins.ts'
import { replaceFile } from '../../node/write-file.ts'
import { checkDestinations } from '../destinations.ts'
import { EXIT_BAD_INPUT, EXIT_FAULT, EXIT_INTERRUPTED, EXIT_MISMATCH } from '../exit-codes.ts'
import { collect, wholeNumber } from '../option-parsers.ts'
import { printJson, printLines, printMessage } from '../output.ts'
import { QUEUE_SETTING, queueUrlOf } from '../queue-option.ts'
import { requestedChanges, type ScenarioOptions, withScenarioOptions } from '../scenario-options.ts'
import { warnOfUnread } from '../unread-warnings.ts'
import { UsageError } from '../usage-error.ts'
import { openSubject, readShardFile, type Subject } from './balance-files.ts'
import {
  originOf,
  parseAxis,
  parseBounds,
  parseFraction,
  parseRange,
  parseShardNumber,
  parseTargets,
  recordOptions,
  type TypedOption,
} from './balance-options.ts'
import { ProgressBar } from './balance-progress.ts'

const MERGE_OPTIONS: readonly string[] = ['merge', 'expect', 'json', 'csv', 'html', 'workers', 'plugin']

const EXAMPLES: string = `
Examples:
  warclock balance skirmish --precision 0.01
  warclock balance skirmish --ladder
  warclock balance duel --compare tuning.critMultiplier=2 --until-clear
  warclock balance duel --vary units.1P.stats.speed=2:12:2 --html speed.html
  warclock balance duel --solve units.1P.stats.hp=20:80 --target 0.6
  warclock balance duel --solve units.1P.stats.hp=20:80 --solve units.@enemy.stats.hp+=0:9 --target novice=0.4,expert=0.95
  warclock balance skirmish --audit
  warclock balance skirmish --battles 5000 --expect 0.55:0.70
  warclock balance skirmish --shard 1/2 > 1.json
  warclock balance --merge 1.json 2.json`

interface Options extends ScenarioOptions, Omit<BalanceOptions, 'set' | 'compare' | 'plugins' | 'queue'> {
  readonly queue?: string | true
  readonly compare?: readonly string[]
  readonly merge?: readonly string[]
  readonly json?: boolean
  readonly csv?: string
  readonly html?: string
}

interface Study {
  readonly report: BalanceReport
  readonly scenario: Playable
  readonly origin: StudyOrigin | undefined
}

export function registerBalance(program: Command): void {
  const command = program
    .command('balance')
    .description('play many battles, and report win rates, comparisons and sweeps')
    .argument('[scenario]', "a scenario or campaign file, a shipped scene's name, or a save to go on from")
  withScenarioOptions(command)
    .option(
      '--battles <n>',
      'battles for each point (default: 1000, or 100 with an expert); or the most',
      wholeNumber(1),
    )
    .option('--precision <margin>', 'play until each 95% interval is within this margin, such as 0.01', parseFraction)
    .option('--until-clear', 'stop --compare or --expect as soon as the answer is clear')
    .option('--success <expression>', 'count this in place of victory, such as "victory && rounds <= 6"')
    .option('--ladder', "play the player's side under each commander, from novice to expert")
    .option('--vary <path=from:to:step>', 'sweep a range, or a list a,b,c; give it twice for a grid', parseAxis)
    .option('--compare <path=value>', 'compare a change with the base; repeat it to change several values', collect)
    .option('--solve <path=from:to>', 'find the value that gives the --target; repeat it to move several', parseRange)
    .option('--target <rate>', 'the win rate to solve for (default: 0.5), or some such as novice=0.4', parseTargets)
    .option('--tolerance <margin>', 'how near several targets to come (default: 0.02)', parseFraction)
    .option('--rank', 'list the constants and stats by their effect on the win rate')
    .option('--audit', 'take away each unit, weapon, item, skill and card, and list what that does')
    .option('--under <path>', 'rank or audit only what is under this path, such as units.1P; may be repeated', collect)
    .option('--expect <low:high>', 'exit with 1 unless the interval lies within these bounds', parseBounds)
    .option('--workers <n>', 'worker threads (default: one a core)', wholeNumber(1))
    .option('--queue [url]', `play on each warclock worker of this Redis (with no URL: $${QUEUE_SETTING})`)
    .option('--shard <k/n>', 'play part k of n, and print it as JSON for --merge', parseShardNumber)
    .option('--merge <files...>', 'join the shards of a study into its report')
    .option('--json', 'print the report as JSON')
    .option('--csv <file>', 'write a table for a spreadsheet')
    .option('--html <file>', 'write a self-contained page of charts')
    .addHelpText('after', EXAMPLES)
  const typed = recordOptions(command)
  command.action(async (argument: string | undefined, options: Options) => {
    const study = await (options.merge
      ? merge(options.merge, argument, options, typed)
      : play(argument, options, typed))
    if (study) await writeReport(study, options)
  })
}

function destinationsOf({ csv, html }: Options): string[] {
  return [csv, html].filter((path) => path !== undefined)
}

/** Null when a battle failed, which it reports. */
async function play(
  argument: string | undefined,
  options: Options,
  typed: readonly TypedOption[],
): Promise<Study | null> {
  if (argument === undefined) throw new UsageError('name a scenario file or a shipped scene, or --merge some shards')
  const inputs: string[] = []
  const { scenario, save } = await openSubject(argument, options, (path) => inputs.push(path))
  checkDestinations(destinationsOf(options), inputs)
  const origin = originOf(argument, typed)
  const { battles, precision, vary, solve, target, rank, under, expect, shard, workers } = options
  const compare = options.compare && requestedChanges({ set: options.compare })
  const { untilClear, success, ladder, tolerance, audit } = options
  const asked = { ladder, vary, compare, solve, target, tolerance, rank, audit, under, success, expect }
  const study = { ...asked, battles, precision, untilClear, shard, workers, ...(save && { seed: options.seed }) }
  warnOfUnread(scenario, options, study)
  const queue = options.queue === undefined ? undefined : queueUrlOf(options.queue)
  if (queue && workers) printMessage('warning: --workers does nothing with --queue; give it to each warclock worker')
  try {
    const report = await runWithProgress({ scenario, save }, { ...study, queue, plugins: options.plugin })
    return { report: report.shard ? { ...report, shard: { ...report.shard, origin } } : report, scenario, origin }
  } catch (error) {
    if (!(error instanceof BattleFailure)) throw error
    printMessage(
      `error: ${error.message}\nTo see it again: ${replayCommand({ set: error.changes }, error.seed, origin)}`,
    )
    process.exitCode = error.cause instanceof PluginError ? EXIT_BAD_INPUT : EXIT_FAULT
    return null
  }
}

/** Battles of more units than this may be too long for Ctrl-C to wait for. */
const LIGHT_UNITS: number = 64

/** Whether it is one batch of quick battles. Loading takes much of its time, so the thread that has loaded joins in. */
function isLightBatch(
  scenario: Playable,
  { workers, plugins, ladder, vary, compare, solve, rank, audit, under }: BalanceOptions,
): boolean {
  if (
    isCampaign(scenario) ||
    (workers ?? plugins ?? ladder ?? vary ?? compare ?? solve ?? rank ?? audit ?? under) !== undefined
  )
    return false
  return scenario.units.length <= LIGHT_UNITS && !Object.values(scenario.commanders).includes('expert')
}

/** Runs a study with a progress bar. A first Ctrl-C stops it early; a second ends the process as usual. */
async function runWithProgress({ scenario, save }: Subject, study: BalanceOptions): Promise<BalanceReport> {
  const bar = new ProgressBar(process.stderr)
  const stopper = new AbortController()
  const stop = (): void => stopper.abort()
  const onWarning = (text: string): void => {
    bar.clear()
    printMessage(`warning: ${text}`)
  }
  process.once('SIGINT', stop)
  try {
    const options: BalanceOptions = {
      ...study,
      onWarning,
      signal: stopper.signal,
      onProgress: (progress) => bar.show(progress),
    }
    return await balanceOn(save ?? scenario, options, isLightBatch(scenario, study))
  } finally {
    process.off('SIGINT', stop)
    bar.clear()
  }
}

async function merge(
  files: readonly string[],
  argument: string | undefined,
  options: Options,
  typed: readonly TypedOption[],
): Promise<Study> {
  const stray = argument ?? typed.find(({ name }) => !MERGE_OPTIONS.includes(name))?.words[0]
  if (stray) throw new UsageError(`--merge takes the scenario and the question from its shards, so leave out ${stray}`)
  const { plan, findings, origin } = joinShards(
    files.map(readShardFile),
    options.expect,
    await loadPlugins(options.plugin),
  )
  checkDestinations(destinationsOf(options), [...files, ...(options.plugin ?? [])])
  const expected = typed.filter(({ name }) => name === 'expect').flatMap(({ words }) => words)
  return {
    report: findings,
    scenario: plan.scenario,
    origin: origin && { ...origin, study: [...origin.study, ...expected] },
  }
}

async function writeReport({ report, scenario, origin }: Study, { json, csv, html }: Options): Promise<void> {
  if (report.interrupted) process.exitCode = EXIT_INTERRUPTED
  else if (report.expect && report.expect.verdict !== 'inside') process.exitCode = EXIT_MISMATCH
  if (json || report.shard) {
    await printJson(report)
    // Whoever reads a CI log should see why the job failed without digging through the JSON.
    for (const line of warningsOf(report)) printMessage(line)
  } else {
    await printLines(balanceText(report, origin).split('\n'))
  }
  // Loaded on demand, as their libraries would slow every start.
  if (csv !== undefined) await replaceFile(csv, (await import('../../balance/report/csv.ts')).balanceCsv(report))
  if (html !== undefined) {
    await replaceFile(html, (await import('../../balance/report/html.ts')).balanceHtml(report, scenario, origin))
  }
}

function warningsOf(report: BalanceReport): string[] {
  const { expect, points } = report
  return [...caveats(report), ...(expect && expect.verdict !== 'inside' ? [expectationSentence(expect, points)] : [])]
}
