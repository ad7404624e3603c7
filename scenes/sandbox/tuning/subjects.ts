// What the tuning pane can show: the constants, or one entry of a catalogue, which follows the selection.
import { getPath, type Scenario, type Setting, settingsUnder } from '../../../src/index.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { nameIn, titleOf } from '../state/words.ts'

export const SECTIONS = ['units', 'classes', 'weapons', 'skills', 'items', 'cards', 'terrain'] as const
export type Section = (typeof SECTIONS)[number]
export type Selection = Partial<Record<Section, string | null>>

export interface Row {
  readonly setting: Setting
  readonly label: string
  readonly folder: string
}

/** The fight is changed most by these, so they come first. */
const FIRST_FOLDER = 'Strikes'
const HOLDERS = /^(stats|baseStats)\./

/** For the keys that don't read well as they are. */
const LABELS: ReadonlyMap<string, string> = new Map([
  ['rainBowHitPenalty', 'Bow hit penalty in rain'],
  ['supportHitEvadeBonusPerAlly', 'Hit and evasion per ally'],
  ['doubleAttackSpeedThreshold', 'Speed lead to double'],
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

export function idsIn(scenario: Scenario, section: Section): string[] {
  return section === 'units' ? scenario.units.map((unit) => unit.id) : Object.keys(scenario[section])
}

export function nameOfEntry(sandbox: Sandbox, section: Section, id: string): string {
  return section === 'units' ? sandbox.match.tableau.nameOf(id) : nameIn(sandbox.scenario[section], id)
}

/** What the user has selected on the board, or picked up, in each catalogue. */
export function selectionOf({ ui, match }: Sandbox, card: string | null): Selection {
  const { flow, tableau, battle } = match
  const unit = tableau.pieces.get(flow.state.selectedUnitId ?? ui.inspected ?? '')?.view
  return {
    units: unit?.id,
    classes: unit?.class,
    weapons: unit?.weapon,
    skills: flow.aim?.type === 'skill' ? flow.aim.skill : unit?.skills[0],
    items: unit?.inventory.find((gear) => gear.kind === 'item')?.id,
    cards: card,
    terrain: ui.inspectedCell && battle.cell(ui.inspectedCell)?.terrain,
  }
}

export function ruleRows(scenario: Scenario): Row[] {
  const constants = settingsUnder(scenario, 'tuning').map((setting) => ({
    setting,
    label: wordsFor(setting.path.slice('tuning.'.length)),
    folder: setting.group,
  }))
  const conditions = ['weather', 'melee']
    .flatMap((path) => settingsUnder(scenario, path))
    .map((setting) => ({ setting, label: titleOf(setting.path), folder: 'Battle' }))
  const isFirst = (row: Row): boolean => row.folder === FIRST_FOLDER
  const isSlider = (row: Row): number => Number(row.setting.kind === 'number')
  const first = constants.filter(isFirst).sort((a, b) => isSlider(b) - isSlider(a))
  return [...first, ...constants.filter((row) => !isFirst(row)), ...conditions]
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

/** Stats first, and the values that would restart the battle last. */
export function entryRows(sandbox: Sandbox, section: Section, id: string): Row[] {
  const prefix = `${section}.${id}`
  const name = nameOfEntry(sandbox, section, id)
  const rows = settingsUnder(sandbox.scenario, prefix).map((setting) => {
    const rest = setting.path.slice(prefix.length + 1)
    const label = labelOf(sandbox.scenario, prefix, rest)
    return {
      setting,
      label,
      folder: setting.live ? name : `${name}: restarts the battle`,
      rank: HOLDERS.test(rest) ? 0 : setting.live ? 1 : 2,
    }
  })
  return rows.sort((a, b) => a.rank - b.rank)
}

export function matches({ setting, label, folder }: Row, search: string): boolean {
  const text = `${label} ${folder} ${setting.path} ${setting.about}`.toLowerCase()
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word))
}
