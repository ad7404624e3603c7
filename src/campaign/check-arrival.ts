// Finds before any battle what would keep a party out of a later chapter.
import { takeChapterCensus } from '../../systems/setup/chapter-census.ts'
import { takeGrowthCensus } from '../../systems/setup/growth-census.ts'
import { inventoryOf, sectionOfGear } from '../../systems/setup/loadout.ts'
import { type CatalogueName, type Problem, parseScenario, type Scenario, ScenarioError } from '../scenario/index.ts'
import { show } from '../scenario/wording.ts'
import { fullestParty } from './roster.ts'

type Entry = readonly [section: CatalogueName, id: string]

/** What the party may find, become or learn in these chapters. */
function gainsIn(chapters: readonly Scenario[]): Entry[] {
  const party = fullestParty(chapters)
  const found = chapters.flatMap((chapter) =>
    (takeChapterCensus(chapter)?.gear ?? []).map((id): Entry => [sectionOfGear(chapter, id), id]),
  )
  const gear = [...found.map(([, id]) => id), ...party.flatMap(inventoryOf)]
  const grown = chapters.flatMap((chapter) => {
    const { careers, learnable } = takeGrowthCensus(
      { ...chapter, units: party.filter((unit) => Object.hasOwn(chapter.classes, unit.class)) },
      gear,
    )
    return [
      ...[...(careers?.values() ?? [])].flat().map((id): Entry => ['classes', id]),
      ...learnable.map((id): Entry => ['skills', id]),
    ]
  })
  return [...found, ...grown]
}

function missingFrom(chapter: Scenario, earlier: readonly Scenario[]): Problem[] {
  const missing = gainsIn(earlier).filter(([section, id]) => !Object.hasOwn(chapter[section], id))
  return Array.from(new Map(missing.map(([section, id]) => [id, section])), ([id, section]) => ({
    path: section,
    keys: [section],
    message: `lacks ${show(id)}, which the party may bring; define it in a file that every chapter extends`,
  }))
}

/** @throws {ScenarioError} unless the chapter has a place for all who may come, and knows all that they may bring. */
export function checkArrival(chapter: Scenario, earlier: readonly Scenario[]): void {
  try {
    // With all of them in, nobody is absent, and a lord is missed if there is none.
    parseScenario(chapter, { party: fullestParty(earlier) })
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error
    throw new ScenarioError(error.problems.map((each) => ({ ...each, message: `with the party in, ${each.message}` })))
  }
  const missing = missingFrom(chapter, earlier)
  if (missing.length > 0) throw new ScenarioError(missing)
}
