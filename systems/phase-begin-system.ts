import type { Fog } from '../components/fog.ts'
import { TriggerBit } from '../components/rules/rule-set.ts'
import { Stage } from '../components/state/clock.ts'
import { type Query, With } from '../components/state/ecs.ts'
import { Life, NOBODY } from '../components/state/unit.ts'
import type { World } from '../components/world.ts'
import { settleEvents } from './actions/settle-events.ts'
import { fireRoundEvents } from './effects/events.ts'
import { fire } from './effects/triggers.ts'
import { noteEveryone, updateFog } from './fog/update.ts'
import { isActionInProgress } from './queries/decision.ts'
import { fogOver } from './queries/fog.ts'
import { isAlive } from './queries/units.ts'
import { EPSILON } from './rules/rounding.ts'
import { sideOfPhase } from './rules/time.ts'
import { arrive } from './state/arrivals.ts'
import { releaseCharge } from './state/charges.ts'
import { tickOverTime } from './state/lingering.ts'
import { emitPhase } from './state/phases.ts'

const AFFLICTED: Query = With.Unit | With.Effects
const CASTERS: Query = With.Unit | With.Cooldowns
export const PHASE_BEGIN_QUERIES: readonly Query[] = [AFFLICTED, CASTERS]

/** Opens a phase with its arrivals and what effects do over time, counts down Idle, and releases the fullRound skills that fall due. */
export function PhaseBeginSystem(world: World): void {
  const { clock } = world
  if (clock.stage > Stage.Due) return
  if (clock.stage === Stage.Begin) begin(world)
  else if (clock.stage === Stage.Idle) idle(world)
  if (clock.stage === Stage.Due) releaseNextDue(world)
}

function begin(world: World): void {
  emitPhase(world, 'begin')
  arrive(world)
  const { chapter } = world.rules
  if (chapter !== null) fireRoundEvents(world, chapter)
  sufferOverTime(world)
  if (chapter !== null) settleEvents(world)
  const fog = fogOver(world)
  if (fog === null) capturePositions(world)
  else refreshSight(world, fog)
  world.clock.stage = Stage.Refresh
}

/** Sight may go by anything, such as the round or a friend's aura. Under fog, each side's AI draws its own picture. */
function refreshSight(world: World, fog: Fog): void {
  if (world.rules.sightVaries) noteEveryone(world, fog)
  updateFog(world, fog)
}

function sufferOverTime(world: World): void {
  const { side, statuses } = world.unit
  const { lingering } = world.effects
  const anyone = (world.rules.triggersWithoutStatus & TriggerBit.PhaseBegin) !== 0
  const afflicted = world.ecs.members[AFFLICTED]
  const acting = sideOfPhase(world.clock.phase)
  for (let i = 0; i < afflicted.length; i++) {
    const unit = afflicted[i]
    if (!anyone && (statuses[unit] | lingering[unit]) === 0) continue
    if (side[unit] !== acting || !isAlive(world, unit)) continue
    fire(world, TriggerBit.PhaseBegin, unit, NOBODY, 0)
    if (lingering[unit] !== 0) tickOverTime(world, unit)
  }
}

/** The AI's flow fields are built, when first needed, from this picture, so that a loaded battle builds the same ones. */
function capturePositions({ ai, unit: { life, cell, side }, roster, clock }: World): void {
  const { phaseCell, stood } = ai
  const justActed = clock.phase > 1 ? sideOfPhase(clock.phase - 1) : -1
  let changes = 0
  // By masks, since in a mingled army no processor can predict whose side the next unit is on.
  for (let unit = 1; unit <= roster.count; unit++) {
    const now = cell[unit] & (0 - +(life[unit] === Life.Alive))
    const moved = now ^ phaseCell[unit]
    const turned = (+(moved === 0) ^ stood[unit]) & +(side[unit] === justActed)
    changes |= moved | turned
    stood[unit] ^= turned
    phaseCell[unit] = now
  }
  if (changes !== 0) ai.changedPhase = clock.phase
}

function idle(world: World): void {
  const { clock } = world
  clock.idleLeft = Math.max(0, clock.idleLeft - world.dt)
  if (clock.idleLeft > EPSILON || isActionInProgress(world)) return
  clock.idleLeft = 0
  clock.stage = Stage.Due
}

function releaseNextDue(world: World): void {
  const { clock } = world
  const casters = world.ecs.members[CASTERS]
  while (clock.cursor < casters.length) {
    const unit = casters[clock.cursor++]
    if (world.cooldowns.chargeDue[unit] !== clock.phase) continue
    releaseCharge(world, unit)
    return
  }
  clock.cursor = 0
  clock.stage = Stage.Turns
}
