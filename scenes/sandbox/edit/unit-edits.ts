import {
  applyChanges,
  type Coordinates,
  type EventSpec,
  type Problem,
  type Scenario,
  setPath,
  type TeamName,
  type UnitInput,
  type UnitSpec,
} from '../../../src/index.ts'
import { problemsOf } from '../state/draft.ts'
import { renumbered } from '../state/renumber.ts'
import { listed } from '../state/words.ts'
import type { Tell } from './refusal.ts'
import { eventLook, type Objective, objectiveLook } from './things.ts'

export type Recruit = Omit<UnitInput, 'id' | 'at'>

const ID_PREFIXES: Readonly<Record<TeamName, string>> = { player: 'P', ally: 'A', enemy: 'E' }

/** It goes last, and takes no id of the `removed`, who may come back. */
export function addUnit(
  scenario: Scenario,
  at: Coordinates,
  recruit: Recruit,
  removed: readonly UnitSpec[] = [],
): Scenario {
  const { units, absent = [] } = scenario
  const taken = new Set([...absent, ...[...units, ...removed].map(({ id }) => id)])
  const prefix = ID_PREFIXES[recruit.team]
  let number = units.filter(({ team }) => team === recruit.team).length + 1
  while (taken.has(`${prefix}${number}`)) number++
  return setPath(scenario, 'units', [...units, { ...recruit, id: `${prefix}${number}`, at }])
}

/** Whether a problem lies at these keys, or under them. */
function isAtFault(problems: readonly Problem[], ...keys: (string | number)[]): boolean {
  return problems.some((problem) => keys.every((key, depth) => problem.keys[depth] === key))
}

type Script = Required<Pick<Scenario, 'victory' | 'defeat' | 'events'>>

/** Without what is at fault, whose names are added to `gone`. */
function pruned(script: Script, problems: readonly Problem[], gone: string[]): Script {
  const removed: Record<keyof Script, number[]> = { victory: [], defeat: [], events: [] }
  const keeps = (list: keyof Script, index: number, name: string, isKept: boolean): boolean => {
    if (!isKept) {
      removed[list].push(index)
      gone.push(name)
    }
    return isKept
  }
  const isSound = (list: 'victory' | 'defeat', goal: Objective, index: number): boolean =>
    keeps(list, index, `the goal “${objectiveLook(goal).name}”`, !isAtFault(problems, list, index))
  const victory = script.victory.filter((goal, index) => isSound('victory', goal, index))
  const defeat = script.defeat.filter((goal, index) => isSound('defeat', goal, index))
  let events: readonly EventSpec[] = script.events.flatMap((event, index) => {
    const name = `the event “${eventLook(event).name}”`
    const actions = event.do.filter((_, at) => !isAtFault(problems, 'events', index, 'do', at))
    const isOrphan = ['unit', 'target'].some((field) => isAtFault(problems, 'events', index, field))
    if (!keeps('events', index, name, actions.length > 0 && !isOrphan)) return []
    if (actions.length < event.do.length) gone.push(`part of ${name}`)
    return [{ ...event, do: actions }]
  })
  for (const [list, indices] of Object.entries(removed)) events = renumbered(events, list, indices)
  return { victory, defeat, events }
}

/** The objectives, events and actions that can't do without the unit go with it. */
export function removeUnit(scenario: Scenario, id: string, tell: Tell): Scenario {
  const { victory, defeat, events = [] } = scenario
  const units = scenario.units.filter((unit) => unit.id !== id)
  const gone: string[] = []
  let script: Script = { victory, defeat, events }
  const without = (): Scenario =>
    applyChanges(scenario, {
      units,
      victory: script.victory.length === 0 && victory.length > 0 ? [{ type: 'rout' }] : script.victory,
      defeat: script.defeat.length === 0 && defeat.length > 0 ? [{ type: 'allUnitsDie' }] : script.defeat,
      events: script.events.length === 0 ? null : script.events,
    })
  // What goes may have been needed in its turn.
  for (let before = -1; gone.length > before; ) {
    before = gone.length
    script = pruned(script, problemsOf(without), gone)
  }
  const name = scenario.units.find((unit) => unit.id === id)?.name ?? id
  if (gone.length > 0) tell(`With ${name} went ${listed([...new Set(gone)])}. Undo brings all back.`)
  return without()
}
