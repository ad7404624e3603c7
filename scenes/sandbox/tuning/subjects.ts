// What the tuning pane can show: the constants, or one entry of a catalogue or of the rules, which follows the selection.
import { describePath, getPath, type Scenario, type Setting, settingsUnder, whyUnread } from '../../../src/index.ts'
import { ifValid } from '../state/draft.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { nameIn, titleOf } from '../state/words.ts'
import type { Row } from './rows.ts'
import { definitionRows, fieldRows, tableRows } from './rule-rows.ts'

const RULE_SECTIONS = ['effects', 'statuses', 'tables'] as const
export const SECTIONS = [
  'units',
  'classes',
  'weapons',
  'armor',
  'skills',
  'items',
  'cards',
  'terrain',
  ...RULE_SECTIONS,
] as const
export type Section = (typeof SECTIONS)[number]
export type Selection = Partial<Record<Section, string | null>>

/** The fight is changed most by these, so they come first. */
const FIRST_FOLDER = 'Strikes'
const MOST_EVENTS = 50
const UNREAD = 'Read by no rule'
const HOLDERS = /^(stats|baseStats)\./

/** For the keys that don't read well as they are. */
const LABELS: ReadonlyMap<string, string> = new Map([
  ['rainBowHitPenalty', 'Bow hit penalty in rain'],
  ['supportHitEvadeBonusPerAlly', 'Hit and evasion per ally'],
  ['doubleAttackSpeedThreshold', 'Speed lead to double'],
  ['weaponTypesBind', 'Classes bind weapon types'],
  ['tenths', 'Length in tenths'],
  ['damage.base', 'Base damage'],
  ['healing.base', 'Base healing'],
])
const ENTRY_NAMES: ReadonlyMap<string, string> = new Map([
  ['skills', 'skill'],
  ['requires', 'requirement'],
])

function wordsFor(key: string): string {
  return LABELS.get(key) ?? titleOf(key.replace('.stats.', '.'))
}

function isOfRules(section: Section): section is (typeof RULE_SECTIONS)[number] {
  return RULE_SECTIONS.some((each) => each === section)
}

function catalogueOf(scenario: Scenario, section: Exclude<Section, 'units'>): Readonly<Record<string, object>> {
  return isOfRules(section) ? scenario.rules[section] : scenario[section]
}

export function idsIn(scenario: Scenario, section: Section): string[] {
  return section === 'units' ? scenario.units.map((unit) => unit.id) : Object.keys(catalogueOf(scenario, section))
}

export function nameOfEntry(sandbox: Sandbox, section: Section, id: string): string {
  if (section === 'tables') return id
  return section === 'units' ? sandbox.match.tableau.nameOf(id) : nameIn(catalogueOf(sandbox.scenario, section), id)
}

/** What the user has selected on the board, or picked up, in each catalogue. */
export function selectionOf({ ui, match }: Sandbox, card: string | null): Selection {
  const { flow, tableau, battle } = match
  const unit = tableau.pieces.get(flow.state.selectedUnitId ?? ui.inspected ?? '')?.view
  const terrain = ui.inspectedCell && battle.cell(ui.inspectedCell)?.terrain
  return {
    units: unit?.id,
    classes: unit?.class,
    weapons: unit?.weapon,
    skills: flow.aim?.type === 'skill' ? flow.aim.skill : unit?.skills[0],
    items: unit?.inventory.find((gear) => gear.kind === 'item')?.id,
    armor: unit?.inventory.find((gear) => gear.kind === 'armor' && gear.equipped)?.id,
    cards: card,
    statuses: unit?.statuses[0]?.type,
    // A shut door is not in the catalogue.
    terrain: terrain && Object.hasOwn(battle.scenario.terrain, terrain) ? terrain : null,
  }
}

/** What a running battle can take of each event: its round, its conditions and its amounts. */
function eventRows(scenario: Scenario): Row[] {
  return (scenario.events ?? []).slice(0, MOST_EVENTS).flatMap(({ name, on }, index) => {
    const prefix = `events.${index}`
    return settingsUnder(scenario, prefix)
      .filter(({ live }) => live)
      .map((setting) => ({
        setting,
        label: labelOf(scenario, prefix, setting.path.slice(prefix.length + 1)),
        folder: `Event ${index}: ${name ?? on}`,
      }))
  })
}

export function ruleRows(scenario: Scenario): Row[] {
  const constants = settingsUnder(scenario, 'tuning').map((setting) => ({
    setting,
    label: wordsFor(setting.path.slice('tuning.'.length)),
    folder: setting.unread ? UNREAD : setting.group,
  }))
  const conditions = ['commanders', 'weather', 'melee', 'sight']
    .flatMap((path) => settingsUnder(scenario, path))
    .map((setting) => ({
      setting,
      label: titleOf(setting.path.replace(/^commanders\.(\w+)$/, '$1Commander').replace(/^sight\./, '')),
      folder: 'Battle',
    }))
  const isFirst = (row: Row): boolean => row.folder === FIRST_FOLDER
  const isSlider = (row: Row): number => Number(row.setting.kind === 'number')
  const first = constants.filter(isFirst).sort((a, b) => isSlider(b) - isSlider(a))
  const rows = [
    ...first,
    ...constants.filter((row) => !isFirst(row)),
    ...conditions,
    ...eventRows(scenario),
    ...fieldRows(scenario),
  ]
  return rows.sort((a, b) => Number(a.folder === UNREAD) - Number(b.folder === UNREAD))
}

/** A list's entry goes by its type where it has one, "Strike damage", and else by its number. */
function labelOf(scenario: Scenario, prefix: string, rest: string): string {
  const listed = /^(\w+)\.(\d+)\.(.+)$/.exec(rest)
  if (!listed) return wordsFor(rest.replace(HOLDERS, ''))
  const [, list, index, field] = listed
  const entry = getPath(scenario, `${prefix}.${list}.${index}`)
  const isTyped = typeof entry === 'object' && entry !== null && 'type' in entry
  const owner = isTyped ? entry.type : `${ENTRY_NAMES.get(list) ?? list} ${Number(index) + 1}`
  return titleOf(field === 'skillId' ? `${owner}` : `${owner} ${field}`)
}

/** With those that an entry gives and no rule reads, such as a `weight`, which `settingsUnder` leaves out. */
function settingsOf(scenario: Scenario, prefix: string): Setting[] {
  const settings = settingsUnder(scenario, prefix)
  const given = Object.keys(getPath(scenario, prefix) ?? {}).map((key) => `${prefix}.${key}`)
  const others = given.filter((path) => !settings.some((setting) => setting.path === path))
  return [
    ...settings,
    ...others.flatMap((path) => ifValid(() => (whyUnread(scenario, path) ? describePath(scenario, path) : null)) ?? []),
  ]
}

/** Stats first, then the values that would restart the battle, and those that no rule reads last. */
export function entryRows(sandbox: Sandbox, section: Section, id: string): Row[] {
  if (section === 'tables') return tableRows(sandbox.scenario, [id])
  if (isOfRules(section)) return definitionRows(sandbox.scenario, section, id)
  const prefix = `${section}.${id}`
  const name = nameOfEntry(sandbox, section, id)
  const rows = settingsOf(sandbox.scenario, prefix).map((setting) => {
    const rest = setting.path.slice(prefix.length + 1)
    const label = labelOf(sandbox.scenario, prefix, rest)
    if (setting.unread) return { setting, label, folder: `${name}: ${UNREAD.toLowerCase()}`, rank: 3 }
    return {
      setting,
      label,
      folder: setting.live ? name : `${name}: restarts the battle`,
      rank: HOLDERS.test(rest) ? 0 : setting.live ? 1 : 2,
    }
  })
  return rows.sort((a, b) => a.rank - b.rank)
}
