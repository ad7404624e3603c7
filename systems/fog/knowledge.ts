// Small changes to what a side knows, which keep its columns in step with each other.
import { Side, Team } from '../../components/definitions/vocabulary.ts'
import type { Fog, SideKnowledge } from '../../components/fog.ts'
import { Life, NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { squareOf } from '../queries/fog.ts'
import { changeBeside } from '../rules/grid.ts'

function count(world: World, fog: Fog, known: SideKnowledge, unit: number, change: number): void {
  const side = fog.team[unit] === Team.Enemy ? Side.Enemy : Side.Player
  const cell = known.cell[unit]
  known.living[fog.team[unit]] += change
  known.crowd[squareOf(world, fog, cell) * 2 + side] += change
  changeBeside(world.board, known.beside, cell, change << (side << 2))
}

export function putOn(world: World, fog: Fog, known: SideKnowledge, unit: number, cell: number): void {
  known.life[unit] = Life.Alive
  known.cell[unit] = cell
  known.occupant[cell] = unit
  count(world, fog, known, unit, 1)
}

export function takeOff(world: World, fog: Fog, known: SideKnowledge, unit: number): void {
  const cell = known.cell[unit]
  known.life[unit] = Life.Waiting
  // Another may have taken its place already.
  if (known.occupant[cell] === unit) known.occupant[cell] = NOBODY
  count(world, fog, known, unit, -1)
}

export function setSpotter(fog: Fog, unit: number, foe: number): void {
  const { spotter, firstSpotted, nextSpotted, previousSpotted } = fog
  if (spotter[unit] === foe) return
  if (spotter[unit] !== NOBODY) {
    const next = nextSpotted[unit]
    const previous = previousSpotted[unit]
    if (previous === NOBODY) firstSpotted[spotter[unit]] = next
    else nextSpotted[previous] = next
    previousSpotted[next] = previous
  }
  spotter[unit] = foe
  if (foe === NOBODY) return
  nextSpotted[unit] = firstSpotted[foe]
  previousSpotted[firstSpotted[foe]] = unit
  previousSpotted[unit] = NOBODY
  firstSpotted[foe] = unit
}
