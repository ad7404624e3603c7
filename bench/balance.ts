// The balance lab's speed and memory: `npm run bench -- balance`. It needs two idle cores.
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { cpus, loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { battleSeed, createBattle } from '../src/index.ts'
import { type BalanceProgress, balance } from '../src/node/index.ts'
import { EIGHT_A_SIDE } from './eight-a-side.ts'
import { loadReleased, RELEASED_FOLDER } from './released.ts'

const BATTLES = 24_000
const WARM_UP = 4000
const REPEATS = 3
const COMMAND_BATTLES = 10_000
const MEMORY_BATTLES: readonly number[] = [20_000, 100_000, 400_000]

/** Battles a second once warm, by the clock and by the processor time of all threads. */
interface Rate {
  readonly wall: number
  readonly cpu: number
  readonly victories: number
}

function stopwatch(): (battles: number, victories: number) => Rate {
  const started = performance.now()
  const used = process.cpuUsage()
  return (battles, victories) => {
    const { user, system } = process.cpuUsage(used)
    return { wall: (battles * 1e3) / (performance.now() - started), cpu: (battles * 1e6) / (user + system), victories }
  }
}

/** The same battles in a bare loop, which keeps no figures. */
function plainRate(): Rate {
  const battle = createBattle(EIGHT_A_SIDE, { history: false })
  let stop = stopwatch()
  let victories = 0
  for (let number = 0; number < BATTLES; number++) {
    if (number === WARM_UP) stop = stopwatch()
    battle.reset(battleSeed('1', number))
    battle.run()
    if (battle.result?.outcome === 'victory') victories++
  }
  return stop(BATTLES - WARM_UP, victories)
}

/** Each worker warms up on its own. Starting and stopping the threads count only in the whole command, below. */
async function poolRate(workers: number): Promise<Rate> {
  let stop = stopwatch()
  let warmAt = 0
  let rate = stop(0, 0)
  const onProgress = ({ done, total }: BalanceProgress): void => {
    if (done === total) rate = stop(total - warmAt, 0)
    if (warmAt > 0 || done < WARM_UP * workers) return
    warmAt = done
    stop = stopwatch()
  }
  const { points } = await balance(EIGHT_A_SIDE, { battles: BATTLES, workers, onProgress })
  return { ...rate, victories: points[0].victories }
}

const BIN = fileURLToPath(new URL('./warclock.js', import.meta.url))
const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))'

/** The whole command, from starting Node to its exit. */
function command(file: string, battles: number, bin: string = BIN): { seconds: number; megabytes: number } {
  const args = ['--import', REPORT_PEAK, bin, 'balance', file, '--battles', String(battles)]
  const started = performance.now()
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' })
  if (status !== 0) throw new Error(stderr)
  return { seconds: (performance.now() - started) / 1e3, megabytes: Number(stderr) / 1024 }
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]
}

console.log(`${cpus()[0].model}, Node ${process.version}, load ${loadavg()[0].toFixed(1)}; medians of ${REPEATS}`)
await loadReleased()
for (const battles of [1000, 1]) {
  const bins = [BIN, join(RELEASED_FOLDER, 'dist', 'warclock.js')]
  const goes = Array.from({ length: REPEATS }, () => bins.map((bin) => command('chapter', battles, bin).seconds))
  const [today, released] = bins.map((_, place) => median(goes.map((go) => go[place])).toFixed(2))
  console.log(
    `warclock balance chapter --battles ${battles}, from start to answer: ${today} s (released: ${released} s)`,
  )
}

const runs: Rate[][] = []
for (let repeat = 0; repeat < REPEATS; repeat++) runs.push([plainRate(), await poolRate(1), await poolRate(2)])
const victories = new Set(runs.flat().map((rate) => rate.victories))
if (victories.size > 1) throw new Error(`The runs disagree: ${[...victories].join(', ')} victories.`)
console.log(`Eight a side, classic: ${[...victories]} victories in ${BATTLES} battles, every time`)

const figure = (of: (run: Rate[]) => number, digits: number): string => median(runs.map(of)).toFixed(digits)
for (const [place, name] of ['plain loop', 'one worker', 'two workers'].entries()) {
  const [wall, cpu] = [figure((run) => run[place].wall, 0), figure((run) => run[place].cpu, 0)]
  console.log(`${name.padEnd(12)} ${wall} battles/s, ${cpu} per CPU second`)
}
const [kept, keptCpu] = (['wall', 'cpu'] as const).map((by) => figure(([plain, one]) => one[by] / plain[by], 2))
console.log(`one worker / plain loop: ${kept}, ${keptCpu} by CPU time (target 0.8)`)
console.log(`two workers / one: ${figure(([, one, two]) => two.wall / one.wall, 2)} (target 1.6)`)

const folder = mkdtempSync(join(tmpdir(), 'warclock-bench-'))
try {
  const file = join(folder, 'eight.json')
  writeFileSync(file, JSON.stringify(EIGHT_A_SIDE))
  const seconds = median(Array.from({ length: REPEATS }, () => command(file, COMMAND_BATTLES).seconds))
  console.log(`warclock balance --battles ${COMMAND_BATTLES}: ${seconds.toFixed(2)} s (aim 2)`)
  for (const battles of MEMORY_BATTLES) {
    console.log(`peak memory for ${battles} battles: ${command(file, battles).megabytes.toFixed(0)} MB`)
  }
} finally {
  rmSync(folder, { recursive: true })
}
