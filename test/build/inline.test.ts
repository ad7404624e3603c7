import { describe, expect, it } from 'vitest'
import { inlineHelpers } from '../../scripts/build/inline.ts'

const built = (code: string, file = 'systems/some.ts') => inlineHelpers(`// ${file}\n${code}`)
const mainOf = (code: string) => new Function(`${code}; return main`)()

describe('inlining the engine’s helpers', () => {
  it.each([
    [
      'works out each argument once, in order',
      'function helper(a, b) { return b + b + a } function main() { const log = ["x", "y"]; return helper(log.pop(), log.pop()) }',
      'xxy',
    ],
    [
      'leaves alone the caller’s variable that a helper counts down',
      'function helper(n) { n -= 1; return n } function main() { const n = 5; return [helper(n), n] }',
      [4, 5],
    ],
    [
      'takes a variable as it was, though a later argument changes it',
      'function helper(a, b) { return a * 10 + b } function main() { let n = 1; return helper(n, ++n) }',
      12,
    ],
    [
      'takes the module’s variable as it was, though the helper changes it',
      'var count = 1; function helper(was) { count++; return was } function main() { return [helper(count), count] }',
      [1, 2],
    ],
    [
      'returns early, and goes on after a branch that does not',
      `function helper(box, n) { if (n < 0) return "less"; if (n > 0) box.n += n; else { box.n = 0 } if (n > 5) { return "more" } }
       function main() { const box = { n: 1 }; return [helper(box, -1), helper(box, 2), box.n, helper(box, 9), box.n, helper(box, 0), box.n] }`,
      ['less', undefined, 3, 'more', 12, undefined, 0],
    ],
    [
      'takes objects apart',
      `function helper({ a, b: { c } }) { const { d: e } = c; let f; f ??= a; return f + e }
       function main() { const sums = []; for (const a of [1, 5]) sums.push(helper({ a, b: { c: { d: 2 } } })); return sums }`,
      [3, 7],
    ],
    [
      'keeps the variables of calls within calls apart',
      `function twice(x) { const y = x * 2; return y } function helper(a, b) { const c = twice(a + 1); return c - twice(b + 1) + a }
       function main() { return helper(helper(3 + 0, 1 + 0), helper(2 + 0, 0 + 0)) }`,
      9,
    ],
  ])('%s', (_, code, expected) => {
    const main = mainOf(built(code))
    expect(String(main)).not.toContain('helper')
    expect(main()).toEqual(expected)
  })

  it.each([
    ['calls itself', 'function helper(n) { return n === 0 ? 7 : helper(n - 1) }'],
    ['has a loop', 'function helper(n) { while (n < 7) n++; return n }'],
    ['may or may not return from a branch', 'function helper(n) { if (n > 0) { if (n > 1) return 7 } return 0 }'],
    ['has a default', 'function helper(n, m = 5) { return n + m }'],
  ])('still calls one that %s', (_, helper) => {
    const main = mainOf(built(`${helper} function main() { return helper(2) }`))
    expect([String(main).includes('helper(2)'), main()]).toEqual([true, 7])
  })

  it('leaves the code that no frame runs as it is', () => {
    expect(
      built('function helper() { return 1 }\nfunction main() { return helper() }', 'src/scenario/some.ts'),
    ).toContain('return helper()')
  })

  it('refuses a name that would hide another from what is inlined', () => {
    const code = 'var size = 1; function helper() { return size } function main(size) { return helper() }'
    expect(() => built(code)).toThrow('An inner size would hide the outer one')
  })
})

it('writes out a short helper that calls a long one, and leaves that call', () => {
  const code = built(`function long(n) { return ${Array.from({ length: 400 }, () => 'n').join(' + ')} }
    function helper(n) { return n > 0 ? long(n) : 0 } function main() { return [helper(0), helper(2)] }`)
  expect(mainOf(code)()).toEqual([0, 800])
  expect(mainOf(code).toString()).toMatch(/long\(/)
  expect(mainOf(code).toString()).not.toMatch(/helper\(/)
})
