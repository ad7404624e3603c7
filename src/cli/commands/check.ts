import type { Command } from 'commander'
import type { Scenario } from '../../../components/definitions/scenario.ts'
import { type Campaign, isCampaign } from '../../campaign/campaign.ts'
import { printable } from '../../log/printable.ts'
import { expandScenario } from '../../scenario/index.ts'
import { printJson, printLines } from '../output.ts'
import { openPlayable, type ScenarioOptions, withScenarioOptions } from '../scenario-options.ts'
import { warnOfUnread } from '../unread-warnings.ts'

interface CheckOptions extends ScenarioOptions {
  readonly json?: boolean
}

export function registerCheck(program: Command): void {
  const command = program
    .command('check')
    .description('validate a scenario, listing every problem')
    .argument('<scenario>', "a scenario or campaign file, or a shipped scene's name")
  withScenarioOptions(command)
    .option('--json', 'print it resolved, as a scenario that stands alone')
    .action(async (argument: string, options: CheckOptions) => {
      const scenario = await openPlayable(argument, options)
      warnOfUnread(scenario, options)
      if (isCampaign(scenario)) await printCampaign(argument, scenario, options)
      else if (options.json) await printJson(expandScenario(scenario))
      else await printLines([`${argument}: ok (${summarize(scenario)})`])
    })
}

async function printCampaign(argument: string, campaign: Campaign, { json }: CheckOptions): Promise<void> {
  const { chapters } = campaign
  if (json) await printJson({ ...campaign, chapters: chapters.map(expandScenario) })
  else
    await printLines([
      `${argument}: ok (${chapters.length} ${chapters.length === 1 ? 'chapter' : 'chapters'})`,
      ...chapters.map((chapter, index) => printable(`  ${index + 1}. ${chapter.name} (${summarize(chapter)})`)),
    ])
}

function summarize({ map, units, melee }: Scenario): string {
  const sizes = new Map<string, number>()
  for (const { team } of units) sizes.set(team, (sizes.get(team) ?? 0) + 1)
  const teams = [...sizes].map(([team, size]) => `${size} ${team}`).join(', ')
  return `${map.width}x${map.height} ${map.grid} map; units: ${teams}; ${melee} melee`
}
