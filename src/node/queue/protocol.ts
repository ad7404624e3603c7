// What coordinators and workers keep in Redis.
//
// Each identity has a BullMQ queue of its own, so no worker is offered a job that it cannot play. A job names its
// study's setup by hash, and its answer goes to that study's stream. The coordinator alone knows what is counted: it
// offers a job again until it has an answer, and takes only the first. So Redis may lose anything, and a job may run twice.
import { z } from 'zod'
import { PluginError } from '../../../components/plugins/plugins.ts'
import { BattleFailure } from '../../balance/batch/errors.ts'
import type { BatchResult } from '../../balance/batch/job.ts'
import type { Trial } from '../../balance/study/plan.ts'
import type { Task, TaskResult } from '../../balance/study/round.ts'
import { resultSchema } from '../../balance/study/shards.ts'
import { hashOf, type Identity } from './identity.ts'

export const PREFIX: string = 'warclock'

/** In milliseconds. */
export interface QueueTimes {
  /** The usual length of a job: long enough to hide a network's delay, short enough to lose little. */
  readonly job: number
  /** Between a coordinator's looks at its workers and jobs, which is also how often it stores its totals. */
  readonly tick: number
  /** How long a coordinator waits for an answer before it makes sure that the job is still there. */
  readonly reoffer: number
  /** How long it goes without a worker before it says so. */
  readonly patience: number
  /** How long a worker that has gone silent keeps its jobs and its place in the roster. */
  readonly lock: number
  /** How long to wait for Redis at the start, and for Redis or a running job at the end. */
  readonly wait: number
  /** How long a study's work is kept after its last use. */
  readonly keep: number
}

export const TIMES: QueueTimes = {
  job: 500,
  tick: 500,
  reoffer: 4000,
  patience: 2000,
  lock: 8000,
  wait: 5000,
  keep: 24 * 60 * 60 * 1000,
}

export function queueNameOf(identity: Identity): string {
  return `jobs-${hashOf(JSON.stringify(identity))}`
}

export type StudyKeys = Readonly<Record<'setup' | 'answers' | 'totals', string>>

/** `study` is the hash of a setup, under the name of its queue. */
export function keysOf(queueName: string, study: string): StudyKeys {
  const key = (part: string): string => `${PREFIX}:${queueName}:study:${study}:${part}`
  return { setup: key('setup'), answers: key('answers'), totals: key('totals') }
}

export interface JobData {
  readonly study: string
  /** A hash of the order that the task is a part of. */
  readonly order: string
  readonly task: Task
}

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null
}

// These only check: a copy could have its keys in another order, and print differently.
export const checkedResult: z.ZodType<BatchResult> = z.custom<BatchResult>(
  (value) => resultSchema.safeParse(value).success,
)
const checkedChanges: z.ZodType<Trial['changes']> = z.custom<Trial['changes']>(isObject)

export const jobSchema: z.ZodType<JobData> = z.object({
  study: z.string(),
  order: z.string(),
  // The batch checks the trial itself.
  task: z.object({ trial: z.custom<Trial>(isObject), from: z.int(), to: z.int(), milliseconds: z.number() }),
})

/** An error as plain data. */
export interface Failure {
  readonly message: string
  readonly plugin?: string | undefined
  readonly battle?: Pick<BattleFailure, 'seed' | 'changes'> | undefined
}

export type Outcome = TaskResult | { readonly failure: Failure }

export const outcomeSchema: z.ZodType<Outcome> = z.union([
  z.object({ result: checkedResult, milliseconds: z.number() }),
  z.object({
    failure: z.object({
      message: z.string(),
      plugin: z.string().optional(),
      battle: z.object({ seed: z.string(), changes: checkedChanges }).optional(),
    }),
  }),
])

export function packFailure(error: unknown): Failure {
  if (error instanceof BattleFailure)
    return { ...packFailure(error.cause), battle: { seed: error.seed, changes: error.changes } }
  if (error instanceof PluginError) return { message: error.fault, plugin: error.plugin }
  return { message: error instanceof Error ? error.message : String(error) }
}

export function unpackFailure({ message, plugin, battle }: Failure): Error {
  const cause = plugin === undefined ? new Error(message) : new PluginError(plugin, message)
  return battle ? new BattleFailure(battle.seed, battle.changes, cause) : cause
}

/** Null for what is missing or damaged. */
export function readJson<Value>(schema: z.ZodType<Value>, text: string | null): Value | null {
  try {
    return text === null ? null : schema.parse(JSON.parse(text))
  } catch {
    return null
  }
}
