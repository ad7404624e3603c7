// A side that knows of no foe looks first opposite its own start, where an army would have deployed. Then it explores
// the rest of the map, and then it combs it, hiding places and all, over and over.
import { Scouting, type SideKnowledge } from '../../../components/fog.ts'
import { Life } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { Disc } from '../../../systems/queries/disc.ts'
import { couldSpot } from '../../../systems/queries/line-of-sight.ts'
import { canStandOn, terrainCost } from '../../../systems/queries/movement.ts'
import { cellAt } from '../../../systems/rules/grid.ts'

enum Search {
  None,
  Opposite,
  Unexplored,
  Comb,
}

const disc: Disc = new Disc()

function markOpposite(world: World, { unsearched, life }: SideKnowledge, members: Int32Array): void {
  const { board } = world
  for (const unit of members) {
    const [x, y] = world.scenario.units[unit - 1].at
    const cell = cellAt(board, board.width - 1 - x, board.height - 1 - y)
    if (life[unit] === Life.Alive && canStandOn(world, unit, cell)) unsearched[cell] = 1
  }
}

function markAll(world: World, { unsearched, life }: SideKnowledge, members: Int32Array): void {
  const types = new Set<number>()
  for (const unit of members) if (life[unit] === Life.Alive) types.add(world.unit.movementType[unit])
  const open = world.rules.terrain.map((_, at) => [...types].some((type) => terrainCost(world, type, at) < Infinity))
  for (let cell = 0; cell < unsearched.length; cell++) unsearched[cell] = open[world.board.terrain[cell]] ? 1 : 0
}

/** It is enough to have seen the ground there. False if no cell is ruled out. */
function ruleOutExplored({ unsearched, explored }: SideKnowledge): boolean {
  let any = false
  for (let cell = unsearched.indexOf(1); cell >= 0; cell = unsearched.indexOf(1, cell + 1)) {
    unsearched[cell] = 1 - explored[cell]
    any ||= explored[cell] !== 0
  }
  return any
}

/** The cells where its units would see a foe now. False if none of them is new. */
function ruleOutSpotted(world: World, { unsearched, life, cell: cells }: SideKnowledge, members: Int32Array): boolean {
  let any = false
  for (const unit of members) {
    const sight = world.fog?.sight[unit] ?? 0
    if (life[unit] !== Life.Alive) continue
    for (disc.start(world.board, cells[unit], sight); disc.next(world.board); ) {
      for (let cell = disc.first; cell <= disc.last; cell += disc.step) {
        if (unsearched[cell] === 0 || !couldSpot(world, cells[unit], sight, cell)) continue
        unsearched[cell] = 0
        any = true
      }
    }
  }
  return any
}

function ruleOut(world: World, known: SideKnowledge, members: Int32Array): boolean {
  return known.scouting[Scouting.Search] < Search.Comb ? ruleOutExplored(known) : ruleOutSpotted(world, known, members)
}

/** Settles where is left to look. `stuck` says that nobody moved in the last round, so what is left is out of reach. */
export function planSearch(world: World, known: SideKnowledge, members: Int32Array, stuck: boolean): void {
  const { scouting, unsearched } = known
  if (scouting[Scouting.Search] === Search.None) {
    scouting[Scouting.Search] = Search.Opposite
    markOpposite(world, known, members)
  }
  scouting[Scouting.Fruitless] = ruleOut(world, known, members) ? 0 : scouting[Scouting.Fruitless] + 1
  const patience = stuck ? 0 : world.board.width + world.board.height
  if (scouting[Scouting.Fruitless] <= patience && unsearched.includes(1)) return
  scouting[Scouting.Fruitless] = 0
  do {
    scouting[Scouting.Search] = scouting[Scouting.Search] === Search.Opposite ? Search.Unexplored : Search.Comb
    markAll(world, known, members)
    ruleOut(world, known, members)
  } while (scouting[Scouting.Search] !== Search.Comb && !unsearched.includes(1))
}
