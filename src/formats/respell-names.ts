// People write `Player` and ` Iron Sword `. The scenario's schema says which values are names, and of what.
import { z } from 'zod'
import { STATUSES } from '../../components/definitions/vocabulary.ts'
import { dialectOf } from '../scenario/dialect.ts'
import { BUILT_IN_CATALOGUES } from '../scenario/resolve-catalogue.ts'
import { isCatalogueName, scenarioSchema } from '../scenario/scenario-schema.ts'
import { branchFor, childSchema, fieldOf, optionsOf, type Schema } from '../scenario/schema-walk.ts'
import { Names } from './text/names.ts'
import { childOf, type Fields, isFields, setField } from './text/records.ts'

/** Gives each name in a scenario its exact spelling, in place. What matches nothing is left for validation to refuse. */
export function respellNames(input: Fields, ais: readonly string[]): void {
  new Respeller(input, ais).respell(dialectOf(input.rules).widen(scenarioSchema), input)
}

/** The built-in ids of a catalogue, and the scenario's own. */
export function catalogueIds(input: Fields, name: string): string[] {
  const own = childOf(input, name)
  return [...new Set([...Object.keys(BUILT_IN_CATALOGUES[name]), ...(isFields(own) ? Object.keys(own) : [])])]
}

interface Rule {
  readonly core: Schema
  readonly names: Names | undefined
}

class Respeller {
  private readonly rules: Map<Schema, Rule> = new Map()
  private readonly known: Map<string, Names> = new Map()

  constructor(
    private readonly input: Fields,
    private readonly ais: readonly string[],
  ) {}

  respell(schema: Schema | undefined, value: unknown): unknown {
    if (schema === undefined || (typeof value !== 'string' && typeof value !== 'object')) return value
    const { core, names } = this.ruleOf(schema)
    if (typeof value === 'string') return names?.find(value) ?? value
    if (isFields(value)) this.respellFields(core, value)
    else if (Array.isArray(value)) {
      const list = core instanceof z.ZodUnion ? branchFor(core, value) : core
      if (list instanceof z.ZodArray) this.respellItems(list.element, value)
    }
    return value
  }

  private respellFields(core: Schema, fields: Fields): void {
    // Which fields an objective or an effect has depends on its type, so that comes first.
    if (core instanceof z.ZodDiscriminatedUnion) {
      const tag = core.def.discriminator
      const written = childOf(fields, tag)
      if (typeof written === 'string') fields[tag] = this.ruleOf(core).names?.find(written) ?? written
    }
    const branch = core instanceof z.ZodUnion ? branchFor(core, fields) : core
    if (!(branch instanceof z.ZodObject || branch instanceof z.ZodRecord)) return
    for (const key of Object.keys(fields)) {
      if (branch instanceof z.ZodObject && !Object.hasOwn(branch.shape, key)) continue
      const value = this.respell(branch instanceof z.ZodObject ? branch.shape[key] : branch.valueType, fields[key])
      if (value !== fields[key]) setField(fields, key, value)
    }
  }

  private respellItems(schema: Schema, items: unknown[]): void {
    const { names } = this.ruleOf(schema)
    const written = items.splice(0)
    for (const item of written) {
      // An id may hold a space, so a cell's `ember heal` is a list only if it names nothing as a whole.
      const words = typeof item === 'string' && names && names.find(item) === null ? item.split(/[\s/+]+/, 100) : []
      const found = words.map((word) => names?.find(word) ?? null)
      if (found.length > 1 && !found.includes(null)) items.push(...found)
      else items.push(this.respell(schema, item))
    }
  }

  private ruleOf(schema: Schema): Rule {
    const rule = this.rules.get(schema) ?? this.makeRule(schema)
    this.rules.set(schema, rule)
    return rule
  }

  private makeRule(schema: Schema): Rule {
    const { core, notes } = fieldOf(schema)
    if (notes.names !== undefined) return { core, names: this.namesOf(notes.names) }
    if (core instanceof z.ZodDiscriminatedUnion) {
      return { core, names: optionNames(childSchema(core, core.def.discriminator, {})) }
    }
    if (!(core instanceof z.ZodUnion)) return { core, names: optionNames(core) }
    // A class's skill may be a bare id, short for its `skillId`.
    const branches = core.options.map((option) => (option instanceof z.ZodObject && option.shape.skillId) || option)
    return { core, names: branches.map((branch) => this.ruleOf(branch).names).find((names) => names !== undefined) }
  }

  private namesOf(source: string): Names {
    const names = this.known.get(source) ?? new Names(this.idsOf(source))
    this.known.set(source, names)
    return names
  }

  private idsOf(source: string): string[] {
    if (isCatalogueName(source)) return catalogueIds(this.input, source)
    if (source === 'offHands') return ['shield', ...this.idsOf('weapons')]
    if (source === 'gear') return [...this.idsOf('weapons'), ...this.idsOf('items'), ...this.idsOf('armor')]
    if (source === 'statuses') return [...STATUSES, ...dialectOf(this.input.rules).names.statuses]
    if (source === 'ais') return [...this.ais]
    const units = source === 'units' && Array.isArray(this.input.units) ? this.input.units : []
    return units.map((unit) => childOf(unit, 'id')).filter((id) => typeof id === 'string')
  }
}

function optionNames(schema: Schema | undefined): Names | undefined {
  const options = optionsOf(schema)?.filter((option) => typeof option === 'string')
  return options && new Names(options)
}
