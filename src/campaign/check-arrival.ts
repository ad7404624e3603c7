// Finds before any battle what would keep a party out of a later chapter.
import { parseScenario, type Scenario, ScenarioError } from '../scenario/index.ts'
import { fullestParty } from './roster.ts'

/** @throws {ScenarioError} unless the chapter has a place for all who may come, and knows all that they may bring. */
export function checkArrival(chapter: Scenario, earlier: readonly Scenario[]): void {
  try {
    // With all of them in, nobody is absent, and a lord is missed if there is none.
    parseScenario(chapter, { party: fullestParty(earlier) })
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error
    throw new ScenarioError(error.problems.map((each) => ({ ...each, message: `with the party in, ${each.message}` })))
  }
}
