// Ids and numbers as people read them.
import type { Coordinates, Scenario } from '../../../src/index.ts'

const INITIALS = /\b(hp|sp|exp|ai|dot|hot|aoe)\b/g
const SPELLINGS: Readonly<Record<string, string>> = { dot: 'DoT', hot: 'HoT', aoe: 'AoE' }

/** `critMultiplier`, `iron-sword` and `off_hand` become "Crit multiplier", "Iron sword" and "Off hand". */
export function titleOf(id: string): string {
  const words = id
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[-_.]/g, ' ')
    .toLowerCase()
    .replace(INITIALS, (word) => SPELLINGS[word] ?? word.toUpperCase())
  return capital(words)
}

/** For the middle of a sentence: "crit multiplier", but "HP". */
export function lowerTitleOf(id: string): string {
  return titleOf(id).replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase())
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** Joins those that are there, each ending in a full stop. */
export function sentences(parts: readonly (string | false | undefined)[]): string {
  return parts.flatMap((part) => (part ? [/[.!?]$/.test(part) ? part : `${part}.`] : [])).join(' ')
}

/** The name of a catalogue's entry. */
export function nameIn(catalogue: Readonly<Record<string, object>>, id: string): string {
  const entry = Object.hasOwn(catalogue, id) ? catalogue[id] : {}
  return 'name' in entry && typeof entry.name === 'string' ? entry.name : titleOf(id)
}

export function gearName({ armor, weapons, items }: Scenario, id: string): string {
  return nameIn({ ...armor, ...weapons, ...items }, id)
}

export function amount(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: 2 }).replace('-', '−')
}

export function signed(value: number): string {
  return `${value > 0 ? '+' : ''}${amount(value)}`
}

/** "+2 strength, −5 SP" */
export function changesText(changes: Readonly<Partial<Record<string, number>>>): string {
  return Object.entries(changes)
    .flatMap(([name, change]) => (change ? [`${signed(change)} ${lowerTitleOf(name)}`] : []))
    .join(', ')
}

/** Never rounds a possible thing to 0% or an uncertain one to 100%. */
export function percent(chance: number): string {
  const [tiny, least] = [1e-9, 0.001]
  if (chance > tiny && chance < least) return '<0.1%'
  if (chance < 1 - tiny && chance > 1 - least) return '>99.9%'
  return `${Number((chance * 100).toFixed(1))}%`
}

export function count(number: number, noun: string): string {
  return `${amount(number)} ${noun}${number === 1 ? '' : 's'}`
}

/** "Ada, Bo, Cy and 3 more" */
export function listed(names: readonly string[], most: number = 4): string {
  const shown = names.length > most ? [...names.slice(0, most - 1), `${amount(names.length - most + 1)} more`] : names
  return new Intl.ListFormat('en-GB').format(shown)
}

export function place([x, y]: Coordinates): string {
  return `(${x},${y})`
}

export function price({ seconds, energy, sp = 0 }: { seconds: number; energy: number; sp?: number }): string {
  return [`${seconds} s`, energy > 0 && `${energy} energy`, sp > 0 && `${sp} SP`].filter(Boolean).join(' · ')
}
