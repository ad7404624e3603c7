// The cells of an event's row, and the actions that they stand for.
import { parseAssignment } from '../../scenario/index.ts'
import { plainForm } from '../text/names.ts'
import { type Keys, type Located, type Place, quote } from '../text/places.ts'
import { type Fields, isFields } from '../text/records.ts'
import { BadCell, type CellKind, TEXT } from './cells.ts'
import { readText, tryJson } from './text-cells.ts'

/** These are never exported, so they need no way of being written. */
function readOnly(read: CellKind['read']): CellKind {
  return { read, write: TEXT.write }
}

/** `3,4`, or `3,4; 3,5`, with or without brackets. */
export const CELLS: CellKind = readOnly((cell) => {
  const text = plainForm(readText(cell))
  const numbers = /^[-\d\s,;|()[\]]+$/.test(text) ? (text.match(/-?\d+/g) ?? []).map(Number) : []
  if (numbers.length === 0 || numbers.length % 2 === 1)
    return new BadCell(`${quote(cell)} is not a cell such as 3,4, or cells such as 3,4; 3,5`)
  return numbers.length === 2 ? numbers : numbers.flatMap((x, at) => (at % 2 === 0 ? [[x, numbers[at + 1]]] : []))
})

/** One to a line, since what is said may hold any other mark. */
export const LINES: CellKind = readOnly((cell) => readText(cell).split(/\s*[\r\n]\s*/))

/** `name=value`, parted by semicolons or lines. */
export function assignments(needsValue: boolean): CellKind {
  return readOnly((cell) => {
    const items = readText(cell)
      .split(/\s*[;\r\n]\s*/)
      .filter(Boolean)
    const bad = items.find((item) => !/^[^=]+=/.test(item) && (needsValue || item.includes('=')))
    if (bad !== undefined) return new BadCell(`${quote(bad)} is not of the form name=value`)
    return items.map((item) => (item.includes('=') ? parseAssignment(item) : { path: item }))
  })
}

export const ACTION_LIST: CellKind = readOnly((cell) => {
  const value = tryJson(cell)
  if (typeof value === 'object' && value !== null) return [value].flat()
  return new BadCell(`${quote(cell)} is not a JSON list of actions, such as [{"type": "damage", "amount": 5}]`)
})

function flagAction(assignment: unknown): Fields {
  const { path: name, ...value } = isFields(assignment) ? assignment : {}
  return { name, ...value }
}

/** By column, in the order in which they happen: the action that each of its items stands for. */
const ACTIONS: Readonly<Record<string, (item: unknown) => unknown>> = {
  say: (text) => ({ type: 'say', text }),
  flag: (item) => ({ type: 'flag', ...flagAction(item) }),
  give: (item) => ({ type: 'give', item }),
  team: (to) => ({ type: 'team', to }),
  arrive: (unit) => ({ type: 'arrive', unit }),
  terrain: (to) => ({ type: 'terrain', to }),
  set: (item) => ({ type: 'set', ...(isFields(item) && item) }),
  do: (action) => action,
  win: () => ({ type: 'win' }),
  lose: () => ({ type: 'lose' }),
}

/** From a row, or a Tiled object's properties. */
export function eventOfRow({ value: row, locate }: Located<Fields>): Located<Fields> {
  const actions = Object.entries(ACTIONS).flatMap(([column, actionOf]) =>
    [row[column] || []].flat().map((item) => ({ column, action: actionOf(item) })),
  )
  const fields = Object.entries(row).filter(([key]) => !Object.hasOwn(ACTIONS, key))
  return {
    value: { ...Object.fromEntries(fields), do: actions.map(({ action }) => action) },
    locate: (keys: Keys): Place => locate(keys[0] === 'do' ? [actions[Number(keys[1])]?.column ?? 'do'] : keys),
  }
}
