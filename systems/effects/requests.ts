// Works out what effects ask for, without doing it. So the AI can weigh the same requests that a battle performs.

import { RULE_LIMITS } from '../../components/definitions/rules-spec.ts'
import { ABSENT } from '../../components/rules/chapter.ts'
import type { Evaluator, Fighter, Situation } from '../../components/rules/fighter.ts'
import { Blow, type Landing } from '../../components/rules/landing.ts'
import { type Action, ActionType, FormulaId, Recipient, TriggerBit } from '../../components/rules/rule-set.ts'
import { ActionRequest, type EffectUse, type Firing, NO_STATS, type Rulebook } from '../../components/rules/rulebook.ts'
import type { World } from '../../components/world.ts'
import { askPlugin } from '../plugins/effects.ts'
import { isEventFor } from '../queries/events.ts'
import { applies } from '../rules/formulas.ts'
import { CHANGE_LIMIT, FORMULA_LIMITS, limited, TURNS_LIMIT } from '../rules/limits.ts'
import { clamp } from '../rules/rounding.ts'
import { skillAmount } from '../rules/skill-amounts.ts'

const NO_FIRINGS: readonly Firing[] = []

function chanceOf(chance: Evaluator | null, self: Fighter, foe: Fighter, situation: Situation): number {
  return chance === null ? -1 : limited(chance(self, foe, situation), FORMULA_LIMITS[FormulaId.Hit])
}

function statsOf({ stats }: Action, self: Fighter, foe: Fighter, situation: Situation): ActionRequest['stats'] {
  return stats.map(({ stat, amount }) => ({ stat, amount: limited(amount(self, foe, situation), CHANGE_LIMIT) }))
}

/** Fills in all of `request` but its source and cause. `owner` is the unit that `Recipient.Owner` means. */
export function fillRequest(
  rules: Rulebook,
  request: ActionRequest,
  action: Action,
  self: Fighter,
  foe: Fighter,
  situation: Situation,
  owner: number,
): ActionRequest {
  const { type, recipient, formula } = action
  const signed = type === ActionType.Gain || type === ActionType.Push || type === ActionType.Chapter
  const amount = action.amount(self, foe, situation)
  request.type = type
  request.self = self.unit
  request.unit = recipient === Recipient.Self ? self.unit : recipient === Recipient.Foe ? foe.unit : owner
  request.chance = chanceOf(action.chance, self, foe, situation)
  request.amount =
    formula === null
      ? limited(amount, signed ? CHANGE_LIMIT : FORMULA_LIMITS[FormulaId.Damage]) | 0
      : skillAmount(rules, formula, self, foe, situation, amount, action.magical)
  const most = action.upTo === null ? 0 : limited(action.upTo(self, foe, situation), FORMULA_LIMITS[FormulaId.Damage])
  request.spread = action.upTo === null ? 0 : clamp(most - request.amount, 0, RULE_LIMITS.spread) | 0
  request.turns = limited(action.turns(self, foe, situation), signed ? CHANGE_LIMIT : TURNS_LIMIT) | 0
  request.index = action.index
  request.stats = action.stats.length === 0 ? NO_STATS : statsOf(action, self, foe, situation)
  return request
}

export function firingOf(
  { rules }: World,
  use: EffectUse,
  owner: number,
  self: Fighter,
  foe: Fighter,
  situation: Situation,
  cell: number = self.cell,
): Firing {
  // Made at its full size, since a first `push` would make room for seventeen.
  const requests: ActionRequest[] = new Array(use.part.actions.length)
  let count = 0
  for (const action of use.part.actions) {
    if (action.condition !== null && !action.condition(self, foe, situation)) continue
    const request = fillRequest(rules, new ActionRequest(), action, self, foe, situation, owner)
    const named = rules.chapter?.actions[action.named]?.unit
    if (named === ABSENT) continue
    request.unit = named || request.unit
    request.named = action.named
    request.cell = cell
    request.source = use.name
    // The log has a line of its own for this status.
    if (use.name === 'poison') request.cause = use.name
    requests[count++] = request
  }
  if (count < requests.length) requests.length = count
  return { use, self: self.unit, chance: chanceOf(use.part.chance, self, foe, situation), requests }
}

/** Whether that effect of that unit's is among them. With no closure, it makes no garbage. */
export function hasFiring(firings: readonly Firing[], { part }: EffectUse, self: number): boolean {
  for (let at = 0; at < firings.length; at++)
    if (firings[at].self === self && firings[at].use.part === part) return true
  return false
}

/** Adds those of `self`'s effects that `trigger` sets off, in the order that it has them. `only` picks one bearing. */
export function addFirings(
  world: World,
  firings: Firing[],
  trigger: TriggerBit,
  self: Fighter,
  foe: Fighter,
  situation: Situation,
  landing: Landing | null,
  only: number = -1,
): void {
  const { rules } = world
  for (let at = 0; at < self.sourceCount && self.triggers & trigger; at++) {
    const source = self.sources[at]
    if (only >= 0 && source.bearing !== only) continue
    for (const use of rules.bearings[source.bearing].uses) {
      if ((use.part.trigger & trigger) === 0) continue
      if (use.part.event >= 0 && !isEventFor(world, use.part.event, self.unit, foe.unit, self.cell)) continue
      if (use.plugin !== null && landing !== null) {
        firings.push({
          use,
          self: self.unit,
          chance: -1,
          requests: askPlugin(world, use.plugin, landing, self === landing.striker, situation),
        })
        continue
      }
      const once = use.part.aura?.stacks === false && hasFiring(firings, use, self.unit)
      if (!once && applies(use, source, self, foe, situation))
        firings.push(firingOf(world, use, source.unit, self, foe, situation))
    }
  }
}

/** The striker's effects and then the target's. All see the same strike. Of its user's, a skill sets off only its own. */
export function firingsAfter(world: World, landing: Landing, situation: Situation): readonly Firing[] {
  const { striker, target, skill, blow } = landing
  const given = blow === Blow.Miss ? TriggerBit.Miss : TriggerBit.Hit
  const taken = blow === Blow.Miss ? TriggerBit.Evaded : TriggerBit.Struck
  if (((striker.triggers & given) | (target.triggers & taken)) === 0) return NO_FIRINGS
  const firings: Firing[] = []
  const { hp } = target
  target.hp = landing.left
  situation.damage = landing.taken
  situation.killed = landing.killed ? 1 : 0
  situation.critical = blow === Blow.Crit ? 1 : 0
  addFirings(world, firings, given, striker, target, situation, landing, skill?.bearing)
  addFirings(world, firings, taken, target, striker, situation, landing)
  target.hp = hp
  return firings
}
