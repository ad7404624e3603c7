import { SkillKind } from '../../components/definitions/vocabulary.ts'
import type { Fog } from '../../components/fog.ts'
import { type Pending, Work } from '../../components/state/pending.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { actionName, usesSkill } from '../queries/decision.ts'
import { idOf } from '../queries/names.ts'
import { countEvent, emit } from '../state/emit.ts'
import { noteSight } from '../state/fog.ts'
import { kindOf, windowUnder } from './steps.ts'

/** Charges a skill's SP and starts its cooldown. Returns the SP. */
function settleSkill(world: World, { unit, slot }: Pending): number {
  const { cooldowns } = world
  const at = unit * cooldowns.slots + slot
  const skill = world.rules.skills[cooldowns.skill[at]]
  world.unit.sp[unit] -= skill.sp
  cooldowns.seconds[at] = skill.cooldown
  cooldowns.usedPhase[at] = world.clock.phase
  world.usage.skills[cooldowns.skill[at]]++
  if (world.fog !== null) world.fog.sides[world.unit.side[unit]].usage.skills[cooldowns.skill[at]]++
  return skill.sp
}

function emitSettlement(
  world: World,
  action: Pending,
  cancelled: boolean,
  used: number,
  energy: number,
  sp: number,
): void {
  const refunded = Math.max(0, action.quotedWalk - action.walked) + (cancelled ? action.seconds : 0)
  const name = actionName(world, action)
  emit(world, { type: 'settle', unit: idOf(world, action.unit), action: name, used, refunded, energy, sp, cancelled })
}

function lookAfter(world: World, fog: Fog, { unit, target, work }: Pending): void {
  noteSight(world, unit)
  noteSight(world, target)
  // Only the attack may have been keeping its target in sight.
  if (work === Work.Attack && fog.spotter[target] === NOBODY) fog.note(target)
}

/**
 * Every price and cooldown is applied here and nowhere else, as the action leaves the stack.
 * A cancelled action gets its own seconds back, but not its walk, and no resource.
 */
export function settle(world: World, action: Pending, cancelled: boolean): void {
  const { unit, walked } = action
  const { tuning } = world.rules
  const window = windowUnder(world, action)
  const used = walked + (cancelled ? 0 : action.seconds)
  const energy = action.energy + walked * tuning.moveEnergyPerSecond
  const sp = usesSkill(action) ? settleSkill(world, action) : 0
  world.unit.energy[unit] -= energy
  if (window !== null) world.unit.remain[unit] -= used
  if (window === null || window.work === Work.ExtraWindow) world.unit.prepaid[unit] += used
  if (
    tuning.actionEndsWindow &&
    window !== null &&
    !cancelled &&
    action.work !== Work.Move &&
    action.work !== Work.Trade
  ) {
    if (kindOf(world, action) !== SkillKind.Free) window.stopped = 1
  }
  world.clock.settlements++
  if (world.fog !== null) lookAfter(world, world.fog, action)
  if (countEvent(world)) emitSettlement(world, action, cancelled, used, energy, sp)
  world.stack.pop()
}
