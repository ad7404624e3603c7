import { expect, test } from 'vitest'
import { TUNING_CONSTANTS } from '../../components/definitions/tuning.ts'

test('the constants stay under 128, from which V8 would hold them in a hash table and slow every frame', () => {
  expect(Object.keys(TUNING_CONSTANTS).length).toBeLessThan(128)
})
