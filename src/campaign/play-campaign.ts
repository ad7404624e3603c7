import type { Battle } from '../battle/battle.ts'
import { type BattleOptions, createBattle } from '../battle/create-battle.ts'
import { type Campaign, chapterSeed } from './campaign.ts'

/**
 * Each chapter's battle in turn, with the survivors of the last. Play one before asking for the next: there is none
 * after a battle that has not been won.
 *
 * @example
 * for (const battle of playCampaign(campaign, { seed: 7 })) battle.run()
 */
export function playCampaign(campaign: Campaign, options: BattleOptions = {}): Generator<Battle, void, undefined> {
  const seed = options.seed ?? campaign.seed
  return playOn(campaign, createBattle(campaign.chapters[0], { ...options, seed }), options)
}

/** The same, from a battle of the first chapter. */
export function* playOn(
  { chapters }: Campaign,
  first: Battle,
  options: BattleOptions,
): Generator<Battle, void, undefined> {
  const { seed } = first
  let battle = first
  yield battle
  for (let index = 1; index < chapters.length && battle.result?.outcome === 'victory'; index++) {
    battle = createBattle(chapters[index], { ...options, party: battle.party(), seed: chapterSeed(seed, index) })
    yield battle
  }
}
