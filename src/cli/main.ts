#!/usr/bin/env node
import { Command } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { reportFailure } from './failure.ts'
import { flushOutput, guardOutput, printMessage } from './output.ts'

type Register = (program: Command) => void

// Loaded on demand, so that a command starts without the code of the others.
const COMMANDS: Readonly<Record<string, () => Promise<Register>>> = {
  sandbox: async () => (await import('./commands/sandbox.ts')).registerSandbox,
  run: async () => (await import('./commands/run.ts')).registerRun,
  replay: async () => (await import('./commands/replay.ts')).registerReplay,
  check: async () => (await import('./commands/check.ts')).registerCheck,
  rules: async () => (await import('./commands/rules.ts')).registerRules,
  odds: async () => (await import('./commands/odds.ts')).registerOdds,
  bench: async () => (await import('./commands/bench.ts')).registerBench,
  balance: async () => (await import('./commands/balance.ts')).registerBalance,
  worker: async () => (await import('./commands/worker.ts')).registerWorker,
  init: async () => (await import('./commands/init.ts')).registerInit,
  export: async () => (await import('./commands/export.ts')).registerExport,
}

const EXAMPLES: string = `
Examples:
  warclock sandbox                    play and tune a battle in the browser
  warclock run skirmish --seed 7      play a shipped scene to its end
  warclock init my.jsonc              start a scenario of your own
  warclock run --help                 the options of one command`

// Taken now, as it is put out of plugins' reach later.
const exit: () => never = process.exit.bind(process)

function commandsNeededFor(first: string): string[] {
  if (first === '--version' || first === '-V') return []
  return Object.hasOwn(COMMANDS, first) ? [first] : Object.keys(COMMANDS)
}

/** Ends the process, although a plugin may have left a timer running. */
async function finish(): Promise<void> {
  await flushOutput()
  exit()
}

function fail(error: unknown): Promise<void> {
  process.exitCode = reportFailure(error)
  return finish()
}

async function main(args: readonly string[]): Promise<void> {
  const program = new Command('warclock')
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText('after', EXAMPLES)
    .showHelpAfterError('Add --help for usage.')
    .configureOutput({ writeErr: (text) => printMessage(text.replace(/\n$/, '')) })
    .exitOverride()
    .hook('preAction', async (_, command) => {
      if (command.opts().plugin) (await import('./plugin-guard.ts')).guardAgainstPlugins(fail)
    })
  const registers = await Promise.all(commandsNeededFor(args[0] ?? '').map((name) => COMMANDS[name]()))
  for (const register of registers) register(program)
  await program.parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' })
  // The sandbox serves until it is stopped.
  if (program.args[0] !== 'sandbox') await finish()
}

guardOutput()
await main(process.argv.slice(2)).catch(fail)
