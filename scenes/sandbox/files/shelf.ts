// Drafts are kept in the browser, one for each scenario, so that neither a reload nor another scene loses an edit.

import { z } from 'zod'
import { type Control, minimalScenario, parseScenario, type Scenario } from '../../../src/index.ts'
import { changesThatFit, type Draft, draftOf, isEdited } from '../state/draft.ts'
import { withPlugins } from '../state/plugins.ts'
import { shippedScene } from './scenes.ts'
import { changesSchema, controlSchema } from './share-link.ts'

export const SCENE = 'scene:'
export const OWN = 'own:'
export const SERVED = 'served:'
const DRAFTS = 'warclock.draft.'
const LAST = 'warclock.last'

const storedSchema = z.object({
  original: z.unknown().optional(),
  base: z.unknown().optional(),
  changes: changesSchema,
  seed: z.string(),
})
const lastSchema = z.object({ key: z.string(), control: controlSchema })

/** Storage can be switched off, full or corrupt; the page works without it. */
export function quietly<Value>(use: () => Value): Value | null {
  try {
    return use()
  } catch {
    return null
  }
}

export function isSameScenario(a: Scenario, b: Scenario): boolean {
  return JSON.stringify(minimalScenario(a)) === JSON.stringify(minimalScenario(b))
}

/** Returns false if the browser would not keep it. */
export function shelve(draft: Draft): boolean {
  const { key, original, base, changes, seed } = draft
  const isShipped = key.startsWith(SCENE)
  const kept = quietly(() => {
    if (isShipped && !isEdited(draft) && seed === original.seed) return localStorage.removeItem(DRAFTS + key)
    const scenarios = {
      original: isShipped ? undefined : minimalScenario(original),
      base: base === original ? undefined : minimalScenario(base),
    }
    localStorage.setItem(DRAFTS + key, JSON.stringify({ ...scenarios, changes, seed }))
  })
  return kept !== null
}

export function unshelve(key: string): Draft | null {
  const stored = quietly((): Draft => {
    const { changes, seed, ...given } = storedSchema.parse(JSON.parse(localStorage.getItem(DRAFTS + key) ?? ''))
    const original = key.startsWith(SCENE)
      ? shippedScene(key.slice(SCENE.length))
      : parseScenario(given.original, withPlugins)
    const base = given.base === undefined ? original : parseScenario(given.base, withPlugins)
    return { key, original, base, changes: changesThatFit(base, changes), seed }
  })
  return stored ?? (key.startsWith(SCENE) ? quietly(() => draftOf(key, shippedScene(key.slice(SCENE.length)))) : null)
}

export function forget(key: string): void {
  quietly(() => localStorage.removeItem(DRAFTS + key))
}

/** The keys of the files and links that have been opened. */
export function ownKeys(): string[] {
  const names = quietly(() => Object.keys(localStorage)) ?? []
  return names
    .filter((name) => name.startsWith(DRAFTS + OWN))
    .map((name) => name.slice(DRAFTS.length))
    .sort()
}

/** A key for a file or link that overwrites no work: one that is free, or whose draft is untouched or the same. */
export function keyFor(name: string, { base, changes }: Pick<Draft, 'base' | 'changes'>): string {
  for (let number = 1; ; number++) {
    const key = `${OWN}${name}${number > 1 ? ` (${number})` : ''}`
    const old = unshelve(key)
    if (!old || !isEdited(old)) return key
    if (JSON.stringify(old.changes) === JSON.stringify(changes) && isSameScenario(old.base, base)) return key
  }
}

export function rememberLast(key: string, control: Required<Control>): void {
  const text = JSON.stringify({ key, control })
  quietly(() => sessionStorage.setItem(LAST, text))
  quietly(() => localStorage.setItem(LAST, text))
}

/** What this tab had open, or else any tab. */
export function lastOpened(): z.infer<typeof lastSchema> | null {
  return quietly(() => lastSchema.parse(JSON.parse(sessionStorage.getItem(LAST) ?? localStorage.getItem(LAST) ?? '')))
}
