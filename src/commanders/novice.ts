// A first-time player: it plays as the standard AI does, but now and then overlooks something.

import { NO_CELL } from '../../components/state/board.ts'
import { Total } from '../../components/state/fog.ts'
import type { World } from '../../components/world.ts'
import { missedBy } from '../../systems/queries/fog.ts'
import type { Counsel } from '../ai/tactics/counsel.ts'
import type { Outlook } from '../ai/tactics/outlook.ts'
import { points } from '../ai/worth/judge.ts'
import { mix, numberOf } from './mix.ts'

/** The percent of its windows in which it forgets that it has skills and items; forgets its other weapons; and stops early. */
const FORGETS_KIT: number = 30
const FORGETS_WEAPONS: number = 50
const STOPS_EARLY: number = 20
/** The percent in which it forgets a unit that could fight; and in which it picks its target by eye. */
const OVERLOOKS_UNIT: number = 15
const GUESSES: number = 50

enum Slip {
  Kit,
  Weapons,
  Stop,
  Guess,
  Whim,
}

/** A number below 100 that follows from the position alone, so that it owes nothing to any dice. */
function whim(world: World, unit: number, slip: number): number {
  const {
    clock,
    unit: { hp, side },
  } = world
  const strikes = clock.strikes - missedBy(world, side[unit], Total.Strikes)
  return (mix(mix(mix(clock.phase, numberOf(world, unit)), slip), hp[unit] + 31 * strikes) >>> 0) % 100
}

export class Novice implements Counsel<Outlook> {
  private guesses: boolean = false

  isWaiting(): boolean {
    return false
  }

  brief(world: World, outlook: Outlook): boolean {
    const { unit, weapons } = outlook
    const equipped = world.unit.equipped[unit]
    const armed = weapons.includes(equipped)
    if (armed && whim(world, unit, Slip.Kit) < FORGETS_KIT) outlook.skills.length = outlook.remedies.length = 0
    if (armed && whim(world, unit, Slip.Weapons) < FORGETS_WEAPONS) {
      weapons.length = 0
      weapons.push(equipped)
    }
    const reach = outlook.range + outlook.stride
    const fights = outlook.life === 0 && outlook.foes.look(world, reach).length > 0 && outlook.foes.aways[0] <= reach
    const stops =
      (world.stack.top?.attacks ?? 0) > 0 ? STOPS_EARLY : fights && world.stack.top === null ? OVERLOOKS_UNIT : 0
    if (whim(world, unit, Slip.Stop) < stops)
      weapons.length = outlook.skills.length = outlook.remedies.length = outlook.seconds = outlook.stride = 0
    this.guesses = outlook.life === 0 && whim(world, unit, Slip.Guess) < GUESSES
    if (!this.guesses) return false
    outlook.wary = outlook.carefree = false
    outlook.threats.length = 0
    return true
  }

  dangerAt(): number {
    return 0
  }

  /** Any foe that it can hurt looks much like another. */
  attackWorth(world: World, outlook: Outlook, _cell: number, foe: number): number {
    if (outlook.attack.gain <= 0) return 0
    return points(outlook.attackPower * (1 + whim(world, outlook.unit, Slip.Whim + numberOf(world, foe)) / 100))
  }

  destination(): number {
    return NO_CELL
  }
}
