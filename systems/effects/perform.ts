// Does what skills, items, statuses, effects and plugins ask for.

import { RULE_LIMITS } from '../../components/definitions/rules-spec.ts'
import { Status } from '../../components/definitions/vocabulary.ts'
import { ActionType } from '../../components/rules/rule-set.ts'
import type { ActionRequest } from '../../components/rules/rulebook.ts'
import { Work } from '../../components/state/pending.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { syncEngagements } from '../engagements/engagements.ts'
import { isWindow, usesSkill } from '../queries/decision.ts'
import { canStandOn } from '../queries/movement.ts'
import { idOf } from '../queries/names.ts'
import { isAlive, knownSkill } from '../queries/units.ts'
import { facing } from '../rules/area.ts'
import { coordinatesOf } from '../rules/grid.ts'
import { clamp } from '../rules/rounding.ts'
import { overTimeAmount } from '../rules/skill-amounts.ts'
import { countEvent, emit } from '../state/emit.ts'
import { heal, hurt } from '../state/health.ts'
import { applyBoost, applyBuff, applyOverTime, applyOwnBuff } from '../state/lingering.ts'
import { occupy, vacate } from '../state/occupancy.ts'
import { emitStatus, endStatus, endStatuses, inflict } from '../state/statuses.ts'
import { grantWindow } from '../state/windows.ts'
import { performChapterAction } from './chapter-actions.ts'

const EVEN_WEIGHTS: Uint8Array = new Uint8Array(RULE_LIMITS.spread + 1).fill(1)

function gain(world: World, { unit, amount, turns, source }: ActionRequest): void {
  const { sp, energy } = world.unit
  const { maxSp, maxEnergy } = world.rules.tuning
  // What an action under way has yet to pay stays there for it.
  const owed = owedBy(world, unit)
  const gained = {
    sp: clamp(sp[unit] + amount, Math.min(owed.sp, sp[unit]), maxSp) - sp[unit],
    energy: clamp(energy[unit] + turns, Math.min(owed.energy, energy[unit]), maxEnergy) - energy[unit],
  }
  sp[unit] += gained.sp
  energy[unit] += gained.energy
  if ((gained.sp !== 0 || gained.energy !== 0) && countEvent(world))
    emit(world, { type: 'gain', unit: idOf(world, unit), source, ...gained })
}

function owedBy(world: World, unit: number): { sp: number; energy: number } {
  const owed = { sp: 0, energy: 0 }
  for (const action of world.stack.records.slice(0, world.stack.depth)) {
    if (action.unit !== unit || isWindow(action) || action.work === Work.DueSkill) continue
    owed.energy += action.energy + action.walked * world.rules.tuning.moveEnergyPerSecond
    if (usesSkill(action)) owed.sp += knownSkill(world, unit, action.slot).sp
  }
  return owed
}

/** Away from whose effect it is, or for a negative amount toward it, as far as the cells are free. */
export function push(world: World, { self, unit, amount, source }: ActionRequest): void {
  const { board } = world
  const [origin, from] = [world.unit.cell[self], world.unit.cell[unit]]
  if (origin === from || !isAlive(world, unit)) return
  const away = facing(board.hex, board.q[from] - board.q[origin], board.r[from] - board.r[origin])
  const side = amount < 0 ? (away + board.sides / 2) % board.sides : away
  let to = from
  for (let left = Math.abs(amount); left > 0; left--) {
    const next = to + board.around[board.lane[to] + side]
    if (board.occupant[next] !== NOBODY || !canStandOn(world, unit, next)) break
    to = next
  }
  if (to === from) return
  vacate(world, unit)
  occupy(world, unit, to)
  if (countEvent(world))
    emit(world, {
      type: 'push',
      unit: idOf(world, unit),
      source,
      from: coordinatesOf(board, from),
      to: coordinatesOf(board, to),
    })
  if (world.rules.timeline) syncEngagements(world, unit)
  if (world.rules.chapter !== null) world.chapterCalls.enter(world, unit)
}

function overTime(world: World, { type, self, unit, index, amount, turns }: ActionRequest): void {
  const tick = overTimeAmount(amount, world.unit.turnTime[self], world.rules.tuning)
  applyOverTime(world, unit, index, type === ActionType.Dot ? 'dot' : 'hot', self, tick, turns)
}

/** Whether a request goes ahead: its unit has to be there for it, and then its die is rolled. */
export function happens(world: World, { type, unit, chance, index }: ActionRequest): boolean {
  if (!isAlive(world, unit) || (world.unit.hp[unit] === 0) !== (type === ActionType.Survive)) return false
  if (chance < 0 || world.dice.chance(chance)) return true
  if (type === ActionType.Status) emitStatus(world, unit, index, 'resist', 0)
  return false
}

/** Returns the HP that its unit lost. A free strike is not for here, since it sets off effects of its own. */
export function perform(world: World, request: ActionRequest): number {
  if (request.type === ActionType.Chapter) performChapterAction(world, request)
  if (request.type === ActionType.Chapter || !happens(world, request)) return 0
  const { type, self, unit, spread, turns, index, source, cause } = request
  const amount = spread === 0 ? request.amount : request.amount + world.dice.pick(EVEN_WEIGHTS, spread + 1)
  const ofEffect = cause === 'effect' || cause === 'poison'
  const idle = amount === 0 && ofEffect
  switch (type) {
    case ActionType.Damage: {
      const by = self === unit && ofEffect ? NOBODY : self
      return idle ? 0 : hurt(world, unit, amount, by, cause === 'item' ? 'effect' : cause, source)
    }
    case ActionType.Heal:
    case ActionType.Survive:
      if (!idle) heal(world, unit, amount, self, ofEffect ? 'effect' : cause, source)
      break
    case ActionType.Status:
      inflict(world, unit, index, turns)
      break
    case ActionType.Cure:
      if (index < 0) endStatuses(world, unit, Status.BuiltIn | Status.Own, 'cure')
      else endStatus(world, unit, index, 'cure')
      break
    case ActionType.Buff:
      applyOwnBuff(world, request)
      break
    case ActionType.Gain:
      gain(world, request)
      break
    case ActionType.Push:
      if (world.exchange.scratch.resolving) world.exchange.scratch.pushes.push(request)
      else push(world, request)
      break
    case ActionType.Refresh:
      grantWindow(world, unit, source)
      break
    case ActionType.SkillBuff:
    case ActionType.SkillDebuff:
      applyBuff(world, unit, index, type === ActionType.SkillBuff ? 'buff' : 'debuff', turns)
      break
    case ActionType.Dot:
    case ActionType.Hot:
      overTime(world, request)
      break
    case ActionType.Boost:
      applyBoost(world, request)
  }
  return 0
}
