export { type Campaign, chapterSeed, isCampaign, type Playable } from './campaign.ts'
export { changeCampaign } from './change-campaign.ts'
export { parseCampaign } from './parse-campaign.ts'
export { playCampaign } from './play-campaign.ts'
