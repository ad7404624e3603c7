import { SkillKind } from '../../components/definitions/vocabulary.ts'
import type { EventOf } from '../../components/events/events.ts'
import { type Pending, Step } from '../../components/state/pending.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { checkReaction } from '../precheck/skill.ts'
import { answeredAction, triggerOf } from '../queries/decision.ts'
import { notices } from '../queries/fog.ts'
import { idOf } from '../queries/names.ts'
import { countBeside, keepSide, unitsBeside, unitsWithin } from '../queries/nearby.ts'
import { canAct, knownSkill, skillAt } from '../queries/units.ts'
import { countEvent, emit } from '../state/emit.ts'

/** `slot` is the reaction's, or -1. An offer or a pass belongs to the action answered. */
export function emitReaction(world: World, unit: number, change: EventOf<'reaction'>['change'], slot: number): void {
  if (!countEvent(world)) return
  const action = answeredAction(world)
  const own = world.actionId
  if (slot < 0) world.actionId = action.id
  const skill = slot < 0 ? {} : { skill: knownSkill(world, unit, slot).id }
  emit(world, { type: 'reaction', change, unit: idOf(world, unit), ...skill, trigger: triggerOf(world, action) })
  world.actionId = own
}

function canReact(world: World, unit: number, action: Pending): boolean {
  const { slots, seconds } = world.cooldowns
  for (let slot = 0; slot < slots; slot++) {
    const skill = seconds[unit * slots + slot] > 0 ? null : skillAt(world, unit, slot)
    if (skill?.kind !== SkillKind.Reaction) continue
    if (!canAct(world, unit) || !notices(world, unit, action.unit)) return false
    if (checkReaction(world, unit, slot, skill, action) === null) return true
  }
  return false
}

/** The first unit after `last`, in scenario order, that could answer. It is found by occupancy, not by the roster. */
function nextReactor(world: World, action: Pending, last: number): number {
  const { nearby } = world.scratch
  const { reactionRange } = world.rules
  const foeSide = 1 - world.unit.side[action.unit]
  const cell = world.unit.cell[action.unit]
  if (reactionRange === 1) {
    // Nobody moves while answers are collected, so `last` is one of them.
    if (countBeside(world, cell, foeSide) <= (last === NOBODY ? 0 : 1)) return NOBODY
    unitsBeside(world, cell, foeSide, nearby)
  } else {
    unitsWithin(world, cell, 1, reactionRange, nearby)
    keepSide(world, foeSide, nearby)
  }
  let next = NOBODY
  for (let i = 0; i < nearby.length; i++) {
    const unit = nearby.ids[i]
    if (unit > last && (next === NOBODY || unit < next) && canReact(world, unit, action)) next = unit
  }
  return next
}

/** Offers the action that is collecting reactions to the next who could answer it. False once there is nobody left. */
export function offerNext(world: World): boolean {
  const { clock } = world
  const action = answeredAction(world)
  clock.offeredTo = nextReactor(world, action, clock.offeredTo)
  if (clock.offeredTo !== NOBODY) {
    emitReaction(world, clock.offeredTo, 'offer', -1)
    return true
  }
  clock.offering = 0
  action.step = Step.Windows
  return false
}
