import { BattleDocument } from '../state/document.ts'
import { draftOf } from '../state/draft.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { titleOf } from '../state/words.ts'
import { autosave } from './autosave.ts'
import type { Blank } from './blank.ts'
import { placeOf } from './campaigns.ts'
import { courseOf, openChapter, openNextChapter } from './chapters.ts'
import { Collection } from './collection.ts'
import { Keeper } from './keeper.ts'
import { type LastOpened, lastOpened, rememberLast } from './last-opened.ts'
import { openFiles, openLink } from './opening.ts'
import { failureReport, warningReport } from './reports.ts'
import { CROWD, FIRST_SCENE, readShippedCampaign, SCENE_NAMES, shippedScene } from './scenes.ts'
import { ServedFile } from './served.ts'
import { askServer, isServed, watchServer } from './server-link.ts'
import { packLink } from './share-link.ts'
import { keepSpare, OWN, restoreSpare, SCENE } from './shelf.ts'

/**
 * Opens scenes, files and links, one at a time and in the order asked. Whatever is bad is reported, and the battle stays
 * as it was.
 */
export class Library {
  readonly collection: Collection
  /** The dialog that is open. */
  asking: 'new' | 'name' | null = null
  private readonly sandbox: Sandbox
  private readonly keeper: Keeper
  private readonly served: ServedFile | null
  private queue: Promise<void> = Promise.resolve()

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox
    this.keeper = new Keeper(sandbox)
    this.collection = new Collection(sandbox, this.keeper)
    this.served = isServed() ? new ServedFile(sandbox, this.keeper) : null
  }

  /** Opens what the address, the server or the last visit names. Show nothing of the page until it is done. */
  async start(): Promise<void> {
    const { served } = this
    autosave(this.sandbox, this.keeper, () => this.remember())
    window.addEventListener('hashchange', () => this.inTurn(() => this.openFragment()))
    await this.inTurn(async () => {
      await readShippedCampaign()
      served?.hear(await askServer())
      this.openFirst()
    })
    if (served) watchServer(() => this.inTurn(async () => served.hear(await askServer())))
  }

  /** What the scene picker offers. */
  entries(): { value: string; label: string }[] {
    const { served } = this
    const others = this.collection.entries.filter(({ key, isDeleted }) => !isDeleted && key !== served?.key)
    return [
      ...(served ? [{ value: served.key, label: `Your file (${served.state})` }] : []),
      ...SCENE_NAMES.map((name) => ({ value: SCENE + name, label: titleOf(name) })),
      ...others.map(({ key, name }) => ({
        value: key,
        label: `${key.startsWith(OWN) ? 'Yours' : 'Served before'}: ${name}`,
      })),
    ]
  }

  openEntry(key: string): Promise<void> {
    return this.inTurn(async () => {
      // Reading the crowd and setting it up each take as long as the page should be busy at a time.
      if (key === SCENE + CROWD) {
        shippedScene(CROWD)
        await new Promise((resolve) => setTimeout(resolve))
      }
      this.openKey(key)
    })
  }

  /** Of the open campaign, from 0. */
  openChapter(index: number): Promise<void> {
    return this.inTurn(() => {
      const course = courseOf(this.sandbox)
      if (!course) return
      if (index === 0) this.openKey(course.root)
      else this.attempt(`Chapter ${index + 1}`, () => openChapter(this.sandbox, this.keeper, { ...course, index }))
    })
  }

  openNextChapter(): Promise<void> {
    const { document } = this.sandbox
    return this.inTurn(() => {
      const course = document === this.sandbox.document ? courseOf(this.sandbox) : null
      if (course) this.attempt('The next chapter', () => openNextChapter(this.sandbox, this.keeper, course))
    })
  }

  async openFiles(files: readonly File[]): Promise<void> {
    const { sandbox, served } = this
    const what = files.map((file) => file.name).join(', ')
    if (files.length === 0) return
    // What is done to the page while they are read would go to the scenario that is about to leave it.
    document.body.inert = true
    await this.inTurn(async () => {
      try {
        const warnings = await openFiles(sandbox, this.keeper, files)
        sandbox.ui.report = warningReport(what, warnings)
        if (served) served.isAwaited = false
      } catch (error) {
        sandbox.ui.report = failureReport(what, error)
      }
    })
    document.body.inert = false
  }

  link(): string {
    const { draft, control } = this.sandbox
    return `${location.href.split('#')[0]}#battle=${packLink({ ...draft, control })}`
  }

  get canDelete(): boolean {
    const { root } = placeOf(this.sandbox.document.key)
    return !root.startsWith(SCENE) && root !== this.served?.key
  }

  get canRename(): boolean {
    return this.sandbox.document.key.startsWith(OWN) && !courseOf(this.sandbox)
  }

  ask(dialog: Library['asking']): void {
    this.asking = dialog
    this.sandbox.redraw()
  }

  askForNew(): void {
    this.ask('new')
  }

  create(blank: Blank): Promise<void> {
    return this.inTurn(() => this.attempt('The new scenario', () => this.collection.create(blank)))
  }

  copy(): Promise<void> {
    const { sandbox } = this
    return this.inTurn(() => {
      const { isEditing } = sandbox
      if (!this.attempt('The copy', () => this.collection.copy())) return
      sandbox.setEditing(isEditing || sandbox.isEditing)
      sandbox.tell(`This is now “${sandbox.scenario.name}”. The first is in the scene list.`, 'done')
    })
  }

  /** Takes the open scenario off the list. */
  remove(): Promise<void> {
    const { root } = placeOf(this.sandbox.document.key)
    return this.inTurn(() => {
      this.openFallback()
      this.collection.remove(root)
      this.sandbox.tell('Deleted. The New menu can restore it.', 'done')
    })
  }

  /** Frees the room that a deleted scenario takes, if the user says so twice. */
  askToForget(key: string, name: string): void {
    this.sandbox.ui.question = {
      title: `Forget “${name}” for good?`,
      text: 'It is taken out of this browser with its edits and its battle, and nothing can bring it back.',
      yes: 'Forget it',
      proceed: (): void => void this.inTurn(() => this.collection.forget(key)),
    }
    this.sandbox.redraw()
  }

  private openFirst(): void {
    const { sandbox, served } = this
    const last = lastOpened()
    if (last) {
      sandbox.control = last.control
      restoreSpare(last.key)
    }
    if (!this.openFragment()) {
      const { report } = sandbox.ui
      this.openLast(last)
      sandbox.ui.report = report ?? sandbox.ui.report
    }
    if (!sandbox.ui.report) served?.showTrouble()
  }

  /** A tab stays where it was, unless the served file is new to it. */
  private openLast(last: LastOpened | null): void {
    const { sandbox, served } = this
    const key = served && last?.served !== served.key ? served.key : last?.key
    if (key !== undefined) this.openKey(key)
    if (!this.keeper.hasOpened) this.openFallback()
    else if (key === last?.key && last?.isPlaying !== undefined) {
      sandbox.isPlaying = last.isPlaying
      if (last.isEditing) sandbox.setEditing(true)
    }
  }

  private openKey(key: string): void {
    const { keeper, served } = this
    if (placeOf(key).root === served?.key) served.open(key)
    else {
      this.attempt(key.startsWith(SCENE) ? 'That scene' : `“${key.slice(key.indexOf(':') + 1)}”`, () => {
        const document = keeper.find(key)
        if (!document) throw new Error('The browser no longer has it.')
        keeper.open(document)
      })
    }
  }

  /** It keeps the report of what failed. */
  private openFallback(): void {
    const { sandbox, keeper } = this
    const { report } = sandbox.ui
    const key = SCENE + FIRST_SCENE
    const scene = shippedScene(FIRST_SCENE)
    keeper.open(keeper.findOrClear(key, scene) ?? BattleDocument.begin(key, draftOf(scene), sandbox.control))
    sandbox.ui.report = report
  }

  /** `#battle=...` is a share link, and `#scene=duel&seed=7` a shipped scene. False if neither has been opened. */
  private openFragment(): boolean {
    const { sandbox, keeper } = this
    const fields = new URLSearchParams(location.hash.slice(1))
    const [packed, scene, seed] = ['battle', 'scene', 'seed'].map((name) => fields.get(name))
    if (packed === null && scene === null) return false
    // From here on the shelf holds it; a reload must show the edits, not the link again.
    history.replaceState(null, '', location.href.split('#')[0])
    return this.attempt('The link', () => {
      if (packed !== null) return openLink(sandbox, keeper, packed)
      const document = keeper.find(SCENE + scene)
      document?.restart(
        'opening the link',
        seed === null || seed === document.draft.seed ? document.draft : { ...document.draft, seed },
      )
      if (document) keeper.open(document)
    })
  }

  private attempt(what: string, open: () => void): boolean {
    try {
      open()
      if (this.served) this.served.isAwaited = false
      return true
    } catch (error) {
      this.sandbox.ui.report = failureReport(what, error)
      return false
    }
  }

  private inTurn(work: () => unknown): Promise<void> {
    const done = this.queue.then(work).then(() => {
      this.remember()
      this.sandbox.redraw()
    })
    this.queue = done.catch(() => {})
    return done
  }

  private remember(): void {
    const { served, sandbox } = this
    if (!this.keeper.hasOpened) return
    const { control, isPlaying, isEditing, document } = sandbox
    keepSpare(document.key)
    rememberLast({
      key: served?.isAwaited ? served.key : document.key,
      control,
      isPlaying,
      isEditing,
      served: served?.key,
    })
  }
}
