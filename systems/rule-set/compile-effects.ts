// From an effect's definition to its parts and actions.
import type { EventSpec, OccasionName } from '../../components/definitions/chapter.ts'
import {
  ACTIONS,
  type ActionSpec,
  type EffectDefinition,
  type EffectPartSpec,
  type ExpressionSpec,
  type FieldValue,
  FORMULAS,
  TRIGGERS,
} from '../../components/definitions/rules-spec.ts'
import { STATS } from '../../components/definitions/vocabulary.ts'
import type { Evaluator } from '../../components/rules/fighter.ts'
import {
  type Action,
  ActionType,
  type EffectPart,
  type EffectRules,
  type OwnBuff,
  Recipient,
  type StatAmount,
  TriggerBit,
} from '../../components/rules/rule-set.ts'
import { RESERVED_NAMES, type Scope } from '../expressions/check.ts'
import { always, compileTree } from '../expressions/generate.ts'
import type { Subject } from '../expressions/tree.ts'
import type { Value } from '../expressions/vocabulary.ts'
import { hasFoe, localsOf } from './compile-formulas.ts'
import { type Compiler, type Keys, situationValue } from './compiler.ts'
import { isChapterAction } from './named-actions.ts'

const WITHOUT_FOE: readonly OccasionName[] = ['phaseBegin', 'phaseEnd', 'moved', 'round', 'enter', 'visit']
const AS_STRIKER: readonly OccasionName[] = ['hit', 'miss', 'kill']
const AS_TARGET: readonly OccasionName[] = ['struck', 'evaded', 'dying', 'death']
const HOSTILE: readonly ActionSpec['type'][] = ['damage', 'status', 'push', 'strike']
/** These touch no unit, unless they name one. */
const IMPERSONAL: readonly ActionSpec['type'][] = ['terrain', 'set', 'flag', 'say', 'win', 'lose']
const DEFAULT_TURNS: number = 2
/** Stats are kept in a column, so they can follow only what makes them be worked out again. */
const UNFIT_FOR_STATS: RegExp = /^(weapons\.|terrain\.|unit\.(allies|moved|sp|energy)$|round$|flags$)/

export function hasFoeOn(on: OccasionName): boolean {
  return !WITHOUT_FOE.includes(on)
}

export const NEVER: Evaluator = always(0)

/** An action that has only these fields. */
export function actionOf(type: ActionType, recipient: Recipient, fields: Partial<Action> = {}): Action {
  const {
    condition = null,
    chance = null,
    amount = NEVER,
    upTo = null,
    formula = null,
    magical = false,
    turns = NEVER,
    index = -1,
    stats = [],
    named = -1,
  } = fields
  return { type, recipient, condition, chance, amount, upTo, formula, magical, turns, index, stats, named }
}

/** A part that does only this. */
export function partOf(fields: Partial<EffectPart>): EffectPart {
  const {
    condition = null,
    aura = null,
    modifiers = 0,
    formulas = [],
    afterLimits = false,
    stats = [],
    fixedStats = true,
  } = fields
  const { trigger = TriggerBit.None, watch = 0, chance = null, actions = [], event = -1 } = fields
  return {
    condition,
    aura,
    modifiers,
    formulas,
    afterLimits,
    stats,
    fixedStats,
    trigger,
    watch,
    chance,
    actions,
    event,
  }
}

function watching(range: number, condition: Evaluator | null): Evaluator {
  return (self, foe, situation) =>
    situation.distance > range || situation.blocked ? 0 : (condition?.(self, foe, situation) ?? 1)
}

class EffectCompiler {
  readonly reads: Set<string> = new Set()
  readonly params: Map<string, FieldValue> = new Map()
  private readonly compiler: Compiler
  private readonly name: string
  private readonly ownBuffs: OwnBuff[]
  /** Of the part being compiled. */
  private partReads: Set<string> = new Set()
  private owner: Subject = 'self'
  private lacksSelf: boolean = false

  constructor(compiler: Compiler, name: string, ownBuffs: OwnBuff[]) {
    this.compiler = compiler
    this.name = name
    this.ownBuffs = ownBuffs
  }

  addParams(keys: Keys, { params = {} }: EffectPartSpec): void {
    for (const [name, initial] of Object.entries(params)) {
      this.compiler.checkName([...keys, 'params', name], name, [...RESERVED_NAMES, 'type'])
      if ((this.params.get(name) ?? initial) !== initial)
        this.compiler.report([...keys, 'params', name], 'an earlier part gives this param another default')
      this.params.set(name, initial)
    }
  }

  part(keys: Keys, spec: EffectPartSpec): EffectPart {
    const { on, aura, stats, watch } = spec
    this.partReads = new Set()
    this.owner = aura === undefined ? 'self' : 'owner'
    this.checkWhole(keys, spec)
    const changed = FORMULAS.filter((name) => (spec.formulas?.[name] ?? spec.foeFormulas?.[name]) !== undefined)
    const foe = stats === undefined && changed.every(hasFoe) && !(on !== undefined && WITHOUT_FOE.includes(on))
    const ofTrigger = this.triggerScope(on)
    const condition = this.optional(
      [...keys, 'if'],
      changed.length === 0 && foe ? ofTrigger : this.scope(foe),
      spec.if,
      true,
    )
    const amounts = this.statAmounts([...keys, 'stats'], this.scope(false), stats ?? {})
    const unfit = stats && [...this.partReads].find((read) => UNFIT_FOR_STATS.test(read))
    if (unfit) this.compiler.report([...keys, 'stats'], `stats cannot depend on ${unfit}; change a formula instead`)
    const fixedStats = condition === null && [...this.partReads].every((read) => /^(params|tuning|tables)\./.test(read))
    const formulas = [...this.modifiers(keys, spec, false), ...this.modifiers(keys, spec, true)]
    const chance = this.optional([...keys, 'chance'], ofTrigger, spec.chance)
    const actions = (spec.do ?? []).map((action, at) => this.action([...keys, 'do', at], on, action))
    for (const read of this.partReads) this.reads.add(read)
    return partOf({
      condition: watch === undefined ? condition : watching(watch, condition),
      watch,
      formulas,
      stats: amounts,
      fixedStats,
      chance,
      actions,
      aura: aura && {
        range: aura.range,
        friends: aura.who !== 'foes',
        foes: aura.who !== 'friends',
        stacks: aura.stacks ?? true,
        readsOwner: this.partReads.has('owner'),
      },
      modifiers: formulas.reduce((bits, formula, bit) => (formula === undefined ? bits : bits | (1 << bit)), 0),
      afterLimits: spec.afterLimits,
      trigger: on && 1 << TRIGGERS.indexOf(on),
    })
  }

  event(keys: Keys, index: number, spec: EventSpec): EffectPart {
    const { on } = spec
    this.partReads = this.reads
    this.lacksSelf = on === 'round' && spec.unit === undefined
    const scope = this.triggerScope(on)
    const triggers: readonly string[] = TRIGGERS
    return partOf({
      condition: this.optional([...keys, 'if'], scope, spec.if, true),
      chance: this.optional([...keys, 'chance'], scope, spec.chance),
      actions: spec.do.map((action, at) => this.action([...keys, 'do', at], on, action)),
      trigger: triggers.includes(on) ? 1 << triggers.indexOf(on) : TriggerBit.None,
      event: index,
    })
  }

  private checkWhole(keys: Keys, { on, watch, chance, do: actions, aura, stats }: EffectPartSpec): void {
    const { compiler } = this
    if (on === undefined && actions !== undefined) compiler.report([...keys, 'do'], 'needs "on", to say when')
    if (on !== undefined && !actions?.length) compiler.report([...keys, 'on'], 'needs "do", to say what then happens')
    if (on === undefined && chance !== undefined)
      compiler.report(
        [...keys, 'chance'],
        'needs "on" and "do": only a trigger has a chance, so that a forecast is exact',
      )
    if (watch !== undefined && on !== 'foeMoves') compiler.report([...keys, 'watch'], 'works only "on": "foeMoves"')
    if (aura !== undefined && stats !== undefined)
      compiler.report([...keys, 'stats'], 'an aura cannot change stats; change a formula instead')
  }

  private scope(foe: boolean, locals: readonly [string, Value][] = []): Scope {
    const params = Array.from(this.params, ([name, initial], index): [string, Value] => [
      name,
      {
        kind: typeof initial === 'string' ? 'text' : 'number',
        tree: { kind: 'constant', list: 'params', index },
        read: `params.${name}`,
      },
    ])
    return {
      hasFoe: foe,
      lacksSelf: this.lacksSelf,
      owner: this.lacksSelf ? undefined : this.owner,
      locals: new Map([...locals, ...params]),
    }
  }

  private triggerScope(on: OccasionName | undefined): Scope {
    if (on === undefined || WITHOUT_FOE.includes(on)) return this.scope(on === undefined)
    return this.scope(
      true,
      (['damage', 'killed', 'critical'] as const).map((name) => [name, situationValue(name)]),
    )
  }

  private evaluator(keys: Keys, scope: Scope, spec: ExpressionSpec, isCondition: boolean = false): Evaluator {
    const { value, reads } = isCondition
      ? this.compiler.condition(keys, scope, spec)
      : this.compiler.number(keys, scope, spec)
    for (const read of reads) this.partReads.add(read)
    return compileTree(value.tree)
  }

  private optional(
    keys: Keys,
    scope: Scope,
    spec: ExpressionSpec | undefined,
    isCondition: boolean = false,
  ): Evaluator | null {
    return spec === undefined ? null : this.evaluator(keys, scope, spec, isCondition)
  }

  private modifiers(keys: Keys, spec: EffectPartSpec, ofFoe: boolean): (Evaluator | undefined)[] {
    const field = ofFoe ? 'foeFormulas' : 'formulas'
    return FORMULAS.map((name) => {
      const text = spec[field]?.[name]
      if (text === undefined) return undefined
      if (ofFoe && !hasFoe(name))
        this.compiler.report([...keys, field, name], `${name} has no foe; to change it for those nearby, use an aura`)
      return this.evaluator(
        [...keys, field, name],
        this.scope(hasFoe(name), [...localsOf(name, ofFoe ? 'foe' : 'self'), ['base', situationValue('base')]]),
        text,
      )
    })
  }

  private statAmounts(keys: Keys, scope: Scope, stats: Readonly<Record<string, ExpressionSpec>>): StatAmount[] {
    const { compiler } = this
    const known = compiler.stats.filter(
      (_, at) => at < STATS.length || typeof compiler.fields.stats[at - STATS.length].initial === 'number',
    )
    return Object.entries(stats).map(([name, amount]) => {
      if (!known.includes(name)) compiler.report([...keys, name], { noun: 'stat', name, known })
      return { stat: compiler.stats.indexOf(name), amount: this.evaluator([...keys, name], scope, amount) }
    })
  }

  private recipient(keys: Keys, on: OccasionName | undefined, spec: ActionSpec): Recipient {
    const foe = on === undefined || !WITHOUT_FOE.includes(on)
    const forOther = (spec.type === 'team' && on === 'talk') || (spec.type === 'give' && on === 'death')
    const whom = spec.on ?? (foe && (forOther || HOSTILE.includes(spec.type)) ? 'foe' : 'self')
    if (spec.on !== undefined && spec.unit !== undefined)
      this.compiler.report([...keys, 'on'], 'give "on" or "unit", not both')
    if (this.lacksSelf) this.checkWithoutSelf(keys, spec)
    const [striking, struck] = [AS_STRIKER, AS_TARGET].map((triggers) => on === undefined || triggers.includes(on))
    const ofStrike = whom === 'striker' || whom === 'target'
    if ((ofStrike && !striking && !struck) || (whom === 'foe' && !foe))
      this.compiler.report([...keys, 'on'], `${on} has no ${whom}`)
    if (whom === 'owner') return Recipient.Owner
    return whom === 'self' || (ofStrike && striking === (whom === 'striker')) ? Recipient.Self : Recipient.Foe
  }

  private checkWithoutSelf(keys: Keys, { type, unit, on }: ActionSpec): void {
    if (type === 'push' || type === 'strike')
      this.compiler.report(keys, `a ${type} comes from someone; give the event a "unit"`)
    else if (unit === undefined && (on !== undefined || !IMPERSONAL.includes(type)))
      this.compiler.report(keys, 'has nobody to fall on; give it or its event a "unit"')
  }

  private action(keys: Keys, on: OccasionName | undefined, spec: ActionSpec): Action {
    const { compiler, ownBuffs } = this
    const { type, status } = spec
    const scope = this.triggerScope(on)
    const given = (field: 'amount' | 'turns' | 'sp' | 'energy', otherwise: number): Evaluator =>
      this.evaluator([...keys, field], scope, spec[field] ?? otherwise)
    const stats = this.statAmounts([...keys, 'stats'], scope, spec.stats ?? {})
    if (type === 'survive' && on !== 'dying') compiler.report([...keys, 'type'], 'survive works only "on": "dying"')
    if (status !== undefined && !compiler.statuses.includes(status))
      compiler.report([...keys, 'status'], { noun: 'status', name: status, known: compiler.statuses })
    if (status !== undefined) this.reads.add(`statuses.${status}`)
    const last = ownBuffs.at(-1)
    if (type === 'buff')
      ownBuffs.push({
        source: this.name,
        stats: stats.map(({ stat }) => stat),
        offset: last ? last.offset + last.stats.length : 0,
      })
    const plain: readonly string[] = ACTIONS
    const kind = isChapterAction(spec) ? ActionType.Chapter : plain.indexOf(type)
    return actionOf(kind, this.recipient(keys, on, spec), {
      named: compiler.named.get(spec) ?? -1,
      condition: this.optional([...keys, 'if'], scope, spec.if, true),
      chance: this.optional([...keys, 'chance'], scope, spec.chance),
      amount:
        type === 'flag'
          ? this.evaluator([...keys, 'value'], scope, String(spec.value ?? 1))
          : type === 'gain'
            ? given('sp', 0)
            : given('amount', 1),
      upTo: this.optional([...keys, 'upTo'], scope, spec.upTo),
      turns: type === 'gain' ? given('energy', 0) : given('turns', DEFAULT_TURNS),
      index: type === 'buff' ? ownBuffs.length - 1 : compiler.statuses.indexOf(status ?? ''),
      stats,
    })
  }
}

export function partsOf(definition: EffectDefinition): readonly EffectPartSpec[] {
  return [definition].flat()
}

/** Each `buff` action in it is added to `ownBuffs`. */
export function compileEffect(
  compiler: Compiler,
  keys: readonly [string, string],
  definition: EffectDefinition,
  ownBuffs: OwnBuff[],
): EffectRules {
  const effect = new EffectCompiler(compiler, keys[1], ownBuffs)
  const specs = partsOf(definition).map((spec, at) => [Array.isArray(definition) ? [...keys, at] : keys, spec] as const)
  for (const [place, spec] of specs) effect.addParams(place, spec)
  return { parts: specs.map(([place, spec]) => effect.part(place, spec)), params: effect.params, reads: effect.reads }
}

/** What a scenario's event is called in the log, where it has no name. */
export function sourceOf({ name }: EventSpec): string {
  return name ?? 'event'
}

export function compileEvent(compiler: Compiler, index: number, spec: EventSpec, ownBuffs: OwnBuff[]): EffectRules {
  const effect = new EffectCompiler(compiler, sourceOf(spec), ownBuffs)
  return { parts: [effect.event(['events', index], index, spec)], params: effect.params, reads: effect.reads }
}
