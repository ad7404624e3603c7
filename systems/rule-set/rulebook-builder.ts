// Joins a rule set to a scenario's numbers, and to the effects that its entries use.
import type { EventSpec } from '../../components/definitions/chapter.ts'
import type {
  EffectSpec,
  FieldHolder,
  FieldValue,
  PREVENTABLE,
  RulesSpec,
  StatusSpec,
} from '../../components/definitions/rules-spec.ts'
import { TUNING_CONSTANTS, type Tuning } from '../../components/definitions/tuning.ts'
import { STATUSES, Status } from '../../components/definitions/vocabulary.ts'
import type { Plugins } from '../../components/plugins/plugins.ts'
import {
  type EffectPart,
  type EffectRules,
  type FieldRules,
  type RuleSet,
  TriggerBit,
} from '../../components/rules/rule-set.ts'
import { type Bearing, type EffectUse, NO_EFFECTS, type Rulebook } from '../../components/rules/rulebook.ts'
import { type FieldValues, fieldValuesOf } from '../../components/rules/weapon.ts'
import { Symbols } from '../expressions/vocabulary.ts'
import { partOf } from './compile-effects.ts'
import { ruleSetOf } from './compile-rule-set.ts'
import { Compiler } from './compiler.ts'

const PREVENTS: Readonly<Record<(typeof PREVENTABLE)[number], Status>> = {
  acting: Status.Disabled,
  moving: Status.Frozen,
  magic: Status.Silence,
}
const NO_PARAMS: Float64Array = new Float64Array(0)

/** Parts, and the name that they go by. */
export interface NamedUses {
  readonly name: string
  readonly uses: readonly EffectUse[]
}

export function usesOfParts(name: string, parts: readonly EffectPart[], params: Float64Array = NO_PARAMS): NamedUses {
  return { name, uses: parts.map((part) => ({ name, part, params, plugin: null })) }
}

function valueAt(entry: unknown, path: readonly string[]): unknown {
  return path.reduce(
    (holder: unknown, key) =>
      typeof holder === 'object' && holder !== null && Object.hasOwn(holder, key)
        ? Reflect.get(holder, key)
        : undefined,
    entry,
  )
}

/** What `entry` has for a field, or else the field's default. */
export function fieldValue(entry: unknown, { path, initial }: FieldRules): FieldValue | undefined {
  const value = valueAt(entry, path) ?? initial
  return typeof value === 'number' || typeof value === 'string' || typeof value === 'boolean' ? value : undefined
}

function statusBits(index: number, { prevents = [], control, endsOnDamage }: StatusSpec): number {
  const own = index < STATUSES.length ? 1 << index : Status.Own
  const controlled = control === 'berserk' ? Status.Berserk : control === 'charm' ? Status.Charm : 0
  return prevents.reduce(
    (bits, what) => bits | PREVENTS[what],
    own | controlled | (endsOnDamage ? Status.EndsOnDamage : 0),
  )
}

export class RulebookBuilder {
  readonly ruleSet: RuleSet
  readonly symbols: Symbols
  readonly bearings: Bearing[] = []
  /** What the effects in use read. */
  readonly reads: Set<string> = new Set()
  /** The texts that some expression has, and so may ask `has` about. */
  private asked: ReadonlyMap<string, number>
  private readonly spec: RulesSpec
  private readonly plugins: Plugins | null

  /** The rules must have been checked. */
  constructor(spec: RulesSpec, plugins: Plugins | null, events?: readonly EventSpec[]) {
    this.spec = spec
    this.plugins = plugins
    this.ruleSet = ruleSetOf(spec, plugins, events)
    this.symbols = new Symbols(this.ruleSet.symbols)
    this.asked = this.ruleSet.symbols
    this.add([], [])
  }

  /** For expressions from outside the rules. Compile them before adding any effect. */
  compileMore(events: readonly EventSpec[] | undefined, work: (compiler: Compiler) => void): void {
    work(new Compiler(this.spec, [...(this.plugins?.effects.keys() ?? [])], events, this.symbols))
    this.asked = new Map(this.symbols.byText)
  }

  fields(holder: FieldHolder, entry: object): FieldValues {
    const { symbols } = this
    const values = this.ruleSet.fields[holder].map((field) => {
      if (typeof field.initial !== 'object') return symbols.numberFor(fieldValue(entry, field) ?? 0)
      const list = valueAt(entry, field.path)
      return Array.isArray(list) ? list.reduce((bits: number, type) => bits | (1 << symbols.of(String(type))), 0) : 0
    })
    return fieldValuesOf(values)
  }

  effects(specs: readonly EffectSpec[] = []): NamedUses[] {
    return specs.map((spec) => {
      const { type: name } = spec
      const ofPlugin = this.plugins?.effects.get(name)?.effect
      if (ofPlugin === undefined) return this.defined(name, this.ruleSet.effects.get(name), spec)
      const trigger =
        (ofPlugin.afterStrike ? TriggerBit.AsStriker : 0) | (ofPlugin.afterStruck ? TriggerBit.AsTarget : 0)
      return { name, uses: [{ name, part: partOf({ trigger }), params: NO_PARAMS, plugin: spec }] }
    })
  }

  /** Returns its index. */
  bearing(effects: readonly NamedUses[]): number {
    const asked = effects.flatMap(({ name }) => this.asked.get(name) ?? [])
    const uses = effects.flatMap((effect) => effect.uses)
    if (uses.length + asked.length === 0) return NO_EFFECTS
    const auras = uses.flatMap((use) =>
      use.part.aura === null ? [] : [{ aura: use.part.aura, bearing: this.add([use], []) }],
    )
    return this.add(
      uses.filter(({ part }) => part.aura === null),
      asked,
      auras,
    )
  }

  /** Call it once all else has been added. */
  finish(tuning: Tuning, weather: string): Rulebook {
    const { ruleSet, symbols } = this
    const statuses = ruleSet.statuses.map((name, index) => {
      const spec = this.spec.statuses[name]
      const effects = [this.defined(name, ruleSet.statusParts[index], { type: name }), ...this.effects(spec.effects)]
      return { name, bits: statusBits(index, spec), bearing: this.bearing(effects) }
    })
    const values: Readonly<Record<string, FieldValue>> = tuning
    return {
      ruleSet,
      bearings: this.bearings,
      statuses,
      unarmed: fieldValuesOf(ruleSet.fields.weapons.map(() => 0)),
      tuning,
      tuningValues: fieldValuesOf(Object.keys(TUNING_CONSTANTS).map((name) => symbols.numberFor(values[name]))),
      tables: ruleSet.tables,
      weather: symbols.of(weather),
    }
  }

  private defined(name: string, effect: EffectRules | undefined, given: EffectSpec): NamedUses {
    if (effect === undefined) throw new Error(`There is no effect called "${name}"`)
    for (const read of effect.reads) this.reads.add(read)
    const params = Float64Array.from(effect.params, ([param, initial]) =>
      this.symbols.numberFor(Object.hasOwn(given, param) ? given[param] : initial),
    )
    return usesOfParts(name, effect.parts, params)
  }

  private add(all: readonly EffectUse[], names: readonly number[], auras: Bearing['auras'] = []): number {
    const uses = all.filter(({ part }) => (part.modifiers | part.trigger) !== 0)
    const modifiers = uses.reduce((bits, { part }) => bits | part.modifiers, 0)
    const triggers = uses.reduce((bits, { part }) => bits | part.trigger, 0)
    return (
      this.bearings.push({
        modifiers,
        triggers,
        uses,
        stats: all.filter(({ part }) => part.stats.length > 0),
        auras,
        names,
      }) - 1
    )
  }
}
