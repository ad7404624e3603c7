import { describe, expect, it } from 'vitest'
import { facing } from '../../systems/rules/area.ts'
import { directionsOf, lengthOf, waysToward } from '../../systems/rules/grid.ts'

const SPAN = Array.from({ length: 11 }, (_, at) => at - 5)
const OFFSETS = SPAN.flatMap((dq) => SPAN.map((dr) => [dq, dr]))

describe.each([true, false])('with hex %s', (hex) => {
  const directions = directionsOf(hex)
  const onPaper = ([q, r]: readonly number[]) => (hex ? [q + r / 2, (r * Math.sqrt(3)) / 2] : [q, r])

  it('an offset faces the direction at the least angle to it, and of two the first', () => {
    for (const [dq, dr] of OFFSETS) {
      const [x, y] = onPaper([dq, dr])
      const along = directions.map(onPaper).map(([ux, uy]) => ux * x + uy * y)
      expect(facing(hex, dq, dr)).toBe(along.findIndex((each) => each > Math.max(...along) - 1e-9))
    }
  })

  it('the ways toward a cell are the steps that bring it nearer', () => {
    for (const [dq, dr] of OFFSETS) {
      const nearer = directions.map(([q, r]) => lengthOf(hex, dq - q, dr - r) < lengthOf(hex, dq, dr))
      expect(directions.map((_, way) => ((waysToward(hex, dq, dr) >> way) & 1) === 1)).toEqual(nearer)
    }
  })
})
