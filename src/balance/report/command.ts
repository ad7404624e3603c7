import { join as shellJoin } from 'shlex'
import type { Changes } from '../batch/job.ts'
import type { PathRange, StudyOptions, SweepAxis, Target } from '../study/options.ts'
import { assignmentText, isBare } from './format.ts'

function rangeText({ path, from, to, step }: PathRange): string {
  return `${path}=${[from, to, ...(step === undefined ? [] : [step])].join(':')}`
}

function axisText(axis: PathRange | SweepAxis): string {
  if (!('values' in axis)) return rangeText(axis)
  const { path, values } = axis
  return `${path}=${values.every(isBare) ? values.join() : JSON.stringify(values).slice(1, -1)}`
}

function targetText({ commander, rate }: Target): string {
  return `${commander ? `${commander}=` : ''}${[rate].flat().join(':')}`
}

function assignments(changes: Changes = {}): string[] {
  return Object.entries(changes).map(([path, value]) => assignmentText(path, value))
}

/** The command line that asks the same of `scenario`, which is a file or the name of a shipped scene. */
export function balanceCommand(scenario: string, options: StudyOptions): string {
  const { seed, set, battles, precision, untilClear, success, ladder, vary, compare, solve, target } = options
  const { tolerance, rank, audit, under, expect, shard } = options
  const given = {
    seed,
    set: assignments(set),
    ladder,
    vary: vary?.map(axisText),
    compare: assignments(compare),
    solve: [solve ?? []].flat().map(rangeText),
    target: typeof target === 'object' ? target.map(targetText) : target,
    tolerance,
    rank,
    audit,
    under,
    success,
    expect: expect?.join(':'),
    'until-clear': untilClear,
    battles,
    precision,
    shard: shard && `${shard.index}/${shard.count}`,
  }
  const words = Object.entries(given).flatMap(([name, value]) =>
    [value ?? []]
      .flat()
      .flatMap((each) => (each === false ? [] : [`--${name}`, ...(each === true ? [] : [String(each)])])),
  )
  return shellJoin(['warclock', 'balance', scenario, ...words])
}
