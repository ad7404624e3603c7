import { getPath, parseCampaign, parseScenario, type Scenario } from '../../../src/index.ts'
import { isSame, isSameDraft } from '../state/differences.ts'
import { BattleDocument } from '../state/document.ts'
import { draftOf, ifValid, scenarioOf } from '../state/draft.ts'
import { withPlugins } from '../state/plugins.ts'
import { hasOrders } from '../state/position.ts'
import type { Sandbox } from '../state/sandbox.ts'
import type { Report } from '../state/ui.ts'
import { chapterAgain, firstChapter, keepCampaign, placeOf } from './campaigns.ts'
import type { Keeper } from './keeper.ts'
import { mergeFile } from './merge-file.ts'
import { failureReport, warningReport } from './reports.ts'
import type { Reply } from './server-link.ts'
import { FILE, OLD_SERVED, OWN, unshelve } from './shelf.ts'
import { quietly } from './storage.ts'

const LAUNCH = 'warclock.launch'
const WHAT = 'Your file'
const OFFLINE: Report = {
  title: 'The server has stopped',
  lines: [
    'The page no longer follows your file. Your work here is kept, and it follows again once the server is back.',
  ],
  tone: 'warning',
}

/** The scenario that `warclock sandbox my.json` serves, and the document that follows it. */
export class ServedFile {
  /** Whether it is to be opened as soon as it can be read. */
  isAwaited: boolean = false
  private readonly sandbox: Sandbox
  private readonly keeper: Keeper
  /** The last answer that the server gave. */
  private reply: Reply | null = null
  private isOnline: boolean = true
  private shown: Report | null = null

  constructor(sandbox: Sandbox, keeper: Keeper) {
    this.sandbox = sandbox
    this.keeper = keeper
  }

  get key(): string {
    return FILE + (this.reply?.file ?? '')
  }

  get state(): 'live' | 'broken' | 'offline' {
    if (!this.isOnline) return 'offline'
    return (this.reply?.scenario ?? this.reply?.campaign) === undefined ? 'broken' : 'live'
  }

  /** Takes in the server's answer, or its silence. It touches the board only if the file is on it, or is awaited. */
  hear(reply: Reply | null): void {
    const isOpen = this.keeper.hasOpened && placeOf(this.sandbox.document.key).root === this.key
    const isNews = this.isOnline !== (reply !== null) || (reply !== null && !isSame(reply, this.reply))
    Object.assign(this, { reply: reply ?? this.reply, isOnline: reply !== null })
    if (!isNews) return
    if (isOpen || this.isAwaited) this.open(isOpen ? this.sandbox.document.key : this.key)
    else if (this.sandbox.ui.report === this.shown) this.show(null)
    this.sandbox.redraw()
  }

  /** While the file is broken or the server gone, this opens what the browser has of it. `key` may be a chapter's. */
  open(key: string = this.key): void {
    const { keeper, sandbox } = this
    try {
      const file = this.state === 'live' ? this.read(key) : null
      const document =
        (file ? keeper.findOrClear(key, file) : quietly(() => keeper.find(key))) ??
        (file && (this.adoptOld(file) ?? BattleDocument.begin(key, draftOf(file), sandbox.control)))
      this.isAwaited = document === null
      if (document && !(keeper.hasOpened && document === sandbox.document)) keeper.open(document)
      if (file) this.show(warningReport(WHAT, [...this.takeUp(file), ...(this.reply?.warnings ?? [])]))
      else this.showTrouble()
    } catch (error) {
      this.show(failureReport(WHAT, error))
    }
  }

  /** Says why the page can't follow the file, if it can't. */
  showTrouble(): void {
    const { problems = [], warnings = [] } = this.reply ?? {}
    const lines = [...problems, ...warnings.map((text) => `Warning: ${text}`)]
    if (this.state !== 'live') this.show(this.isOnline ? failureReport(WHAT, lines.join('\n')) : OFFLINE)
  }

  private read(key: string): Scenario {
    const campaign = this.reply?.campaign === undefined ? null : parseCampaign(this.reply.campaign, withPlugins)
    const { index } = placeOf(key)
    keepCampaign(this.key, campaign)
    if (index === 0) return campaign ? firstChapter(campaign) : parseScenario(this.reply?.scenario, withPlugins)
    const reached = this.keeper.find(key)?.draft.original
    if (!reached || !campaign?.chapters[index]) throw new Error(`It no longer has a chapter ${index + 1}.`)
    return chapterAgain(campaign, index, reached)
  }

  private show(report: Report | null): void {
    const { ui } = this.sandbox
    if (report !== null || ui.report === this.shown) ui.report = report
    this.shown = report
  }

  /** Files with no name all shared one entry, so that one is taken only for the very same scenario. */
  private adoptOld(file: Scenario): BattleDocument | null {
    const { keeper } = this
    const key = OLD_SERVED + file.name
    const old = quietly(() => unshelve(key, this.sandbox.control, this.key))
    if (!old || (file.name === 'Untitled' && !isSame(old.draft.original, file))) return null
    keeper.open(old)
    if (keeper.isShelved(old.key)) keeper.forget(key)
    return old
  }

  /** Brings the open document up to the file, as a step that can be undone. Returns what the page's work lost by it. */
  private takeUp(file: Scenario): string[] {
    const { sandbox, keeper, reply } = this
    const isNewLaunch = quietly(() => localStorage.getItem(LAUNCH) !== reply?.launch) ?? false
    quietly(() => localStorage.setItem(LAUNCH, reply?.launch ?? ''))
    const before = sandbox.draft
    const pinned = isNewLaunch ? (reply?.pinned ?? []) : []
    if (isSame(before.original, file) && pinned.length === 0) return []
    const { draft, overruled, losesEdits } = mergeFile(before, file, pinned)
    if (isSame(before.original, file) && isSameDraft(draft, before)) return []
    const notes = overruled.map((path) => {
      const [was, now] = [before, draft].map((each) => ifValid(() => getPath(scenarioOf(each), path)) ?? 'none')
      return `${path} is now ${now}, as the file or the command line has it, and not the ${was} set here. Undo brings that back.`
    })
    if (losesEdits) {
      const key = keeper.keyFor(`${before.base.name}, edited`, (old) => isSameDraft(old.draft, before))
      keeper.setAside(key)
      notes.push(
        `The file has changed what you edited here. Your version is in the scene list, as "${key.slice(OWN.length)}".`,
      )
    }
    keeper.inEveryTab(() => {
      // Someone who is only watching has saved the file to see how the battle goes now.
      if (hasOrders(sandbox.document.fight.position)) sandbox.revise("the file's change", draft)
      else {
        sandbox.restart("the file's change", draft)
        sandbox.setPlaying(true)
      }
    })
    return notes
  }
}
