import { expect } from 'vitest'
import type { Dice } from '../../components/state/dice.ts'
import type { Battle } from '../../src/battle/battle.ts'
import { type BattleOptions, createBattle } from '../../src/battle/create-battle.ts'
import { worldOf } from '../../src/questions/battle-view.ts'
import type { Command } from '../../systems/protocol/commands.ts'

/** Plain numbers, so that no expected value leans on the built-in content. TT is 6 s and a step on plains takes 1 s. */
export const PLAIN_STATS = {
  hp: 40,
  strength: 5,
  magic: 5,
  skill: 0,
  speed: 0,
  luck: 0,
  defense: 0,
  resistance: 0,
  movement: 10,
}

/** With `PLAIN_STATS` it always hits for 10 and never crits. */
export const STICK = { weaponType: 'sword', might: 5, hit: 200, crit: 0, range: { min: 1, max: 1 } }

type Extra = { stats?: object } & Record<string, unknown>

/** A unit with plain stats and a stick. An id that starts with E is an enemy, and with A an ally. */
export function unit(id: string, at: [number, number], { stats, ...rest }: Extra = {}) {
  const team = id.startsWith('E') ? 'enemy' : id.startsWith('A') ? 'ally' : 'player'
  return { id, team, at, weapon: 'stick', skills: [], stats: { ...PLAIN_STATS, ...stats }, ...rest }
}

/** A classic battle on 12 by 8 squares of plains, unless it says otherwise. */
export function scene({ weapons, ...rest }: { weapons?: object } & Record<string, unknown>) {
  return {
    melee: 'classic',
    map: { grid: 'square', width: 12, height: 8 },
    weapons: { stick: STICK, ...weapons },
    ...rest,
  }
}

export interface Table {
  battle: Battle
  /** Every line so far. */
  log: string[]
  /** Submits each command, expects it to be accepted, and runs on. Returns the lines that they gave. */
  play(...commands: Command[]): string[]
  /** Waits with every unit that is still to act in this phase. */
  endPhase(): string[]
  /** The reason that a command is refused for, having checked that `check` agrees and nothing changed. */
  refusal(command: Command): string
}

/** Starts a battle with both sides manual, and runs it to the first decision. */
export function table(scenario: unknown, options: BattleOptions = {}): Table {
  const battle = createBattle(scenario, { control: { player: 'manual', enemy: 'manual' }, ...options })
  const log: string[] = []
  battle.on('log', (line) => log.push(line))
  battle.run()
  const play = (...commands: Command[]) => {
    const start = log.length
    for (const command of commands) {
      expect(battle.submit(command), JSON.stringify(command)).toEqual({ ok: true })
      battle.run()
    }
    return log.slice(start)
  }
  const endPhase = () => {
    const { phase } = battle
    const start = log.length
    while (battle.phase === phase && battle.waitingFor !== null)
      play({ type: 'wait', unit: battle.waitingFor.units[0] })
    return log.slice(start)
  }
  const refusal = (command: Command) => {
    const before = battle.hash()
    const checked = battle.check(command)
    expect(battle.submit(command)).toEqual(checked)
    expect(battle.hash()).toBe(before)
    if (checked.ok) throw new Error(`accepted: ${JSON.stringify(command)}`)
    expect(checked.message).not.toMatch(/undefined|\{\w+\}/)
    return checked.reason
  }
  return { battle, log, play, endPhase, refusal }
}

/** The lines that start with one of these tags, such as `Combat`. */
export function tagged(lines: readonly string[], ...tags: string[]): string[] {
  return lines.filter((line) => tags.some((tag) => line.startsWith(`[${tag}]`)))
}

/**
 * Scripts the battle's next rolls: true or false for a chance, an index for a pick. A roll that is missing throws.
 * `asked` collects the percent of each chance, and `done()` fails if a roll is left over.
 */
export function scriptDice(battle: Battle, rolls: readonly (boolean | number)[]) {
  const left = [...rolls]
  const asked: number[] = []
  const dice: Dice = {
    chance(percent) {
      const roll = left.shift()
      if (typeof roll !== 'boolean') throw new Error(`a chance of ${percent} was rolled, but the script has ${roll}`)
      asked.push(percent)
      return roll
    },
    pick() {
      const roll = left.shift()
      if (typeof roll !== 'number') throw new Error(`a pick was rolled, but the script has ${roll}`)
      return roll
    },
  }
  worldOf(battle).dice = dice
  return { asked, done: () => expect(left, 'rolls left over').toEqual([]) }
}
