// How well each commander plays, and at what cost: npm run bench -- commanders [maps] [seed] [word]
// It is the gate for any change to an AI. `maps` is for each game, and an expert plays one in twenty.
import { mean, sampleStandardDeviation } from 'simple-statistics'
import { type Battle, type CommanderName, createBattle } from '../src/index.ts'
import { evenBattle, GAME_NAMES } from './even-battles.ts'
import { loadReleased } from './released.ts'
import { scenariosOf } from './scenes.ts'

const Z_95: number = 1.96
const FEWEST_A_SIDE: number = 4
const EXPERTS_SHARE: number = 0.05
/** The standard AI plays each map this often, to warm up and then to be timed. */
const BASELINE_RUNS: number = 4
const WARM_UP_RUNS: number = 300

interface Match {
  readonly first: CommanderName
  readonly second: CommanderName
  /** What the first's score must lie within; between equals, the share of draws. */
  readonly must: readonly [number, number]
}

const MATCHES: readonly Match[] = [
  { first: 'novice', second: 'standard', must: [0, 0.3] },
  { first: 'veteran', second: 'standard', must: [0.75, 1] },
  { first: 'veteran', second: 'veteran', must: [0, 0.1] },
  { first: 'expert', second: 'standard', must: [0.9, 1] },
  { first: 'expert', second: 'veteran', must: [0.65, 1] },
  { first: 'expert', second: 'expert', must: [0, 0.1] },
]

interface Played {
  /** The player side's: 1 for a win and a half for a draw. */
  readonly points: number
  readonly flawless: boolean
  readonly ms: number
  /** The longest that a side of eight or fewer took over one phase. */
  readonly phaseMs: number
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

function play(battle: Battle, player: CommanderName, enemy: CommanderName, seed: string): Played {
  battle.submit({ type: 'set', path: 'commanders', value: { player, enemy } })
  battle.reset(seed)
  const start = cpuMs()
  let phaseMs = 0
  if (player !== 'expert' && enemy !== 'expert') battle.run()
  while (battle.result === null) {
    const [{ phase }, began] = [battle, cpuMs()]
    while (battle.result === null && battle.phase === phase) battle.step()
    phaseMs = Math.max(phaseMs, cpuMs() - began)
  }
  const ms = cpuMs() - start
  const { outcome } = battle.result
  const units = battle.units()
  const own = units.filter(({ team }) => team === 'player')
  const flawless = outcome === 'victory' && own.every(({ hp }) => hp > 0)
  return {
    points: outcome === 'draw' ? 0.5 : Number(outcome === 'victory'),
    flawless,
    ms,
    phaseMs: own.length <= 8 ? phaseMs : 0,
  }
}

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`
const interval = (values: number[]): string =>
  `±${percent((Z_95 * sampleStandardDeviation(values)) / Math.sqrt(values.length))}`

const [mapsText = '200', seed = 'gate', wanted = ''] = process.argv.slice(2)
const maps: number = Number(mapsText)
if (!Number.isInteger(maps) || maps < 20) throw new RangeError(`The maps are a whole number from 20, not ${mapsText}`)

function rowsOf({ first, second, must: [least, most] }: Match): object[] {
  const count = Math.ceil(maps * (first === 'expert' ? EXPERTS_SHARE : 1))
  const games = GAME_NAMES.map((game) =>
    Array.from({ length: count }, (_, map) => {
      const dice = `${seed} ${game} ${map}`
      const battle = createBattle(evenBattle(dice, game, FEWEST_A_SIDE), { history: false })
      const baseline = Array.from(
        { length: BASELINE_RUNS },
        (_, run) => play(battle, 'standard', 'standard', `${run}`).ms,
      )
      const seats = [
        play(battle, first, second, dice),
        ...(first === second ? [] : [play(battle, second, first, dice)]),
      ]
      return {
        score: mean(seats.map(({ points }, seat) => (seat === 0 ? points : 1 - points))),
        draws: mean(seats.map(({ points }) => Number(points === 0.5))),
        ms: mean(seats.map(({ ms }) => ms)),
        phaseMs: Math.max(...seats.map(({ phaseMs }) => phaseMs)),
        baseline: mean(baseline.slice(1)),
      }
    }),
  )
  return [...games, games.flat()].map((pairs, at) => {
    const column = (name: keyof (typeof pairs)[number]): number[] => pairs.map((pair) => pair[name])
    const gated = mean(column(first === second ? 'draws' : 'score'))
    const passes = gated >= least && gated <= most
    if (at === games.length && !passes) process.exitCode = 1
    return {
      match: `${first} v ${second}`,
      game: GAME_NAMES[at] ?? 'all',
      maps: pairs.length,
      score: percent(mean(column('score'))),
      '95%': interval(column('score')),
      draws: percent(mean(column('draws'))),
      cost: `${(mean(column('ms')) / mean(column('baseline'))).toFixed(1)}x`,
      'longest phase, ms': Math.round(Math.max(...column('phaseMs'))) || '',
      gate: at < games.length ? '' : passes ? 'met' : 'MISSED',
    }
  })
}

function sceneRow(scene: string, player: CommanderName): object {
  const battle = createBattle(scenariosOf(scene, 1, seed)[0], { history: false })
  const count = Math.ceil(maps / (player === 'expert' ? 4 : 1))
  const battles = Array.from({ length: count }, (_, run) => play(battle, player, 'standard', `${seed} ${run}`))
  const wins = battles.map(({ points }) => Number(points === 1))
  const flawless = percent(mean(battles.map((each) => Number(each.flawless))))
  return { scene, player, battles: count, wins: percent(mean(wins)), '95%': interval(wins), 'nobody lost': flawless }
}

// A baseline that is still being compiled would flatter the costs.
for (const game of GAME_NAMES) {
  const battle = createBattle(evenBattle('warm', game), { history: false })
  for (let run = 0; run < WARM_UP_RUNS; run++) play(battle, 'standard', 'standard', `${run}`)
}
for (const match of MATCHES) if (`${match.first} v ${match.second}`.includes(wanted)) console.table(rowsOf(match))
if ('scenes'.includes(wanted)) {
  await loadReleased()
  const players = ['novice', 'standard', 'veteran', 'expert'] as const
  console.table(['skirmish', 'chapter', 'boss'].flatMap((scene) => players.map((player) => sceneRow(scene, player))))
}
