import { RULE_LIMITS } from '../../components/definitions/rules-spec.ts'
import { TUNING_GROUPS } from '../../components/definitions/tuning.ts'
import { BUILT_IN_AIS } from '../../components/definitions/vocabulary.ts'
import { cardSchema, conditionFields } from '../../src/scenario/card-schema.ts'
import {
  armorSchema,
  classSchema,
  itemSchema,
  skillSchema,
  terrainSchema,
  weaponSchema,
} from '../../src/scenario/entry-schemas.ts'
import { eventSchema } from '../../src/scenario/event-schema.ts'
import { LIMITS, parseScenario } from '../../src/scenario/index.ts'
import { mapSchema } from '../../src/scenario/map-schema.ts'
import { defeatSchema, victorySchema } from '../../src/scenario/objective-schemas.ts'
import {
  actionFields,
  actionSchema,
  effectPartSchema,
  FORMULA_NOTES,
  rulesSchema,
  statusSchema,
} from '../../src/scenario/rules-schema.ts'
import { CATALOGUE_NAMES, isCatalogueName, scenarioSchema } from '../../src/scenario/scenario-schema.ts'
import { baseStatsSchema } from '../../src/scenario/stat-schemas.ts'
import { tuningSchema } from '../../src/scenario/tuning-schema.ts'
import { unitSchema } from '../../src/scenario/unit-schema.ts'
import { count } from '../../src/scenario/wording.ts'
import { cardTable, idTable, itemTable, skillTable, terrainTable } from './content-tables.ts'
import { COMMON_FIELDS, fieldTable, variantTable } from './field-tables.ts'
import { code, table } from './markdown.ts'
import { kindsOfValues } from './value-kinds.ts'

const LIMIT_NAMES: Readonly<Record<keyof typeof LIMITS, string>> = {
  units: 'Units',
  mapSide: 'Cells along one side of the map',
  mapCells: 'Cells in all',
  terrainKinds: 'Kinds of terrain, with the built-in ones',
  skillsPerUnit: 'Skills of one unit or class',
  inventorySlots: '`tuning.maxInventorySlots`',
  deckCards: 'Cards in one deck',
  events: 'Events; doors; and chests',
  eventCells: 'Cells in one `at`',
  amount: 'A stat, damage, cost or number of seconds',
  multiplier: 'A multiplier',
  rounds: 'A number of rounds or turns, or a level',
  bases: 'Files and rule sets that a scenario extends, directly or not',
  problems: 'Problems found before checking stops',
}

const RULE_LIMIT_NAMES: readonly (readonly [about: string, most: number])[] = [
  ['Characters in an expression', RULE_LIMITS.expressionLength],
  ['Levels of an expression', RULE_LIMITS.expressionLevels],
  ['Operations in an expression, with its values written out', RULE_LIMITS.expressionSize],
  ['Values that refer to values, in a chain', RULE_LIMITS.valueLevels],
  ['Levels of a table', RULE_LIMITS.tableLevels],
  ["Each table's rows times its different keys, added up", RULE_LIMITS.tableCells],
  ['Tables, values, effects, statuses, or own fields of one kind', RULE_LIMITS.definitions],
  ["A formula's terms; an effect's parts, params or actions", RULE_LIMITS.parts],
  ['Own weapon types', RULE_LIMITS.ownWeaponTypes],
  ['Own movement types', RULE_LIMITS.ownMovementTypes],
]

function limitTable(): string {
  const values: Readonly<Record<string, number>> = LIMITS
  const rows = Object.entries(LIMIT_NAMES).map(([name, about]) => [about, count(values[name]), code(`LIMITS.${name}`)])
  return table(['what', 'at most', 'export'], rows)
}

function numbersOf(catalogue: string): string {
  return `${code(`warclock export duel --table ${catalogue}`)} prints their numbers.`
}

function tuningSections(): string[] {
  return Object.entries(TUNING_GROUPS).flatMap(([group, constants]) => {
    const fields = Object.entries(tuningSchema.shape).filter(([name]) => Object.hasOwn(constants, name))
    return [`### ${group}`, fieldTable(Object.fromEntries(fields))]
  })
}

export function referencePage(): string {
  const builtIn = parseScenario({ map: { width: 1, height: 1 }, units: [] })
  const blocks = [
    '<!-- Made by `npm run reference` from the scenario schema and the built-in content. Change those, not this. -->',
    '# Scenario reference',
    "Every field of a scenario, every built-in entry and every constant. The studio's Catalogue shows each entry in full, as does `warclock check duel --json`. [Scenarios](scenario.md) explains the format.",
    '[Map](#map) · [Units](#units) · [Stats](#stats) · [Objectives](#objectives) · [Events](#events) · [Terrain](#terrain) · ' +
      '[Weapons](#weapons) · [Armor](#armor) · [Items](#items) · [Skills](#skills) · [Classes](#classes) · [Cards](#cards) · ' +
      '[Tuning](#tuning) · [Rules](#rules) · [Limits](#limits)',
    '## Reading the tables',
    'Fields that are alike share a row. A default is in brackets. Without one, a flag is false and a list empty, unless its meaning says otherwise.',
    kindsOfValues(),
    'Where a table ends with them, its entries also take:',
    fieldTable(COMMON_FIELDS),
    '## Top level',
    fieldTable(
      Object.fromEntries(Object.entries(scenarioSchema.shape).filter(([name]) => !isCatalogueName(name))),
      false,
    ),
    `The catalogues ${CATALOGUE_NAMES.map(code).join(', ')} are each an object of entries by id.`,
    '## Map',
    fieldTable(mapSchema.shape),
    '## Units',
    fieldTable(unitSchema.shape),
    `The built-in AIs are ${BUILT_IN_AIS.map(code).join(', ')}.`,
    '## Stats',
    'The defaults are those of a new class that leaves a stat out.',
    fieldTable(baseStatsSchema.shape),
    '## Objectives',
    '### Victory',
    variantTable(victorySchema),
    '### Defeat',
    variantTable(defeatSchema),
    '## Events',
    fieldTable(eventSchema.shape),
    '## Terrain',
    fieldTable(terrainSchema.shape),
    '### Built-in terrain',
    terrainTable(builtIn),
    '## Weapons',
    fieldTable(weaponSchema.shape),
    '### Built-in weapons',
    numbersOf('weapons'),
    idTable(builtIn.weapons, 'type', ({ weaponType }) => (weaponType.endsWith('Tome') ? 'tome' : weaponType)),
    '## Armor',
    fieldTable(armorSchema.shape),
    '### Built-in armor',
    idTable(builtIn.armor, 'slot', ({ slot }) => slot),
    '## Items',
    fieldTable(itemSchema.shape),
    '### Built-in items',
    itemTable(builtIn),
    '## Skills',
    fieldTable(skillSchema.shape),
    '### Built-in skills',
    skillTable(builtIn),
    '## Classes',
    fieldTable(classSchema.shape),
    '### Built-in classes',
    numbersOf('classes'),
    idTable(builtIn.classes, 'moves', ({ movementType, isPromoted }) =>
      isPromoted ? `${movementType}, promoted` : movementType,
    ),
    '## Cards',
    fieldTable(cardSchema.shape),
    '### Card effects',
    variantTable(cardSchema.shape.effects.element, conditionFields),
    'All but `stand` also take:',
    fieldTable(conditionFields),
    '### Card requirements',
    variantTable(cardSchema.shape.requires.unwrap().element),
    '### Built-in cards',
    cardTable(builtIn),
    '## Tuning',
    ...tuningSections(),
    '## Rules',
    fieldTable(rulesSchema.shape, false),
    '### Formulas',
    'Each is an expression, or an object of named terms that add up. `warclock rules` prints the built-in ones.',
    table(
      ['formula', 'gives'],
      Object.entries(FORMULA_NOTES).map(([name, about]) => [code(name), about]),
    ),
    '### Parts of an effect',
    fieldTable(effectPartSchema.shape),
    '### Actions',
    variantTable(actionSchema, actionFields),
    'Each also takes:',
    fieldTable(actionFields),
    '### Statuses',
    'A status may be a part itself, and also takes:',
    fieldTable(
      Object.fromEntries(Object.entries(statusSchema.shape).filter(([name]) => !(name in effectPartSchema.shape))),
    ),
    '## Limits',
    limitTable(),
    table(
      ['of the rules', 'at most'],
      RULE_LIMIT_NAMES.map(([about, most]) => [about, count(most)]),
    ),
  ]
  return `${blocks.join('\n\n')}\n`
}
