import { html, nothing, type TemplateResult } from 'lit-html'
import type { Scenario, StatName, UnitView } from '../../../src/index.ts'
import { lookOf } from '../art/emblems.ts'
import { type IconName, iconFor } from '../art/icons.ts'
import { commanded, occupantOf } from '../play/orders.ts'
import { itemWords, skillPrice, skillWords, statusWords } from '../prose/skills.ts'
import type { Sandbox } from '../state/sandbox.ts'
import type { Piece } from '../state/tableau.ts'
import { effectsOf, fieldText, isRead, ownFields } from '../state/traits.ts'
import { amount, changesText, count, gearName, nameIn, titleOf } from '../state/words.ts'
import { bar, type View } from '../widgets/controls.ts'
import { icon, token } from '../widgets/pictures.ts'
import { type TimeShares, timeBar, timeOf } from './time-bar.ts'

const STAT_LABELS: readonly (readonly [StatName, string])[] = [
  ['strength', 'Str'],
  ['magic', 'Mag'],
  ['skill', 'Skl'],
  ['speed', 'Spd'],
  ['luck', 'Lck'],
  ['defense', 'Def'],
  ['resistance', 'Res'],
  ['movement', 'Mov'],
]

function chip(picture: IconName, text: string, note: string = '', about: string = ''): TemplateResult {
  return html`<li title=${about || nothing}>${icon(picture)}${text}${note ? html` <small>${note}</small>` : nothing}</li>`
}

/** The engine's "turns" run out as either side ends, so to a unit, which has one turn a round, they are phases. */
function phases(turns: number): string {
  return count(turns, 'phase')
}

function statRows(scenario: Scenario, { stats, class: id }: UnitView): TemplateResult {
  const builtIn = STAT_LABELS.filter(([stat]) => isRead(scenario, `classes.${id}.baseStats.${stat}`))
  const cell = (stat: string, label: string, value: unknown): TemplateResult =>
    html`<div title=${titleOf(stat)}><dt>${label}</dt><dd>${fieldText(value)}</dd></div>`
  const own = Object.entries(stats).filter(([stat]) => Object.hasOwn(scenario.rules.fields.stats, stat))
  const rows = [
    builtIn.map(([stat, label]) => cell(stat, label, stats[stat])),
    own.map(([stat, value]) => cell(stat, titleOf(stat), value)),
  ]
  // There is room beside the built-in ones for one more.
  return html`${(own.length > 1 ? rows : [rows.flat()]).map((row) => html`<dl class="stats">${row}</dl>`)}`
}

/** What the rule set's own fields and effects make of the unit and its class. */
function traits(scenario: Scenario, unit: UnitView): TemplateResult[] {
  const { classes, rules, units } = scenario
  const spec = Object.keys(rules.effects).length > 0 ? units.find(({ id }) => id === unit.id) : undefined
  const effects = [classes[unit.class], spec ?? {}].flatMap((bearer) => effectsOf(scenario, bearer))
  return [
    ...(rules.movementTypes.includes(unit.movementType) ? [chip('boot', titleOf(unit.movementType))] : []),
    ...ownFields(scenario, 'classes', unit.class).map((text) => html`<li>${text}</li>`),
    ...effects.map(({ name, about }) => chip('spark', name, '', about)),
  ]
}

function armorChip(scenario: Scenario, id: string, worn: boolean): TemplateResult {
  const { slot, defense, resistance, weight, speedPenalty, description } = scenario.armor[id]
  const changes = Object.entries({ defense, resistance, speed: -speedPenalty }).filter(([, change]) => change !== 0)
  const gives = [
    changesText(Object.fromEntries(changes)),
    ...effectsOf(scenario, scenario.armor[id]).map(({ name }) => name),
  ]
  const note = gives.filter(Boolean).join(' · ')
  const about = [`${titleOf(slot)}, weight ${weight}`, note, description].filter(Boolean).join('\n')
  return chip('shield', nameIn(scenario.armor, id), worn ? note : 'not worn', about)
}

function offHandChip({ melee, weapons }: Scenario, { offHand }: UnitView): TemplateResult[] {
  if (melee !== 'timeline' || offHand === null) return []
  if (offHand === 'shield') return [chip('shield', 'Shield', 'off hand')]
  return [chip(iconFor(weapons[offHand].weaponType), nameIn(weapons, offHand), 'off hand')]
}

function belongings(scenario: Scenario, unit: UnitView): TemplateResult[] {
  const gear = unit.inventory.map(({ id, kind, uses, equipped, barred }) => {
    if (kind === 'armor') return armorChip(scenario, id, equipped)
    const note = uses === null ? '' : `×${uses}`
    if (kind === 'item')
      return chip(
        scenario.items[id].effect.type === 'key' ? 'key' : 'flask',
        nameIn(scenario.items, id),
        note,
        itemWords(scenario, id),
      )
    const { weaponType, might, hit, crit, range } = scenario.weapons[id]
    const effects = effectsOf(scenario, scenario.weapons[id])
    const read = Object.entries({ might, hit, crit }).filter(([field]) => isRead(scenario, `weapons.${id}.${field}`))
    const figures = [
      `Range ${range.min} to ${range.max}`,
      ...read.map((figure) => figure.join(' ')),
      ...ownFields(scenario, 'weapons', id),
    ]
    const use = kind === 'staff' ? [itemWords(scenario, id)] : []
    const about = [
      figures.join(', '),
      ...use,
      ...effects.map(({ name, about }) => (about ? `${name}: ${about}` : name)),
    ]
    const notes = [
      barred ? 'cannot wield' : '',
      note,
      typeof scenario.weapons[id].versatile === 'object' ? 'versatile' : '',
      ...effects.map(({ name }) => name),
    ].filter(Boolean)
    return chip(iconFor(weaponType), nameIn(scenario.weapons, id), notes.join(' · '), about.join('\n'))
  })
  const spec = unit.alive && unit.team === 'enemy' ? scenario.units.find(({ id }) => id === unit.id) : undefined
  const drops = (spec?.drops ?? []).map((id) => chip('drop', gearName(scenario, id), 'drops'))
  return [...gear, ...offHandChip(scenario, unit), ...drops]
}

function skillRow(scenario: Scenario, unit: UnitView, id: string): TemplateResult {
  const turns = Object.hasOwn(unit.cooldowns, id) ? unit.cooldowns[id].turns : null
  const note =
    turns === null ? 'passive' : `${turns > 0 ? `in ${phases(turns)}` : 'ready'} · ${skillPrice(scenario, id)}`
  return html`<li>
    <b>${icon(turns ? 'clock' : 'spark')}${nameIn(scenario.skills, id)} <small>${note}</small></b>
    <small>${skillWords(scenario, id)}</small>
  </li>`
}

function conditions(sandbox: Sandbox, piece: Piece): TemplateResult[] {
  const { skills, rules } = sandbox.scenario
  const { charging, statuses, stickies, buffs, overTime, carrying } = piece.view
  return [
    ...(carrying === undefined ? [] : [chip('rescue', sandbox.match.tableau.nameOf(carrying), 'carried')]),
    ...(charging ? [chip('charging', nameIn(skills, charging.skill), `lands in round ${charging.dueRound}`)] : []),
    ...statuses.map(({ type, turns }) =>
      chip(iconFor(type), nameIn(rules.statuses, type), phases(turns), statusWords(sandbox.scenario, type)),
    ),
    ...stickies.map(({ mult, turns }) => chip(mult > 1 ? 'haste' : 'slow', `Move ×${mult}`, phases(turns))),
    ...buffs.map(({ kind, skill, stats, turns }) =>
      chip(kind, changesText(stats), phases(turns), nameIn(skills, skill)),
    ),
    ...overTime.map((tick) =>
      chip(
        tick.kind,
        `${tick.kind === 'hot' ? '+' : '−'}${tick.amount} HP`,
        count(tick.rounds, 'round'),
        nameIn(skills, tick.skill),
      ),
    ),
    ...piece.engaged.map((other) => chip('engaged', sandbox.match.tableau.nameOf(other), 'engaged')),
  ]
}

function gauge(label: string, picture: TemplateResult, figure: string): TemplateResult {
  return html`<dt>${label}</dt><dd>${picture}</dd><dd class="figure" data-gauge=${label}>${figure}</dd>`
}

function timeKey({ left, spent, prepaid }: TimeShares): TemplateResult {
  return html`<dd class="key">
    <span><i class="left"></i>${left} left</span><span><i class="spent"></i>${spent} spent</span>
    <span title="Seconds of its next turn that reactions have used"><i class="prepaid"></i>${prepaid} prepaid</span>
  </dd>`
}

/** The unit under the cursor, else the one selected, else the one acting. */
export function unitCard(sandbox: Sandbox): View {
  const { ui, match } = sandbox
  const { tableau, flow } = match
  const id = (ui.cursor && occupantOf(sandbox, ui.cursor)) ?? commanded(sandbox) ?? ui.inspected ?? tableau.acting
  const piece = tableau.pieces.get(id ?? '') ?? tableau.pieces.values().next().value
  if (!piece) return nothing
  const { scenario } = match.battle
  const unit = flow.provisionalMove?.unit === piece.id ? flow.view.unit(piece.id) : tableau.viewOf(piece)
  const { maxEnergy, maxSp, levelUps, enemiesLevelUp, expPerLevel } = scenario.tuning
  const grows = levelUps && (enemiesLevelUp || unit.team !== 'enemy')
  return html`<section class="unit-card" aria-label="Unit">
    <header>
      ${token(lookOf(scenario, unit))}
      <div>
        <h2>${unit.name} ${unit.name === unit.id ? nothing : html`<small>${unit.id}</small>`}</h2>
        <p>${titleOf(unit.team)} · ${nameIn(scenario.classes, unit.class)} ${unit.level} · <span title="Move rate">rate ${amount(unit.moveRate)}</span></p>
      </div>
    </header>
    <dl class="gauges">
      ${gauge('HP', bar('health', piece.hp, unit.maxHp), `${piece.hp}/${unit.maxHp}`)}
      ${gauge('Energy', bar('energy', unit.energy, maxEnergy), `${unit.energy}/${maxEnergy}`)}
      ${gauge('SP', bar('sp', unit.sp, maxSp), `${amount(unit.sp)}/${maxSp}`)}
      ${grows ? gauge('EXP', bar('exp', unit.exp, expPerLevel), `${unit.exp}/${expPerLevel}`) : nothing}
      ${gauge('Time', timeBar(unit, piece.prepaid), `${timeOf(unit, piece.prepaid).left}/${unit.turnTime} s`)}
      ${timeKey(timeOf(unit, piece.prepaid))}
    </dl>
    ${statRows(scenario, unit)}
    <ul class="chips conditions">${conditions(sandbox, piece)}</ul>
    <ul class="chips">${belongings(scenario, unit)}${traits(scenario, unit)}</ul>
    <ul class="skills">${unit.skills.map((skill) => skillRow(scenario, unit, skill))}</ul>
  </section>`
}
