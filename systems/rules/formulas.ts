// The one pipeline behind forecasts, odds, the AI and resolution: a formula, then effects, limits, and late effects.

import { Status } from '../../components/definitions/vocabulary.ts'
import type { StrikeTerms, Term } from '../../components/events/events.ts'
import { EffectSource, type Fighter, type Situation } from '../../components/rules/fighter.ts'
import { FORMULA_COUNT, FormulaId, type FormulaRules } from '../../components/rules/rule-set.ts'
import { type EffectUse, NO_EFFECTS, type Rulebook } from '../../components/rules/rulebook.ts'
import { explainArmor } from './armor.ts'
import { FORMULA_LIMITS, type Limit, limited, MOST_DAMAGE } from './limits.ts'

function note(terms: Term[] | null, name: string, value: number): void {
  if (terms !== null && value !== 0) terms.push({ name, value })
}

/** Gives `fighter` the effects of a bearing. `unit` is their owner. */
export function addBearing({ bearings }: Rulebook, fighter: Fighter, index: number, unit: number): EffectSource {
  const { modifiers, triggers, names } = bearings[index]
  if (fighter.sourceCount === fighter.sources.length) fighter.sources.push(new EffectSource())
  const source = fighter.sources[fighter.sourceCount++]
  source.bearing = index
  source.unit = unit
  fighter.modifiers |= modifiers
  fighter.triggers |= triggers
  for (let at = 0; at < names.length; at++) fighter.names[fighter.nameCount++] = names[at]
  return source
}

export function addBuiltInStatuses(rules: Rulebook, fighter: Fighter): void {
  for (let bits = fighter.statuses & Status.BuiltIn; bits !== 0; bits &= bits - 1) {
    const { bearing } = rules.statuses[31 - Math.clz32(bits & -bits)]
    if (bearing !== NO_EFFECTS) addBearing(rules, fighter, bearing, fighter.unit)
  }
}

/** Readies the situation for one of `self`'s effects, and says whether its `if` holds. */
export function applies(
  { part, params }: EffectUse,
  source: EffectSource | null,
  self: Fighter,
  foe: Fighter,
  situation: Situation,
): boolean {
  situation.params = params
  if (part.aura?.readsOwner && source?.owner) situation.owner = source.owner
  return part.condition === null || Boolean(part.condition(self, foe, situation))
}

/** Of an aura that doesn't stack: the greatest change that any owner's gives. Null for all but the first owner. */
function strongest(
  rules: Rulebook,
  first: number,
  bit: number,
  self: Fighter,
  foe: Fighter,
  situation: Situation,
): number | null {
  const { part } = rules.bearings[self.sources[first].bearing].uses[0]
  let best = situation.base
  for (let at = 0; at < self.sourceCount; at++) {
    const use = rules.bearings[self.sources[at].bearing].uses[0]
    if (use?.part !== part) continue
    if (at < first) return null
    const value = applies(use, self.sources[at], self, foe, situation)
      ? part.formulas[bit]?.(self, foe, situation)
      : undefined
    if (value !== undefined && Math.abs(value - situation.base) > Math.abs(best - situation.base)) best = value
  }
  return best
}

/** Puts `situation.base` through those of `self`'s effects that have this bit. `limit` is null before the limits. */
function modify(
  rules: Rulebook,
  bit: number,
  self: Fighter,
  foe: Fighter,
  situation: Situation,
  limit: Limit | null,
  terms: Term[] | null,
): void {
  if ((self.modifiers & (1 << bit)) === 0) return
  for (let at = 0; at < self.sourceCount; at++) {
    const source = self.sources[at]
    const { modifiers, uses } = rules.bearings[source.bearing]
    for (let index = 0; index < uses.length && modifiers & (1 << bit); index++) {
      const use = uses[index]
      const formula = use.part.formulas[bit]
      if (formula === undefined || use.part.afterLimits !== (limit !== null)) continue
      const before = situation.base
      if (use.part.aura?.stacks === false) situation.base = strongest(rules, at, bit, self, foe, situation) ?? before
      else if (applies(use, source, self, foe, situation)) situation.base = formula(self, foe, situation)
      if (limit !== null) situation.base = limited(situation.base, limit)
      if (terms !== null) note(terms, use.name, situation.base - before)
    }
  }
}

/** The formula's own terms go before those that an exchange has put there. */
function explain(
  { terms: parts, evaluate: whole }: FormulaRules,
  self: Fighter,
  foe: Fighter,
  situation: Situation,
  terms: Term[],
): void {
  const added = terms.splice(0)
  const noteParts = (): void => {
    situation.total = 0
    for (const { name, evaluate } of parts) {
      const value = evaluate(self, foe, situation)
      situation.total += value
      note(terms, name, value)
    }
  }
  if (self.armorCount + foe.armorCount > 0) explainArmor(whole, self, foe, situation, terms, noteParts)
  else noteParts()
  terms.push(...added)
}

function limitName(formula: FormulaId, raw: number): string {
  if (formula !== FormulaId.Damage) return 'kept within 0 to 100'
  return raw < 0 ? 'never below 0' : raw > MOST_DAMAGE ? 'never above a billion' : 'rounded down'
}

function withEffects(
  rules: Rulebook,
  formula: FormulaId,
  self: Fighter,
  foe: Fighter,
  situation: Situation,
  terms: Term[] | null,
): number {
  const rule = rules.ruleSet.formulas[formula]
  const limit = FORMULA_LIMITS[formula]
  if (terms !== null) explain(rule, self, foe, situation, terms)
  const extra = formula === FormulaId.Hit ? situation.extraHit : formula === FormulaId.Crit ? situation.extraCrit : 0
  situation.base = rule.evaluate(self, foe, situation) + extra
  modify(rules, formula, self, foe, situation, null, terms)
  modify(rules, FORMULA_COUNT + formula, foe, self, situation, null, terms)
  const raw = situation.base
  situation.base = limited(raw, limit)
  if (terms !== null) note(terms, limitName(formula, raw), situation.base - raw)
  if (formula === FormulaId.Damage && situation.damageScale !== 1) {
    const before = situation.base
    situation.base = limited(before * situation.damageScale, limit)
    note(terms, 'card, stakes and overlays', situation.base - before)
  }
  modify(rules, formula, self, foe, situation, limit, terms)
  modify(rules, FORMULA_COUNT + formula, foe, self, situation, limit, terms)
  if (situation.amended & (1 << formula)) situation.amend?.(formula, self, foe, situation, raw, terms)
  return situation.base
}

/** A bit for each of `self`'s formulas that an effect or a plugin may change. */
export function changeable(self: Fighter, foe: Fighter, situation: Situation): number {
  return self.modifiers | (foe.modifiers >> FORMULA_COUNT) | situation.amended
}

/** What one of `self`'s formulas comes to. Where it has no foe, give `self` for that too. */
export function applyFormula(
  rules: Rulebook,
  formula: FormulaId,
  self: Fighter,
  foe: Fighter,
  situation: Situation,
): number {
  if (changeable(self, foe, situation) & (1 << formula))
    return withEffects(rules, formula, self, foe, situation, null) | 0
  return rules.ruleSet.formulas[formula].evaluateWithin(self, foe, situation) | 0
}

export function emptyTerms(): StrikeTerms {
  return { damage: [], hit: [], crit: [] }
}

function rateAgain(
  rules: Rulebook,
  self: Fighter,
  foe: Fighter,
  situation: Situation,
  bits: number,
  terms: StrikeTerms | null,
): void {
  if (bits & (1 << FormulaId.Damage))
    self.damage = withEffects(rules, FormulaId.Damage, self, foe, situation, terms?.damage ?? null) | 0
  if (bits & (1 << FormulaId.Hit))
    self.hit = withEffects(rules, FormulaId.Hit, self, foe, situation, terms?.hit ?? null)
  if (bits & (1 << FormulaId.Crit))
    self.crit = withEffects(rules, FormulaId.Crit, self, foe, situation, terms?.crit ?? null)
  if (bits & ((1 << FormulaId.Damage) | (1 << FormulaId.CritDamage)))
    self.critDamage = applyFormula(rules, FormulaId.CritDamage, self, foe, situation)
  if (bits & (1 << FormulaId.Strikes)) self.strikes = applyFormula(rules, FormulaId.Strikes, self, foe, situation)
  if (bits & (1 << FormulaId.Burst)) self.burst = applyFormula(rules, FormulaId.Burst, self, foe, situation)
  if (bits & (1 << FormulaId.Priority))
    self.priority = withEffects(rules, FormulaId.Priority, self, foe, situation, null)
  if (bits & (1 << FormulaId.Repeats)) self.repeats = applyFormula(rules, FormulaId.Repeats, self, foe, situation)
  if (bits & (1 << FormulaId.Counters)) self.counters = applyFormula(rules, FormulaId.Counters, self, foe, situation)
}

const RATED_BITS: number = (2 << FormulaId.Counters) - 1
const EXPLAINED_BITS: number = (2 << FormulaId.Crit) - 1

/** Writes the numbers of a strike at `target` to `striker`; all are 0 without a weapon. Given `terms`, it names their parts. */
export function rateStrike(
  rules: Rulebook,
  striker: Fighter,
  target: Fighter,
  situation: Situation,
  terms: StrikeTerms | null,
): void {
  if (striker.weapon === null) {
    striker.damage = striker.critDamage = striker.hit = striker.crit = striker.strikes = striker.priority = 0
    striker.burst = striker.repeats = 1
    return
  }
  rules.ruleSet.rate(striker, target, situation)
  const bits = (changeable(striker, target, situation) & RATED_BITS) | (terms === null ? 0 : EXPLAINED_BITS)
  if (bits !== 0) rateAgain(rules, striker, target, situation, bits, terms)
}
