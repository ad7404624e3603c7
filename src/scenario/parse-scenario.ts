import type { Scenario } from '../../components/definitions/scenario.ts'
import type { Tuning } from '../../components/definitions/tuning.ts'
import { BUILT_IN_AIS } from '../../components/definitions/vocabulary.ts'
import { surveyConditions } from './card-conditions.ts'
import { checkCatalogues, checkTuning } from './check-catalogues.ts'
import { checkCatalogueEffects } from './check-effect-uses.ts'
import { checkEventSets } from './check-event-sets.ts'
import { checkEvents, resolveEvents } from './check-events.ts'
import { checkPromotions } from './check-growth.ts'
import { checkObjectives } from './check-objectives.ts'
import { type KnownNames, namesKnownWith, type PluginOutline } from './check-plugin-names.ts'
import { checkShape } from './check-shape.ts'
import { checkUnits } from './check-units.ts'
import { dialectOf } from './dialect.ts'
import type { Draft } from './draft.ts'
import { absentFrom, type Party, placeParty } from './place-party.ts'
import { ProblemList } from './problem-list.ts'
import { resolveCatalogue } from './resolve-catalogue.ts'
import { resolveExtends } from './resolve-extends.ts'
import { resolveMap } from './resolve-map.ts'
import { reportRuleProblems, resolveRules } from './resolve-rules.ts'
import { resolveUnits } from './resolve-units.ts'
import { ScenarioError } from './scenario-error.ts'
import { CATALOGUE_NAMES, headSchema, scenarioSchema } from './scenario-schema.ts'
import { tuningSchema } from './tuning-schema.ts'
import { childOf, deepFreeze, type Fields, isFields, own, sameValue } from './values.ts'
import { show, unknownName } from './wording.ts'

export interface ParseOptions {
  /** The plugins whose AIs and effects it may name. None of their code is run. */
  readonly plugins?: readonly PluginOutline[]
  /**
   * The input holds every catalogue entry in full, as a stored `Scenario` does, so nothing built in is added to it,
   * now or by `setPath`. It then reads the same whatever a later release adds to the built-in catalogues.
   */
  readonly complete?: boolean
  /** Survivors of an earlier battle to put in, as `battle.party()` gives them. */
  readonly party?: Party
  /** Ids to count as `absent`, unless a unit has them: those who may come with a party later. */
  readonly absent?: readonly string[]
}

interface Terms extends KnownNames {
  readonly complete: boolean
}

/** The scenarios that passed, with the options that each was read under. They are frozen, so they stay valid. */
const validated = new WeakMap<object, { readonly scenario: Scenario; readonly terms: Terms }>()

const SECTIONS = Object.keys(scenarioSchema.shape)

/**
 * Validates a scenario, fills in its defaults and merges it with the built-in catalogues and rules. The result is frozen, shares
 * nothing with the input, and passes at once if given again, unless that is with other plugins.
 *
 * @throws {ScenarioError} listing every problem with its path.
 */
export function parseScenario(input: unknown, options: ParseOptions = {}): Scenario {
  if (!isFields(input)) {
    const hint = typeof input === 'string' ? '; to read a file, use loadScenario' : ''
    const message = `a scenario must be an object with "map" and "units", not ${show(input)}${hint}`
    throw new ScenarioError([{ path: '', keys: [], message }])
  }
  if (input.chapters !== undefined && input.map === undefined) {
    const message = 'this is a campaign, and one scenario is wanted here: give one of its chapters'
    throw new ScenarioError([{ path: '', keys: [], message }])
  }
  const passed = validated.get(input)
  const { plugins, complete = passed?.terms.complete ?? false } = options
  const terms =
    passed !== undefined && plugins === undefined ? passed.terms : { ...namesKnownWith(plugins ?? []), complete }
  const earlier = passed !== undefined && sameValue(passed.terms, terms) ? passed.scenario : undefined
  const isJoined = options.party !== undefined || options.absent !== undefined
  return earlier !== undefined && !isJoined ? earlier : resolve(input, terms, earlier, options)
}

/** Validates a changed copy of `previous`, passing over the parts that they share. What its events set is tried too, if `triesSets`. */
export function reviseScenario(previous: Scenario, changed: Fields, triesSets: boolean = true): Scenario {
  return resolve(changed, termsOf(previous), previous, { triesSets })
}

export function aisOf(scenario: Scenario): readonly string[] {
  return termsOf(scenario).ais
}

export function pluginEffectsOf(scenario: Scenario): readonly string[] {
  return termsOf(scenario).effects
}

/** As far as their names tell. */
export function hasPlugins(scenario: Scenario): boolean {
  const { ais, effects } = termsOf(scenario)
  return effects.length > 0 || ais.length > BUILT_IN_AIS.length
}

function termsOf(scenario: Scenario): Terms {
  return validated.get(scenario)?.terms ?? { ...namesKnownWith([]), complete: false }
}

/** Without all that it extends, the rest of a scenario would only seem to be at fault. */
function extended(written: Fields): Fields {
  if (written.extends === undefined) return written
  const problems = new ProblemList(written)
  const input = resolveExtends(written, problems)
  problems.throwIfAny()
  return input
}

function resolve(
  written: Fields,
  terms: Terms,
  earlier?: Scenario,
  options: ParseOptions & { readonly triesSets?: boolean } = {},
): Scenario {
  const input = { ...extended(written) }
  const problems = new ProblemList(input)
  for (const key of Object.keys(input)) {
    if (!SECTIONS.includes(key)) problems.add([key], unknownName('key', key, SECTIONS))
  }
  const head = Object.fromEntries(Object.keys(headSchema.shape).map((key) => [key, own(input, key)]))
  const {
    version,
    name,
    seed,
    melee,
    weather,
    sight,
    commanders,
    victory,
    defeat,
    absent: listed,
  } = checkShape(headSchema, head, [], problems)
  const rules = resolveRules(input.rules, terms.effects, problems, earlier?.rules)
  const dialect = dialectOf(input.rules)
  // What passed under other own names has to pass again.
  const previous = earlier !== undefined && dialectOf(earlier.rules) === dialect ? earlier : undefined
  const map = resolveMap(input.map, problems, previous?.map)
  // Each entry has been through its catalogue's schema, and holds only the fields that passed.
  const catalogues = Object.fromEntries(
    CATALOGUE_NAMES.map((section) => [
      section,
      resolveCatalogue(section, input, problems, terms.complete, dialect, previous?.[section]),
    ]),
  ) as Pick<Draft, (typeof CATALOGUE_NAMES)[number]>
  const placed =
    options.party === undefined ? undefined : placeParty(input.units, options.party, { map, ...catalogues }, problems)
  if (placed !== undefined) input.units = placed.units
  // A Tiled map may hold the units itself, so they are not missed as well.
  const roster = input.units ?? (childOf(input.map, 'tiled') === undefined ? input.units : [])
  const units = resolveUnits(roster, problems, dialect, previous?.units)
  const tuning = resolveTuning(input.tuning, problems, previous?.tuning)
  const absent = absentFrom(units, placed !== undefined, listed, options.absent, placed?.fallen)
  const events = resolveEvents(input.events, problems, earlier?.events)
  const draft = {
    version,
    name,
    seed,
    melee,
    weather,
    map,
    ...catalogues,
    units,
    ...absent,
    ...(events && { events }),
    victory,
    defeat,
    tuning,
    rules,
  }
  const ownEffects = childOf(input.rules, 'effects')
  const known = { ...terms, effects: [...Object.keys(isFields(ownEffects) ? ownEffects : {}), ...terms.effects] }
  checkCatalogues(draft, problems)
  if (rules)
    reportRuleProblems(surveyConditions({ cards: draft.cards, events }, rules, terms.effects).problems, problems)
  checkPromotions(draft, problems)
  checkCatalogueEffects(draft, known, problems)
  checkUnits(draft, known, problems, previous)
  checkObjectives(draft, problems)
  checkEvents(draft, terms.effects, problems)
  problems.throwIfAny()
  // With no problem found, nothing is missing from the draft.
  const scenario = deepFreeze({ ...draft, commanders, ...(sight && { sight }) }) as Scenario
  validated.set(scenario, { scenario, terms })
  if (options.triesSets !== false)
    checkEventSets(scenario, (changed) => reviseScenario(scenario, changed, false), problems)
  problems.throwIfAny()
  return scenario
}

function resolveTuning(input: unknown, problems: ProblemList, previous?: Tuning): Partial<Tuning> {
  if (previous !== undefined && input === previous) return previous
  const tuning = checkShape(tuningSchema, input ?? {}, ['tuning'], problems)
  checkTuning(tuning, problems)
  return tuning
}
