import { type Campaign, chaptersOf, isCampaign, type Playable } from '../campaign/campaign.ts'
import { type ParseOptions, suggest } from '../scenario/index.ts'
import { kindOf, READABLE_EXTENSIONS } from './file-kind.ts'
import { type LooseFiles, readLooseFiles } from './loose-files.ts'
import { readPlayable } from './read-campaign.ts'
import { readDocument } from './read-document.ts'
import type { ReadResult } from './read-scenario.ts'
import { errorAt, listSome, quote } from './text/places.ts'
import { type FileSource, Reading } from './text/reading.ts'
import { childOf } from './text/records.ts'
import { baseName, checkFileSize, extensionOf, openText } from './text/source-files.ts'

/** A browser's `File` is one. */
export interface DroppedFile {
  readonly name: string
  readonly size: number
  arrayBuffer(): Promise<ArrayBuffer>
}

export interface DroppedResult extends ReadResult {
  /** That of the main file. */
  readonly name: string
  /** If that is a campaign. `scenario` is then its first chapter. */
  readonly campaign?: Campaign
}

/**
 * Reads files that came without their folders, as from a drop or a file picker. The scenario among them finds the
 * others by their base names. With no scenario, a Tiled map and tables of units, weapons and classes make one.
 *
 * @throws {ScenarioError}
 */
export async function readDroppedFiles(
  files: readonly DroppedFile[],
  options: ParseOptions = {},
): Promise<DroppedResult> {
  const source = byBaseName(files)
  const { scenario: scenarios = [], ...others } = await sortByRole(files, source)
  const reading = new Reading(source)
  const finish = async (name: string, work: Promise<Playable>): Promise<DroppedResult> => {
    const read = await reading.finish(work)
    const used = new Set([...reading.opened.keys()].map((path) => loosely(baseName(path))))
    const unused = files.map((file) => file.name).filter((other) => !used.has(loosely(baseName(other))))
    if (unused.length > 0) reading.warn(`${listSome(unused)}: not used, since ${name} takes nothing from there`)
    return {
      name,
      scenario: chaptersOf(read)[0],
      ...(isCampaign(read) && { campaign: read }),
      warnings: reading.warnings,
    }
  }
  if (scenarios.length > 0) {
    const name = onlyOne(await outermost(scenarios, source), 'scenario')
    return finish(name, readPlayable(name, reading, options))
  }
  const loose: LooseFiles = Object.fromEntries(
    Object.entries(others).map(([role, names]) => [role, onlyOne(names, role)]),
  )
  const name = loose.map ?? loose.units
  if (name === undefined) {
    throw errorAt({ file: listSome(files.map((file) => file.name)) }, 'found no scenario, Tiled map or table of units')
  }
  return finish(name, readLooseFiles(loose, reading, options))
}

function loosely(name: string): string {
  return name.normalize().toLowerCase()
}

function byBaseName(files: readonly DroppedFile[]): FileSource {
  return {
    async read(path: string): Promise<Uint8Array> {
      const wanted = baseName(path)
      const alike = files.filter(({ name }) => loosely(baseName(name)) === loosely(wanted))
      const [file, twin] = alike.length > 1 ? alike.filter(({ name }) => baseName(name) === wanted) : alike
      if (twin || (!file && alike.length > 0)) throw new Error(`several of the files are called ${quote(wanted)}`)
      if (!file) {
        const near = suggest(
          wanted,
          files.map(({ name }) => name),
        )
        throw new Error(
          `it is not among the files${near ? ` (one is called ${quote(near)})` : ''}; open them all together`,
        )
      }
      checkFileSize(file.size)
      return new Uint8Array(await file.arrayBuffer())
    },
    tiledProjects: async (): Promise<string[]> =>
      files.map(({ name }) => name).filter((name) => extensionOf(name) === '.tiled-project'),
  }
}

type Role = keyof LooseFiles | 'scenario'

/** Images, tilesets and notes have no role. A file that cannot be read matters only if nothing says what is wanted. */
async function sortByRole(files: readonly DroppedFile[], source: FileSource): Promise<Partial<Record<Role, string[]>>> {
  const roles: Partial<Record<Role, string[]>> = {}
  const failures: unknown[] = []
  for (const { name } of files) {
    if (files.length > 1 && !READABLE_EXTENSIONS.includes(extensionOf(name))) continue
    const role = await roleOf(name, source).catch((error: unknown) => void failures.push(error))
    if (role) roles[role] = [...(roles[role] ?? []), name]
  }
  if (failures.length > 0 && !roles.scenario) throw failures[0]
  return roles
}

async function roleOf(name: string, source: FileSource): Promise<Role | null> {
  const file = await openText(new Reading(source), name)
  const kind = await kindOf(file)
  if (kind === 'map' || kind === 'part') return kind === 'map' ? kind : null
  const isNote = extensionOf(name) === '.txt' && !/\b(map|extends|rules)["']?\s*:/.test(file.text)
  if (kind !== 'table') return isNote ? null : 'scenario'
  const { guessTable } = await import('./tables/read-header.ts')
  return guessTable(file) ?? (isNote ? null : 'units')
}

/** Those that none of the others extends or has as a chapter. If each is extended, any one will show the circle. */
async function outermost(names: readonly string[], source: FileSource): Promise<readonly string[]> {
  if (names.length === 1) return names
  const extended = new Set<string>()
  for (const name of names) {
    const file = await openText(new Reading(source), name)
    const { value } = await readDocument(file, (await kindOf(file)) === 'json' ? 'json' : 'yaml')
    for (const base of [childOf(value, 'extends'), childOf(value, 'chapters')].flat())
      if (typeof base === 'string') extended.add(loosely(baseName(base.trim())))
  }
  const left = names.filter((name) => !extended.has(loosely(baseName(name))))
  return left.length > 0 ? left : names.slice(0, 1)
}

function onlyOne(names: readonly string[], role: string): string {
  if (names.length === 1) return names[0]
  throw errorAt({ file: listSome(names) }, `each of these could give the ${role}; open one at a time`)
}
