// The two units whose forecast shows what the rules come to.
import { applyChanges, type Battle, type Forecast, type Scenario, type UnitView } from '../../../src/index.ts'
import { draftOf, ifValid } from '../state/draft.ts'
import { openBattle } from '../state/open-battle.ts'
import { type Sandbox, WATCHING } from '../state/sandbox.ts'

export interface Pair {
  readonly attacker?: string
  readonly defender?: string
}

export interface Reading {
  readonly attacker: UnitView
  readonly defender: UnitView
  readonly forecast: Forecast
  /** Those who could take either place. */
  readonly others: readonly UnitView[]
}

/** Of each side. A crowd's others are picked on the board. */
const MOST_OFFERED = 50
const MOST_TRIED = 10

export function areFoes(a: UnitView, b: UnitView): boolean {
  return (a.team === 'enemy') !== (b.team === 'enemy')
}

function readingIn(battle: Battle, { attacker: first, defender: second }: Pair): Reading | null {
  const { units, weapons } = battle.scenario
  const listed = [false, true].flatMap((isEnemy) =>
    units.filter(({ team }) => (team === 'enemy') === isEnemy).slice(0, MOST_OFFERED),
  )
  const ids = new Set([...listed, ...units.filter(({ id }) => id === first || id === second)].map(({ id }) => id))
  const others = [...ids].map((id) => battle.unit(id)).filter(({ alive, at }) => alive && at !== null)
  const isArmed = ({ weapon }: UnitView): boolean => weapon !== null && weapons[weapon].healing === undefined
  const against = (attacker: UnitView): Reading | null => {
    const away = ({ at }: UnitView): number =>
      at && attacker.at ? Math.hypot(at[0] - attacker.at[0], at[1] - attacker.at[1]) : 0
    const foes = others.filter((unit) => areFoes(unit, attacker)).sort((a, b) => away(a) - away(b))
    const defender = foes.find(({ id }) => id === second) ?? foes.find(isArmed) ?? foes.at(0)
    return defender ? { attacker, defender, others, forecast: battle.forecast(attacker.id, defender.id) } : null
  }
  const chosen = others.find(({ id }) => id === first)
  // A pair in which both strike shows the most.
  const readings = (chosen ? [chosen] : others.slice(0, MOST_TRIED)).map(against)
  return readings.find((each) => each?.forecast.allowed && each.forecast.defenderCanCounter) ?? readings.at(0) ?? null
}

/** Two of one class, for a scenario that has yet to get its armies. */
function withExamples(scenario: Scenario): Scenario {
  const unitClass = scenario.units.at(0)?.class ?? 'warrior'
  const units = ['player', 'enemy'].map((team, x) => ({ id: `Any ${team}`, team, at: [x, 0], class: unitClass }))
  const map = { width: 2, height: 1 }
  return applyChanges(scenario, { units, map, events: null, victory: [{ type: 'rout' }], defeat: [] })
}

/** From the fight if it has a pair left, and is not waiting to take a change; and else from the start. */
export function readingOf({ battle, scenario }: Sandbox, pair: Pair): Reading | null {
  const fresh = (start: Scenario): Reading | null => readingIn(openBattle({ draft: draftOf(start) }, WATCHING), pair)
  const now = battle.scenario === battle.nextScenario ? readingIn(battle, pair) : null
  return now ?? fresh(scenario) ?? ifValid(() => fresh(withExamples(scenario)))
}
