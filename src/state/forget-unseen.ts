// A private copy of a world, for a side to search in, must hold no more than that side knows.
import { SIDES, type Side } from '../../components/definitions/vocabulary.ts'
import { type Fog, Total } from '../../components/fog.ts'
import { Posture, Progress } from '../../components/state/ai-memory.ts'
import { Life, NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { fogOver, missedBy } from '../../systems/queries/fog.ts'
import { deriveFromState } from '../../systems/setup/derive.ts'

/** Tells this moment from the side's others, as a seed for a search. Under fog, it counts nothing that foes do unseen. */
export function momentOf(world: World, side: Side): string {
  const { clock, stack } = world
  if (world.fog === null) return String(clock.seq)
  const turns = clock.unitTurns - missedBy(world, side, Total.UnitTurns)
  const strikes = clock.strikes - missedBy(world, side, Total.Strikes)
  return `${clock.phase}.${turns}.${strikes}.${stack.top?.actions ?? 0}`
}

/** Blanks unseen foes, and what the AI of the others remembers. */
function blankFoes(world: World, fog: Fog, side: Side): void {
  const { life } = fog.sides[side]
  for (const { name, data, per, stride, initial } of world.registry.columns) {
    if (
      per !== 'unit' ||
      data.length === 0 ||
      data === life ||
      data === world.unit.team ||
      name.startsWith(`ai.${SIDES[side]}.`)
    )
      continue
    const isMemory = name.startsWith('ai.') && !name.startsWith('ai.last')
    for (const foe of world.roster.sides[1 - side])
      if (isMemory || life[foe] === Life.Waiting) data.fill(initial, foe * stride, (foe + 1) * stride)
  }
  for (const foe of world.roster.sides[1 - side]) if (life[foe] === Life.Waiting) world.unit.hp[foe] = 1
  world.ai.progress.fill(0, (1 - side) * Progress.Count, (2 - side) * Progress.Count)
  world.ai.posture.fill(0, (1 - side) * Posture.Count, (2 - side) * Posture.Count)
}

/** None of them is carried or aimed at any more. */
function dropAims({ unit: { life }, cooldowns: { chargeTarget, chargeDue }, chapter: { passenger } }: World): void {
  for (let unit = 1; unit < passenger.length; unit++)
    if (life[passenger[unit]] === Life.Waiting) passenger[unit] = NOBODY
  for (let unit = 1; unit < chargeTarget.length; unit++)
    if (chargeTarget[unit] !== NOBODY && life[chargeTarget[unit]] === Life.Waiting) chargeDue[unit] = 0
}

/**
 * Takes every foe that `side` doesn't see out of a private copy, for good. Nothing in it is hidden afterwards, since
 * the side can't tell what its foes see; and they can't be routed, since it can't tell how many are left.
 */
export function forgetUnseen(copy: World, side: Side): void {
  const fog = fogOver(copy)
  if (fog === null) return
  const { ai: own, missed } = fog.sides[side]
  const { ai, clock } = copy
  blankFoes(copy, fog, side)
  dropAims(copy)
  for (let unit = 1; unit <= copy.roster.count; unit++)
    ai.phaseCell[unit] = copy.unit.life[unit] === Life.Alive ? own.phaseCell[unit] || copy.unit.cell[unit] : 0
  ai.stood.set(own.stood)
  ai.lull.set(own.lull)
  clock.unitTurns -= missed[Total.UnitTurns]
  clock.attacks -= missed[Total.Attacks]
  clock.strikes -= missed[Total.Strikes]
  for (const known of fog.sides) known.missed.fill(0)
  fog.lifted[0] = 1 + side
  deriveFromState(copy)
}
