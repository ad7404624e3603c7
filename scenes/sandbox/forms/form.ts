import { applyChanges, CATALOGUE_NAMES, type Problem, type Scenario } from '../../../src/index.ts'
import { isSame } from '../state/differences.ts'
import type { BattleDocument } from '../state/document.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { isAt, isWithin, type Keys, valueAt, withValue } from './keys.ts'

/** A value given in a form, and the scenario that it was given over. */
interface Entry {
  readonly keys: Keys
  readonly value: unknown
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

  /** Sets a value, or with undefined takes it away. One that the scenario refuses stays in the form, with its problems. */
  put(keys: Keys, value: unknown, label: string, gesture?: object): void {
    // What follows a removed item moves up, so that is a change to the whole list.
    if (value === undefined && typeof keys.at(-1) === 'number') {
      const list = keys.slice(0, -1)
      this.put(list, valueAt(withValue(this.shown, keys, value), ...list), label, gesture)
      return
    }
    this.current()
    const subject = subjectOf(keys)
    const entry = { keys, value, over: this.sandbox.scenario }
    const others = this.unsent.get(subject)?.entries.filter((other) => !isWithin(other.keys, keys)) ?? []
    const isApart = others.length > 0 && !others.some((other) => isWithin(keys, other.keys))
    const problems = this.send([...others, entry], label, gesture)
    const isTakenAlone = problems.length > 0 && isApart && this.send([entry], label, gesture).length === 0
    if (problems.length === 0) this.unsent.delete(subject)
    else this.unsent.set(subject, { entries: isTakenAlone ? others : [...others, entry], problems })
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

  isUnsent(keys: Keys): boolean {
    return this.current().some(({ entries }) => entries.some((entry) => isAt(entry.keys, keys)))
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
    const edit = (scenario: Scenario): Scenario => {
      const edited = applied(scenario, entries)
      return isSame(edited, scenario) ? scenario : edited
    }
    return this.sandbox.edit(label, edit, gesture)
  }

  private current(): Unsent[] {
    const { sandbox, unsent } = this
    const { scenario } = sandbox
    if (scenario !== this.checkedFor) {
      for (const [subject, earlier] of unsent) {
        const entries = earlier.entries.filter((entry) => stillStands(entry, scenario))
        const isWhole = entries.every((entry, at) => entry === earlier.entries[at])
        if (entries.length === 0 || !isWhole) unsent.delete(subject)
        else unsent.set(subject, { entries, problems: sandbox.check((each) => applied(each, entries)) })
      }
    }
    this.checkedFor = scenario
    return [...unsent.values()]
  }
}
