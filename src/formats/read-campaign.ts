import { type Campaign, isCampaign, type Playable } from '../campaign/campaign.ts'
import { parseCampaign, parseOutline } from '../campaign/parse-campaign.ts'
import { absentAfter } from '../campaign/roster.ts'
import { type ParseOptions, type Scenario, ScenarioError } from '../scenario/index.ts'
import { isFields } from '../scenario/values.ts'
import { show } from '../scenario/wording.ts'
import { Assembly } from './assemble-scenario.ts'
import { kindOf } from './file-kind.ts'
import { readDocument } from './read-document.ts'
import { readMainFile } from './read-scenario.ts'
import { errorAt, type Located, locateUnder, problemAt } from './text/places.ts'
import { type FileSource, Reading } from './text/reading.ts'
import { openText, pathFrom } from './text/source-files.ts'

/** Gives each problem the place in the campaign's file that is nearest to it. */
function inFile<Result>({ locate }: Located, work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error
    throw new ScenarioError(error.problems.map((each) => problemAt(locate(each.keys), each.message, each)))
  }
}

async function readChapters(
  name: string,
  document: Located,
  reading: Reading,
  options: ParseOptions,
): Promise<Campaign> {
  const outline = inFile(document, () => parseOutline(document.value))
  const chapters: Scenario[] = []
  for (const [index, value] of outline.chapters.entries()) {
    const locate = locateUnder(document.locate, 'chapters', index)
    const terms = { ...options, absent: absentAfter(chapters) }
    if (typeof value === 'string' && value.trim() !== '') {
      const file = await openText(reading, pathFrom(name, value), () => locate([]))
      chapters.push(await readMainFile(file.name, reading, terms))
    } else if (isFields(value)) chapters.push((await Assembly.read(name, { value, locate }, reading)).validate(terms))
    else throw errorAt(locate([]), `chapters.${index}: must be the name of a file or a scenario, not ${show(value)}`)
  }
  return inFile(document, () => parseCampaign({ ...outline, chapters }, options))
}

/** Reads a campaign or a scenario, whichever the file holds. */
export async function readPlayable(name: string, reading: Reading, options: ParseOptions): Promise<Playable> {
  const file = await openText(reading, name)
  const kind = await kindOf(file)
  if (kind !== 'json' && kind !== 'yaml') return readMainFile(name, reading, options)
  const document = await readDocument(file, kind)
  if (isCampaign(document.value)) return readChapters(name, document, reading, options)
  return (await Assembly.read(name, document, reading)).validate(options)
}

export async function readCampaignFile(name: string, reading: Reading, options: ParseOptions): Promise<Campaign> {
  const playable = await readPlayable(name, reading, options)
  if (isCampaign(playable)) return playable
  throw errorAt({ file: name }, 'this is one scenario, not a campaign with "chapters"')
}

/**
 * Reads a campaign in JSON or YAML, with its chapters and all that they name.
 *
 * @throws {ScenarioError} as `readScenario` does.
 */
export async function readCampaign(
  name: string,
  files: FileSource,
  options: ParseOptions = {},
): Promise<{ readonly campaign: Campaign; readonly warnings: string[] }> {
  const reading = new Reading(files)
  return { campaign: await reading.finish(readCampaignFile(name, reading, options)), warnings: reading.warnings }
}
