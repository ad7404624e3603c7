import { FILE_LIMITS, formatProblem, isSave, readDroppedFiles, ScenarioError } from '../../../src/index.ts'
import { type Draft, draftOf } from '../state/draft.ts'
import { resumeBattle } from '../state/open-battle.ts'
import { withPlugins } from '../state/plugins.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { titleOf } from '../state/words.ts'
import { keepPosition, resumePosition } from './position.ts'
import { FIRST_SCENE, SCENE_NAMES, shippedScene } from './scenes.ts'
import { fetchServed, isServed, watchServed } from './served.ts'
import { packLink, unpackLink } from './share-link.ts'
import { forget, keyFor, lastOpened, OWN, ownKeys, rememberLast, SCENE, SERVED, shelve, unshelve } from './shelf.ts'

const KEEP_AFTER_MILLISECONDS = 400
/** Enough of a file's start to tell a save by. */
const HEAD_BYTES = 64

export function firstDraft(): Draft {
  return (
    unshelve(lastOpened()?.key ?? '') ??
    unshelve(SCENE + FIRST_SCENE) ??
    draftOf(SCENE + FIRST_SCENE, shippedScene(FIRST_SCENE))
  )
}

function linesOf(error: unknown): string[] {
  if (error instanceof ScenarioError)
    return [...error.problems.map(formatProblem), ...error.warnings.map((text) => `Warning: ${text}`)]
  return (error instanceof Error ? error.message : String(error)).split('\n')
}

/** Opens scenes, files and links, and keeps the draft. Whatever is bad is reported, and the battle stays as it was. */
export class Library {
  private readonly sandbox: Sandbox
  private kept: Draft | null = null
  private isKeepingSoon: boolean = false
  private own: readonly string[] = ownKeys()

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox
  }

  /** Opens what the address or the server names, and from then on follows both. */
  async start(): Promise<void> {
    const { sandbox } = this
    const control = lastOpened()?.control
    if (control) sandbox.setControl(control)
    sandbox.onChange(() => this.keepSoon())
    window.addEventListener('pagehide', () => {
      this.keep()
      keepPosition(sandbox)
    })
    window.addEventListener('hashchange', () => this.openFragment())
    if (isServed()) {
      await this.openServed()
      watchServed(() => this.openServed())
    }
    resumePosition(sandbox)
    await this.openFragment()
  }

  /** What the scene picker offers. */
  entries(): { value: string; label: string }[] {
    const { key } = this.sandbox.draft
    const own = new Set([...this.own, ...(key.startsWith(OWN) ? [key] : [])])
    return [
      ...(isServed() ? [{ value: key.startsWith(SERVED) ? key : SERVED, label: 'Your file (live)' }] : []),
      ...SCENE_NAMES.map((name) => ({ value: SCENE + name, label: titleOf(name) })),
      ...[...own].map((value) => ({ value, label: `Yours: ${value.slice(OWN.length)}` })),
    ]
  }

  async openEntry(key: string): Promise<void> {
    if (key.startsWith(SERVED)) return this.openServed()
    await this.opening('That scenario', () => {
      const draft = unshelve(key)
      if (!draft) throw new Error('The browser no longer has it.')
      this.sandbox.open(draft)
    })
  }

  async openFiles(files: readonly File[]): Promise<void> {
    const { sandbox } = this
    if (files.length === 0) return
    await this.opening(files.map((file) => file.name).join(', '), async () => {
      const [first] = files
      const isSaved = files.length === 1 && isSave(new Uint8Array(await first.slice(0, HEAD_BYTES).arrayBuffer()))
      if (isSaved && first.size <= FILE_LIMITS.fileBytes) {
        const battle = resumeBattle(new Uint8Array(await first.arrayBuffer()), sandbox.control)
        const key = keyFor(first.name, { base: battle.scenario, changes: {} })
        return sandbox.open({ ...draftOf(key, battle.scenario), seed: battle.seed }, battle)
      }
      const { scenario, warnings, name } = await readDroppedFiles(files, withPlugins)
      sandbox.open(
        draftOf(keyFor(scenario.name === 'Untitled' ? name : scenario.name, { base: scenario, changes: {} }), scenario),
      )
      return warnings
    })
  }

  link(): string {
    const { draft, control } = this.sandbox
    return `${location.href.split('#')[0]}#battle=${packLink({ ...draft, control })}`
  }

  /** Takes an opened file or link off the list. */
  async forgetCurrent(): Promise<void> {
    const { key } = this.sandbox.draft
    await this.openEntry(SCENE + FIRST_SCENE)
    forget(key)
    this.own = ownKeys()
    this.sandbox.redraw()
  }

  private async openServed(): Promise<void> {
    await this.opening('Your file', async () => {
      const { draft, warnings } = await fetchServed()
      this.sandbox.open(draft)
      return warnings
    })
  }

  /** `#battle=...` is a share link, and `#scene=duel&seed=7` a shipped scene. */
  private async openFragment(): Promise<void> {
    const { sandbox } = this
    const fields = new URLSearchParams(location.hash.slice(1))
    const [packed, scene, seed] = ['battle', 'scene', 'seed'].map((name) => fields.get(name))
    if (packed === null && scene === null) return
    await this.opening('The link', () => {
      if (packed !== null) {
        const { control, ...setup } = unpackLink(packed)
        sandbox.open({ ...setup, key: keyFor(setup.base.name || 'Link', setup), original: setup.base })
        sandbox.setControl(control)
      } else if (scene !== null) {
        const draft = unshelve(SCENE + scene) ?? draftOf(SCENE + scene, shippedScene(scene))
        sandbox.open({ ...draft, seed: seed ?? draft.seed })
      }
    })
    // From here on the shelf holds it; a reload must show the edits, not the link again.
    history.replaceState(null, '', location.href.split('#')[0])
  }

  /** `open` may return warnings. */
  private async opening(what: string, open: () => unknown): Promise<void> {
    const { sandbox } = this
    this.keep()
    try {
      const warnings = await open()
      if (Array.isArray(warnings) && warnings.length > 0) {
        sandbox.ui.report = { title: `${what} opened, with warnings`, lines: warnings, tone: 'warning' }
      }
      this.keep()
    } catch (error) {
      sandbox.ui.report = { title: `${what} could not be opened`, lines: linesOf(error), tone: 'error' }
    }
    this.own = ownKeys()
    sandbox.redraw()
  }

  private keepSoon(): void {
    if (this.isKeepingSoon || this.kept === this.sandbox.draft) return
    this.isKeepingSoon = true
    setTimeout(() => this.keep(), KEEP_AFTER_MILLISECONDS)
  }

  private keep(): void {
    const { draft, control } = this.sandbox
    this.isKeepingSoon = false
    rememberLast(draft.key, control)
    if (draft === this.kept) return
    const isEdit = this.kept?.original === draft.original
    this.kept = draft
    if (!shelve(draft) && isEdit)
      this.sandbox.tell('The browser will not keep this over a reload. Export it to be safe.')
  }
}
