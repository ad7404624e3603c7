import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CHAPTER_EVENT_TYPES } from '../../components/events/chapter-events.ts'
import { FileTally, fileTrial, playFileTrial } from './files.ts'
import { BATTLES_PER_TRIAL, chapterTrial, fogTrial, playTrial, rulesTrial, sightTrial, Tally, trial } from './play.ts'
import { playProgressTrial, progressTrial, walledProgressTrial } from './progress.ts'

// A fault is reported as found, since shrinking it can take minutes. `npm run soak` shrinks.
const BRIEFLY = { seed: 1, endOnFailure: true }

const MOST_EXTRA_TRIALS = 100

/** Any change to a generator deals other cases, so it plays on until the rarer features have come up. */
function soak(trials: typeof trial, numRuns: number, features: readonly string[]) {
  const tally = new Tally()
  const property = fc.property(trials, (each) => playTrial(each, tally))
  const missing = () => features.filter((feature) => !tally.seen.has(feature))
  fc.assert(property, { ...BRIEFLY, numRuns })
  expect(tally.battles).toBe(numRuns * BATTLES_PER_TRIAL)
  for (let extra = 0; extra < MOST_EXTRA_TRIALS && missing().length > 0; extra++)
    fc.assert(property, { ...BRIEFLY, seed: 2 + extra, numRuns: 1, unbiased: true })
  expect(missing()).toEqual([])
}

test('arbitrary battles keep every invariant, and between them meet every feature', () => {
  const commands = 'attack commit deploy equip holdReaction item move pass play set setPrimary skill wait withdraw'
  soak(trial, 60, [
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
  ])
})

test('so do battles under arbitrary rules', () => {
  const ofEffects = ['push', 'gain', 'anotherTurn', 'damage effect', 'heal effect']
  soak(rulesTrial, 30, ofEffects)
})

test('and battles among walls', () => {
  soak(sightTrial, 15, ['refusal no_line_of_sight', 'cutShort'])
})

test('so do battles with arbitrary events, locks and drops', () => {
  const commands = ['trade', 'rescue', 'drop', 'visit', 'talk'].map((type) => `command ${type}`)
  soak(chapterTrial, 25, [...commands, ...CHAPTER_EVENT_TYPES, 'result event'])
})

test('so do battles in fog', () => {
  soak(fogTrial, 15, ['sight spot', 'sight lose', 'cutShort'])
})

test('a side that could make progress does', () => {
  const wins: boolean[] = []
  fc.assert(
    fc.property(progressTrial, (each) => void wins.push(playProgressTrial(each))),
    { ...BRIEFLY, numRuns: 300 },
  )
  fc.assert(
    fc.property(walledProgressTrial, (each) => void wins.push(playProgressTrial(each))),
    { ...BRIEFLY, numRuns: 60 },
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
