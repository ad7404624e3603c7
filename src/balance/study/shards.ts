import { z } from 'zod'
import { TEAMS } from '../../../components/definitions/vocabulary.ts'
import manifest from '../../../package.json' with { type: 'json' }
import {
  describeMissingPlugins,
  describeStamps,
  inOrderOf,
  type PluginStamp,
  stampsOf,
  stampsSchema,
} from '../../plugins/check-plugins.ts'
import type { Plugin } from '../../plugins/plugin.ts'
import { childOf } from '../../scenario/values.ts'
import { BalanceError } from '../batch/errors.ts'
import type { BatchResult } from '../batch/job.ts'
import { mergeBatches } from '../batch/merge.ts'
import type { Interval } from '../statistics/intervals.ts'
import { type Findings, gatherFindings } from './findings.ts'
import { shardRange } from './measure.ts'
import type { ShardNumber } from './options.ts'
import { battlesFor, planStudy, type StudyPlan } from './plan.ts'

const FORMAT_VERSION = 1
const MOST_LISTED = 10

/** How the command line was asked, as words: for a report to show, and never run. */
export interface StudyOrigin {
  /** The scenario, and the options that change it but for the seed. */
  readonly scenario: readonly string[]
  readonly study: readonly string[]
}

/** One part of a study. It holds the whole question, so a merge needs nothing else but its plugins. */
export interface Shard extends ShardNumber {
  readonly version: number
  /** The version of Warclock that played it. */
  readonly engine: string
  readonly scenario: unknown
  /** The position that it played on from, if it was a save. */
  readonly save?: readonly number[]
  readonly plugins: readonly PluginStamp[]
  readonly options: Readonly<Record<string, unknown>>
  readonly origin?: StudyOrigin
  readonly results: readonly (BatchResult | null)[]
}

export function packShard(plan: StudyPlan, { index, count }: ShardNumber, results: Shard['results']): Shard {
  const { shard: _, ...options } = plan.options
  const question = {
    scenario: plan.scenario,
    ...(plan.save && { save: plan.save }),
    plugins: stampsOf(plan.plugins),
    options,
  }
  return { version: FORMAT_VERSION, engine: manifest.version, index, count, ...question, results }
}

const total = z.int().min(0)
const uses = z.record(z.string(), total)
const battleShape = {
  battles: total,
  victories: total,
  defeats: total,
  draws: total,
  endings: z.array(
    z.object({
      kind: total,
      count: total,
      first: total,
      outcome: z.enum(['victory', 'defeat', 'draw']),
      reason: z.string(),
      rounds: total,
      playerDeaths: total,
      enemyDeaths: total,
    }),
  ),
  units: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      class: z.string(),
      team: z.enum(TEAMS),
      fielded: total.optional(),
      deaths: total,
      damageDealt: total,
      damageTaken: total,
      kills: total,
    }),
  ),
  usage: z.object({ weapons: uses, items: uses, skills: uses, cards: uses }),
  deaths: z.array(z.object({ at: z.tuple([total, total]), player: total, enemy: total })),
}
const partyCount = z.object({
  unit: z.string(),
  figure: z.string(),
  value: z.union([z.number(), z.string()]),
  count: total,
})
const chapter = z.object({ name: z.string(), ...battleShape, party: z.array(partyCount) })
const tallyShape = { ...battleShape, successes: total.optional(), chapters: z.array(chapter).optional() }
export const resultSchema: z.ZodType<BatchResult> = z
  .object({
    setup: z.string(),
    seed: z.string(),
    ranges: z.array(z.tuple([total, total])),
    ...tallyShape,
    paired: z.object({ against: z.object(tallyShape), gained: total, lost: total }).optional(),
  })
  .refine((result) => result.victories + result.defeats + result.draws === result.battles, "its counts don't add up")
const shardSchema: z.ZodType<Shard> = z.object({
  version: z.literal(FORMAT_VERSION),
  engine: z.string(),
  index: z.int().min(1),
  count: z.int().min(1),
  scenario: z.unknown(),
  save: z.array(z.int().min(0).max(255)).optional(),
  plugins: stampsSchema,
  options: z.record(z.string(), z.unknown()),
  origin: z.object({ scenario: z.array(z.string()), study: z.array(z.string()) }).optional(),
  results: z.array(resultSchema.nullable()),
})

/** A shard's report, with what to call it in an error. */
export interface ShardSource {
  readonly name: string
  readonly report: unknown
}

type NamedShard = Shard & { readonly name: string }

function readShard({ name, report }: ShardSource): NamedShard {
  if (typeof report !== 'object' || report === null || !('shard' in report)) {
    throw new BalanceError(`${name}: it is not a shard; make one with --shard k/n`)
  }
  const parsed = shardSchema.safeParse(report.shard)
  if (parsed.success) return { ...parsed.data, name }
  const [{ path, message }] = parsed.error.issues
  throw new BalanceError(`${name}: the shard is damaged at ${['shard', ...path].join('.')}: ${message}`)
}

/** What sets `shard` apart from `model`, if anything. */
function findMismatch(shard: Shard, model: Shard): string | null {
  const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b)
  if (shard.engine !== model.engine) return `it was played by Warclock ${shard.engine}, not ${model.engine}`
  if (shard.count !== model.count) return `it is one of ${shard.count} shards, not of ${model.count}`
  if (differ(shard.plugins, model.plugins)) {
    const [used, wanted] = [shard, model].map(({ plugins }) => describeStamps(plugins) || 'no plugin')
    return `it was played with ${used}, not with ${wanted}`
  }
  const option = Object.keys({ ...model.options, ...shard.options }).find((key) =>
    differ(shard.options[key], model.options[key]),
  )
  if (option) return `they differ in --${option}`
  if (differ(shard.save, model.save)) return 'they differ in the save or --set'
  return differ(shard.scenario, model.scenario) ? 'they differ in the scenario, --set or --seed' : null
}

function checkOneOfEach(shards: readonly NamedShard[]): void {
  const [model] = shards
  const byIndex = new Map<number, NamedShard>()
  for (const shard of shards) {
    const { name, index, count } = shard
    const mismatch = findMismatch(shard, model)
    if (mismatch) throw new BalanceError(`${name} does not belong with ${model.name}: ${mismatch}`)
    const twin = byIndex.get(index)
    if (twin) throw new BalanceError(`shard ${index}/${count} is given twice: as ${twin.name} and as ${name}`)
    byIndex.set(index, shard)
  }
  const missing: string[] = []
  for (let index = 1; index <= model.count && missing.length <= MOST_LISTED; index++) {
    if (!byIndex.has(index)) missing.push(missing.length < MOST_LISTED ? `${index}/${model.count}` : '...')
  }
  if (missing.length === 1) throw new BalanceError(`shard ${missing[0]} is missing`)
  if (missing.length > 1) throw new BalanceError(`shards ${missing.join(', ')} are missing`)
}

function completeResults({ name, index, count, results }: NamedShard, plan: StudyPlan): BatchResult[] {
  const complete = plan.trials.flatMap((trial, place) => {
    const [from, to] = shardRange(battlesFor(plan, trial), index, count)
    const result = results[place]
    return result?.battles === to - from && result.ranges.join() === (from < to ? `${from},${to}` : '') ? [result] : []
  })
  if (complete.length === results.length && complete.length === plan.trials.length) return complete
  throw new BalanceError(`${name}: shard ${index}/${count} is unfinished; play it again`)
}

export interface JoinedShards {
  readonly plan: StudyPlan
  readonly findings: Findings
  readonly origin: StudyOrigin | undefined
}

/** `expect` replaces the bounds that the shards were made with. */
export function joinShards(
  sources: readonly ShardSource[],
  expect?: Interval,
  given: readonly Plugin[] = [],
): JoinedShards {
  if (sources.length === 0) throw new BalanceError('there are no shards to merge')
  const shards = sources.map(readShard)
  checkOneOfEach(shards)
  const [{ name, scenario, save, plugins, options, origin }] = shards.toSorted((a, b) => a.index - b.index)
  const lack = describeMissingPlugins(given, plugins)
  if (lack !== null) throw new BalanceError(`${name}: the shard ${lack}`)
  if (given.length > plugins.length)
    throw new BalanceError(`${name}: it was played with ${describeStamps(plugins) || 'no plugin'}; give no other`)
  const asked = { ...options, ...(expect && { expect }), ...(save && { seed: childOf(scenario, 'seed') }) }
  const plan = planStudy(save ? Uint8Array.from(save) : scenario, asked, inOrderOf(plugins, given))
  const results = shards.map((shard) => completeResults(shard, plan))
  const measured = plan.trials.map((trial, place) => ({
    trial,
    result: mergeBatches(results.map((ofShard) => ofShard[place])),
  }))
  return { plan, findings: gatherFindings(plan, measured, false), origin }
}
