// Where a unit can go and what it threatens: in its present window, or else in its next.
import { NO_CELL } from '../../components/board.ts'
import { Work } from '../../components/pending.ts'
import { NOBODY } from '../../components/unit.ts'
import { type Coordinates, type Side, SkillKind } from '../../components/vocabulary.ts'
import type { World } from '../../components/world.ts'
import { isSilencedFor } from '../../systems/precheck/skill.ts'
import { openWindowOf } from '../../systems/queries/decision.ts'
import { canStandOn, quoteSeconds, walkingSeconds } from '../../systems/queries/movement.ts'
import { coordinatesOfAll } from '../../systems/queries/names.ts'
import { forEachWithin } from '../../systems/queries/nearby.ts'
import { findRoute, NO_LIMIT, nextCell, startSearch } from '../../systems/queries/routes.ts'
import { canAct, gearAt, isAlive, nextRemain, skillAt, usesLeft } from '../../systems/queries/units.ts'
import { silenceForbids } from '../../systems/rules/attack-sequence.ts'
import { coordinatesOf } from '../../systems/rules/grid.ts'
import { attackEnergyAfter, sideOfPhase } from '../../systems/rules/time.ts'
import type { PathView, ReachableCell } from './views.ts'

interface Means {
  readonly seconds: number
  readonly energy: number
}

/** A way to do harm: its price, and its range. */
interface Threat extends Means {
  readonly min: number
  readonly max: number
}

function meansOf(world: World, unit: number): Means {
  const { remain, energy, side, windowPhase } = world.unit
  const { records, depth } = world.stack
  const { maxEnergy, energyRegen } = world.rules.tuning
  const acting = side[unit] === sideOfPhase(world.clock.phase)
  const inWindow = records.some(
    (record, index) => index < depth && record.work <= Work.ExtraWindow && record.unit === unit,
  )
  if (inWindow || (acting && windowPhase[unit] !== world.clock.phase))
    return { seconds: remain[unit], energy: energy[unit] }
  return {
    seconds: nextRemain(world, unit),
    energy: acting ? Math.min(maxEnergy, energy[unit] + energyRegen) : energy[unit],
  }
}

export function reachableCells(world: World, unit: number): ReachableCell[] {
  if (!canAct(world, unit)) return []
  const means = meansOf(world, unit)
  const cells: ReachableCell[] = []
  startSearch(world, unit, walkingSeconds(world, means.seconds, means.energy))
  nextCell(world)
  for (let cell = nextCell(world); cell !== NO_CELL; cell = nextCell(world)) {
    const seconds = quoteSeconds(world, unit, world.scratch.search.cost[cell])
    cells.push({
      at: coordinatesOf(world.board, cell),
      seconds,
      energy: seconds * world.rules.tuning.moveEnergyPerSecond,
    })
  }
  return cells
}

export function pathTo(world: World, unit: number, goal: number): PathView | null {
  if (!isAlive(world, unit) || goal === NO_CELL) return null
  if (goal === world.unit.cell[unit]) return { cells: [], cost: 0, seconds: 0, energy: 0, affordable: true }
  if (world.board.occupant[goal] !== NOBODY || !canStandOn(world, unit, goal)) return null
  if (!findRoute(world, unit, goal, 0, 0, NO_LIMIT)) return null
  const { cells, length, cost } = world.scratch.route
  const means = meansOf(world, unit)
  const seconds = quoteSeconds(world, unit, cost)
  const energy = seconds * world.rules.tuning.moveEnergyPerSecond
  const affordable = canAct(world, unit) && seconds <= means.seconds && energy <= means.energy
  return { cells: coordinatesOfAll(world, cells, length), cost, seconds, energy, affordable }
}

function threatsOf(world: World, unit: number): Threat[] {
  const { tuning, timeline } = world.rules
  const window = openWindowOf(world)
  const energy = attackEnergyAfter(window?.unit === unit ? window.attacks : 0, tuning)
  const threats: Threat[] = []
  for (let slot = 0; slot < world.unit.slots; slot++) {
    const weapon = gearAt(world, unit, slot)?.weapon
    if (!weapon?.strikes || usesLeft(world, unit, slot) === 0 || silenceForbids(world.unit.statuses[unit], weapon))
      continue
    threats.push({ seconds: tuning.attackSeconds, energy, min: weapon.minRange, max: weapon.maxRange })
    if (timeline && weapon.melee) threats.push({ seconds: tuning.exchangeSeconds, energy, min: 1, max: 1 })
  }
  const coolsBy = world.unit.side[unit] === sideOfPhase(world.clock.phase) ? 0 : tuning.secondsPerTurn
  for (let slot = 0; slot < world.cooldowns.slots; slot++) {
    const skill = skillAt(world, unit, slot)
    if (skill === null || !skill.harms || isSilencedFor(world, unit, skill) || skill.sp > world.unit.sp[unit]) continue
    if (skill.kind !== SkillKind.Standard && skill.kind !== SkillKind.Free && skill.kind !== SkillKind.Sustained)
      continue
    if (world.cooldowns.seconds[unit * world.cooldowns.slots + slot] > coolsBy) continue
    threats.push({ seconds: skill.seconds, energy: skill.energy, min: skill.minRange, max: skill.maxRange })
  }
  return threats
}

/** The cells that some unit of `side` could aim a weapon or a harmful skill at, after walking, in reading order. */
export function dangerZoneOf(world: World, side: Side): Coordinates[] {
  const threatened = new Set<number>()
  const mark = (cell: number): void => void threatened.add(cell)
  for (const unit of world.roster.sides[side]) {
    if (!canAct(world, unit)) continue
    const means = meansOf(world, unit)
    for (const { seconds, energy, min, max } of threatsOf(world, unit)) {
      if (seconds > means.seconds || energy > means.energy) continue
      startSearch(world, unit, walkingSeconds(world, means.seconds - seconds, means.energy - energy))
      for (let cell = nextCell(world); cell !== NO_CELL; cell = nextCell(world))
        forEachWithin(world, cell, Math.max(1, min), max, mark)
    }
  }
  return Array.from(Int32Array.from(threatened).sort(), (cell) => coordinatesOf(world.board, cell))
}
