// The paths that the form offers. Any other can be typed.
import { type Scenario, STATS, settingsUnder } from '../../../src/index.ts'
import { remember } from '../state/remember.ts'

const MOST_UNITS = 24

export const numbersOf: (scenario: Scenario) => readonly string[] = remember(
  () => [],
  (scenario: Scenario): string[] => {
    const units = scenario.units.slice(0, MOST_UNITS)
    const weapons = units.flatMap(
      (unit) => (unit.weapon === undefined ? scenario.classes[unit.class].weapon : unit.weapon) ?? [],
    )
    const holders = [
      ...units.map(({ id }) => `units.${id}`),
      ...new Set(weapons.map((id) => `weapons.${id}`)),
      'tuning',
    ]
    const settings = holders.flatMap((holder) => settingsUnder(scenario, holder))
    return [
      ...['enemy', 'player'].flatMap((team) => STATS.map((stat) => `units.@${team}.stats.${stat}+`)),
      ...settings.filter(({ kind, unread }) => kind === 'number' && unread === undefined).map(({ path }) => path),
    ]
  },
)
