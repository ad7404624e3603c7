import { type Scenario, setPath } from '../../../src/index.ts'
import { BattleDocument } from '../state/document.ts'
import { type Draft, draftOf, filterChanges } from '../state/draft.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { type Blank, blankScenario } from './blank.ts'
import { keepCampaign, placeOf } from './campaigns.ts'
import type { Keeper } from './keeper.ts'
import { OWN, SCENE } from './shelf.ts'

export interface Entry {
  readonly key: string
  readonly name: string
  readonly isDeleted: boolean
}

/** The user's own scenarios: those made here, opened from files and links, or served before. */
export class Collection {
  private readonly sandbox: Sandbox
  private readonly keeper: Keeper

  constructor(sandbox: Sandbox, keeper: Keeper) {
    this.sandbox = sandbox
    this.keeper = keeper
  }

  /** By name. Those that share one are numbered. */
  get entries(): Entry[] {
    const { keeper } = this
    const open = keeper.hasOpened ? placeOf(this.sandbox.document.key).root : null
    const taken = new Set<string>()
    const entryOf = (key: string): Entry => {
      const given = key.slice(key.indexOf(':') + 1)
      const label = keeper.labelOf(key)
      const base = key.startsWith(OWN) ? (label.name ?? given) : given.split(/[\\/]/).slice(-2).join('/')
      let name = base
      for (let number = 2; taken.has(name); number++) name = `${base} (${number})`
      taken.add(name)
      return { key, name, isDeleted: label.isDeleted === true && key !== open }
    }
    return keeper.keys
      .filter((key) => !key.startsWith(SCENE) && placeOf(key).index === 0)
      .map(entryOf)
      .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))
  }

  /** This name, or the first like it that none has. */
  freeName(name: string): string {
    const taken = new Set(this.entries.map((entry) => entry.name))
    for (let number = 1; ; number++) {
      const tried = number === 1 ? name : `${name} ${number}`
      if (!taken.has(tried)) return tried
    }
  }

  create(blank: Blank): void {
    this.add(blankScenario(blank))
  }

  /** Of the open scenario, with the values on trial, but not the fight. */
  copy(): void {
    const { draft, scenario } = this.sandbox
    const base = setPath(draft.base, 'name', this.freeName(`${scenario.name} copy`))
    this.add(base, { changes: filterChanges(draft.changes, (path) => path !== 'name'), seed: draft.seed })
  }

  /** It can be restored by opening it. Another has to be opened in its place. */
  remove(root: string): void {
    this.keeper.relabel(root, { isDeleted: true })
  }

  /** For good, with every chapter. */
  forget(root: string): void {
    for (const key of this.keeper.keys) if (placeOf(key).root === root) this.keeper.forget(key)
    keepCampaign(root, null)
  }

  private add(scenario: Scenario, fields?: Partial<Draft>): void {
    const { keeper, sandbox } = this
    const key = keeper.keyFor(scenario.name)
    const document = BattleDocument.begin(key, { ...draftOf(scenario), ...fields }, sandbox.control)
    keepCampaign(key, null)
    keeper.open(document)
    keeper.relabel(key, { name: scenario.name })
  }
}
