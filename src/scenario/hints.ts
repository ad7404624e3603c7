import { unknownName } from './wording.ts'

/** Enough for every problem of an ordinary scenario, and spent in about a tenth of a second. */
const MOST_COMPARED = 100_000

/** Words the unknown names of one input. Each hint scans a catalogue, so they share a budget and reading stays linear. */
export class Hints {
  private budget: number = MOST_COMPARED
  private readonly worded: Map<string, string> = new Map()

  /** @param known is called only while there is budget left. */
  unknown(noun: string, name: string, known: () => readonly string[]): string {
    const key = `${noun}:${name}`
    const earlier = this.worded.get(key)
    if (earlier !== undefined) return earlier
    const candidates = this.budget > 0 ? known() : []
    this.budget -= candidates.length
    const message = unknownName(noun, name, candidates)
    this.worded.set(key, message)
    return message
  }
}
