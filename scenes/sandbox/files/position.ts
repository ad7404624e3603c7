// The fight in progress, which a tab keeps over a reload.
import { strFromU8, strToU8 } from 'fflate'
import { z } from 'zod'
import { type BattleEvent, minimalScenario } from '../../../src/index.ts'
import { resumeBattle } from '../state/open-battle.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { quietly } from './shelf.ts'

const POSITION = 'warclock.position'
const MOST_LINES = 3000

const eventShape = z.object({ type: z.string(), seq: z.number() })
const positionSchema = z.object({
  setup: z.string(),
  save: z.string(),
  events: z.array(z.custom<BattleEvent>((event) => eventShape.safeParse(event).success)),
  isPlaying: z.boolean(),
})

/** A position is of no use once another tab, or the served file, has changed its scenario. */
function setupOf({ draft, scenario }: Sandbox): string {
  return JSON.stringify([draft.key, minimalScenario(scenario)])
}

/** A crowd's would not fit in the browser's storage. */
export function keepPosition(sandbox: Sandbox): void {
  if (sandbox.isEditing || sandbox.match.tableau.isCrowd) return
  quietly(() => {
    const { match, isPlaying } = sandbox
    sandbox.sendChanges()
    match.showAll()
    const events = [...new Set(match.journal.lines.slice(-MOST_LINES).map((line) => line.event))]
    const save = btoa(strFromU8(match.battle.save(), true))
    sessionStorage.setItem(POSITION, JSON.stringify({ setup: setupOf(sandbox), save, events, isPlaying }))
  })
}

export function resumePosition(sandbox: Sandbox): void {
  quietly(() => {
    const text = sessionStorage.getItem(POSITION) ?? ''
    sessionStorage.removeItem(POSITION)
    const { setup, save, events, isPlaying } = positionSchema.parse(JSON.parse(text))
    if (setup !== setupOf(sandbox)) return
    sandbox.open(sandbox.draft, resumeBattle(strToU8(atob(save), true), sandbox.control))
    for (const event of events) sandbox.match.journal.add(event, null)
    sandbox.match.tableau.recall(events)
    sandbox.setPlaying(isPlaying)
  })
}
