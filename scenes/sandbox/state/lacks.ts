import type { Scenario, TeamName } from '../../../src/index.ts'

const known = new WeakMap<Scenario, readonly string[]>()

function findLacks({ units, victory, defeat, events = [] }: Scenario): string[] {
  const turnsCoats = events.some((event) => event.do.some(({ type }) => type === 'team'))
  const has = (team: TeamName): boolean => units.some((unit) => unit.team === team)
  const hasSide = has('player') || (has('ally') && !defeat.some(({ type }) => type === 'allUnitsDie'))
  const hasFoe = has('enemy') || turnsCoats || !victory.some(({ type }) => type === 'rout')
  return [...(hasSide ? [] : ['It needs a player unit.']), ...(hasFoe ? [] : ['It needs an enemy.'])]
}

/** What keeps a scenario that the schema takes from being a battle. */
export function lacksOf(scenario: Scenario): readonly string[] {
  const lacks = known.get(scenario) ?? findLacks(scenario)
  known.set(scenario, lacks)
  return lacks
}
