import { expect } from 'vitest'
import { createBattle } from '../../src/battle/create-battle.ts'
import { createBattleFlow, type Position } from '../../src/combat/index.ts'
import type { Control } from '../../src/views/views.ts'
import type { Answer } from '../../systems/protocol/refusals.ts'
import { duel, type Setup } from '../battle/combat/arena.ts'

export function ok(...answers: Answer[]) {
  expect(answers).toEqual(answers.map(() => ({ ok: true })))
}

export const written = (cells: readonly Position[]) => cells.map(({ x, y }) => `${x}${y}`).sort()

/** A duel that is still deploying. The enemy B stands idle at (4,0), unless the setup says otherwise. */
export function deploying(setup: Setup = {}, control: Control = { player: 'manual' }) {
  const battle = createBattle(duel({ ...setup, B: { at: [4, 0], ai: 'idle', ...setup.B } }), { control })
  return { battle, flow: createBattleFlow(battle) }
}

/** The same, at its first decision. */
export function playing(setup: Setup = {}, control?: Control) {
  const { battle, flow } = deploying(setup, control)
  flow.confirmDeployment()
  flow.run()
  const menu = () => flow.actions().map(({ label, answer }) => (answer.ok ? label : `${label}: ${answer.reason}`))
  return { battle, flow, menu }
}

/** The same, with A provisionally at (3,0), next to B. */
export function advanced(setup: Setup = {}, control?: Control) {
  const game = playing(setup, control)
  ok(game.flow.selectUnit('A'), game.flow.selectDestination([3, 0]))
  return game
}
