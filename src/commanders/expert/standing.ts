// How well a battle stands for one side. It reads no rule: what a skill or an effect is worth shows in who is left.

import { FRACTION } from '../../../components/definitions/fraction.ts'
import { Side, Stat } from '../../../components/definitions/vocabulary.ts'
import { Outcome } from '../../../components/state/clock.ts'
import { Life } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { isHiddenFrom } from '../../../systems/queries/fog.ts'
import { gearAt, isAlive, statOf } from '../../../systems/queries/units.ts'
import type { Mind } from '../../ai/mind.ts'
import { attackPowerOf } from '../../ai/worth/judge.ts'
import { Role } from '../../ai/worth/roles.ts'

/** A unit at 1 HP still fights, so this much of its worth is in being alive. */
const ALIVE: number = 0.5
/** What the HP of a unit whose death ends the battle counts for. */
const VITAL: number = 3
/** Against 1 for a whole army: the battle, and each round that a runner is from its goal. */
const WIN: number = 1
const ROUND_FROM_GOAL: number = 0.03
/** Against 1 for a unit: using an item up. */
const ITEM: number = 0.08

export class Standing {
  /** By unit, fixed when a search starts, so that buffs and broken weapons count only for what they do. */
  private readonly worths: Float64Array
  private side: Side = Side.Player
  private hurry: number = FRACTION

  constructor(world: World) {
    this.worths = new Float64Array(world.roster.count + 1)
  }

  start(world: World, side: Side, hurry: number): void {
    const { worths } = this
    let total = 0
    for (let unit = 1; unit < worths.length; unit++) {
      const absent = world.unit.life[unit] === Life.Dead || isHiddenFrom(world, side, unit)
      worths[unit] = absent ? 0 : Math.sqrt(attackPowerOf(world, unit) * statOf(world, unit, Stat.Hp))
      if (isAlive(world, unit)) total += worths[unit]
    }
    for (let unit = 1; unit < worths.length; unit++) worths[unit] *= 2 / Math.max(1, total)
    this.side = side
    this.hurry = hurry
  }

  of(world: World, { roles, outlook }: Mind): number {
    const { worths, side, hurry } = this
    const { life, hp } = world.unit
    const { outcome } = world.clock
    let own = 0
    let theirs = 0
    let rounds = Infinity
    for (let unit = 1; unit < worths.length; unit++) {
      if (life[unit] === Life.Dead || worths[unit] === 0) continue
      const health = hp[unit] / statOf(world, unit, Stat.Hp)
      const vital = roles[unit] & (Role.Precious | Role.Wanted) ? VITAL : 1
      const worth = worths[unit] * (vital * (ALIVE + (1 - ALIVE) * health) - ITEM * itemsUsed(world, unit))
      if (world.unit.side[unit] === side) own += worth
      else theirs += worth
      const goal = roles[unit] & Role.Runner && life[unit] === Life.Alive ? outlook.beacons.goalOf(unit, false) : null
      if (goal !== null) rounds = Math.min(rounds, goal.valueAt(world.unit.cell[unit]) / paceOf(world, unit))
    }
    const forPlayer = side === Side.Player ? 1 : -1
    const standing = own - theirs * (1 + hurry)
    if (outcome === Outcome.Victory) return standing + WIN * forPlayer
    if (outcome === Outcome.Defeat) return standing - WIN * forPlayer
    return rounds === Infinity ? standing : standing - forPlayer * rounds * ROUND_FROM_GOAL * (1 + 4 * hurry)
  }
}

function paceOf({ unit: { turnTime, baseRate } }: World, unit: number): number {
  return Math.max(1, turnTime[unit] * baseRate[unit])
}

function itemsUsed(world: World, unit: number): number {
  const { slots, spent } = world.unit
  let used = 0
  for (let slot = 0; slot < slots; slot++)
    if (spent[unit * slots + slot] > 0 && gearAt(world, unit, slot)?.item) used += spent[unit * slots + slot]
  return used
}
