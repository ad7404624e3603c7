import { type ActionOption, CombatStateType } from '../../../src/combat/index.ts'
import { remember } from '../state/remember.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { commanded, handState } from './orders.ts'
import { whyCannotCancel } from './waste.ts'

function withoutFutility(sandbox: Sandbox, option: ActionOption): ActionOption {
  const message = option.choice.type === 'skill' ? whyCannotCancel(sandbox, option.choice.skill) : null
  return message === null ? option : { ...option, answer: { ok: false, reason: 'invalid_target', message } }
}

const optionsOf: (sandbox: Sandbox) => readonly ActionOption[] = remember(
  (sandbox: Sandbox) => [sandbox.revision, handState(sandbox)],
  (sandbox: Sandbox): readonly ActionOption[] => {
    const state = handState(sandbox)
    const hasMenu =
      commanded(sandbox) !== null && state !== CombatStateType.Deploy && state !== CombatStateType.Planning
    return hasMenu ? sandbox.match.flow.actions().map((option) => withoutFutility(sandbox, option)) : []
  },
)

function turnOf(sandbox: Sandbox): string {
  return `${sandbox.match.battle.phase} ${commanded(sandbox)}`
}

export function canTrade(sandbox: Sandbox): boolean {
  return optionsOf(sandbox).some(({ choice }) => choice.type === 'trade')
}

export function isTrading(sandbox: Sandbox): boolean {
  return sandbox.ui.trading === turnOf(sandbox) && canTrade(sandbox)
}

export function toggleTrading(sandbox: Sandbox): void {
  sandbox.ui.trading = isTrading(sandbox) ? null : turnOf(sandbox)
  if (sandbox.match.flow.aim !== null) sandbox.match.flow.cancel()
  sandbox.refresh()
}

/** The selected unit's actions, in the order of their number keys. Trades are many, so they have a page of their own. */
export function menuOf(sandbox: Sandbox): readonly ActionOption[] {
  const trading = isTrading(sandbox)
  return optionsOf(sandbox).filter(({ choice }) => (choice.type === 'trade') === trading)
}
