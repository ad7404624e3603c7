import { statSync } from 'node:fs'
import type { Command } from 'commander'
import { loadPlugins, pathOfPlugin } from '../../node/load-plugins.ts'
import { ScenarioError } from '../../scenario/index.ts'
import { reportFailure } from '../failure.ts'
import { wholeNumber } from '../option-parsers.ts'
import { printLines, printMessage } from '../output.ts'
import { openBrowser } from '../sandbox/open-browser.ts'
import { DEFAULT_PORT, serveSandbox } from '../sandbox/server.ts'
import { WatchedScenario } from '../sandbox/watched-scenario.ts'
import { openPlayable, type ScenarioOptions, withScenarioOptions } from '../scenario-options.ts'
import { storedKindOf } from '../stored-file.ts'
import { UsageError } from '../usage-error.ts'

interface SandboxOptions extends ScenarioOptions {
  readonly port?: number
  readonly open?: boolean
}

export function registerSandbox(program: Command): void {
  const command = program
    .command('sandbox')
    .description('play, edit and tune a battle in the browser')
    .argument(
      '[scenario]',
      "a scenario or campaign file, or a shipped scene's name; the page reloads it when it changes",
    )
  withScenarioOptions(command)
    .option('--port <n>', `0 takes any free port (default: ${DEFAULT_PORT}, if free)`, wholeNumber(0, 65535))
    .option('--open', 'open the page in your browser')
    .action(startSandbox)
}

/** A mistake on the command line ends the command. One in the file is told, and can be mended while it runs. */
async function checkAtStart(argument: string, options: ScenarioOptions): Promise<void> {
  try {
    await openPlayable(argument, options)
  } catch (error) {
    const isInFile = error instanceof ScenarioError && error.problems.every(({ file }) => !file?.startsWith('--'))
    if (!isInFile || !statSync(argument, { throwIfNoEntry: false })?.isFile() || (await storedKindOf(argument)))
      throw error
    reportFailure(error)
  }
}

async function startSandbox(argument: string | undefined, options: SandboxOptions): Promise<void> {
  if (argument === undefined && (options.seed !== undefined || options.set)) {
    throw new UsageError('--seed and --set need a scenario, as in: warclock sandbox skirmish --seed 7')
  }
  await loadPlugins(options.plugin)
  if (argument !== undefined) await checkAtStart(argument, options)
  const scenario = argument === undefined ? null : new WatchedScenario(argument, options)
  await scenario?.read()
  const url = await serveSandbox(scenario, (options.plugin ?? []).map(pathOfPlugin), options.port)
  await printLines([url])
  printMessage(`The sandbox is running${scenario ? ` and follows changes to ${argument}` : ''}. Ctrl+C stops it.`)
  if (options.open) await openBrowser(url)
}
