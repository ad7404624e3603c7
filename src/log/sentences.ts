// The combat log's sentences, shared by battles and the object API.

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
