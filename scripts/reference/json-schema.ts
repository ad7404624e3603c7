// The schema as an editor needs it: for files as they are written, before entries are merged and other files are read.
import { z } from 'zod'
import { BUILT_IN_AIS, STATUSES } from '../../components/definitions/vocabulary.ts'
import { CATALOGUE_KINDS } from '../../src/scenario/catalogue-kinds.ts'
import {
  CATALOGUE_NAMES,
  type CatalogueName,
  isCatalogueName,
  scenarioSchema,
} from '../../src/scenario/scenario-schema.ts'
import { openToOwnNames } from './own-names.ts'

type Node = z.core.JSONSchema.JSONSchema

const OWN_NOTES = [
  'min',
  'max',
  'step',
  'names',
  'keys',
  'expected',
  'unread',
  'growth',
  'whenUnset',
  'title',
  'scalar',
]

const TABLE_FILE: Node = { type: 'string', description: 'A CSV or TSV file, relative to this one' }

export function jsonSchema(): Node {
  const root = z.toJSONSchema(scenarioSchema, {
    io: 'input',
    target: 'draft-07',
    override: ({ jsonSchema: node }) => forEditors(node),
  })
  const properties = { ...root.properties }
  for (const name of CATALOGUE_NAMES) properties[name] = catalogue(name, asNode(properties[name]))
  for (const name of ['units', 'weapons', 'classes', 'armor'])
    properties[name] = { anyOf: [asNode(properties[name]), TABLE_FILE] }
  // A unit that changes one of what it extends needs only its id.
  const unit = asNode(asNode(root.properties?.units).items)
  const { required } = unit
  unit.required = ['id']
  const has = (key: string): Node => ({ properties: { [key]: true }, required: [key] })
  const standsAlone: Node = {
    ...has('map'),
    allOf: [
      { ...openToOwnNames({ type: 'object', properties }) },
      {
        properties: { units: { anyOf: [{ type: 'array', items: { type: 'object', required } }, { type: 'string' }] } },
      },
    ],
    if: { properties: { map: { type: 'object', ...has('tiled') } } },
    else: has('units'),
  }
  return {
    $schema: root.$schema,
    title: 'Warclock scenario',
    type: 'object',
    properties,
    additionalProperties: false,
    if: { anyOf: [has('rules'), has('extends')] },
    else: standsAlone,
    definitions: root.definitions,
  }
}

function asNode(node: Node['items']): Node {
  return typeof node === 'object' && !Array.isArray(node) ? node : {}
}

/** Editors offer `examples` as completions, without refusing a scenario's own ids. */
function forEditors(node: Node): void {
  const { names } = node
  if (names === 'ais') node.examples = [...BUILT_IN_AIS]
  if (names === 'statuses') node.examples = [...STATUSES]
  if (names === 'offHands') node.examples = ['shield', 'parryingDagger', 'ironDagger']
  if (names === 'gear') node.examples = [...builtInIds('weapons'), ...builtInIds('items'), ...builtInIds('armor')]
  if (isCatalogueName(names)) node.examples = builtInIds(names)
  if (node.unread) node.description = 'Accepted, but no rule reads it'
  if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum
  if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum
  for (const note of OWN_NOTES) delete node[note]
}

function builtInIds(name: CatalogueName): string[] {
  return Object.keys(CATALOGUE_KINDS[name].builtIn)
}

function catalogue(name: CatalogueName, node: Node): Node {
  const entry = asOverride(asNode(node.additionalProperties))
  const properties = {
    ...entry.properties,
    ...(name === 'classes' && { stats: structuredClone(asNode(entry.properties?.baseStats)) }),
    replace: {
      type: 'boolean',
      description: 'Whether it takes nothing from the built-in entry of the same id',
    } as const,
  }
  return {
    ...node,
    propertyNames: { type: 'string', examples: builtInIds(name) },
    additionalProperties: { ...entry, properties },
  }
}

/** Any field may come from the built-in entry, and null takes one away. */
function asOverride(node: Node): Node {
  if (node.properties === undefined) return node
  const { required: _, ...optional } = node
  const fields = Object.entries(node.properties).map(([key, field]) => [key, orNull(asOverride(asNode(field)))])
  return { ...optional, properties: Object.fromEntries(fields) }
}

function orNull(node: Node): Node {
  if (typeof node.type !== 'string' || node.const !== undefined) return node
  return { ...node, type: [node.type, 'null'], ...(node.enum && { enum: [...node.enum, null] }) }
}
