// What the scene list knows of an entry, kept apart from it so that listing reads no scenario.
import { z } from 'zod'
import { quietly, readJson } from './storage.ts'

const LABELS = 'warclock.label.'

const labelSchema = z.object({
  /** Left out, the key holds it. A key never changes. */
  name: z.string().optional(),
  /** A deleted entry stays where it is, until it is restored or forgotten. */
  isDeleted: z.boolean().optional(),
})
export type Label = z.infer<typeof labelSchema>

export function readLabel(key: string): Label {
  return readJson(() => localStorage.getItem(LABELS + key) ?? '{}', labelSchema) ?? {}
}

/** False if the browser has no room. */
export function writeLabel(key: string, label: Label): boolean {
  const text = JSON.stringify(label)
  const write = (): void =>
    text === '{}' ? localStorage.removeItem(LABELS + key) : localStorage.setItem(LABELS + key, text)
  return quietly(write) !== null
}
