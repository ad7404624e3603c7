import { Team } from '../../components/definitions/vocabulary.ts'
import { Outcome } from '../../components/state/clock.ts'
import { Life, NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { idOf } from '../../systems/queries/names.ts'
import { isWithin } from './check-intent.ts'

function faultInColumns({ chapter, rules, roster, unit, census }: World): string | null {
  const within = (data: ArrayLike<number>, min: number, max: number): boolean =>
    Array.from(data).every((value) => isWithin(value, min, max))
  const areSets = (sets: Int32Array): boolean =>
    sets.every((set, path) => {
      const action = rules.chapter?.actions[set - 1]
      return set === 0 || (action?.spec.type === 'set' && action.index === path)
    })
  const fits = {
    'unit.team': within(unit.team, 0, Team.Enemy),
    'unit.gear': within(unit.gear, -1, rules.gear.length - 1),
    'chapter.flags': within(chapter.flags, -(2 ** 31), 2 ** 31),
    'chapter.ground': within(chapter.ground, 0, census.terrain.length),
    'chapter.sets': areSets(chapter.sets),
    'chapter.nextSets': areSets(chapter.nextSets),
    'chapter.verdict': within(chapter.verdict, Outcome.None, Outcome.Defeat),
    'chapter.nextTeam': within(chapter.nextTeam, 0, census.chapter?.teams ? Team.Enemy + 1 : 0),
    'chapter.passenger': within(chapter.passenger, NOBODY, roster.count),
  }
  const unfit = Object.entries(fits).find(([, sound]) => !sound)
  return unfit === undefined ? null : `${unfit[0]} holds a value that it cannot`
}

/** It comes first, since the other checks look up gear. */
export function faultInChapter(world: World): string | null {
  const { chapter, roster } = world
  const { life } = world.unit
  const wrong = world.rules.chapter === null ? null : faultInColumns(world)
  if (wrong !== null) return wrong
  const carriers = new Int32Array(chapter.passenger.length)
  for (const passenger of chapter.passenger) carriers[passenger]++
  for (let unit = 1; unit <= roster.count; unit++) {
    if ((carriers[unit] ?? 0) !== (life[unit] === Life.Carried ? 1 : 0))
      return `${idOf(world, unit)} breaks the rule that a unit has one carrier while it is carried, and else none`
  }
  return chapter.passenger[NOBODY] ? 'chapter.passenger holds a value that it cannot' : null
}
