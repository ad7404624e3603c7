// What may come next in an expression. The checker is asked, so that nothing is offered that it would refuse.

import { FORMULAS } from '../../components/definitions/rules-spec.ts'
import type { Scenario } from '../../components/definitions/scenario.ts'
import { REACHES } from '../../components/definitions/vocabulary.ts'
import { CONDITION_SCOPE } from '../../systems/exchange/compile-conditions.ts'
import { type Checked, FUNCTION_NAMES, RESERVED_NAMES, type Scope, thingOf } from '../../systems/expressions/check.ts'
import { FollowOnError, RuleError } from '../../systems/expressions/expression-error.ts'
import { isValue, type Thing } from '../../systems/expressions/members.ts'
import { compileEffect, compileEvent } from '../../systems/rule-set/compile-effects.ts'
import { checkFormula } from '../../systems/rule-set/compile-formulas.ts'
import { Compiler, type Keys } from '../../systems/rule-set/compiler.ts'
import { withValue } from './change-value.ts'
import { idsOf } from './ids.ts'
import { ENTRY_NOTES, FUNCTION_NOTES, GLOBAL_NOTES, UNIT_NOTES } from './name-notes.ts'
import { pluginEffectsOf } from './parse-scenario.ts'
import { type Shape, scenarioShape } from './shape.ts'
import { isScalar, own, valueAt } from './values.ts'

export interface Completion {
  readonly name: string
  /** A `holder` needs a dot after it, and a `table` a key. A `quoted` one goes between quotes. */
  readonly kind: 'number' | 'text' | 'holder' | 'table' | 'function' | 'quoted'
  readonly about: string
}

/** No rule set can have this name, so the checker answers it with those that it knows. */
const PROBE: string = '__proto__'
const CHAIN: string = String.raw`[A-Za-z_]\w*(?:\.\w+|\[[^\[\]]*\])*`
const MEMBER: RegExp = new RegExp(String.raw`(${CHAIN})\.\w*$`)
const HAS: RegExp = /has\(\s*\w+\s*,\s*$/
const COMPARED: RegExp = new RegExp(String.raw`(${CHAIN})\s*[=!]==?\s*$`)
const INDEXED: RegExp = new RegExp(String.raw`(${CHAIN})\[\s*$`)
const IDS: readonly (readonly [ending: string, names: string])[] = [
  ['.class', 'classes'],
  ['.weapon.id', 'weapons'],
  ['.terrain.id', 'terrain'],
  ['.id', 'units'],
]

/** Notes the scope in which the expression at some keys is checked. */
class ScopeFinder extends Compiler {
  wanted: string = ''
  scope: Scope = { hasFoe: true }

  override number(keys: Keys, scope: Scope): Checked {
    return this.condition(keys, scope)
  }

  override condition(keys: Keys, scope: Scope): Checked {
    if (keys.join() === this.wanted) this.scope = scope
    return super.condition(keys, scope, 0)
  }
}

function finderAt(scenario: Scenario, keys: Keys): ScopeFinder {
  const finder = new ScopeFinder(scenario.rules, pluginEffectsOf(scenario), scenario.events ?? [])
  const [section, group, name] = keys
  // The expression itself may not be there yet, but an action that is to hold it has to be.
  const isHeld =
    valueAt(scenario, keys.slice(0, keys.findLastIndex((key) => typeof key === 'number') + 1)) !== undefined
  // The finder reads no expression's text, so this is as good as a checked scenario.
  const { rules, events } = (isHeld ? withValue({ ...scenario }, keys, 0) : scenario) as Scenario
  const formula = group === 'formulas' && FORMULAS.find((each) => each === name)
  finder.wanted = keys.slice(section === 'rules' ? 1 : 0).join()
  if (section === 'cards') finder.scope = CONDITION_SCOPE
  else if (formula) checkFormula(finder, formula, rules.formulas[formula])
  else if (typeof group === 'number' && events?.[group]) compileEvent(finder, group, events[group], [])
  else if ((group === 'effects' || group === 'statuses') && typeof name === 'string' && own(rules[group], name))
    compileEffect(finder, [group, name], rules[group][name], [])
  return finder
}

function shapeUnder(shape: Shape | undefined, key: string): Shape | undefined {
  if (shape?.kind === 'record' || shape?.kind === 'list')
    return shapeUnder(shape.kind === 'list' ? shape.item : shape.entry, key)
  return shape?.kind === 'group' ? own(shape.fields, key) : undefined
}

class Completer {
  private readonly scenario: Scenario
  private readonly finder: ScopeFinder

  constructor(scenario: Scenario, keys: Keys) {
    this.scenario = scenario
    this.finder = finderAt(scenario, keys)
  }

  globals(): Completion[] {
    const { scope, tables } = this.finder
    const names = new Set([...RESERVED_NAMES, ...(scope.locals?.keys() ?? []), ...tables.keys(), 'flags'])
    const aboutOf = (name: string): string => {
      if (tables.has(name)) return `A table, read as ${name}${'[key]'.repeat(tables.get(name)?.levels ?? 1)}`
      const isStep = scope === CONDITION_SCOPE && REACHES.some((reach) => reach === name)
      return own(GLOBAL_NOTES, name) ?? (isStep ? 'A step of the reach ladder' : 'A param of this effect')
    }
    return [
      ...[...names].flatMap((name) => this.offer(name, name, aboutOf(name))),
      ...FUNCTION_NAMES.map((name): Completion => ({ name, kind: 'function', about: FUNCTION_NOTES[name] })),
    ]
  }

  members(chain: string): Completion[] {
    const holder = this.read(chain)
    if (!holder || holder instanceof RuleError) return []
    const names = new Set([...this.known(`${chain}.${PROBE}`), ...(holder.kind === 'entry' ? ['uses'] : [])])
    return [...names]
      .filter((name) => /^[A-Za-z_]\w*$/.test(name))
      .flatMap((name) => this.offer(name, `${chain}.${name}`, this.aboutMember(holder, name)))
  }

  /** `before` ends where the quote opens. */
  texts(before: string): Completion[] {
    const [compared, indexed] = [COMPARED.exec(before)?.[1], INDEXED.exec(before)?.[1]]
    const ids = IDS.find(([ending]) => compared?.endsWith(ending))
    const probe = HAS.test(before)
      ? `has(self, '${PROBE}')`
      : indexed
        ? `${indexed}.${PROBE}`
        : `${compared} == '${PROBE}'`
    const names = ids ? idsOf(this.scenario, ids[1]) : HAS.test(before) || indexed || compared ? this.known(probe) : []
    return [...new Set(names)].map((name) => ({ name, kind: 'quoted', about: '' }))
  }

  private aboutMember(holder: Thing, name: string): string {
    const { scenario } = this
    const described = (...keys: string[]): string | undefined =>
      keys.reduce<Shape | undefined>(shapeUnder, scenarioShape(scenario))?.about
    if (holder.kind === 'tuning') return `${described('tuning', name)}; now ${valueAt(scenario, ['tuning', name])}`
    if (holder.kind === 'entry') return own(ENTRY_NOTES, name) ?? described(holder.holder, ...holder.path, name) ?? ''
    if (holder.kind !== 'unit') return described('classes', name) ?? ''
    const value = own(scenario.rules.values, name)
    if (isScalar(value)) return `A value: ${value}`
    return (
      own(UNIT_NOTES, name) ??
      described('units', 'stats', name) ??
      described('units', name) ??
      described('classes', name) ??
      ''
    )
  }

  private offer(name: string, text: string, about: string): Completion[] {
    const thing = this.read(text)
    if (!thing || thing instanceof RuleError) return []
    const isKeyed = thing.kind === 'table' || thing.kind === 'set'
    return [{ name, kind: isValue(thing) ? thing.kind : isKeyed ? 'table' : 'holder', about }]
  }

  private known(probe: string): readonly string[] {
    const answer = this.read(probe)
    return answer instanceof RuleError && answer.unknown?.name === PROBE ? answer.unknown.known : []
  }

  private read(text: string): Thing | RuleError | null {
    try {
      return thingOf(this.finder, this.finder.scope, text)
    } catch (error) {
      if (error instanceof RuleError) return error
      if (error instanceof FollowOnError) return null
      throw error
    }
  }
}

/**
 * The names that may stand at the end of `before`, the start of an expression at these keys, such as
 * `['rules', 'formulas', 'hit']`. They take the place of `before` from `from` on, and are not yet filtered by it.
 */
export function completeExpression(
  scenario: Scenario,
  keys: readonly (string | number)[],
  before: string,
): { readonly from: number; readonly options: readonly Completion[] } {
  const completer = new Completer(scenario, keys)
  const quote = before.replace(/'[^']*'|"[^"]*"/g, (text) => ' '.repeat(text.length)).search(/['"]/)
  if (quote >= 0) return { from: quote + 1, options: completer.texts(before.slice(0, quote)) }
  const from = before.search(/\w*$/)
  if (before[from - 1] !== '.') return { from, options: /\d/.test(before.charAt(from)) ? [] : completer.globals() }
  const chain = MEMBER.exec(before)?.[1]
  return { from, options: chain === undefined ? [] : completer.members(chain) }
}
