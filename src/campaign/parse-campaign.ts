import { z } from 'zod'
import { checkShape } from '../scenario/check-shape.ts'
import { type ParseOptions, type Problem, parseScenario, type Scenario, ScenarioError } from '../scenario/index.ts'
import { ProblemList } from '../scenario/problem-list.ts'
import { headSchema } from '../scenario/scenario-schema.ts'
import { isFields } from '../scenario/values.ts'
import { show } from '../scenario/wording.ts'
import { type Campaign, isCampaign, type Playable } from './campaign.ts'
import { checkArrival } from './check-arrival.ts'
import { absentAfter } from './roster.ts'

const MOST_CHAPTERS: number = 100

const outlineSchema = z.strictObject({
  $schema: z.string().optional(),
  name: headSchema.shape.name,
  seed: headSchema.shape.seed,
  chapters: z.array(z.unknown()).min(1).max(MOST_CHAPTERS),
})

/** A campaign whose chapters have yet to be read. Without a seed, it takes its first chapter's. */
export interface Outline {
  readonly name: string
  readonly seed: string | undefined
  readonly chapters: readonly unknown[]
}

const validated = new WeakMap<object, Campaign>()

export function parseOutline(input: unknown): Outline {
  if (!isFields(input)) {
    const message = `a campaign must be an object with "chapters", not ${show(input)}`
    throw new ScenarioError([{ path: '', keys: [], message }])
  }
  const problems = new ProblemList(input)
  const { name = '', seed, chapters = [] } = checkShape(outlineSchema, input, [], problems)
  problems.throwIfAny()
  return { name, seed: input.seed === undefined ? undefined : seed, chapters }
}

/** Runs work on one chapter, and puts the chapter at the head of its problems' paths. */
export function inChapter<Result>(index: number, work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error
    const placed = ({ path, keys, message }: Problem): Problem => ({
      path: `chapters.${index}${path && `.${path}`}`,
      keys: ['chapters', index, ...keys],
      message,
    })
    throw new ScenarioError(error.problems.map(placed))
  }
}

function parseChapter(input: unknown, earlier: readonly Scenario[], { plugins, complete }: ParseOptions): Scenario {
  if (typeof input === 'string') {
    const message = `names the file ${show(input)}, which is not read here; load the campaign with loadCampaign`
    throw new ScenarioError([{ path: '', keys: [], message }])
  }
  const chapter = parseScenario(input, { plugins, complete, absent: absentAfter(earlier) })
  if (earlier.length > 0) checkArrival(chapter, earlier)
  return chapter
}

/**
 * Validates a campaign whose chapters are scenarios, and that each has room for any party that could reach it.
 *
 * @throws {ScenarioError} with the problems of the first chapter that has any.
 */
export function parseCampaign(input: unknown, options: ParseOptions = {}): Campaign {
  const passed = isFields(input) && options.plugins === undefined ? validated.get(input) : undefined
  if (passed !== undefined) return passed
  const { name, seed, chapters: given } = parseOutline(input)
  const chapters: Scenario[] = []
  for (const [index, each] of given.entries())
    chapters.push(inChapter(index, () => parseChapter(each, chapters, options)))
  const campaign = Object.freeze({ name, seed: seed ?? chapters[0].seed, chapters: Object.freeze(chapters) })
  validated.set(campaign, campaign)
  return campaign
}

export function parsePlayable(input: unknown, options: ParseOptions = {}): Playable {
  return isCampaign(input) ? parseCampaign(input, options) : parseScenario(input, options)
}
