// What a batch plays once for each seed: a battle, or a run through a campaign.
import { Outcome } from '../../../components/state/clock.ts'
import type { Battle } from '../../battle/battle.ts'
import { type Campaign, isCampaign, type Playable } from '../../campaign/campaign.ts'
import { changeCampaign } from '../../campaign/change-campaign.ts'
import { parseCampaign } from '../../campaign/parse-campaign.ts'
import { playOn } from '../../campaign/play-campaign.ts'
import type { PluginOptions } from '../../plugins/plugin.ts'
import { worldOf } from '../../questions/battle-view.ts'
import { type BattleFactory, createBattleFactory } from './battle-factory.ts'
import { CampaignRecorder } from './campaign-recorder.ts'
import type { BatchSetup, Changes, Tally } from './job.ts'
import { Recorder } from './recorder.ts'

/** Plays seeds, in rising order of their numbers, and adds them up. */
export interface Series {
  /** True for a victory. */
  play(seed: string, number: number): boolean
  tally(): Tally
}

export interface Contest {
  readonly subject: Playable
  begin(brief: boolean): Series
}

/** True for a victory. */
function finish(battle: Battle): boolean {
  battle.run()
  const { outcome } = worldOf(battle).clock
  if (outcome === Outcome.None) throw new Error('it stopped without a result')
  return outcome === Outcome.Victory
}

function battles(factory: BattleFactory, brief: boolean): Series {
  const recorder = new Recorder(worldOf(factory.model), brief)
  return {
    play: (seed, number) => {
      const battle = factory.begin(seed)
      const won = finish(battle)
      recorder.record(worldOf(battle), number)
      return won
    },
    tally: () => recorder.tally(),
  }
}

function runs(campaign: Campaign, opening: BattleFactory, { plugins }: PluginOptions, brief: boolean): Series {
  const recorder = new CampaignRecorder(campaign, brief)
  return {
    play: (seed, number) => {
      const played: Battle[] = []
      let won = false
      for (const battle of playOn(campaign, opening.begin(seed), { plugins, history: false })) {
        won = finish(battle)
        played.push(battle)
      }
      recorder.record(played, number)
      return won
    },
    tally: () => recorder.tally(),
  }
}

export function createContest(setup: BatchSetup, changes: Changes, options: PluginOptions): Contest {
  if (isCampaign(setup.scenario) && setup.save === undefined) {
    const campaign = changeCampaign(parseCampaign(setup.scenario, { plugins: options.plugins ?? [] }), changes)
    const opening = createBattleFactory({ scenario: campaign.chapters[0] }, {}, options)
    return { subject: campaign, begin: (brief) => runs(campaign, opening, options, brief) }
  }
  const factory = createBattleFactory(setup, changes, options)
  return { subject: factory.model.scenario, begin: (brief) => battles(factory, brief) }
}
