// Whether the clock, the stack and the inbox are ones that the systems can run.

import { SkillKind } from '../../components/definitions/vocabulary.ts'
import { NO_CELL } from '../../components/state/board.ts'
import { END_REASONS, Outcome, Stage } from '../../components/state/clock.ts'
import { isImmediate, Verb } from '../../components/state/intent.ts'
import { type Pending, Step, Work } from '../../components/state/pending.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { isOwedWindow, isWindow, nextActor } from '../../systems/queries/decision.ts'
import { gearAt, skillAt } from '../../systems/queries/units.ts'
import { TURNS_PER_ROUND } from '../../systems/rules/time.ts'
import { LIMITS } from '../scenario/limits.ts'
import { isOnMap, isWellFormed, isWithin } from './check-intent.ts'

/** No battle outlasts the highest round limit. Columns hold a phase in 16 bits. */
const MOST_PHASES: number = TURNS_PER_ROUND * (LIMITS.rounds + 1)
/** By `Work`: a window, an extra window, an action, a reaction or a due skill. A move never outlasts its frame. */
const LETTERS: string = 'wx?aaaard'
/** An action alone is a free one, in the Begin or End node. */
const STACKS: RegExp = /^(|a|d|w|war*|waxa?)$/

function faultInClock({ clock, roster }: World): string | null {
  const limits: Readonly<Record<string, number | undefined>> = {
    phase: MOST_PHASES,
    stage: Stage.Ended,
    cursor: roster.count,
    offeredTo: roster.count,
    outcome: Outcome.Draw,
    endReason: END_REASONS.length - 1,
    endHeld: 1,
  }
  for (const [field, value] of Object.entries(clock)) {
    const fits =
      field === 'idleLeft'
        ? value >= 0
        : isWithin(value, field === 'phase' ? 1 : 0, limits[field] ?? Number.MAX_SAFE_INTEGER)
    if (!fits) return `clock.${field} cannot be ${value}`
  }
  return null
}

function hasArrived({ unit, roster }: World, id: number): boolean {
  return isWithin(id, 1, roster.count) && unit.cell[id] !== NO_CELL
}

function isSoundAction(world: World, action: Pending): boolean {
  const { work, unit, target, cell, slot, step } = action
  if (!isWithin(step, Step.Offer, Step.Resolve) || (step === Step.Plan && work !== Work.Exchange)) return false
  if ((target !== NOBODY && !hasArrived(world, target)) || (cell !== NO_CELL && !isOnMap(world, cell))) return false
  if (work >= Work.Skill) {
    const kind = skillAt(world, unit, slot)?.kind ?? SkillKind.Passive
    return kind !== SkillKind.Passive && cell !== NO_CELL && (work === Work.Skill || step === Step.Resolve)
  }
  if (target === NOBODY || gearAt(world, unit, slot) === null) return false
  if (work === Work.Item) return true
  const opposed = world.rules.timeline && world.unit.side[unit] !== world.unit.side[target]
  return slot === world.unit.equipped[unit] && target !== unit && (work === Work.Attack || opposed)
}

function isSoundRecord(world: World, record: Pending): boolean {
  if (!Object.values(record).every((value) => isWithin(value, 0, 2 ** 31 - 1))) return false
  if (!hasArrived(world, record.unit) || (record.work === Work.Reaction && record.link !== 1)) return false
  return isWindow(record) || isSoundAction(world, record)
}

function fitsStage(world: World, shape: string): boolean {
  const { stage, outcome } = world.clock
  if (outcome !== Outcome.None) return shape === ''
  if (shape.startsWith('w')) return stage === Stage.Turns
  if (shape === '') return stage !== Stage.Turns || isOwedWindow(world, nextActor(world))
  return (
    stage !== Stage.Turns && world.stack.records[0].step === Step.Resolve && world.stack.records[0].work >= Work.Skill
  )
}

/** Only the action in a unit's own window can be answered, by reactions or by extra windows. */
function fitsOffer(world: World, shape: string): boolean {
  const { offering, offeredTo } = world.clock
  const { records } = world.stack
  if (offering !== 0)
    return offering === 2 && /^war*$/.test(shape) && hasArrived(world, offeredTo) && records[1].step === Step.Offer
  if (offeredTo !== NOBODY || (shape === 'waxa' && records[3].step === Step.Offer)) return false
  return shape.length < 3 || records[1].step === Step.Windows
}

export function faultInWork(world: World): string | null {
  const { stack, inbox } = world
  const wrongClock = faultInClock(world)
  if (wrongClock !== null) return wrongClock
  const records = stack.records.slice(0, stack.depth)
  const shape = records.map(({ work }) => LETTERS[work] ?? '?').join('')
  if (!STACKS.test(shape)) return 'its windows and actions under way are in no possible order'
  const unsound = records.findIndex((record) => !isSoundRecord(world, record))
  if (unsound >= 0) return `entry ${unsound} of the work under way is no possible window or action`
  if (!fitsStage(world, shape)) return 'the work under way does not fit the stage of the phase'
  if (!fitsOffer(world, shape)) return 'the reactions under way do not fit the action that they answer'
  if (inbox.verb === Verb.None) return null
  const awaitsOrder = world.clock.offering !== 0 || stack.top === null || isWindow(stack.top)
  return isWellFormed(world, inbox) && !isImmediate(inbox.verb) && awaitsOrder
    ? null
    : 'its waiting command is impossible'
}
