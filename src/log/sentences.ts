// The combat log's sentences, shared by battles and the object API.

import type { StatBlock } from '../../components/definitions/vocabulary.ts'
import type { EventOf } from '../../components/events/events.ts'

export function attacksSentence(unit: string, target: string, damage: number): string {
  return `${unit} attacks ${target} for ${damage} damage`
}

export function missesSentence(unit: string, target: string): string {
  return `${unit} misses ${target}`
}

export function criticalSentence(unit: string): string {
  return `${unit} lands a critical hit`
}

export function healsSentence(unit: string, target: string, amount: number): string {
  return `${unit} heals ${target} for ${amount} HP`
}

export function defeatedSentence(unit: string): string {
  return `${unit} is defeated`
}

/** What one strike comes to. */
export function strikeSentences(unit: string, target: string, hit: boolean, crit: boolean, damage: number): string[] {
  if (!hit) return [missesSentence(unit, target)]
  return crit
    ? [criticalSentence(unit), attacksSentence(unit, target, damage)]
    : [attacksSentence(unit, target, damage)]
}

export function usesSentence(unit: string, what: string): string {
  return `${unit} uses ${what}`
}

export function expSentence(unit: string, amount: number): string {
  return `${unit} gains ${amount} EXP`
}

export function signed(amount: number): string {
  return `${amount < 0 ? '' : '+'}${amount}`
}

export function statChangeSentence(unit: string, stats: Partial<StatBlock>): string {
  const changes = Object.entries(stats).map(([stat, amount]) => `${stat} ${signed(amount)}`)
  return `${unit} gets ${changes.join(', ')}`
}

/** What a level or a promotion brought. */
export function gainSentences(unit: string, stats: Partial<StatBlock>, skills: readonly string[]): string[] {
  const grown = Object.keys(stats).length > 0 ? [statChangeSentence(unit, stats)] : []
  return [...grown, ...skills.map((skill) => `${unit} learns ${skill}`)]
}

export function levelSentence(unit: string, level: number): string {
  return `${unit} reaches level ${level}`
}

export function statusSentence(unit: string, status: string, change: EventOf<'status'>['change']): string {
  if (change === 'wake') return `${unit} wakes up`
  const verb = change === 'apply' ? 'suffers' : change === 'resist' ? 'resists' : 'recovers from'
  return `${unit} ${verb} ${status}`
}
