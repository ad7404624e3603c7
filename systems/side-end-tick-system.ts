import { SIDES } from '../components/definitions/vocabulary.ts'
import { TriggerBit } from '../components/rules/rule-set.ts'
import type { IdList } from '../components/scratch/scratch.ts'
import { Stage } from '../components/state/clock.ts'
import { type Query, With } from '../components/state/ecs.ts'
import { Family } from '../components/state/stickies.ts'
import { NOBODY } from '../components/state/unit.ts'
import type { World } from '../components/world.ts'
import { fire } from './effects/triggers.ts'
import { refillFighters } from './engagements/engagements.ts'
import { isActionInProgress } from './queries/decision.ts'
import { idOf } from './queries/names.ts'
import { isAlive } from './queries/units.ts'
import { roundDown } from './rules/rounding.ts'
import { sideOfPhase } from './rules/time.ts'
import { countEvent, emit } from './state/emit.ts'
import { tickBuffs } from './state/lingering.ts'
import { emitPhase, sweep } from './state/phases.ts'
import { tickStatuses } from './state/statuses.ts'
import { tickStickies } from './state/stickies.ts'

const COOLING: Query = With.Unit | With.Cooldowns
const STICKY: Query = With.Unit | With.Stickies
const AFFLICTED: Query = With.Unit | With.Effects
export const SIDE_END_TICK_QUERIES: readonly Query[] = [COOLING, STICKY, AFFLICTED, With.Unit]

/** Holds the End node for one frame, for Free actions; then ticks everyone, regenerates the ending side and ends it. */
export function SideEndTickSystem(world: World): void {
  const { clock } = world
  if (clock.stage !== Stage.Ending) return
  if (clock.endHeld === 0) clock.endHeld = 1
  else if (!isActionInProgress(world)) endSide(world)
}

function endSide(world: World): void {
  const { clock } = world
  if (world.rules.triggers & TriggerBit.PhaseEnd) firePhaseEnd(world)
  emitTick(world, 'cooldowns')
  tickCooldowns(world)
  emitTick(world, 'buffs')
  sweep(world, unitsWithStickies(world), tickStickies)
  sweep(world, unitsWithEffects(world), tickEffects)
  if (world.rules.timeline) refillFighters(world)
  regenerate(world)
  if (countEvent(world)) emitRegen(world)
  emitPhase(world, 'end')
  clock.endHeld = 0
  clock.stage = Stage.Ended
}

function firePhaseEnd(world: World): void {
  const acting = sideOfPhase(world.clock.phase)
  for (const unit of world.ecs.members[AFFLICTED])
    if (world.unit.side[unit] === acting && isAlive(world, unit)) fire(world, TriggerBit.PhaseEnd, unit, NOBODY, 0)
}

function emitTick(world: World, what: 'cooldowns' | 'buffs'): void {
  if (countEvent(world))
    emit(world, { type: 'tick', what, phase: world.clock.phase, seconds: world.rules.tuning.secondsPerTurn })
}

function tickCooldowns({ cooldowns: { seconds, slots }, ecs, rules }: World): void {
  const tick = rules.tuning.secondsPerTurn
  const cooling = ecs.members[COOLING]
  for (let i = 0; i < cooling.length; i++) {
    for (let at = cooling[i] * slots, end = at + slots; at < end; at++) seconds[at] = Math.max(0, seconds[at] - tick)
  }
}

function unitsWithStickies({ ecs, stickies: { turns }, scratch: { swept } }: World): IdList {
  const sticky = ecs.members[STICKY]
  swept.length = 0
  for (let i = 0; i < sticky.length; i++) {
    const row = sticky[i] * Family.Count
    if ((turns[row + Family.Haste] | turns[row + Family.Slow]) !== 0) swept.push(sticky[i])
  }
  return swept
}

function unitsWithEffects({ ecs, effects: { lingering }, unit: { statuses }, scratch: { swept } }: World): IdList {
  const afflicted = ecs.members[AFFLICTED]
  swept.length = 0
  for (let i = 0; i < afflicted.length; i++)
    if ((lingering[afflicted[i]] | statuses[afflicted[i]]) !== 0) swept.push(afflicted[i])
  return swept
}

function tickEffects(world: World, unit: number): void {
  if (world.effects.lingering[unit] !== 0) tickBuffs(world, unit)
  if (world.unit.statuses[unit] !== 0) tickStatuses(world, unit)
}

function regenerate(world: World): void {
  const { energy, sp } = world.unit
  const { energyRegen, maxEnergy, maxSp, spRegenPercent } = world.rules.tuning
  const spRegen = roundDown((maxSp * spRegenPercent) / 100)
  const members = world.roster.sides[sideOfPhase(world.clock.phase)]
  for (let i = 0; i < members.length; i++) {
    const unit = members[i]
    if (!isAlive(world, unit)) continue
    energy[unit] = Math.min(maxEnergy, energy[unit] + energyRegen)
    sp[unit] = Math.min(maxSp, sp[unit] + spRegen)
  }
}

function emitRegen(world: World): void {
  const { phase } = world.clock
  const side = sideOfPhase(phase)
  const units = [...world.roster.sides[side]].flatMap((unit, index) =>
    isAlive(world, unit) ? [{ unit: idOf(world, unit), place: index + 1, energy: world.unit.energy[unit] }] : [],
  )
  emit(world, { type: 'regen', phase, side: SIDES[side], offered: world.rules.tuning.energyRegen, units })
}
