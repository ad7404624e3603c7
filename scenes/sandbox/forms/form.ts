import { applyChanges, CATALOGUE_NAMES, type Problem, type Scenario } from '../../../src/index.ts'
import { isSame } from '../state/differences.ts'
import type { BattleDocument } from '../state/document.ts'
import type { Draft } from '../state/draft.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { isWithin, type Keys, valueAt, withValue } from './keys.ts'
import { usesOf } from './references.ts'

export interface Change {
  readonly keys: Keys
  readonly value: unknown
}

/** With the scenario that it was made over. */
interface Entry extends Change {
  readonly over: Scenario
}

/** Entries that the scenario has refused. They are tried together, as a range's two ends have to be. */
export interface Unsent {
  readonly entries: readonly Entry[]
  readonly problems: readonly Problem[]
}

function isCatalogue([section]: Keys): boolean {
  return CATALOGUE_NAMES.some((name) => name === section)
}

function subjectOf(keys: Keys): string {
  const depth = keys[0] === 'rules' ? 3 : keys[0] === 'units' || isCatalogue(keys) ? 2 : 1
  return JSON.stringify(keys.slice(0, depth))
}

function laidOver(scenario: unknown, entries: readonly Entry[]): unknown {
  return entries.reduce((laid, { keys, value }) => withValue(laid, keys, value), scenario)
}

/** A catalogue entry's field goes by its own path, so that what follows from it does. All else is set by the section. */
function applied(scenario: Scenario, entries: readonly Entry[]): Scenario {
  const laid = laidOver(scenario, entries)
  const holders = entries.map(({ keys }) => keys.slice(0, isCatalogue(keys) && keys.length > 2 ? 3 : 1))
  return applyChanges(scenario, Object.fromEntries(holders.map((keys) => [keys.join('.'), valueAt(laid, ...keys)])))
}

/** The rule that a place is part of, unless that is a new one which nothing reads yet, and so still being written. */
function ruleAt({ original, base }: Draft, keys: Keys): string | null {
  const [section, group, id] = keys.map(String)
  if (section === 'tuning' && group) return `tuning.${group}`
  if (section !== 'rules' || group === 'fields' || valueAt(base.rules, group, id) === undefined) return null
  const isOld = valueAt(original.rules, group, id) !== undefined
  return isOld || usesOf(base, ['rules', group], id).length > 0 ? `rules.${group}.${id}` : null
}

/** An entry lapses when what it was typed over changes, or moves in its list. */
function stillStands({ keys, over }: Entry, scenario: Scenario): boolean {
  return keys.every((_, at) => {
    const [was, is] = [over, scenario].map((each) => valueAt(each, ...keys.slice(0, at + 1)))
    if (at === keys.length - 1) return isSame(was, is)
    return typeof was === typeof is && (!Array.isArray(was) || was.length === valueAt(is, 'length'))
  })
}

const forms: WeakMap<BattleDocument, Form> = new WeakMap()

/** What the forms hold beyond the scenario: what was typed and refused, and what is unfolded. */
export class Form {
  readonly sandbox: Sandbox
  /** Rises with every change to the below. */
  edition: number = 0
  /** The expression that is to get the cursor when it is next drawn. */
  wanted: Keys | null = null
  /** Fields that have been in view, and so stay there when they are emptied. */
  readonly seen: Set<string> = new Set()
  private readonly memos: Map<string, string> = new Map()
  private readonly unsent: Map<string, Unsent> = new Map()
  private checkedFor: Scenario | null = null

  private constructor(sandbox: Sandbox) {
    this.sandbox = sandbox
  }

  static of(sandbox: Sandbox): Form {
    const form = forms.get(sandbox.document) ?? new Form(sandbox)
    forms.set(sandbox.document, form)
    return form
  }

  /** The scenario with what is unsent laid over it. */
  get shown(): unknown {
    return laidOver(
      this.sandbox.scenario,
      this.current().flatMap(({ entries }) => entries),
    )
  }

  /** What is unsent in, or around, a place. */
  unsentAt(keys: Keys): Unsent[] {
    return this.current().filter(({ entries }) =>
      entries.some((entry) => isWithin(entry.keys, keys) || isWithin(keys, entry.keys)),
    )
  }

  /** Sets values of one subject, or with undefined takes them away. Those that the scenario refuses stay in the form. */
  put(changes: readonly Change[], label: string, gesture?: object): void {
    this.current()
    const subject = subjectOf(changes[0].keys)
    const given = changes.map((change) => ({ ...change, over: this.sandbox.scenario }))
    const earlier = this.unsent.get(subject)?.entries ?? []
    const others = earlier.filter((other) => !given.some(({ keys }) => isWithin(other.keys, keys)))
    const isApart = others.length > 0 && !others.some((other) => isWithin(changes[0].keys, other.keys))
    const problems = this.send([...others, ...given], label, gesture)
    const isTakenAlone = problems.length > 0 && isApart && this.send(given, label, gesture).length === 0
    if (problems.length === 0) this.unsent.delete(subject)
    else this.unsent.set(subject, { entries: isTakenAlone ? others : [...others, ...given], problems })
    this.changed()
  }

  /** For what a later change has made good. */
  retry(unsent: Unsent): void {
    if (this.send(unsent.entries, 'the change').length === 0) this.discard(unsent.entries[0].keys)
  }

  discard(keys: Keys): void {
    for (const [subject, unsent] of this.unsent) {
      const entries = unsent.entries.filter((entry) => !isWithin(entry.keys, keys))
      this.unsent.set(subject, { ...unsent, entries })
    }
    this.changed()
  }

  /** A piece of the view's own state, such as a search or whether a fold is open. */
  memo(name: string): string {
    return this.memos.get(name) ?? ''
  }

  note(name: string, text: string): void {
    this.memos.set(name, text)
    this.edition++
    this.sandbox.redraw()
  }

  private changed(): void {
    this.checkedFor = null
    this.edition++
    this.sandbox.redraw()
  }

  private send(entries: readonly Entry[], label: string, gesture?: object): readonly Problem[] {
    const { sandbox } = this
    const edit = (scenario: Scenario): Scenario => applied(scenario, entries)
    const rules = sandbox.isEditing ? [null] : entries.map(({ keys }) => ruleAt(sandbox.draft, keys))
    return rules.every((rule) => rule !== null)
      ? sandbox.tryRules(label, [...new Set(rules)], edit, gesture)
      : sandbox.edit(label, edit, gesture)
  }

  private current(): Unsent[] {
    const { sandbox, unsent } = this
    const { scenario } = sandbox
    if (scenario !== this.checkedFor) {
      for (const [subject, { entries }] of unsent) {
        if (entries.length === 0 || !entries.every((entry) => stillStands(entry, scenario))) unsent.delete(subject)
        else unsent.set(subject, { entries, problems: sandbox.check((each) => applied(each, entries)) })
      }
    }
    this.checkedFor = scenario
    return [...unsent.values()]
  }
}
