// Does the actions that change the battle itself. What cannot be done in the middle of an action is noted for `settleEvents`.

import type { ActionRequest } from '../../components/rules/rulebook.ts'
import { Outcome } from '../../components/state/clock.ts'
import { Life, NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { mayLack } from '../queries/fog.ts'
import { idField } from '../queries/names.ts'
import { answerCall } from '../state/arrivals.ts'
import { countEvent, emit } from '../state/emit.ts'
import { changeTerrain } from '../state/ground.ts'
import { giveGear } from '../state/inventory.ts'
import { refreshLayout, unsettle } from '../state/layout.ts'

function call(world: World, unit: number): void {
  if (world.unit.life[unit] !== Life.Waiting || mayLack(world, world.unit.side[unit])) return
  world.chapter.called[unit] = 1
  if (world.exchange.scratch.resolving || !answerCall(world, unit)) unsettle(world)
}

/** A path takes the place of those under it. */
function askToSet(world: World, at: number, action: number): void {
  const paths = world.census.chapter?.paths ?? []
  const { nextSets } = world.chapter
  for (const [other, path] of paths.entries()) if (path.startsWith(`${paths[at]}.`)) nextSets[other] = 0
  nextSets[at] = action + 1
  unsettle(world)
}

function setFlag(world: World, index: number, name: string, value: number): void {
  if (world.chapter.flags[index] === value) return
  world.chapter.flags[index] = value
  if (world.rules.chapter?.rulesReadFlags) refreshLayout(world)
  if (countEvent(world)) emit(world, { type: 'flag', name, value })
}

/** A defeat beats a victory, as among the objectives. */
function decide(world: World, outcome: Outcome): void {
  const { verdict } = world.chapter
  if (verdict[0] !== Outcome.Defeat) verdict[0] = outcome
  world.objectivesStale = true
}

export function performChapterAction(world: World, { named, cell, unit, amount, chance }: ActionRequest): void {
  const action = world.rules.chapter?.actions[named]
  if (action === undefined || (chance >= 0 && !world.dice.chance(chance))) return
  const { spec, cells, index } = action
  switch (spec.type) {
    case 'arrive':
      call(world, unit)
      break
    case 'terrain':
      changeTerrain(world, spec.at === undefined ? [cell] : cells, index)
      break
    case 'give':
      if (unit !== NOBODY) giveGear(world, unit, index)
      break
    case 'team':
      if (unit === NOBODY) break
      world.chapter.nextTeam[unit] = index + 1
      unsettle(world)
      break
    case 'set':
      askToSet(world, index, named)
      break
    case 'flag':
      setFlag(world, index, spec.name ?? '', amount)
      break
    case 'say': {
      const speaker = (spec.unit ?? spec.on) === undefined ? NOBODY : unit
      if (countEvent(world)) emit(world, { type: 'say', text: spec.text ?? '', ...idField(world, 'speaker', speaker) })
      break
    }
    default:
      decide(world, spec.type === 'win' ? Outcome.Victory : Outcome.Defeat)
  }
}
