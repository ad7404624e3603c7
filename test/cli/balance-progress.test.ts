import { expect, test } from 'vitest'
import { ProgressBar } from '../../src/cli/commands/balance-progress.ts'

/** 100 battles a second, shown at the start and after two seconds. */
function drawn(terminal: { isTTY?: boolean; columns?: number }) {
  const writes: string[] = []
  let time = 0
  const bar = new ProgressBar({ ...terminal, write: (text: string) => writes.push(text) }, () => time)
  for (time of [0, 10, 2000]) bar.show({ done: 2300 + time / 10, total: 10_000 })
  bar.clear()
  return writes.map((text) => text.replace('\r\u001b[K', ''))
}

test('a terminal gets a bar with the time left, wiped at the end', () => {
  expect(drawn({ isTTY: true, columns: 80 })).toEqual([
    `${'█'.repeat(5)}${'░'.repeat(19)} 23%  2,300 of 10,000 battles`,
    `${'█'.repeat(6)}${'░'.repeat(18)} 25%  2,500 of 10,000 battles, 1 min 15 s left`,
    '',
  ])
})

test('it never wraps in a narrow one', () => {
  expect(Math.max(...drawn({ isTTY: true, columns: 30 }).map((line) => line.length))).toBe(29)
})

test('a pipe gets nothing', () => {
  expect(drawn({})).toEqual([])
})
