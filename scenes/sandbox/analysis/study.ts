// A study is planned and judged in a worker too, as listing a large scenario's numbers takes seconds.
import {
  type BatchResult,
  type BatchSetup,
  type Findings,
  type PluginOptions,
  planStudy,
  runStudy,
  type Scenario,
  type StudyOptions,
  startOf,
  type WorkOrder,
} from '../../../src/index.ts'

export interface Played {
  readonly results: (BatchResult | null)[]
  readonly interrupted: boolean
}

/** As a `Runner`'s `run`, with what all the orders share. */
export type PlayOrders = (start: BatchSetup, orders: readonly WorkOrder[], later: number) => Promise<Played>

export function conductStudy(
  subject: Scenario | Uint8Array,
  options: StudyOptions,
  play: PlayOrders,
  { plugins }: PluginOptions = {},
): Promise<Findings> {
  const plan = planStudy(subject, options, plugins)
  const runner = {
    interrupted: false,
    async run(orders: readonly WorkOrder[], later: number): Promise<(BatchResult | null)[]> {
      const { results, interrupted } = await play(startOf(plan), orders, later)
      this.interrupted = interrupted
      return results
    },
  }
  return runStudy(plan, runner)
}
