import { describe, expect, test } from 'vitest'
import { Hints } from '../../src/scenario/hints.ts'
import { input, problemsOf, withHero } from './fixtures.ts'

describe('hints', () => {
  test('stop scanning once their budget is spent, but a slip that was explained stays explained', () => {
    const hints = new Hints()
    const ids = ['pike', ...Array(60_000).fill('a-name-far-too-long-to-be-close')]
    let scans = 0
    const known = () => {
      scans++
      return ids
    }
    expect(['pkie', 'piek', 'ipke', 'pkie'].map((name) => hints.unknown('weapon', name, known))).toEqual([
      'unknown weapon "pkie"; did you mean "pike"?',
      'unknown weapon "piek"; did you mean "pike"?',
      'unknown weapon "ipke"',
      'unknown weapon "pkie"; did you mean "pike"?',
    ])
    expect(scans).toBe(2)
  })
})

describe('a vast list', () => {
  const patches = () => Array.from({ length: 5000 }, (_, x) => ({ at: [x, 0], mult: 2 }))

  test.each([
    ['victory', (list) => input({ victory: list })],
    ['map.patches', (list) => input({ map: { width: 4, height: 2, patches: list } })],
    ['units.1P.inventory', (list) => withHero({ inventory: list })],
  ])('of faults in %s is read no further than the problems that are listed', (path, scenario) => {
    const list = Array(50_000).fill(0)
    Object.defineProperty(list, 40_000, { get: () => expect.unreachable() })
    const lines = problemsOf(scenario(list))
    expect(lines).toHaveLength(1001)
    expect(lines[999].split(':')[0]).toBe(`${path}.999`)
  })

  test('with one fault at its end has that fault listed once', () => {
    const map = { width: 5001, height: 2, patches: [...patches(), { at: [5000, 0], mult: 'x' }] }
    expect(problemsOf(input({ map })).map((line) => line.split(':')[0])).toEqual(['map.patches.5000.mult'])
  })
})
