// What the names in expressions stand for, where the schema doesn't say.
import type { FunctionName } from '../../systems/expressions/check.ts'

export const FUNCTION_NOTES: Readonly<Record<FunctionName, string>> = {
  min: 'The least of its arguments',
  max: 'The greatest of its arguments',
  floor: 'Rounds down',
  ceil: 'Rounds up',
  round: 'Rounds to the nearest whole number',
  abs: 'The number without its sign',
  clamp: 'clamp(x, least, most) holds x between the two',
  has: "has(self, 'poison') is whether a unit has a status or an effect",
}

export const GLOBAL_NOTES: Readonly<Record<string, string>> = {
  self: 'The unit that this is worked out for',
  foe: 'Whom it fights',
  owner: 'Whose aura it is; else self',
  tuning: 'The constants',
  flags: 'The numbers that events have set',
  round: 'The number of the round, from 1',
  weather: "The weather, such as 'rain'",
  distance: 'Cells between self and foe',
  initiating: 'Whether self began the attack',
  base: 'What the formula and earlier effects came to',
  total: 'The sum of the terms before this one',
  damage: 'The HP that the strike takes',
  killed: 'Whether the strike killed',
  critical: 'Whether the strike was critical',
  power: "The skill's or the staff's base amount",
  magical: 'Whether the skill is magical',
  range: 'The step of the reach ladder that the two stand at',
  bestReach: 'The step at which the weapon strikes best',
  position: 'Position against the foe, from 0 to 1',
  control: 'Control of the foe, from 0 to 1',
  balance: "Self's balance, from 0 to 1",
  foeBalance: "The foe's balance, from 0 to 1",
  foeStrikes: 'Whether the foe strikes meanwhile',
  foeDefends: 'Whether the foe defends meanwhile',
  foeEvades: 'Whether the foe evades meanwhile',
  foeMoves: 'Whether the foe has footwork meanwhile',
}

export const UNIT_NOTES: Readonly<Record<string, string>> = {
  hp: 'The HP that it has left',
  maxHp: 'Its HP when unhurt',
  allies: 'Friends next to it',
  sp: 'The SP that it has left',
  energy: 'The energy that it has left',
  moved: 'Cells that it has walked in this window',
  team: "'player', 'ally' or 'enemy'",
  class: 'The id of its class',
  movementType: "How it moves, such as 'foot' or 'flying'",
  weapon: 'The weapon in its hand',
  terrain: 'The ground that it stands on',
  armorDefense: 'The defense of all that it wears',
  armorResistance: 'The resistance of all that it wears',
  armorWeight: 'The weight of all that it wears',
  cover: 'The cover that it has against the other',
}

/** Of a weapon or a terrain. */
export const ENTRY_NOTES: Readonly<Record<string, string>> = {
  id: 'Its id, as a text',
  uses: 'The strikes that it has left',
  magical: 'Whether it strikes with magic',
  tome: 'Whether it is a tome',
  effectiveAgainst: 'effectiveAgainst[foe.movementType] is whether it is effective',
}
