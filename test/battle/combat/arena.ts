import { expect } from 'vitest'
import type { Coordinates } from '../../../components/definitions/vocabulary.ts'
import type { BattleEvent, EventOf, EventType } from '../../../components/events/events.ts'
import { diceFrom } from '../../../components/state/dice.ts'
import { worldOf } from '../../../src/questions/battle-view.ts'
import { table } from '../../support/battles.ts'

type Fields = Record<string, unknown>

export interface Setup extends Fields {
  /** The player's unit at (0,0) and the enemy's at (1,0). */
  A?: Fields
  B?: Fields
  others?: Fields[]
  /** Without them, the map is 9 by 9 squares of plains. */
  rows?: string[]
  weapons?: Fields
  items?: Fields
  skills?: Fields
  classes?: Fields
}

const STATS = { hp: 40, strength: 0, magic: 0, skill: 0, speed: 0, luck: 0, defense: 0, resistance: 0, movement: 5 }

export const ATTACK = { type: 'attack', unit: 'A', target: 'B' } as const
export const SELF = { range: { min: 0, max: 0 } }

export function cast(skill: string, target?: string) {
  return { type: 'skill', unit: 'A', skill, ...(target && { target }) } as const
}

/** A sword of might 5 that is sure to hit, and never crits or breaks. */
export function weapon(fields: Fields = {}) {
  return { weaponType: 'sword', might: 5, hit: 200, crit: 0, ...fields }
}

/** It has 40 HP, no other stat but movement, and a blade. It walks two cells a second, for 6 seconds. */
export function player(id: string, at: Coordinates, fields: Fields = {}) {
  return { id, team: 'player', at, class: 'blank', moveRate: 2, ...fields }
}

export function enemy(id: string, at: Coordinates, fields: Fields = {}) {
  return player(id, at, { team: 'enemy', ...fields })
}

export function duel({ A, B, others = [], rows, weapons, items, classes, ...rest }: Setup) {
  return {
    melee: 'classic',
    map: { grid: 'square', ...(rows ? { rows } : { width: 9, height: 9 }) },
    weapons: { blade: weapon(), ...weapons },
    items: { balm: { uses: 2, effect: { type: 'heal', healAmount: 10 } }, ...items },
    classes: { blank: { baseStats: STATS, weapon: 'blade' }, ...classes },
    units: [player('A', [0, 0], A), enemy('B', [1, 0], B), ...others],
    ...rest,
  }
}

/** That duel with both sides manual, at its first decision. `rolls` scripts its dice, in percent. */
export function arena({ rolls, ...setup }: Setup & { rolls?: number[] }) {
  const { battle, play, endPhase, refusal } = table(duel(setup))
  const events: BattleEvent[] = []
  battle.on('event', (event) => events.push(event))
  const eventsOf = <Type extends EventType>(type: Type) =>
    events.filter((event): event is EventOf<Type> => event.type === type)

  const asked: number[] = []
  if (rolls) {
    const dice = diceFrom(() => {
      expect(asked.length, 'rolls made').toBeLessThanOrEqual(rolls.length)
      return rolls[asked.length - 1] / 100
    })
    worldOf(battle).dice = { ...dice, chance: (percent) => asked.push(percent) > 0 && dice.chance(percent) }
  }

  return {
    battle,
    act: play,
    refusal,
    eventsOf,
    /** The chance of each scripted roll so far. */
    asked,
    endPhase: (count = 1) => {
      for (let i = 0; i < count; i++) endPhase()
    },
    hp: (...ids: string[]) => ids.map((id) => battle.unit(id).hp),
    uses: (id: string) => battle.unit(id).inventory.map(({ uses }) => uses),
    /** Who has thrown each strike so far, such as "ABA". */
    strikers: () => eventsOf('strike').reduce((order, { unit }) => order + unit, ''),
  }
}
