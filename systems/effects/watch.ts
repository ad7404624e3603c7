// Overwatch: a `foeMoves` effect with `watch` looks at each step of a walk, which stops where it is set off.
import { TriggerBit } from '../../components/rules/rule-set.ts'
import type { Firing } from '../../components/rules/rulebook.ts'
import { IdList } from '../../components/scratch/scratch.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { mayTrigger } from '../queries/effects.ts'
import { loadFighter, loadFighterAt } from '../queries/fighters.ts'
import { sees, traceLine } from '../queries/line-of-sight.ts'
import { sortIds, unitsWithin } from '../queries/nearby.ts'
import { distance } from '../rules/grid.ts'
import { addFirings } from './requests.ts'

/** Reused, so that a walk that nobody watches allocates nothing. */
const watchers: IdList = new IdList()

/** Those of the other side with a `foeMoves` effect who could watch `unit` after so many steps, in scenario order. The next call refills it. */
export function watchersOf(world: World, unit: number, steps: number): IdList {
  const { side, cell } = world.unit
  unitsWithin(world, cell[unit], 1, world.rules.watchRange + steps, watchers)
  let kept = 0
  for (let at = 0; at < watchers.length; at++) {
    const other = watchers.ids[at]
    if (side[other] !== side[unit] && mayTrigger(world, other, TriggerBit.FoeMoves)) watchers.ids[kept++] = other
  }
  watchers.length = kept
  sortIds(watchers)
  return watchers
}

/** Whether `unit` would set off a watch of `watcher`'s on `cell`, after so many steps. It uses the spare fighters. */
function setsOff(world: World, watcher: number, unit: number, cell: number, steps: number): boolean {
  const { self, foe, situation } = world.scratch.spare
  const post = world.unit.cell[watcher]
  const away = distance(world.board, post, cell)
  if (away > world.rules.watchRange || !sees(world, post, cell)) return false
  loadFighter(world, self, watcher)
  loadFighterAt(world, foe, unit, cell, world.unit.equipped[unit])
  foe.moved += steps
  foe.initiating = 1
  self.initiating = situation.damage = situation.killed = situation.critical = 0
  situation.setDistance(away)
  if (world.rules.tracesLines) traceLine(world, self, foe, situation)
  if (self.unaware) return false
  const firings: Firing[] = []
  addFirings(world, firings, TriggerBit.FoeMoves, self, foe, situation, null)
  return firings.some(({ use, requests }) => use.part.watch > 0 && requests.length > 0)
}

/** Ends the route in scratch at its first free cell that sets off a watch, and returns whose; or `NOBODY` if it goes all the way. */
export function stopAtWatch(world: World, unit: number): number {
  const { route } = world.scratch
  const { ids, length } = watchersOf(world, unit, route.length)
  for (let steps = 1; steps < route.length && length > 0; steps++) {
    const cell = route.cells[steps - 1]
    for (let at = 0; at < length && world.board.occupant[cell] === NOBODY; at++) {
      if (!setsOff(world, ids[at], unit, cell, steps)) continue
      route.length = steps
      return ids[at]
    }
  }
  return NOBODY
}
