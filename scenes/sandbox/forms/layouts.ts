// What a form shows first, and what it calls things. A field that isn't named here is in the fold, under its own name.
import { TRIGGERS } from '../../../src/index.ts'
import { titleOf } from '../state/words.ts'
import { type Fields, type Key, valueAt } from './keys.ts'

interface Layout {
  /** In this order. */
  readonly first: readonly string[]
  /** The fields that mean something only beside certain values of another. */
  readonly only?: Readonly<Record<string, readonly [field: string, ...values: string[]]>>
}

const WITH_FOE = 'talk beforeAttack hit miss struck evaded dying kill death afterAttack foeMoves'.split(' ')
const PART: Layout = {
  first: ['formulas', 'stats', 'on', 'do', 'if', 'chance'],
  only: { watch: ['on', 'foeMoves'], chance: ['on', ...TRIGGERS] },
}
const ACTED_WITH = ['amount', 'status', 'stats', 'turns', 'sp', 'energy', 'at', 'to', 'item', 'path', 'name', 'value']

/** By topic: the path to a group, without its ids and indexes. */
const LAYOUTS: Readonly<Record<string, Layout>> = {
  units: {
    first: ['name', 'team', 'class', 'level', 'stats', 'weapon', 'inventory', 'skills', 'ai', 'isLord', 'arrives'],
  },
  weapons: { first: ['name', 'weaponType', 'might', 'hit', 'crit', 'range', 'effectiveAgainst', 'effects'] },
  armor: { first: ['name', 'slot', 'defense', 'resistance', 'weight', 'effects'] },
  items: { first: ['name', 'effect', 'uses', 'range'] },
  'items.effect': {
    first: ['type', 'healAmount', 'fullHeal', 'cureStatus', 'statBoost', 'permanent', 'opens'],
    only: {
      healAmount: ['type', 'heal'],
      fullHeal: ['type', 'heal'],
      cureStatus: ['type', 'cureStatus'],
      statBoost: ['type', 'statBoost'],
      permanent: ['type', 'statBoost'],
      opens: ['type', 'key'],
    },
  },
  skills: { first: ['name', 'type', 'damage', 'healing', 'statusEffect', 'buff', 'range', 'energy', 'cooldown'] },
  classes: { first: ['name', 'baseStats', 'movementType', 'weapon', 'skills', 'effects'] },
  cards: {
    first: ['name', 'kind', 'trigger', 'modifies', 'tenths', 'stamina', 'channels', 'effects', 'pool'],
    only: { trigger: ['kind', 'reaction'], modifies: ['kind', 'modifier'] },
  },
  'cards.effects': { first: ['damage', 'hit', 'crit'] },
  terrain: { first: ['name', 'movementCost', 'passable', 'defenseBonus', 'evasionBonus', 'effects'] },
  events: {
    first: ['on', 'round', 'at', 'unit', 'target', 'do', 'once'],
    only: { round: ['on', 'round'], side: ['on', 'round'], target: ['on', ...WITH_FOE] },
  },
  'events.do': { first: [...ACTED_WITH, 'text', 'unit'] },
  'rules.effects': PART,
  'rules.effects.do': { first: ACTED_WITH },
  'rules.statuses': { ...PART, first: ['name', 'prevents', 'endsOnDamage', ...PART.first] },
  'rules.statuses.do': { first: ACTED_WITH },
}

/** A key's label, or one for it under a certain holder. */
const LABELS: Readonly<Record<string, string>> = {
  at: 'Cell',
  targetPosition: 'Cell',
  'events.at': 'Where',
  'events.on': 'When',
  'effects.on': 'When',
  'statuses.on': 'When',
  'do.on': 'Falls on',
  'events.unit': 'Who',
  do: 'Then',
  if: 'Only if',
  once: 'Only once',
  isLord: 'Lord',
  isPromoted: 'Promoted',
  arrives: 'Reinforcement',
  'arrives.event': 'By an event',
  currentHp: 'Starting HP',
  baseStats: 'Stats',
  skillId: 'Skill',
  targetUnitId: 'Unit',
  protectedUnitId: 'Unit',
  surviveTurns: 'Rounds',
  turnLimit: 'Rounds',
  victory: 'Win by',
  defeat: 'Lose by',
  formulas: 'Changes formulas',
  foeFormulas: "Changes the foe's formulas",
  'inventory.id': 'Carries',
  'cards.tenths': 'Length in tenths',
  'cards.pool': 'Held by all',
  aoePattern: 'Area',
  aoeSize: 'Area size',
  dot: 'Damage over time',
  hot: 'Healing over time',
  mult: 'Rate ×',
}

/** What one of a list's items, or of a record's entries, is called. */
const NOUNS: Readonly<Record<string, string>> = {
  do: 'action',
  victory: 'way to win',
  defeat: 'way to lose',
  inventory: 'gear',
  drops: 'gear',
  deck: 'card',
  statuses: 'status',
  classes: 'class',
  requires: 'requirement',
  patches: 'patch',
  deployment: 'cell',
  effectiveAgainst: 'movement type',
  classRestriction: 'class',
  validClasses: 'class',
  promotionOptions: 'class',
  oneOf: 'weapon type',
  prevents: 'ban',
  foeFormulas: 'formula',
  absent: 'id',
  outlived: 'id',
  'rules.formulas': 'term',
}

const OPTIONS: Readonly<Record<string, string>> = {
  'on.round': 'A round begins',
  'on.enter': 'A unit enters a cell',
  'on.visit': 'A unit visits a cell',
  'on.talk': 'A unit talks to another',
  'on.phaseBegin': 'Its phase begins',
  'on.phaseEnd': 'Its phase ends',
  'on.beforeAttack': 'Before an attack',
  'on.afterAttack': 'After an attack',
  'on.hit': 'It hits',
  'on.miss': 'It misses',
  'on.struck': 'It is struck',
  'on.evaded': 'It evades',
  'on.dying': 'It is about to die',
  'on.death': 'It dies',
  'on.kill': 'It kills',
  'on.moved': 'It has moved',
  'on.foeMoves': 'A foe moves',
  'victory.rout': 'Routing the enemy',
  'victory.bossKill': 'Killing a boss',
  'victory.survive': 'Surviving',
  'victory.reachLocation': 'Reaching a cell',
  'victory.seize': 'Seizing a cell',
  'victory.protectTarget': 'Keeping a unit alive',
  'defeat.lordDies': 'The death of a lord',
  'defeat.allUnitsDie': 'The death of all',
  'defeat.protectedUnitDies': 'The death of a unit',
  'defeat.timerExpires': 'Running out of rounds',
  'weapon.true': 'The weapon in hand',
  'weapon.false': 'No weapon',
}

function lookUp(table: Readonly<Record<string, string>>, ...names: readonly string[]): string | undefined {
  const name = names.find((each) => Object.hasOwn(table, each))
  return name && table[name]
}

function lastOf(topic: string): string {
  return topic.slice(topic.lastIndexOf('.') + 1)
}

export function firstFields(topic: string): readonly string[] | undefined {
  return Object.hasOwn(LAYOUTS, topic) ? LAYOUTS[topic].first : undefined
}

export function applies(topic: string, field: string, group: Fields): boolean {
  const only = valueAt(LAYOUTS, topic, 'only', field)
  return !Array.isArray(only) || only.includes(group[only[0]], 1)
}

export function labelOf(topic: string, key: Key): string {
  return lookUp(LABELS, `${lastOf(topic)}.${key}`, String(key)) ?? titleOf(String(key))
}

export function nounOf(topic: string): string {
  return lookUp(NOUNS, topic, lastOf(topic)) ?? titleOf(lastOf(topic)).toLowerCase().replace(/s$/, '')
}

export function optionLabel(topic: string, option: unknown): string {
  return lookUp(OPTIONS, `${lastOf(topic)}.${option}`) ?? titleOf(String(option))
}
