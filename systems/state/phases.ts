import { SIDES } from '../../components/definitions/vocabulary.ts'
import type { IdList } from '../../components/scratch/scratch.ts'
import { Life } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { roundOfPhase, sideOfPhase } from '../rules/time.ts'
import { countEvent, emit } from './emit.ts'

export function emitPhase(world: World, node: 'begin' | 'idle' | 'end'): void {
  if (!countEvent(world)) return
  const { phase } = world.clock
  const { idleSeconds } = world.rules.tuning
  emit(world, { type: 'phase', node, phase, round: roundOfPhase(phase), side: SIDES[sideOfPhase(phase)], idleSeconds })
}

/** Visits the living among these units: the acting side's in their order, then the other side's. */
export function sweep(world: World, { ids, length }: IdList, visit: (world: World, unit: number) => void): void {
  const { side, life } = world.unit
  const acting = sideOfPhase(world.clock.phase)
  // Only the log can tell the order, so without a listener one pass does.
  const passes = world.events === null ? 1 : 2
  for (let pass = 0; pass < passes; pass++) {
    for (let i = 0; i < length; i++) {
      const unit = ids[i]
      if (life[unit] === Life.Alive && (passes === 1 || side[unit] === (acting ^ pass))) visit(world, unit)
    }
  }
}
