import { randomUUID } from 'node:crypto'
import { resolve } from 'node:path'
import type { FSWatcher } from 'chokidar'
import { type Campaign, chaptersOf, isCampaign, type Playable } from '../../campaign/campaign.ts'
import { hasPath, matchPath } from '../../campaign/change-campaign.ts'
import { formatProblem, type Scenario, ScenarioError } from '../../scenario/index.ts'
import { isInputError } from '../failure.ts'
import { locateScenario, openPlayable, requestedChanges, type ScenarioOptions } from '../scenario-options.ts'
import { watchFiles } from './watch-files.ts'

/** What the page is told. */
export interface ServedState {
  /** The file's whole path, by which a browser keeps the work done on it. */
  readonly file: string
  /** It differs for each run of the server, and the page lets the paths of `--set` and `--seed` win once for each. */
  readonly launch: string
  readonly pinned: readonly string[]
  readonly warnings: readonly string[]
  /** One of these three. */
  readonly campaign?: Campaign
  readonly scenario?: Scenario
  readonly problems?: readonly string[]
}

/** A scenario on the disk, which tells when its file, or any file that it names, changes. */
export class WatchedScenario {
  readonly file: string
  readonly #argument: string
  readonly #options: ScenarioOptions
  readonly #launch: string = randomUUID()
  readonly #listeners: Set<() => void> = new Set()
  #watched: { readonly files: readonly string[]; readonly watcher: Promise<FSWatcher> } | null = null

  constructor(argument: string, options: ScenarioOptions) {
    this.file = resolve(locateScenario(argument))
    this.#argument = argument
    this.#options = options
  }

  /** Reads it afresh. What is wrong with it is part of the answer. */
  async read(): Promise<ServedState> {
    const options = this.#options
    const named = new Set([this.file])
    const warnings: string[] = []
    const onFile = (path: string): unknown => named.add(resolve(path))
    const onWarning = (text: string): unknown => warnings.push(text)
    let pinned = [...Object.keys(requestedChanges(options)), ...(options.seed === undefined ? [] : ['seed'])]
    const content = await openPlayable(this.#argument, options, onFile, onWarning).then(
      (read: Playable) => {
        pinned = pinned.flatMap((path) => plainPaths(read, path))
        return isCampaign(read) ? { campaign: read } : { scenario: read }
      },
      (error: unknown) => {
        if (!isInputError(error)) throw error
        // Only a scenario that reads whole is sure to have named all its files.
        for (const file of this.#watched?.files ?? []) named.add(file)
        return { problems: error instanceof ScenarioError ? error.problems.map(formatProblem) : [error.message] }
      },
    )
    // A file may have changed between being read and being watched.
    if (await this.#watch([...named].sort())) return this.read()
    return { file: this.file, launch: this.#launch, pinned, warnings, ...content }
  }

  /** Returns a function that ends the subscription. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** Returns whether any of them is new. */
  async #watch(files: readonly string[]): Promise<boolean> {
    const old = this.#watched
    if (files.join('\0') === old?.files.join('\0')) return old.watcher.then(() => false)
    const tell = (): void => {
      for (const listener of this.#listeners) listener()
    }
    this.#watched = { files, watcher: watchFiles(files, tell) }
    await this.#watched.watcher
    await (await old?.watcher)?.close()
    return files.some((file) => !old?.files.includes(file))
  }
}

/** The page knows only plain paths. */
function plainPaths(playable: Playable, pattern: string): string[] {
  if (!chaptersOf(playable).some((chapter) => hasPath(chapter, pattern))) return [pattern]
  return [...new Set(matchPath(playable, pattern).map(({ path }) => path))]
}
