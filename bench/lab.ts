// How often the balance lab is wrong, on battles that are coin tosses: `npm run bench -- lab [studies] [searches]`.
// It fails if a test that stops early errs more than 5 times in 100.
import { mean } from 'simple-statistics'
import type { Changes, Findings, PathRange, StudyOptions } from '../src/balance/index.ts'
import { type Coin, coinStudies } from './coin-player.ts'

const STUDIES: number = Number(process.argv[2] ?? 800)
const SEARCHES: number = Number(process.argv[3] ?? 20)
const HP: string = 'units.A.stats.hp'

function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`.padStart(7)
}

async function stopEarly(
  name: string,
  coin: Coin,
  options: StudyOptions,
  isWrong: (findings: Findings) => boolean,
): Promise<void> {
  const all = await coinStudies(coin, { ...options, untilClear: true }, STUDIES)
  const wrong = mean(all.map((each) => Number(isWrong(each))))
  const clear = mean(all.map(({ untilClear }) => Number(untilClear?.clear)))
  const battles = Math.round(mean(all.map(({ points }) => points[0].battles)))
  console.log(`${name.padEnd(44)}${percent(wrong)}${percent(clear)}${String(battles).padStart(9)}`)
  if (wrong > 0.05) process.exitCode = 1
}

console.log(`${'--until-clear, of at most 10,000 battles'.padEnd(44)}  wrong  clear  battles`)
for (const [base, changed, sharedLuck] of [
  [0.5, 0.5, 0],
  [0.5, 0.5, 0.9],
  [0.03, 0.03, 0],
  [0.5, 0.53, 0.5],
  [0.5, 0.6, 0.5],
  [0.5, 0.8, 0.5],
]) {
  const coin = { chance: (changes: Changes): number => (HP in changes ? changed : base), sharedLuck }
  const misses = ({ comparison }: Findings): boolean =>
    !(comparison && comparison.interval[0] <= changed - base && changed - base <= comparison.interval[1])
  await stopEarly(`compare ${base} to ${changed}, luck ${sharedLuck} shared`, coin, { compare: { [HP]: 31 } }, misses)
}
for (const [rate, low, high] of [
  [0.549, 0.55, 0.7],
  [0.551, 0.55, 0.7],
  [0.62, 0.55, 0.7],
  [0.3, 0.55, 0.7],
  [0.996, 0.995, 1],
  [0.989, 0.99, 1],
]) {
  const wrongVerdict = low <= rate && rate <= high ? 'outside' : 'inside'
  await stopEarly(
    `expect ${low}:${high} of ${rate}`,
    { chance: () => rate },
    { expect: [low, high] },
    ({ expect }) => expect?.verdict === wrongVerdict,
  )
}

const RANGES: readonly PathRange[] = [
  { path: HP, from: 10, to: 70 },
  ...['strength', 'skill', 'speed'].map((stat) => ({ path: `units.A.stats.${stat}`, from: 0, to: 30 })),
]
const BASES: readonly number[] = [30, 10, 10, 10]
/** What a point of each stat adds to the log odds. */
const WORTHS: Readonly<Record<string, readonly number[]>> = {
  novice: [0.08, 0.02, 0.05, 0],
  expert: [0.05, 0.2, 0.05, 0],
}
const ODDS: Readonly<Record<string, number>> = { novice: -1.8, expert: 0.5 }
const TARGETS = [
  { commander: 'novice', rate: 0.4 },
  { commander: 'expert', rate: 0.95 },
] as const

function chanceOf(commander: string, values: readonly number[]): number {
  const odds = values.reduce(
    (sum, value, axis) => sum + (value - BASES[axis]) * WORTHS[commander][axis],
    ODDS[commander],
  )
  return 1 / (1 + Math.exp(-odds))
}

function missOf(values: readonly number[]): number {
  return Math.max(...TARGETS.map(({ commander, rate }) => Math.abs(chanceOf(commander, values) - rate)))
}

function sizeOf(values: readonly number[]): number {
  return values.reduce(
    (sum, value, axis) => sum + Math.abs(value - BASES[axis]) / (RANGES[axis].to - RANGES[axis].from),
    0,
  )
}

/** Found by trying every value. */
function leastSize(paths: number, values: readonly number[] = []): number {
  if (values.length === paths) return missOf(values) <= 0.02 ? sizeOf(values) : Number.POSITIVE_INFINITY
  const { from, to } = RANGES[values.length]
  return Math.min(...Array.from({ length: to - from + 1 }, (_, step) => leastSize(paths, [...values, from + step])))
}

console.log(`\n${'--solve for novice=0.4,expert=0.95'.padEnd(36)}  found   miss  worst   size  expert's battles`)
for (const paths of [2, 4]) {
  const solve = RANGES.slice(0, paths)
  const valuesIn = (changes: Changes): number[] => solve.map(({ path }, axis) => Number(changes[path] ?? BASES[axis]))
  const coin = {
    chance: (changes: Changes): number => chanceOf(String(changes['commanders.player'] ?? 'novice'), valuesIn(changes)),
  }
  let dear = 0
  const all = await coinStudies(coin, { solve, target: TARGETS }, SEARCHES, ({ trial, from, to }) => {
    if (trial.changes['commanders.player'] === 'expert') dear += to - from
  })
  const answers = all.map(({ solution }) => valuesIn(solution?.set ?? {}))
  const found = mean(all.map(({ solution }) => Number(solution?.status === 'found')))
  const misses = answers.map(missOf)
  const size = `${(mean(answers.map(sizeOf)) / leastSize(paths)).toFixed(2)}x`.padStart(7)
  const figures = [found, mean(misses), Math.max(...misses)].map(percent).join('')
  console.log(`${`${paths} paths`.padEnd(36)}${figures}${size}${String(Math.round(dear / all.length)).padStart(18)}`)
}
console.log('\nA miss is the true distance from the further target. Size is against the least change that meets both.')
