// The way in for a unit's commands: `check`, `submit` and the state machine all pass here.

import type { EventOf } from '../../components/events/events.ts'
import { Outcome } from '../../components/state/clock.ts'
import { type Intent, Verb } from '../../components/state/intent.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { asKnownTo } from '../../systems/fog/lens.ts'
import { checkStanding, precheck } from '../../systems/precheck/precheck.ts'
import type { Reason, Refusal } from '../../systems/protocol/refusals.ts'
import { idOf } from '../../systems/queries/names.ts'
import { blockerOf } from '../../systems/queries/routes.ts'
import { coordinatesOf } from '../../systems/rules/grid.ts'
import { encodeArguments, type UnitCommand, VERBS } from './encode-command.ts'
import { refuse } from './refusal-sentences.ts'

function reasonAgainst(
  world: World,
  command: UnitCommand,
  intent: Intent,
  mayCommand: (unit: number) => boolean,
): Reason | null {
  if (intent.unit === NOBODY) return typeof command.unit === 'string' ? 'unknown_unit' : 'invalid_command'
  if (world.clock.outcome !== Outcome.None) return 'battle_over'
  const malformed = encodeArguments(world, command, intent)
  if (world.inbox.verb !== Verb.None) return 'busy'
  const unfit = checkStanding(world, intent)
  if (unfit !== null) return unfit
  if (intent.verb !== Verb.Deploy && !mayCommand(intent.unit)) return 'not_manual'
  return malformed ?? precheck(world, intent)
}

/** Null if the command is good, and then `intent` holds it and scratch its quote. It changes nothing else. */
export function admit(
  world: World,
  command: UnitCommand,
  intent: Intent,
  mayCommand: (unit: number) => boolean,
): Refusal | null {
  const verb = typeof command === 'object' && command !== null ? VERBS.get(command.type) : undefined
  intent.clear()
  if (verb === undefined) {
    return {
      ok: false,
      reason: 'invalid_command',
      message: `A command's type is one of: ${[...VERBS.keys(), 'set'].join(', ')}.`,
    }
  }
  intent.fill(verb, world.roster.byId.get(command.unit) ?? NOBODY, NOBODY, 0, -1)
  const reason = reasonAgainst(world, command, intent, mayCommand)
  return reason === null ? null : refuse(world, reason, command)
}

function blockage(world: World, { unit, cell }: Intent, reason: Reason): [number, EventOf<'blocked'>['reason']] | null {
  const { inbox } = world
  // A walk is taken all at once, so only a move that is accepted and not yet carried out reserves a cell.
  if (reason === 'busy') return inbox.verb === Verb.Move && inbox.cell === cell ? [cell, 'ReservedThisTurn'] : null
  const blocker = reason === 'occupied' || reason === 'no_path' ? blockerOf(world, unit, cell) : NOBODY
  if (blocker === NOBODY) return null
  return [world.unit.cell[blocker], world.unit.side[blocker] === world.unit.side[unit] ? 'Occupied' : 'Enemy']
}

/** Tells listeners who stood in the way of a refused move. */
export function emitBlocked(world: World, intent: Intent, refusal: Refusal): void {
  if (world.events === null || intent.verb !== Verb.Move) return
  const blocked = asKnownTo(world, world.unit.side[intent.unit], () => blockage(world, intent, refusal.reason))
  if (blocked === null) return
  const at = coordinatesOf(world.board, blocked[0])
  world.events?.push({
    type: 'blocked',
    unit: idOf(world, intent.unit),
    at,
    reason: blocked[1],
    seq: world.clock.seq,
    actionId: 0,
  })
}
