// A first-time player: it plays as the standard AI does, but now and then overlooks something.

import { Stat } from '../../components/definitions/vocabulary.ts'
import { Total } from '../../components/fog.ts'
import { NO_CELL } from '../../components/state/board.ts'
import type { World } from '../../components/world.ts'
import { missedBy } from '../../systems/queries/fog.ts'
import { statOf } from '../../systems/queries/units.ts'
import type { Counsel } from '../ai/tactics/counsel.ts'
import type { Outlook } from '../ai/tactics/outlook.ts'
import { THREATS } from '../ai/tactics/threats.ts'
import { points } from '../ai/worth/judge.ts'
import { mix, numberOf } from './mix.ts'

/** The percent of its windows in which it forgets that it has skills and items; forgets its other weapons; and stops early. */
const FORGETS_KIT: number = 20
const FORGETS_WEAPONS: number = 40
const STOPS_EARLY: number = 10
/** The percent in which it forgets a unit that could fight; and in which it picks its target by eye. */
const OVERLOOKS_UNIT: number = 30
const GUESSES: number = 65
/** The percent of its exchanges in which it only strikes, with no guard or footwork. */
const FLAILS: number = 20

enum Slip {
  Kit,
  Weapons,
  Stop,
  Guess,
  Flail,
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

export function flails(world: World, unit: number): boolean {
  return whim(world, unit, Slip.Flail) < FLAILS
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
    // Nobody forgets their only unit.
    const forgettable = fights && world.stack.top === null && world.roster.living[world.unit.team[unit]] > 1
    const stops = (world.stack.top?.attacks ?? 0) > 0 ? STOPS_EARLY : forgettable ? OVERLOOKS_UNIT : 0
    if (whim(world, unit, Slip.Stop) < stops)
      weapons.length = outlook.skills.length = outlook.remedies.length = outlook.seconds = outlook.stride = 0
    this.guesses = outlook.life === 0 && whim(world, unit, Slip.Guess) < GUESSES
    if (!this.guesses) return false
    outlook.wary = outlook.carefree = false
    THREATS.length = 0
    return true
  }

  dangerAt(): number {
    return 0
  }

  /** Any foe that it can hurt looks much like another, but a fresh one looks the greater threat. */
  attackWorth(world: World, outlook: Outlook, _cell: number, foe: number): number {
    if (outlook.attack.gain <= 0) return 0
    const health = world.unit.hp[foe] / statOf(world, foe, Stat.Hp)
    return points(
      outlook.attackPower * (0.5 + health + whim(world, outlook.unit, Slip.Whim + numberOf(world, foe)) / 200),
    )
  }

  destination(): number {
    return NO_CELL
  }
}
