import { z } from 'zod'
import { controlSchema } from './share-link.ts'
import { quietly, readJson } from './storage.ts'

const LAST = 'warclock.last'

const lastSchema = z.object({
  key: z.string(),
  control: controlSchema,
  isPlaying: z.boolean().optional(),
  isEditing: z.boolean().optional(),
  /** The key of the file that was being served, whether or not it was open. */
  served: z.string().optional(),
})
export type LastOpened = z.infer<typeof lastSchema>

export function rememberLast(last: LastOpened): void {
  quietly(() => sessionStorage.setItem(LAST, JSON.stringify(last)))
  quietly(() => localStorage.setItem(LAST, JSON.stringify({ key: last.key, control: last.control })))
}

/** What this tab had open, or else any tab. Only this tab's says what was served, and whether it was playing or editing. */
export function lastOpened(): LastOpened | null {
  return readJson(() => sessionStorage.getItem(LAST) ?? localStorage.getItem(LAST), lastSchema)
}
