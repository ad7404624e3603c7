// Release 0.1.0 kept a tab's fight apart from its draft, as a save and the end of the log. It is read once.
import { strToU8 } from 'fflate'
import { z } from 'zod'
import { parseScenario, type Scenario } from '../../../src/index.ts'
import { isSame } from '../state/differences.ts'
import type { Start } from '../state/open-battle.ts'
import { withPlugins } from '../state/plugins.ts'
import { quietly, readJson } from './storage.ts'
import { logSchema } from './stored-history.ts'

const POSITION = 'warclock.position'

/** `setup` is JSON: the draft's key, and its scenario. */
const positionSchema = z.object({ setup: z.string(), save: z.string(), events: logSchema })

/** Null if it is of another scenario, as when another tab has changed that since. */
export function takeOldPosition(key: string, scenario: Scenario): Start | null {
  const position = readJson(() => sessionStorage.getItem(POSITION), positionSchema)
  if (!position?.setup.startsWith(`[${JSON.stringify(key)},`)) return null
  return quietly(() => {
    sessionStorage.removeItem(POSITION)
    if (!isSame(parseScenario(JSON.parse(position.setup)[1], withPlugins), scenario)) return null
    return { save: strToU8(atob(position.save), true), log: position.events }
  })
}
