// Lays a scenario's catalogue entries over the built-in ones.
import type { Catalogue } from '../../components/definitions/scenario.ts'
import { CATALOGUE_KINDS } from './catalogue-kinds.ts'
import { checkShape, unloadedFile } from './check-shape.ts'
import { BUILT_IN_DIALECT, type Dialect } from './dialect.ts'
import { ID_PATTERN } from './fields.ts'
import { ProblemList, type Reporter } from './problem-list.ts'
import { CATALOGUE_NAMES, type CatalogueName } from './scenario-schema.ts'
import { suggest } from './suggest.ts'
import { deepFreeze, type Fields, isFields, type Key, overlay, own, sameValue, without } from './values.ts'
import { show } from './wording.ts'

/** Without `sight`, an own `wall` owes nothing to the built-in one, since older scenarios were written with none. */
export function standsAlone(scenario: { readonly sight?: unknown }, name: CatalogueName, id: string): boolean {
  return name === 'terrain' && id === 'wall' && scenario.sight == null
}

/** A rule set's own field called `conceals` starts from its own default, in the built-in forest too. */
function builtInsUnder<Entries extends Catalogue<unknown>>(
  name: CatalogueName,
  entries: Entries,
  names: Dialect['names'],
): Entries {
  const { forest } = entries
  const isOwn = name === 'terrain' && names.fields.terrain.some(([field]) => field === 'conceals')
  return isOwn && isFields(forest) ? { ...entries, forest: Object.freeze(without(forest, 'conceals')) } : entries
}

export function resolveCatalogue(
  name: CatalogueName,
  scenario: Fields,
  problems: ProblemList,
  complete: boolean,
  dialect: Dialect,
  previous?: Catalogue<unknown>,
): Catalogue<unknown> {
  const input = scenario[name]
  const builtIn = builtInsUnder(name, BUILT_IN_CATALOGUES[name], dialect.names)
  const start = complete ? {} : builtIn
  if (input === undefined || input === null) return start
  if (input === builtIn) return builtIn
  if (input === previous) return previous
  if (!isFields(input)) {
    const misshapen = `must be an object of entries by id, not ${show(input)}`
    problems.add([name], typeof input === 'string' ? unloadedFile(input) : misshapen)
    return start
  }
  const entries = new Map(Object.entries(start))
  // A change to a loaded battle may be partial, and must mean what it did in the battle that was saved.
  const whole = complete && previous === undefined
  for (const [id, entry] of Object.entries(input)) {
    if (entry === undefined) continue
    if (previous !== undefined && entry === own(previous, id)) entries.set(id, entry)
    // A save repeats every built-in, and comparing one is much quicker than validating it.
    else if (sameValue(own(builtIn, id), entry)) entries.set(id, builtIn[id])
    else entries.set(id, resolveEntry(name, id, entry, problems, dialect, whole || standsAlone(scenario, name, id)))
  }
  return Object.fromEntries(entries)
}

/** @param whole whether the entry stands alone, whatever a built-in of that id has. */
export function resolveEntry(
  name: CatalogueName,
  id: string,
  input: unknown,
  problems: ProblemList,
  { names, widen }: Dialect,
  whole: boolean = false,
): Fields {
  const { builtIn, derive, noun, shared } = CATALOGUE_KINDS[name]
  const schema = widen(CATALOGUE_KINDS[name].schema)
  const keys = [name, id]
  if (!ID_PATTERN.test(id)) problems.add(keys, 'an id must be text on one line')
  if (!isFields(input)) return checkShape(schema, input, keys, problems)
  if (input.replace !== undefined && typeof input.replace !== 'boolean') {
    problems.add([...keys, 'replace'], `must be true or false, not ${show(input.replace)}`)
  }
  const base = own(builtInsUnder(name, builtIn, names), id)
  const aliased = name === 'classes' && input.stats !== undefined
  const given = without(aliased ? renameStats(input, keys, problems) : input, 'replace')
  const isOwn = whole || (shared?.ids.includes(id) && input[shared.field] !== undefined)
  const merged = isFields(base) && !isOwn && input.replace !== true ? overlay(base, given) : given
  const unset = Object.keys(schema.shape).filter((key) => merged[key] === null)
  const complete = without(merged, ...unset)
  const asWritten: Reporter = {
    add(place: readonly Key[], message: string): void {
      const near = base === undefined && message.startsWith('is missing') ? suggest(id, Object.keys(builtIn)) : null
      problems.add(
        aliased && place[2] === 'baseStats' ? [...keys, 'stats', ...place.slice(3)] : place,
        near === null ? message : `${message} (this is a new ${noun}; did you mean ${show(near)}?)`,
      )
    },
  }
  const entry = checkShape(schema, derive?.(complete, names) ?? complete, keys, asWritten)
  // Read again, an entry that dropped a built-in's field would get it back; the mark keeps a resolved scenario as it is.
  return isFields(base) && lacksFieldsOf(base, entry) ? { ...entry, replace: true } : entry
}

function renameStats(entry: Fields, keys: readonly Key[], problems: ProblemList): Fields {
  if (entry.baseStats !== undefined) problems.add([...keys, 'stats'], 'is another name for "baseStats"; give only one')
  return { ...without(entry, 'stats'), baseStats: entry.stats }
}

function lacksFieldsOf(base: Fields, entry: Fields): boolean {
  return Object.entries(base).some(([key, value]) => {
    const kept = own(entry, key)
    return kept === undefined || (isFields(value) && isFields(kept) && lacksFieldsOf(value, kept))
  })
}

function resolveBuiltIn(name: CatalogueName): Catalogue<unknown> {
  const problems = new ProblemList(undefined)
  const entries = Object.keys(CATALOGUE_KINDS[name].builtIn).map((id) => [
    id,
    resolveEntry(name, id, {}, problems, BUILT_IN_DIALECT),
  ])
  problems.throwIfAny()
  return deepFreeze(Object.fromEntries(entries))
}

/** Validated once, and shared by every scenario. */
export const BUILT_IN_CATALOGUES: Readonly<Record<string, Catalogue<unknown>>> = Object.fromEntries(
  CATALOGUE_NAMES.map((name) => [name, resolveBuiltIn(name)]),
)
