// npm run soak -- [--battles 100000] [--sides 5000] [--files 1000] [--seed N] [--path P]
import { mkdirSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import fc from 'fast-check'
import { FileTally, fileTrial, playFileTrial } from './files.ts'
import {
  BATTLES_PER_TRIAL,
  chapterTrial,
  commanderTrial,
  fogTrial,
  playTrial,
  rulesTrial,
  sightTrial,
  Tally,
  trial,
} from './play.ts'
import { playProgressTrial, progressTrial, walledProgressTrial } from './progress.ts'

const { values } = parseArgs({
  options: {
    battles: { type: 'string', default: '100000' },
    sides: { type: 'string', default: '5000' },
    files: { type: 'string', default: '1000' },
    seed: { type: 'string', default: String(Date.now() % 1e9) },
    path: { type: 'string' },
  },
})
const SHRINK_SECONDS = 30
const PARTS = ['battles', 'sides', 'files'] as const
type Part = (typeof PARTS)[number]

function wholeOption(name: Part | 'seed'): number {
  if (/^\d+$/.test(values[name])) return Number(values[name])
  console.error(`--${name} must be a whole number, not "${values[name]}"`)
  process.exit(2)
}

const [battles, sides, files] = PARTS.map(wholeOption)
const seed = wholeOption('seed')
const figure = (count: number) => count.toLocaleString('en')

/** Runs the trials, and on a fault writes the smallest case that it finds in time. */
function soak<Case>(name: Part, cases: fc.Arbitrary<Case>, numRuns: number, play: (each: Case) => void): void {
  const start = performance.now()
  let [done, failedAt] = [0, Infinity]
  const property = fc.property(cases, (each) => {
    if (performance.now() > failedAt + SHRINK_SECONDS * 1000) return
    try {
      play(each)
    } catch (error) {
      failedAt = Math.min(failedAt, performance.now())
      throw error
    }
    if (failedAt === Infinity && ++done % Math.ceil(numRuns / 10) === 0)
      console.error(
        `${name}: ${Math.round((100 * done) / numRuns)}%, ${Math.round((performance.now() - start) / 1000)} s`,
      )
  })
  const report = fc.check(property, { seed, numRuns, path: values.path })
  if (!report.failed) return
  const file = `.scratch/soak-${name}-${seed}.json`
  mkdirSync('.scratch', { recursive: true })
  writeFileSync(file, JSON.stringify(report.counterexample?.[0], null, 1))
  const only = PARTS.filter((part) => part !== name)
    .map((part) => `--${part} 0`)
    .join(' ')
  console.error(report.errorInstance)
  console.error(
    `The case is in ${file}. To play it again: npm run soak -- ${only} --seed ${seed} --path ${report.counterexamplePath}`,
  )
  process.exit(1)
}

console.log(`Seed ${seed}`)
if (battles > 0) {
  const tally = new Tally()
  const scenarios = Math.ceil(battles / BATTLES_PER_TRIAL)
  soak('battles', fc.oneof(trial, chapterTrial, rulesTrial, sightTrial, fogTrial, commanderTrial), scenarios, (each) =>
    playTrial(each, tally),
  )
  const commands = `${figure(tally.accepted)} commands accepted and ${figure(tally.refused)} refused`
  console.log(
    `${figure(tally.battles)} battles of ${figure(scenarios)} scenarios: ${figure(tally.frames)} frames, ${commands}, no fault`,
  )
}
if (sides > 0) {
  let wins = 0
  soak('sides', fc.oneof(progressTrial, walledProgressTrial), sides, (each) => {
    if (playProgressTrial(each)) wins++
  })
  console.log(`${figure(sides)} sides on awkward ground: ${figure(wins)} won and the rest could do no more, no fault`)
}
if (files > 0) {
  const tally = new FileTally()
  soak('files', fileTrial, files, (each) => playFileTrial(each, tally))
  console.log(
    `${figure(tally.refused + tally.opened)} spoilt files: ${figure(tally.refused)} refused, ${figure(tally.opened)} opened and played, no fault`,
  )
}
