// Arbitrary commands. A sketch is a few numbers; what they name is looked up in the battle when its turn comes.

import fc from 'fast-check'
import { STAKES } from '../../components/definitions/cards.ts'
import { STATS } from '../../components/definitions/vocabulary.ts'
import type { World } from '../../components/world.ts'
import type { Battle } from '../../src/battle/battle.ts'
import type { Decision } from '../../src/views/views.ts'
import type { Command } from '../../systems/protocol/commands.ts'
import { INTERACTIONS } from '../../systems/queries/decision.ts'
import { gearAt, skillAt } from '../../systems/queries/units.ts'
import { coordinatesOf } from '../../systems/rules/grid.ts'
import { int, oneOf, rarely, tuningEntry } from './catalogues.ts'

const liveChange = fc.oneof(
  { arbitrary: tuningEntry.map(([name, value]) => [`tuning.${name}`, value] as const), weight: 4 },
  fc.tuple(
    oneOf([
      ...STATS.map((stat) => `units.P0.stats.${stat}`),
      ...['units.E1.stats.hp', 'units.E1.moveRate', 'units.P0.level', 'units.P0.leash', 'units.P0.at'],
      ...['weapons.w0.might', 'weapons.w0.maxDurability', 'weapons.w1.range.max', 'items.i0.uses'],
      ...['armor.a0.defense', 'armor.a0.weight', 'armor.a1.speedPenalty'],
      ...['skills.s0.seconds', 'skills.s1.spCost', 'skills.s2.range.max', 'cards.thrust.tenths', 'cards.c0.stamina'],
      ...[
        'map.patches.0.mult',
        'map.patches.0.turns',
        'terrain.plains.movementCost.foot',
        'tuning.roundLimit',
        'no.such',
      ],
    ]),
    int(-1, 8),
  ),
  oneOf<readonly [string, unknown]>([
    ['weather', 'rain'],
    ['melee', 'classic'],
    ['victory', []],
    ['victory', [{ type: 'survive', surviveTurns: 1 }]],
    ['units.E1.ai', 'boss'],
    ['units.E1.offHand', 'shield'],
    ['units.P0.offHand', 'ironDagger'],
    ['armor.a0.slot', 'head'],
    ['tuning.weaponTypesBind', true],
    ['units.P0.movementType', 'flying'],
    ['weapons.w0.weaponType', 'bow'],
    ['weapons.w1.weaponType', 'lance'],
    ['weapons.w2.maxDurability', null],
    ['skills.s0.kind', 'reaction'],
    ['skills.s1.kind', 'fullRound'],
    ['skills.s2.type', 'passive'],
    ['skills.s3.buff', { stats: { hp: 5 } }],
    ['skills.s4.dot', null],
    ['cards.c1.pool', true],
    ['terrain.plains.passable.foot', false],
    ['rules.formulas.damage', 'self.strength - foe.level + self.moved'],
    ['rules.formulas.turnTime', '4 + self.hp % 5'],
    ['rules.rating', 'strike'],
    ['rules.tables.resist.mage', 5],
    ['rules.effects.e0', { on: 'struck', do: [{ type: 'push' }] }],
    ['rules.effects.e1', { aura: { range: 2, who: 'all' }, formulas: { hit: 'base - 20' } }],
    ['rules.effects.ofStats', { stats: { hp: -4 } }],
    ['units.P0.effects', [{ type: 'e2' }]],
  ]),
)

const junk = oneOf<unknown>([undefined, null, -1, 0.5, 1e9, Number.NaN, '', '__proto__', 'P0', [], [0], [-1, 0], {}])

/** `dice` is cut into small numbers, which pick the type, the units and the rest. */
export const sketch = fc.record({
  dice: fc.noBias(fc.maxSafeNat()),
  change: rarely(90, liveChange),
  /** A field to spoil. */
  spoil: rarely(
    12,
    fc.tuple(
      oneOf([
        'type',
        'unit',
        'target',
        'to',
        'at',
        'skill',
        'item',
        'card',
        'start',
        'modifiers',
        'stakes',
        'index',
        'weapon',
      ]),
      junk,
    ),
  ),
})

export type Sketch = typeof sketch extends fc.Arbitrary<infer Value> ? Value : never

/** Repeats make a type likelier. */
const TYPES = {
  action: 'attack attack attack attack skill skill skill skill move move item equip setPrimary wait'.split(' '),
  reaction: 'skill skill skill pass'.split(' '),
  timeline: 'play play play play play play play holdReaction withdraw setPrimary commit'.split(' '),
  none: 'skill skill skill deploy'.split(' '),
  any: 'move attack wait skill pass equip item deploy play withdraw holdReaction setPrimary commit'.split(' '),
}

const STRIKES = ['thrust', 'swing', 'advance', 'pivot', 'c0', 'c1']

export function commandFrom({ dice, change, spoil }: Sketch, world: World, decision: Decision | null): Command {
  if (change !== undefined) return { type: 'set', path: change[0], value: change[1] }
  let left = dice
  const roll = (sides: number) => {
    const rolled = left % sides
    left = Math.floor(left / sides)
    return rolled
  }
  const pick = <Value>(values: readonly Value[]) => values[roll(Math.max(1, values.length))]
  const maybe = <Value>(value: () => Value) => (roll(3) === 0 ? value() : undefined)
  const anyone = () => pick(world.scenario.units).id
  const wild = roll(8) === 0
  const type = pick(TYPES[wild ? 'any' : (decision?.kind ?? 'none')])
  const unit = wild || decision === null ? anyone() : pick(decision.units)
  const id = world.roster.byId.get(unit) ?? 0
  const nearby = () => coordinatesOf(world.board, world.unit.cell[id]).map((axis) => axis + roll(5) - 2)
  const gear = () => gearAt(world, id, roll(world.unit.slots))?.id ?? gearAt(world, id, 0)?.id
  const card = () => (roll(2) === 0 ? pick(STRIKES) : pick(world.rules.cards)?.id)
  const fields: Record<string, () => object> = {
    move: () => ({ to: nearby() }),
    deploy: () => ({ to: roll(2) === 0 ? pick(world.scenario.units).at : pick(world.scenario.map.deployment) }),
    attack: () => ({ target: anyone(), weapon: maybe(gear) }),
    skill: () => ({
      skill: skillAt(world, id, roll(Math.max(1, world.cooldowns.slots)))?.id ?? skillAt(world, id, 0)?.id,
      ...pick([() => ({}), () => ({ target: anyone() }), () => ({ at: nearby() })])(),
    }),
    item: () => ({
      item: gear(),
      target: maybe(anyone),
      class: maybe(() => maybe(() => pick(['paladin', 'trickster', 'sage']))),
    }),
    equip: () => ({ item: gear() }),
    play: () => ({
      card: card(),
      target: maybe(anyone),
      start: maybe(() => roll(11)),
      stakes: maybe(() => pick(STAKES)),
      modifiers: maybe(() => [pick(['high', 'low', 'forceful', 'c2'])]),
    }),
    withdraw: () => ({ index: roll(3) }),
    holdReaction: () => ({ card: pick(['counter', 'riposte', 'dodge', 'c0', 'c1', 'c2', 'c3', null]) }),
    setPrimary: () => ({ target: roll(4) === 0 ? null : anyone() }),
  }
  return { type, unit, ...fields[type]?.(), ...(spoil && { [spoil[0]]: spoil[1] }) } as Command
}

/** In a battle that has them, half the time: one that is legal, perhaps spoilt, or else a guess at one. */
export function interactionFrom({ dice, spoil }: Sketch, battle: Battle, decision: Decision | null): Command | null {
  if (battle.scenario.events === undefined || decision?.kind !== 'action' || dice % 2 === 0) return null
  const pick = <Value>(values: readonly Value[], by: number) => values[Math.floor(dice / by) % values.length]
  const [unit, type] = [pick(decision.units, 2), pick(INTERACTIONS, 32)]
  const { id: target, at, inventory } = pick(battle.units(), 256)
  const guess = { type, unit, target, at, take: inventory[0]?.id }
  const legal = battle.legal(unit).filter((command) => command.type === type)
  return { ...(pick(legal, 4096) ?? guess), ...(spoil && { [spoil[0]]: spoil[1] }) } as Command
}

/** The command that is always accepted, and moves the battle on. */
export function giveWay({ kind, units: [unit] }: Decision): Command {
  return { type: kind === 'action' ? 'wait' : kind === 'reaction' ? 'pass' : 'commit', unit }
}
