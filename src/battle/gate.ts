// The way in for a unit's commands: `check`, `submit` and the state machine all pass here.
import { Outcome } from '../../components/clock.ts'
import type { EventOf } from '../../components/events.ts'
import { type Intent, Verb } from '../../components/intent.ts'
import { Work } from '../../components/pending.ts'
import { NOBODY } from '../../components/unit.ts'
import type { World } from '../../components/world.ts'
import { checkStanding, precheck } from '../../systems/precheck/precheck.ts'
import type { Reason, Refusal } from '../../systems/protocol/refusals.ts'
import { coordinatesOfAll, idOf } from '../../systems/queries/names.ts'
import { blockerOf } from '../../systems/queries/routes.ts'
import { coordinatesOf } from '../../systems/rules/grid.ts'
import { encodeArguments, type UnitCommand, VERBS } from './encode-command.ts'
import { refuse } from './refusal-sentences.ts'
import type { QuoteView } from './views.ts'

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

/** What the command that was just admitted into `intent` would cost. */
export function quoteOf(world: World, intent: Intent): QuoteView {
  if (intent.verb < Verb.Move || intent.verb > Verb.Item)
    return { seconds: 0, energy: 0, sp: 0, path: [], exchange: false }
  const { quote, route } = world.scratch
  return {
    seconds: quote.seconds + quote.walkSeconds,
    energy: quote.energy + quote.walkSeconds * world.rules.tuning.moveEnergyPerSecond,
    sp: quote.sp,
    path: coordinatesOfAll(world, route.cells, route.length),
    exchange: quote.work === Work.Exchange,
  }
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
export function tellBlocked(world: World, intent: Intent, refusal: Refusal): void {
  const blocked = world.events !== null && intent.verb === Verb.Move ? blockage(world, intent, refusal.reason) : null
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
