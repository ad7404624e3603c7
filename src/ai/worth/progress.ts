import type { Side } from '../../../components/definitions/vocabulary.ts'
import { Progress } from '../../../components/state/ai-memory.ts'
import type { World } from '../../../components/world.ts'

/** After this many fruitless rounds, a side's units strike from where they stand, and even the careful may lead. */
export const DESPERATE = 6

/** The rounds since `side` last did any harm. */
export function fruitlessRounds(world: World, side: Side): number {
  return world.ai.progress[side * Progress.Count + Progress.Rounds]
}
