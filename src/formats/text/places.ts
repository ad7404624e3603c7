import { type Problem, ScenarioError } from '../../scenario/index.ts'
import { childOf } from './records.ts'

export type Keys = readonly (string | number)[]

/** Where something is written. Lines and columns count from 1; a table's column is a spreadsheet's. */
export interface Place {
  readonly file: string
  readonly line?: number
  readonly column?: number
  /** How its editor would find it: `row 4, column C`, `object 12`. */
  readonly landmark?: string
}

/** The place of the value at `keys`, or of the nearest thing around it that is written down. */
export type Locate = (keys: Keys, part?: 'key' | 'value') => Place

/** Plain data that remembers where it was read. */
export interface Located<Value = unknown> {
  readonly value: Value
  readonly locate: Locate
}

/** The part of a document at `keys`. */
export function partOf(document: Located, ...keys: Keys): Located {
  return { value: keys.reduce(childOf, document.value), locate: locateUnder(document.locate, ...keys) }
}

export function locateUnder(locate: Locate, ...keys: Keys): Locate {
  return (rest: Keys, part?: 'key' | 'value'): Place => locate([...keys, ...rest], part)
}

export function problemAt(place: Place, message: string, about: Pick<Problem, 'path' | 'keys'> = NOWHERE): Problem {
  const { landmark, ...position } = place
  return { ...about, ...position, message: landmark ? `${message} (${landmark})` : message }
}

const NOWHERE: Pick<Problem, 'path' | 'keys'> = { path: '', keys: [] }

export function errorAt(place: Place, message: string): ScenarioError {
  return new ScenarioError([problemAt(place, message)])
}

export function warningAt(place: Place, message: string): string {
  const position = [place.file, place.line, place.column].filter((part) => part !== undefined).join(':')
  return `${position}: ${problemAt(place, message).message}`
}

/** Turns offsets into places. The lines are only counted once a place is asked for. */
export function placesIn(file: string, text: string): (offset: number) => Place {
  const starts: number[] = []
  return (offset: number): Place => {
    if (starts.length === 0) {
      starts.push(0)
      for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1)
    }
    let low = 0
    for (let high = starts.length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1
      if (starts[middle] <= offset) low = middle
      else high = middle - 1
    }
    return { file, line: low + 1, column: offset - starts[low] + 1 }
  }
}

/** Text from a file, made safe and short enough to show in a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}...` : text)
}

/** `a, b and 3 more`. */
export function listSome(items: readonly (string | number)[], most = 8): string {
  const rest = items.length - most
  return items.slice(0, most).join(', ') + (rest > 0 ? ` and ${rest} more` : '')
}
