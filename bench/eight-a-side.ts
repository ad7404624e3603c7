import type { ScenarioInput } from '../src/index.ts'

const ARMY: readonly string[] = ['warrior', 'knight', 'thief', 'warrior', 'knight', 'archer', 'mage', 'archer']
export const EIGHT_A_SIDE: ScenarioInput = {
  name: 'Eight a side',
  melee: 'classic',
  map: { grid: 'hex', width: 12, height: 8 },
  units: ARMY.flatMap((unitClass, row) => [
    { id: `P${row + 1}`, team: 'player', at: [2, row], class: unitClass },
    { id: `E${row + 1}`, team: 'enemy', at: [9, row], class: unitClass },
  ]),
}
