// What a batch plays once for each seed: a battle, or a run through a campaign.
import { Outcome } from '../../../components/state/clock.ts'
import type { World } from '../../../components/world.ts'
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
import { compileSuccess, type Success } from './success.ts'

/** Plays seeds, in rising order of their numbers, and adds them up. */
export interface Series {
  /** True for a victory, or for what counts in its place. */
  play(seed: string, number: number): boolean
  tally(): Tally
}

export interface Contest {
  readonly subject: Playable
  begin(brief: boolean): Series
}

function finish(battle: Battle): World {
  battle.run()
  const world = worldOf(battle)
  if (world.clock.outcome === Outcome.None) throw new Error('it stopped without a result')
  return world
}

/** `play` plays and records one seed, and gives the worlds that it ended in. */
function judged(
  success: Success | null,
  recorder: Pick<Series, 'tally'>,
  play: (seed: string, number: number) => readonly World[],
): Series {
  let successes = 0
  return {
    play: (seed, number) => {
      const played = play(seed, number)
      if (success === null) return played[played.length - 1].clock.outcome === Outcome.Victory
      const holds = success.holds(played)
      successes += Number(holds)
      return holds
    },
    tally: () => (success === null ? recorder.tally() : { ...recorder.tally(), successes }),
  }
}

function battles(factory: BattleFactory, success: Success | null, brief: boolean): Series {
  const recorder = new Recorder(worldOf(factory.model), brief)
  return judged(success, recorder, (seed, number) => {
    const world = finish(factory.begin(seed))
    recorder.record(world, number)
    return [world]
  })
}

function runs(
  campaign: Campaign,
  opening: BattleFactory,
  { plugins }: PluginOptions,
  success: Success | null,
  brief: boolean,
): Series {
  const recorder = new CampaignRecorder(campaign, brief)
  return judged(success, recorder, (seed, number) => {
    const played: Battle[] = []
    for (const battle of playOn(campaign, opening.begin(seed), { plugins, history: false })) {
      finish(battle)
      played.push(battle)
    }
    recorder.record(played, number)
    return played.map(worldOf)
  })
}

export function createContest(setup: BatchSetup, changes: Changes, options: PluginOptions): Contest {
  const successIn = (subject: Playable): Success | null =>
    setup.success === undefined ? null : compileSuccess(subject, setup.success)
  if (isCampaign(setup.scenario) && setup.save === undefined) {
    const campaign = changeCampaign(parseCampaign(setup.scenario, { plugins: options.plugins ?? [] }), changes)
    const opening = createBattleFactory({ scenario: campaign.chapters[0] }, {}, options)
    const success = successIn(campaign)
    return { subject: campaign, begin: (brief) => runs(campaign, opening, options, success, brief) }
  }
  const factory = createBattleFactory(setup, changes, options)
  const success = successIn(factory.model.scenario)
  return { subject: factory.model.scenario, begin: (brief) => battles(factory, success, brief) }
}
