import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CHAPTER_EVENT_TYPES } from '../../components/events/chapter-events.ts'
import { FileTally, fileTrial, playFileTrial } from './files.ts'
import { BATTLES_PER_TRIAL, chapterTrial, fogTrial, playTrial, rulesTrial, sightTrial, Tally, trial } from './play.ts'
import { playProgressTrial, progressTrial } from './progress.ts'

// A fault is reported as found, since shrinking it can take minutes. `npm run soak` shrinks.
const BRIEFLY = { seed: 1, endOnFailure: true }

test('arbitrary battles keep every invariant, and between them meet every feature', () => {
  const tally = new Tally()
  fc.assert(
    fc.property(trial, (each) => playTrial(each, tally)),
    { ...BRIEFLY, numRuns: 60 },
  )
  expect(tally.battles).toBe(60 * BATTLES_PER_TRIAL)
  const commands = 'attack commit deploy equip holdReaction item move pass play set setPrimary skill wait withdraw'
  expect([...tally.seen]).toEqual(
    expect.arrayContaining([
      ...commands.split(' ').map((type) => `command ${type}`),
      ...[
        'levelUp',
        'promote',
        'arrive',
        'break',
        'contest',
        'heldReaction',
        'window',
        'charge due',
        'reaction declare',
        'cancel reaction',
      ],
      ...['damage dot', 'damage poison', 'heal hot', 'heal item', 'buff expire', 'status apply', 'sticky apply'],
      ...['result rout', 'result roundLimit', 'result survive', 'refusal invalid_command', 'refusal channel_conflict'],
    ]),
  )
})

test('so do battles under arbitrary rules', () => {
  const tally = new Tally()
  fc.assert(
    fc.property(rulesTrial, (each) => playTrial(each, tally)),
    { ...BRIEFLY, numRuns: 30 },
  )
  const ofEffects = ['push', 'gain', 'anotherTurn', 'damage effect', 'heal effect']
  expect([...tally.seen]).toEqual(expect.arrayContaining(ofEffects))
})

test('and battles among walls', () => {
  const tally = new Tally()
  fc.assert(
    fc.property(sightTrial, (each) => playTrial(each, tally)),
    { ...BRIEFLY, numRuns: 15 },
  )
  expect([...tally.seen]).toEqual(expect.arrayContaining(['refusal no_line_of_sight', 'cutShort']))
})

test('so do battles with arbitrary events, locks and drops', () => {
  const tally = new Tally()
  fc.assert(
    fc.property(chapterTrial, (each) => playTrial(each, tally)),
    { ...BRIEFLY, numRuns: 25 },
  )
  const commands = ['trade', 'rescue', 'drop', 'visit', 'talk'].map((type) => `command ${type}`)
  expect([...tally.seen]).toEqual(expect.arrayContaining([...commands, ...CHAPTER_EVENT_TYPES, 'result event']))
})

test('so do battles in fog', () => {
  const tally = new Tally()
  fc.assert(
    fc.property(fogTrial, (each) => playTrial(each, tally)),
    { ...BRIEFLY, numRuns: 15 },
  )
  expect([...tally.seen]).toEqual(expect.arrayContaining(['sight spot', 'sight lose', 'cutShort']))
})

test('a side that could make progress does', () => {
  const wins: boolean[] = []
  fc.assert(
    fc.property(progressTrial, (each) => void wins.push(playProgressTrial(each))),
    { ...BRIEFLY, numRuns: 300 },
  )
  expect(new Set(wins)).toEqual(new Set([true, false]))
})

test('no spoilt save or record hangs or crashes the engine', () => {
  const tally = new FileTally()
  fc.assert(
    fc.property(fileTrial, (each) => playFileTrial(each, tally)),
    { ...BRIEFLY, numRuns: 30 },
  )
  expect(Math.min(tally.refused, tally.opened)).toBeGreaterThan(50)
})
