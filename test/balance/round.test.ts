import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BatchPlayer, shareOut } from '../../src/balance/index.ts'
import { nextTaskSize, Pace, playInTime, Round } from '../../src/balance/study/round.ts'
import { oneAttack } from './duels.ts'

const trial = { changes: {} }
const player = new BatchPlayer({ scenario: oneAttack })

test('tasks grow back to their usual length after a stall, and a scrap does not shrink them', () => {
  let size = nextTaskSize(1500, 1500, 15_000, 150)
  expect(size).toBe(15)
  for (let task = 0; task < 4; task++) size = nextTaskSize(size, size, size / 10, 150)
  expect(size).toBeCloseTo(1500)
  expect(nextTaskSize(1500, 2, 5, 150)).toBe(1500)
})

test('a task plays all its battles if there is time, and one if there is none', () => {
  expect(playInTime(player, { trial, from: 5, to: 105, milliseconds: 1e9 })).toEqual(player.play(5, 105))
  expect(playInTime(player, { trial, from: 5, to: 105, milliseconds: 0 })).toEqual(player.play(5, 6))
  expect(playInTime(player, { trial, from: 5, to: 5, milliseconds: 1e9 })).toEqual(player.play(5, 5))
})

test('each battle counts once, whatever was played before, is cut short, or comes twice or out of turn', () => {
  const range = fc.tuple(fc.integer({ min: 10, max: 40 }), fc.integer({ min: 1, max: 10 }))
  const whole = JSON.stringify([player.play(10, 50), player.play(3, 3)])
  const orders = [
    { trial, from: 10, to: 50 },
    { trial, from: 3, to: 3 },
  ]
  fc.assert(
    fc.property(fc.array(range, { maxLength: 4 }), fc.infiniteStream(fc.nat()), (before, dice) => {
      const roll = (sides: number) => dice.next().value % sides
      const pace = new Pace(100)
      const round = new Round(orders, 0, pace, [before.map(([from, size]) => player.play(from, from + size))])
      while (!round.isOver) {
        const pieces = [round.take(3), round.take(3), round.take(3)].filter((piece) => piece !== null)
        for (const piece of roll(2) ? pieces : pieces.toReversed()) {
          const result = player.play(piece.from, Math.min(piece.to, piece.from + 1 + roll(8)))
          for (let times = roll(2); times >= 0; times--) round.accept(piece, result, roll(200))
        }
      }
      expect([JSON.stringify(round.results), pace.done]).toEqual([whole, 40])
    }),
    { numRuns: 20 },
  )
})

test('an order far slower than the one before it is still shared among the lanes', async () => {
  const pace = Object.assign(new Pace(100), { taskSize: 1000 })
  const round = new Round([{ trial, from: 0, to: 4 }], 0, pace)
  const lanes: number[] = []
  const work = (lane: number) =>
    round.work(
      2,
      async ({ from }) => {
        lanes.push(lane)
        await new Promise((resolve) => setTimeout(resolve, 110))
        return { result: player.play(from, from + 1), milliseconds: 110 }
      },
      () => false,
    )
  await Promise.all([work(0), work(1)])
  expect([new Set(lanes).size, round.results]).toEqual([2, [player.play(0, 4)]])
})

test('a round that winds down leaves no gap, whatever is cut short or comes out of turn', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 6 }), fc.infiniteStream(fc.nat()), (turns, dice) => {
      const roll = (sides: number) => dice.next().value % sides
      const round = new Round([{ trial, from: 10, to: 5000 }], 0, Object.assign(new Pace(100), { taskSize: 8 }))
      const playing = []
      let furthest = 0
      for (let turn = 1; !round.isOver; turn++) {
        if (turn > turns) round.windDown()
        playing.push(...[round.take(3), round.take(3)].filter((piece) => piece !== null))
        if (turn <= turns) furthest = Math.max(furthest, ...playing.map(({ to }) => to))
        for (const piece of playing.splice(roll(playing.length), 1))
          round.accept(piece, player.play(piece.from, Math.min(piece.to, piece.from + 1 + roll(8))), 100)
      }
      const [result] = round.results
      expect(result).toEqual(player.play(10, 10 + result!.battles))
      expect(10 + result!.battles).toBeLessThanOrEqual(furthest)
    }),
    { numRuns: 30 },
  )
})

test('orders that are shared out stop at their ration of time, and begin nothing if they have none', async () => {
  const within = (ration: number) =>
    shareOut([{ trial, from: 0, to: 1000 }], {
      lanes: 1,
      milliseconds: 10,
      play: async ({ from }) => ({ result: player.play(from, from + 1), milliseconds: 10 }),
      goesOn: (spent) => spent < ration,
    })
  expect([await within(50), await within(0)]).toEqual([[player.play(0, 5)], [null]])
})
