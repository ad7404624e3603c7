// Caution wears off, so that two careful sides don't stare at each other and nobody runs out of time.

import { Side } from '../../../components/definitions/vocabulary.ts'
import { Posture } from '../../../components/state/ai-memory.ts'
import type { World } from '../../../components/world.ts'
import { roundsCompleted } from '../../../systems/queries/objectives.ts'
import { clamp } from '../../../systems/rules/rounding.ts'
import { isPlayingForTime } from '../../ai/tactics/prepare.ts'
import { fruitlessRounds } from '../../ai/worth/progress.ts'
import type { Doctrine } from './doctrine.ts'

/** It starts to hurry with this share of its rounds gone, and has no caution left at the second. */
const HURRY: number = 0.4
const LAST_CHANCE: number = 0.8

export function noteFacing({ ai: { posture }, clock }: World, side: Side): void {
  const row = side * Posture.Count
  if (posture[row + Posture.FacedPhase] === clock.phase) return
  posture[row + Posture.FacedPhase] = clock.phase
  posture[row + Posture.Faced]++
}

/** The rounds for which the side has faced foes and done no harm. */
function quietRounds(world: World, side: Side): number {
  const { posture } = world.ai
  const row = side * Posture.Count
  const faced = posture[row + Posture.Faced] - (posture[row + Posture.FacedPhase] === world.clock.phase ? 1 : 0)
  return Math.min(faced, fruitlessRounds(world, side))
}

/** The rounds in which `side` has to win. */
export function deadlineOf({ rules: { tuning, objectives } }: World, side: Side): number {
  return Math.min(tuning.roundLimit, side === Side.Player ? objectives.timerRounds : objectives.surviveRounds)
}

/** From 1, for all that its doctrine asks, down to 0. */
export function cautionOf(world: World, side: Side, { patience, fading }: Doctrine): number {
  if (side === Side.Player && isPlayingForTime(world)) return 1
  const spent = roundsCompleted(world) / deadlineOf(world, side)
  const calm = 1 - (quietRounds(world, side) - patience) / fading
  const caution = clamp(Math.min(calm, (LAST_CHANCE - spent) / (LAST_CHANCE - HURRY)), 0, 1)
  return caution * caution
}
