import { html, nothing, type TemplateResult } from 'lit-html'
import { settingsUnder } from '../../../src/index.ts'
import { fieldView } from '../forms/fields.ts'
import type { Form } from '../forms/form.ts'
import { formView } from '../forms/form-view.ts'
import { childOf, hasProblemsIn, type Place, placeAt } from '../forms/place.ts'
import { titleOf } from '../state/words.ts'
import { hasWords } from '../tuning/rows.ts'
import { fieldValue } from '../widgets/controls.ts'
import { icon } from '../widgets/pictures.ts'

const UNREAD = 'Read by no rule'

/** By topic, one open at a time; or all that a search finds. */
export function constantsPage(form: Form): TemplateResult {
  const draw = (tuning: Place): TemplateResult => {
    const search = form.memo('constants').trim()
    const constants = settingsUnder(form.sandbox.scenario, 'tuning')
      .map(({ path, group, unread, about }) => ({
        name: path.slice('tuning.'.length),
        topic: unread ? UNREAD : group,
        about,
      }))
      .filter(({ name, topic, about }) => hasWords(search)(`${name} ${titleOf(name)} ${topic} ${about}`))
    const topics = [...new Set(constants.map(({ topic }) => topic))].sort(
      (a, b) => Number(a === UNREAD) - Number(b === UNREAD),
    )
    const section = (topic: string): TemplateResult => {
      const members = constants.filter((constant) => constant.topic === topic)
      const hasProblem = members.some(({ name }) => hasProblemsIn(childOf(tuning, name)))
      const isOpen = search !== '' || form.memo('topic') === topic || hasProblem
      return html`<button class="more" aria-expanded=${isOpen} aria-label=${topic} @click=${(): void => form.note('topic', isOpen ? '' : topic)}>
          ${icon('up')}<b>${topic}</b><span>${members.length}</span>
        </button>${isOpen ? members.map(({ name }) => fieldView(childOf(tuning, name))) : nothing}`
    }
    return html`<input type="search" aria-label="Search the constants" placeholder="Search the constants" .value=${form.memo('constants')} @input=${(event: Event): void => form.note('constants', fieldValue(event))}>
      ${topics.map(section)}${topics.length === 0 ? html`<p class="empty">No constant matches.</p>` : nothing}
      ${search === '' ? fieldView(placeAt(form, ['rules', 'rating'])) : nothing}`
  }
  return formView(form, ['tuning'], draw)
}
