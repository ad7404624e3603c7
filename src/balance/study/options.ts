import { z } from 'zod'
import { COMMANDERS, type CommanderName } from '../../../components/definitions/vocabulary.ts'
import { BalanceError } from '../batch/errors.ts'
import type { Changes } from '../batch/job.ts'
import type { Interval } from '../statistics/intervals.ts'

/** Numbers from `from` to `to`, both included. */
export interface PathRange {
  readonly path: string
  readonly from: number
  readonly to: number
  /** By default, one that suits the path. */
  readonly step?: number
}

export interface SweepAxis {
  readonly path: string
  readonly values: readonly unknown[]
}

/** A rate to solve for, or the bounds of one. */
export interface Target {
  /** Of the player's side; by default, the scenario's. */
  readonly commander?: CommanderName
  readonly rate: number | Interval
}

/** Part `index` of `count`, from 1. */
export interface ShardNumber {
  readonly index: number
  readonly count: number
}

/** What to find out. At most one of `vary`, `compare`, `solve`, `rank` and `audit` may be given. */
export interface StudyOptions {
  /** By default, the scenario's. */
  readonly seed?: string
  /** Changes made before anything else. */
  readonly set?: Changes
  /** For each point: by default 1000, or 100 where an expert plays. With `precision` or `untilClear`, the most to play. */
  readonly battles?: number
  /** Plays until each interval reaches no further than this from its middle. */
  readonly precision?: number
  /** Stops `compare` and `expect` as soon as their answer is clear. The most to play is then ten times the usual. */
  readonly untilClear?: boolean
  /** An expression, such as `victory && rounds <= 6`, that is counted in place of victory. */
  readonly success?: string
  /** Plays under each commander of the player's side: alone, with `compare`, or with one path to `vary`. */
  readonly ladder?: boolean
  /** One path to sweep, or two for a grid. */
  readonly vary?: readonly (PathRange | SweepAxis)[]
  /** One change, of any number of values, to compare with the base on the same seeds. */
  readonly compare?: Changes
  /** Where to look for the value that gives the win rate `target` (0.5 by default), or for the smallest change that meets several. */
  readonly solve?: PathRange | readonly PathRange[]
  readonly target?: number | readonly Target[]
  /** How near its rate the smallest change must come; 0.02 by default. */
  readonly tolerance?: number
  /** Ranks the numbers that the scenario uses by their effect: all, or those `under` some paths. */
  readonly rank?: boolean
  /** Takes away each unit, weapon, item, skill and card in turn: all, or those `under` some paths. */
  readonly audit?: boolean
  readonly under?: readonly string[]
  /** Bounds that every point's interval should lie within. */
  readonly expect?: Interval
  /** Plays only this part of the battles, for `mergeShards`. */
  readonly shard?: ShardNumber
}

const MOST_SOLVED = 12

const share = z.number().min(0, 'must be from 0 to 1, such as 0.55').max(1, 'must be from 0 to 1, such as 0.55')
const positiveWhole = z.int('must be a whole number').min(1, 'must be at least 1')
const changes = z.record(z.string(), z.unknown())
const range = z.strictObject({ path: z.string(), from: z.number(), to: z.number(), step: z.number().optional() })
const axis = z.strictObject({ path: z.string(), values: z.array(z.unknown()).min(1) })

const bounds = z.tuple([share, share]).refine(([low, high]) => low < high, 'the low bound must be below the high one')
const target = z.strictObject({
  commander: z.enum(COMMANDERS, `a commander is one of ${COMMANDERS.join(', ')}`).optional(),
  rate: z.union([share, bounds], 'a rate must be from 0 to 1, such as 0.55, or two such bounds'),
})

export const shardNumberSchema: z.ZodType<ShardNumber> = z
  .strictObject({ index: positiveWhole, count: positiveWhole })
  .refine(({ index, count }) => index <= count, 'must be from 1/n to n/n')

const optionsSchema: z.ZodType<StudyOptions> = z
  .strictObject({
    seed: z.string(),
    set: changes,
    battles: positiveWhole,
    precision: z.number().min(0.0001, 'must be at least 0.0001').max(0.5, 'must be at most 0.5; 0.01 is one point'),
    untilClear: z.boolean(),
    success: z.string('must be an expression, such as "victory && rounds <= 6"'),
    ladder: z.boolean(),
    vary: z
      .array(z.union([range, axis], 'must be { path, from, to, step } or { path, values }'))
      .min(1, 'needs a path')
      .max(2, 'takes one path, or two for a grid'),
    compare: changes.refine((given) => Object.keys(given).length > 0, 'needs a change'),
    solve: z.union(
      [range, z.array(range).min(1, 'needs a path').max(MOST_SOLVED, `takes at most ${MOST_SOLVED} paths`)],
      'must be { path, from, to, step }, or a list of those',
    ),
    target: z.union(
      [share, z.array(target).min(1, 'needs a rate')],
      'must be a rate, or a list of { commander, rate }',
    ),
    tolerance: share,
    audit: z.boolean(),
    rank: z.boolean(),
    under: z.array(z.string()),
    expect: bounds,
    shard: shardNumberSchema,
  })
  .partial()

const QUESTIONS = ['vary', 'compare', 'solve', 'rank', 'audit'] as const

/** Checks what can be checked without the scenario. */
export function parseOptions(input: unknown): StudyOptions {
  const parsed = optionsSchema.safeParse(input)
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => `${String(path[0] ?? 'options')}: ${message}`)
    throw new BalanceError([...new Set(problems)].join('\n'))
  }
  const conflict = findConflict(parsed.data)
  if (conflict) throw new BalanceError(conflict)
  return parsed.data
}

function findConflict(options: StudyOptions): string | null {
  const asked = QUESTIONS.filter((question) => options[question])
  if (asked.length > 1) return `${asked.join(' and ')} are separate questions: ask one at a time`
  if (options.target !== undefined && !options.solve) return 'target is the win rate to solve for, so it needs solve'
  if (options.tolerance !== undefined && !options.solve)
    return 'tolerance is how near a target to come, so it needs solve'
  const survey = asked.find((question) => question === 'rank' || question === 'audit')
  if (options.under && !survey) return 'under narrows a ranking, so it needs rank, or audit'
  if (options.expect && options.solve) return 'expect cannot judge solve, whose points are meant to miss on both sides'
  if (options.ladder && options.solve)
    return 'ladder cannot be solved for: give each commander a target, such as novice=0.4'
  if (options.ladder && survey)
    return `ladder and ${survey} are separate questions: set commanders.player to ${survey} under one`
  if (options.ladder && options.vary?.length === 2) return 'ladder makes a grid with one path to vary, not with two'
  if (options.untilClear && (survey || !(options.compare ?? options.expect))) {
    return 'until-clear stops a comparison or a gate early, so it needs compare or expect, and no rank or audit'
  }
  if (options.shard && options.untilClear) {
    return 'until-clear cannot be sharded, as no shard knows when the whole is clear: give battles instead'
  }
  if (options.shard && options.solve) return 'solve cannot be sharded, as each step depends on the last: use vary'
  if (options.shard && options.precision) {
    return 'precision cannot be sharded, as no shard knows when the whole is tight enough: give battles instead'
  }
  return null
}
