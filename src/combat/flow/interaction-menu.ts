// The menu's entries for trading, rescuing, dropping, visiting and talking.

import type { Coordinates } from '../../../components/definitions/vocabulary.ts'
import type { InteractionCommand } from '../../../systems/protocol/commands.ts'
import type { Reason } from '../../../systems/protocol/refusals.ts'
import { INTERACTIONS } from '../../../systems/queries/decision.ts'
import type { Battle } from '../../battle/battle.ts'
import type { SideView } from '../../battle/side-view.ts'
import type { UnitView } from '../../views/views.ts'
import type { ActionChoice } from './types.ts'

export type InteractionChoice = Extract<ActionChoice, { type: InteractionCommand['type'] }>

/** With these it stays on the menu, to say why not. With any other refusal there is nothing to offer. */
const WORTH_SAYING: readonly Reason[] = ['insufficient_time', 'no_key', 'already_carrying']

export function isInteraction(choice: ActionChoice): choice is InteractionChoice {
  return INTERACTIONS.some((type) => type === choice.type)
}

function tradesWith(unit: UnitView, other: UnitView): Extract<InteractionChoice, { type: 'trade' }>[] {
  const [ours, theirs] = [unit, other].map(({ inventory }) => [...new Set(inventory.map(({ id }) => id))])
  return [
    ...ours.map((give) => ({ type: 'trade', give }) as const),
    ...theirs.map((take) => ({ type: 'trade', take }) as const),
    ...ours.flatMap((give) =>
      theirs.filter((take) => take !== give).map((take) => ({ type: 'trade', give, take }) as const),
    ),
  ]
}

export function interactionChoices(battle: Battle | SideView, unit: UnitView, at: Coordinates): InteractionChoice[] {
  const around = battle.neighbours(at)
  const others = around.flatMap((cell) => battle.cell(cell)?.occupant ?? []).map((id) => battle.unit(id))
  const isOffered = (command: InteractionCommand): boolean => {
    const answer = battle.check(command)
    return answer.ok || WORTH_SAYING.includes(answer.reason)
  }
  const withAny = (type: 'talk' | 'rescue'): InteractionChoice[] =>
    others.some(({ id }) => isOffered({ type, unit: unit.id, target: id })) ? [{ type }] : []
  const trades = (battle.scenario.tuning.trade ? others : []).flatMap((other) =>
    tradesWith(unit, other).filter((choice) => isOffered({ ...choice, unit: unit.id, target: other.id })),
  )
  return [
    ...withAny('talk'),
    ...[at, ...around].flatMap((cell): InteractionChoice[] =>
      isOffered({ type: 'visit', unit: unit.id, at: cell }) ? [{ type: 'visit', at: cell }] : [],
    ),
    ...(unit.carrying === undefined ? withAny('rescue') : [{ type: 'drop' } as const]),
    ...new Map(trades.map((choice) => [JSON.stringify(choice), choice])).values(),
  ]
}

/** `gear` gives the name of a weapon or an item. */
export function interactionLabel(
  battle: Battle | SideView,
  unit: UnitView,
  choice: InteractionChoice,
  gear: (id: string) => string,
): string {
  switch (choice.type) {
    case 'trade':
      if (choice.give === undefined) return `Take ${gear(choice.take ?? '')}`
      return choice.take === undefined
        ? `Give ${gear(choice.give)}`
        : `Swap ${gear(choice.give)} for ${gear(choice.take)}`
    case 'visit': {
      const lock = choice.at && battle.cell(choice.at)?.lock
      return lock ? `Open the ${lock.kind}` : 'Visit'
    }
    case 'drop':
      return `Drop ${unit.carrying === undefined ? '' : battle.unit(unit.carrying).name}`
    default:
      return choice.type === 'talk' ? 'Talk' : 'Rescue'
  }
}
