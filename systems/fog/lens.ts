// Code that must know no more than a side does runs on that side's own copies of the columns that say who stands where.
// It need not know of fog: to it, an unseen foe has yet to arrive. What it moves or kills meanwhile, it must take back.
import type { Side } from '../../components/definitions/vocabulary.ts'
import type { Fog, Placement, PrivateMemory } from '../../components/fog.ts'
import type { World } from '../../components/world.ts'
import { fogOver } from '../queries/fog.ts'

function place({ unit, board, roster }: World, { life, cell, occupant, beside, living }: Placement): void {
  unit.life = life
  unit.cell = cell
  board.occupant = occupant
  board.beside = beside
  roster.living = living
}

function remember({ ai }: World, { dice, phaseCell, stood, lull }: PrivateMemory): void {
  ai.dice = dice
  ai.phaseCell = phaseCell
  ai.stood = stood
  ai.lull = lull
}

export function lookAs(world: World, fog: Fog, side: Side): void {
  fog.lens = side
  place(world, fog.sides[side])
}

export function lookAsAll(world: World, fog: Fog): void {
  fog.lens = null
  place(world, fog.truth)
}

/** As `lookAs`, for an AI, which also gets the side's own memory and dice. */
export function thinkAs(world: World, fog: Fog, side: Side): void {
  lookAs(world, fog, side)
  remember(world, fog.sides[side].ai)
}

export function stopThinking(world: World, fog: Fog): void {
  lookAsAll(world, fog)
  remember(world, fog.sharedMemory)
}

/** Asks as `side` would, unless the world already holds only what one side knows. */
export function asKnownTo<Answer>(world: World, side: Side, ask: () => Answer): Answer {
  const fog = fogOver(world)
  if (fog === null) return ask()
  lookAs(world, fog, side)
  try {
    return ask()
  } finally {
    lookAsAll(world, fog)
  }
}
