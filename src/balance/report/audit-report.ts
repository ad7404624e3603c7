// An audit, in the words and tables that the terminal and the HTML report share.
import type { Audit, AuditedPart } from '../study/audit.ts'
import type { Point } from '../study/findings.ts'
import type { PartKind, PartName } from '../study/parts.ts'
import { count, plural, rateName, signed, signedRange } from './format.ts'
import { type Table, usesText } from './tables.ts'

const NOUNS: Readonly<Record<PartKind, string>> = {
  units: 'unit',
  weapons: 'weapon',
  items: 'item',
  armor: 'armor',
  skills: 'skill',
  cards: 'card',
}
const WHY: Readonly<Record<AuditedPart['verdict'], string>> = {
  carries: '',
  harms: 'its side does better without it',
  unused: 'never used',
  idle: '',
  unclear: '',
}

export interface AuditGroup {
  readonly title: string
  readonly parts: readonly AuditedPart[]
  /** Whether it is of little interest, and may be cut short. */
  readonly isNoise: boolean
}

export function auditGroups({ parts }: Audit): AuditGroup[] {
  const judged = (...verdicts: AuditedPart['verdict'][]): AuditedPart[] =>
    verdicts.flatMap((wanted) => parts.filter(({ verdict }) => verdict === wanted))
  return [
    { title: 'Carry the battle', parts: judged('carries'), isNoise: false },
    { title: 'Never worth using', parts: judged('harms', 'unused'), isNoise: false },
    { title: 'Turned no battle, perhaps as something else does as well', parts: judged('idle'), isNoise: false },
    { title: 'Within the noise', parts: judged('unclear'), isNoise: true },
  ]
}

function partTitle({ kind, id, chapter }: PartName): string {
  return `${NOUNS[kind]} ${id}${chapter === undefined ? '' : ` (ch. ${chapter + 1})`}`
}

export function auditTable(parts: readonly AuditedPart[]): Table {
  return {
    titles: ['Without', 'Side', 'Effect', 'Interval', 'Uses', ''],
    align: 'llrrrl',
    rows: parts.map((part) => [
      partTitle(part),
      part.side,
      signed(part.difference),
      signedRange(part.interval),
      part.uses === null ? '-' : usesText(part.uses),
      WHY[part.verdict],
    ]),
  }
}

export function auditSentences(audit: Audit, [base]: readonly Point[]): string[] {
  const [carrying, worthless, idle] = auditGroups(audit).map(({ parts }) => parts.length)
  const carry = `${count(carrying)} ${carrying === 1 ? 'carries' : 'carry'} the battle`
  const isCertain = base.winRate === 0 || base.winRate === 1
  return [
    `Of ${plural(audit.parts.length, 'part')} taken away in turn, ${carry}, ${count(worthless)} ${worthless === 1 ? 'is' : 'are'} never worth using and ${count(idle)} turned no battle.`,
    ...(isCertain
      ? ['Every battle ends the same way, which hides what most parts are worth: even the odds first.']
      : []),
  ]
}

export function auditNotes({ parts, skipped }: Audit, [base]: readonly Point[]): string[] {
  const reasons = [...new Set(skipped.map(({ reason }) => reason))]
  const method = [
    `An effect is what losing the part does to the player's ${rateName(base)}, in points; uses are per battle.`,
    `The intervals are widened so that all ${count(parts.length)} hold at once 95 times in 100.`,
  ]
  return [
    ...(parts.length > 0 ? method : []),
    ...reasons.map(
      (why) =>
        `Left in, as ${why}: ${skipped
          .filter(({ reason }) => reason === why)
          .map(partTitle)
          .join(', ')}.`,
    ),
  ]
}
