// Numbers and values as every report writes them, whatever the locale.
import type { EndReason } from '../../../components/state/clock.ts'
import type { Changes } from '../batch/job.ts'
import type { BatchSummary } from '../batch/summary.ts'
import type { Interval } from '../statistics/intervals.ts'

export function count(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',')
}

export function plural(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? '' : 's'}`
}

/** Takes more digits rather than round a rare event to never, or to always. */
function hundredths(share: number, digits: number): string {
  const text = (share * 100).toFixed(digits)
  const misleads = !Number.isInteger(share) && Number(text) % 100 === 0
  return misleads && digits < 6 ? hundredths(share, digits + 1) : text
}

export function percent(share: number, digits: number = 1): string {
  return `${hundredths(share, digits)}%`
}

/** A share that the user chose, with no more digits than it has. */
export function exactPercent(share: number): string {
  return `${Number((share * 100).toFixed(6))}%`
}

export function percentRange([low, high]: Interval, digits: number = 1): string {
  return `${percent(low, digits)} to ${percent(high, digits)}`
}

/** A difference of shares, in percentage points. */
export function signed(difference: number): string {
  return `${difference > 0 ? '+' : ''}${hundredths(difference, 1)}`
}

export function signedNumber(value: number): string {
  return `${value > 0 ? '+' : ''}${Number(value.toFixed(3))}`
}

export function signedRange([low, high]: Interval): string {
  return `${signed(low)} to ${signed(high)}`
}

export function capitalized(text: string): string {
  return text[0].toUpperCase() + text.slice(1)
}

const REASONS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    rout: 'rout',
    bossKill: 'boss killed',
    survive: 'held out',
    reachLocation: 'goal reached',
    seize: 'goal seized',
    lordDies: 'lord killed',
    allUnitsDie: 'wiped out',
    protectedUnitDies: 'protected unit killed',
    timerExpires: 'out of time',
    mutualDestruction: 'both sides wiped out',
    roundLimit: 'round limit',
    event: 'by an event',
  } satisfies Record<EndReason, string>),
)

/** Why a battle ended, as the player's side would put it. */
export function reasonText(reason: string): string {
  return REASONS.get(reason) ?? reason
}

export function rateName(point: Pick<BatchSummary, 'successes'> | undefined): string {
  return point?.successes === undefined ? 'win rate' : 'success rate'
}

export function rateTitle(point: Pick<BatchSummary, 'successes'> | undefined): string {
  return capitalized(rateName(point))
}

export function valueText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value)
}

const LONGEST_VALUE = 80

/** A whole formula or table would bury the sentence that it stands in. The command line has it in full. */
function briefText(value: unknown): string {
  const text = valueText(value)
  return typeof value === 'object' && text.length > LONGEST_VALUE ? `${text[0]}…${text.at(-1)}` : text
}

export function changesText(changes: Changes): string {
  return Object.entries(changes)
    .map(([path, value]) => `${path.replace(/[+-]?$/, ' $&=')} ${briefText(value)}`)
    .join(', ')
}

/** Text needs no quotes on the command line, unless it would be taken for JSON. */
export function isBare(value: unknown): value is string {
  return typeof value === 'string' && /^(?!(true|false|null)$)[a-z][\w-]*$/i.test(value)
}

/** What `--set` reads back as this value. */
export function assignmentText(path: string, value: unknown): string {
  return `${path}=${isBare(value) ? value : JSON.stringify(value)}`
}
