import type { Command } from 'commander'
import { type Battle, createBattle } from '../../battle/battle.ts'
import { wholeNumber } from '../option-parsers.ts'
import { printJson, printLines } from '../output.ts'
import { openScenario, type ScenarioOptions, withScenarioOptions } from '../scenario-options.ts'

interface RunOptions extends ScenarioOptions {
  readonly rounds?: number
  readonly json?: boolean
}

export function registerRun(program: Command): void {
  const command = program
    .command('run')
    .description('play a battle, AI against AI, and print its log')
    .argument('<scenario>', "a scenario file or a shipped scene's name")
  withScenarioOptions(command)
    .option('--rounds <n>', 'stop after this many rounds (default: play to the end)', wholeNumber(0))
    .option('--json', 'print only { result, stats, hash, units }')
    .action(run)
}

async function run(argument: string, options: RunOptions): Promise<void> {
  const battle = createBattle(await openScenario(argument, options))
  const lines: string[] = []
  if (!options.json) battle.on('log', (line: string) => lines.push(line))
  for (let played = 0; played !== options.rounds && !battle.result; played++) {
    battle.run({ rounds: 1 })
    if (!(await printLines(lines.splice(0)))) return
  }
  if (options.json) await printJson(summarize(battle))
}

function summarize(battle: Battle): object {
  return { result: battle.result, stats: battle.stats, hash: battle.hash(), units: battle.units() }
}
