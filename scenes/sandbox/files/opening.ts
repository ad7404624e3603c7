// What a file or a link puts on the board. Each throws, with nothing changed, if it is bad.

import { FILE_LIMITS, isSave, readDroppedFiles } from '../../../src/index.ts'
import { isSame, isSameDraft } from '../state/differences.ts'
import { BattleDocument } from '../state/document.ts'
import { type Draft, draftOf } from '../state/draft.ts'
import { openBattle, type Start } from '../state/open-battle.ts'
import { withPlugins } from '../state/plugins.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { firstChapter, keepCampaign } from './campaigns.ts'
import type { Keeper } from './keeper.ts'
import { unpackLink } from './share-link.ts'

/** Enough of a file's start to tell a save by. */
const HEAD_BYTES = 64

/** It gets an entry of its own, unless there is one for the very same thing. That one starts again, which can be undone. */
function openAsOwn(sandbox: Sandbox, keeper: Keeper, name: string, draft: Draft, start: Start = { draft }): void {
  const isAlike = ({ draft: held, fight }: BattleDocument): boolean =>
    isSameDraft(held, draft) && ('save' in start ? isSame(fight.start, start) : 'draft' in fight.start)
  const key = keeper.keyFor(name, isAlike)
  const old = keeper.find(key)
  old?.restart('opening it again', old.draft, start)
  keepCampaign(key, null)
  keeper.open(old ?? BattleDocument.begin(key, draft, sandbox.control, start))
}

async function isSaveFile(file: File): Promise<boolean> {
  return file.size <= FILE_LIMITS.fileBytes && isSave(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()))
}

/** Returns the warnings. */
export async function openFiles(sandbox: Sandbox, keeper: Keeper, files: readonly File[]): Promise<readonly string[]> {
  const areSaves = await Promise.all(files.map(isSaveFile))
  const saveFile = files[areSaves.indexOf(true)]
  if (saveFile) {
    const start = { save: new Uint8Array(await saveFile.arrayBuffer()), log: [] }
    const { nextScenario, seed } = openBattle(start, sandbox.control)
    openAsOwn(sandbox, keeper, saveFile.name, { ...draftOf(nextScenario), seed }, start)
    const others = files.filter((file) => file !== saveFile)
    return others.map(({ name }) => `${name}: not used, since the save ${saveFile.name} holds a whole battle`)
  }
  const { scenario, campaign, warnings, name } = await readDroppedFiles(files, withPlugins)
  const title = (campaign ?? scenario).name
  openAsOwn(sandbox, keeper, title === 'Untitled' ? name : title, draftOf(campaign ? firstChapter(campaign) : scenario))
  if (campaign) keepCampaign(sandbox.document.key, campaign)
  return warnings
}

export function openLink(sandbox: Sandbox, keeper: Keeper, packed: string): void {
  const { control, ...setup } = unpackLink(packed)
  openAsOwn(sandbox, keeper, setup.base.name || 'Link', { ...setup, original: setup.base })
  sandbox.setControl(control)
}
