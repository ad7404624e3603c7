import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SIDE_QUESTIONS } from '../../src/battle/side-view.ts'
import { COMMANDERS, type Coordinates, type SideView } from '../../src/index.ts'
import { Twins, twinsCase } from './twins.ts'

/** `FOG_RUNS=10` tries ten times as many cases, from another seed. */
const RUNS = Number(process.env.FOG_RUNS ?? 1)
const STRANGERS = ['lurker0-0', 'lurker0-1', 'lurker1-0', 'lurker1-1', 'nobody']

/** The answer to each of the view's questions, or the error that it throws. `turn` varies what is asked. */
function answers(view: SideView, turn: number) {
  const known = view.units().map(({ id }) => id)
  const [one, other] = [known[turn % known.length], known[(turn + 1) % known.length]]
  const stranger = STRANGERS[turn % STRANGERS.length]
  const cells = Array.from({ length: 13 * 6 }, (_, at): Coordinates => [at % 13, Math.floor(at / 13)])
  const some = cells.filter((_, at) => at % 6 === turn % 6)
  const own = view.waitingFor?.units[0] ?? 'own0'
  const commands = [
    ...some.map((to) => ({ type: 'move', unit: own, to })),
    ...some.map((at) => ({ type: 'skill', unit: own, skill: view.unit(own).skills[0] ?? 'bolt', at })),
    ...[...STRANGERS, ...known].flatMap((id) => [
      { type: 'attack', unit: own, target: id },
      { type: 'play', unit: own, card: 'slash', target: id },
      { type: 'wait', unit: id },
    ]),
  ]
  const ofUnits = [[one], [stranger]]
  const ofPairs = [
    [one, other],
    [one, stranger],
    [stranger, one],
    [one, other, { from: some[3] }],
  ]
  const card = view.exchange(one).hand[turn % 7] ?? 'slash'
  const ofCards = [
    [one, card],
    [stranger, card],
  ]
  const asked: Partial<Record<(typeof SIDE_QUESTIONS)[number], unknown[][]>> = {
    unit: [...known, ...STRANGERS].map((id) => [id]),
    cell: cells.map((at) => [at]),
    visibility: some.map((at) => [at]),
    neighbours: [[some[0]]],
    distance: [some],
    sees: [some],
    cover: [some],
    path: some.map((to) => [one, to]),
    dangerZone: [['player'], ['enemy']],
    forecast: ofPairs,
    odds: [
      [one, other, { samples: 3 }],
      [one, stranger],
    ],
    previewItem: [[one, view.unit(one).inventory[0]?.id ?? 'heal']],
    previewSkill: some.map((at) => [one, view.unit(one).skills[0] ?? 'bolt', { at }]),
    check: commands.map((command) => [command]),
    quote: commands.map((command) => [command]),
    legal: [[], ...ofUnits],
    reachable: ofUnits,
    attackRange: ofUnits,
    exchange: ofUnits,
    handOptions: ofUnits,
    getPrimaryTarget: ofUnits,
    assessFlanking: ofUnits,
    getRangeInfo: ofCards,
    validTargetsFor: ofCards,
    validFocalTargets: ofCards,
    availableSlots: ofCards,
    validPlaysFor: ofCards,
    canHoldReaction: ofCards,
    previewPlay: ofCards,
  }
  const ask = (member: unknown, given: unknown[]) => {
    try {
      return typeof member === 'function' ? member(...given) : member
    } catch (error) {
      if (error instanceof RangeError) return error.message
      throw error
    }
  }
  const all = SIDE_QUESTIONS.map((name) => [name, (asked[name] ?? [[]]).map((given) => ask(view[name], given))])
  return { ...Object.fromEntries(all), json: view.toJSON() }
}

/** By their text first, which is far quicker, and minds the order of keys too. */
function expectSame([first, second]: unknown[]): void {
  if (JSON.stringify(first) === JSON.stringify(second)) return
  expect(first).toEqual(second)
  expect(JSON.stringify(first)).toBe(JSON.stringify(second))
}

test("two battles that differ only in what a side can't see give it the same answers, events and log", () => {
  const heard = new Set<string>()
  let compared = 0
  const property = fc.property(twinsCase, (given) => {
    const twins = new Twins(given, 'manual')
    for (let turn = 0; turn < 30 && twins.untilShown === Infinity; turn++) {
      expectSame(twins.events)
      expectSame(twins.lines)
      expectSame(twins.views.map((view) => (turn % 3 === 0 ? answers(view, turn / 3) : view)))
      if (twins.battles[0].hash() !== twins.battles[1].hash()) compared++
      if (!twins.advance()) break
    }
    expectSame(twins.events.map((events) => events.slice(0, twins.untilShown)))
    for (const { type } of twins.events[0]) heard.add(type)
  })
  fc.assert(property, { seed: RUNS, numRuns: 25 * RUNS, endOnFailure: true })
  expect(compared).toBeGreaterThan(300)
  expect([...heard]).toEqual(expect.arrayContaining(['sight', 'move', 'strike', 'land', 'skill', 'reaction', 'regen']))
})

test.each(COMMANDERS)("the %s commander makes the same choices, whatever its side can't see", (commander) => {
  let actions = 0
  const property = fc.property(twinsCase, (given) => {
    const twins = new Twins(given, 'ai', { commanders: { [given.viewer]: commander }, tuning: { expertBudget: 60 } })
    for (let turn = 0; turn < 10 && twins.untilShown === Infinity && twins.advance(); turn++);
    const before = twins.events.map((events) => events.slice(0, twins.untilShown))
    expectSame(before)
    actions += before[0].filter(({ type }) => type === 'settle').length
  })
  fc.assert(property, { seed: RUNS, numRuns: 12 * RUNS, endOnFailure: true })
  expect(actions).toBeGreaterThan(60)
})

test("advice is the same, whatever the side can't see", () => {
  let advised = 0
  const property = fc.property(twinsCase, (given) => {
    const twins = new Twins(given, 'manual', { tuning: { expertBudget: 60 } })
    for (let turn = 0; turn < 12 && twins.untilShown === Infinity; turn++) {
      const commander = COMMANDERS[turn % COMMANDERS.length]
      if (twins.battles[0].waitingFor?.units[0].startsWith('own')) {
        const advice = twins.battles.map((battle) => battle.suggest({ commander }))
        expectSame(advice)
        if (advice[0] !== null && twins.views[0].check(advice[0].command).ok) advised++
        else throw new Error(`bad advice: ${JSON.stringify(advice[0])}`)
      }
      if (!twins.advance()) break
    }
  })
  fc.assert(property, { seed: RUNS, numRuns: 12 * RUNS, endOnFailure: true })
  expect(advised).toBeGreaterThan(40)
})
