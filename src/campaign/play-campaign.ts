import { type Battle, type BattleOptions, createBattle } from '../battle/battle.ts'
import { type Campaign, chapterSeed } from './campaign.ts'

/**
 * Each chapter's battle in turn, with the survivors of the last. Play one before asking for the next: there is none
 * after a battle that has not been won.
 *
 * @example
 * for (const battle of playCampaign(campaign, { seed: 7 })) battle.run()
 */
export function* playCampaign(campaign: Campaign, options: BattleOptions = {}): Generator<Battle, void, undefined> {
  const { chapters, seed } = campaign
  let { party } = options
  for (const [index, chapter] of chapters.entries()) {
    const battle = createBattle(chapter, { ...options, party, seed: chapterSeed(String(options.seed ?? seed), index) })
    yield battle
    if (battle.result?.outcome !== 'victory') return
    party = battle.party()
  }
}
