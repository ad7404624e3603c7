import type { Scenario, TeamName } from '../../../src/index.ts'

const known = new WeakMap<Scenario, readonly string[]>()

function findLacks({ units, victory, events }: Scenario): string[] {
  const has = (team: TeamName): boolean => units.some((unit) => unit.team === team)
  const starts = units.some(({ team, arrives }) => team === 'player' && !arrives)
  const needsFoes = victory.some(({ type }) => type === 'rout') && !events?.length
  return [
    ...(starts
      ? []
      : [has('player') ? 'It needs a player unit who is there from the start.' : 'It needs a player unit.']),
    ...(needsFoes && !has('enemy') ? ['It needs an enemy.'] : []),
  ]
}

/** What keeps a scenario that the schema takes from being a battle. */
export function lacksOf(scenario: Scenario): readonly string[] {
  const lacks = known.get(scenario) ?? findLacks(scenario)
  known.set(scenario, lacks)
  return lacks
}
