// Every battle of the page is made here.

import { type Battle, type Control, createBattle, loadBattle, type Scenario } from '../../../src/index.ts'
import { withPlugins } from './plugins.ts'

export function startBattle(scenario: Scenario, control: Control): Battle {
  return createBattle(scenario, { ...withPlugins, control })
}

export function resumeBattle(save: Uint8Array, control: Control): Battle {
  return loadBattle(save, { ...withPlugins, control })
}
