// Going from one chapter of the open campaign to another. Each throws, with nothing changed, if it cannot.
import { applyChanges, type Campaign, type Scenario } from '../../../src/index.ts'
import { isSame } from '../state/differences.ts'
import { BattleDocument } from '../state/document.ts'
import { type Changes, changesThatFit, draftOf, filterChanges } from '../state/draft.ts'
import type { Sandbox } from '../state/sandbox.ts'
import {
  type ChapterPlace,
  campaignOf,
  chapterAgain,
  chapterByAi,
  chapterKey,
  chapterWith,
  placeOf,
} from './campaigns.ts'
import { gameEdits } from './game-edits.ts'
import type { Keeper } from './keeper.ts'
import { mergeFile } from './merge-file.ts'

export interface Course extends ChapterPlace {
  readonly campaign: Campaign
}

/** Null unless the open document is a chapter. */
export function courseOf({ document }: Sandbox): Course | null {
  const place = placeOf(document.key)
  const campaign = campaignOf(place.root)
  return campaign && { ...place, campaign }
}

/** A change to the game goes on with the party; one to this battle does not. */
function lastingChanges({ draft }: Sandbox): Changes {
  return filterChanges(draft.changes, (path) => !/^(units|map|events|victory|defeat|weather)\b/.test(path))
}

/** The same goes for edits, and for changes that were kept. */
function lastingEdits(sandbox: Sandbox): Changes {
  const course = courseOf(sandbox)
  return gameEdits(course?.campaign.chapters[course.index] ?? sandbox.draft.original, sandbox.draft.base)
}

function enter(sandbox: Sandbox, keeper: Keeper, key: string, scenario: Scenario): void {
  const old = keeper.findOrClear(key, scenario)
  const kept = old ? mergeFile(old.draft, scenario, ['seed']).draft : draftOf(scenario)
  const base = applyChanges(kept.base, changesThatFit(kept.base, lastingEdits(sandbox)))
  const draft = { ...kept, base, changes: changesThatFit(base, { ...kept.changes, ...lastingChanges(sandbox) }) }
  old?.restart('the new party', draft)
  keeper.open(old ?? BattleDocument.begin(key, draft, sandbox.control))
}

/** With the survivors of the battle on the board. */
export function openNextChapter(sandbox: Sandbox, keeper: Keeper, { campaign, root, index }: Course): void {
  const scenario = chapterWith(campaign, index + 1, sandbox.battle.party(), sandbox.draft.seed, sandbox.draft.base)
  enter(sandbox, keeper, chapterKey({ root, index: index + 1 }), scenario)
}

/** A later chapter, as it was left. To one that has not been reached, the AI brings a party. */
export function openChapter(sandbox: Sandbox, keeper: Keeper, course: Course): void {
  const { campaign, index } = course
  const document = keeper.find(chapterKey(course))
  if (document) {
    const now = chapterAgain(campaign, index, document.draft.original)
    if (!isSame(now, document.draft.original))
      document.restart("the campaign's change", mergeFile(document.draft, now, []).draft)
    keeper.open(document)
    return
  }
  enter(sandbox, keeper, chapterKey(course), chapterByAi(campaign, index, sandbox.draft.seed))
  sandbox.tell('The AI has played the earlier chapters to bring this party here.', 'done')
}
