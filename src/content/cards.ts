import type { CardEffect, CardSpec, StrikeBonus } from '../../components/definitions/cards.ts'

type Given = Partial<CardSpec> & Pick<CardSpec, 'name' | 'description' | 'effects'>

const PLAIN = { pool: true, tenths: 0, stamina: 0, focus: 0, contest: 0, requires: [] } as const
const NO_BONUS: StrikeBonus = { damage: 1, hit: 0, crit: 0, pierce: 0 }

function technique(given: Given): CardSpec {
  return { kind: 'technique', ...PLAIN, channels: ['weapon'], targeting: 'single', ...given }
}

function manoeuvre(given: Given): CardSpec {
  return { kind: 'manoeuvre', ...PLAIN, channels: ['footwork'], targeting: 'focal', ...given }
}

function reaction(given: Given): CardSpec {
  return { kind: 'reaction', ...PLAIN, focus: 1, channels: ['weapon'], targeting: 'single', ...given }
}

function modifier(given: Given): CardSpec {
  return { kind: 'modifier', ...PLAIN, channels: [], targeting: 'self', modifies: 'strike', ...given }
}

function strike(damage: number, hit: number = 0, weapon: boolean | 'offHand' = true): CardEffect {
  return { type: 'strike', damage, hit, crit: 0, weapon }
}

function overlay(bonus: Partial<StrikeBonus>): CardEffect {
  return { type: 'overlay', ...NO_BONUS, ...bonus }
}

function modify(bonus: Partial<StrikeBonus & { defend: number; contest: number }>): CardEffect {
  return { type: 'modify', ...NO_BONUS, defend: 0, contest: 0, ...bonus }
}

function range(steps: number): CardEffect {
  return { type: 'range', steps, propagate: true }
}

function position(amount: number, surrounded: number = 1): CardEffect {
  return { type: 'position', amount, surrounded }
}

const TECHNIQUES: Readonly<Record<string, CardSpec>> = {
  thrust: technique({
    name: 'Thrust',
    description: 'Strike with the point.',
    tenths: 3,
    stamina: 3,
    effects: [strike(0.6)],
  }),
  swing: technique({
    name: 'Swing',
    description: 'Strike with the edge.',
    tenths: 3,
    stamina: 3,
    effects: [strike(0.6)],
  }),
  sweep: technique({
    name: 'Sweep',
    description: 'Strike every enemy within reach.',
    tenths: 5,
    stamina: 4,
    targeting: 'all_in_range',
    effects: [strike(0.6)],
  }),
  parry: technique({
    name: 'Parry',
    description: 'Turn aside the strikes that it overlaps.',
    tenths: 2,
    stamina: 2,
    targeting: 'self',
    effects: [{ type: 'defend', hit: 35 }],
  }),
  block: technique({
    name: 'Block',
    description: 'Take strikes on the shield, leaving the weapon free.',
    tenths: 3,
    stamina: 2,
    channels: ['off_hand'],
    targeting: 'self',
    requires: [{ type: 'shield' }],
    effects: [{ type: 'defend', hit: 35 }],
  }),
  'shield-bash': technique({
    name: 'Shield bash',
    description: 'A light blow from close by that unbalances.',
    tenths: 2,
    stamina: 2,
    channels: ['off_hand'],
    reach: { min: 'clinch', max: 'sabre' },
    requires: [{ type: 'shield' }],
    effects: [strike(0.3, 0, false), { type: 'unbalance', amount: 0.15 }],
  }),
  grapple: technique({
    name: 'Grapple',
    description: 'Wrestle from inside the reach of most weapons, for position and balance.',
    tenths: 5,
    stamina: 4,
    channels: ['full_body'],
    reach: { min: 'clinch', max: 'dagger' },
    effects: [strike(0.6, 0, false), { type: 'unbalance', amount: 0.25 }, position(0.2)],
  }),
  feint: technique({
    name: 'Feint',
    description: 'Draw the guard away from the strikes that it overlaps.',
    tenths: 4,
    stamina: 1,
    focus: 1,
    channels: ['concentration'],
    targeting: 'self',
    effects: [overlay({ hit: 5, pierce: 0.5 })],
  }),
  'battle-cry': technique({
    name: 'Battle cry',
    description: 'Shake every engaged enemy.',
    tenths: 2,
    stamina: 1,
    focus: 1,
    channels: ['concentration'],
    targeting: 'all_enemies',
    effects: [
      { type: 'unbalance', amount: 0.15 },
      { type: 'control', amount: 0.1 },
    ],
  }),
}

const MANOEUVRES: Readonly<Record<string, CardSpec>> = {
  advance: manoeuvre({
    name: 'Advance',
    description: 'Close a step, putting weight behind the strikes that it overlaps.',
    tenths: 3,
    stamina: 1.5,
    reach: { min: 'dagger', max: 'far' },
    effects: [range(-1), overlay({ damage: 1.1 })],
  }),
  retreat: manoeuvre({
    name: 'Retreat',
    description: 'Open a step, and be harder to hit meanwhile.',
    tenths: 2,
    stamina: 1,
    effects: [range(1), { type: 'evade', hit: 15 }],
  }),
  sidestep: manoeuvre({
    name: 'Sidestep',
    description: 'Gain an angle, for your own strikes and against theirs.',
    tenths: 2,
    stamina: 1,
    targeting: 'self',
    effects: [position(0.1), { type: 'evade', hit: 15 }, overlay({ hit: 5 })],
  }),
  lunge: manoeuvre({
    name: 'Lunge',
    description: 'Close two steps on one enemy, and so one on the rest.',
    tenths: 3,
    stamina: 3,
    contest: 0.1,
    reach: { min: 'dagger', max: 'far' },
    effects: [range(-2)],
  }),
  hold: manoeuvre({
    name: 'Hold',
    description: 'Stand and catch your breath. It counts as no footwork.',
    tenths: 3,
    targeting: 'self',
    effects: [{ type: 'stand' }, { type: 'recover', stamina: 1 }],
  }),
  circle: manoeuvre({
    name: 'Circle',
    description: 'Gain position against every enemy; half as much when surrounded.',
    tenths: 4,
    stamina: 2,
    targeting: 'all_enemies',
    contest: 0.1,
    effects: [position(0.2, 0.5)],
  }),
  disengage: manoeuvre({
    name: 'Disengage',
    description: 'Open two steps from every enemy.',
    tenths: 5,
    stamina: 2.5,
    targeting: 'all_enemies',
    effects: [range(2)],
  }),
  pivot: manoeuvre({
    name: 'Pivot',
    description: 'Turn to a new primary in mid-exchange, and gain position against it.',
    tenths: 3,
    stamina: 1.5,
    effects: [{ type: 'face' }, position(0.15)],
  }),
}

const REACTIONS: Readonly<Record<string, CardSpec>> = {
  counter: reaction({
    name: 'Counter',
    description: 'Strike into an attack as it starts, unless you have lost control.',
    tenths: 3,
    stamina: 3,
    trigger: 'attacked',
    requires: [{ type: 'advantage', axis: 'control', min: 0.4, max: 1 }],
    effects: [strike(0.8, 10)],
  }),
  riposte: reaction({
    name: 'Riposte',
    description: 'Strike back at once when a strike fails against your defence.',
    tenths: 2,
    stamina: 2,
    trigger: 'parried',
    effects: [strike(0.6, 10)],
  }),
  dodge: reaction({
    name: 'Dodge',
    description: 'Slip away from an attack as it starts.',
    tenths: 2,
    stamina: 1.5,
    channels: ['footwork'],
    targeting: 'self',
    trigger: 'attacked',
    effects: [{ type: 'evade', hit: 30 }],
  }),
}

const MODIFIERS: Readonly<Record<string, CardSpec>> = {
  high: modifier({
    name: 'High',
    description: 'Aim at the head: harder to land, likelier to be critical.',
    stamina: 0.5,
    effects: [modify({ hit: -10, crit: 10 })],
  }),
  low: modifier({
    name: 'Low',
    description: 'Aim under the guard, for less damage.',
    stamina: 0.5,
    effects: [modify({ damage: 0.9, pierce: 0.5 })],
  }),
  forceful: modifier({
    name: 'Forceful',
    description: 'Spend stamina on damage.',
    stamina: 1,
    effects: [modify({ damage: 1.15 })],
  }),
  precise: modifier({
    name: 'Precise',
    description: 'Spend Focus on aim.',
    focus: 1,
    effects: [modify({ hit: 5 })],
  }),
  braced: modifier({
    name: 'Braced',
    description: 'Make a defence firmer.',
    stamina: 1,
    modifies: 'defence',
    effects: [modify({ defend: 10 })],
  }),
  swift: modifier({
    name: 'Swift',
    description: 'Make footwork likelier to win a contest.',
    stamina: 1,
    modifies: 'footwork',
    effects: [modify({ contest: 0.1 })],
  }),
}

const DECK_CARDS: Readonly<Record<string, CardSpec>> = {
  cleave: technique({
    name: 'Cleave',
    description: 'One slow, heavy blow of a sword or axe.',
    pool: false,
    tenths: 5,
    stamina: 4,
    requires: [{ type: 'weaponType', oneOf: ['sword', 'axe'] }],
    effects: [strike(1.1)],
  }),
  kick: technique({
    name: 'Kick',
    description: 'Drive an enemy back a step, leaving both hands free.',
    pool: false,
    tenths: 3,
    stamina: 2,
    channels: ['footwork'],
    reach: { min: 'clinch', max: 'sabre' },
    effects: [strike(0.3, 0, false), range(1)],
  }),
  'second-wind': technique({
    name: 'Second wind',
    description: 'Regain stamina and balance.',
    pool: false,
    tenths: 4,
    focus: 1,
    channels: ['concentration'],
    targeting: 'self',
    effects: [
      { type: 'recover', stamina: 3 },
      { type: 'steady', amount: 0.2 },
    ],
  }),
  'stop-thrust': reaction({
    name: 'Stop thrust',
    description: 'Meet an advance with the point, before it arrives.',
    pool: false,
    tenths: 2,
    stamina: 2,
    trigger: 'approached',
    effects: [strike(0.7, 10)],
  }),
}

/** Their ids sort after the other cards', so that no hash depends on them. */
export const OFF_HAND_CARDS: Readonly<Record<string, CardSpec>> = {
  'twin-strike': technique({
    name: 'Twin strike',
    description: "A quick blow with the off hand's weapon, at its own reach.",
    tenths: 2,
    stamina: 2,
    channels: ['off_hand'],
    effects: [strike(0.6, 0, 'offHand')],
  }),
  'twin-parry': technique({
    name: 'Twin parry',
    description: "Turn strikes aside with the off hand's weapon, leaving the other free.",
    tenths: 2,
    stamina: 1.5,
    channels: ['off_hand'],
    targeting: 'self',
    requires: [{ type: 'offHandWeapon' }],
    effects: [{ type: 'defend', hit: 30 }],
  }),
}

export const BUILT_IN_CARDS: Readonly<Record<string, CardSpec>> = {
  ...TECHNIQUES,
  ...MANOEUVRES,
  ...REACTIONS,
  ...MODIFIERS,
  ...DECK_CARDS,
  ...OFF_HAND_CARDS,
}
