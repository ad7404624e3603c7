// The engine beside the baseline loop, the first release and a peer: `npm run bench`.
// `-- --quick` stops at 100,000 units, and any other argument picks the rows whose name holds it.
import { execFileSync } from 'node:child_process'
import { cpus, loadavg } from 'node:os'
import { RULE_SETS } from '../src/content/rule-sets/index.ts'
import type { Layout } from '../src/node/bench/layouts.ts'
import { loadReleased } from './released.ts'
import { SCENES } from './scenes.ts'
import { type Armies, type Figures, ROUNDS, runTrial, type Trial } from './trials.ts'

const SIZES: readonly number[] = [1000, 10_000, 100_000, 1_000_000]
const HARD_LAYOUTS: readonly Layout[] = ['bridge', 'apart', 'maze', 'horde', 'reactions', 'areas']

function trialOf(kind: Armies['kind'], layout: Layout, units: number, melee: Armies['melee'] = 'classic'): Trial {
  return { kind, layout, units, melee }
}

const TRIALS: readonly Trial[] = [
  ...SCENES.map((scene): Trial => ({ kind: 'scene', scene })),
  trialOf('army', 'geared', 100_000),
  ...SIZES.map((units) => trialOf('army', 'mixed', units)),
  ...SIZES.map((units) => trialOf('army', 'fronts', units)),
  ...[1000, 100_000].map((units) => trialOf('army', 'mixed', units, 'timeline')),
  trialOf('batch', 'mixed', 16),
  ...HARD_LAYOUTS.map((layout) => trialOf('army', layout, 100_000)),
  { kind: 'vast' },
  // Fencing changes only cards, which these classic armies never play. Squad brings fog, which `sight.ts` measures.
  ...Object.keys(RULE_SETS)
    .filter((name) => name !== 'fencing' && name !== 'squad')
    .map((ruleSet): Trial => ({ kind: 'rules', ruleSet })),
  ...[16, 1000].map((units) => trialOf('peer', 'mixed', units)),
]

function nameOf(trial: Trial): string {
  if (trial.kind === 'scene') return trial.scene
  if (trial.kind === 'rules') return `rules ${trial.ruleSet}`
  if (trial.kind === 'vast') return 'vast map'
  const { kind, layout, melee } = trial
  if (kind !== 'army') return kind === 'batch' ? 'back to back' : 'boardgame.io'
  return melee === 'timeline' ? 'timeline' : layout
}

function whole(value: number | undefined): string {
  return value === undefined ? '' : Math.round(value).toLocaleString('en-US')
}

function fraction(ratio: number): string {
  return ratio >= 1 ? `${ratio.toFixed(1)}x` : `1/${(1 / ratio).toFixed(ratio < 0.05 ? 0 : 1)}`
}

const HEADINGS: readonly string[] = [
  'work',
  'units',
  'loop/s',
  'engine/s',
  'ratio',
  'release',
  'battles/s',
  'attacks',
  'set-up',
  'B/unit',
  'garbage',
  'checksum',
]
const WIDTHS: readonly number[] = [14, 9, 10, 10, 6, 7, 9, 7, 6, 6, 7, 16]

function line(cells: readonly string[]): string {
  return `| ${cells.map((cell, column) => (column === 0 ? cell.padEnd(WIDTHS[0]) : cell.padStart(WIDTHS[column]))).join(' | ')} |`
}

function rowOf(trial: Trial, figures: Figures): string {
  const { units, loop, engine, released, attackShare, garbagePerAction } = figures
  const layout = trial.kind === 'army' ? trial.layout : null
  const comparable = attackShare !== undefined && (layout === 'mixed' || layout === 'fronts')
  // In a small battle the compiler's own memory would swamp both.
  const weighty = units >= 100_000
  return line([
    nameOf(trial),
    whole(units),
    whole(loop),
    whole(engine),
    trial.kind === 'vast' ? '' : fraction(engine / loop),
    released === undefined ? '' : `${(engine / released).toFixed(2)}x`,
    trial.kind === 'vast' ? '' : whole(figures.battlesPerSecond),
    comparable ? `${whole(attackShare * 100)}%` : '',
    whole(figures.setupRounds),
    weighty ? whole(figures.bytesPerUnit) : '',
    weighty && layout !== 'apart' ? (garbagePerAction?.toFixed(1) ?? '') : '',
    figures.checksum ?? '',
  ])
}

function summary(results: ReadonlyMap<Trial, Figures>): string[] {
  const find = (name: string, units: number): Figures | undefined =>
    [...results].find(([trial, figures]) => nameOf(trial) === name && figures.units === units)?.[1]
  const times = (label: string, top: Figures | undefined, bottom: Figures | undefined): string[] =>
    top && bottom ? [`${label}: ${(top.engine / bottom.engine).toFixed(2)}x`] : []
  const vast = find('vast map', 2)?.battlesPerSecond
  const exchanges = find('timeline', 100_000)?.exchangesPerSecond
  return [
    ...(vast === undefined ? [] : [`five rounds on the vast map: ${(1 / vast).toFixed(3)} s`]),
    ...(exchanges === undefined ? [] : [`exchanges a second, 100,000 units: ${whole(exchanges)}`]),
    ...times('time per unit-turn, 1,000,000 units against 10,000', find('mixed', 10_000), find('mixed', 1_000_000)),
    ...HARD_LAYOUTS.flatMap((layout) =>
      times(`time per unit-turn, ${layout} against mixed`, find('mixed', 100_000), find(layout, 100_000)),
    ),
    ...[...results].flatMap(([trial, { strikeCost }]) =>
      strikeCost === undefined
        ? []
        : [`time per strike, ${nameOf(trial)} against the built-in: ${strikeCost.toFixed(2)}x`],
    ),
    ...times('ahead of boardgame.io, 16 units', find('back to back', 16), find('boardgame.io', 16)),
    ...times('ahead of boardgame.io, 1,000 units', find('mixed', 1000), find('boardgame.io', 1000)),
  ]
}

function printTable(filters: readonly string[], quick: boolean): void {
  console.log(
    `${cpus()[0]?.model.trim()}, ${cpus().length} cores, load ${loadavg()[0].toFixed(1)}, Node ${process.version}, ${ROUNDS} rounds\n`,
  )
  console.log(line(HEADINGS))
  console.log(line(WIDTHS.map((width, column) => (column === 0 ? '-'.repeat(width) : `${'-'.repeat(width - 1)}:`))))
  const results = new Map<Trial, Figures>()
  for (const [index, trial] of TRIALS.entries()) {
    if (
      (quick && 'units' in trial && trial.units > 100_000) ||
      !filters.every((filter) => nameOf(trial).includes(filter))
    )
      continue
    // A process for each row, so that what one teaches the compiler doesn't help or hurt the next.
    const env = { ...process.env, NODE_ENV: 'production' }
    const output = execFileSync(process.execPath, [process.argv[1], '--trial', String(index)], {
      encoding: 'utf8',
      env,
    })
    const figures: Figures = JSON.parse(output)
    results.set(trial, figures)
    console.log(rowOf(trial, figures))
  }
  for (const note of summary(results)) console.log(`\n${note}`)
  console.log(
    '\nRates are unit-turns a second, and release is against the first. Set-up is in rounds of the loop, garbage in bytes an action.',
  )
}

const args: readonly string[] = process.argv.slice(2)
// It is built here, where what the build prints can't be taken for a row's figures.
await loadReleased()
if (args[0] === '--trial') console.log(JSON.stringify(await runTrial(TRIALS[Number(args[1])])))
else
  printTable(
    args.filter((arg) => arg !== '--quick'),
    args.includes('--quick'),
  )
