// The browser's storage, with one entry for each document.

import { z } from 'zod'
import { type Control, parseScenario, type Scenario, setPath } from '../../../src/index.ts'
import { liveChanges } from '../state/differences.ts'
import { BattleDocument } from '../state/document.ts'
import { changesThatFit, type Draft, draftOf, scenarioOf } from '../state/draft.ts'
import { withEdit } from '../state/edit.ts'
import { Fight } from '../state/fight.ts'
import type { Start } from '../state/open-battle.ts'
import { withPlugins } from '../state/plugins.ts'
import { takeOldPosition } from './old-position.ts'
import { shippedScene } from './scenes.ts'
import { changesSchema } from './share-link.ts'
import { quietly, readJson } from './storage.ts'
import { packHistory, unpackHistory } from './stored-history.ts'
import { written } from './stored-scenarios.ts'

/** A key starts with its kind: a shipped scene, an opened file or link, or a served file by its path. */
export const SCENE = 'scene:'
export const OWN = 'own:'
export const FILE = 'file:'
/** Release 0.1.0 kept a served file by its scenario's name. */
export const OLD_SERVED = 'served:'

const DRAFTS = 'warclock.draft.'
const SPARE = 'warclock.spare.'
/** The undo steps to keep: as many of these as there is room for. A crowd's are large. */
const STEPS = { usual: [60, 5, 0], crowd: [2, 0] } as const

/** It changes with each write that holds new work, so that a tab can tell that another has been there. */
const stampSchema = z.object({ stamp: z.string().default('') })
const entrySchema = z.object({
  original: z.unknown().optional(),
  base: z.unknown().optional(),
  changes: changesSchema,
  seed: z.string(),
  history: z.string().optional(),
})

/** Null if there is no entry. */
export function stampOf(key: string): string | null {
  return readJson(() => localStorage.getItem(DRAFTS + key), stampSchema)?.stamp ?? null
}

/** Returns how much of it the browser took. */
export function shelve(document: BattleDocument, stamp: string, key: string = document.key): 'all' | 'draft' | 'none' {
  const { original, base, changes, seed } = document.draft
  const draft = {
    original: key.startsWith(SCENE) ? undefined : written(original),
    base: base === original ? undefined : written(base),
    changes,
    seed,
  }
  const write = (history?: string): boolean =>
    quietly(() => localStorage.setItem(DRAFTS + key, JSON.stringify({ ...draft, stamp, history }))) !== null
  const steps: readonly number[] = STEPS[document.fight.match.tableau.isCrowd ? 'crowd' : 'usual']
  if (steps.some((most) => write(packHistory(document, most)))) return 'all'
  return write() ? 'draft' : 'none'
}

/** A save holds the built-in content of the release that made it. Where a battle can't take today's, the draft takes the save's. */
function draftFor({ start, battle }: Fight, draft: Draft): Draft {
  if ('draft' in start || liveChanges(battle.nextScenario, scenarioOf(draft))) return draft
  return withEdit(draft, () => setPath(battle.nextScenario, 'seed', draft.seed))
}

/** Null if there is no entry. Throws if its scenario can't be read, as when it needs a plugin. */
export function unshelve(key: string, control: Control, as: string = key): BattleDocument | null {
  const entry = readJson(() => localStorage.getItem(DRAFTS + key), entrySchema)
  const isShipped = key.startsWith(SCENE)
  if (!entry && !isShipped) return null
  const original = isShipped ? shippedScene(key.slice(SCENE.length)) : parseScenario(entry?.original, withPlugins)
  const base = entry?.base === undefined ? original : parseScenario(entry.base, withPlugins)
  const draft: Draft = entry
    ? { original, base, changes: changesThatFit(base, entry.changes), seed: entry.seed }
    : draftOf(base)
  const history = quietly(() => unpackHistory(entry?.history ?? '', draft))
  const resume = (start: Start | null): Fight | null => start && quietly(() => new Fight(start, control))
  const position = history?.position
  const fight =
    (position && quietly(() => new Fight(position.start, control, position))) ??
    resume(history?.save ? { save: history.save, log: [] } : takeOldPosition(key, scenarioOf(draft))) ??
    new Fight({ draft }, control)
  return new BattleDocument(as, draftFor(fight, draft), fight, history ?? undefined)
}

/** Copies an entry as it is; a shipped scene's is given the `original` that it lacks. False if there is no room. */
export function copyEntry(key: string, to: string, original: Scenario): boolean {
  const entry = readJson(() => localStorage.getItem(DRAFTS + key), z.looseObject({}))
  return (
    quietly(() => localStorage.setItem(DRAFTS + to, JSON.stringify({ original: written(original), ...entry }))) !== null
  )
}

/**
 * Chromium now and then drops the local storage of a page opened from the disk, at a reload. The tab's own storage
 * lasts, so that has a spare of the open entry.
 */
export function keepSpare(key: string): void {
  quietly(() => {
    for (const name of Object.keys(sessionStorage)) if (name.startsWith(SPARE)) sessionStorage.removeItem(name)
    sessionStorage.setItem(SPARE + key, localStorage.getItem(DRAFTS + key) ?? '')
  })
}

export function restoreSpare(key: string): void {
  quietly(() => {
    const spare = sessionStorage.getItem(SPARE + key)
    if (spare && localStorage.getItem(DRAFTS + key) === null) localStorage.setItem(DRAFTS + key, spare)
  })
}

export function forget(key: string): void {
  quietly(() => localStorage.removeItem(DRAFTS + key))
}

export function shelvedKeys(): string[] {
  const names = quietly(() => Object.keys(localStorage)) ?? []
  return names.filter((name) => name.startsWith(DRAFTS)).map((name) => name.slice(DRAFTS.length))
}
