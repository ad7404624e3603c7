import type { Command } from 'commander'
import type { Battle } from '../../battle/battle.ts'
import { createBattle, loadBattle } from '../../battle/create-battle.ts'
import { isCampaign } from '../../campaign/campaign.ts'
import { playCampaign } from '../../campaign/play-campaign.ts'
import { loadPlugins } from '../../node/load-plugins.ts'
import { replaceFiles } from '../../node/write-file.ts'
import { checkDestinations } from '../destinations.ts'
import { wholeNumber } from '../option-parsers.ts'
import { printJson, printLines, printMessage } from '../output.ts'
import { openPlayable, type ScenarioOptions, submitChanges, withScenarioOptions } from '../scenario-options.ts'
import { openStored, storedKindOf } from '../stored-file.ts'
import { campaignResult, chapterLine, partyLines } from './run-campaign.ts'

interface RunOptions extends ScenarioOptions {
  readonly rounds?: number
  readonly json?: boolean
  readonly save?: string
  readonly record?: string
}

export function registerRun(program: Command): void {
  const command = program
    .command('run')
    .description('play a battle, AI against AI, and print its log')
    .argument('<scenario>', "a scenario or campaign file, a shipped scene's name, or a save to go on from")
  withScenarioOptions(command)
    .option('--rounds <n>', 'stop after this many rounds (default: play to the end)', wholeNumber(0))
    .option('--json', 'print only { result, stats, hash, units }')
    .option('--save <file>', 'save the battle where it stops')
    .option('--record <file>', 'write a record for "warclock replay"')
    .action(run)
}

async function run(argument: string, options: RunOptions): Promise<void> {
  const { save, record } = options
  const isResumed = (await storedKindOf(argument)) === 'save'
  const loading = { plugins: await loadPlugins(options.plugin), history: record !== undefined }
  const inputs = isResumed ? [argument] : []
  const playable = isResumed ? null : await openPlayable(argument, options, (path) => inputs.push(path))
  const campaign = isCampaign(playable) ? playable : null
  const battles = campaign
    ? playCampaign(campaign, loading)
    : [playable ? createBattle(playable, loading) : await openStored(argument, (bytes) => loadBattle(bytes, loading))]
  const destinations = [save, record].filter((path) => path !== undefined)
  checkDestinations(destinations, options.plugin ?? [])
  // A save may replace the one that it went on from. Nothing else that was read may be written over.
  checkDestinations(isResumed ? [record].filter((path) => path !== undefined) : destinations, inputs)

  const lines: string[] = []
  const played: Battle[] = []
  let isRead = !options.json
  let roundsLeft = options.rounds ?? Infinity
  for (const battle of battles) {
    if (campaign && isRead) lines.push(chapterLine(campaign, played.length, battle))
    played.push(battle)
    const stopListening = isRead ? battle.on('log', (line: string) => lines.push(line)) : null
    if (isResumed) changeSaved(battle, argument, options)
    for (; roundsLeft > 0 && !battle.result; roundsLeft--) {
      if (await playRound(battle, lines)) continue
      // The reader has left, but files that were asked for are still owed.
      if (destinations.length === 0) return
      isRead = false
      stopListening?.()
    }
    if (campaign && isRead) lines.push(...partyLines(battle))
  }
  const result = campaign && campaignResult(campaign, played)
  if (result && isRead)
    lines.push(`[Campaign] ${result.outcome} in chapter ${result.chapter}/${campaign.chapters.length}`)
  // A --set is logged even if no round follows it.
  await printLines(lines)
  const last = played[played.length - 1]
  await replaceFiles([
    ...(save === undefined ? [] : [{ path: save, data: last.save() }]),
    ...(record === undefined ? [] : [{ path: record, data: last.record() }]),
  ])
  const chapterOf = (battle: Battle): object => ({
    name: battle.scenario.name,
    seed: battle.seed,
    ...summarize(battle),
  })
  if (options.json)
    await printJson(campaign ? { result, chapters: played.map(chapterOf), party: last.party() } : summarize(last))
}

/** Prints the round's lines, and returns whether anybody still reads them. */
async function playRound(battle: Battle, lines: string[]): Promise<boolean> {
  try {
    battle.run({ rounds: 1 })
  } catch (error) {
    // What led up to a plugin's fault helps to find it.
    await printLines(lines)
    throw error
  }
  return printLines(lines.splice(0))
}

function changeSaved(battle: Battle, file: string, options: RunOptions): void {
  submitChanges(battle, options)
  if (options.seed !== undefined) battle.reseed(options.seed)
  if (battle.result) printMessage(`${file}: this battle is already over (${battle.result.outcome})`)
}

function summarize(battle: Battle): object {
  return { result: battle.result, stats: battle.stats, hash: battle.hash(), units: battle.units() }
}
