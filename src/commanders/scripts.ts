// The commanders that don't search. The expert plays both sides with them when it looks ahead.

import type { CommanderName } from '../../components/definitions/vocabulary.ts'
import { Side, Status } from '../../components/definitions/vocabulary.ts'
import { Posture } from '../../components/state/ai-memory.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { decideAction } from '../ai/decide.ts'
import type { Mind } from '../ai/mind.ts'
import type { Counsel } from '../ai/tactics/counsel.ts'
import type { Outlook } from '../ai/tactics/outlook.ts'
import { Novice } from './novice.ts'
import { DOCTRINE } from './veteran/doctrine.ts'
import { nextToGo } from './veteran/order.ts'
import { STANCES } from './veteran/stances.ts'
import { Veteran } from './veteran/veteran.ts'

export function commanderOf({ scenario: { commanders }, unit: { side } }: World, unit: number): CommanderName {
  return side[unit] === Side.Player ? commanders.player : commanders.enemy
}

export class Scripts {
  readonly mind: Mind
  private readonly veteran: Veteran = new Veteran()
  private readonly novice: Novice = new Novice()

  constructor(mind: Mind) {
    this.mind = mind
  }

  /**
   * Fills the inbox for `first` or, if no window is open, for whichever unit the commander sends before it.
   * An `expert` here is a veteran in the stance that the expert has chosen.
   */
  decideAction(world: World, commander: CommanderName, first: number): void {
    const { mind, veteran } = this
    if (commander === 'standard' || world.unit.statuses[first] & Status.Possessed) decideAction(world, mind, first)
    else if (commander === 'novice') this.decideUnder(world, this.novice, first)
    else this.decideUnder(world, veteran, this.muster(world, veteran, commander === 'expert', first))
  }

  /** Gives `veteran` its doctrine, and returns the unit that it sends next. */
  muster(world: World, veteran: Veteran, inStance: boolean, first: number): number {
    const { posture } = world.ai
    const row = world.unit.side[first] * Posture.Count
    const chosen = inStance && posture[row + Posture.StancePhase] === world.clock.phase
    veteran.doctrine = (chosen ? STANCES[posture[row + Posture.Stance]]?.doctrine : null) ?? DOCTRINE
    veteran.focus = chosen ? posture[row + Posture.Focus] : NOBODY
    this.mind.follow(world)
    return world.stack.top === null ? nextToGo(world, this.mind.roles, first, veteran.doctrine) : first
  }

  decideUnder(world: World, counsel: Counsel<Outlook>, unit: number): void {
    const { outlook } = this.mind
    outlook.commander = counsel
    try {
      decideAction(world, this.mind, unit)
    } finally {
      outlook.commander = outlook.counsel = null
    }
  }
}
