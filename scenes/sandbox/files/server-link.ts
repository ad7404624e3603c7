// What the page asks of `warclock sandbox my.json`.
import { z } from 'zod'

const CHANGES = 'warclock.served'

const replySchema = z.object({
  /** The file's whole path, and a name for this run of the server. */
  file: z.string(),
  launch: z.string(),
  /** The paths of `--set` and `--seed`. */
  pinned: z.array(z.string()),
  warnings: z.array(z.string()),
  scenario: z.unknown().optional(),
  campaign: z.unknown().optional(),
  problems: z.array(z.string()).default([]),
})
export type Reply = z.infer<typeof replySchema>

export function isServed(): boolean {
  return document.querySelector('meta[name="warclock-served"]') !== null
}

/** Null if the server doesn't answer. */
export async function askServer(): Promise<Reply | null> {
  try {
    return replySchema.parse(await (await fetch('./served/scenario')).json())
  } catch {
    return null
  }
}

/**
 * Tells when the file changes, and when the server comes or goes. A browser opens only six connections to one server,
 * so one tab listens for all, and the next takes over when it closes.
 */
export function watchServer(onNews: () => void): void {
  const tabs = new BroadcastChannel(CHANGES)
  tabs.addEventListener('message', onNews)
  const spread = (): void => {
    tabs.postMessage(null)
    onNews()
  }
  void navigator.locks.request(CHANGES, () => {
    const changes = new EventSource('./served/changes')
    for (const type of ['open', 'message', 'error']) changes.addEventListener(type, spread)
    return new Promise(() => {})
  })
}
