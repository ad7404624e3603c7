// The one place where the balance lab makes battles.
import type { Battle } from '../../battle/battle.ts'
import { createBattle, loadBattle } from '../../battle/create-battle.ts'
import type { PluginOptions } from '../../plugins/plugin.ts'
import { applyChanges, parseScenario } from '../../scenario/index.ts'
import { BalanceError } from './errors.ts'
import type { BatchSetup, Changes } from './job.ts'

/** Hands out the same starting position again and again, each time with new dice. */
export interface BattleFactory {
  /** For what all its battles share: the scenario, definitions and board. */
  readonly model: Battle
  begin(seed: string): Battle
}

export function createBattleFactory(
  { scenario, save }: BatchSetup,
  changes: Changes,
  { plugins }: PluginOptions,
): BattleFactory {
  if ((scenario === undefined) === (save === undefined)) {
    throw new BalanceError('A batch starts from either a scenario or a save.')
  }
  return save ? fromPosition(openPosition(save, changes, { plugins })) : fromStart(scenario, changes, { plugins })
}

function fromStart(scenario: unknown, changes: Changes, { plugins = [] }: PluginOptions): BattleFactory {
  const battle = createBattle(applyChanges(parseScenario(scenario, { plugins }), changes), { plugins, history: false })
  return {
    model: battle,
    begin: (seed) => {
      battle.reset(seed)
      return battle
    },
  }
}

/** A saved battle with some live changes made. */
export function openPosition(
  save: Uint8Array | readonly number[],
  changes: Changes,
  { plugins }: PluginOptions,
): Battle {
  const position = loadBattle(Uint8Array.from(save), { plugins, history: false })
  for (const [path, value] of Object.entries(changes)) {
    const answer = position.submit({ type: 'set', path, value })
    if (!answer.ok) throw new BalanceError(answer.message)
  }
  return position
}

function fromPosition(position: Battle): BattleFactory {
  const battle = position.clone()
  const start = battle.snapshot()
  return {
    model: position,
    begin: (seed) => {
      battle.restore(start)
      battle.reseed(seed)
      return battle
    },
  }
}
