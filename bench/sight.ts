// What sight costs: the same battle among walls without it, with a line of sight, and with fog too. `npm run bench -- sight`
import { type Battle, createBattle, type ScenarioInput } from '../src/index.ts'
import { generateArmies, type Layout } from '../src/node/bench/layouts.ts'

const ROUNDS = 10
const SETTINGS: readonly ScenarioInput['sight'][] = [undefined, { lineOfSight: true }, { lineOfSight: true, fog: true }]
const ROWS: readonly (readonly [Layout, units: number, battles: number])[] = [
  ['mixed', 16, 300],
  ['fronts', 16, 300],
  ['geared', 16, 60],
  ['mixed', 100_000, 1],
  ['fronts', 100_000, 1],
  ['geared', 100_000, 1],
]
const BOW = { weaponType: 'bow', might: 6, hit: 85, range: { min: 1, max: 4 } } as const

/** A tenth of the free cells are walls, and half the plain soldiers have bows, so that lines are traced and blocked. */
function amongWalls(layout: Layout, count: number): ScenarioInput {
  const { map, units = [], weapons, ...rest } = generateArmies(layout, count)
  const taken = new Set([...units, ...(map.patches ?? [])].map(({ at }) => String(at)))
  const isWall = (x: number, y: number): boolean =>
    (Math.imul(x * 73 + y * 151 + x * y, 0x9e3779b1) >>> 16) % 10 === 0 && !taken.has(`${x},${y}`)
  const rows = Array.from({ length: map.height ?? 0 }, (_, y) =>
    Array.from({ length: map.width ?? 0 }, (_, x) => (isWall(x, y) ? 'W' : (map.rows?.[y][x] ?? '.'))).join(''),
  )
  return {
    ...rest,
    map: { ...map, rows, legend: { ...map.legend, W: 'wall' } },
    weapons: { ...weapons, bow: BOW },
    units: units.map((unit, at) => (unit.weapon && at % 2 === 0 ? { ...unit, weapon: 'bow' } : unit)),
  }
}

/** Processor time for each unit-turn, in nanoseconds. */
function timeOf(battle: Battle, battles: number): number {
  const start = process.cpuUsage()
  let unitTurns = 0
  for (let seed = 0; seed < battles; seed++) {
    battle.reset(seed)
    battle.run({ rounds: ROUNDS })
    unitTurns += battle.stats.unitTurns
  }
  return (process.cpuUsage(start).user * 1000) / unitTurns
}

const filters = process.argv.slice(2)
console.log('| armies | units | ns a unit-turn | line of sight | and fog |\n|---|--:|--:|--:|--:|')
for (const [layout, units, count] of ROWS) {
  if (!filters.every((filter) => filter === layout || filter === String(units))) continue
  const scenario = amongWalls(layout, units)
  const battles = SETTINGS.map((sight) => createBattle({ ...scenario, sight }, { history: false }))
  let best = battles.map(() => Infinity)
  // They take turns, so that a busy moment harms them alike.
  for (let go = 0; go < (count === 1 ? 2 : 8); go++)
    best = battles.map((battle, at) => Math.min(best[at], timeOf(battle, count)))
  const [plain, ...sighted] = best
  const ratios = sighted.map((time) => `${(time / plain).toFixed(2)}x`)
  console.log(`| ${[layout, units.toLocaleString('en-US'), Math.round(plain), ...ratios].join(' | ')} |`)
}
