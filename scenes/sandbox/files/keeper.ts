import type { Scenario } from '../../../src/index.ts'
import type { BattleDocument } from '../state/document.ts'
import { countOrders } from '../state/position.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { campaignOf, placeOf } from './campaigns.ts'
import { type Label, readLabel, writeLabel } from './labels.ts'
import { copyEntry, forget, OWN, SCENE, shelve, shelvedKeys, stampOf, unshelve } from './shelf.ts'
import { quietly } from './storage.ts'

/** The open document, and how far the shelf has it. */
interface Kept {
  readonly document: BattleDocument
  /** That of the entry which it was read from, or last written to. */
  stamp: string | null
  work: string
}

/** It changes when the user does something, and not when the AI plays on. */
function workOf({ edition, fight: { battle } }: BattleDocument): string {
  return `${edition} ${battle.canUndoOrder ? countOrders(battle.script()) : 0}`
}

/** Puts documents on the board, and keeps the open one on the shelf. Tabs that show the same one share it. */
export class Keeper {
  /** Of every document, but for shipped scenes that have never been stored. */
  keys: readonly string[] = []
  private labels: ReadonlyMap<string, Label> = new Map()
  private readonly sandbox: Sandbox
  private kept: Kept | null = null
  /** Those that the browser had no room for. They last as long as the page. */
  private readonly unshelved: Map<string, BattleDocument> = new Map()
  /** Labels likewise: a full browser is just when a scenario has to be deleted. */
  private readonly unwritten: Map<string, Label> = new Map()

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox
    this.list()
  }

  get hasOpened(): boolean {
    return this.kept !== null
  }

  get hasNewWork(): boolean {
    return this.kept !== null && workOf(this.kept.document) !== this.kept.work
  }

  /** Whether closing the page would lose something that the user did. */
  get hasUnkeptWork(): boolean {
    return [...this.unshelved.values()].some(({ edition }) => edition > 0)
  }

  isShelved(key: string): boolean {
    return this.keys.includes(key) && !this.unshelved.has(key)
  }

  /** One's own scenario goes by its name once that has been given here. A campaign goes by its own. */
  labelOf(key: string): Label {
    const label = this.labels.get(key) ?? {}
    const open = this.kept?.document
    if (open?.key !== key || !key.startsWith(OWN) || campaignOf(key)) return label
    const { name } = open.scenario
    return label.name === undefined && name === open.draft.original.name ? label : { ...label, name }
  }

  relabel(key: string, fields: Label): void {
    const label = { ...(this.unwritten.get(key) ?? readLabel(key)), ...fields }
    if (writeLabel(key, label)) this.unwritten.delete(key)
    else this.unwritten.set(key, label)
    this.list()
  }

  /** Null if there is none. Throws if it can't be read. */
  find(key: string): BattleDocument | null {
    this.catchUp()
    if (this.kept?.document.key === key) return this.kept.document
    return this.unshelved.get(key) ?? unshelve(key, this.sandbox.control)
  }

  /** For a key that must be opened. An entry that can't be read, say for want of a plugin, is moved out of its way. */
  findOrClear(key: string, scenario: Scenario): BattleDocument | null {
    try {
      return this.find(key)
    } catch {
      if (copyEntry(key, this.keyFor(`${scenario.name}, earlier`), scenario)) this.forget(key)
      return null
    }
  }

  /** A key that overwrites nothing: that of a document which `isAlike`, or else a free one. */
  keyFor(name: string, isAlike?: (document: BattleDocument) => boolean): string {
    this.list()
    for (let number = 1; ; number++) {
      const key = `${OWN}${name}${number > 1 ? ` (${number})` : ''}`
      if (!this.keys.includes(key)) return key
      const old = isAlike && quietly(() => this.find(key))
      if (old && isAlike(old)) return key
    }
  }

  open(document: BattleDocument): void {
    if (document !== this.kept?.document) {
      this.keep()
      // What was done to it since it was read, such as a restart for a link, is new work.
      this.kept = { document, stamp: stampOf(document.key), work: document.edition === 0 ? workOf(document) : '' }
    }
    const { root } = placeOf(document.key)
    if (this.labelOf(root).isDeleted) this.relabel(root, { isDeleted: undefined })
    this.sandbox.open(document)
    const isOnlyCopy = this.kept.stamp === null && !document.key.startsWith(SCENE)
    if (isOnlyCopy || this.hasNewWork) this.keep()
  }

  /** Keeps a copy of the open document as it stands, under another key. */
  setAside(key: string): void {
    shelve(this.sandbox.document, '', key)
    this.list()
  }

  /** For a change that every tab makes for itself, and so is no news to the others. */
  inEveryTab(change: () => void): void {
    if (this.hasNewWork) this.keep()
    change()
    if (this.kept) this.kept.work = workOf(this.kept.document)
    this.keep()
  }

  keep(): void {
    const { kept, hasNewWork, sandbox } = this
    if (!kept) return
    const { document } = kept
    const stored = stampOf(document.key)
    const isOvertaken = stored !== kept.stamp && stored !== (kept.stamp ?? '')
    if (isOvertaken && !hasNewWork) return
    if (isOvertaken && stored !== null) this.spareOtherTab(document)
    const stamp = hasNewWork ? String(crypto.getRandomValues(new Uint32Array(1))[0]) : (stored ?? '')
    const taken = shelve(document, stamp)
    Object.assign(kept, { stamp: taken === 'none' ? stored : stamp, work: workOf(document) })
    if (taken === 'all') this.unshelved.delete(document.key)
    else this.unshelved.set(document.key, document)
    if (taken !== 'all' && hasNewWork)
      sandbox.tell('The browser will not keep this over a reload. Export it to be safe.')
    this.relabel(document.key, { name: this.labelOf(document.key).name })
  }

  /** Takes up what another tab has done to the open document, which comes with its undo history. */
  catchUp(): void {
    const { kept, sandbox } = this
    this.list()
    if (this.hasNewWork) this.keep()
    const stored = kept && stampOf(kept.document.key)
    if (!kept || stored === null || stored === (kept.stamp ?? '')) return
    const document = quietly(() => unshelve(kept.document.key, sandbox.control))
    if (!document) return
    this.unshelved.delete(document.key)
    this.kept = { document, stamp: stored, work: workOf(document) }
    const { isEditing } = sandbox
    sandbox.open(document)
    sandbox.isPlaying = false
    sandbox.setEditing(isEditing)
    sandbox.tell('This was changed in another tab, and is now the same here.', 'done')
  }

  forget(key: string): void {
    if (this.kept?.document.key === key) this.kept = null
    this.unshelved.delete(key)
    forget(key)
    this.unwritten.delete(key)
    writeLabel(key, {})
    this.list()
  }

  /** Both tabs have new work, so the other's goes in the scene list. */
  private spareOtherTab(document: BattleDocument): void {
    const key = this.keyFor(`${document.scenario.name}, from another tab`)
    if (!copyEntry(document.key, key, document.draft.original)) return
    const lines = [`What was done there is in the scene list, as "${key.slice(OWN.length)}".`]
    this.sandbox.ui.report = { title: 'Another tab changed this at the same time', lines, tone: 'warning' }
    this.sandbox.redraw()
  }

  private list(): void {
    this.keys = [...new Set([...shelvedKeys(), ...this.unshelved.keys()])].sort()
    this.labels = new Map(this.keys.map((key) => [key, this.unwritten.get(key) ?? readLabel(key)]))
  }
}
