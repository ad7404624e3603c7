// Says what was given or varied in vain.

import type { StudyOptions } from '../balance/study/options.ts'
import { chaptersOf, type Playable } from '../campaign/campaign.ts'
import { changePlayable, matchPath } from '../campaign/change-campaign.ts'
import { ScenarioError, unreadValues, whyUnread } from '../scenario/index.ts'
import { count } from '../scenario/wording.ts'
import { printMessage } from './output.ts'
import type { ScenarioOptions } from './scenario-options.ts'

const MOST_PRINTED: number = 50

function warn(lines: readonly string[]): void {
  for (const line of lines.slice(0, MOST_PRINTED)) printMessage(`warning: ${line}`)
  if (lines.length > MOST_PRINTED) printMessage(`warning: no rule reads ${lines.length - MOST_PRINTED} more values`)
}

function variedInVain(scenario: Playable, { vary = [], compare, solve }: StudyOptions): string[] {
  const trials = [
    ...vary.flatMap((axis) => ('values' in axis ? axis.values : [axis.from]).map((value) => ({ [axis.path]: value }))),
    ...(compare ? [compare] : []),
    ...[solve ?? []].flat().map(({ path, from }) => ({ [path]: from })),
  ]
  const lines = trials.flatMap((changes) => {
    try {
      const changed = changePlayable(scenario, changes)
      return Object.keys(changes).flatMap((path) => {
        // A change that takes something away may leave nothing at its path.
        const matches = matchPath(changes[path] === null ? scenario : changed, path)
        if (matches.some((match) => whyUnread(match.scenario, match.path) === undefined)) return []
        return [`${path} is varied in vain: ${whyUnread(matches[0].scenario, matches[0].path)}`]
      })
    } catch (error) {
      // The study refuses it, with the cause.
      if (error instanceof ScenarioError) return []
      throw error
    }
  })
  return [...new Set(lines)]
}

/** It says nothing if there are plugins, which may read anything. */
export function warnOfUnread(scenario: Playable, { plugin }: ScenarioOptions, study: StudyOptions = {}): void {
  if (plugin?.length) return
  const chapters = chaptersOf(scenario).map((chapter) =>
    unreadValues(chapter).map(
      ({ path, reason, others }) => `${path}${others > 0 ? ` and ${count(others)} more like it` : ''}: ${reason}`,
    ),
  )
  const isInAll = (line: string): boolean => chapters.every((lines) => lines.includes(line))
  const given = new Set(
    chapters.flatMap((lines, index) => lines.map((line) => (isInAll(line) ? line : `chapters.${index}.${line}`))),
  )
  warn([...variedInVain(scenario, study), ...given])
}
