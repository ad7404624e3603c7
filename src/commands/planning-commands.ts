// Planning commands, between the form that users write and the numbers that systems take.

import { CardKind, STAKES } from '../../components/definitions/cards.ts'
import { MAX_MODIFIERS, MAX_PLAYS, TENTHS } from '../../components/definitions/exchange-limits.ts'
import { type Intent, Verb } from '../../components/state/intent.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { modifierIds, withModifier } from '../../systems/exchange/modifiers.ts'
import { findCard } from '../../systems/exchange/setup.ts'
import { stakesName, stakesNamed } from '../../systems/exchange/stakes.ts'
import { idOrNull } from '../../systems/exchange/views.ts'
import type { PlanningCommand } from '../../systems/protocol/commands.ts'
import type { Reason } from '../../systems/protocol/refusals.ts'
import { unitNamed } from '../../systems/queries/fog.ts'
import { idField, idOf } from '../../systems/queries/names.ts'
import type { Fields } from '../scenario/values.ts'
import { show } from '../scenario/wording.ts'

type PlayCommand = Extract<PlanningCommand, { readonly type: 'play' }>

function isCount(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0
}

/** What is wrong with the form of a play, in a sentence; null if nothing is. A null field counts as left out. */
export function whyMalformedPlay({ card, target, start, index, stakes, modifiers }: Fields): string | null {
  const wanted = (field: string, given: unknown, what: string): string =>
    `A play's ${field} is ${what}, not ${show(given)}.`
  if (typeof card !== 'string') return wanted('card', card, "a card's id")
  if (typeof (target ?? '') !== 'string') return wanted('target', target, "a unit's id")
  if (!isCount(start ?? 0)) return wanted('start', start, `a whole number of tenths from 0 to ${TENTHS - 1}`)
  if (!isCount(index ?? 0)) return wanted('index', index, 'a whole number from 0')
  if (!STAKES.some((name) => name === (stakes ?? name))) return wanted('stakes', stakes, `one of ${STAKES.join(', ')}`)
  const ids = modifiers ?? []
  return Array.isArray(ids) && ids.every((id) => typeof id === 'string')
    ? null
    : wanted('modifiers', modifiers, "a list of cards' ids")
}

function encodeTarget(world: World, target: unknown, intent: Intent): Reason | null {
  if (target === undefined || target === null) return null
  if (typeof target !== 'string') return 'invalid_command'
  intent.target = unitNamed(world, intent.unit, target)
  return intent.target === NOBODY ? 'unknown_target' : null
}

function encodeCard(world: World, card: unknown, intent: Intent): Reason | null {
  if (typeof card !== 'string') return 'invalid_command'
  intent.slot = findCard(world, card)?.index ?? -1
  return intent.slot < 0 ? 'card_not_in_hand' : null
}

function encodeModifiers(world: World, modifiers: readonly string[], intent: Intent): Reason | null {
  if (modifiers.length > MAX_MODIFIERS) return 'too_many_modifiers'
  for (const id of modifiers) {
    const modifier = findCard(world, id)
    if (modifier?.kind !== CardKind.Modifier) return 'invalid_modifier'
    intent.modifiers = withModifier(intent.modifiers, modifier)
  }
  return null
}

function encodePlay(world: World, command: PlayCommand, intent: Intent): Reason | null {
  if (whyMalformedPlay({ ...command }) !== null) return 'invalid_command'
  const [start, index] = [command.start ?? -1, command.index ?? -1]
  const refusal = encodeCard(world, command.card, intent)
  if (refusal !== null) return refusal
  if (world.rules.cards[intent.slot].kind === CardKind.Modifier) {
    if (start >= 0 || command.modifiers?.length) return 'invalid_command'
    intent.start = Math.min(index, MAX_PLAYS)
    return null
  }
  // `index` means nothing from here on, so a play as `exchange` shows it can be made again.
  // Every start from the last tenth on is refused alike.
  intent.start = Math.min(start, TENTHS)
  intent.stakes = stakesNamed(command.stakes ?? 'guarded')
  return encodeTarget(world, command.target, intent) ?? encodeModifiers(world, command.modifiers ?? [], intent)
}

const VERBS = {
  play: Verb.Play,
  withdraw: Verb.Withdraw,
  holdReaction: Verb.HoldReaction,
  setPrimary: Verb.SetPrimary,
  commit: Verb.Commit,
} as const

/** Fills in `intent`, whose unit is already set. The command's fields come from users and may be anything. */
export function encodePlanning(world: World, command: PlanningCommand, intent: Intent): Reason | null {
  intent.fill(VERBS[command.type], intent.unit, NOBODY, 0, -1)
  if (!world.rules.timeline) return 'no_exchange'
  switch (command.type) {
    case 'play':
      return encodePlay(world, command, intent)
    case 'withdraw':
      if (!Number.isInteger(command.index)) return 'invalid_command'
      intent.slot = Math.max(-1, Math.min(command.index, MAX_PLAYS))
      return null
    case 'holdReaction':
      return command.card === null ? null : encodeCard(world, command.card, intent)
    case 'setPrimary':
      return command.target === undefined ? 'invalid_command' : encodeTarget(world, command.target, intent)
    case 'commit':
      return null
    default:
      return 'invalid_command'
  }
}

function decodePlay(world: World, unit: string, intent: Intent): PlayCommand {
  const { id: card, kind } = world.rules.cards[intent.slot]
  const place = kind === CardKind.Modifier ? { index: intent.start } : { start: intent.start }
  return {
    type: 'play',
    unit,
    card,
    ...idField(world, 'target', intent.target),
    ...(intent.start < 0 ? {} : place),
    ...(intent.modifiers === 0 ? {} : { modifiers: modifierIds(world, intent.modifiers) }),
    ...(intent.stakes === 0 ? {} : { stakes: stakesName(intent.stakes) }),
  }
}

/** For an intent that has passed its precheck. */
export function decodePlanning(world: World, intent: Intent): PlanningCommand {
  const unit = idOf(world, intent.unit)
  switch (intent.verb) {
    case Verb.Play:
      return decodePlay(world, unit, intent)
    case Verb.Withdraw:
      return { type: 'withdraw', unit, index: intent.slot }
    case Verb.HoldReaction:
      return { type: 'holdReaction', unit, card: intent.slot < 0 ? null : world.rules.cards[intent.slot].id }
    case Verb.SetPrimary:
      return { type: 'setPrimary', unit, target: idOrNull(world, intent.target) }
    default:
      return { type: 'commit', unit }
  }
}
