// A side that could make progress must. Up to three units under AI face foes who never move, on cramped and awkward
// ground. If they stop doing harm, a search of every way that they could stand must show that none would do any.
import fc from 'fast-check'
import type { Coordinates } from '../../components/definitions/vocabulary.ts'
import type { Battle } from '../../src/battle/battle.ts'
import { createBattle } from '../../src/battle/create-battle.ts'
import { worldOf } from '../../src/questions/battle-view.ts'
import { int, oneOf, rarely } from './catalogues.ts'
import { must } from './invariants.ts'

/** A side has stopped once it has done no harm for this many rounds. */
const PATIENCE = 60
const STEP_COSTS: Readonly<Record<string, number>> = { '.': 1, F: 2, M: 4 }
const ZONE_OF_CONTROL = 3
const WEAPONS = {
  club: { weaponType: 'sword', might: 5, hit: 200, range: { min: 1, max: 1 } },
  maul: { weaponType: 'sword', might: 25, hit: 200, range: { min: 1, max: 1 } },
  sling: { weaponType: 'bow', might: 5, hit: 200, range: { min: 2, max: 2 } },
}
const STATS = { hp: 20, strength: 5, magic: 0, skill: 0, speed: 4, luck: 0, defense: 0 }
/** By `STATS`. */
const WINDOW = 10

const mover = fc.record({
  place: int(0, 63),
  weapon: oneOf(['club', 'club', 'sling', 'sling', 'maul', null] as const),
  moveRate: oneOf([0.3, 0.4, 0.6, 1]),
  ai: oneOf(['aggressive', 'aggressive', 'aggressive', 'flanker', 'support']),
  // Anything in its pack makes it weigh its options.
  inventory: rarely(2, fc.constant(['healingDraught'])),
})

export const progressTrial = fc.record({
  grid: oneOf(['hex', 'square']),
  width: int(3, 8),
  height: int(1, 5),
  ground: fc.array(oneOf([...'.......~~~FM']), { minLength: 40, maxLength: 40 }),
  patches: fc.array(fc.record({ place: int(0, 63), mult: oneOf([0.1, 0.5]), turns: int(0, 1) }), { maxLength: 2 }),
  team: oneOf(['player', 'enemy']),
  movers: fc.array(mover, { minLength: 1, maxLength: 3 }),
  foes: fc.array(fc.record({ place: int(0, 63), defense: oneOf([0, 0, 15]) }), { minLength: 1, maxLength: 3 }),
})

export type ProgressTrial = typeof progressTrial extends fc.Arbitrary<infer Value> ? Value : never

/** The same among walls, which a sling can't shoot through. */
export const walledProgressTrial: typeof progressTrial = fc
  .tuple(progressTrial, fc.array(int(0, 39), { minLength: 2, maxLength: 10 }))
  .map(([trial, walls]) => ({ ...trial, ground: trial.ground.map((kind, at) => (walls.includes(at) ? 'W' : kind)) }))

export function scenarioOf({ grid, width, height, ground, patches, team, movers, foes }: ProgressTrial) {
  const size = width * height
  const symbols = ground.slice(0, size)
  const cellOf = (place: number): Coordinates => [place % width, Math.floor(place / width)]
  const taken = new Set<number>()
  const seat = (place: number): Coordinates => {
    let free = place % size
    while (taken.has(free)) free = (free + 1) % size
    taken.add(free)
    symbols[free] = '.'
    return cellOf(free)
  }
  const own = movers.slice(0, size - 1).map(({ place, ...rest }, index) => {
    return { ...rest, id: `M${index}`, team, at: seat(place), skills: [], stats: STATS }
  })
  const other = foes.slice(0, size - own.length).map(({ place, defense }, index) => {
    const inert = { team: team === 'enemy' ? 'player' : 'enemy', ai: 'idle', weapon: null, skills: [] }
    return { ...inert, id: `F${index}`, at: seat(place), stats: { ...STATS, defense } }
  })
  const patchByPlace = new Map(
    patches.map(({ place, ...rest }) => [place % size, { ...rest, at: cellOf(place % size) }]),
  )
  const rows = Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width).join(''))
  const map = { grid, rows, patches: [...patchByPlace.values()] }
  const sight = symbols.includes('W') ? { lineOfSight: true } : undefined
  return { melee: 'classic', sight, map, weapons: WEAPONS, units: [...own, ...other], tuning: { roundLimit: 1000 } }
}

/** The first way of standing, a step of one unit at a time, from which the movers could do harm; or null. */
function standingThatHurts(battle: Battle, trial: ProgressTrial): Coordinates[] | null {
  const { rows, patches } = scenarioOf(trial).map
  const living = battle.units().filter(({ alive }) => alive)
  const foes = living.filter(({ id }) => id.startsWith('F'))
  const start = living.filter(({ id }) => id.startsWith('M')).map(({ at }) => at as Coordinates)
  const patchOn = (cell: Coordinates) => patches.find(({ at }) => String(at) === String(cell))
  const away = (cell: Coordinates, foe: (typeof foes)[number]) => battle.distance(cell, foe.at as Coordinates)

  const canStep = (index: number, from: Coordinates, to: Coordinates): boolean => {
    const cost =
      (STEP_COSTS[rows[to[1]][to[0]]] ?? Infinity) + (foes.some((foe) => away(from, foe) === 1) ? ZONE_OF_CONTROL : 0)
    const [left, entered] = [patchOn(from), patchOn(to)]
    const sticky = entered?.turns ? entered.mult : left?.turns ? left.mult : 1
    const rate = Math.max(0.1, trial.movers[index].moveRate * sticky) * (entered?.turns === 0 ? entered.mult : 1)
    return cost / rate <= WINDOW + 1e-9 && foes.every((foe) => away(to, foe) > 0)
  }
  const hurts = (cell: Coordinates, index: number): boolean => {
    const name = trial.movers[index].weapon
    if (name === null) return false
    const { might, range } = WEAPONS[name]
    const inSight = foes.filter((foe) => battle.sees(cell, foe.at as Coordinates))
    return inSight.some((foe) => away(cell, foe) === range.max && STATS.strength + might > foe.stats.defense)
  }

  const standings = new Map([[start.join(' '), start]])
  for (const standing of standings.values()) {
    if (standing.some(hurts)) return standing
    for (const [index, from] of standing.entries()) {
      for (const to of battle.neighbours(from)) {
        if (standing.some((cell) => String(cell) === String(to)) || !canStep(index, from, to)) continue
        const next = standing.map((cell, each) => (each === index ? to : cell))
        if (!standings.has(next.join(' '))) standings.set(next.join(' '), next)
      }
    }
  }
  return null
}

/** True if the movers won, and false if they rightly stopped. */
export function playProgressTrial(trial: ProgressTrial): boolean {
  const battle = createBattle(scenarioOf(trial), { history: false })
  let lastHarm = 0
  battle.on('strike', ({ damage }) => {
    if (damage > 0) lastHarm = battle.round
  })
  battle.on('cutShort', (event) => must(false, 'the AI starts no walk that is cut short', event))
  while (battle.result === null && battle.round - lastHarm <= PATIENCE) battle.run({ rounds: 1 })
  must(worldOf(battle).refusedIntents === 0, 'the AI gives no illegal command')
  if (battle.result !== null) return true
  const standing = standingThatHurts(battle, trial)
  must(standing === null, 'a side that could make progress does', { standing, scenario: scenarioOf(trial) })
  return false
}
