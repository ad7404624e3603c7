// Generated battles that are the same from both sides: six to twelve a side, with gear and skills, on rough ground.

import { readFileSync } from 'node:fs'
import seedrandom from 'seedrandom'
import { GENRE_TURNS } from '../src/content/rule-sets/shared.ts'
import { KITS } from '../src/node/bench/layouts.ts'
import type { ScenarioInput, UnitInput } from '../src/scenario/index.ts'

const GROUND: string = `${'.'.repeat(18)}FFFFSM#~`
const STYLES: readonly string[] = ['aggressive', 'aggressive', 'aggressive', 'aggressive', 'flanker']
/** Each army starts in this many columns, which are plains. */
const CAMP: number = 3

/** What a battle is made of. */
interface Game {
  readonly base: Omit<ScenarioInput, 'map' | 'units'>
  readonly legend?: ScenarioInput['map']['legend']
  /** Each cell is one of these letters. */
  readonly ground: string
  readonly kits: readonly Omit<UnitInput, 'id' | 'team' | 'at'>[]
  /** Left out, the seed chooses squares or hexes, and genre or timed turns. */
  readonly grid?: 'square' | 'hex'
}

/** npm runs its scripts from the project's folder. `createBattle` checks what is made of it. */
function sceneOf(name: string): ScenarioInput {
  return JSON.parse(readFileSync(`scenes/${name}.json`, 'utf8'))
}

/** A rule set's units and ground are those of its scene. */
function gameOf(scene: ScenarioInput): Game {
  const { rows = [], legend, grid } = scene.map
  const kits = scene.units.map(({ id, team, at, isLord, leash, ...kit }) => kit)
  return { base: { extends: scene.extends }, legend, ground: rows.join(''), kits, grid }
}

const GAMES = {
  classic: { base: { melee: 'classic' }, ground: GROUND, kits: KITS },
  timeline: { base: { melee: 'timeline' }, ground: GROUND, kits: KITS },
  emblem: gameOf(sceneOf('emblem')),
  wesnoth: gameOf(sceneOf('wesnoth')),
  wars: gameOf(sceneOf('wars')),
  fencing: gameOf(sceneOf('fencing')),
  squad: gameOf(sceneOf('squad')),
} satisfies Record<string, Game>
export type GameName = keyof typeof GAMES
export const GAME_NAMES: readonly GameName[] = ['classic', 'timeline', 'emblem', 'wesnoth', 'wars', 'fencing', 'squad']

/** It has `fewest` to twelve a side. Turning the map half round swaps the sides. */
export function evenBattle(seed: string, name: GameName, fewest: number = 6): ScenarioInput {
  const { base, legend, ground, kits, grid }: Game = GAMES[name]
  const random = seedrandom(`even ${seed}`)
  const upTo = (count: number): number => Math.floor(random() * count)
  // On hexes, only an even height looks the same when it is turned.
  const [width, height] = [14 + upTo(7), 10 + 2 * upTo(3)]
  const half = Array.from({ length: height / 2 }, () =>
    Array.from({ length: width }, (_, x) => (x < CAMP || x >= width - CAMP ? '.' : ground[upTo(ground.length)])),
  )
  const rows = [...half, ...half.map((row) => row.toReversed()).reverse()].map((row) => row.join(''))
  const camp = Array.from({ length: CAMP * height }, (_, cell) => [cell % CAMP, Math.floor(cell / CAMP)])
  const army = Array.from({ length: fewest + upTo(13 - fewest) }, () => {
    const kit = kits[upTo(kits.length)]
    return { ai: STYLES[upTo(STYLES.length)], ...kit, at: camp.splice(upTo(camp.length), 1)[0] }
  })
  const units = army.flatMap(({ at: [x, y], ...kit }, index): UnitInput[] => [
    { ...kit, id: `P${index}`, team: 'player', at: [x, y] },
    { ...kit, id: `E${index}`, team: 'enemy', at: [width - 1 - x, height - 1 - y] },
  ])
  const tuning = { roundLimit: 40, ...(upTo(2) === 0 && grid === undefined ? GENRE_TURNS : {}) }
  const map = { grid: grid ?? (upTo(2) === 0 ? 'hex' : 'square'), rows, ...(legend && { legend }) }
  return { ...base, map, units, tuning }
}
