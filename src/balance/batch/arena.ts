// The one place where the balance lab makes battles.
import type { Battle } from '../../battle/battle.ts'
import { createBattle } from '../../battle/battle.ts'
import { applyChanges, parseScenario } from '../../scenario/index.ts'
import { BalanceError } from './errors.ts'
import type { BatchSetup, Changes } from './job.ts'

/** Hands out the same starting position again and again, each time with new dice. */
export interface Arena {
  /** For what all its battles share: the scenario, definitions and board. */
  readonly model: Battle
  begin(seed: string): Battle
}

export function openArena({ scenario, save }: BatchSetup, changes: Changes): Arena {
  if ((scenario === undefined) === (save === undefined)) {
    throw new BalanceError('A batch starts from either a scenario or a save.')
  }
  if (save) throw new BalanceError('A batch cannot start from a save yet.')
  const battle = createBattle(applyChanges(parseScenario(scenario), changes), { history: false })
  return {
    model: battle,
    begin: (seed) => {
      battle.reset(seed)
      return battle
    },
  }
}
