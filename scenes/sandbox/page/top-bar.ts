import { html, nothing, type TemplateResult } from 'lit-html'
import { type Control, READABLE_EXTENSIONS } from '../../../src/index.ts'
import { placeOf } from '../files/campaigns.ts'
import { courseOf } from '../files/chapters.ts'
import { downloadLog, downloadSave, downloadScenario } from '../files/downloads.ts'
import type { Library } from '../files/library.ts'
import { scenariosMenu } from '../files/scenarios-menu.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { dropdown, fieldValue, iconButton, menuItem, type Option, segments, type View } from '../widgets/controls.ts'
import { icon } from '../widgets/pictures.ts'

const SEATS: readonly Option<Required<Control>>[] = [
  { value: { player: 'ai', enemy: 'ai' }, label: 'Watch', hint: 'The AI plays both sides' },
  { value: { player: 'manual', enemy: 'ai' }, label: 'Play', hint: 'You play the player side' },
  { value: { player: 'ai', enemy: 'manual' }, label: 'Play enemy', hint: 'You play the enemy side' },
  { value: { player: 'manual', enemy: 'manual' }, label: 'Play both', hint: 'You play both sides' },
]

function seedField(sandbox: Sandbox): TemplateResult {
  const roll = (): boolean => sandbox.reseed(String(crypto.getRandomValues(new Uint16Array(1))[0]))
  return html`<label class="seed" title="The same seed and the same orders give the same battle">
      Seed
      <input .value=${sandbox.draft.seed} spellcheck="false" @change=${(event: Event): boolean => sandbox.reseed(fieldValue(event).trim() || sandbox.draft.original.seed)}>
    </label>
    ${iconButton('dice', 'New seed', roll)}`
}

function chapterPicker(sandbox: Sandbox, library: Library): View {
  const course = courseOf(sandbox)
  if (!course) return nothing
  const options = course.campaign.chapters.map(({ name }, index) => ({
    value: String(index),
    label: `${index + 1}. ${name}`,
  }))
  return dropdown('Chapter', options, String(course.index), (index) => library.openChapter(Number(index)))
}

function exportMenu(sandbox: Sandbox): TemplateResult {
  return html`<button popovertarget="export">${icon('download')}Export</button>
    <div id="export" class="float menu" popover>
      ${menuItem('export', 'Scenario', 'With your edits and changes, for warclock run', () => downloadScenario(sandbox))}
      ${menuItem('export', 'Save', 'This battle as it stands, dice included', () => downloadSave(sandbox))}
      ${menuItem('export', 'Log', 'Every line so far', () => downloadLog(sandbox))}
    </div>`
}

function isLocal(): boolean {
  return ['', 'localhost', '127.0.0.1', '[::1]'].includes(location.hostname)
}

function shareMenu(library: Library): TemplateResult {
  const share = async (): Promise<void> => {
    const field = document.querySelector<HTMLInputElement>('#share input')
    const status = document.querySelector('#share h2')
    if (!field || !status) return
    field.value = library.link()
    status.textContent = 'Copy this link'
    requestAnimationFrame(() => field.select())
    // A page that isn't served securely has no clipboard, and a user may deny it; the field is there for them.
    const isCopied = await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    )
    if (isCopied) status.textContent = 'Link copied'
  }
  return html`<button class="primary" popovertarget="share" @click=${share}>${icon('link')}Share</button>
    <div id="share" class="float menu" popover>
      <h2>Copy this link</h2>
      <input readonly aria-label="Share link">
      <small>It holds the scenario, the seed and your changes. Nothing is uploaded.</small>
      ${isLocal() ? html`<small>This address is on your own machine. A friend opens their own sandbox, and pastes the link on the page.</small>` : nothing}
    </div>`
}

export function topBar(sandbox: Sandbox, library: Library): TemplateResult {
  const { control, ui } = sandbox
  const seat = SEATS.find(({ value }) => value.player === control.player && value.enemy === control.enemy) ?? SEATS[0]
  const picked = async ({ target }: Event): Promise<void> => {
    if (!(target instanceof HTMLInputElement)) return
    await library.openFiles([...(target.files ?? [])])
    target.value = ''
  }
  const help = (): void => {
    ui.showsHelp = true
    sandbox.redraw()
  }
  return html`<header class="top">
    <span class="brand">
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M12 0l10.4 6v12L12 24 1.6 18V6z"></path><path d="M12 5.5V12l4.5 2.7"></path></svg>
      Warclock
    </span>
    ${dropdown('Scene', library.entries(), placeOf(sandbox.document.key).root, (key) => library.openEntry(key))}
    ${chapterPicker(sandbox, library)}
    ${scenariosMenu(library)}
    ${seedField(sandbox)}
    ${segments('Who plays', SEATS, seat.value, (value) => sandbox.setControl(value))}
    <button title="A scenario with its map and tables, or a save. Or drop them on the page." @click=${(): void => document.querySelector<HTMLElement>('#files')?.click()}>
      ${icon('open')}Open
    </button>
    <input id="files" type="file" multiple hidden accept=${[...READABLE_EXTENSIONS, '.save'].join()} @change=${picked}>
    ${exportMenu(sandbox)}${shareMenu(library)}${iconButton('help', 'Help', help, '?')}
  </header>`
}
